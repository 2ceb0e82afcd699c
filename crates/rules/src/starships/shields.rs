//! A starship's shields cover only the arcs that they are raised on, and only for the round.

use std::collections::BTreeMap;

use wilddie_dice::{Pool, Rating};

use super::{CannotFly, ShipEvent, ShipRefusal};
use crate::chance::{Answer, Chance, Outcome, Topic};
use crate::checks::Effort;
use crate::combat::{Attack, CannotFight};
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Blow;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::sheet::{FireArc, SkillId};
use crate::vehicles::Seat;

/// Dice of shields, for each arc that has any.
pub type Arcs = BTreeMap<FireArc, Rating>;

impl<'a> Entity<'a> {
    /// What its shields now add against a hit on that side.
    pub fn shields_on(&self, arc: FireArc) -> Rating {
        let raised = self.condition.round.arcs.get(&arc).map_or(Rating::ZERO, |&dice| dice.min(self.shields()));
        if raised > Rating::ZERO { raised + self.extra_power(&super::Outlet::Shields(arc)) } else { raised }
    }

    /// All of its shields, shared as evenly as pips allow.
    pub fn shields_over(&self, arcs: &[FireArc]) -> Arcs {
        let (pips, count) = (self.shields().in_pips(), arcs.len() as i32);
        let share = |(nth, &arc): (i32, &FireArc)| (arc, Rating::from_pips((pips + count - 1 - nth) / count));
        (0..).zip(arcs).map(share).filter(|(_, dice)| *dice > Rating::ZERO).collect()
    }

