//! What a power does once its rolls have been met.

use std::sync::Arc;

use wilddie_dice::Pool;

use super::event::ForceEvent;
use super::power::{Heals, Ignores, Power};
use super::raise::Raise;
use super::raised::Raised;
use crate::chance::Chance;
use crate::checks::{Aim, NewEffect};
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::harm::{Body, Dying, Status};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::roll::Reason;
use crate::rounds::Time;
use crate::sheet::{Found, Name, SkillId};

impl Entity<'_> {
    /// Of the skills that a power names.
    pub(super) fn best_for_power(&self, skills: &[SkillId]) -> Option<Found> {
        skills.iter().filter_map(|skill| self.find(self.rules.force.skill(skill)).ok()).max_by_key(|found| found.rating)
    }

    /// A figure of a power, once for each so many dice in the best of these skills.
    pub(super) fn scaled(&self, figure: Pool, power: &Power, skills: &[SkillId]) -> Pool {
        let Some(per_dice) = power.per_dice else { return figure };
        let best = self.best_for_power(skills).map(|found| found.rating).unwrap_or_default();
        match figure == Pool::dice(1) && per_dice == 1 {
            true => best.pool(),
            false => (0..best.dice() / per_dice as i32).map(|_| figure).sum(),
        }
    }

    fn modifiers_for(&self, subject: Entity, up: &Raised) -> Vec<(Aim, Pool)> {
        let power = &up.power;
        let figure = power.step(up.margin).modifier.unwrap_or(power.modifier);
        let figure = if power.hinders_foes && subject.casting.side != self.casting.side { -figure } else { figure };
        let by_user = self.scaled(figure, power, &power.of);
        let on_skill = |skill: &SkillId| match power.of.is_empty() {
            true => (Aim::Skill(skill.clone()), subject.scaled(figure, power, std::slice::from_ref(skill))),
            false => (Aim::Skill(skill.clone()), by_user),
        };
        match (&up.chosen[..], &power.on) {
            ([], Aim::Skill(skill)) => vec![on_skill(skill)],
            ([], aim) => vec![(aim.clone(), by_user)],
            (chosen, _) => chosen.iter().map(on_skill).collect(),
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn define_power(&mut self, name: &Name, power: &Power, learners: &[Id]) -> Result<(), Halt> {
        self.scene.world_mut().powers.insert(name.clone(), power.clone());
        self.note(|| Event::PowerDefined(name.clone()));
        for &who in learners {
            self.participant(who).sheet_mut().being_mut().into_iter().for_each(|being| being.learn(name));
        }
        Ok(Limit::Powers.allows(self.scene.world.powers.len())?)
    }

    /// Answers with the time at which it will be felt, if that is not now.
    pub(super) fn start_power(&mut self, raise: &Raise, power: Arc<Power>, margin: i32) -> Result<Option<Time>, Halt> {
        let Raise { who, power: ref name, ref terms, .. } = *raise;
        let (now, costs_from) = (self.now(), self.rules.after_rounds(self.now(), 1));
        let by_rounds = power.takes_rounds.map(|rounds| self.rules.after_rounds(now, rounds));
        let starts = power.takes.map(|seconds| now.after(seconds)).max(by_rounds);
        let felt = starts.max((power.ignores == Some(Ignores::Pain)).then_some(costs_from));
        let targets = if power.is_for_others() { terms.targets.clone() } else { Vec::new() };
        // The same power on other people goes on beside this one.
        let overlaps = |old: &Raised| old.targets.is_empty() || old.targets.iter().any(|one| targets.contains(one));
        self.end_powers(who, |old| old.name == *name && old.by.is_none() && overlaps(old))?;
        self.tell(who, || ForceEvent::PowerWorks {
            power: name.clone(),
            kept_up: power.kept_up,
            seconds: starts.map(|starts| starts.since(now)),
            for_the_gm: !power.has_effect(),
        });
        if power.force_point {
            self.give_up_force_point(who, power.is_for_others());
        }
        let (name, chosen) = (name.clone(), terms.on.clone());
        let up = Raised {
            name,
            power,
            costs_from,
            by: None,
            targets,
            starts,
            until: None,
            margin,
            chosen,
            worked_out: None,
        };
        match starts {
            Some(_) => self.put_power(who, up)?,
            None => self.take_effect(who, up, terms.wall)?,
        }
        Ok(felt)
    }

    /// Its time to use has passed.
    pub(crate) fn power_falls_due(&mut self, who: Id, name: &Name) -> Result<(), Halt> {
        let now = self.now();
        let is_due = |up: &mut Raised| up.name == *name && up.starts.is_some_and(|starts| starts <= now);
        for up in self.participant(who).condition.powers.extract_if(.., is_due).collect::<Vec<_>>() {
            self.tell(who, || ForceEvent::PowerStarts(name.clone()));
            self.take_effect(who, Raised { starts: None, ..up }, false)?;
        }
        Ok(())
    }

    fn take_effect(&mut self, who: Id, mut up: Raised, wall: bool) -> Result<(), Halt> {
        let (power, now) = (up.power.clone(), self.now());
        let rounds = power.step(up.margin).rounds.or(power.rounds);
        let round_end = self.rules.after_rounds(now, 1);
        let lasts =
            power.seconds.map(|seconds| now.after(seconds)).max(rounds.map(|n| self.rules.after_rounds(now, n)));
        up.until = (!power.kept_up).then(|| lasts.unwrap_or(round_end));

        let subjects = if power.is_for_others() { up.targets.clone() } else { vec![who] };
        if !subjects.contains(&who) {
            self.put_power(who, Raised { until: up.until.map(|_| round_end), ..up.clone() })?;
        }
        for subject in subjects {
            if self.scene.get(subject).is_none() {
                self.lose_target(who, &up.name, subject)?;
                continue;
            }
            if !self.deal_damage(who, subject, &up, wall)? {
                continue;
            }
            let modifiers = self.entity(who).modifiers_for(self.entity(subject), &up);
            for (aim, modifier) in modifiers.iter().filter(|(_, modifier)| !modifier.is_zero()) {
                let rounds = rounds.filter(|_| !power.kept_up);
                self.tell(subject, || ForceEvent::Modifies { modifier: *modifier, on: aim.clone(), rounds });
            }
            let theirs = match subject == who {
                true => up.clone(),
                false => Raised { by: Some(who), targets: Vec::new(), ..up.clone() },
            };
            // A blow leaves nothing behind, unless it holds its victim too.
            if power.damage.is_none() || power.stills || modifiers.iter().any(|(_, modifier)| !modifier.is_zero()) {
                self.put_power(subject, Raised { worked_out: Some(modifiers), ..theirs })?;
            }
            if let Some(heals) = power.heals {
                self.heal_with(subject, &up, heals)?;
            }
        }
        Ok(())
    }

    /// The same power from the same user does not add up.
    fn put_power(&mut self, who: Id, up: Raised) -> Result<(), Halt> {
        let powers = &mut self.participant(who).condition.powers;
        powers.retain(|old| (&old.name, old.by, &old.targets) != (&up.name, up.by, &up.targets));
        powers.push(up);
        Ok(Limit::Effects.allows(powers.len())?)
    }

    fn heal_with(&mut self, who: Id, up: &Raised, heals: Heals) -> Result<(), Halt> {
        match heals {
            Heals::Faster => self.heal_by_the_force(who, &up.name)?,
            Heals::Mends => self.mend_with(who, up.power.step(up.margin).dice.unwrap_or(up.power.dice))?,
            Heals::Wakes => self.mind_consciousness(who, Body::Living)?,
            Heals::ToWounded => {
                let status = self.entity(who).layer(Body::Living).status();
                if status > Status::Wounded {
                    self.impose_status(who, Status::Wounded, true)?;
                }
                if status == Status::Killed {
                    self.tell(who, || ForceEvent::CheatsDeath);
                }
            }
            Heals::Sustains => {
                let seconds = self.rules.force.sustains;
                let until = self.now().after(seconds);
                if let Some(dying) = &mut self.harm(who, Body::Living).dying {
                    *dying = Dying::Stabilized { until };
                    self.tell(who, || ForceEvent::Sustained { seconds });
                }
            }
            Heals::Fatigue => {
                let motion = &mut self.participant(who).condition.motion;
                (motion.winded_until, motion.strains) = Default::default();
            }
        }
        Ok(())
    }

    fn mend_with(&mut self, who: Id, dice: Pool) -> Result<(), Halt> {
        let entity = self.entity(who);
        if !(entity.is_hurt() || entity.is_only_stunned()) || entity.is_dead() {
            return Ok(());
        }
        if entity.body_points().is_none_or(|points| points.lost() == 0) || dice.is_zero() {
            return self.heal(who, 1);
        }
        let points = self.roll_recovered(who, dice)?;
        self.regain_points(who, points)
    }

    /// Where the game has it, each failure makes the next try harder.
    pub(super) fn suffer_backlash(&mut self, who: Id, power: &Power) -> Result<(), Halt> {
        let Some((backlash, roll)) = self.rules.force.failure.as_ref().zip(power.rolls(&self.rules.force).next())
        else {
            return Ok(());
        };
        let (label, on) =
            (Name::from(format!("failed {}", self.rules.game.words.power)), Aim::Skill(roll.skill.clone()));
        let earlier = self.participant(who).condition.effects.extract_if(.., |old| old.label == label && old.on == on);
        let modifier = earlier.map(|old| old.modifier).sum::<Pool>() + backlash.penalty;
        self.start_effect(who, &NewEffect { label, modifier, on, seconds: Some(backlash.seconds) })
    }

    /// A roll to heal that needs no rest, whatever the wound.
    pub(super) fn heal_by_the_force(&mut self, who: Id, name: &Name) -> Result<(), Halt> {
        let (entity, rules) = (self.entity(who), self.rules);
        let status = entity.organic_status();
        if !entity.is_hurt() || entity.is_dead() {
            return Ok(());
        }
        let bonus = (Reason::Named(name.clone()), rules.force.healing_bonus);
        if entity.body_points().is_some() {
            self.tell(who, || ForceEvent::HealsFaster);
            return self.heal_points(who, bonus);
        }
        let chart = match rules.healing.rest.natural.get(&status) {
            Some(row) => row.chart.as_ref(),
            None => Some(&rules.force.healing_past_rest),
        };
        self.tell(who, || ForceEvent::HealsFaster);
        let result = self.healing_roll(who, chart, bonus)?;
        self.follow_healing_roll(who, status, result)
    }
}
