//! Work that takes time. Its roll is made when it starts, and it takes effect when its time has passed.

use serde::{Deserialize, Serialize};

use super::repair::Unfinished;
use super::{Barred, Care, HealingEvent, Tend, Untreatable};
use crate::chance::Chance;
use crate::checks::Difficulty;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Body, Dying, HarmEvent, Knockout, Status};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::rounds::{Time, WaitFor};
use crate::sheet::Name;
use crate::vehicles::System;

named! {
    pub enum Method {
        Stabilize, Revive, Reboot, Mecpac, Word,
        Medpac, Bacta, MineralTank, Springs, Surgery, Repair, SelfRepair, Install, BuildSuit, FirstSuit, Rebuild,
    }
}

impl Method {
    pub fn takes_time(self) -> bool {
        self >= Method::Medpac
    }

    /// A tank goes on working when its operator falls.
    fn needs_hands(self) -> bool {
        !matches!(self, Method::Bacta | Method::MineralTank | Method::Springs | Method::SelfRepair | Method::Rebuild)
    }
}

/// What of a participant is worked on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Body(Body),
    /// The cosmetic state of a suit.
    Looks,
    Armor,
    Weapon(Name),
    Part(Name),
    System(System),
}

impl Subject {
    pub const FLESH: Subject = Subject::Body(Body::Living);
    pub const MACHINE: Subject = Subject::Body(Body::Machine);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Treatment {
    pub method: Method,
    pub subject: Subject,
    pub by: Id,
    pub ends: Time,
    pub prognosis: Prognosis,
}

/// What will come of a treatment that is left to end.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prognosis {
    Fails,
    /// It fails, and leaves the patient a level worse.
    Harms,
    Medpac {
        wound: bool,
        stun: bool,
    },
    Mends(Status),
    /// So many Body Points.
    Restores(u32),
    StartsRecovery,
    Installs,
    Builds {
        quirks: Vec<Difficulty>,
    },
    /// The builder tires of a step, and keeps what is done.
    Stalls(Unfinished),
    Teaches,
    Rebuilds,
}

impl Prognosis {
    pub fn helps(&self) -> bool {
        !matches!(self, Prognosis::Fails | Prognosis::Harms | Prognosis::Stalls(_))
    }
}

