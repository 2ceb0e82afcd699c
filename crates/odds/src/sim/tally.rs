//! What the trials came to. Only whole numbers are added up, so their order makes no difference.

use wilddie_rules::entity::Entity;
use wilddie_rules::participant::Id;
use wilddie_rules::sheet::Name;

use super::round::Verdict;
use super::stage::Stage;

/// How someone ends a trial. Each is worse than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Plight {
    Unhurt,
    Wounded,
    Out,
    Dying,
    Dead,
}

impl Plight {
    pub(super) fn of(entity: Entity) -> Plight {
        match entity {
            _ if entity.is_dead() => Plight::Dead,
            _ if entity.condition.living.dying.is_some() => Plight::Dying,
            _ if !(entity.stands() || (entity.is_stirring() && entity.conveyance().is_in_hyperspace())) => Plight::Out,
            _ if entity.is_hurt() || entity.layers().any(|layer| layer.status().degree() > 0) => Plight::Wounded,
            _ => Plight::Unhurt,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub wins: Vec<(Name, u64)>,
    pub undecided: u64,
    /// How many trials lasted one round, two, and so on.
    pub lengths: Vec<u64>,
    pub attacks: u64,
    pub is_from_map: bool,
    /// For each important participant, how many trials ended in each [`Plight`].
    pub plights: Vec<(Id, [u64; 5])>,
}

impl Tally {
    pub(super) fn new(stage: &Stage, rounds: u32) -> Tally {
        Tally {
            wins: stage.sides.iter().map(|side| (side.clone(), 0)).collect(),
            undecided: 0,
            lengths: vec![0; rounds as usize],
            attacks: 0,
            is_from_map: !stage.field.is_empty(),
            plights: stage.notable.iter().map(|&who| (who, [0; 5])).collect(),
        }
    }

    pub fn trials(&self) -> u64 {
        self.lengths.iter().sum()
    }

    pub(super) fn count(&mut self, verdict: Verdict, rounds: u32, plights: impl Iterator<Item = Plight>) {
        match verdict {
            Verdict::Won(side) => self.wins[side].1 += 1,
            Verdict::Undecided => self.undecided += 1,
        }
        self.lengths[rounds as usize - 1] += 1;
        self.plights.iter_mut().zip(plights).for_each(|((_, counts), plight)| counts[plight as usize] += 1);
    }

    fn counts(&mut self) -> impl Iterator<Item = &mut u64> {
        let (wins, plights) =
            (self.wins.iter_mut().map(|(_, wins)| wins), self.plights.iter_mut().flat_map(|(_, counts)| counts));
        wins.chain(plights).chain(&mut self.lengths).chain([&mut self.undecided, &mut self.attacks])
    }

    pub(super) fn plus(mut self, mut other: Tally) -> Tally {
        self.counts().zip(other.counts()).for_each(|(sum, count)| *sum += *count);
        self
    }
}
