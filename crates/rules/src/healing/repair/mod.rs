//! Mending things. One procedure serves droids, suits, cybernetics, vehicles, buildings and gear, each with a chart of
//! its own.

mod droid;
mod job;
mod suit;

use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};

use super::event::{Barred, HealingEvent};
use super::tend::Tend;
use super::treatment::{Method, Prognosis, Subject};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{ArmorWear, Body, Status};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::ruleset::Ruleset;
use crate::sheet::SkillId;

pub use droid::DroidCare;
pub use suit::{Build, Suit, Unfinished};

/// Beyond so many failures in a row a retry takes no longer: by then it is ten days.
const MAX_DOUBLINGS: u32 = 10;

named! {
    #[derive(Default)]
    pub enum Pace {
        #[default]
        Steady,
        /// Half the time, and half the dice.
        Rushed,
        /// Twice the time, and a die more.
        Careful,
        /// These two double the time again, each for another die.
        VeryCareful,
        Painstaking,
    }
}

impl Pace {
    pub const MOST_DOUBLINGS: u32 = 3;

    /// By how many times it doubles the time.
    pub const PREPARED: [Pace; 4] = [Pace::Steady, Pace::Careful, Pace::VeryCareful, Pace::Painstaking];

    pub fn doublings(self) -> u32 {
        Pace::PREPARED.iter().position(|&pace| pace == self).unwrap_or(0) as u32
    }

    pub fn time(self, seconds: u64) -> u64 {
        if self == Pace::Rushed { seconds / 2 } else { seconds << self.doublings() }
    }
}

