//! Powers that are in force: what they give while they last, and what ends them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::event::{ForceEvent, ForceRefusal};
use super::power::{Allegiance, Choosing, Heals, Ignores, Power};
use crate::chance::Chance;
use crate::checks::{Aim, CheckEvent, NewEffect};
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Body, Dying, HarmEvent};
use crate::is_default;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::roll::{Parts, Reason, Roll};
use crate::rounds::Time;
use crate::sheet::{Name, SkillId};

/// A power on its user. One that is for others is also on each of them, so that nobody's rolls depend on anyone else.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Raised {
    pub name: Name,
    /// As it was when it was raised.
    pub power: Arc<Power>,
    /// When the round in which it was raised, and so already paid for, ends.
    pub costs_from: Time,
    /// Its user, where that is somebody else.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: Option<Id>,
    /// On its user: those whom it is for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub targets: Vec<Id>,
    /// While its time to use is running.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starts: Option<Time>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub until: Option<Time>,
    /// Of its deciding roll. For a power that absorbs, the whole total.
    #[serde(default, skip_serializing_if = "is_default")]
    pub margin: i32,
    /// What its user chose for it to be on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chosen: Vec<SkillId>,
    /// Its modifiers as they were worked out, where they are not simply the power's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worked_out: Option<Vec<(Aim, Pool)>>,
}

impl Raised {
    pub fn modifiers(&self) -> impl Iterator<Item = (&Aim, Pool)> {
        let own = self.worked_out.is_none().then_some((&self.power.on, self.power.modifier));
        let all = self.worked_out.iter().flatten().map(|(aim, modifier)| (aim, *modifier)).chain(own);
        all.filter(|(_, modifier)| !modifier.is_zero())
    }

    /// Whether its holder has to keep their mind on it.
    fn takes_attention(&self) -> bool {
        self.by.is_none() && (self.power.kept_up || self.starts.is_some())
    }

    fn wakes(&self) -> bool {
        self.power.heals == Some(Heals::Wakes)
    }
}

impl<'a> Entity<'a> {
    /// Those whose effects it feels now.
    pub fn powers_felt(&self) -> impl Iterator<Item = &'a Raised> + use<'a> {
        let Entity { participant, .. } = *self;
        let is_felt = move |up: &&Raised| up.targets.is_empty() || up.targets.contains(&participant.id);
        participant.condition.powers.iter().filter(|up| up.starts.is_none()).filter(is_felt)
    }

    /// Its own, which cost it actions.
    pub fn kept_up(&self) -> impl Iterator<Item = &'a Raised> + use<'a> {
        self.participant.condition.powers.iter().filter(|up| up.by.is_none() && up.power.kept_up)
    }

    /// The actions that powers kept up cost this round.
    pub(crate) fn upkeep(&self) -> u32 {
        self.kept_up().filter(|up| up.costs_from <= self.now()).map(|up| up.power.needs().count() as u32).sum()
    }

    pub(crate) fn powers_on(&self, applies: impl Fn(&Aim) -> bool) -> Parts {
        let actions = self.condition.round.declared.max(self.condition.round.taken);
        let heeded = self.powers_felt().filter(|up| up.power.most_actions.is_none_or(|most| actions <= most));
        let modifiers = heeded.flat_map(|up| up.modifiers().map(move |(aim, modifier)| (up, aim, modifier)));
        modifiers.filter(|(_, aim, _)| applies(aim)).map(|(up, _, by)| (Reason::Named(up.name.clone()), by)).collect()
    }

    pub(crate) fn own_powers_on(&self, applies: impl Fn(&Aim) -> bool) -> Pool {
        let is_own =
            |why: &Reason| self.powers_felt().any(|up| up.by.is_none() && *why == Reason::Named(up.name.clone()));
        self.powers_on(applies).iter().filter(|(why, _)| is_own(why)).map(|&(_, dice)| dice).sum()
    }

    /// What powers add to Strength itself, and so to resistance and to blows.
    pub(crate) fn added_strength(&self) -> Parts {
        if self.condition.powers.is_empty() {
            return Parts::default();
        }
        let is_strength = |aim: &Aim| matches!(aim, Aim::Skill(name) if self.rules.skills.same(name, self.rules.skills.roles.strength.as_str()));
        let enhancing = self.powers_felt().filter(|up| up.power.chooses == Some(Choosing::Attribute));
        let added =
            enhancing.flat_map(|up| up.modifiers().filter(|(aim, _)| is_strength(aim)).map(move |one| (up, one)));
        added.map(|(up, (_, by))| (Reason::Named(up.name.clone()), by)).collect()
    }

