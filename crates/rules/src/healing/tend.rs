//! One participant's work on another.

use wilddie_dice::Pool;

use super::repair::{Build, Pace, Repair};
use super::{Barred, HealingEvent, Method, Pack, Subject, Untreatable};
use crate::chance::Chance;
use crate::checks::{CheckRefusal, Difficulty, Effort};
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Body, Status};
use crate::participant::{Condition, Id};
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal, Unable, refused};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::roster::Edit;
use crate::rounds::WaitFor;
use crate::ruleset::Task;
use crate::sheet::SkillId;

#[derive(Clone, Debug, PartialEq)]
pub struct Tend {
    /// The patient, where nobody else is needed.
    pub by: Id,
    pub patient: Id,
    pub remedy: Remedy,
    pub effort: Effort,
    /// These three are the GM's own figures, in place of the chart's.
    pub difficulty: Option<Difficulty>,
    pub seconds: Option<u64>,
    pub cost: Option<u32>,
    /// Whose credits the cost comes from.
    pub payer: Option<Id>,
    /// Run the clock to its end.
    pub finish: bool,
}

impl Tend {
    /// By the chart, and with the clock left alone.
    pub fn new(by: Id, patient: Id, remedy: Remedy) -> Tend {
        Tend {
            by,
            patient,
            remedy,
            effort: Effort::default(),
            payer: None,
            difficulty: None,
            seconds: None,
            cost: None,
            finish: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    Stabilize,
    Revive,
    /// With one compartment only, or with all that are needed.
    Medpac(Option<Pack>),
    Tank,
    Springs,
    Surgery,
    Reboot,
    Repair(Repair),
    SelfRepair(Pace),
    Mecpac,
    Install {
        other_model: bool,
    },
    BuildSuit(Build),
    /// With the one who tends as the mentor.
    FirstSuit,
    Rebuild,
}

impl Entity<'_> {
    /// Whether a vehicle or a part of a building has anything wrong with it, whatever its status.
    fn has_losses(&self) -> bool {
        let Condition { vehicle, site, motion, .. } = &self.condition;
        let hampered = !vehicle.controls.is_empty() || self.is_frozen() || motion.winded_until.is_some();
        hampered || site.hole.is_some() || !self.ailments().is_empty()
    }

    /// The first of these tasks whose very skill it has learnt.
    pub(crate) fn trained_for<'t>(&self, tasks: &'t [Task]) -> Result<&'t Task, Refusal> {
        let learnt =
            tasks.iter().find(|task| self.sheet.ratings().listed_skill(&self.rules.skills, &task.skill).is_some());
        learnt.ok_or_else(|| {
            CheckRefusal::Untrained(
                self.id,
                tasks.last().map_or(&self.rules.skills.roles.first_aid, |task| &task.skill).clone(),
            )
            .into()
        })
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn tend(&mut self, tend: &Tend) -> Result<(), Halt> {
        let before = self.scene.world.spent;
        self.give_care(tend)?;
        let cost = u32::try_from(self.scene.world.spent - before).unwrap_or(u32::MAX);
        tend.payer.filter(|_| cost > 0).map_or(Ok(()), |payer| self.pay(payer, None, cost))
    }

    fn give_care(&mut self, tend: &Tend) -> Result<(), Halt> {
        let patient = self.entity(tend.patient);
        if patient.is_dead() && !matches!(tend.remedy, Remedy::Rebuild) {
            let why = if patient.sheet.kind().is_site() { Untreatable::Rubble } else { Untreatable::PastSaving };
            return Err(refused(tend.patient, why));
        }
        let under_way = patient.condition.care.treatments.clone();
        self.require_on_stage(tend.patient)?;
        match &tend.remedy {
            Remedy::Stabilize => self.stabilize(tend),
            Remedy::Revive => self.rouse(tend, Body::Living),
            Remedy::Medpac(only) => self.use_medpac(tend, *only),
            Remedy::Tank => self.use_tank(tend),
            Remedy::Springs => self.use_springs(tend),
            Remedy::Surgery => self.operate(tend),
            Remedy::Reboot => self.rouse(tend, Body::Machine),
            Remedy::Repair(repair) => self.repair(tend, repair),
            Remedy::SelfRepair(pace) => self.self_repair(tend, *pace),
            Remedy::Mecpac => self.fit_mecpac(tend),
            Remedy::Install { other_model } => self.install(tend, *other_model),
            Remedy::BuildSuit(build) => self.build_suit(tend, build),
            Remedy::FirstSuit => self.build_first_suit(tend),
            Remedy::Rebuild => self.rebuild(tend),
        }?;
        let begun = self.scene[tend.patient].condition.care.treatments.iter().find(|one| !under_way.contains(one));
        match begun.filter(|_| tend.finish) {
            Some(treatment) => {
                self.wait_on(treatment.ends.since(self.now()), WaitFor::Treatment(tend.patient, treatment.ends))
            }
            None => Ok(()),
        }
    }

