use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::phrases::{percent, span};
use wilddie_rules::harm::Status;
use wilddie_rules::ruleset::GameWords;

/// Everyone who is hurt or damaged, with each way to mend them.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct RecoveryView {
    pub casualties: Vec<CasualtyView>,
    /// How many more there are than are listed.
    pub more: usize,
    /// Credits that have gone on treatments and repairs.
    pub spent: u64,
    #[serde(skip)]
    pub words: GameWords,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CasualtyView {
    pub name: String,
    #[schema(value_type = String)]
    pub status: Status,
    /// For people to read: what else is wrong, and what is being done.
    pub remarks: Vec<String>,
    pub remedies: Vec<RemedyView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RemedyView {
    /// For people to read.
    pub name: String,
    /// The command that starts it.
    pub command: String,
    pub by: Option<String>,
    /// Why the rules forbid it for now. Then there are no figures.
    pub barred: Option<String>,
    /// For people to read: what is rolled, and against what.
    pub roll: Option<String>,
    /// For people to read: what being better off most likely means.
    pub achieves: Option<String>,
    /// For people to read: each way of ending up worse, with its chance.
    pub risks: Vec<String>,
    #[serde(flatten)]
    pub prospects: Option<Prospects>,
    /// The options that would change it, such as `--cost`. A mere variant of another remedy has none.
    #[serde(skip)]
    pub takes: Vec<&'static str>,
}

/// By the time that the remedy has run its course, with the recovery that follows surgery.
#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
pub struct Prospects {
    /// The chance of being better off.
    pub better: f64,
    /// The chance of being worse off, or dead.
    pub worse: f64,
    /// The mean time that it takes when it works.
    pub seconds: u64,
    /// In credits; absent when it has no price, or the thing's value is not known.
    pub cost: Option<u64>,
    /// False when these were sampled.
    pub exact: bool,
}

impl Prospects {
    /// Chance, risk, time and cost, for people to read.
    pub fn columns(&self) -> [String; 4] {
        let about = if self.exact { "" } else { "~" };
        [
            format!("{about}{}", percent(self.better)),
            if self.worse > 0.0 { format!("{about}{}", percent(self.worse)) } else { String::new() },
            match self.seconds {
                0 if self.better > 0.0 => "at once".to_owned(),
                0 => String::new(),
                seconds => span(seconds),
            },
            self.cost.map(|cost| cost.to_string()).unwrap_or_default(),
        ]
    }
}
