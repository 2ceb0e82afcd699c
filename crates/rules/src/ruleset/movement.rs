use std::collections::BTreeMap;

use strum::VariantNames;
use wilddie_dice::Pool;

use super::Chart;
use crate::checks::Difficulty;
use crate::house_rules::*;
use crate::movement::{Angle, Mishap, Speed};
use crate::sheet::Name;

const MOVING: &[Speed] = &[Speed::Cautious, Speed::Cruising, Speed::High, Speed::AllOut];
/// A journey is played from one roll to the next, so these may not be too short.
const INTERVAL: Shape = Shape::Whole(30..=604_800);
const STAGE: Shape = Shape::Whole(600..=604_800);

settings! {
    pub struct MovementRules {
        pub fair as "fair-terrain": Difficulty,
        /// Of the Move, for swimming and climbing.
        pub swimming_divisor: u32 => Shape::Whole(1..=100),
        /// Added to the difficulty of the move.
        pub ram as "ramming-adds": i32 => NUMBER,
        /// Of the whole distance, for a partial move above cautious speed.
        pub least_share: f64 => SHARE,
        pub on_foot: Locomotion,
        pub by_vehicle: Locomotion,
        pub angles: BTreeMap<Angle, Pool> => Shape::Modifier.by(Angle::VARIANTS),
        pub gravity_rows: usize => Shape::Whole(0..=20),
        /// By whole meters.
        pub falls: Chart<Pool> => Shape::Dice.chart(0),
        pub stumbles: Chart<Failure> => Failure::shape().chart(1),
        pub skids: Chart<Failure> => Failure::shape().chart(1),
        pub speeds: BTreeMap<Speed, Stride> => Stride::shape().by(MOVING),
        pub maneuvers: BTreeMap<Name, NamedManeuver>,
    }

    pub struct Locomotion {
        /// Levels of speed in a round, up or down.
        pub acceleration: u8 => Shape::Whole(1..=4),
        /// To the difficulty of going all-out.
        #[serde(default)]
        pub all_out_adds: i32 => NUMBER.optional(),
        /// To the difficulty of swimming or climbing, which then always takes a roll.
        pub swimming_adds: Option<i32> => NUMBER.optional(),
        pub collision: BTreeMap<Speed, Pool> => Shape::Dice.by(MOVING),
    }

    pub struct Stride {
        pub moves: f64 => Shape::Fraction(0.1..=20.0),
        pub fair: Option<i32> => LEVELS.optional(),
        pub hard: Option<i32> => LEVELS.optional(),
        /// It is no action, unless it needs a roll.
        #[serde(default)]
        pub free: bool => Shape::Flag,
        #[serde(default)]
        pub only_action: bool => Shape::Flag,
    }

    pub struct Failure {
        pub mishap: Mishap,
        /// Of the distance attempted.
        pub share: f64 => SHARE,
        /// Never more than one Move is covered.
        #[serde(default)] pub one_move: bool => Shape::Flag,
        /// Penalties for the rest of this round, and for the next.
        #[serde(default)]
        pub now as "penalty": Pool => Shape::Penalty.optional(),
        #[serde(default)]
        pub next as "next-round-penalty": Pool => Shape::Penalty.optional(),
        #[serde(default)]
        pub stops as "rounds-lost": u64 => Shape::Whole(0..=100).optional(),
        /// Added to the damage of a collision at that speed.
        pub damage: Option<Pool> => Shape::Modifier.optional(),
        /// What it is instead, with no damage, when there is nothing to hit.
        pub if_clear: Option<Mishap>,
    }

    pub struct NamedManeuver {
        pub least: i32 => NUMBER,
        pub most: Option<i32> => NUMBER.optional(),
        /// Whether it is only for flying vehicles, or only for those on the ground.
        pub flying: Option<bool>,
        pub top_speed: Option<Speed>,
        pub share: Option<f64> => SHARE.optional(),
    }

    pub struct TravelRules {
        /// Each further roll is a level harder.
        pub first as "first-difficulty": Difficulty,
        /// Levels on the rolls of whoever carries too much.
        pub overload_levels: i32 => LEVELS,
        pub rest_factor: u64 => Shape::Whole(1..=100),
        /// The time between rolls: on foot, and for a vehicle.
        pub sprint as "sprint-seconds": BTreeMap<Speed, u64> => INTERVAL.optional().by(MOVING),
        pub strain as "strain-seconds": BTreeMap<Speed, u64> => INTERVAL.optional().by(MOVING),
        pub march as "march-seconds": u64 => STAGE,
        pub forced_march as "forced-march-seconds": u64 => STAGE,
        /// For each check made on a march.
        pub sleep as "sleep-seconds": u64 => STAGE,
        pub breaks_down_by: i32 => MISSED_BY,
    }
}
