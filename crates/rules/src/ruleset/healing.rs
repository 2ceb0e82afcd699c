use std::collections::BTreeMap;

use serde::Deserialize;
use wilddie_dice::Pool;

use super::Chart;
use crate::difficulty::Difficulty;
use crate::harm::{Knockout, Status};
use crate::sheet::Name;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Healing {
    pub on_oneself: Pool,
    pub stabilize: Difficulty,
    pub stable_for: u64,
    pub revive: BTreeMap<Knockout, Task>,
    pub medpac: MedpacRules,
    pub tank: TankRules,
    pub surgery: SurgeryRules,
    pub rest: RestRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Task {
    pub skill: Name,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct MedpacRules {
    pub stun: MedpacUse,
    pub wound: BTreeMap<Status, MedpacUse>,
    /// Missing by this much bars medpacs for a day.
    pub barred_by: i32,
    pub day: u64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct MedpacUse {
    pub rounds: u64,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct TankRules {
    pub bacta: Vec<Task>,
    pub untrained: Task,
    /// For a Shard.
    pub minerals: Vec<Task>,
    pub time: BTreeMap<Status, TankTime>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct TankTime {
    pub dice: Pool,
    /// For each point rolled.
    pub hours: u64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct SurgeryRules {
    pub seconds: u64,
    /// Missing by this much worsens the wound.
    pub harms_by: i32,
    pub difficulty: BTreeMap<Status, Difficulty>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct RestRules {
    pub long: Pool,
    pub active: Pool,
    pub surgical: BTreeMap<Status, Convalescence>,
    pub natural: BTreeMap<Status, Convalescence>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Convalescence {
    pub days: u64,
    pub active_days: Option<u64>,
    pub chart: Option<Chart<Status>>,
}
