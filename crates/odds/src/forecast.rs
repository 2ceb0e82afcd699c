//! From single paths to the odds of a whole command, repeated as often as asked.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasherDefault, DefaultHasher, Hash, Hasher};

use wilddie_rules::internal::{
    Authority, Being, Choice, Command, Condition, Halt, Id, Refusal, Ruleset, Scene, Silence, Status, apply,
};

use crate::walker::{Attempt, Walker};

/// What is asked about.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub scene: &'a Scene,
    pub rules: &'a Ruleset,
    pub command: &'a Command,
    pub authority: Authority,
    pub choices: &'a [Choice],
    /// No time passes between repeats.
    pub times: u32,
    pub budget: Budget,
}

/// How much work to do, counted in runs of the rules on one participant. Past `walk`, the odds are sampled instead.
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

const MIN_TRIALS: usize = 100;
const MAX_TRIALS: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Forecast {
    /// Of the command's own roll, where it has one; for a group, of its first.
    pub success: Option<Success>,
    /// For each target, or else for everyone whose status may change.
    pub fates: Vec<Fate>,
    /// `None` when the odds are exact.
    pub trials: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Success {
    pub attempt: Attempt,
    pub chance: f64,
}

#[derive(Clone, Debug)]
pub struct Fate {
    pub who: Id,
    /// The chance of each status of each of its bodies, its own first.
    pub bodies: Vec<BTreeMap<Status, f64>>,
    pub conscious: f64,
    /// The chance of having more stuns than now.
    pub stunned: f64,
    /// Of a wall, the chance that it has a hole.
    pub breached: f64,
}

impl Forecast {
    /// The most that a sampled chance is off by, 19 times in 20.
    pub fn margin_of_error(&self) -> Option<f64> {
        self.trials.map(|trials| 0.98 / (trials as f64).sqrt())
    }
}

/// Equal scenes are merged, so that the cost of repeats grows with their number and not exponentially.
#[derive(PartialEq, Eq)]
struct State(Scene);

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.participants().iter().for_each(|participant| participant.condition.hash(hasher));
    }
}

/// With a fixed hasher, weights are summed in one order, and so to the same last digit every time.
type States = HashMap<State, f64, BuildHasherDefault<DefaultHasher>>;

pub fn forecast(outlook: &Outlook) -> Result<Forecast, Refusal> {
    let start = outlook.start();
    let mut fates = fates_of(&start, outlook.rules);
    let (success, trials) = endings(outlook, |end, weight| record(&mut fates, &start, end, outlook.rules, weight))?;
    let targets = outlook.command.targets();
    let may_change =
        |fate: &Fate| fate.bodies.iter().any(|statuses| statuses.values().filter(|&&chance| chance > 0.0).count() > 1);
    fates.retain(|fate| targets.contains(&fate.who) || (targets.is_empty() && may_change(fate)));
    fates.sort_by_key(|fate| targets.iter().position(|&target| target == fate.who));
    Ok(Forecast { success, fates, trials })
}

impl Outlook<'_> {
    fn start(&self) -> Scene {
        self.command.cast().map_or_else(|| self.scene.clone(), |cast| self.scene.narrowed(&cast))
    }
}

/// Shows each scene that the command may end in, with its chance. Only those whom it concerns are in them. It
/// answers with the success of the command's own roll, and with the number of trials if it had to sample.
pub fn endings(
    outlook: &Outlook,
    mut see: impl FnMut(&Scene, f64),
) -> Result<(Option<Success>, Option<usize>), Refusal> {
    let (start, again) = (outlook.start(), outlook.command.repeated());
    let repeats = (1..outlook.times).flat_map(|_| again.steps());
    let steps: Vec<&Command> = outlook.command.steps().iter().chain(repeats).collect();
    let walker = Walker::new(outlook.choices, outlook.command.moves_clock());
    let mut run = Run { outlook, walker, success: None, refusal: None, acted: false };
    let (Budget { walk, sample }, cast) = (outlook.budget, start.participants().len().max(1));

    let (states, trials) = match run.walk(&start, &steps, walk / cast)? {
        Some(states) => (states, None),
        None => run.sample(&start, &steps, sample / cast).map(|(states, trials)| (states, Some(trials)))?,
    };
    states.iter().for_each(|(state, &weight)| see(&state.0, weight));
    run.refusal.filter(|_| !run.acted).map_or(Ok((run.success, trials)), Err)
}

