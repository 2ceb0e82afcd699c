//! From single paths to every way in which a command may end, repeated as often as asked.

use wilddie_rules::command::Command;
use wilddie_rules::play::GivenAnswer;
use wilddie_rules::referee::{Authority, outcome};
use wilddie_rules::refusal::{Halt, Refusal};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::Progress;
use crate::states::States;
use crate::walker::{Attempt, Walker};

/// What is asked about.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub scene: &'a Scene,
    pub rules: &'a Ruleset,
    pub command: &'a Command,
    pub authority: Authority,
    pub choices: &'a [GivenAnswer],
    /// No time passes between repeats.
    pub times: u32,
    pub budget: Budget,
}

/// How much work to do, counted in runs of the rules on one participant. Past `walk`, or past the memory that a walk
/// may take, the odds are sampled instead.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub walk: usize,
    pub sample: usize,
}

impl Budget {
    /// For one attack on one target, which has many paths when it goes through cover and a suit to whoever is inside.
    pub const ONE_BLOW: Budget = Budget { walk: 8_000_000, sample: 600_000 };
    pub const THOROUGH: Budget = Budget { walk: 600_000, sample: 600_000 };
    /// For odds shown while someone is still choosing.
    pub const QUICK: Budget = Budget { walk: 40_000, sample: 40_000 };
    /// For one line of a table that has many.
    pub const GLANCE: Budget = Budget { walk: 3_000, sample: 3_000 };
}

/// They tell what a trial costs, and so how many there can be.
const PILOT_TRIALS: usize = 10;
const MIN_TRIALS: usize = 100;
const MAX_TRIALS: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub struct Success {
    pub attempt: Attempt,
    pub chance: f64,
}

#[derive(Debug)]
pub enum NoOdds {
    Refused(Refusal),
    Cancelled,
}

/// What is known of a command besides its endings.
pub(crate) struct Summary {
    pub success: Option<Success>,
    /// `None` when every path was walked.
    pub trials: Option<usize>,
    /// Why nobody could act, if nobody could.
    pub excuse: Option<Refusal>,
}

impl Outlook<'_> {
    /// Only those whom the command concerns, and none of the GM's notes.
    pub(crate) fn start(&self) -> Scene {
        let everyone = || Scene::new(self.scene.world.clone(), Vec::new(), self.scene.participants().to_vec());
        self.command.cast(self.scene, self.rules).map_or_else(everyone, |cast| self.scene.narrowed(&cast))
    }
}

/// Shows each scene that the command may end in, with its chance. Only those whom it concerns are in them. It
/// answers with the success of the command's own roll, and with the number of trials if it had to sample.
pub fn endings(outlook: &Outlook, see: impl FnMut(&Scene, f64)) -> Result<(Option<Success>, Option<usize>), Refusal> {
    match follow(outlook, &Progress::default(), see) {
        Ok(Summary { success, trials, excuse: None }) => Ok((success, trials)),
        Ok(Summary { excuse: Some(refusal), .. }) | Err(NoOdds::Refused(refusal)) => Err(refusal),
        Err(NoOdds::Cancelled) => unreachable!("nobody else holds its progress"),
    }
}

/// The same as [`endings`], for work that may be cancelled.
pub(crate) fn follow(
    outlook: &Outlook,
    progress: &Progress,
    mut see: impl FnMut(&Scene, f64),
) -> Result<Summary, NoOdds> {
    let (start, again) = (outlook.start(), outlook.command.repeated());
    let repeats = (1..outlook.times).flat_map(|_| again.steps());
    let steps: Vec<&Command> = outlook.command.steps().iter().chain(repeats).collect();
    let walker = Walker::new(outlook.choices, outlook.command.moves_clock());
    let mut run = Run { outlook, progress, walker, success: None, refusal: None, acted: false };
    let (Budget { walk, sample }, cast) = (outlook.budget, start.participants().len().max(1));

    let trials = match run.walk(&start, &steps, walk / cast)? {
        Some(states) => {
            states.into_scenes().for_each(|(scene, weight)| see(&scene, weight));
            None
        }
        None => Some(run.sample(&start, &steps, sample / cast, see)?),
    };
    Ok(Summary { success: run.success, trials, excuse: run.refusal.filter(|_| !run.acted) })
}

