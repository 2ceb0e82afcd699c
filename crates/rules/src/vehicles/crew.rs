//! Pilots, and the nameless crew who serve where nobody is seated.

use crate::chance::Chance;
use crate::checks::{CannotRoll, Effort};
use crate::combat::{Cover, Shelter};
use crate::entity::Entity;
use crate::event::Log;
use crate::movement::Immobile;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Refusal, Unable, refused};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::sheet::{Found, SkillId, Training, VehicleSheet, Weapon};
use crate::starships::CannotFly;

impl<'a> Entity<'a> {
    /// What dodges when it does: the vehicle that it pilots, or else itself.
    pub fn dodger(&self) -> Entity<'a> {
        let steered = |host: &Entity| host.pilot().is_some_and(|pilot| pilot.id == self.id);
        self.host().filter(|host| host.is_vehicle() && !host.is_dead() && steered(host)).unwrap_or(*self)
    }

    pub fn has_nameless_pilot(&self) -> bool {
        self.sheet.vehicle().is_some_and(|vehicle| vehicle.crew_skill.is_some()) && self.pilot().is_none()
    }

    /// Why nothing aboard it can be worked.
    pub(crate) fn why_no_controls(&self) -> Option<Unable> {
        let frozen = self.is_frozen().then(|| Immobile::Frozen { speed: self.speed() }.into());
        self.why_cannot_do_anything().or(frozen).or(self.ship_state().generator_off.then(|| CannotFly::NoPower.into()))
    }

    pub(crate) fn driverless(&self) -> Immobile {
        if self.is_vehicle() { Immobile::NoPilot } else { Immobile::Immovable }
    }

    pub(crate) fn crew_skill(&self, skill: &SkillId) -> Result<Found, Refusal> {
        let rating = self.station_rating(skill).or_else(|| self.sheet.vehicle()?.crew_skill);
        let rating = rating.ok_or(Refusal::Unable(self.id, self.driverless().into()))?;
        Ok(Found { source: "crew".into(), rating, training: Training::Skill })
    }

    /// The vehicle's own skill, if the pilot has it; else their skill with vehicles in general, or with any.
    pub(crate) fn operation_skill(&self, pilot: Entity<'a>) -> &'a SkillId {
        let (skills, theirs) = (&self.rules.skills, pilot.participant.sheet.ratings());
        let own = self.participant.sheet.vehicle().and_then(VehicleSheet::steered_with);
        let listed = |skill: &&SkillId| theirs.listed_skill(skills, skill.as_str()).is_some();
        let flies_ships =
            |skill: &SkillId| self.rules.starship.piloting.iter().any(|piloting| skills.same(skill, piloting));
        let of_any = theirs.best(|skill| {
            own.is_none() && if self.is_starship() { flies_ships(skill) } else { skills.steers_vehicles(skill) }
        });
        let general = if self.condition.vehicle.flying || self.is_starship() {
            [&self.rules.skills.roles.piloting, &self.rules.skills.roles.driving]
        } else {
            [&self.rules.skills.roles.driving, &self.rules.skills.roles.piloting]
        };
        let skill = own
            .filter(listed)
            .or(of_any)
            .or(general.into_iter().find(listed))
            .unwrap_or(&self.rules.skills.roles.machines);
        let narrow = self.specialized_for(theirs, own.unwrap_or(skill));
        if narrow.is_specialization() { narrow } else { skill }
    }

    /// What its vehicle gives it against someone outside.
    pub(crate) fn cover_aboard(&self, attacker: Entity, weapon: &Weapon) -> Shelter {
        let vehicle =
            self.host().filter(|host| host.is_vehicle() && host.id != attacker.conveyance().id && !host.is_dead());
        let cover = |vehicle: Entity| vehicle.sheet.vehicle()?.cover.or(vehicle.is_starship().then_some(Cover::Full));
        let Some((vehicle, cover)) = vehicle.and_then(|vehicle| Some((vehicle, cover(vehicle)?))) else {
            return Shelter::default();
        };
        let strength = vehicle.sheet.hull().pool()
            + self.rules.larger_by(vehicle.sheet.scale, attacker.scale_of(weapon).max(self.sheet.scale));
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

    pub(crate) fn check_controls(&mut self, who: Id) -> Result<(), Halt> {
        self.refuse_if(who, self.entity(who).why_no_controls())
    }

    /// The roll of nameless hands who have nothing else to do, so that the pilot's actions and slips are not theirs.
    pub(crate) fn crew_roll(
        &mut self,
        who: Id,
        name: RollName,
        skill: &SkillId,
        effort: &Effort,
        help: Parts,
    ) -> Result<Roll, Halt> {
        let (crew, actions) = (self.entity(who).crew_skill(skill)?, effort.actions.unwrap_or(0));
        Limit::Actions.allows(actions as usize)?;
        let mut parts = Parts::new(Reason::Skill(crew.source), crew.rating.pool());
        parts.add(Reason::Actions(actions), self.rules.action_penalty(actions));
        parts.append(help);
        parts.add(Reason::Bonus, effort.bonus);
        let pool = parts.sum();
        self.refuse_if(who, (pool.dice <= 0).then(|| CannotRoll::NoDice { skill: skill.clone(), pool }))?;
        Ok(self.gm_roll(Some(who), name, parts))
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
