//! A [`Chance`] that gives each possible answer in turn, or draws one by its weight.

use rand_xoshiro::rand_core::SeedableRng;
use wilddie_dice::Hand;
use wilddie_rules::chance::{Answer, Chance, Outcome, Question, Test};
use wilddie_rules::event::Log;
use wilddie_rules::play::GivenAnswer;
use wilddie_rules::refusal::Halt;
use wilddie_rules::roll::{Roll, RollName};

use crate::answers::{Answers, Branches, Generator, draw};

/// A path lighter than this is not followed. It takes a million of them to lose 1e-13.
const NEGLIGIBLE: f64 = 1e-19;

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub name: RollName,
    pub hand: Hand,
    /// On the first path, where dice may have gone into it.
    pub difficulty: Option<i32>,
}

struct Fork {
    branches: Branches,
    taken: usize,
}

pub struct Walker<'a> {
    choices: &'a [GivenAnswer],
    clock_moves: bool,
    answers: Answers,
    /// The forks of the path being walked. A run replays them, and takes the first branch of any that it adds.
    path: Vec<Fork>,
    depth: usize,
    /// In this run, sampled ones too.
    questions: usize,
    /// When sampling, it picks the branches instead.
    sampler: Option<Generator>,
    /// The command's own roll, and whether every such roll has met its difficulty on this path.
    pub attempt: Option<(Attempt, bool)>,
}

impl<'a> Walker<'a> {
    pub fn new(choices: &'a [GivenAnswer], clock_moves: bool) -> Walker<'a> {
        Walker {
            choices,
            clock_moves,
            answers: Answers::default(),
            path: Vec::new(),
            depth: 0,
            questions: 0,
            sampler: None,
            attempt: None,
        }
    }

    /// The same draws every time, so that a question asked twice has one answer.
    pub fn start_sampling(&mut self) {
        self.path.clear();
        self.sampler = Some(Generator::seed_from_u64(0));
    }

    pub fn start_run(&mut self) {
        (self.depth, self.questions, self.attempt) = (0, 0, None);
    }

    /// Of the path just run, counted in runs of a usual length.
    pub fn cost(&self) -> usize {
        1 + self.questions / 6
    }

    /// The chance of the path just run.
    pub fn weight(&self) -> f64 {
        self.path.iter().map(|fork| fork.branches[fork.taken].1).product()
    }

    /// Turns to the next path worth walking from a state of this weight. False when there is none.
    pub fn advance(&mut self, state_weight: f64) -> bool {
        while let Some(mut fork) = self.path.pop() {
            let so_far = state_weight * self.weight();
            let mut later = fork.taken + 1..fork.branches.len();
            if let Some(next) = later.find(|&branch| so_far * fork.branches[branch].1 >= NEGLIGIBLE) {
                fork.taken = next;
                self.path.push(fork);
                return true;
            }
        }
        false
    }

    fn answer(&mut self, ask: impl FnOnce(&mut Answers) -> &Branches) -> Outcome {
        self.questions += 1;
        if self.depth == self.path.len() {
            let branches = ask(&mut self.answers);
            if let Some(sampler) = &mut self.sampler {
                return branches[draw(branches, sampler)].0;
            }
            self.path.push(Fork { branches: branches.clone(), taken: 0 });
        }
        let fork = &self.path[self.depth];
        self.depth += 1;
        fork.branches[fork.taken].0
    }
}

impl Chance for Walker<'_> {
    fn test(&mut self, test: &Test, _: &mut impl Log) -> Result<Outcome, Halt> {
        let (Test { roll, difficulty, .. }, outcome) = (*test, self.answer(|answers| answers.test(test)));
        if roll.is_attempt {
            self.attempt.get_or_insert((Attempt { name: roll.name, hand: roll.hand(), difficulty }, true)).1 &=
                outcome.reached >= 0;
        }
        Ok(outcome)
    }

    fn total(&mut self, roll: &Roll, _: &mut impl Log) -> Result<i32, Halt> {
        Ok(self.answer(|answers| answers.total(roll)).reached)
    }

    fn duration(&mut self, roll: &Roll, log: &mut impl Log) -> Result<i32, Halt> {
        let pool = roll.hand().pool;
        if self.clock_moves { self.total(roll, log) } else { Ok(pool.dice + pool.pips) }
    }

    fn choose(&mut self, question: Question) -> Result<Answer, Halt> {
        Ok(GivenAnswer::answer(self.choices, question.topic, Some(question.who))
            .unwrap_or(question.topic.default_answer()))
    }
}
