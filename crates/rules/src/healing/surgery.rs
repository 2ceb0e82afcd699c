//! An operation, which starts a long recovery.

use super::{Barred, HealingRefusal, Method, Prognosis, Subject, Tend, Untreatable};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::RollName;

impl Entity<'_> {
    /// What an earlier operation leaves in the way of a medpac or another operation.
    pub(super) fn surgical_bar(&self) -> Option<Barred> {
        let care = &self.condition.care;
        let recovering = self.rest_ends().filter(|_| care.recovery.is_some_and(|recovery| recovery.surgical));
        let recovering = recovering.map(|ends| Barred::Recovering { seconds: ends.since(self.now()) });
        care.surgery_failed.then_some(Barred::SurgeryFailed).or(recovering)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn operate(&mut self, tend: &Tend) -> Result<(), Halt> {
        let (who, surgery) = (tend.patient, &self.rules.healing.surgery);
        if surgery.difficulty.is_empty() {
            return Err(HealingRefusal::NotInThisGame(Method::Surgery).into());
        }
        let difficulty = surgery.difficulty.get(&self.flesh_wound(tend, Method::Surgery)?);
        let difficulty = *difficulty.ok_or_else(|| refused(who, Untreatable::NothingToMend(Method::Surgery)))?;
        self.entity(tend.by).find(&self.rules.skills.roles.surgery)?;
        self.attend(tend, Method::Surgery, &Subject::FLESH)?;
        self.bar(who, self.entity(who).surgical_bar().or((tend.by == who).then_some(Barred::NotOnOneself)))?;

        let mut roll = self.medical_roll(tend, RollName::Medicine, &self.rules.skills.roles.surgery)?;
        let safe = 1 - surgery.harms_by;
        let prognosis =
            match self.test(&mut roll, None, Some(self.number_for(tend, difficulty)), &[0, safe], false)?.reached {
                0.. => Prognosis::StartsRecovery,
                reached if reached >= safe => Prognosis::Fails,
                _ => Prognosis::Harms,
            };
        let helps = prognosis.helps();
        self.begin(tend, Method::Surgery, Subject::FLESH, surgery.seconds, prognosis);
        if helps {
            self.take_into_care(who);
        }
        if tend.cost.is_some() {
            self.charge(who, tend.cost);
        }
        Ok(())
    }
}
