//! Who goes first.

use std::cmp::Reverse;

use super::Turn;
use super::event::RoundRefusal;
use crate::chance::Chance;
use crate::checks::Aim;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, RollName};
use crate::ruleset::{InitiativeKind, Luck};
use crate::scene::Scene;
use crate::sheet::Name;

/// Pools with no dice would tie for ever.
const MAX_TIES: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Initiative {
    /// The GM's word, in place of a roll.
    pub first: Option<Name>,
    /// The side that wins the roll chooses to go last.
    pub winner_last: bool,
}

impl Entity<'_> {
    fn initiative_effects(&self) -> Parts {
        self.effects_on(|aim| *aim == Aim::Initiative)
    }
}

impl Scene {
    /// Those on stage, in the order in which they first appeared.
    pub fn sides(&self) -> Vec<Name> {
        let mut sides = Vec::new();
        for participant in self.on_stage().filter(|one| !one.sheet.kind().is_site()) {
            if !sides.contains(&participant.casting.side) {
                sides.push(participant.casting.side.clone());
            }
        }
        sides
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The order of the sides, and where everyone rolls, that of everyone. A surprised side makes no roll, and goes
    /// last.
    pub(super) fn settle_initiative(
        &mut self,
        initiative: &Initiative,
        surprised: Option<&Name>,
    ) -> Result<(Vec<Name>, Vec<Id>), Halt> {
        let mut sides = self.scene.sides();
        if let Some(unknown) = initiative.first.iter().chain(surprised).find(|side| !sides.contains(side)) {
            return Err(RoundRefusal::NoSuchSide(unknown.clone()).into());
        }
        sides.retain(|side| Some(side) != surprised);
        match &initiative.first {
            Some(first) => sides.sort_by_key(|side| side != first),
            None if self.rules.options.initiative == InitiativeKind::Everyone => {
                sides.extend(surprised.cloned());
                return Ok((sides, self.order_everyone(initiative, surprised)?));
            }
            None => {
                sides = self.roll_off(sides, MAX_TIES)?;
                if initiative.winner_last && !sides.is_empty() {
                    sides.rotate_left(1);
                }
            }
        }
        sides.extend(surprised.cloned());
        self.note(|| Event::SidesOrdered(sides.clone()));
        Ok((sides, Vec::new()))
    }

    /// Those who share a turn share a roll. A tie goes to the higher rating.
    fn order_everyone(&mut self, initiative: &Initiative, surprised: Option<&Name>) -> Result<Vec<Id>, Halt> {
        let mut rolled = Vec::new();
        for Turn { who, .. } in self.scene.turn_order(self.rules) {
            let is_surprised = Some(&self.scene[who[0]].casting.side) == surprised;
            let roller = self.keenest(who.iter().copied());
            let total = roller.filter(|_| !is_surprised).map(|who| self.roll_initiative(who)).transpose()?;
            let roles = &self.rules.skills.roles;
            let deciding = || std::iter::once(&roles.initiative).chain(&roles.initiative_ties);
            let ratings = roller.map(|who| deciding().map(|skill| self.entity(who).rating(skill)).collect::<Vec<_>>());
            rolled.push((is_surprised, Reverse((total, ratings)), who));
        }
        rolled.sort();
        let rollers = rolled.iter().take_while(|(_, Reverse((total, _)), _)| total.is_some()).count();
        if initiative.winner_last && rollers > 0 {
            rolled[..rollers].rotate_left(1);
        }
        let present = rolled.iter().filter(|(_, Reverse((_, ratings)), _)| ratings.is_some());
        let names: Vec<Name> = present.map(|(.., who)| self.scene.turn_name(who)).collect();
        if !names.is_empty() {
            self.note(|| Event::SidesOrdered(names));
        }
        Ok(rolled.into_iter().flat_map(|(.., who)| who).collect())
    }

    /// Highest first; those who tie roll again among themselves.
    fn roll_off(&mut self, sides: Vec<Name>, tries: u32) -> Result<Vec<Name>, Halt> {
        if sides.len() < 2 || tries == 0 {
            return Ok(sides);
        }
        let mut rolled = Vec::new();
        for side in sides {
            let members = self.scene.on_stage().filter(|one| one.casting.side == side).map(|one| one.id);
            let total = self.keenest(members).map(|who| self.roll_initiative(who)).transpose()?;
            rolled.push((Reverse(total), side));
        }
        rolled.sort_by_key(|(total, _)| *total);
        let mut order = Vec::new();
        for tied in rolled.chunk_by(|one, other| one.0 == other.0) {
            order.extend(self.roll_off(tied.iter().map(|(_, side)| side.clone()).collect(), tries - 1)?);
        }
        Ok(order)
    }

    fn keenest(&self, members: impl Iterator<Item = Id>) -> Option<Id> {
        let present =
            members.map(|who| self.entity(who)).filter(|one| one.is_conscious() && one.condition.departed.is_none());
        let keenness = |one: Entity| {
            let pips = one
                .find(&self.rules.skills.roles.initiative)
                .ok()
                .map(|_| one.rating(&self.rules.skills.roles.initiative).in_pips())?;
            Some((Reverse(pips + one.initiative_effects().sum().in_pips()), one.id))
        };
        present.filter_map(keenness).min_by_key(|&(pips, _)| pips).map(|(_, who)| who)
    }

    /// Wounds and stuns lower it; the number of actions does not.
    fn roll_initiative(&mut self, who: Id) -> Result<i32, Halt> {
        let (mut parts, _) = self.entity(who).skill_pool(&self.rules.skills.roles.initiative, 1)?;
        parts.append(self.entity(who).initiative_effects());
        let mut roll = self.roll_by(who, RollName::Initiative, parts);
        let options = &self.rules.options;
        if !options.points_on_initiative || options.luck == Luck::Fate {
            roll.parts.remove(|why| *why == Reason::ForcePoint);
        }
        if !options.points_on_initiative {
            roll.point_limit = 0;
        }
        self.total(roll)
    }
}