impl<'a> Entity<'a> {
    pub fn treatment(&self, subject: &Subject) -> Option<&'a Treatment> {
        self.participant.condition.care.treatments.iter().find(|treatment| treatment.subject == *subject)
    }

    /// In a tank or on the table, it can do nothing else.
    pub(crate) fn confinement(&self) -> Option<Barred> {
        let confines = |one: &&Treatment| {
            matches!(one.method, Method::Bacta | Method::MineralTank | Method::Springs | Method::Surgery)
        };
        let treatment = self.condition.care.treatments.iter().find(confines)?;
        Some(Barred::InTreatment { method: treatment.method, seconds: treatment.ends.since(self.now()) })
    }

    /// The work that it has its hands full with.
    pub fn occupation(&self) -> Option<Barred> {
        let ends = self.condition.care.busy_until.filter(|&ends| ends > self.now())?;
        let is_its_work = |one: &&Treatment| one.by == self.id && one.ends == ends && one.method.needs_hands();
        self.scene.participants().find_map(|patient| {
            let method = patient.condition.care.treatments.iter().find(is_its_work)?.method;
            Some(Barred::Busy { method, patient: patient.id, seconds: ends.since(self.now()) })
        })
    }

    /// A Mareen can work on its own suit while that is shut down.
    pub(crate) fn can_work_on(&self, patient: Entity) -> bool {
        if self.id == patient.id { self.is_aware() } else { self.is_stirring() }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn begin(&mut self, tend: &Tend, method: Method, subject: Subject, seconds: u64, prognosis: Prognosis) {
        let seconds = tend.seconds.unwrap_or(seconds).max(1);
        let treatment = Treatment { method, subject, by: tend.by, ends: self.now().after(seconds), prognosis };
        // Work of a single round is an action like any other.
        if method.needs_hands() && seconds > self.rules.time.round {
            let busy = self.entity(tend.by).occupation().and(self.scene[tend.by].condition.care.busy_until);
            self.participant(tend.by).condition.care.busy_until = busy.max(Some(treatment.ends));
        }
        self.participant(tend.patient).condition.care.treatments.push(treatment);
        self.tell(tend.patient, || HealingEvent::UnderWay { seconds });
    }

    /// A roll that will mend the dying keeps them alive until it does.
    pub fn take_into_care(&mut self, who: Id) {
        if let Some(dying) = &mut self.harm(who, Body::Living).dying {
            *dying = match *dying {
                Dying::Rolling { .. } => Dying::InCare { stable_until: None },
                Dying::Stabilized { until } => Dying::InCare { stable_until: Some(until) },
                in_care => in_care,
            };
            self.tell(who, || HealingEvent::InCare);
        }
    }

    pub fn end_treatment(&mut self, who: Id, subject: &Subject) -> Result<(), Halt> {
        let Some(Treatment { method, by, prognosis, .. }) = self.entity(who).treatment(subject).cloned() else {
            return Ok(());
        };
        self.participant(who).condition.care.treatments.retain(|treatment| treatment.subject != *subject);
        // A helper who is merely in another scene may well have stayed behind to finish.
        let gone = self.entity(who).other(by).is_none_or(|by| !by.can_work_on(self.entity(who)));
        if gone && method.needs_hands() {
            self.tell(who, || HealingEvent::Abandoned { by, method });
            return self.mind_care(who);
        }
        self.tell(who, || HealingEvent::Ends { method, subject: subject.clone() });
        match prognosis {
            Prognosis::Fails | Prognosis::Harms => {
                self.fail_treatment(who, method, subject, prognosis == Prognosis::Harms)?
            }
            Prognosis::Medpac { wound, stun } => {
                self.aid_in_time(who, |referee| referee.apply_medpac(who, wound, stun))?
            }
            Prognosis::Restores(points) => self.aid_in_time(who, |referee| referee.regain_points(who, points))?,
            Prognosis::Mends(status) if *subject == Subject::FLESH => self.set_organic_status(who, status)?,
            Prognosis::Mends(status) => self.finish_repair(who, subject, status)?,
            Prognosis::StartsRecovery => self.start_recovery(who)?,
            Prognosis::Installs => self.finish_install(who)?,
            Prognosis::Builds { quirks } => self.finish_suit(who, quirks)?,
            Prognosis::Stalls(suit) => self.set_suit_aside(who, suit),
            Prognosis::Rebuilds => self.finish_rebuilding(who)?,
            Prognosis::Teaches => self.finish_first_suit(who)?,
        }
        self.mind_care(who)
    }

    /// Stops the work by hand of every helper and patient who pass the test.
    pub(crate) fn abandon_work(&mut self, parted: impl Fn(Entity, Entity) -> bool) -> Result<(), Halt> {
        let mut abandoned = Vec::new();
        for patient in self.scene.participants() {
            let patient = Entity::new(&self.scene, self.rules, patient);
            let stops = |work: &&Treatment| {
                work.method.needs_hands() && patient.other(work.by).is_some_and(|by| parted(by, patient))
            };
            abandoned
                .extend(patient.condition.care.treatments.iter().filter(stops).map(|work| (patient.id, work.clone())));
        }
        for (who, work) in abandoned {
            self.participant(who).condition.care.treatments.retain(|other| *other != work);
            self.tell(who, || HealingEvent::Abandoned { by: work.by, method: work.method });
            self.mind_care(who)?;
        }
        Ok(())
    }

    /// Work by hand goes on only if helper and patient both set off with these movers, or both stay.
    pub(crate) fn leave_work_behind(&mut self, movers: &[Id]) -> Result<(), Halt> {
        let goes = |one: Entity| movers.contains(&one.conveyance().id);
        self.abandon_work(|by, patient| goes(by) != goes(patient))
    }

    fn fail_treatment(&mut self, who: Id, method: Method, subject: &Subject, harms: bool) -> Result<(), Halt> {
        self.tell(who, || HealingEvent::Fails(method));
        match method {
            Method::Repair => self.count_failure(who, subject),
            Method::Surgery => {
                self.participant(who).condition.care.surgery_failed = true;
                self.tell(who, || HealingEvent::OnlyBactaLeft);
            }
            _ => {}
        }
        let levels = if method == Method::Surgery { self.rules.healing.surgery.worsens_levels } else { 1 };
        (0..levels).filter(|_| harms).try_for_each(|_| self.take_a_turn_for_the_worse(who, Status::Wounded))
    }

    /// One rung up the patient's own ladder, or to this status if that is worse.
    pub(super) fn take_a_turn_for_the_worse(&mut self, who: Id, at_least: Status) -> Result<(), Halt> {
        let entity = self.entity(who);
        let ladder = entity.layer(Body::Living).ladder();
        self.set_organic_status(who, ladder.above(entity.organic_status()).max(ladder.settled(at_least)))
    }

    /// The GM's word: every treatment stops, and so does rest.
    pub fn interrupt(&mut self, who: Id) -> Result<(), Halt> {
        let condition = &mut self.participant(who).condition;
        let rested = condition.resting_since.take().is_some() | condition.care.recovery.take().is_some();
        if rested {
            self.tell(who, || HealingEvent::RestBroken);
        } else if condition.care.treatments.is_empty() {
            return Err(refused(who, Untreatable::NothingUnderWay));
        }
        self.break_off(who, |_| true)
    }

    /// A new injury undoes whatever was being done for that body.
    pub fn start_care_over(&mut self, who: Id, body: Body) -> Result<(), Halt> {
        let care = &mut self.participant(who).condition.care;
        care.retries.retain(|retry| retry.subject != Subject::Body(body));
        care.surgery_failed &= body != Body::Living;
        if care.recovery.take_if(|_| body == Body::Living).is_some() {
            self.tell(who, || HealingEvent::RestBroken);
        }
        self.break_off(who, |treatment| treatment.subject == Subject::Body(body))
    }

    /// The same for a thing, on which work starts from the beginning.
    pub fn set_back(&mut self, who: Id, subject: &Subject) {
        self.participant(who).condition.care.retries.retain(|retry| retry.subject != *subject);
        self.drop_treatments(who, |treatment| treatment.subject == *subject);
    }

    /// After the GM's edits: what is gone or as new is no longer being repaired.
    pub fn drop_needless_work(&mut self, who: Id) -> Result<(), Halt> {
        let entity = self.entity(who);
        let repairs = entity.condition.care.treatments.iter().filter(|one| one.method == Method::Repair);
        let needless: Vec<Subject> = repairs
            .map(|one| one.subject.clone())
            .filter(|one| entity.status_of(one).is_none_or(|status| status.degree() == 0))
            .collect();
        needless.iter().for_each(|subject| self.set_back(who, subject));
        self.mind_care(who)
    }

    pub(super) fn break_off(&mut self, who: Id, which: impl Fn(&Treatment) -> bool) -> Result<(), Halt> {
        self.drop_treatments(who, which);
        self.mind_care(who)
    }

    fn drop_treatments(&mut self, who: Id, which: impl Fn(&Treatment) -> bool) {
        let treatments = &mut self.participant(who).condition.care.treatments;
        let dropped: Vec<Treatment> = treatments.extract_if(.., |treatment| which(treatment)).collect();
        for Treatment { method, .. } in dropped {
            self.tell(who, || HealingEvent::Interrupted(method));
        }
    }

    /// Ends what only care kept up: a dying patient's reprieve, and a droid's shutdown for self-repair.
    pub(crate) fn mind_care(&mut self, who: Id) -> Result<(), Halt> {
        let condition = &self.scene[who].condition;
        let helps = |one: &Treatment| {
            matches!(one.subject, Subject::Body(Body::Living) | Subject::Part(_)) && one.prognosis.helps()
        };
        let treatments = &condition.care.treatments;
        let cared_for = treatments.iter().any(helps)
            || condition.care.recovery.is_some_and(|rest| rest.surgical)
            || self.entity(who).rests_to_live();
        let self_repairing = treatments.iter().any(|one| one.method == Method::SelfRepair);
        match condition.living.dying.filter(|_| !cared_for) {
            Some(Dying::InCare { stable_until: Some(until) }) if until > self.now() => {
                self.harm(who, Body::Living).dying = Some(Dying::Stabilized { until });
            }
            Some(Dying::InCare { .. }) => {
                self.harm(who, Body::Living).dying = Some(Dying::starting(self.rules, self.now()));
                self.report(who, Body::Living, || HarmEvent::Dying);
            }
            _ => {}
        }
        self.end_knockouts(who, Body::Machine, |out| out.cause == Knockout::SelfRepair && !self_repairing)
    }

    /// What a new status, better or worse, makes moot.
    pub fn follow_status(&mut self, who: Id, status: Status) {
        let dead = self.entity(who).is_dead();
        let care = &mut self.participant(who).condition.care;
        match status {
            // Their patients have yet to be left.
            _ if dead => *care = Care { busy_until: care.busy_until, ..Care::default() },
            Status::Healthy => care.end_illness(),
            _ if status.body() == Body::Living => {}
            _ => (care.droid.tried_self_repair, care.droid.obliterated) = (false, false),
        }
    }

    pub fn wait_for(&mut self, patients: &[Id]) -> Result<(), Halt> {
        let ends = |&who: &Id| {
            let entity = self.entity(who);
            entity.condition.care.treatments.iter().map(|treatment| treatment.ends).max().or(entity.rest_ends())
        };
        match (patients.iter().filter_map(ends).max(), patients.first()) {
            (Some(end), _) => self.wait_on(end.since(self.now()), WaitFor::Patients(patients)),

            (None, Some(&first)) => Err(refused(first, Untreatable::NothingUnderWay)),
            (None, None) => Ok(()),
        }
    }
}