impl Ruleset {
    /// What taking longer adds to a roll.
    pub(crate) fn prepared(&self, doublings: u32) -> Pool {
        (0..doublings).map(|_| self.repair.careful).sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Repair {
    /// By default, the first thing that can be repaired.
    pub subject: Option<Subject>,
    /// A level easier, to gain one level.
    pub staged: bool,
    pub pace: Pace,
    /// A droid is left slightly damaged, for a saving.
    pub leave_superficial: bool,
    /// In place of the usual one.
    pub skill: Option<SkillId>,
}

/// A repair that has been begun and not brought off.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Retry {
    pub subject: Subject,
    pub failures: u32,
    /// Parts are bought once.
    paid: u32,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn repair(&mut self, tend: &Tend, repair: &Repair) -> Result<(), Halt> {
        let who = tend.patient;
        let job = self.entity(who).job(repair, self.entity(tend.by))?;
        self.entity(tend.by).find(&job.skill)?;
        self.attend(tend, Method::Repair, &job.subject)?;
        self.bar(who, (tend.by == who && job.needs_another).then_some(Barred::NotOnOneself))?;
        let awkward = if matches!(job.subject, Subject::Part(_)) { self.on_oneself(tend) } else { Default::default() };
        let help = Parts::from_iter((!awkward.is_zero()).then_some((Reason::OnOneself, awkward)));
        let mut roll = self.out_of_own_suit(tend, |referee| {
            referee.action_roll(tend.by, RollName::Repair, &job.skill, &tend.effort, |_: Entity| help)
        })?;
        self.set_pace(&mut roll, repair.pace);
        let works = self.meets(roll, self.number_for(tend, job.difficulty))?;

        let retries = &mut self.participant(who).condition.care.retries;
        let earlier = retries.extract_if(.., |retry| retry.subject == job.subject).last();
        let Retry { failures, paid, .. } =
            earlier.unwrap_or(Retry { subject: job.subject.clone(), failures: 0, paid: 0 });
        let seconds = repair.pace.time(if failures == 0 || self.starts_over(who, &job.subject) {
            job.seconds
        } else {
            self.retry_time(failures)
        });
        let cost = tend.cost.or(match job.cost {
            Some(_) if failures > 0 && job.subject == Subject::Looks => Some(self.habitat_fee(seconds)),
            cost => cost.map(|cost| cost.saturating_sub(paid)),
        });
        let retry = Retry { subject: job.subject.clone(), failures, paid: paid.saturating_add(cost.unwrap_or(0)) };
        self.participant(who).condition.care.retries.push(retry);

        // Repairing the part that is killing a cyborg is medical help.
        let saves = works && job.result == Status::Undamaged && matches!(job.subject, Subject::Part(_));
        self.begin(
            tend,
            Method::Repair,
            job.subject,
            seconds,
            if works { Prognosis::Mends(job.result) } else { Prognosis::Fails },
        );
        if saves && !self.entity(who).layer(Body::Living).ladder().rung(self.entity(who).organic_status()).dying {
            self.take_into_care(who);
        }
        if cost.is_some() || job.priced {
            self.charge(who, cost);
        }
        Ok(())
    }

    /// A Mareen works on its own suit in the water, free of the suit's penalties, and climbs back in afterwards.
    fn out_of_own_suit<T>(&mut self, tend: &Tend, work: impl FnOnce(&mut Self) -> Result<T, Halt>) -> Result<T, Halt> {
        let helper = self.entity(tend.by);
        let climbs_out = tend.by == tend.patient && helper.layer(Body::Machine).is_suit() && helper.is_aware();
        let was_outside = helper.condition.outside;
        self.participant(tend.by).condition.outside |= climbs_out;
        let done = work(self);
        self.participant(tend.by).condition.outside = was_outside;
        done
    }

    pub fn set_pace(&self, roll: &mut Roll, pace: Pace) {
        let pool = roll.parts.sum();
        match pace {
            Pace::Rushed => roll.parts.add(Reason::Pace(pace), Rating::from_pips(pool.in_pips()).half().pool() - pool),
            _ => roll.parts.add(Reason::Pace(pace), self.rules.prepared(pace.doublings())),
        }
    }

    /// Failed work on a wall is all to do again.
    fn starts_over(&self, who: Id, subject: &Subject) -> bool {
        self.scene[who].sheet.kind().is_site() && *subject == Subject::MACHINE
    }

    fn retry_time(&self, failures: u32) -> u64 {
        self.rules.repair.first_retry << (failures - 1).min(MAX_DOUBLINGS)
    }

    pub fn count_failure(&mut self, who: Id, subject: &Subject) {
        let retries = &mut self.participant(who).condition.care.retries;
        let Some(retry) = retries.iter_mut().find(|retry| retry.subject == *subject) else { return };
        retry.failures += 1;
        let failures = retry.failures;
        let seconds = self.retry_time(failures);
        if !self.starts_over(who, subject) {
            self.tell(who, || HealingEvent::RetryTakes { seconds });
        }
    }

    pub fn finish_repair(&mut self, who: Id, subject: &Subject, status: Status) -> Result<(), Halt> {
        let (participant, damage) = (self.participant(who), Some(status).filter(|status| status.degree() > 0));
        participant.condition.care.retries.retain(|retry| retry.subject != *subject);
        match subject {
            Subject::Body(_) if participant.sheet.kind().is_site() => return self.mend_site(who),
            Subject::Body(_) => return self.mend_machine(who, status),
            Subject::Looks => return self.set_cosmetic_level(who, status.degree()),
            Subject::System(system) => return self.repair_system(who, *system),
            Subject::Armor => participant.condition.armor = ArmorWear::default(),
            Subject::Weapon(name) => {
                participant
                    .sheet_mut()
                    .weapons
                    .iter_mut()
                    .filter(|one| one.name == *name)
                    .for_each(|one| one.mend(damage));
            }
            Subject::Part(name) => {
                let parts = participant.sheet_mut().being_mut().into_iter().flat_map(|being| &mut being.cybernetics);
                parts.filter(|part| part.name == *name).for_each(|part| part.status = damage);
            }
        }
        self.tell(who, || HealingEvent::Repaired(subject.clone(), status));
        if let Subject::Part(name) = subject { self.forget_wounds_to(who, name) } else { self.mind_hull(who) }
    }

    /// A Shard has to be installed again in a body that was rebuilt around it.
    pub fn mend_machine(&mut self, who: Id, status: Status) -> Result<(), Halt> {
        let shard = self.scene[who].sheet.kind().is_shard();
        let condition = &mut self.participant(who).condition;
        condition.suit.patched |= condition.suit.cosmetic > 0;
        if std::mem::take(&mut condition.care.droid.obliterated) && shard {
            condition.outside = true;
            self.tell(who, || HealingEvent::NeedsInstalling);
        }
        self.change_status(who, status)
    }
}
