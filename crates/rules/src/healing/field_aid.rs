//! First aid in a game with no medpacs: it needs no kit, and each helper has one try a day on each patient.

use wilddie_dice::Rating;

use super::event::{Barred, HealingEvent, Untreatable};
use super::tend::Tend;
use super::treatment::{Method, Prognosis, Subject};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Body, Dying};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Reason, RollName};
use crate::ruleset::Hardiness;

impl Entity<'_> {
    fn tried_today_by(&self, helper: Id) -> Option<Barred> {
        let mut tries = self.condition.care.medpacs.helpers.iter();
        let (_, again) = tries.find(|&&(by, again)| by == helper && again > self.now())?;
        Some(Barred::TriedToday { by: helper, seconds: again.since(self.now()) })
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// It mends one level, or wins back Body Points by the chart. Failure changes nothing.
    pub(super) fn give_field_aid(&mut self, tend: &Tend) -> Result<(), Halt> {
        let (who, rules, now) = (tend.patient, &self.rules.healing.medpac, self.now());
        let for_wound = rules.wound.get(&self.flesh_wound(tend, Method::Medpac)?);
        let patient = self.entity(who);
        let (for_stun, for_points) = (patient.needs_stun_pack(), patient.body_points().is_some() && patient.is_hurt());
        if for_wound.is_none() && !for_stun && !for_points {
            return Err(refused(who, Untreatable::NothingToMend(Method::Medpac)));
        }
        self.attend(tend, Method::Medpac, &Subject::FLESH)?;
        self.bar(who, self.entity(who).tried_today_by(tend.by))?;
        let helpers = &mut self.participant(who).condition.care.medpacs.helpers;
        helpers.retain(|&(by, again)| by != tend.by && again > now);
        helpers.push((tend.by, now.after(rules.day)));

        let row = for_wound.unwrap_or(&rules.stun);
        let roll = self.medical_roll(tend, RollName::FirstAid, &self.rules.skills.roles.first_aid)?;
        let prognosis = if for_points {
            Some(self.roll_for_points(who, roll)?).filter(|&points| points > 0).map(Prognosis::Restores)
        } else {
            let works = self.meets(roll, self.number_for(tend, row.difficulty))?;
            works.then_some(Prognosis::Medpac { wound: for_wound.is_some(), stun: for_stun })
        };
        let seconds = row.rounds * self.rules.time.round;
        self.begin(tend, Method::Medpac, Subject::FLESH, seconds, prognosis.unwrap_or(Prognosis::Fails));
        Ok(())
    }

    /// Aid that brings someone back from dying may have come too late: it can cost them dice of skill, or their life.
    pub(super) fn aid_in_time(&mut self, who: Id, aid: impl FnOnce(&mut Self) -> Result<(), Halt>) -> Result<(), Halt> {
        let before = self.scene[who].condition.living.dying;
        aid(self)?;
        let entity = self.entity(who);
        let (Some(Dying::Rolling { round, .. }), None) = (before, entity.condition.living.dying) else { return Ok(()) };
        let survived = round - 1;
        let Some(&loss) = self.rules.healing.late_aid.as_ref().and_then(|chart| chart.result(survived)) else {
            return Ok(());
        };
        let (name, stamina) = entity.layer(Body::Living).hardiness(Hardiness::Stamina);
        let roll = self.roll_by(who, RollName::Death, Parts::new(Reason::Skill(name), stamina.pool()));
        if !self.meets(roll, survived)? {
            return self.die(who);
        }
        self.lower_skills(who, loss);
        self.tell(who, || HealingEvent::AidWasLate(loss));
        Ok(())
    }

    /// None falls below its attribute.
    fn lower_skills(&mut self, who: Id, loss: Rating) {
        let (before, skills) = (self.scene[who].sheet.ratings().clone(), &self.rules.skills);
        let Some(being) = self.participant(who).sheet_mut().being_mut() else { return };
        for (name, skill) in &mut being.ratings.skills {
            let attribute = before.find(skills, name).and_then(|found| before.attribute_behind(skills, &found));
            let least = attribute.map_or(Rating::ZERO, |attribute| before.attribute(skills, &attribute).1);
            skill.rating = (skill.rating - loss).max(least.min(skill.rating));
        }
    }
}
