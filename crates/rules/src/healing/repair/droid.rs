//! What only droids have: self-repair, mecpacs, and a place for a Shard.

use serde::{Deserialize, Serialize};

use super::Pace;
use crate::chance::Chance;
use crate::checks::unaided;
use crate::event::Log;
use crate::harm::{Body, Harm, Knockout, Status};
use crate::healing::{Barred, HealingEvent, Method, Prognosis, Subject, Tend, Untreatable};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::ruleset::Hardiness;
use crate::sheet::{BeingKind, Kind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct DroidCare {
    /// Since its last mecpac.
    pub self_repairs: u8,
    /// There is one try each time that it becomes lightly damaged.
    pub tried_self_repair: bool,
    /// The GM has ruled its critical damage to have nearly obliterated it.
    pub obliterated: bool,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    fn droid_care(&self, who: Id, method: Method) -> Result<DroidCare, Halt> {
        let is_droid = matches!(self.scene[who].sheet.kind(), Kind::Droid | Kind::ShardDroid);
        if is_droid {
            Ok(self.scene[who].condition.care.droid)
        } else {
            Err(refused(who, Untreatable::WrongKind(method)))
        }
    }

    pub fn confirm_obliterated(&mut self, who: Id, obliterated: bool) -> Result<(), Halt> {
        self.droid_care(who, Method::Repair)?;
        if obliterated && self.entity(who).status() != Status::CriticallyDamaged {
            return Err(refused(who, Untreatable::NotCritical));
        }
        self.participant(who).condition.care.droid.obliterated = obliterated;
        Ok(())
    }

    /// The higher of stamina and Strength, whatever the penalties. The droid is shut down meanwhile.
    pub fn self_repair(&mut self, tend: &Tend, pace: Pace) -> Result<(), Halt> {
        let (who, droids) = (tend.patient, &self.rules.repair.droid);
        let care = self.droid_care(who, Method::SelfRepair)?;
        if self.entity(who).status() != Status::LightlyDamaged {
            return Err(refused(who, Untreatable::NotLightlyDamaged));
        }
        self.attend(tend, Method::SelfRepair, &Subject::MACHINE)?;
        self.bar(who, care.tried_self_repair.then_some(Barred::SelfRepairTried))?;
        self.bar(who, (care.self_repairs >= droids.self_repairs).then_some(Barred::NoSupplies))?;
        self.take_actions(who, 1, None)?;
        let luck = self.spend_luck(who, tend.effort.force_point, tend.effort.hero_points)?;

        let entity = self.entity(who);
        let (name, rating) = std::cmp::max_by_key(
            entity.layer(Body::Machine).hardiness(Hardiness::Stamina),
            entity.sheet.ratings().attribute(&self.rules.skills, &self.rules.skills.roles.strength),
            |(_, rating)| *rating,
        );
        let mut parts = entity.own(Parts::new(Reason::Skill(name), rating.pool()));
        parts.add(Reason::ForcePoint, luck.on(rating));
        parts.add(Reason::Bonus, tend.effort.bonus);
        let mut roll = Roll { bought: tend.effort.character_points, ..self.roll_by(who, RollName::Repair, parts) };
        self.set_pace(&mut roll, pace);
        let works = self.meets(roll, self.number_for(tend, droids.self_repair.difficulty))?;

        self.participant(who).condition.care.droid =
            DroidCare { self_repairs: care.self_repairs.saturating_add(1), tried_self_repair: true, ..care };
        let seconds = tend.seconds.unwrap_or(pace.time(droids.self_repair.minutes * 60));
        let prognosis = if works { Prognosis::Mends(Status::SlightlyDamaged) } else { Prognosis::Fails };
        self.begin(tend, Method::SelfRepair, Subject::MACHINE, seconds, prognosis);
        self.pass_out(who, Body::Machine, Knockout::SelfRepair, seconds.div_ceil(60).try_into().unwrap_or(i32::MAX));
        self.mind_consciousness(who, Body::Machine)
    }

    /// A mecpac that would not go in can be tried again, so it is paid for when it does.
    pub fn fit_mecpac(&mut self, tend: &Tend) -> Result<(), Halt> {
        let (who, droids) = (tend.patient, &self.rules.repair.droid);
        if self.droid_care(who, Method::Mecpac)?.self_repairs == 0 {
            return Err(refused(who, Untreatable::SuppliesFull));
        }
        self.attend(tend, Method::Mecpac, &Subject::MACHINE)?;
        let roll = self.action_roll(tend.by, RollName::Repair, &droids.skill, &tend.effort, unaided)?;
        if self.meets(roll, self.number_for(tend, droids.mecpac.difficulty))? {
            self.participant(who).condition.care.droid.self_repairs = 0;
            self.tell(who, || HealingEvent::Resupplied);
            self.charge(who, tend.cost.or(Some(droids.mecpac.cost)));
        } else {
            self.tell(who, || HealingEvent::Fails(Method::Mecpac));
        }
        Ok(())
    }

    /// A first body, or one of another model, is a level harder.
    pub fn install(&mut self, tend: &Tend, other_model: bool) -> Result<(), Halt> {
        let (who, droids, shard) = (tend.patient, &self.rules.repair.droid, self.entity(tend.patient));
        if !shard.sheet.kind().is_shard() {
            return Err(refused(who, Untreatable::WrongKind(Method::Install)));
        }
        if !shard.is_bare() {
            return Err(refused(who, Untreatable::AlreadyInstalled));
        }
        let task = self.entity(tend.by).trained_for(&droids.install)?;
        let difficulty = task.difficulty.shifted((other_model || shard.sheet.kind() == Kind::Shard).into());
        self.attend(tend, Method::Install, &Subject::MACHINE)?;
        self.bar(who, (tend.by == who).then_some(Barred::NotOnOneself))?;
        let roll = self.action_roll(tend.by, RollName::Medicine, &task.skill, &tend.effort, unaided)?;
        let works = self.meets(roll, self.number_for(tend, difficulty))?;
        let prognosis = if works { Prognosis::Installs } else { Prognosis::Fails };
        self.begin(tend, Method::Install, Subject::MACHINE, droids.install_minutes * 60, prognosis);
        if tend.cost.is_some() {
            self.charge(who, tend.cost);
        }
        Ok(())
    }

    /// A body that was rebuilt keeps what damage it has; one that was destroyed is replaced.
    pub fn finish_install(&mut self, who: Id) -> Result<(), Halt> {
        let participant = self.participant(who);
        if let Some(being) = participant.sheet_mut().being_mut() {
            being.kind = BeingKind::ShardDroid;
        }
        let condition = &mut participant.condition;
        if condition.machine.status.is_some_and(Status::is_final) {
            (condition.machine, condition.care.droid) = (Harm::default(), DroidCare::default());
        }
        condition.outside = false;
        self.tell(who, || HealingEvent::Installed);
        Ok(())
    }
}