    pub(crate) fn ignores_pain(&self) -> bool {
        self.powers_felt().any(|up| up.power.ignores == Some(Ignores::Pain) && up.costs_from <= self.now())
    }

    pub(crate) fn ignores_stuns(&self) -> bool {
        self.powers_felt().any(|up| up.power.ignores == Some(Ignores::Stuns))
    }

    pub(crate) fn is_kept_awake(&self) -> bool {
        self.powers_felt().any(Raised::wakes) && !self.is_dead()
    }

    /// The power that keeps it from doing anything.
    pub(crate) fn stilled_by(&self) -> Option<&'a Name> {
        self.powers_felt().find(|up| up.power.stills).map(|up| &up.name)
    }

    /// Energy damage below this does nothing to it.
    pub(crate) fn absorbs(&self) -> Option<i32> {
        self.powers_felt().filter(|up| up.power.absorbs).map(|up| up.margin).max()
    }

    fn controls_pain(&self) -> bool {
        self.powers_felt().any(|up| up.power.ignores == Some(Ignores::Pain))
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn drop_power(&mut self, who: Id, name: &Name) -> Result<(), Halt> {
        let raising = self.participant(who).condition.force.raising.take_if(|raising| raising.power == *name);
        if raising.is_some() {
            self.tell(who, || ForceEvent::PowerDrops(name.clone()));
        } else if self.scene[who].condition.powers.iter().all(|up| up.name != *name) {
            return Err(ForceRefusal::PowerIsDown(who, name.clone()).into());
        }
        self.end_powers(who, |up| up.name == *name)
    }

    /// A stun or a wound breaks whatever took attention, and brings the pain back.
    pub(crate) fn break_concentration(&mut self, who: Id, is_wounded: bool) -> Result<(), Halt> {
        if self.entity(who).knows_the_force() {
            let until = Some(self.rules.after_rounds(self.now(), 2));
            let force = &mut self.participant(who).condition.force;
            (force.struck_until, force.wounded_until) = (until, until.filter(|_| is_wounded).or(force.wounded_until));
        }
        // Only a power keeps the dying stable for longer than first aid does, and a new wound ends that.
        let (most, dying) = (self.now().after(self.rules.healing.stable_for), self.scene[who].condition.living.dying);
        if is_wounded && matches!(dying, Some(Dying::Stabilized { until }) if until > most) {
            self.harm(who, Body::Living).dying = Some(Dying::starting(self.rules, self.now()));
            self.report(who, Body::Living, || HarmEvent::Dying);
        }
        if let Some(raising) = self.entity(who).raising() {
            let power = raising.power.clone();
            self.tell(who, || ForceEvent::PowerDrops(power));
        }
        let condition = &mut self.participant(who).condition;
        (condition.force.raising, condition.aim) = (None, None);
        self.end_powers(who, |up| up.takes_attention() || up.wakes() || up.power.ignores == Some(Ignores::Pain))
    }

    /// For someone who dies, or is removed.
    pub(crate) fn end_all_powers(&mut self, who: Id) -> Result<(), Halt> {
        self.end_powers(who, |_| true)
    }

    /// For someone who passes out with no blow.
    pub(crate) fn drop_all_powers(&mut self, who: Id) -> Result<(), Halt> {
        self.end_powers(who, Raised::takes_attention)
    }

    /// A power that helps only one roll is used up by it.
    pub(crate) fn use_up_powers(&mut self, who: Id, roll: &Roll) {
        let helps = |up: &Raised| {
            up.power.one_roll
                && roll.parts.iter().any(|(why, _)| matches!(why, Reason::Named(name) if *name == up.name))
        };
        if self.scene[who].condition.powers.iter().any(helps) {
            self.participant(who).condition.powers.retain(|up| !helps(up));
        }
    }

    /// Its time is up.
    pub(crate) fn power_runs_out(&mut self, who: Id, name: &Name) -> Result<(), Halt> {
        let (now, controls_pain) = (self.now(), self.entity(who).controls_pain());
        let is_due = |up: &Raised| up.name == *name && up.until.is_some_and(|until| until <= now);
        let heals = self.entity(who).powers_felt().any(|up| is_due(up) && up.power.heals == Some(Heals::Faster));
        for up in &mut self.participant(who).condition.powers {
            if is_due(up) && up.wakes() && controls_pain {
                up.until = None;
            }
        }
        if heals {
            self.heal_by_the_force(who, name)?;
        }
        self.end_powers(who, is_due)
    }

    pub(super) fn end_powers(&mut self, who: Id, ends: impl Fn(&Raised) -> bool) -> Result<(), Halt> {
        if !self.scene[who].condition.powers.iter().any(&ends) {
            return Ok(());
        }
        let mut ended: Vec<Raised> = self.participant(who).condition.powers.extract_if(.., |up| ends(up)).collect();
        if !self.entity(who).controls_pain() {
            let lingers =
                |up: &mut Raised| up.wakes() && up.until.is_none() && up.starts.is_none() && !up.power.kept_up;
            ended.extend(self.participant(who).condition.powers.extract_if(.., lingers));
        }
        ended.iter().try_for_each(|up| self.follow_ending(who, up))
    }

    fn follow_ending(&mut self, who: Id, up: &Raised) -> Result<(), Halt> {
        let power = &up.power;
        let was_lasting = up.until.is_none() || power.seconds.or(power.rounds).is_some() || power.prolonged;
        // What lasted only its own round goes without a word, and so does what was only for others.
        if up.takes_attention() {
            self.tell(who, || ForceEvent::PowerDrops(up.name.clone()));
        } else if was_lasting && (up.targets.is_empty() || up.targets.contains(&who)) {
            self.tell(who, || ForceEvent::PowerEnds(up.name.clone()));
        }
        if let Some(user) = up.by.filter(|&user| power.kept_up && self.scene.get(user).is_some()) {
            self.lose_target(user, &up.name, who)?;
        }
        for &target in up.targets.iter().filter(|_| up.power.kept_up) {
            if target != who && self.scene.get(target).is_some() {
                let ends: &dyn Fn(&Raised) -> bool = &|theirs| theirs.name == up.name && theirs.by == Some(who);
                self.end_powers(target, ends)?;
            }
        }
        let (entity, lasted) = (self.entity(who), self.now().since(up.costs_from));
        let mut modifier = up.power.afterwards;
        if !modifier.is_zero() && up.power.only_for == Some(Allegiance::Light) {
            modifier = modifier - Pool::pips(entity.supplies.dark_side_points.min(modifier.pips.max(0) as u32) as i32);
        }
        if !modifier.is_zero() && lasted > 0 && !entity.is_dead() {
            let seconds = Some(lasted + self.rules.time.round);
            self.start_effect(who, &NewEffect { label: up.name.clone(), modifier, on: Aim::Force, seconds })?;
        }
        if up.wakes() { self.mind_consciousness(who, Body::Living) } else { Ok(()) }
    }

    /// A power that has lost its last target is no longer kept up.
    pub(super) fn lose_target(&mut self, user: Id, name: &Name, target: Id) -> Result<(), Halt> {
        let is_only_for_them: &dyn Fn(&Raised) -> bool = &|up| up.name == *name && up.targets == [target];
        self.end_powers(user, is_only_for_them)?;
        for up in self.participant(user).condition.powers.iter_mut().filter(|up| up.name == *name) {
            up.targets.retain(|&one| one != target);
        }
        Ok(())
    }

    /// Nobody keeps a power up on someone in another scene.
    pub(crate) fn end_parted_powers(&mut self, who: Id) -> Result<(), Halt> {
        let is_here = |one: Id| self.scene.get(one).map(|one| self.scene.is_on_stage(one));
        let users = self.scene[who].condition.powers.iter().filter(|up| up.power.kept_up).filter_map(|up| up.by);
        let parted: Vec<Id> = users.filter(|&user| is_here(user).is_some() && is_here(user) != is_here(who)).collect();
        self.end_powers(who, |up| up.power.kept_up && up.by.is_some_and(|user| parted.contains(&user)))
    }

    /// Each Character Point adds a round.
    pub(super) fn prolong(&mut self, who: Id, name: &Name, points: u8) -> Result<(), Halt> {
        let powers = &self.scene[who].condition.powers;
        let place = powers.iter().position(|up| up.name == *name);
        let place = place.ok_or_else(|| ForceRefusal::PowerIsDown(who, name.clone()))?;
        let until = powers[place].until.filter(|_| powers[place].power.prolonged);
        let until = until.ok_or_else(|| ForceRefusal::CannotBeProlonged(name.clone()))?;
        self.refuse_if(who, self.entity(who).why_cannot_spend(points))?;
        let (until, participant) = (self.rules.after_rounds(until, points.into()), self.participant(who));
        let left = participant.supplies.character_points.saturating_sub(points.into());
        (participant.supplies.character_points, participant.condition.powers[place].until) = (left, Some(until));
        self.tell(who, || CheckEvent::SpendsCharacterPoints { spent: points, left });
        let rounds = until.since(self.now()).div_ceil(self.rules.time.round);
        self.tell(who, || ForceEvent::Prolonged { power: name.clone(), rounds });
        Ok(Limit::Rounds.allows(rounds as usize)?)
    }
}
