//! Taking a command's steps down every path, or down a sample of them.

use wilddie_rules::event::Silence;
use wilddie_rules::referee::{apply, outcome};
use wilddie_rules::refusal::{Halt, Refusal};
use wilddie_rules::scene::Scene;

use crate::Progress;
use crate::endings::{NoOdds, Outlook, Success};
use crate::path::NEGLIGIBLE;
use crate::plan::{Programme, Step};
use crate::states::States;
use crate::walker::Walker;

/// They tell what a trial costs, and so how many there can be.
const PILOT_TRIALS: usize = 10;
const MIN_TRIALS: usize = 100;
const MAX_TRIALS: usize = 20_000;
/// So much more work is allowed for each step, so that a large group's odds are as exact as a small one's.
const RUNS_A_STEP: usize = 100;

/// The places of the states that one leads to, each with its chance from there.
type Moves = Vec<(usize, f64)>;

/// The place of the first step in which anyone acts, with the success of its roll.
type FirstAct = (usize, Option<Success>);

pub struct Run<'a> {
    outlook: &'a Outlook<'a>,
    /// Only those whom the command concerns, and none of the GM's notes.
    pub start: &'a Scene,
    pub programme: Programme<'a>,
    progress: &'a Progress,
    walker: Walker<'a>,
    runs_left: usize,
    /// In the walk that is under way, and the earliest of all walks.
    success: Option<FirstAct>,
    best: Option<FirstAct>,
    /// The first excuse, which is the answer if nobody ever acts.
    refusal: Option<Refusal>,
}

