//! Vehicles: who works them, and what damage does to them.

mod bystanders;
mod command;
mod crew;
mod damage;
mod event;
mod gunnery;
mod place;
mod systems;
mod weapons;

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use crate::entity::Entity;
use crate::is_default;
use crate::movement::{Immobile, Speed};
use crate::rounds::Time;
use crate::sheet::Kind;
use crate::starships::{Hold, ShipState};

pub use command::VehicleCommand;
pub(crate) use command::offer;
pub use event::{VehicleEvent, VehicleRefusal};
pub use place::{Place, Seat, mount_up};
pub(crate) use systems::Aftermath;

named! {
    /// What is repaired with a roll of its own.
    pub enum System { Breakdown, Drive, Moves, Maneuverability, Shields, Hyperdrive, Generator }
}

named! {
    /// What will destroy it when its countdown ends.
    pub enum Doom { Overload, BreakUp }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct VehicleState {
    pub flying: bool,
    pub lost_maneuverability: Rating,

    pub lost_moves: u8,
    pub drive_destroyed: bool,
    pub broken_down: bool,
    /// When each result on its controls ends.
    pub controls: Vec<Time>,
    pub frozen_until: Option<Time>,
    pub doom: Option<(Doom, Time)>,
    /// By a tractor beam.
    #[serde(skip_serializing_if = "is_default")]
    pub held: Option<Hold>,
    #[serde(skip_serializing_if = "is_default")]
    pub ship: ShipState,
}

impl Entity<'_> {
    pub fn is_vehicle(&self) -> bool {
        self.sheet.kind() == Kind::Vehicle
    }

    pub fn is_frozen(&self) -> bool {
        self.condition.vehicle.frozen_until.is_some()
    }

    /// Why a vehicle cannot swerve. One that is sound and merely at rest can.
    pub(crate) fn why_cannot_swerve(&self) -> Option<Immobile> {
        match self.is_vehicle() {
            true if self.top_speed() == Speed::Stopped => Some(Immobile::TooFast { top: Speed::Stopped }),
            true if let Some(hold) = &self.condition.vehicle.held => Some(Immobile::Held(hold.by)),
            true if self.is_stalled() && self.scene.counts_actions() => Some(Immobile::Spinning),
            _ => None,
        }
    }

    /// True of anything but a vehicle that is frozen, out of control or unable to move.
    pub fn can_swerve(&self) -> bool {
        !self.is_frozen() && self.why_cannot_swerve().is_none()
    }

    /// Off its maneuverability, fire control, damage and shields.
    pub fn controls_penalty(&self) -> Rating {
        if self.rules.vehicle.controls_only_steer { Rating::ZERO } else { self.steering_penalty() }
    }

    fn steering_penalty(&self) -> Rating {
        Rating::from_dice(self.condition.vehicle.controls.len() as i32)
    }

    fn lasting_maneuverability(&self) -> Rating {
        self.sheet.vehicle().map_or(Rating::ZERO, |vehicle| vehicle.maneuverability)
            - self.condition.vehicle.lost_maneuverability
    }

    pub fn maneuverability(&self) -> Rating {
        self.lasting_maneuverability() - self.steering_penalty()
    }

    pub(crate) fn drive_limit(&self) -> Speed {
        let state = &self.condition.vehicle;
        let by_moves = self.rules.vehicle.top_speeds.get(usize::from(state.lost_moves));
        by_moves
            .copied()
            .filter(|_| !state.drive_destroyed && !state.broken_down && !state.ship.generator_off)
            .unwrap_or(Speed::Stopped)
    }

    /// In dice or Moves, a part of a die counting as one.
    pub fn loss(&self, system: System) -> u8 {
        let state = &self.condition.vehicle;
        let dice = |lost: Rating| (lost.in_pips() as u32).div_ceil(3).try_into().unwrap_or(u8::MAX);
        match system {
            System::Breakdown => state.broken_down.into(),
            System::Drive => state.drive_destroyed.into(),
            System::Moves => state.lost_moves,
            System::Maneuverability => dice(state.lost_maneuverability),
            System::Shields => dice(self.lost_shields()),
            System::Hyperdrive => (!state.ship.drive_faults.is_empty()).into(),
            System::Generator => state.ship.generator_off.into(),
        }
    }

    pub fn damaged_systems(&self) -> impl Iterator<Item = System> {
        self.rules.vehicle.repair.keys().copied().filter(|&system| self.loss(system) > 0)
    }
}
