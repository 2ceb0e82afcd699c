//! Medpacs: a compartment for wounds and one for stuns, and a body that can take only so many.

use serde::{Deserialize, Serialize};

use super::{Barred, HealingEvent, Method, Prognosis, Subject, Tend, Untreatable};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Body, Dying, HarmEvent, Knockout, Status};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::RollName;
use crate::rounds::Time;

named! {
    pub enum Pack { Wound, Stun }
}

/// The patient's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct MedpacHistory {
    /// Within a day of the last.
    used: Vec<Time>,
    barred_until: Option<Time>,
    /// Until the patient is hurt again, no other will.
    pub worked: bool,
    /// Who has given field aid, each with when they can again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) helpers: Vec<(Id, Time)>,
}

impl Entity<'_> {
    pub(super) fn needs_stun_pack(&self) -> bool {
        let harm = &self.condition.living;
        !harm.stuns.is_empty() || harm.aftereffects > 0 || harm.knockouts.iter().any(|out| out.cause != Knockout::Wound)
    }

    fn medpac_bar(&self, for_wound: bool) -> Option<Barred> {
        let history = &self.condition.care.medpacs;
        let barred = history.barred_until.filter(|&until| until > self.now());
        (self.surgical_bar().filter(|_| for_wound))
            .or(barred.map(|until| Barred::MedpacsBarred { seconds: until.since(self.now()) }))
            .or((history.worked && self.rules.options.one_medpac_an_injury).then_some(Barred::MedpacAlreadyWorked))
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// One roll, at the worst difficulty and time of all that is treated.
    pub(super) fn use_medpac(&mut self, tend: &Tend, only: Option<Pack>) -> Result<(), Halt> {
        let (who, rules, now) = (tend.patient, &self.rules.healing.medpac, self.now());
        if rules.field_aid || self.entity(who).body_points().is_some() {
            return self.give_field_aid(tend);
        }
        let for_wound = rules.wound.get(&self.flesh_wound(tend, Method::Medpac)?).filter(|_| only != Some(Pack::Stun));
        let for_stun = self.entity(who).needs_stun_pack() && only != Some(Pack::Wound);
        if for_wound.is_none() && !for_stun {
            return Err(refused(who, Untreatable::NothingToMend(Method::Medpac)));
        }
        self.attend(tend, Method::Medpac, &Subject::FLESH)?;
        self.bar(who, self.entity(who).medpac_bar(for_wound.is_some()))?;
        let (wound, stun) = self.open_medpac(tend, for_wound.is_some(), for_stun)?;
        let row = for_wound.filter(|_| wound).unwrap_or(&rules.stun);

        let used = &mut self.participant(who).condition.care.medpacs.used;
        used.retain(|at| at.after(rules.day) > now);
        let difficulty = row.difficulty.shifted(used.len() as i32 * rules.harder_each_use);
        used.push(now);
        let mut roll = self.medical_roll(tend, RollName::FirstAid, &self.rules.skills.roles.first_aid)?;
        let safe = 1 - rules.barred_by;
        let reached = self.test(&mut roll, None, Some(self.number_for(tend, difficulty)), &[0, safe], false)?.reached;

        if reached < safe {
            self.participant(who).condition.care.medpacs.barred_until = Some(now.after(rules.day));
            self.tell(who, || HealingEvent::MedpacsBarred { seconds: rules.day });
        }
        let prognosis = if reached >= 0 { Prognosis::Medpac { wound, stun } } else { Prognosis::Fails };
        self.begin(tend, Method::Medpac, Subject::FLESH, row.rounds * self.rules.time.round, prognosis);
        // It stops the hour of someone who is stable, but not the death rolls of someone who is not.
        if reached >= 0 && wound && matches!(self.scene[who].condition.living.dying, Some(Dying::Stabilized { .. })) {
            self.take_into_care(who);
        }
        Ok(())
    }

    /// Uses up the compartments that are needed, as far as the helper has them.
    fn open_medpac(&mut self, tend: &Tend, wound: bool, stun: bool) -> Result<(bool, bool), Halt> {
        let Some(mut left) = self.scene[tend.by].supplies.medpacs else { return Ok((wound, stun)) };
        let opened = (wound && left.wound > 0, stun && left.stun > 0);
        if opened == (false, false) {
            self.bar(tend.by, Barred::NoMedpacs)?;
            return Ok((wound, stun));
        }
        left.wound -= u32::from(opened.0);
        left.stun -= u32::from(opened.1);
        self.participant(tend.by).supplies.medpacs = Some(left);
        self.tell(tend.patient, || HealingEvent::MedpacsLeft { by: tend.by, wound: left.wound, stun: left.stun });
        Ok(opened)
    }

    pub(super) fn apply_medpac(&mut self, who: Id, wound: bool, stun: bool) -> Result<(), Halt> {
        self.participant(who).condition.care.medpacs.worked = true;
        if stun {
            let harm = self.harm(who, Body::Living);
            (harm.stuns, harm.aftereffects) = (Vec::new(), 0);
            self.report(who, Body::Living, || HarmEvent::StunsClear { left: 0, ion: false });
            self.end_knockouts(who, Body::Living, |out| out.cause != Knockout::Wound)?;
        }
        if wound {
            let status = self.entity(who).organic_status().better();
            self.set_organic_status(who, status)?;
            if status == Status::Healthy && self.rules.options.stunned_is_a_level {
                self.become_stunned(who, false);
            }
        }
        Ok(())
    }
}