    pub(crate) fn shields_skill(&self) -> &'a SkillId {
        self.rules
            .starship
            .skills_at(self.sheet.scale)
            .map_or(&self.rules.skills.roles.machines, |skills| &skills.shields)
    }

    /// Whether one more action would leave it dice for this skill.
    pub(crate) fn can_add_roll(&self, skill: &SkillId) -> bool {
        let pool = self.skill_pool(skill, self.actions().max(self.condition.round.taken + 1));
        let is_groggy = self.binding_layers().any(|layer| layer.rung().no_skills);
        self.why_cannot_act().is_none() && !is_groggy && pool.is_ok_and(|(parts, _)| parts.sum().dice > 0)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A reaction made before any attack calls for it.
    pub(super) fn raise_shields_now(&mut self, who: Id, arcs: &Arcs, effort: &Effort) -> Result<(), Halt> {
        let ship = self.entity(self.ship_of(who)?);
        let are_up = !ship.condition.round.arcs.is_empty() && self.scene.counts_actions();
        let (ship, is_surprised) = (ship.id, ship.is_surprised());
        self.refuse_if(ship, is_surprised.then_some(CannotFight::Surprised))?;
        self.refuse_if(ship, are_up.then_some(CannotFly::ShieldsAreUp))?;
        self.raise_shields(ship, arcs, effort, true)
    }

    fn raise_shields(&mut self, ship: Id, arcs: &Arcs, effort: &Effort, is_attempt: bool) -> Result<(), Halt> {
        let by = self.man_station(ship, Seat::Shields)?;
        let entity = self.entity(ship);
        let (has, skill) = (entity.shields(), entity.shields_skill().clone());
        let arcs: Arcs =
            arcs.iter().filter(|(_, dice)| **dice > Rating::ZERO).map(|(&arc, &dice)| (arc, dice)).collect();
        if has == Rating::ZERO || arcs.values().map(|dice| dice.in_pips()).sum::<i32>() > has.in_pips() {
            return Err(refused(ship, CannotFly::TooFewShields { has }));
        }
        let level = self.rules.starship.shield_arcs.iter().take(arcs.len()).next_back();
        let difficulty = self.rules.number(*level.ok_or(ShipRefusal::NoArcs)?);
        let roll = self.station_roll(ship, by, RollName::Shields, &skill, effort, Parts::default())?;
        self.tell(ship, || ShipEvent::AnglesShields { by, arcs: arcs.clone() });
        let are_up = self.meets(Roll { is_attempt, ..roll }, difficulty)?;
        self.scene.round_mut(by).shield_rolls += 1;
        let round = self.scene.round_mut(ship);
        (round.arcs, round.shields_settled) = (if are_up { arcs } else { Arcs::new() }, true);
        self.tell(ship, || ShipEvent::ShieldsUp(are_up));
        Ok(())
    }

    /// A ship under fire may put all its shields on that side. In a fight, a nameless crew does so unasked, and a
    /// player is asked, once a round.
    pub(crate) fn angle_shields(&mut self, attack: &Attack, blow: &Blow, first_action: bool) -> Result<(), Halt> {
        let (ship, id) = (self.entity(attack.target), attack.target);
        if !ship.is_starship() || !blow.meets_shields() || ship.condition.round.shields_settled {
            return Ok(());
        }
        let is_able =
            ship.shields() > Rating::ZERO && ship.why_no_controls().is_none() && !(first_action && ship.is_surprised());
        let has_hands = |by: &Entity| (by.id == id && ship.is_capital_ship()) || by.can_add_roll(ship.shields_skill());
        let Some(by) = ship.operator(Seat::Shields).filter(|by| is_able && has_hands(by)) else { return Ok(()) };
        let (arcs, is_players, by) = (ship.shields_over(&[blow.side]), by.casting.role == Role::Pc, by.id);
        let raises = match attack.shields {
            Some(raises) => raises,
            None if !self.scene.counts_actions() => false,
            None if is_players && by != id => {
                self.scene.round_mut(id).shields_settled = true;
                self.tell(id, || ShipEvent::UnderFire(blow.side));
                self.choose(by, Topic::Shields)? == Answer::Yes
            }
            None => by == id,
        };
        if raises { self.raise_shields(id, &arcs, &Effort::default(), false) } else { Ok(()) }
    }

    /// Dice that it has lost come off the side that was struck first.
    pub(crate) fn trim_arcs(&mut self, ship: Id, struck: FireArc) {
        let entity = self.entity(ship);
        let raised = entity.condition.round.arcs.values().fold(Rating::ZERO, |sum, &dice| sum + dice);
        let mut lost = raised - entity.shields();
        for arc in [struck].into_iter().chain(FireArc::SIDES) {
            if lost > Rating::ZERO
                && let Some(dice) = self.scene.round_mut(ship).arcs.get_mut(&arc)
            {
                (*dice, lost) = (*dice - lost, lost - *dice);
            }
        }
    }

    /// An option for capital ships. The operator shunts a blown die's energy away, or it runs through the ship.
    pub(crate) fn shunt_overload(&mut self, ship: Id) -> Result<(), Halt> {
        let entity = self.entity(ship);
        let (operator, skill) = (entity.operator(Seat::Shields).map(|one| one.id), entity.shields_skill().clone());
        let (lost, scale, surge) = (entity.lost_shields(), entity.sheet.scale, Pool::dice(1));
        self.tell(ship, || ShipEvent::ShieldsSurge);
        let mut outcome = Outcome { reached: i32::MIN, wild_one: false };
        if let Some(by) = operator {
            let difficulty = self.total(self.plain_roll(ship, RollName::Opposed, surge))?;
            let mut roll = self.forced_roll(by, RollName::Shields, &skill, &Effort::default())?;
            outcome = self.test(&mut roll, None, Some(difficulty), &[0], true)?;
        }
        if outcome.reached >= 0 {
            self.damage_controls(ship, 1, false);
        } else {
            self.strike(ship, Blow::impact(Parts::new(Reason::Given, surge), scale))?;
        }
        if !self.entity(ship).is_dead() && (outcome.wild_one || self.scene[ship].lost_shields() > lost) {
            self.lose_shields(ship, self.scene[ship].sheet.shields.first());
        }
        Ok(())
    }
}