    /// The wound that ordinary medicine has to deal with, which may be none.
    pub(super) fn flesh_wound(&self, tend: &Tend, method: Method) -> Result<Status, Halt> {
        let patient = self.entity(tend.patient);
        if !patient.has(Body::Living) || patient.sheet.kind().is_shard() {
            return Err(refused(tend.patient, Untreatable::WrongKind(method)));
        }
        Ok(patient.organic_status())
    }

    pub fn bar(&mut self, who: Id, why: impl Into<Option<Barred>>) -> Result<(), Halt> {
        self.refuse_if(who, why.into().map(Unable::Barred))
    }

    /// Clears the way for work on a subject, and says who does it. Each remedy first sees that it suits the patient, so
    /// that nobody is told to come closer with a remedy that is of no use.
    pub fn attend(&mut self, tend: &Tend, method: Method, subject: &Subject) -> Result<(), Halt> {
        self.require_in_reach(tend.by, tend.patient, None)?;
        let running = self.entity(tend.patient).treatment(subject).filter(|_| method.takes_time());
        if let Some(running) = running {
            self.bar(
                tend.patient,
                Barred::InTreatment { method: running.method, seconds: running.ends.since(self.now()) },
            )?;
            self.break_off(tend.patient, |treatment| treatment.subject == *subject)?;
        }
        // In a fight, the helper's action is objected to in any case.
        if method.takes_time() && !self.scene.counts_actions() {
            self.mention_occupation(tend.by);
        }
        self.tell(tend.patient, || HealingEvent::Tended { by: tend.by, method, subject: subject.clone() });
        Ok(())
    }

    /// The helper's action, with what the patient's medicines add to it.
    pub(super) fn medical_roll(&mut self, tend: &Tend, name: RollName, skill: &SkillId) -> Result<Roll, Halt> {
        let mut help: Parts = self.entity(tend.patient).doses(|medicine| medicine.bonus);
        help.add(Reason::OnOneself, self.on_oneself(tend));
        self.action_roll(tend.by, name, skill, &tend.effort, |_: Entity| help)
    }

    pub fn on_oneself(&self, tend: &Tend) -> Pool {
        if tend.by == tend.patient { self.rules.healing.on_oneself } else { Pool::ZERO }
    }

    pub fn number_for(&self, tend: &Tend, usual: Difficulty) -> i32 {
        self.rules.number(tend.difficulty.unwrap_or(usual))
    }

    /// No purse is touched, unless the command names a payer.
    pub fn charge(&mut self, patient: Id, credits: Option<u32>) {
        self.scene.world_mut().spent += u64::from(credits.unwrap_or(0));
        let in_all = self.scene.world.spent;
        self.tell(patient, || HealingEvent::Costs { credits, in_all });
    }

    /// By the GM's word, as for the Force. It mends the living body first.
    pub fn heal(&mut self, who: Id, levels: u8) -> Result<(), Halt> {
        let entity = self.entity(who);
        if let Some(points) = entity.body_points().filter(|points| points.lost() > 0 && points.left > 0) {
            return self.regain_levels(who, points, levels);
        }
        if entity.is_only_stunned() {
            return self.edit(who, &[Edit::ClearStuns]);
        }
        let machine = Some(entity.layer(Body::Machine).status()).filter(|status| !status.is_final());
        let hurt = [Some(entity.organic_status()), machine].into_iter().flatten().find(|status| status.degree() > 0);
        let status = match hurt {
            _ if entity.is_dead() => return Err(refused(who, Untreatable::PastSaving)),
            None if !entity.sheet.kind().is_being() && entity.has_losses() => Status::Undamaged,
            None => return Err(refused(who, Untreatable::NothingToMend(Method::Word))),
            Some(status) => (0..levels).fold(status, |status, _| status.better()),
        };
        let body = status.body();
        self.participant(who).condition.care.treatments.retain(|treatment| treatment.subject != Subject::Body(body));
        if !self.scene[who].sheet.kind().is_being() {
            // Vehicles and buildings have no slight damage.
            self.set_status(who, if status == Status::SlightlyDamaged { Status::Undamaged } else { status })
        } else if body == Body::Living {
            self.set_organic_status(who, status)
        } else {
            self.mend_machine(who, status)
        }
    }

    /// Outside a fight nobody counts actions, so whether one pair of hands can do both is for the GM.
    pub(crate) fn mention_occupation(&mut self, who: Id) {
        if let Some(work) = self.entity(who).occupation() {
            self.tell(who, || HealingEvent::AlreadyBusy(work));
        }
    }
}
