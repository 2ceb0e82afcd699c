use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use super::Name;
use crate::combat::Cover;

/// What only a vehicle's sheet has. Its Move, scale, value and weapons are where anyone's are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct VehicleSheet {
    pub body: Rating,
    pub maneuverability: Rating,
    pub shields: Rating,
    /// What it is driven with. Without one, the pilot's best skill with any vehicle serves.
    pub skill: Option<Name>,
    /// Of the nameless crew who serve where nobody sits at the controls.
    pub crew_skill: Option<Rating>,
    /// Of their gunners, when that differs.
    pub crew_gunnery: Option<Rating>,
    /// For those aboard.
    pub cover: Option<Cover>,
    /// A starship's speed in space, which is kept and not used.
    pub space: Option<u32>,
}

named! {
    pub enum FireArc { Front, Back, Left, Right, Turret }
}

/// How a weapon sits on a vehicle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mount {
    pub fire_control: Rating,
    /// With none, it bears anywhere.
    pub arcs: Vec<FireArc>,
    /// The gunners that it takes. With none, the pilot can fire it.
    pub crew: u32,
}

impl Mount {
    pub fn bears(&self, arc: FireArc) -> bool {
        self.arcs.is_empty() || self.arcs.iter().any(|&own| own == arc || own == FireArc::Turret)
    }
}
