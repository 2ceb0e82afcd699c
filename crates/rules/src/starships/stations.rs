//! Who works each station of a ship, and with what skill.

use wilddie_dice::Rating;

use super::CannotFly;
use crate::chance::Chance;
use crate::checks::Effort;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Roll, RollName};
use crate::sheet::{Ratings, Shields, SkillId, VehicleSheet};
use crate::vehicles::Seat;

impl<'a> Entity<'a> {
    /// The stations that it has, in the order in which a crew is listed.
    pub fn stations(&self) -> Vec<Seat> {
        let Some(ship) = self.sheet.ship() else { return Vec::new() };
        let stations = [
            (Seat::Pilot, true),
            (Seat::Copilot, true),
            (Seat::Gunner, !self.sheet.weapons.is_empty()),
            (Seat::Shields, self.sheet.shields != Shields::NONE),
            (Seat::Sensors, !ship.sensors.is_empty()),
            (Seat::Navigator, ship.has_hyperdrive()),
        ];
        let is_there = |&(seat, has): &(Seat, bool)| has || self.seated(seat).next().is_some();
        stations.into_iter().filter(is_there).map(|(seat, _)| seat).collect()
    }

    /// The first in that seat who is fit to serve.
    pub(crate) fn on_duty(&self, seat: Seat) -> Option<Entity<'a>> {
        self.seated(seat).find(|one| one.why_cannot_do_anything().is_none())
    }

    /// Who works a station. An empty one falls to the copilot, then the pilot, and then the nameless crew, for whom
    /// the ship itself stands.
    pub fn operator(&self, station: Seat) -> Option<Entity<'a>> {
        let named = [station, Seat::Copilot, Seat::Pilot].into_iter().find_map(|seat| self.on_duty(seat));
        named.or(self.has_nameless_crew_at(station).then_some(*self))
    }

    pub(crate) fn has_nameless_crew_at(&self, station: Seat) -> bool {
        let has_crew =
            |vehicle: &VehicleSheet| vehicle.crew_skill.is_some() || vehicle.ship.crew.contains_key(&station);
        self.sheet.vehicle().is_some_and(has_crew)
    }

    /// Whether it has a seat among the crew of a starship.
    pub fn is_at_station(&self) -> bool {
        self.post().is_some_and(|ship| ship.is_starship())
    }

    pub fn is_capital_ship(&self) -> bool {
        self.is_starship() && self.sheet.scale >= self.rules.starship.capital_scale
    }

    /// Its crew's own rating for a skill that belongs to one station.
    pub(crate) fn station_rating(&self, skill: &SkillId) -> Option<Rating> {
        let (vehicle, rules) = (self.sheet.vehicle()?, &self.rules.starship);
        let is = |other: &SkillId| self.rules.skills.same(skill, other);
        let by_scale = || rules.skills.results().iter();
        let station = match () {
            () if is(&self.rules.vehicle.gunnery) || by_scale().any(|row| is(&row.gunnery)) => {
                return vehicle.crew_gunnery;
            }
            () if by_scale().any(|row| is(&row.shields)) => Seat::Shields,
            () if is(&rules.sensors.skill) => Seat::Sensors,
            () if is(&rules.jump.skill) => Seat::Navigator,
            () => return None,
        };
        vehicle.ship.crew.get(&station).copied()
    }

    /// Their best specialization of a skill that names this vehicle or its model, or else the skill itself.
    pub(crate) fn specialized_for<'s>(&self, ratings: &'s Ratings, skill: &'s SkillId) -> &'s SkillId {
        let model = self.sheet.ship().and_then(|ship| ship.model.as_ref());
        let narrow = [Some(&self.name), model]
            .into_iter()
            .flatten()
            .map(|name| ratings.specialized(&self.rules.skills, skill, name));
        narrow
            .filter(|narrow| narrow.is_specialization())
            .max_by_key(|narrow| ratings.rating(&self.rules.skills, narrow))
            .unwrap_or(skill)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Checks that the ship answers its controls, and that somebody is there to work the station.
    pub(super) fn man_station(&mut self, ship: Id, station: Seat) -> Result<Id, Halt> {
        self.check_controls(ship)?;
        let operator = self.entity(ship).operator(station).map(|one| one.id);
        operator.ok_or_else(|| refused(ship, CannotFly::NobodyAt(station)))
    }

    /// Takes the operator's action, and gathers their dice.
    pub(crate) fn station_roll(
        &mut self,
        ship: Id,
        operator: Id,
        name: RollName,
        skill: &SkillId,
        effort: &Effort,
        help: Parts,
    ) -> Result<Roll, Halt> {
        if operator == ship && self.entity(ship).is_capital_ship() {
            return self.crew_roll(ship, name, skill, effort, help);
        }
        let skill = self.entity(ship).specialized_for(self.scene[operator].sheet.ratings(), skill).clone();
        self.action_roll(operator, name, &skill, effort, |_: Entity| help)
    }
}
