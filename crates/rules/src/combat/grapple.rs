//! Holding someone, and breaking a hold.

use super::attack::Attack;
use super::event::{CannotFight, CombatEvent};
use crate::chance::Chance;
use crate::checks::{Effort, unaided};
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::RollName;
use crate::sheet::Weapon;

impl Entity<'_> {
    /// Whether a hold that it has can go on.
    fn can_keep_hold_of(&self, held: Entity) -> bool {
        let is_there = |one: &Entity| !one.is_dead() && one.condition.departed.is_none() && self.scene.is_on_stage(one);
        let is_near = self.bearing(held, None).is_none_or(|way| way.is_in_reach) && !self.is_sealed_off_from(held);
        self.is_conscious() && is_there(self) && is_there(&held) && is_near
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A grapple is a brawling attack that holds in place of hurting.
    pub(super) fn grapple(&mut self, attack: &Attack) -> Result<(), Halt> {
        let Attack { who, target, .. } = *attack;
        if let Some(thing) = [who, target].into_iter().find(|&one| !self.scene[one].sheet.kind().is_being()) {
            return Err(refused(thing, CannotFight::NoBodyToHold));
        }
        let (rules, ratings) = (&self.rules.combat, self.scene[who].sheet.ratings());
        let (skill, difficulty) = match self
            .rules
            .skills
            .roles
            .wrestling
            .as_ref()
            .and_then(|skill| ratings.listed_skill(&self.rules.skills, skill))
        {
            Some((skill, _)) => (skill, rules.grapple_trained),
            None => (&self.rules.skills.roles.brawling, rules.grapple),
        };
        let weapon = Weapon { skill: Some(skill.clone()), difficulty: Some(difficulty), ..Weapon::brawl() };
        let attack = self.entity(who).measured(attack).unwrap_or_else(|| attack.clone());
        self.attack_with(&attack, &weapon, RollName::Attack)
    }

    /// Each can hold one, and be held by one.
    pub(super) fn take_hold(&mut self, who: Id, target: Id) {
        self.let_go(who);
        self.scene[target].condition.held_by.into_iter().for_each(|holder| self.let_go(holder));
        self.participant(who).condition.holding = Some(target);
        self.participant(target).condition.held_by = Some(who);
        self.tell(who, || CombatEvent::Holds(target));
    }

    /// A tie frees them.
    pub(super) fn break_hold(&mut self, who: Id, effort: &Effort) -> Result<(), Halt> {
        let holder = self.scene[who].condition.held_by.ok_or_else(|| refused(who, CannotFight::NotGrappled))?;
        let mut roll = self.action_roll(who, RollName::Lifting, &self.rules.skills.roles.lifting, effort, unaided)?;
        let mut grip =
            self.forced_roll(holder, RollName::Opposed, &self.rules.skills.roles.lifting, &Effort::default())?;
        self.tell(who, || CombatEvent::Struggles(holder));
        match self.test(&mut roll, Some(&mut grip), Some(0), &[0], false)?.reached {
            0.. => self.let_go(holder),
            _ => self.tell(holder, || CombatEvent::Holds(who)),
        }
        Ok(())
    }

    pub(super) fn let_go(&mut self, holder: Id) {
        let Some(held) = self.scene.get(holder).and_then(|one| one.condition.holding) else { return };
        self.participant(holder).condition.holding = None;
        if self.scene.get(held).is_some() {
            self.participant(held).condition.held_by = None;
            self.tell(held, || CombatEvent::IsFree);
        }
    }

    /// Ends the holds that someone has or is in: all of them, or only those that cannot go on.
    pub(crate) fn end_grapples(&mut self, who: Id, all: bool) {
        let condition = &self.scene[who].condition;
        let pairs = [condition.holding.map(|held| (who, held)), condition.held_by.map(|holder| (holder, who))];
        for (holder, held) in pairs.into_iter().flatten() {
            let both = self.entity(who).other(holder).zip(self.entity(who).other(held));
            if all || both.is_some_and(|(holder, held)| !holder.can_keep_hold_of(held)) {
                self.let_go(holder);
            }
        }
    }
}
