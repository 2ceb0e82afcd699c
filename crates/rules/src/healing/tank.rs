//! Bacta, and for Shards the springs of their home world or a tank of that water.

use super::{Barred, HOUR, HealingRefusal, Method, Prognosis, Subject, Tend, Untreatable};
use crate::chance::Chance;
use crate::event::Log;
use crate::harm::Status;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::RollName;
use crate::ruleset::TankTime;

impl<'a, C: Chance, L: Log> Referee<'a, C, L> {
    pub(super) fn use_tank(&mut self, tend: &Tend) -> Result<(), Halt> {
        let (tank, shard) = (&self.rules.healing.tank, self.scene[tend.patient].sheet.kind().is_shard());
        let method = if shard { Method::MineralTank } else { Method::Bacta };
        if !shard {
            self.flesh_wound(tend, method)?;
        }
        let time = self.tank_time(tend, method)?;
        let (name, task, failure) =
            match self.entity(tend.by).trained_for(if shard { &tank.minerals } else { &tank.bacta }) {
                Err(_) if !shard => (RollName::FirstAid, &tank.untrained, Prognosis::Harms),
                trained => (RollName::Medicine, trained?, Prognosis::Fails),
            };
        self.attend(tend, method, &Subject::FLESH)?;
        self.bar(tend.by, (tend.by == tend.patient).then_some(Barred::NotOnOneself))?;
        let roll = self.medical_roll(tend, name, &task.skill)?;
        let works = self.meets(roll, self.number_for(tend, task.difficulty))?;
        self.immerse(tend, method, time, if works { Prognosis::Mends(Status::Healthy) } else { failure })
    }

    pub(super) fn use_springs(&mut self, tend: &Tend) -> Result<(), Halt> {
        if !self.scene[tend.patient].sheet.kind().is_shard() {
            return Err(refused(tend.patient, Untreatable::WrongKind(Method::Springs)));
        }
        let time = self.tank_time(tend, Method::Springs)?;
        self.attend(tend, Method::Springs, &Subject::FLESH)?;
        self.immerse(tend, Method::Springs, time, Prognosis::Mends(Status::Healthy))
    }

    fn tank_time(&self, tend: &Tend, method: Method) -> Result<&'a TankTime, Halt> {
        if self.rules.healing.tank.time.is_empty() {
            return Err(HealingRefusal::NotInThisGame(method).into());
        }
        let time = self.rules.healing.tank.time.get(&self.entity(tend.patient).organic_status());
        time.ok_or_else(|| refused(tend.patient, Untreatable::NothingToMend(method)))
    }

    fn immerse(&mut self, tend: &Tend, method: Method, time: &TankTime, prognosis: Prognosis) -> Result<(), Halt> {
        let (who, helps) = (tend.patient, prognosis.helps());
        let rolled = if tend.seconds.is_some() { 0 } else { self.duration(who, time.dice)?.unsigned_abs() };
        let seconds = self.entity(who).hastened(u64::from(rolled) * time.hours * HOUR);
        self.begin(tend, method, Subject::FLESH, seconds, prognosis);
        if helps {
            self.take_into_care(who);
        }
        if tend.cost.is_some() {
            self.charge(who, tend.cost);
        }
        Ok(())
    }
}
