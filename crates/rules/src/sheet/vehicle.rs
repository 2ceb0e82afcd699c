use wilddie_dice::Rating;

use super::{Details, Sheet, ShipSheet, SkillId};
use crate::combat::Cover;

/// What only a vehicle's sheet has. Its Move, scale, shields, value and weapons are where anyone's are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VehicleSheet {
    pub body: Rating,
    pub maneuverability: Rating,
    /// What it is driven with. Without one, the pilot's best skill with any vehicle serves.
    pub skill: Option<SkillId>,
    /// Of the nameless crew who serve where nobody sits at the controls.
    pub crew_skill: Option<Rating>,
    /// Of their gunners, when that differs.
    pub crew_gunnery: Option<Rating>,
    /// For those aboard.
    pub cover: Option<Cover>,
    /// The units that it covers in a round at cruising speed. This makes it a starship.
    pub space: Option<u32>,
    pub ship: ShipSheet,
}

impl Default for VehicleSheet {
    fn default() -> VehicleSheet {
        VehicleSheet {
            body: Rating::from_dice(2),
            maneuverability: Rating::ZERO,
            skill: None,
            crew_skill: None,
            crew_gunnery: None,
            cover: None,
            space: None,
            ship: ShipSheet::default(),
        }
    }
}

impl VehicleSheet {
    pub(crate) fn steered_with(&self) -> Option<&SkillId> {
        self.skill.as_ref()
    }
}

impl Sheet {
    pub fn vehicle(&self) -> Option<&VehicleSheet> {
        if let Details::Vehicle(vehicle) = &self.details { Some(vehicle) } else { None }
    }

    pub fn vehicle_mut(&mut self) -> Option<&mut VehicleSheet> {
        if let Details::Vehicle(vehicle) = &mut self.details { Some(vehicle) } else { None }
    }

    /// A vehicle's body. Anything else has 0D.
    pub fn hull(&self) -> Rating {
        self.vehicle().map_or(Rating::ZERO, |vehicle| vehicle.body)
    }
}
