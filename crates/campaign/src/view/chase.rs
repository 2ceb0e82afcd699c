use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::phrases::length;
use wilddie_rules::movement::Speed;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;
use wilddie_rules::starships::Unit;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ChaseView {
    pub round: u64,
    /// The leader first.
    pub runners: Vec<RunnerView>,
    /// Where each stretch of terrain begins.
    pub course: Vec<StretchView>,
    /// What ends it: a pursuer drawing level, the quarry's lead, or someone's position.
    pub until_caught: bool,
    pub escape: Option<f64>,
    pub finish: Option<f64>,
    #[serde(skip)]
    pub unit: Unit,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RunnerView {
    pub name: String,
    pub quarry: bool,
    /// In meters, or in space in units, along the track.
    pub position: f64,
    /// To the runner ahead.
    pub gap: Option<f64>,
    #[schema(value_type = String)]
    pub speed: Speed,
    pub terrain: String,
    /// This round.
    pub moved: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct StretchView {
    pub from: f64,
    pub terrain: String,
}

/// What a runner risks at one speed.
#[derive(Clone, Debug)]
pub struct SpeedChoice {
    pub speed: Speed,
    pub meters: f64,
    pub unit: Unit,
    /// Or why it is not open.
    pub risk: Result<Risk, String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Risk {
    /// `None` when no roll is needed.
    pub difficulty: Option<i32>,
    pub fails: f64,
    /// Of a fall, a spin or a collision.
    pub crashes: f64,
}

impl RunnerView {
    /// Its gap, in words.
    pub fn behind(&self, unit: Unit) -> Option<String> {
        self.gap.map(|gap| if gap > 0.0 { format!("{} behind", length(gap, unit)) } else { "alongside".to_owned() })
    }
}

impl ChaseView {
    pub(super) fn new(scene: &Scene, rules: &Ruleset) -> Option<ChaseView> {
        let chase = scene.world.chase.as_ref()?;
        let runners = scene.runners(rules).into_iter().scan(None, |ahead, (runner, position)| {
            Some(RunnerView {
                name: runner.name.to_string(),
                quarry: runner.condition.motion.quarry,
                position: position.into(),
                gap: ahead.replace(position).map(|ahead| position.to(ahead).into()),
                speed: runner.speed(),
                terrain: runner.terrain().to_string(),
                moved: runner.condition.round.moved,
            })
        });
        let course = chase
            .course
            .iter()
            .map(|(from, terrain)| StretchView { from: (*from).into(), terrain: terrain.to_string() });
        Some(ChaseView {
            round: chase.rounds.at(rules, scene.world.now),
            runners: runners.collect(),
            course: course.collect(),
            until_caught: chase.until_caught,
            escape: chase.escape.map(Into::into),
            finish: chase.finish.map(Into::into),
            unit: scene.unit(),
        })
    }

    /// The part of the track to draw: from the last runner to a little past the first.
    pub fn span(&self) -> (f64, f64) {
        let positions = || self.runners.iter().map(|runner| runner.position);
        let (first, last) = (positions().reduce(f64::max).unwrap_or(0.0), positions().reduce(f64::min).unwrap_or(0.0));
        let next = self
            .course
            .iter()
            .map(|stretch| stretch.from)
            .chain(self.finish)
            .filter(|&mark| mark > first)
            .reduce(f64::min);
        let margin = ((first - last) * 0.25).max(10.0);
        (last, next.unwrap_or(first).min(first + margin * 8.0) + margin)
    }

    /// What ends it, for people to read.
    pub fn endings(&self) -> Vec<String> {
        let endings = [
            self.until_caught.then(|| "when caught".to_owned()),
            self.escape.map(|lead| format!("at a lead of {}", length(lead, self.unit))),
            self.finish.map(|finish| format!("at the {} line", length(finish, self.unit))),
        ];
        endings.into_iter().flatten().collect()
    }
}
