//! A [`Chance`] that gives each possible answer in turn, or draws one by its weight.

use std::collections::VecDeque;

use rand_xoshiro::rand_core::SeedableRng;
use rustc_hash::FxHashMap;
use wilddie_dice::Hand;
use wilddie_rules::chance::{Answer, Chance, Outcome, Question, Test};
use wilddie_rules::event::Log;
use wilddie_rules::participant::Id;
use wilddie_rules::play::GivenAnswer;
use wilddie_rules::refusal::Halt;
use wilddie_rules::roll::{Roll, RollName};

use crate::answers::{Answers, Branches, Generator, draw};
use crate::path::{Fork, Path};
use std::rc::Rc;

/// Past this many, they are forgotten, and explored again if they are needed.
const MOST_STRETCHES: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub name: RollName,
    pub hand: Hand,
    /// On the first path, where dice may have gone into it.
    pub difficulty: Option<i32>,
}

/// A stretch whose ways are being tried.
#[derive(Default)]
struct Exploration {
    key: u64,
    path: Path,
    /// The answers on the way that is being tried.
    trail: Vec<Outcome>,
    places: FxHashMap<u64, usize>,
    endings: Vec<(Box<[Outcome]>, f64)>,
}

#[derive(Default)]
pub struct Walker<'a> {
    choices: &'a [GivenAnswer],
    clock_moves: bool,
    /// Without this, every way through a stretch is a path of its own.
    merges: bool,
    answers: Answers,
    pub path: Path,
    /// The innermost is last.
    explorations: Vec<Exploration>,
    stretches: FxHashMap<u64, Fork>,
    /// The answers that lead to the chosen ending of a stretch.
    script: VecDeque<Outcome>,
    /// In this run, sampled ones too.
    questions: usize,
    /// When sampling, it picks the branches instead.
    sampler: Option<Generator>,
    /// Those whose harm makes no difference.
    pub ignored: Vec<Id>,
    /// The command's own roll, and whether every such roll has met its difficulty on this path.
    pub attempt: Option<(Attempt, bool)>,
}

impl<'a> Walker<'a> {
    pub fn new(choices: &'a [GivenAnswer], clock_moves: bool, merges: bool) -> Walker<'a> {
        Walker { choices, clock_moves, merges, ..Walker::default() }
    }

    /// The same draws every time, so that a question asked twice has one answer.
    pub fn start_sampling(&mut self) {
        (self.path, self.merges, self.ignored) = Default::default();
        self.sampler = Some(Generator::seed_from_u64(0));
    }

    pub fn start_run(&mut self) {
        debug_assert!(self.script.is_empty(), "a stretch went otherwise than its key said");
        self.explorations.clear();
        (self.questions, self.attempt) = (0, None);
    }

    /// Of the path just run, counted in runs of a usual length.
    pub fn cost(&self) -> usize {
        1 + self.questions / 6
    }

    fn innermost_path(&mut self) -> &mut Path {
        self.explorations.last_mut().map_or(&mut self.path, |exploration| &mut exploration.path)
    }

    fn pass_fork(&mut self) {
        let path = self.explorations.last_mut().map_or(&mut self.path, |exploration| &mut exploration.path);
        self.script.extend(path.follow());
    }

    fn answer(&mut self, ask: impl FnOnce(&mut Answers) -> &Rc<Branches>) -> Outcome {
        self.questions += 1;
        if let Some(sampler) = &mut self.sampler {
            let branches = ask(&mut self.answers);
            return branches.outcomes[draw(&branches.rows, sampler)];
        }
        if self.script.is_empty() {
            if self.innermost_path().is_at_its_end() {
                let fork = Fork::Dice(ask(&mut self.answers).clone());
                self.innermost_path().extend(fork);
            }
            self.pass_fork();
        }
        let outcome = self.script.pop_front().expect("a fork of dice has an answer");
        self.explorations.last_mut().into_iter().for_each(|exploration| exploration.trail.push(outcome));
        outcome
    }
}

impl Chance for Walker<'_> {
    fn test(&mut self, test: &Test, _: &mut impl Log) -> Result<Outcome, Halt> {
        let (Test { roll, difficulty, .. }, outcome) = (*test, self.answer(|answers| answers.test(test)));
        if roll.is_attempt && self.explorations.is_empty() {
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

    fn follows(&self, who: Id) -> bool {
        !self.ignored.contains(&who)
    }

    fn explores(&mut self, key: impl FnOnce() -> u64) -> bool {
        // A script goes through the stretches inside its own too.
        if !self.merges || !self.script.is_empty() {
            return false;
        }
        if self.innermost_path().is_at_its_end() {
            let key = key();
            let Some(known) = self.stretches.get(&key).cloned() else {
                self.explorations.push(Exploration { key, ..Exploration::default() });
                return true;
            };
            self.innermost_path().extend(known);
        }
        self.pass_fork();
        false
    }

    fn explores_further(&mut self, ending: u64) -> bool {
        let Some(Exploration { key, path, trail, places, endings }) = self.explorations.last_mut() else {
            return false;
        };
        let place = *places.entry(ending).or_insert_with(|| {
            endings.push((trail[..].into(), 0.0));
            endings.len() - 1
        });
        endings[place].1 += path.weight();
        trail.clear();
        if path.advance(1.0) {
            return true;
        }
        let (key, stretch) = (*key, Fork::Stretch(std::mem::take(endings).into()));
        self.explorations.pop();
        if self.stretches.len() >= MOST_STRETCHES {
            self.stretches.clear();
        }
        self.stretches.insert(key, stretch);
        self.explores(|| key)
    }
}
