//! Rounds that have been played before. A small fight comes back to the same few scenes again and again, so each way
//! that the dice can take through a round is run by the rules once, and afterwards only followed. The same dice are
//! drawn either way, so remembering changes no result.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use wilddie_rules::scene::Scene;

use super::round::{Table, Verdict};
use super::sampler::{Fork, dice_of};
use super::tally::{Plight, Tally};
use crate::answers::{Generator, Row, draw};

/// With more participants, a scene seldom comes again.
const MOST_PARTICIPANTS: usize = 4;
/// These two are shared out between the threads, and keep memory to about 25 MB.
const MOST_REMEMBERED_PARTICIPANTS: usize = 12_000;
const MOST_STEPS: usize = 600_000;

#[derive(PartialEq, Eq)]
struct State(Scene);

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.world.now.hash(hasher);
        self.0.participants().for_each(|one| (&one.condition, &one.supplies).hash(hasher));
    }
}

/// It holds only places in the lists of [`Memory`], so that many fit in the processor's cache.
#[derive(Clone, Copy)]
enum Step {
    Untrodden,
    /// Its bounds are the rows from `row`, and its ways on are the steps from `first`.
    Fork {
        row: u32,
        first: u32,
    },
    RoundEnds {
        attacks: u16,
        scene: u32,
        first: u32,
    },
    TrialEnds {
        attacks: u16,
        ending: u32,
    },
}

/// A trial on its way along the steps.
struct Follower {
    trial: u64,
    dice: Generator,
    place: u32,
    round: u32,
    attacks: u32,
}

#[derive(Default)]
pub struct Memory {
    /// Each scene in which a round has begun, with that round's first step. The first is the stage's. The clock is
    /// part of a scene, so equal scenes are in the same round.
    scenes: IndexMap<State, u32, FxBuildHasher>,
    steps: Vec<Step>,
    /// The bounds of all forks in one list, so that a draw follows no pointer.
    rows: Vec<Row>,
    first_rows: FxHashMap<Fork, u32>,
    endings: IndexSet<(Verdict, Box<[Plight]>), FxBuildHasher>,
    threads: usize,
}

impl Memory {
    pub fn new(start: &Scene, threads: usize) -> Memory {
        let mut memory = Memory { threads, ..Memory::default() };
        if start.participants().len() <= MOST_PARTICIPANTS {
            memory.place_of(start);
        }
        memory
    }

    pub fn play_trials(&mut self, seed: u64, trials: Range<u64>, table: &mut Table, tally: &mut Tally) {
        let left = if self.scenes.is_empty() { trials.collect() } else { self.follow_together(seed, trials, tally) };
        for trial in left {
            table.sampler.generator = dice_of(seed, trial);
            self.play_trial(table, tally);
        }
    }

    /// Counts the trials that keep to known ways, and answers with the others. They take their steps in turn, since
    /// each step of one trial has to wait for the last, and the processor can work on several trials at once.
    fn follow_together(&self, seed: u64, trials: Range<u64>, tally: &mut Tally) -> Vec<u64> {
        let start = |trial| Follower { trial, dice: dice_of(seed, trial), place: 0, round: 1, attacks: 0 };
        let (mut followers, mut strays) = (Vec::from_iter(trials.map(start)), Vec::new());
        let mut goes_on = |one: &mut Follower| loop {
            match self.steps[one.place as usize] {
                Step::Fork { row, first } => {
                    one.place = first + draw(&self.rows[row as usize..], &mut one.dice) as u32;
                    return true;
                }
                Step::RoundEnds { attacks, first, .. } => {
                    (one.place, one.round, one.attacks) = (first, one.round + 1, one.attacks + u32::from(attacks));
                }
                Step::TrialEnds { attacks, ending } => {
                    self.count(ending, one.round, one.attacks + u32::from(attacks), tally);
                    return false;
                }
                Step::Untrodden => {
                    strays.push(one.trial);
                    return false;
                }
            }
        };
        while !followers.is_empty() {
            followers.retain_mut(&mut goes_on);
        }
        strays
    }

