use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde_with::DeserializeFromStr;
use wilddie_dice::{Pool, Rating};

use super::Task;
use super::healing::wakings;
use super::ladders::{ITEM, MACHINE, short_of_final};
use crate::checks::Difficulty;
use crate::harm::{Knockout, Status};
use crate::house_rules::*;
use crate::sheet::SkillId;

pub type RepairChart = BTreeMap<Status, RepairRow>;

settings! {
    pub struct Repairs {
        pub careful: Pool => Shape::Modifier,
        /// Each further retry takes twice as long.
        pub first_retry as "first-retry-seconds": u64 => SECONDS,
        pub droid: DroidRepairs,
        pub cybernetics: RepairChart => repair_chart(ITEM),
        /// Armor and weapons.
        pub gear: RepairChart => repair_chart(ITEM),
    }

    #[derive(Copy)]
    pub struct RepairRow {
        pub minutes: u64 => MINUTES,
        pub difficulty: Difficulty,
        pub cost: Option<Price>,
    }

    pub struct DroidRepairs {
        pub skill: SkillId => SKILL,
        pub chart: RepairChart => repair_chart(MACHINE),
        pub obliterated: RepairRow,
        pub superficial_saving: Price,
        pub self_repair: SelfRepair,
        /// How many a mecpac covers.
        pub self_repairs: u8 => Shape::Whole(0..=100),
        pub mecpac: Mecpac,
        pub reboot: BTreeMap<Knockout, Task> => wakings(),
        /// Of a Shard, into a body of the model that it had.
        pub install: Vec<Task>,
        pub install_minutes: u64 => MINUTES,
    }

    pub struct SelfRepair {
        pub minutes: u64 => MINUTES,
        pub difficulty: Difficulty,
    }

    pub struct Mecpac {
        pub difficulty: Difficulty,
        pub cost: u32 => CREDITS,
    }

    pub struct Suits {
        pub skill: SkillId => SKILL,
        pub habitat_per_hour: u64 => CREDITS,
        pub reboot: BTreeMap<Knockout, Task> => wakings(),
        pub function: RepairChart => repair_chart(&MACHINE[1..]),
        pub looks: RepairChart => repair_chart(MACHINE),
        pub build: SuitBuilding,
    }

    pub struct SuitBuilding {
        pub cost: u32 => CREDITS,
        /// Each later step takes half as long as the one before.
        pub first_step as "first-step-seconds": u64 => SECONDS,
        pub longest_retry as "longest-retry-seconds": u64 => SECONDS,
        pub first_suit_days: u64 => DAYS,
        pub first_suit_skill: Rating,
        /// The difficulties for building it in one step, in two, and so on.
        pub steps: Vec<Vec<Difficulty>>,
    }
}

/// A status that is left out cannot be repaired.
pub(super) fn repair_chart(statuses: &[Status]) -> Shape {
    RepairRow::shape().optional().by(short_of_final(statuses))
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

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Price::Credits(credits) => write!(f, "{credits}"),
            Price::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

impl FromStr for Price {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Price, Self::Err> {
        let percent = text.strip_suffix('%').and_then(|percent| percent.trim().parse().ok());
        percent
            .filter(|percent| (0.0..=1000.0).contains(percent))
            .map(Price::Percent)
            .or(text.parse().ok().map(Price::Credits))
            .ok_or("a cost is credits, or a percentage such as 25%")
    }
}
