//! Plays a scene to its end many times, by the rules of play.

mod field;
mod memory;
mod round;
mod sampler;
mod stage;
mod tactics;
mod tally;
mod tricks;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::Progress;
use memory::Memory;
use round::Table;
use stage::Stage;
pub use tactics::{Arming, Daring, Dodging, Pace, Spending, Tactics, Targeting};
pub use tally::{Plight, Tally};

/// A thread takes this many participants' worth of trials at a time.
const BATCH: u64 = 1024;

#[derive(Clone, Copy)]
pub struct Simulation<'a> {
    pub scene: &'a Scene,
    pub rules: &'a Ruleset,
    pub tactics: &'a Tactics,
    pub trials: u64,
    pub seed: u64,
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    OneSide,
    /// The side that is to act first has nobody on stage.
    FirstIsAbsent,
    /// The system would not start so many threads.
    NoThreads,
    Cancelled,
}

impl Simulation<'_> {
    pub fn run(&self, progress: &Progress) -> Result<Tally, Unplayable> {
        let taken = AtomicU64::new(0);
        std::thread::scope(|scope| {
            let start = |_| std::thread::Builder::new().spawn_scoped(scope, || self.play(&taken, progress));
            let Ok(others) = (1..self.threads).map(start).collect::<Result<Vec<_>, _>>() else {
                // Those that did start find no trials left.
                taken.store(self.trials, Relaxed);
                return Err(Unplayable::NoThreads);
            };
            let own = self.play(&taken, progress)?;
            let mut others = others.into_iter().map(|other| other.join().expect("a trial never panics"));
            others.try_fold(own, |sum, other| Ok(sum.plus(other?)))
        })
    }

    fn play(&self, taken: &AtomicU64, progress: &Progress) -> Result<Tally, Unplayable> {
        let stage = Stage::new(self.scene, self.rules, self.tactics)?;
        let (mut table, mut tally) =
            (Table::new(&stage, self.rules, self.tactics), Tally::new(&stage, self.tactics.rounds));
        let (mut memory, batch) =
            (Memory::new(&stage.scene, self.threads), BATCH.div_ceil(stage.scene.participants().len() as u64));
        while !progress.is_cancelled() {
            let first = taken.fetch_add(batch, Relaxed);
            let trials = first..self.trials.min(first + batch);
            if trials.is_empty() {
                return Ok(tally);
            }
            memory.play_trials(self.seed, trials.clone(), &mut table, &mut tally);
            progress.count(trials.end - trials.start);
        }
        Err(Unplayable::Cancelled)
    }
}
