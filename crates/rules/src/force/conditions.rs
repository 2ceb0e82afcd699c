//! Whether a power can be tried: by this user, on these targets, and on these terms.

use super::event::{CannotUsePower, ForceRefusal};
use super::power::{Allegiance, Choosing, Harming, Heals, Power};
use super::raise::{ForceState, Raise, Raising};
use crate::chance::Chance;
use crate::checks::CannotRoll;
use crate::combat::CannotFight;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Body, Status};
use crate::referee::Referee;
use crate::refusal::{Halt, Unable};
use crate::sheet::{Name, SkillId, Training};

impl Entity<'_> {
    /// A power for a target or a load can be raised again while it is up, for another.
    pub(super) fn is_already_up(&self, name: &Name, power: &Power) -> bool {
        !power.takes_target() && !power.moves && self.kept_up().any(|up| up.name == *name)
    }

    /// Whether the last blow is fresh enough for this power to answer it. Only a new wound can be reduced.
    pub fn can_answer_blow(&self, power: &Power) -> bool {
        let ForceState { struck_until, wounded_until, .. } = self.condition.force;
        (if power.heals == Some(Heals::ToWounded) { wounded_until } else { struck_until }) > Some(self.now())
    }

    /// What keeps this user from a power, whoever it is for.
    fn why_cannot_raise(&self, name: &Name, power: &Power) -> Option<Unable> {
        let allegiance = if self.is_turned() { Allegiance::Dark } else { Allegiance::Light };
        let is_too_soon = |raising: &Raising| raising.power == *name && self.now() < raising.next;
        Some(match power.only_for {
            _ if power.lightsaber && self.condition.lightsaber_failed => {
                CannotUsePower::PowerFailed(name.clone()).into()
            }
            Some(only) if only != allegiance => CannotUsePower::OnlyFor(name.clone(), only).into(),
            _ if self.condition.round.raised_a_power => CannotUsePower::OneARound.into(),
            _ if power.after_a_blow && !self.can_answer_blow(power) => CannotUsePower::NoFreshBlow(name.clone()).into(),
            _ if power.force_point && self.supplies.force_points == 0 => CannotRoll::NoForcePoints.into(),
            _ if self.scene.counts_actions() && self.raising().is_some_and(is_too_soon) => {
                CannotUsePower::NextRollNextRound(name.clone()).into()
            }
            _ => return None,
        })
    }

    /// What keeps a power from doing anything to it.
    pub(super) fn why_power_is_wasted(&self, name: &Name, power: &Power) -> Option<CannotUsePower> {
        let living = self.layer(Body::Living);
        let is_needless = match power.heals {
            Some(Heals::Faster) => !self.is_hurt(),
            Some(Heals::Mends) => !self.is_hurt() && !self.is_only_stunned(),
            Some(Heals::ToWounded) => living.status() <= Status::Wounded,
            Some(Heals::Sustains) => living.harm().dying.is_none(),
            Some(Heals::Wakes) => living.is_up(),
            Some(Heals::Fatigue) | None => false,
        };
        let again = self.condition.force.tried.iter().find(|(tried, again)| tried == name && *again > self.now());
        match again {
            _ if (power.no_droids || power.heals.is_some()) && !self.has(Body::Living) => {
                Some(CannotUsePower::NotAlive(name.clone()))
            }
            Some((_, again)) => Some(CannotUsePower::TriedAlready(name.clone(), again.since(self.now()))),
            None => is_needless.then(|| CannotUsePower::NoNeedOfPower(name.clone())),
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Whether the terms are those that this power asks for.
    pub(super) fn check_terms(&self, raise: &Raise, power: &Power) -> Result<(), Halt> {
        let Raise { who, power: ref name, ref terms, .. } = *raise;
        let (user, force) = (self.entity(who), &self.rules.force);
        let is_rolled = |skill: &SkillId| power.rolls(&self.rules.force).any(|roll| roll.skill == skill);
        let unwanted = [
            ("target", !terms.targets.is_empty() && !power.takes_target() && power.has_effect() && !power.moves),
            ("second target", terms.targets.len() > 1 && power.each_further.is_none()),
            ("roll of that skill", !terms.difficulties.iter().all(|(skill, _)| is_rolled(skill))),
            ("proximity", terms.proximity.is_some() && power.proximity.is_empty()),
            ("relationship", terms.relationship.is_some() && power.relationship.is_empty()),
            ("further skill to help", terms.on.len() > power.chooses.map_or(0, Choosing::most)),
            ("weight to move", (terms.grams.is_some() || terms.hurl.is_some()) && !power.moves),
            ("wall", terms.wall && power.damage != Some(Harming::Push)),
        ];
        if let Some((term, _)) = unwanted.into_iter().find(|(_, is_unwanted)| *is_unwanted) {
            return Err(ForceRefusal::UnwantedTerm(name.clone(), term).into());
        }
        if terms.targets.is_empty() && power.needs_target() {
            return Err(ForceRefusal::NeedsTarget(name.clone()).into());
        }
        if let Some(choosing) = power.chooses {
            let chosen = terms.on.iter().map(|skill| user.find(skill)).collect::<Result<Vec<_>, _>>()?;
            let is_attribute = chosen.iter().all(|found| found.training == Training::Attribute);
            if chosen.is_empty() || (choosing == Choosing::Attribute && !is_attribute) {
                return Err(ForceRefusal::NeedsChoice(name.clone(), choosing).into());
            }
        }
        if terms.grams.is_some() && force.weight(terms.grams).is_none() {
            return Err(ForceRefusal::TooHeavy.into());
        }
        if user.is_already_up(name, power) {
            return Err(ForceRefusal::PowerIsUp(who, name.clone()).into());
        }
        Ok(())
    }

    pub(super) fn check_raising(&mut self, raise: &Raise, power: &Power, is_new: bool) -> Result<(), Halt> {
        let Raise { who, power: ref name, ref terms, .. } = *raise;
        self.refuse_if(who, self.entity(who).why_cannot_raise(name, power))?;
        // A power that only looks or listens reaches into other scenes, and to the dead.
        for target in terms.named().filter(|_| power.is_for_others() || power.moves) {
            self.require_on_stage(target)?;
            self.refuse_if(target, self.entity(target).is_dead().then_some(Unable::Dead))?;
        }
        // The throw comes after the rolls to lift, which is too late to learn that it cannot be made.
        let hidden = terms.hurl.filter(|&target| !self.entity(who).has_line_of_fire(self.entity(target)));
        self.refuse_if(who, hidden.map(CannotFight::FullCover))?;
        let concerned = if terms.targets.is_empty() { vec![who] } else { terms.targets.clone() };
        for one in concerned.into_iter().filter(|_| is_new) {
            self.refuse_if(one, self.entity(one).why_power_is_wasted(name, power))?;
        }
        Ok(())
    }
}
