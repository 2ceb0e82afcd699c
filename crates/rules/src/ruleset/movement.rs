use std::collections::BTreeMap;

use serde::Deserialize;
use wilddie_dice::Pool;

use super::Chart;
use crate::difficulty::Difficulty;
use crate::movement::{Angle, Mishap, Speed};
use crate::sheet::Name;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct MovementRules {
    pub fair: Difficulty,
    /// Of the Move, for swimming and climbing.
    pub swimming_divisor: u32,
    /// Added to the difficulty of the move.
    pub ram: i32,
    pub on_foot: Locomotion,
    pub by_vehicle: Locomotion,
    pub angles: BTreeMap<Angle, Pool>,
    pub gravity_rows: usize,
    /// By whole meters.
    pub falls: Chart<Pool>,
    pub stumbles: Chart<Failure>,
    pub skids: Chart<Failure>,
    pub speeds: BTreeMap<Speed, Stride>,
    pub maneuvers: BTreeMap<Name, NamedManeuver>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Locomotion {
    /// Levels of speed in a round, up or down.
    pub acceleration: u8,
    pub collision: BTreeMap<Speed, Pool>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Stride {
    pub moves: f64,
    pub fair: Option<i32>,
    pub hard: Option<i32>,
    /// It is no action, unless it needs a roll.
    #[serde(default)]
    pub free: bool,
    #[serde(default)]
    pub only_action: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Failure {
    pub mishap: Mishap,
    /// Of the distance attempted.
    pub share: f64,
    /// Penalties for the rest of this round, and for the next.
    #[serde(default)]
    pub now: Pool,
    #[serde(default)]
    pub next: Pool,
    #[serde(default)]
    pub stops: u64,
    /// Added to the damage of a collision at that speed.
    pub damage: Option<Pool>,
    /// What it is instead, with no damage, when there is nothing to hit.
    pub if_clear: Option<Mishap>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct NamedManeuver {
    pub least: i32,
    pub most: Option<i32>,
    /// Whether it is only for flying vehicles, or only for those on the ground.
    pub flying: Option<bool>,
    pub top_speed: Option<Speed>,
    pub share: Option<f64>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct TravelRules {
    /// Each further roll is a level harder.
    pub first: Difficulty,
    pub rest_factor: u64,
    /// The time between rolls: on foot, and for a vehicle.
    pub sprint: BTreeMap<Speed, u64>,
    pub strain: BTreeMap<Speed, u64>,
    pub march: u64,
    pub forced_march: u64,
    /// For each check made on a march.
    pub sleep: u64,
    pub breaks_down_by: i32,
}
