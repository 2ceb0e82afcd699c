use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;
use wilddie_odds::{Fate, Forecast};
use wilddie_rules::internal::{Kind, RollName, Scene};

/// The chance of each status, from best to worst.
pub type Chances = IndexMap<String, f64>;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct OddsView {
    #[serde(skip)]
    pub attack: bool,
    /// It is a treatment, whose effect is not in these odds.
    #[serde(skip)]
    pub unfinished: bool,
    /// Whether the error is under 1e-12. If not, the odds were sampled.
    pub exact: bool,
    /// The most that a sampled chance is off by, 19 times in 20.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin_of_error: Option<f64>,
    /// That the command's own roll succeeds; for a group, that its first does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<f64>,
    /// That roll's pool, and its mean total.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean: Option<f64>,
    /// The chance of each resulting status of the first target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<IndexMap<String, f64>>,
    pub targets: Vec<FateView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct FateView {
    pub name: String,
    pub status: IndexMap<String, f64>,
    /// The same for a Mareen's suit, and for the Shard in a droid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suit: Option<IndexMap<String, f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<IndexMap<String, f64>>,
    pub conscious: f64,
    /// The chance of gaining a stun or an ionization.
    pub stunned: f64,
    /// Of a section, the chance that its wall is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breached: Option<f64>,
    #[serde(skip)]
    pub is_being: bool,
}

impl OddsView {
    pub(crate) fn new(scene: &Scene, forecast: &Forecast) -> OddsView {
        let targets: Vec<FateView> = forecast.fates.iter().map(|fate| FateView::new(scene, fate)).collect();
        OddsView {
            attack: forecast.success.is_some_and(|success| success.attempt.name == RollName::Attack),
            unfinished: false,
            exact: forecast.trials.is_none(),
            margin_of_error: forecast.margin_of_error(),
            chance: forecast.success.map(|success| success.chance.min(1.0)),
            code: forecast.success.map(|success| success.attempt.hand.code().to_string()),
            mean: forecast.success.map(|success| success.attempt.hand.distribution().mean()),
            status: targets.first().map(|first| first.status.clone()),
            targets,
        }
    }
}

impl FateView {
    fn new(scene: &Scene, fate: &Fate) -> FateView {
        let chances = |body: usize| {
            let statuses = fate.bodies.get(body)?.iter();
            Some(statuses.map(|(status, chance)| (status.to_string(), chance.min(1.0))).collect())
        };
        let shard = scene[fate.who].sheet.kind.is_shard();
        FateView {
            name: scene[fate.who].name.to_string(),
            status: chances(0).unwrap_or_default(),
            suit: chances(1).filter(|_| !shard),
            shard: chances(1).filter(|_| shard),
            conscious: fate.conscious.min(1.0),
            stunned: fate.stunned.min(1.0),
            breached: (scene[fate.who].sheet.kind == Kind::Section).then_some(fate.breached.min(1.0)),
            is_being: scene[fate.who].sheet.kind.is_being(),
        }
    }

    /// Each body's chances, with what to call it.
    pub fn bodies(&self) -> impl Iterator<Item = (String, &Chances)> {
        let suit = self.suit.iter().map(|chances| (format!("{}'s suit", self.name), chances));
        let shard = self.shard.iter().map(|chances| ("the Shard inside".to_owned(), chances));
        suit.chain([(self.name.clone(), &self.status)]).chain(shard)
    }
}
