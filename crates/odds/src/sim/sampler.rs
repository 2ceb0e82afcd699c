//! A [`Chance`] that draws each answer by its weight.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use wilddie_rules::chance::{Answer, Chance, Outcome, Question, SecondThoughts, Test};
use wilddie_rules::event::Log;
use wilddie_rules::participant::Id;
use wilddie_rules::refusal::Halt;
use wilddie_rules::roll::{Roll, RollName};

use crate::answers::{Answers, Branches, Generator, Row, draw, rows};

/// A place where a trial can go more than one way.
#[derive(Clone)]
pub enum Fork {
    Dice(Rc<Branches>),
    Among(usize),
}

impl PartialEq for Fork {
    fn eq(&self, other: &Fork) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Fork {}

impl Hash for Fork {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

impl Fork {
    /// Each question has one set of branches, so its address stands for it.
    fn identity(&self) -> (Option<*const Branches>, usize) {
        (if let Fork::Dice(branches) = self { Some(Rc::as_ptr(branches)) } else { None }, self.ways())
    }

    pub fn ways(&self) -> usize {
        match self {
            Fork::Dice(branches) => branches.outcomes.len(),
            Fork::Among(ways) => *ways,
        }
    }

    /// A draw on these takes the way that the [`Sampler`] would.
    pub fn rows(&self) -> Box<[Row]> {
        match *self {
            Fork::Dice(ref branches) => branches.rows.clone(),
            Fork::Among(ways) => rows((1..ways).map(|way| (((way as u64) << 32).div_ceil(ways as u64) - 1) as u32)),
        }
    }
}

/// A trial's dice follow from its number alone, so it does not matter which thread plays it.
pub fn dice_of(seed: u64, trial: u64) -> Generator {
    Generator::seed_from_u64(seed.rotate_left(32).wrapping_add(trial))
}

pub struct Sampler {
    answers: Answers,
    pub generator: Generator,
    /// When it is kept: each fork that was passed, with the way taken.
    pub trail: Option<Vec<(Fork, usize)>>,
    /// Who puts a Character Point on their next resistance roll.
    pub braced: Option<Id>,
    /// The most seconds that a trial lasts.
    pub horizon: u64,
}

impl Sampler {
    pub fn new(horizon: u64) -> Sampler {
        Sampler {
            answers: Answers::default(),
            generator: Generator::seed_from_u64(0),
            trail: None,
            braced: None,
            horizon,
        }
    }

    /// One of so many, all equally likely.
    pub fn pick(&mut self, ways: usize) -> usize {
        if ways < 2 {
            return 0;
        }
        let way = ((u64::from(self.generator.next_u32()) * ways as u64) >> 32) as usize;
        self.trail.iter_mut().for_each(|trail| trail.push((Fork::Among(ways), way)));
        way
    }

    fn answer(&mut self, ask: impl FnOnce(&mut Answers) -> &Rc<Branches>) -> Outcome {
        let branches = ask(&mut self.answers);
        let way = draw(&branches.rows, &mut self.generator);
        self.trail.iter_mut().for_each(|trail| trail.push((Fork::Dice(branches.clone()), way)));
        branches.outcomes[way]
    }
}

impl Chance for Sampler {
    fn test(&mut self, test: &Test, _: &mut impl Log) -> Result<Outcome, Halt> {
        Ok(match test.opposed.filter(|opposed| opposed.bought_later > 0) {
            Some(opposed) => {
                let opposed = Roll { bought: opposed.points_spent(), ..opposed.clone() };
                self.answer(|answers| answers.test(&Test { opposed: Some(&opposed), ..*test }))
            }
            None => self.answer(|answers| answers.test(test)),
        })
    }

    fn total(&mut self, roll: &Roll, _: &mut impl Log) -> Result<i32, Halt> {
        Ok(self.answer(|answers| answers.total(roll)).reached)
    }

    fn duration(&mut self, roll: &Roll, log: &mut impl Log) -> Result<i32, Halt> {
        self.total(roll, log)
    }

    fn horizon(&self) -> u64 {
        self.horizon
    }

    fn choose(&mut self, question: Question) -> Result<Answer, Halt> {
        Ok(question.topic.default_answer())
    }

    fn second_thoughts(&mut self, roll: &Roll) -> SecondThoughts {
        let spends = self.braced.take_if(|&mut who| roll.name == RollName::Resistance && roll.roller == Some(who));
        SecondThoughts { points: spends.is_some().into(), ..SecondThoughts::default() }
    }
}