struct Run<'a> {
    outlook: &'a Outlook<'a>,
    progress: &'a Progress,
    walker: Walker<'a>,
    success: Option<Success>,
    /// The first excuse, which is the answer if nobody ever acts.
    refusal: Option<Refusal>,
    acted: bool,
}

impl Run<'_> {
    /// `None` when it would take more runs or more memory than it has.
    fn walk<'s>(
        &mut self,
        start: &'s Scene,
        steps: &[&Command],
        mut runs: usize,
    ) -> Result<Option<States<'s>>, NoOdds> {
        let mut states = States::new(start);
        states.add(start.clone(), 1.0);
        for (nth, step) in steps.iter().enumerate() {
            for (scene, weight) in std::mem::replace(&mut states, States::new(start)).into_scenes() {
                loop {
                    let after = self.step(&scene, step, nth, weight)?;
                    states.add(after, weight * self.walker.weight());
                    match runs.checked_sub(self.walker.cost()) {
                        Some(left) if !states.is_too_large() => runs = left,
                        _ => return Ok(None),
                    }
                    if !self.walker.advance(weight) {
                        break;
                    }
                }
            }
        }
        Ok(Some(states))
    }

    /// As many trials as the runs allow. None is kept once it has been seen.
    fn sample(
        &mut self,
        start: &Scene,
        steps: &[&Command],
        runs: usize,
        mut see: impl FnMut(&Scene, f64),
    ) -> Result<usize, NoOdds> {
        self.walker.start_sampling();
        let pilot_cost: usize =
            (0..PILOT_TRIALS).map(|_| Ok(self.trial(start, steps)?.1)).sum::<Result<_, NoOdds>>()?;
        let trials = (runs * PILOT_TRIALS / pilot_cost.max(1)).clamp(MIN_TRIALS, MAX_TRIALS);
        self.success = None;
        for _ in 0..trials {
            see(&self.trial(start, steps)?.0, 1.0 / trials as f64);
        }
        self.success.iter_mut().for_each(|success| success.chance /= trials as f64);
        Ok(trials)
    }

    /// One ending, and the runs that it cost.
    fn trial(&mut self, start: &Scene, steps: &[&Command]) -> Result<(Scene, usize), NoOdds> {
        let (mut scene, mut cost) = (start.clone(), 0);
        for (nth, step) in steps.iter().enumerate() {
            scene = self.step(&scene, step, nth, 1.0)?;
            cost += self.walker.cost();
        }
        Ok((scene, cost))
    }

    /// Runs one path of one step. Someone who is unable leaves the scene as it was.
    fn step(&mut self, scene: &Scene, step: &Command, nth: usize, weight: f64) -> Result<Scene, NoOdds> {
        if self.progress.is_cancelled() {
            return Err(NoOdds::Cancelled);
        }
        self.walker.start_run();
        let after = match outcome(scene.clone(), self.outlook.rules, step, self.outlook.authority, &mut self.walker) {
            Ok(after) => after,
            Err(Halt::Refused(excuse @ Refusal::Unable(..))) => {
                self.refusal.get_or_insert(excuse);
                return Ok(scene.clone());
            }
            Err(Halt::Refused(refusal)) => return Err(NoOdds::Refused(refusal)),
            Err(Halt::Ask(_) | Halt::Replay) => unreachable!("the walker answers every question itself"),
        };
        self.acted = true;
        if let Some((attempt, met)) = self.walker.attempt.filter(|_| nth == 0) {
            let success = self.success.get_or_insert(Success { attempt, chance: 0.0 });
            success.chance += if met { weight * self.walker.weight() } else { 0.0 };
        }
        Ok(after)
    }
}
