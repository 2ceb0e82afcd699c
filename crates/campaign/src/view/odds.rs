use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;
use wilddie_dice::{Distribution, Hand};
use wilddie_language::games::{called, reworded};
use wilddie_language::phrases::percent;
use wilddie_odds::{Fate, Forecast, Inside, WhatIf};
use wilddie_rules::combat::Band;
use wilddie_rules::harm::Status;
use wilddie_rules::roll::RollName;
use wilddie_rules::ruleset::{GameWords, Ruleset};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Kind;

/// The chance of each status, from best to worst.
pub type Chances = IndexMap<String, f64>;

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct OddsView {
    #[serde(skip)]
    pub attack: bool,
    /// It has several steps, such as the shots of a volley, and `chance` is that of the first.
    #[serde(skip)]
    pub has_several_steps: bool,
    /// It is a treatment, whose effect is not in these odds.
    #[serde(skip)]
    pub unfinished: bool,
    /// It is a wait, which names nobody.
    #[serde(skip)]
    pub passes_time: bool,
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
    /// Of a blow on a building or a vehicle, what it may do to those inside.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inside: Option<InsideView>,
    /// The chance of each total of the command's own roll.
    pub totals: Vec<Total>,
    /// What a point or a dodge would change, where the rules allow one.
    pub what_if: Vec<WhatIfView>,
    #[serde(skip)]
    pub difficulty: Option<i32>,
    #[serde(skip)]
    pub words: GameWords,
    /// What the map says of an attack: its distance, cover and smoke in words, and its range band.
    #[serde(skip)]
    pub on_map: Option<(String, Option<Band>)>,
}

/// These odds are always sampled.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct InsideView {
    /// The chance that any of them is wounded, knocked out or trapped.
    pub anyone_hurt: f64,
    pub margin_of_error: f64,
    pub occupants: Vec<FateView>,
}