struct Run<'a> {
    outlook: &'a Outlook<'a>,
    walker: Walker<'a>,
    success: Option<Success>,
    /// The first excuse, which is the answer if nobody ever acts.
    refusal: Option<Refusal>,
    acted: bool,
}

impl Run<'_> {
    /// `None` when it would take more runs than it has.
    fn walk(&mut self, start: &Scene, steps: &[&Command], mut runs: usize) -> Result<Option<States>, Refusal> {
        let mut states = States::from_iter([(State(start.clone()), 1.0)]);
        for (nth, step) in steps.iter().enumerate() {
            for (State(scene), weight) in std::mem::take(&mut states) {
                loop {
                    let after = self.step(&scene, step, nth, weight)?;
                    let Some(left) = runs.checked_sub(self.walker.cost()) else { return Ok(None) };
                    runs = left;
                    *states.entry(State(after)).or_default() += weight * self.walker.weight();
                    if !self.walker.advance(weight) {
                        break;
                    }
                }
            }
        }
        Ok(Some(states))
    }

    /// As many trials as the runs allow.
    fn sample(&mut self, start: &Scene, steps: &[&Command], mut runs: usize) -> Result<(States, usize), Refusal> {
        self.success = None;
        self.walker.start_sampling();
        let (mut states, mut trials) = (States::default(), 0);
        while trials < MIN_TRIALS || (runs > 0 && trials < MAX_TRIALS) {
            let mut scene = start.clone();
            for (nth, step) in steps.iter().enumerate() {
                scene = self.step(&scene, step, nth, 1.0)?;
                runs = runs.saturating_sub(self.walker.cost());
            }
            *states.entry(State(scene)).or_default() += 1.0;
            trials += 1;
        }
        states
            .values_mut()
            .chain(self.success.as_mut().map(|success| &mut success.chance))
            .for_each(|count| *count /= trials as f64);
        Ok((states, trials))
    }

    /// Runs one path of one step. Someone who is unable leaves the scene as it was.
    fn step(&mut self, scene: &Scene, step: &Command, nth: usize, weight: f64) -> Result<Scene, Refusal> {
        let mut after = scene.clone();
        self.walker.start_run();
        match apply(&mut after, self.outlook.rules, step, self.outlook.authority, &mut self.walker, &mut Silence) {
            Ok(()) => self.acted = true,
            Err(Halt::Refused(excuse @ Refusal::Unable(..))) => {
                self.refusal.get_or_insert(excuse);
                return Ok(scene.clone());
            }
            Err(Halt::Refused(refusal)) => return Err(refusal),
            Err(Halt::Ask(_) | Halt::Replay) => unreachable!("the walker answers every question itself"),
        }
        if let Some((attempt, met)) = self.walker.attempt.filter(|_| nth == 0) {
            let success = self.success.get_or_insert(Success { attempt, chance: 0.0 });
            success.chance += if met { weight * self.walker.weight() } else { 0.0 };
        }
        Ok(after)
    }
}

fn fates_of(scene: &Scene, rules: &Ruleset) -> Vec<Fate> {
    let beings = scene.participants().iter().map(|participant| Being::new(scene, rules, participant));
    let bodies =
        |being: Being| being.layers().map(|layer| layer.statuses().map(|status| (status, 0.0)).collect()).collect();
    beings
        .map(|being| Fate { who: being.id, bodies: bodies(being), conscious: 0.0, stunned: 0.0, breached: 0.0 })
        .collect()
}

fn record(fates: &mut [Fate], start: &Scene, end: &Scene, rules: &Ruleset, weight: f64) {
    let stuns = |condition: &Condition| condition.living.stuns.len() + condition.machine.stuns.len();
    for fate in fates {
        let Some(being) = end.get(fate.who).map(|participant| Being::new(end, rules, participant)) else { continue };
        for (statuses, body) in fate.bodies.iter_mut().zip(start[fate.who].sheet.kind.bodies()) {
            *statuses.entry(being.layer(*body).status()).or_default() += weight;
        }
        fate.conscious += if being.is_conscious() { weight } else { 0.0 };
        fate.breached += if being.condition.site.hole.is_some() { weight } else { 0.0 };
        fate.stunned += if stuns(&being.condition) > stuns(&start[fate.who].condition) { weight } else { 0.0 };
    }
}
