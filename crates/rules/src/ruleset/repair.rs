use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;
use serde_with::DeserializeFromStr;
use wilddie_dice::{Pool, Rating};

use super::Task;
use crate::difficulty::Difficulty;
use crate::harm::{Knockout, Status};
use crate::sheet::Name;

pub type RepairChart = BTreeMap<Status, RepairRow>;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Repairs {
    pub careful: Pool,
    /// Each further retry takes twice as long.
    pub first_retry: u64,
    pub droid: DroidRepairs,
    pub cybernetics: RepairChart,
    /// Armor and weapons.
    pub gear: RepairChart,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RepairRow {
    pub minutes: u64,
    pub difficulty: Difficulty,
    pub cost: Option<Price>,
}

#[derive(Clone, Copy, Debug, DeserializeFromStr)]
pub enum Price {
    Credits(u32),
    Percent(f64),
}

impl Price {
    /// `None` for a share of a value that nobody has given.
    pub fn credits(self, value: Option<u32>) -> Option<u32> {
        match self {
            Price::Credits(credits) => Some(credits),
            Price::Percent(percent) => Some((f64::from(value?) * percent / 100.0).round() as u32),
        }
    }
}

impl FromStr for Price {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Price, Self::Err> {
        let percent = text.strip_suffix('%').and_then(|percent| percent.parse().ok()).map(Price::Percent);
        percent.or(text.parse().ok().map(Price::Credits)).ok_or("a cost is credits, or a percentage such as 25%")
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct DroidRepairs {
    pub skill: Name,
    pub chart: RepairChart,
    pub obliterated: RepairRow,
    pub superficial_saving: Price,
    pub self_repair: RepairRow,
    /// How many a mecpac covers.
    pub self_repairs: u8,
    pub mecpac: RepairRow,
    pub reboot: BTreeMap<Knockout, Task>,
    /// Of a Shard, into a body of the model that it had.
    pub install: Vec<Task>,
    pub install_minutes: u64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Suits {
    pub skill: Name,
    pub habitat_per_hour: u64,
    pub reboot: BTreeMap<Knockout, Task>,
    pub function: RepairChart,
    pub looks: RepairChart,
    pub build: SuitBuilding,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct SuitBuilding {
    pub cost: u32,
    /// Each later step takes half as long as the one before.
    pub first_step: u64,
    pub longest_retry: u64,
    pub first_suit_days: u64,
    pub first_suit_skill: Rating,
    /// The difficulties for building it in one step, in two, and so on.
    pub steps: Vec<Vec<Difficulty>>,
}