impl InsideView {
    /// `None` when none of them comes to harm.
    pub(crate) fn new(scene: &Scene, Inside { anyone_hurt, forecast }: &Inside) -> Option<InsideView> {
        let occupants: Vec<FateView> = forecast.fates.iter().map(|fate| FateView::new(scene, fate)).collect();
        let margin_of_error = forecast.margin_of_error().filter(|_| !occupants.is_empty())?;
        Some(InsideView { anyone_hurt: *anyone_hurt, margin_of_error, occupants })
    }
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct Total {
    pub total: i32,
    pub chance: f64,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct WhatIfView {
    /// `character-point`, `force-point`, `dodge`, `full-dodge` or for a power `slow`. In melee, a dodge is a parry.
    pub change: String,
    pub exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<IndexMap<String, f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body_points_lost: Option<f64>,
    #[serde(skip)]
    words: GameWords,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TableView {
    /// What each of a cell's `bands` is the chance of.
    pub results: Vec<String>,
    pub cells: Vec<CellView>,
    /// For a table of one cell: the chance of each margin of damage over resistance.
    pub margins: Vec<Total>,
    /// The margin at which each result but the first begins.
    pub edges: Vec<i32>,
    #[serde(skip)]
    pub csv: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CellView {
    pub damage: String,
    pub resistance: String,
    pub bands: Vec<f64>,
}

impl Total {
    pub(crate) fn each(distribution: &Distribution) -> Vec<Total> {
        distribution.totals().map(|(total, chance)| Total { total, chance }).collect()
    }

    /// Without the ends that are too unlikely to draw.
    pub fn likely(totals: &[Total]) -> &[Total] {
        let shows = |total: &Total| total.chance >= 0.001;
        let ends = totals.iter().position(shows).zip(totals.iter().rposition(shows));
        ends.map_or(totals, |(first, last)| &totals[first..=last])
    }
}

fn points_on_average(lost: f64) -> String {
    format!("{} {:.1} Body Points on average", if lost < 0.0 { "regains" } else { "loses" }, lost.abs())
}

impl WhatIfView {
    pub(crate) fn new(scene: &Scene, rules: &Ruleset, change: WhatIf, forecast: &Forecast) -> WhatIfView {
        let OddsView { exact, chance, status, words, targets, .. } = OddsView::new(scene, rules, forecast);
        let body_points_lost = targets.first().and_then(|first| first.body_points_lost);
        WhatIfView { change: change.to_string(), exact, chance, status, body_points_lost, words }
    }

    pub fn label(&self) -> String {
        let label = match &*self.change {
            "character-point" => "With a Character Point",
            "force-point" => "With a Force Point",
            "slow" => "With one roll a round",
            "dodge" => "Against a dodge or parry",
            _ => "Against a full one",
        };
        reworded(&self.words, label)
    }

    /// Its chance of success, and that of leaving the target at its best.
    pub fn summary(&self) -> String {
        let best = self.status.as_ref().and_then(|status| status.iter().find(|(_, chance)| **chance > 0.0));
        let parts = [
            self.chance.map(|chance| format!("{} to succeed", percent(chance))),
            self.body_points_lost
                .map(points_on_average)
                .or(best.map(|(status, &chance)| format!("{} {}", percent(chance), called(&self.words, status)))),
        ];
        format!(
            "{}{}",
            if self.exact { "" } else { "about " },
            parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
        )
    }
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
    /// On average, where it has them. Healing makes it negative.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body_points_lost: Option<f64>,
    /// Of a section, the chance that its wall is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breached: Option<f64>,
    /// Of a vehicle, those of these that may befall it: `held`, `frozen`, and from a jump `mishap` or `no-jump`.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub predicaments: IndexMap<String, f64>,
    #[serde(skip)]
    pub is_being: bool,
}

impl OddsView {
    pub(crate) fn new(scene: &Scene, rules: &Ruleset, forecast: &Forecast) -> OddsView {
        let targets: Vec<FateView> = forecast.fates.iter().map(|fate| FateView::new(scene, fate)).collect();
        let odds = OddsView {
            attack: forecast.success.is_some_and(|success| success.attempt.name == RollName::Attack),
            exact: forecast.trials.is_none(),
            words: rules.game.words.clone(),
            margin_of_error: forecast.margin_of_error(),
            chance: forecast.success.map(|success| success.chance.min(1.0)),
            difficulty: forecast.success.and_then(|success| success.attempt.difficulty),
            status: targets.first().map(|first| first.status.clone()),
            targets,
            ..OddsView::default()
        };
        forecast.success.into_iter().fold(odds, |odds, success| odds.rolling(success.attempt.hand))
    }

    pub fn by_the_map(&self) -> Option<String> {
        let (surroundings, band) = self.on_map.as_ref()?;
        Some(format!(
            "By the map: {surroundings}{}.",
            band.map(|band| format!(", at {band} range")).unwrap_or_default()
        ))
    }

    /// Why the target of a single attack is likelier to fall than to be hit.
    pub fn harm_on_a_miss(&self) -> Option<&'static str> {
        let target = self.targets.first().filter(|target| target.is_being && target.conscious > 0.0)?;
        let excess = 1.0 - target.conscious - self.chance?;
        let is_single_attack = self.attack && !self.has_several_steps;
        (is_single_attack && excess > self.margin_of_error.unwrap_or(1e-9))
            .then_some("A miss can still do harm, by its blast or through the target's cover.")
    }

    /// What to say when there is neither a roll nor a change to give the odds of.
    pub fn uneventful(&self) -> Option<&'static str> {
        (self.code.is_none() && self.targets.is_empty()).then_some("Nobody's status will change.")
    }

    pub(crate) fn rolling(self, hand: Hand) -> OddsView {
        let totals = hand.distribution();
        OddsView {
            code: Some(hand.code().to_string()),
            mean: Some(totals.mean()),
            totals: Total::each(&totals),
            ..self
        }
    }
}

impl FateView {
    fn new(scene: &Scene, fate: &Fate) -> FateView {
        let chances = |body: usize| {
            let statuses = fate.bodies.get(body)?.iter();
            Some(statuses.map(|(status, chance)| (status.to_string(), chance.min(1.0))).collect())
        };
        let shard = scene[fate.who].sheet.kind().is_shard();
        FateView {
            name: scene[fate.who].name.to_string(),
            status: chances(0).unwrap_or_default(),
            suit: chances(1).filter(|_| !shard),
            shard: chances(1).filter(|_| shard),
            conscious: fate.conscious.min(1.0),
            stunned: fate.stunned.min(1.0),
            body_points_lost: fate.points_lost,
            breached: (scene[fate.who].sheet.kind() == Kind::Section).then_some(fate.breached.min(1.0)),
            predicaments: fate.predicaments.iter().map(|(what, chance)| (what.to_string(), chance.min(1.0))).collect(),
            is_being: scene[fate.who].sheet.kind().is_being(),
        }
    }

    /// What to call one of its statuses. Whoever loses Body Points is not healthy, though they may have no wound level.
    pub fn word(&self, status: &str, words: &GameWords) -> String {
        if self.body_points_lost.is_some() && status == <&str>::from(Status::Healthy) {
            "still standing".to_owned()
        } else {
            called(words, status)
        }
    }

    pub fn points(&self) -> Option<String> {
        self.body_points_lost.map(points_on_average)
    }

    /// Whether only its predicaments are in doubt.
    pub fn keeps_its_status(&self) -> bool {
        !self.predicaments.is_empty() && self.status.values().filter(|&&chance| chance > 0.0).count() == 1
    }

    /// Each body's chances, with what to call it.
    pub fn bodies(&self) -> impl Iterator<Item = (String, &Chances)> {
        let suit = self.suit.iter().map(|chances| (format!("{}'s suit", self.name), chances));
        let shard = self.shard.iter().map(|chances| ("the Shard inside".to_owned(), chances));
        suit.chain([(self.name.clone(), &self.status)]).chain(shard)
    }
}
