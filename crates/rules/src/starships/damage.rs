//! The damage that only a starship can take, and shutting its generator down.

use wilddie_dice::Rating;

use super::{CannotFly, DriveFault, Location, ShipEvent};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Body, Status};
use crate::healing::Subject;
use crate::movement::Immobile;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::ruleset::SystemHit;
use crate::sheet::ShipSheet;
use crate::vehicles::{Aftermath, Doom, Seat, System};

impl Entity<'_> {
    /// Off its hull. A ship with no generator has no particle shields either.
    pub(crate) fn lowered_particle_shields(&self) -> Rating {
        let state = self.ship_state();
        if state.particle_shields_down || state.generator_off {
            self.rules.starship.particle_shields
        } else {
            Rating::ZERO
        }
    }

    pub fn is_overloading(&self) -> bool {
        self.is_starship() && matches!(self.condition.vehicle.doom, Some((Doom::Overload, _)))
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The part that was aimed at takes the harm. One that is destroyed sets the generator overloading too.
    pub(crate) fn damage_location(&mut self, who: Id, at: Location, result: Status) -> Result<Aftermath, Halt> {
        let row = &self.rules.starship.locations[&at.part];
        let hit = match result {
            _ if result <= Status::LightlyDamaged => row.light,
            Status::HeavilyDamaged => row.heavy,
            _ => row.severe,
        };
        let aftermath = self.take_out(who, hit, at.weapon)?;
        if result.is_final() && !self.entity(who).is_dead() {
            self.take_out(who, SystemHit::Overload, None)?;
        }
        Ok(aftermath)
    }

    pub(crate) fn damage_hyperdrive(&mut self, who: Id, fault: DriveFault) {
        let has_one = self.scene[who].sheet.ship().is_some_and(ShipSheet::has_hyperdrive);
        if has_one {
            self.ship_state(who).drive_faults.insert(fault);
            self.set_back(who, &Subject::System(System::Hyperdrive));
        }
        self.tell(who, || ShipEvent::HyperdriveHit(has_one.then_some(fault)));
    }

    /// It is an action, and the only way to stop an overload.
    pub(super) fn shut_down(&mut self, who: Id) -> Result<(), Halt> {
        let ship = self.ship_of(who)?;
        let entity = self.entity(ship);
        if !entity.is_overloading() {
            return Err(refused(ship, CannotFly::NotOverloading));
        }
        // Anyone aboard can pull the lever, even while the controls are frozen.
        let anyone = || entity.occupants().find(|one| one.why_cannot_act().is_none()).or(entity.operator(Seat::Pilot));
        let by = if who == ship { anyone().map(|one| one.id) } else { Some(who) };
        let (by, speed) = (by.ok_or_else(|| refused(ship, Immobile::NoPilot))?, entity.speed());
        self.take_actions(by, 1, None)?;
        self.state(ship).doom = None;
        self.ship_state(ship).generator_off = true;
        self.tell(ship, || ShipEvent::ShutDown { by });
        self.lose_power(ship, speed)
    }

    /// Nobody lives through the end of a starship.
    pub(crate) fn kill_all_aboard(&mut self, ship: Id) -> Result<(), Halt> {
        let aboard = self.entity(ship).occupants().filter(|one| !one.is_dead()).map(|one| one.id);
        for who in aboard.collect::<Vec<_>>() {
            if self.entity(who).has(Body::Living) {
                self.die(who)?;
            } else {
                self.change_status(who, Status::Destroyed)?;
            }
        }
        Ok(())
    }
}
