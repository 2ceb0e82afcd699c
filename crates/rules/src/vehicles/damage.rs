//! From a hit on a vehicle to its status, its controls and those aboard.

use std::collections::BTreeSet;
use std::sync::Arc;

use wilddie_dice::{Pool, Rating};

use super::VehicleState;
use super::event::VehicleEvent;
use super::place::{Place, Seat};
use crate::chance::Chance;
use crate::checks::Aim;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Blow, Body, DamageType, HarmEvent, Status};
use crate::movement::Speed;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, Roll};
use crate::sheet::Scale;
use crate::starships;
use crate::starships::{DriveFault, ShipState};

impl Entity<'_> {
    pub(crate) fn hull_pool(&self, blow: &Blow) -> Parts {
        let mut parts = Parts::new(Reason::Hull, self.sheet.hull().pool());
        parts.add(Reason::ParticleShields, -self.lowered_particle_shields().min(self.sheet.hull()).pool());
        parts.add(Reason::Shields, self.shielding(blow).pool());
        parts.append(self.effects_on(|aim| *aim == Aim::Resistance));
        parts
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(crate) fn state(&mut self, who: Id) -> &mut VehicleState {
        &mut self.participant(who).condition.vehicle
    }

    pub fn strike_vehicle(&mut self, who: Id, mut damage: Roll, mut resistance: Roll, blow: &Blow) -> Result<(), Halt> {
        let rules = &self.rules.vehicle;
        if !rules.passenger_shares.is_empty() && self.entity(who).occupants().next().is_some() {
            damage.made = Some(self.total(damage.clone())?);
        }
        let reached = match rules.damage_by_multiples {
            true => self.multiple_reached(&mut damage, &mut resistance)?,
            false => self.test(&mut damage, Some(&mut resistance), None, rules.chart.edges(), false)?.reached,
        };
        let Some(row) = rules.chart.result(reached) else {
            self.report(who, Body::Machine, || HarmEvent::Unharmed);
            return Ok(());
        };

        match row.status {
            _ if blow.deals == DamageType::Ion => self.damage_controls(who, row.ion, row.ion_kills),
            Some(result) => self.damage_hull(who, result, blow.location)?,
            None if self.scene[who].shields_left(blow.nature).dice() > 0 && !rules.controls_only_steer => {
                self.blow_shields(who, blow.nature);
                if self.rules.options.capital_shield_overload && !blow.impact && self.entity(who).is_capital_ship() {
                    self.shunt_overload(who)?;
                }
            }
            None => self.damage_controls(who, 1, false),
        }
        self.trim_arcs(who, blow.side);
        let share = row
            .status
            .filter(|_| blow.deals == DamageType::Normal)
            .and_then(|result| rules.passenger_shares.get(&result));
        match share.zip(damage.made) {
            Some((share, total)) => self.throw_about(who, Pool::pips((f64::from(total) * share) as i32), false),
            None => Ok(()),
        }
    }

    /// The edge of the chart that the damage reaches, as a multiple of the roll to resist it.
    fn multiple_reached(&mut self, damage: &mut Roll, resistance: &mut Roll) -> Result<i32, Halt> {
        let (multiples, body) = (self.rules.vehicle.chart.edges(), self.total(resistance.clone())?.max(1));
        resistance.made = Some(body);
        let edges: Vec<i32> = multiples.iter().map(|multiple| (multiple - 1) * body).collect();
        let reached = self.test(damage, Some(resistance), None, &edges, false)?.reached;
        Ok(if reached == i32::MIN { reached } else { reached / body + 1 })
    }

    /// They freeze at as many results as it has whole dice of maneuverability, and at least one.
    pub(crate) fn damage_controls(&mut self, who: Id, results: u8, dead: bool) {
        let (rules, now) = (&self.rules.vehicle, self.now());
        let (until, thaws) =
            (self.rules.after_rounds(now, rules.controls_rounds), self.rules.after_rounds(now, rules.frozen_rounds));
        self.state(who).controls.extend(std::iter::repeat_n(until, results.into()));
        let count = self.state(who).controls.len();
        self.tell(who, || VehicleEvent::ControlsDamaged { count });
        if dead || (!rules.controls_only_steer && count as i32 >= self.entity(who).lasting_maneuverability().dice()) {
            self.state(who).frozen_until = Some(thaws);
            self.tell(who, || VehicleEvent::Freezes { dead });
        }
    }

    /// The system is rolled on the table of the resulting status, and those aboard are hurt by what it ends as.
    pub(crate) fn damage_hull(
        &mut self,
        who: Id,
        full_result: Status,
        aimed: Option<starships::Location>,
    ) -> Result<(), Halt> {
        // One shot at one part does not destroy a whole ship at once.
        let result = if aimed.is_some() { full_result.min(Status::SeverelyDamaged) } else { full_result };
        let vehicle = self.entity(who).layer(Body::Machine);
        let (status, speed) = (vehicle.ladder().worsen(vehicle.status(), result), vehicle.entity.speed());
        self.report(who, Body::Machine, || HarmEvent::Wounded { status, result });
        self.enter(who, status, false)?;
        self.follow_vehicle_status(who, status);
        self.start_care_over(who, Body::Machine)?;
        let aftermath = match aimed.filter(|_| !status.is_final()) {
            Some(location) => self.damage_location(who, location, full_result)?,
            None => self.damage_system(who, status)?,
        };
        self.hurt_passengers(who, aftermath.weapon_lost)?;
        if aftermath.power_lost && !self.entity(who).is_dead() { self.lose_power(who, speed) } else { Ok(()) }
    }

    pub(crate) fn hurt_passengers(&mut self, who: Id, weapon_lost: bool) -> Result<(), Halt> {
        let vehicle = self.entity(who);
        if vehicle.is_starship() && vehicle.is_dead() {
            return self.kill_all_aboard(who);
        }
        self.rules
            .vehicle
            .passengers
            .get(&vehicle.status())
            .map_or(Ok(()), |&damage| self.throw_about(who, damage, weapon_lost))
    }

    fn throw_about(&mut self, who: Id, damage: Pool, weapon_lost: bool) -> Result<(), Halt> {
        let vehicle = self.entity(who);
        let exposed = |one: &Entity| {
            let in_harms_way = |place: Place| !place.safe || (weapon_lost && place.seat == Seat::Gunner);
            !one.is_dead() && (vehicle.is_dead() || one.condition.place.is_some_and(in_harms_way))
        };
        for passenger in vehicle.occupants().filter(exposed).map(|one| one.id).collect::<Vec<_>>() {
            self.tell(who, || VehicleEvent::Thrown(passenger));
            self.strike(passenger, Blow::impact(Parts::new(Reason::Given, damage), Scale::PERSON))?;
        }
        Ok(())
    }

    pub(super) fn destroy_vehicle(&mut self, who: Id) -> Result<(), Halt> {
        self.change_status(who, Status::Destroyed)?;
        self.follow_vehicle_status(who, Status::Destroyed);
        Ok(())
    }

    /// A wreck has no timers. A vehicle that the GM calls undamaged has no losses, and its weapons work.
    pub fn follow_vehicle_status(&mut self, who: Id, status: Status) {
        let most_lost_moves = self.rules.vehicle.top_speeds.len().saturating_sub(1);
        let participant = self.participant(who);
        let (condition, sheet) = (&mut participant.condition, &mut participant.sheet);
        let state = &mut condition.vehicle;
        match status {
            Status::Destroyed => {
                (state.flying, state.controls, state.frozen_until, state.doom) = (false, Vec::new(), None, None);
                state.ship.jump = None;
                condition.motion.speed = Speed::Stopped;
            }
            Status::Undamaged => {
                let ship = ShipState {
                    drive_faults: BTreeSet::new(),
                    generator_off: false,
                    ..std::mem::take(&mut state.ship)
                };
                *state =
                    VehicleState { flying: state.flying, held: state.held.take(), ship, ..VehicleState::default() };
                (condition.lost_shields, condition.motion.winded_until) = (Rating::ZERO, None);
                Arc::make_mut(sheet).weapons.iter_mut().for_each(|weapon| weapon.set_status(None));
            }
            _ => state.lost_moves = state.lost_moves.min(most_lost_moves as u8),
        }
    }

    /// Follows the GM's word that a vehicle is no longer severely damaged.
    pub fn lift_severe_damage(&mut self, who: Id) {
        let state = self.state(who);
        (state.doom, state.drive_destroyed, state.ship.generator_off) = (None, false, false);
        state.ship.drive_faults.remove(&DriveFault::BothOut);
        for weapon in &mut self.participant(who).sheet_mut().weapons {
            weapon.status.take_if(|status| *status == Status::SeverelyDamaged);
            weapon.mount.out.remove(&Status::SeverelyDamaged);
        }
    }
}
