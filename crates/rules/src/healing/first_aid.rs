//! What helps at once: stabilizing the dying, and waking or rebooting whoever is out.

use super::{HealingEvent, Method, Subject, Tend, Untreatable};
use crate::chance::Chance;
use crate::checks::unaided;
use crate::event::Log;
use crate::harm::{Body, Dying, Knockout};
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::RollName;

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn stabilize(&mut self, tend: &Tend) -> Result<(), Halt> {
        let (who, healing) = (tend.patient, &self.rules.healing);
        self.flesh_wound(tend, Method::Stabilize)?;
        if !matches!(self.scene[who].condition.living.dying, Some(Dying::Rolling { .. })) {
            return Err(refused(who, Untreatable::NotDying));
        }
        self.attend(tend, Method::Stabilize, &Subject::FLESH)?;
        let roll = self.medical_roll(tend, RollName::FirstAid, &self.rules.skills.roles.first_aid)?;
        if !self.meets(roll, self.number_for(tend, healing.stabilize))? {
            self.tell(who, || HealingEvent::Fails(Method::Stabilize));
            return Ok(());
        }
        self.harm(who, Body::Living).dying = Some(Dying::Stabilized { until: self.now().after(healing.stable_for) });
        self.tell(who, || HealingEvent::Stabilized { seconds: healing.stable_for });
        // A medpac that is already working need not beat the hour.
        let patient = self.entity(who);
        if patient.treatment(&Subject::FLESH).is_some_and(|one| one.prognosis.helps()) || patient.rests_to_live() {
            self.take_into_care(who);
        }
        Ok(())
    }

    /// Each cause has its own skill and difficulty. With several, the hardest is rolled and ends them all.
    pub(super) fn rouse(&mut self, tend: &Tend, body: Body) -> Result<(), Halt> {
        let (who, rules, layer) = (tend.patient, self.rules, self.entity(tend.patient).layer(body));
        let (method, tasks) = match body {
            Body::Living => self.flesh_wound(tend, Method::Revive).map(|_| (Method::Revive, &rules.healing.revive))?,
            Body::Machine if layer.is_suit() => (Method::Reboot, &rules.suit.reboot),
            Body::Machine if layer.entity.has(body) && layer.entity.sheet.kind().is_being() => {
                (Method::Reboot, &rules.repair.droid.reboot)
            }
            Body::Machine => return Err(refused(who, Untreatable::WrongKind(Method::Reboot))),
        };
        if layer.rung().helpless {
            return Err(refused(who, Untreatable::TooHurtToWake));
        }
        let causes = layer.harm().knockouts.iter().filter(|out| out.cause != Knockout::SelfRepair);
        let tasks: Option<Vec<_>> = causes.map(|out| tasks.get(&out.cause)).collect();
        let tasks = tasks.ok_or_else(|| refused(who, Untreatable::NeedsMedpac))?;
        let task = tasks.into_iter().max_by_key(|task| rules.number(task.difficulty));
        let task = task.ok_or_else(|| refused(who, Untreatable::Awake))?;

        self.attend(tend, method, &Subject::Body(body))?;
        let roll = if body == Body::Living {
            self.medical_roll(tend, RollName::FirstAid, &task.skill)?
        } else if tend.by == who {
            self.act_by_mind(who)?;
            self.voluntary_roll(who, RollName::Reboot, &task.skill, &tend.effort, unaided)?
        } else {
            self.action_roll(tend.by, RollName::Reboot, &task.skill, &tend.effort, unaided)?
        };
        if self.meets(roll, self.number_for(tend, task.difficulty))? {
            return self.end_knockouts(who, body, |out| out.cause != Knockout::SelfRepair);
        }
        self.tell(who, || HealingEvent::Fails(method));
        Ok(())
    }
}
