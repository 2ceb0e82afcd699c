use std::collections::BTreeMap;

use serde::Deserialize;
use wilddie_dice::Pool;

use super::{Chart, RepairRow};
use crate::difficulty::Difficulty;
use crate::harm::Status;
use crate::movement::Speed;
use crate::sheet::Name;
use crate::vehicle::{Doom, System};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct VehicleRules {
    /// For a mounted weapon that names no skill.
    pub gunnery: Name,
    pub landing: Difficulty,
    /// These two count the round of the hit.
    pub controls_rounds: u64,
    pub frozen_rounds: u64,
    pub countdown: Pool,
    /// By Moves lost. One more than this has destroys the vehicle.
    pub top_speeds: Vec<Speed>,
    pub passengers: BTreeMap<Status, Pool>,
    pub chart: Chart<HullResult>,
    pub systems: BTreeMap<Status, Chart<SystemHit>>,
    pub repair: BTreeMap<System, Vec<RepairRow>>,
}

/// One row of the chart for vehicles, or of that for structures.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct HullResult {
    pub status: Option<Status>,
    pub ion: u8,
    #[serde(default)]
    pub ion_kills: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SystemHit {
    /// In dice; or in Moves, if it had none left.
    Maneuverability(u8),
    Moves(u8),
    Weapon,
    AllWeapons,
    Powerplant,
    Doom(Doom),
    Wreck,
}
