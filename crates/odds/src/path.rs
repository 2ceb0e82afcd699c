//! One way through a tree of dice, and the turn from it to the next.

use std::rc::Rc;

use wilddie_rules::chance::Outcome;

use crate::answers::Branches;

/// A path lighter than this is not followed. It takes a million of them to lose 1e-13.
pub const NEGLIGIBLE: f64 = 1e-19;

#[derive(Clone)]
pub enum Fork {
    Dice(Rc<Branches>),
    /// Each ending of a stretch: the answers along one way to it, and the weight of all the ways.
    Stretch(Rc<[(Box<[Outcome]>, f64)]>),
}

impl Fork {
    fn weight(&self, branch: usize) -> Option<f64> {
        match self {
            Fork::Dice(branches) => branches.weights.get(branch).copied(),
            Fork::Stretch(endings) => endings.get(branch).map(|(_, weight)| *weight),
        }
    }

    fn answers(&self, branch: usize) -> &[Outcome] {
        match self {
            Fork::Dice(branches) => &branches.outcomes[branch..=branch],
            Fork::Stretch(endings) => &endings[branch].0,
        }
    }
}

/// A run replays its forks, and takes the first branch of any that it adds.
#[derive(Default)]
pub struct Path {
    /// Each with the branch that is taken.
    forks: Vec<(Fork, usize)>,
    depth: usize,
}

impl Path {
    pub fn rewind(&mut self) {
        self.depth = 0;
    }

    pub fn is_at_its_end(&self) -> bool {
        self.depth == self.forks.len()
    }

    pub fn extend(&mut self, fork: Fork) {
        self.forks.push((fork, 0));
    }

    /// Passes the next fork.
    pub fn follow(&mut self) -> &[Outcome] {
        let (fork, taken) = &self.forks[self.depth];
        self.depth += 1;
        fork.answers(*taken)
    }

    pub fn weight(&self) -> f64 {
        self.forks.iter().filter_map(|(fork, taken)| fork.weight(*taken)).product()
    }

    /// Turns to the next path worth walking from a state of this weight. False when there is none.
    pub fn advance(&mut self, state_weight: f64) -> bool {
        self.rewind();
        while let Some((fork, taken)) = self.forks.pop() {
            let so_far = state_weight * self.weight();
            let mut later = (taken + 1..).map_while(|branch| Some((branch, fork.weight(branch)?)));
            if let Some((next, _)) = later.find(|(_, weight)| so_far * weight >= NEGLIGIBLE) {
                self.forks.push((fork, next));
                return true;
            }
        }
        false
    }
}
