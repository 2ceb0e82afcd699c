//! Starships: vehicles with a Space score. This has what only they can do, and `vehicles` has the rest.

mod command;
mod damage;
mod event;
mod gunnery;
mod jump;
mod mishap;
mod power;
mod realspace;
mod sensors;
mod shields;
mod space;
mod stations;
mod tractor;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Status;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};

pub use command::ShipCommand;
pub(crate) use command::offer;
pub use event::{CannotFly, ShipEvent, ShipRefusal};
pub use gunnery::{Location, LocationSize, ShipPart};
pub use jump::{Jump, JumpOrder, JumpResult, Route};
pub use power::{Outlet, Reroute, Routing, Source};
pub use sensors::{Finding, Scan};
pub use shields::Arcs;
pub use space::Unit;
pub use tractor::Hold;

named! {
    /// What can be wrong with a hyperdrive. They add up, and one repair mends them all.
    pub enum DriveFault {
        Slowed,
        Unreliable,
        /// The backup still works.
        MainOut,
        BothOut,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct ShipState {
    pub drive_faults: BTreeSet<DriveFault>,
    /// It was shut down to stop an overload.
    pub generator_off: bool,
    pub particle_shields_down: bool,
    /// What the GM has given the navigator to plot.
    pub route: Option<Box<Route>>,
    pub jump: Option<Box<Jump>>,
    pub routing: Option<Box<Routing>>,
}

impl<'a> Entity<'a> {
    pub fn is_starship(&self) -> bool {
        self.sheet.ship().is_some()
    }

    pub fn ship_state(&self) -> &'a ShipState {
        &self.participant.condition.vehicle.ship
    }

    /// The starship that it is, or is aboard.
    pub fn starship(&self) -> Option<Entity<'a>> {
        Some(self.conveyance()).filter(Entity::is_starship)
    }

    /// By the chart that struck it.
    pub fn hyperdrive_status(&self) -> Status {
        match self.ship_state().drive_faults.last() {
            None => Status::Undamaged,
            Some(DriveFault::Slowed) => Status::LightlyDamaged,
            Some(DriveFault::Unreliable) => Status::HeavilyDamaged,
            Some(DriveFault::MainOut | DriveFault::BothOut) => Status::SeverelyDamaged,
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(crate) fn ship_state(&mut self, who: Id) -> &mut ShipState {
        &mut self.participant(who).condition.vehicle.ship
    }

    /// The ship that a command means, which may be named by anyone aboard.
    fn ship_of(&self, who: Id) -> Result<Id, Halt> {
        self.entity(who).starship().map(|ship| ship.id).ok_or_else(|| refused(who, CannotFly::NotAStarship))
    }
}
