use std::collections::BTreeMap;

use wilddie_dice::{Pool, Rating};

use super::Chart;
use super::ladders::{FLESH, short_of_final};
use crate::checks::Difficulty;
use crate::harm::{Knockout, Status};
use crate::house_rules::*;
use crate::sheet::SkillId;

settings! {
    pub struct Healing {
        pub on_oneself: Pool => Shape::Penalty,
        pub stabilize: Difficulty,
        pub stable_for as "stable-seconds": u64 => SECONDS,
        pub revive: BTreeMap<Knockout, Task> => wakings(),
        pub medpac: MedpacRules,
        pub tank: TankRules,
        pub surgery: SurgeryRules,
        pub rest: RestRules,
        /// Between the rolls of the dying. By default, a round.
        pub dying_seconds: Option<u64> => SECONDS.optional(),
        /// What every skill loses, by how many of those rolls were made before aid came.
        pub late_aid: Option<Chart<Rating>> => Shape::Rating.chart(1).optional(),
    }

    pub struct Task {
        pub skill: SkillId => SKILL,
        pub difficulty: Difficulty,
    }

    pub struct MedpacRules {
        pub stun: MedpacUse,
        pub wound: BTreeMap<Status, MedpacUse> => MedpacUse::shape().optional().by(short_of_final(FLESH)),
        /// Missing by this much bars medpacs for a day.
        pub barred_by: i32 => MISSED_BY,
        /// Levels, for each one already used within a day.
        pub harder_each_use: i32 => Shape::Whole(0..=5),
        pub day as "day-seconds": u64 => SECONDS,
        /// There are no packs to use up or to overdo. Each helper has one try a day on each patient.
        #[serde(default)]
        pub field_aid: bool => Shape::Flag,
    }

    pub struct MedpacUse {
        pub rounds: u64 => ROUNDS,
        pub difficulty: Difficulty,
    }

    pub struct TankRules {
        pub bacta: Vec<Task>,
        pub untrained: Task,
        /// For a Shard.
        pub minerals: Vec<Task>,
        pub time: BTreeMap<Status, TankTime> => TankTime::shape().optional().by(short_of_final(FLESH)),
    }

    pub struct TankTime {
        pub dice: Pool,
        /// For each point rolled.
        pub hours: u64 => Shape::Whole(1..=1000),
    }

    pub struct SurgeryRules {
        pub seconds: u64 => SECONDS,
        /// Missing by this much worsens the wound.
        pub harms_by: i32 => MISSED_BY,
        pub worsens_levels: u8 => Shape::Whole(1..=4),
        /// Rolled in place of the usual days of recovery.
        #[serde(default)]
        pub recovery_days: BTreeMap<Status, Pool> => Shape::Dice.optional().by(short_of_final(FLESH)).optional(),
        pub difficulty: BTreeMap<Status, Difficulty> => Shape::Difficulty.optional().by(short_of_final(FLESH)),
    }

    pub struct RestRules {
        pub long: Pool => Shape::Modifier,
        /// A long rest takes so many times as long.
        pub long_factor: u64 => Shape::Whole(1..=10),
        pub active: Pool => Shape::Modifier,
        #[serde(default)]
        pub wild_one_worsens: bool => Shape::Flag,
        pub surgical: BTreeMap<Status, Convalescence> => Convalescence::shape().by(short_of_final(FLESH)),
        pub natural: BTreeMap<Status, Convalescence> => Convalescence::shape().optional().by(short_of_final(FLESH)),
    }

    pub struct Convalescence {
        pub days: u64 => DAYS,
        pub active_days: Option<u64> => DAYS.optional(),
        pub chart: Option<Chart<Status>> => Shape::one_of(&[&[Status::Healthy], FLESH].concat()).chart(-100).optional(),
    }
}

/// By what put someone out. A cause that is left out has to be waited out.
pub(super) fn wakings() -> Shape {
    Task::shape().optional().by(&[Knockout::TooManyStuns, Knockout::StunDamage, Knockout::Wound])
}