impl<'a> Run<'a> {
    pub fn new(outlook: &'a Outlook<'a>, start: &'a Scene, progress: &'a Progress) -> Run<'a> {
        let Outlook { scene, rules, command, choices, budget, times, .. } = *outlook;
        let walker = Walker::new(choices, command.moves_clock(), budget.takes_shortcuts);
        let runs_left = budget.walk + budget.walk.min(RUNS_A_STEP) * command.steps().len();
        let programme = Programme::new(scene, rules, command, times);
        Run { outlook, start, programme, progress, walker, runs_left, success: None, best: None, refusal: None }
    }

    /// The success of the command's own roll, or why nobody could act.
    pub fn finish(self) -> Result<Option<Success>, NoOdds> {
        match (self.best, self.refusal) {
            (None, Some(excuse)) => Err(NoOdds::Refused(excuse)),
            (best, _) => Ok(best.and_then(|(_, success)| success)),
        }
    }

    /// Shows each ending with its chance. False, with none shown, when it would take more runs or more memory than are
    /// left.
    pub fn walk(&mut self, steps: &[Step], mut see: impl FnMut(&Scene, f64)) -> Result<bool, NoOdds> {
        let (mut states, mut weights) = (States::new(self.start), vec![1.0]);
        states.place_of(self.start.narrowed(&[]), &[]);
        let mut is_whole = true;
        for alike in steps.chunk_by(PartialEq::eq) {
            is_whole = is_whole && self.repeat(&alike[0], alike.len(), &mut states, &mut weights)?;
        }
        let success = self.success.take().filter(|_| is_whole);
        self.keep_if_earliest(success);
        if is_whole {
            weights.iter().enumerate().for_each(|(place, &weight)| see(&states.scene(place), weight));
        }
        Ok(is_whole)
    }

    /// When a step comes again, where it leads from each state is worked out only once.
    fn repeat(
        &mut self,
        step: &Step,
        times: usize,
        states: &mut States,
        weights: &mut Vec<f64>,
    ) -> Result<bool, NoOdds> {
        self.walker.ignored.clone_from(&step.ignored);
        let mut known: Vec<Option<Moves>> = Vec::new();
        for nth in 1..=times {
            known.resize(states.len(), None);
            let mut next = Vec::new();
            for (place, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight >= NEGLIGIBLE) {
                let moves = match known[place].take() {
                    Some(moves) => moves,
                    // A state that is light now may be heavy the next time.
                    None => match self.branch(step, place, if nth < times { 1.0 } else { weight }, states)? {
                        Some(moves) => moves,
                        None => return Ok(false),
                    },
                };
                next.resize(states.len(), 0.0);
                moves.iter().for_each(|&(to, chance)| next[to] += weight * chance);
                known[place] = (nth < times).then_some(moves);
            }
            *weights = next;
            if nth == times || states.fullness() > 0.5 {
                states.drop_unreached(weights);
                known.clear();
            }
        }
        Ok(true)
    }

    /// Runs every path of a step from one state.
    fn branch(&mut self, step: &Step, from: usize, weight: f64, states: &mut States) -> Result<Option<Moves>, NoOdds> {
        let mut scene = states.scene(from);
        scene.take_in(self.outlook.scene, &step.joining);
        let mut moves = Moves::new();
        loop {
            self.start_run()?;
            let Outlook { rules, authority, .. } = *self.outlook;
            let after =
                outcome(scene.clone(), rules, &self.programme.commands[step.place], authority, &mut self.walker);
            let chance = self.walker.path.weight();
            let after = self.take_note(after, step.place, chance)?.unwrap_or_else(|| scene.clone());

            moves.push((states.place_of(after, &step.leaving), chance));
            match self.runs_left.checked_sub(self.walker.cost() + scene.participants().len() / 2) {
                Some(left) if states.fullness() <= 1.0 => self.runs_left = left,
                _ => return Ok(None),
            }
            if !self.walker.path.advance(weight) {
                return Ok(Some(moves));
            }
        }
    }

    /// As many trials of the whole command as the budget allows. None is kept once it has been seen.
    pub fn sample(&mut self, mut see: impl FnMut(&Scene, f64)) -> Result<usize, NoOdds> {
        self.walker.start_sampling();

        let pilot_cost: usize = (0..PILOT_TRIALS).map(|_| Ok(self.trial(0.0)?.1)).sum::<Result<_, NoOdds>>()?;
        let trials = (self.outlook.budget.sample * PILOT_TRIALS / pilot_cost.max(1)).clamp(MIN_TRIALS, MAX_TRIALS);
        for _ in 0..trials {
            see(&self.trial(1.0)?.0, 1.0 / trials as f64);
        }
        let mut success = self.success.take();
        success.iter_mut().flat_map(|(_, success)| success).for_each(|success| success.chance /= trials as f64);
        self.keep_if_earliest(success);
        Ok(trials)
    }

    /// One ending, and the runs that it cost.
    fn trial(&mut self, weight: f64) -> Result<(Scene, usize), NoOdds> {
        let (mut scene, mut cost) = (self.start.clone(), self.start.participants().len() / 2);
        for nth in 0..self.programme.order.len() {
            self.start_run()?;
            let (Outlook { rules, authority, .. }, place) = (*self.outlook, self.programme.order[nth]);
            let done =
                apply(&mut scene, rules, &self.programme.commands[place], authority, &mut self.walker, &mut Silence);
            self.take_note(done, place, weight)?;
            cost += self.walker.cost();
        }
        Ok((scene, cost))
    }

    fn keep_if_earliest(&mut self, success: Option<FirstAct>) {
        self.best = self.best.into_iter().chain(success).min_by_key(|&(place, _)| place);
    }

    fn start_run(&mut self) -> Result<(), NoOdds> {
        self.walker.start_run();
        if self.progress.is_cancelled() { Err(NoOdds::Cancelled) } else { Ok(()) }
    }

    /// `None` when the actor is unable, and so leaves the scene as it was.
    fn take_note<T>(&mut self, done: Result<T, Halt>, place: usize, weight: f64) -> Result<Option<T>, NoOdds> {
        let after = match done {
            Ok(after) => after,
            Err(Halt::Refused(excuse @ Refusal::Unable(..))) => {
                self.refusal.get_or_insert(excuse);
                return Ok(None);
            }
            Err(Halt::Refused(refusal)) => return Err(NoOdds::Refused(refusal)),
            Err(Halt::Ask(_) | Halt::Replay) => unreachable!("the walker answers every question itself"),
        };
        let (first, success) = self.success.get_or_insert((place, None));
        if let Some((attempt, met)) = self.walker.attempt.filter(|_| place == *first) {
            let success = success.get_or_insert(Success { attempt, chance: 0.0 });
            success.chance += if met { weight } else { 0.0 };
        }
        Ok(Some(after))
    }
}