    fn count(&self, ending: u32, rounds: u32, attacks: u32, tally: &mut Tally) {
        let (verdict, plights) = &self.endings[ending as usize];
        tally.attacks += u64::from(attacks);
        tally.count(*verdict, rounds, plights.iter().copied());
    }

    /// The rules play each round that takes a new way.
    fn play_trial(&mut self, table: &mut Table, tally: &mut Tally) {
        let mut known = (!self.scenes.is_empty()).then_some((0, 0));
        if known.is_none() {
            table.scene.reset_to(&table.stage.scene);
        }
        for round in 1.. {
            let mut dice = table.sampler.generator.clone();
            match known.map(|(_, first)| self.follow(first, &mut dice)) {
                Some(Step::RoundEnds { attacks, scene, first }) => {
                    tally.attacks += u64::from(attacks);
                    (known, table.sampler.generator) = (Some((scene, first)), dice);
                    continue;
                }
                Some(Step::TrialEnds { attacks, ending }) => return self.count(ending, round, attacks.into(), tally),
                _ => {}
            }
            if let Some((State(scene), _)) = known.and_then(|(scene, _)| self.scenes.get_index(scene as usize)) {
                table.scene.reset_to(scene);
                table.sampler.trail = (self.steps.len() * self.threads < MOST_STEPS).then(Vec::new);
            }
            let verdict = table.play_round(round);
            known = known.and_then(|(_, first)| self.remember(first, table, verdict));
            tally.attacks += u64::from(table.attacks);
            if let Some(verdict) = verdict {
                return tally.count(verdict, round, table.plights());
            }
        }
    }

    /// To the end of the round, or to where the dice take a way that is new.
    fn follow(&self, first: u32, generator: &mut Generator) -> Step {
        let mut step = self.steps[first as usize];
        while let Step::Fork { row, first } = step {
            step = self.steps[first as usize + draw(&self.rows[row as usize..], generator)];
        }
        step
    }

    /// Keeps the round just played, while there is room. It answers with the scene that comes next, and its first step.
    fn remember(&mut self, first: u32, table: &mut Table, verdict: Option<Verdict>) -> Option<(u32, u32)> {
        let (trail, attacks) = (table.sampler.trail.take()?, table.attacks.try_into().ok()?);
        let (end, next) = match verdict {
            Some(verdict) => {
                let (ending, _) = self.endings.insert_full((verdict, table.plights().collect()));
                (Step::TrialEnds { attacks, ending: ending as u32 }, None)
            }
            None => {
                table.scene.backdate_stuns(table.rules, table.stage.scene.world.now, table.sampler.horizon);
                let next @ (scene, first) = self.place_of(&table.scene)?;
                (Step::RoundEnds { attacks, scene, first }, Some(next))
            }
        };
        let mut place = first as usize;
        for (fork, way) in trail {
            let first = match self.steps[place] {
                Step::Fork { first, .. } => first,
                _ => self.open_fork(place, fork),
            };
            place = first as usize + way;
        }
        self.steps[place] = end;
        next
    }

    /// It answers with the first of the steps that go on from it.
    fn open_fork(&mut self, place: usize, fork: Fork) -> u32 {
        let first = self.new_steps(fork.ways());
        let row = *self.first_rows.entry(fork).or_insert_with_key(|fork| {
            let row = self.rows.len();
            self.rows.extend(fork.rows());
            row as u32
        });
        self.steps[place] = Step::Fork { row, first };
        first
    }

    fn place_of(&mut self, scene: &Scene) -> Option<(u32, u32)> {
        let (has_room, scene) = (
            self.scenes.len() * scene.participants().len() * self.threads < MOST_REMEMBERED_PARTICIPANTS,
            State(scene.clone()),
        );
        if let Some((place, _, &first)) = self.scenes.get_full(&scene) {
            return Some((place as u32, first));
        }
        let first = has_room.then(|| self.new_steps(1))?;
        Some((self.scenes.insert_full(scene, first).0 as u32, first))
    }

    fn new_steps(&mut self, count: usize) -> u32 {
        self.steps.resize(self.steps.len() + count, Step::Untrodden);
        (self.steps.len() - count) as u32
    }
}
