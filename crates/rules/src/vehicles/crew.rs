//! Pilots, and the nameless crew who serve where nobody is seated.

use crate::chance::Chance;
use crate::checks::Effort;
use crate::combat::Shelter;
use crate::entity::Entity;
use crate::event::Log;
use crate::movement::Immobile;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal, refused};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::sheet::{Found, SkillId, Training, VehicleSheet, Weapon};

impl<'a> Entity<'a> {
    /// What dodges when it does: the vehicle that it pilots, or else itself.
    pub fn dodger(&self) -> Entity<'a> {
        let steered = |host: &Entity| host.pilot().is_some_and(|pilot| pilot.id == self.id);
        self.host().filter(|host| host.is_vehicle() && !host.is_dead() && steered(host)).unwrap_or(*self)
    }

    pub fn has_nameless_pilot(&self) -> bool {
        self.sheet.vehicle().is_some_and(|vehicle| vehicle.crew_skill.is_some()) && self.pilot().is_none()
    }

    pub(crate) fn driverless(&self) -> Immobile {
        if self.is_vehicle() { Immobile::NoPilot } else { Immobile::Immovable }
    }

    pub(crate) fn crew_skill(&self, skill: &SkillId) -> Result<Found, Refusal> {
        let fires = self.rules.skills.same(skill.as_str(), &self.rules.vehicle.gunnery);
        let rating =
            self.sheet.vehicle().and_then(|vehicle| vehicle.crew_gunnery.filter(|_| fires).or(vehicle.crew_skill));
        let rating = rating.ok_or(Refusal::Unable(self.id, self.driverless().into()))?;
        Ok(Found { source: "crew".into(), rating, training: Training::Skill })
    }

    /// The vehicle's own skill, if the pilot has it; else their skill with vehicles in general, or with any.
    pub(crate) fn operation_skill(&self, pilot: Entity<'a>) -> &'a SkillId {
        let (skills, theirs) = (&self.rules.skills, pilot.participant.sheet.ratings());
        let own = self.participant.sheet.vehicle().and_then(VehicleSheet::steered_with);
        let listed = |skill: &&SkillId| theirs.listed_skill(skills, skill.as_str()).is_some();
        let of_any = theirs.best(|skill| own.is_none() && skill.steers_vehicles());
        let general = if self.condition.vehicle.flying {
            [SkillId::PILOTING, SkillId::VEHICLE_OPERATION]
        } else {
            [SkillId::VEHICLE_OPERATION, SkillId::PILOTING]
        };
        let skill = own.filter(listed).or(of_any).or(general.into_iter().find(listed)).unwrap_or(SkillId::MECHANICAL);
        let narrow = theirs.specialized(skills, own.unwrap_or(skill), &self.name);
        if narrow.is_specialization() { narrow } else { skill }
    }

    /// What its vehicle gives it against someone outside.
    pub(crate) fn cover_aboard(&self, attacker: Entity, weapon: &Weapon) -> Shelter {
        let vehicle =
            self.host().filter(|host| host.is_vehicle() && host.id != attacker.conveyance().id && !host.is_dead());
        let Some((vehicle, cover)) = vehicle.and_then(|vehicle| Some((vehicle, vehicle.sheet.vehicle()?.cover?)))
        else {
            return Shelter::default();
        };
        let strength = vehicle.sheet.hull().pool()
            + (vehicle.sheet.scale - attacker.scale_of(weapon).max(self.sheet.scale)).pool();
        Shelter { cover: Some(cover), strength: Some(strength), ..Shelter::default() }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Who acts for a vehicle: its pilot, or the vehicle itself for its nameless crew.
    pub fn take_controls(&mut self, who: Id) -> Result<Id, Halt> {
        let vehicle = self.entity(who);
        let pilot = vehicle.pilot().map(|pilot| pilot.id).or(vehicle.has_nameless_pilot().then_some(who));
        self.check_controls(who)?;
        pilot.ok_or_else(|| refused(who, Immobile::NoPilot))
    }

    pub(super) fn check_controls(&mut self, who: Id) -> Result<(), Halt> {
        let vehicle = self.entity(who);
        let frozen = vehicle.is_frozen().then(|| Immobile::Frozen { speed: vehicle.speed() }.into());
        self.refuse_if(who, vehicle.why_cannot_do_anything().or(frozen))
    }

    /// The pilot's skill and the vehicle's maneuverability. One that nobody chose is rolled even with no dice left.
    pub fn driving_roll(
        &mut self,
        who: Id,
        pilot: Id,
        name: RollName,
        effort: &Effort,
        chosen: bool,
    ) -> Result<Roll, Halt> {
        let vehicle = self.entity(who);
        let skill = vehicle.operation_skill(self.entity(pilot)).clone();
        let mut help = Parts::default();
        help.add(Reason::Maneuverability, vehicle.maneuverability().pool());
        if chosen {
            return self.voluntary_roll(pilot, name, &skill, effort, |_: Entity| help);
        }
        let mut roll = self.forced_roll(pilot, name, &skill, effort)?;
        roll.parts.append(help);
        Ok(roll)
    }
}
