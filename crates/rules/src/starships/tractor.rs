//! Tractor beams. A capture does no damage, and only a struggle can.

use serde::{Deserialize, Serialize};

use super::{CannotFly, ShipEvent, Source};
use crate::chance::Chance;
use crate::combat::{Attack, Meters, Range};
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Blow, DamageType};
use crate::map::{Token, shape};
use crate::movement::{Immobile, Speed};
use crate::participant::{Id, Participant};
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Roll, RollName};
use crate::rounds::Time;
use crate::sheet::{Name, Weapon};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hold {
    pub by: Id,
    pub weapon: Name,
    /// The beam's latest damage total, which hinders a jump.
    pub total: i32,
    pub since: Time,
    /// How far the ship has yet to be reeled in, where no map and no chase says.
    gap: Meters,
}

impl<'a> Entity<'a> {
    /// The ship whose beam holds it.
    pub fn holder(&self) -> Option<Entity<'a>> {
        self.other(self.condition.vehicle.held.as_ref()?.by)
    }

    /// How far it has yet to be reeled in.
    pub fn gap_to_holder(&self) -> Option<Meters> {
        let (hold, holder) = (self.condition.vehicle.held.as_ref()?, self.holder()?);
        let touching = || (self.size() + holder.size()).times(0.5);
        let on_map = || Some((self.bearing(holder, None)?.meters - touching()).max(Meters::ZERO));
        Some(self.distance_to(holder).or_else(on_map).unwrap_or(hold.gap))
    }

    /// How far apart it and another are, if either holds the other.
    pub(crate) fn length_of_beam(&self, other: Entity) -> Option<Meters> {
        let held_by = |ship: Entity, by: Id| ship.holder().filter(|holder| holder.id == by).and(ship.gap_to_holder());
        held_by(*self, other.id).or_else(|| held_by(other, self.id))
    }

    /// The beam that holds it, for as long as that has the power to.
    fn beam(&self) -> Option<(Entity<'a>, &'a Weapon)> {
        let (hold, holder) = (self.condition.vehicle.held.as_ref()?, self.holder()?);
        let is_it = |weapon: &&Weapon| weapon.name == hold.weapon && weapon.deals == DamageType::Tractor;
        let beam = holder.participant.sheet.weapons.iter().find(is_it).filter(|beam| !beam.is_broken())?;
        let has_power = !holder.ship_state().generator_off && !holder.is_drained(&Source::Weapon(beam.name.clone()));
        let is_there = !holder.is_dead() && !holder.is_in_hyperspace() && holder.condition.departed.is_none();
        let is_together = self.scene.whereabouts(self) == self.scene.whereabouts(&holder) && !self.is_in_hyperspace();
        (has_power && is_there && is_together && !self.is_dead()).then_some((holder, beam))
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The beam's total, and by how much that beats the hull, as near as the chart cares. `None` if the hull wins.
    /// A pilot who struggles rolls for the hull.
    fn pull(&mut self, ship: Id, blow: &Blow, pilot: Option<Id>) -> Result<(i32, Option<i32>), Halt> {
        let total = self.total(self.damage_roll(ship, RollName::Damage, blow))?;
        let roller = pilot.filter(|&pilot| pilot != ship);
        let mut hull = Roll { is_attempt: pilot.is_some(), roller, ..self.resistance_roll(ship, blow) };
        let edges: Vec<i32> =
            self.rules.starship.tractor.struggle.edges().iter().map(|from| -from).chain([0]).collect();
        let reached = self.test(&mut hull, None, Some(total + 1), &edges, false)?.reached;
        Ok((total, (reached < 0).then(|| (-1_i32).saturating_sub(reached))))
    }

    pub(crate) fn seize(&mut self, attack: &Attack, weapon: &Weapon, blow: &Blow) -> Result<(), Halt> {
        let (by, ship) = (attack.who, attack.target);
        let (total, beaten_by) = self.pull(ship, blow, None)?;
        if beaten_by.is_none() {
            self.tell(ship, || ShipEvent::ShakesOff(by));
            return Ok(());
        }
        let gap = match attack.range.unwrap_or_default() {
            Range::Meters(distance) => distance,
            Range::Band(band) => self.entity(by).ranges_of(weapon).end_of(band),
        };
        self.state(ship).held = Some(Hold { by, weapon: weapon.name.clone(), total, since: self.now(), gap });
        self.participant(ship).condition.motion.speed = Speed::Stopped;
        self.tell(ship, || ShipEvent::Seized(by));
        Ok(())
    }

    /// The pilot's action: the hull against the beam.
    pub(super) fn escape(&mut self, who: Id) -> Result<(), Halt> {
        let ship = self.entity(who).conveyance();
        let (holder, beam) = ship.beam().ok_or_else(|| refused(ship.id, CannotFly::NotHeld))?;
        let mut blow = holder.blow(beam, beam.damage.code, false);
        blow.damage.append(holder.gun_settings(&Attack::new(holder.id, ship.id), beam));
        let is_dead_in_space =
            (ship.top_speed() == Speed::Stopped).then_some(Immobile::TooFast { top: Speed::Stopped });
        let has_tried = ship.condition.round.struggled && self.scene.counts_actions();
        let (ship, by) = (ship.id, holder.id);
        let pilot = self.take_controls(ship)?;
        self.refuse_if(ship, is_dead_in_space)?;
        self.refuse_if(ship, has_tried.then_some(CannotFly::AlreadyStruggled))?;
        self.take_actions(pilot, 1, None)?;
        self.scene.round_mut(ship).struggled = true;
        self.tell(ship, || ShipEvent::Struggles(by));
        let (total, beaten_by) = self.pull(ship, &blow, Some(pilot))?;
        let Some(beaten_by) = beaten_by else {
            self.state(ship).held = None;
            self.tell(ship, || ShipEvent::BreaksFree(by));
            return Ok(());
        };
        self.state(ship).held.iter_mut().for_each(|hold| hold.total = total);
        let row = self.rules.starship.tractor.struggle.result(beaten_by);
        let (units, moves) = row.map_or((0, 0), |row| (row.units, row.lost_moves));
        self.reel_in(ship, units);
        if moves > 0 {
            self.lose_moves(ship, moves)?;
        }
        if self.entity(ship).is_dead() { self.hurt_passengers(ship, false) } else { Ok(()) }
    }

    /// At the end of a round, each ship that was held all through it and did not resist.
    pub(crate) fn reel_in_captives(&mut self) {
        for who in self.scene.ids() {
            let one = &self.scene[who];
            let Some(hold) = one.condition.vehicle.held.as_ref().filter(|_| !one.condition.round.struggled) else {
                continue;
            };
            let is_old = self.rules.after_rounds(hold.since, 1) <= self.now();
            if is_old && self.entity(one.id).gap_to_holder() > Some(Meters::ZERO) {
                self.reel_in(one.id, self.rules.starship.tractor.reels);
            }
        }
    }

    fn reel_in(&mut self, ship: Id, units: u32) {
        let entity = self.entity(ship);
        let Some((holder, gap)) = entity.holder().zip(entity.gap_to_holder()) else { return };
        let step = Meters::whole(units).min(gap);
        let towards = |(own, theirs): (Meters, Meters)| if theirs > own { own + step } else { own - step };
        let position = entity.position().zip(holder.position()).map(towards);
        let drawn = |(own, theirs): (Token, Token)| {
            let at = shape::first_part(&[own.at, theirs.at], step).pop()?;
            Some(Token { at, ..own })
        };
        let token =
            entity.token().zip(holder.token()).filter(|_| position.is_none() && step > Meters::ZERO).and_then(drawn);
        let (by, condition) = (holder.id, &mut self.participant(ship).condition);
        condition.motion.position = position.or(condition.motion.position);
        condition.token = token.or(condition.token);
        condition.vehicle.held.iter_mut().for_each(|hold| hold.gap = gap - step);
        self.tell(ship, || ShipEvent::ReeledIn { by, units: step, left: gap - step });
    }

    /// Frees the ship that is named, or those that it holds.
    pub(super) fn release(&mut self, who: Id) -> Result<(), Halt> {
        let ship = self.entity(who).conveyance().id;
        match self.free_captives(|captive, hold| captive.id == ship || hold.by == ship) {
            0 => Err(refused(ship, CannotFly::NotHeld)),
            _ => Ok(()),
        }
    }

    /// A hold ends with its beam, whatever became of that.
    pub(crate) fn end_broken_holds(&mut self) {
        self.free_captives(|captive, _| captive.beam().is_none());
    }

    fn free_captives(&mut self, goes_free: impl Fn(Entity, &Hold) -> bool) -> usize {
        let is_freed = |one: &&Participant| {
            one.condition.vehicle.held.as_ref().is_some_and(|hold| goes_free(self.entity(one.id), hold))
        };
        let freed: Vec<Id> = self.scene.participants().filter(is_freed).map(|one| one.id).collect();
        for &ship in &freed {
            self.state(ship).held = None;
            if !self.entity(ship).is_dead() {
                self.tell(ship, || ShipEvent::Released);
            }
        }
        freed.len()
    }
}
