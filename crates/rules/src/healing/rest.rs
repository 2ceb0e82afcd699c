//! Rest: a short one clears stuns, and days of it earn a roll to heal, by nature or after surgery.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::{DAY, HealingEvent, Subject, Untreatable};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::harm::{Body, Dying, Status};
use crate::is_default;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable, refused};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::rounds::Time;
use crate::ruleset::{Chart, Convalescence};

named! {
    #[derive(Default)]
    pub enum Manner {
        #[default]
        Normal,
        /// For longer, and with a better chance.
        Long,
        /// While working or adventuring.
        Active,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Recovery {
    pub since: Time,
    /// As it was chosen. [`Recovery::manner`] gives that of the present period.
    #[serde(rename = "manner")]
    chosen: Manner,
    /// A fight or a journey has made this period an active one.
    #[serde(default, skip_serializing_if = "is_default")]
    exerted: bool,
    pub surgical: bool,
    /// The days that a recovery from surgery takes, where they are rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    days: Option<u16>,
}

impl Recovery {
    pub fn manner(self) -> Manner {
        if self.exerted { Manner::Active } else { self.chosen }
    }

    /// An operation is for the wound that it found, so what follows is natural healing.
    pub(super) fn restarted(self, now: Time) -> Recovery {
        Recovery { since: now, surgical: false, exerted: false, days: None, ..self }
    }
}

impl<'a> Entity<'a> {
    fn convalescence(&self, surgical: bool) -> Option<&'a Convalescence> {
        let rest = &self.rules.healing.rest;
        if surgical { &rest.surgical } else { &rest.natural }.get(&self.organic_status())
    }

    fn heals_by_rest(&self) -> bool {
        if self.body_points().is_some() { self.is_hurt() } else { self.convalescence(false).is_some() }
    }

    /// Whether the roll that ends its rest could leave it worse off.
    pub(crate) fn rest_is_risky(&self) -> bool {
        let chart = self.convalescence(false).and_then(|row| row.chart.as_ref());
        let worsens = chart.is_some_and(|chart| {
            self.rules.healing.rest.wild_one_worsens
                || chart.results().iter().any(|&result| result > self.organic_status())
        });
        worsens
            && self.body_points().is_none()
            && self.condition.care.recovery.is_some_and(|recovery| !recovery.surgical)
    }

    /// When the healing roll is due. It waits for a treatment to end.
    pub fn rest_ends(&self) -> Option<Time> {
        let recovery = self.condition.care.recovery.filter(|_| self.treatment(&Subject::FLESH).is_none())?;
        if self.body_points().is_some() && !recovery.surgical {
            return self.is_hurt().then(|| recovery.since.after(self.hastened(DAY).max(1)).max(self.now()));
        }
        let row = self.convalescence(recovery.surgical)?;
        let days = match recovery.manner() {
            _ if let Some(days) = recovery.days => days.into(),
            Manner::Long if row.chart.is_some() => row.days * self.rules.healing.rest.long_factor,
            Manner::Active => row.active_days.unwrap_or(row.days),
            _ => row.days,
        };
        Some(recovery.since.after(self.hastened(days * DAY).max(1)).max(self.now()))
    }

    /// Where the rules let the dying heal by nature, rest is the care that keeps them alive once they are stable.
    pub(super) fn rests_to_live(&self) -> bool {
        let dying = self.layer(Body::Living).ladder().rung(self.organic_status()).dying;
        let stable = matches!(
            self.condition.living.dying,
            Some(Dying::Stabilized { .. } | Dying::InCare { stable_until: Some(_) })
        );
        dying && stable && self.condition.care.recovery.is_some() && self.convalescence(false).is_some()
    }

    /// Hurt in a way that rest could heal, with nothing being done about it.
    pub fn is_untended(&self) -> bool {
        let care = &self.condition.care;
        self.heals_by_rest() && !self.is_dead() && care.recovery.is_none() && care.treatments.is_empty()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Resting again changes the manner, and keeps the days already spent.
    pub fn rest(&mut self, who: Id, manner: Manner) -> Result<(), Halt> {
        let (entity, now) = (self.entity(who), self.now());
        if entity.is_dead() {
            return Err(refused(who, Unable::Dead));
        }
        let (hurt, old) = (entity.is_hurt(), entity.condition.care.recovery);
        let in_care = old.is_some_and(|old| old.surgical) || entity.treatment(&Subject::FLESH).is_some();
        if hurt && !in_care && !entity.heals_by_rest() {
            return Err(refused(who, Untreatable::PastResting));
        }
        let manner = if manner == Manner::Active && entity.layer(Body::Living).rung().helpless {
            Manner::Normal
        } else {
            manner
        };
        let condition = &mut self.participant(who).condition;
        condition.resting_since = (manner != Manner::Active).then(|| condition.resting_since.unwrap_or(now));
        let (since, surgical, days) = old.map_or((now, false, None), |old| (old.since, old.surgical, old.days));
        condition.care.recovery = hurt.then_some(Recovery { since, chosen: manner, exerted: false, surgical, days });
        self.tell_of_rest(who, manner);
        if self.entity(who).rests_to_live() {
            self.take_into_care(who);
        }
        Ok(())
    }

    pub(super) fn start_recovery(&mut self, who: Id) -> Result<(), Halt> {
        let dice = self.rules.healing.surgery.recovery_days.get(&self.entity(who).organic_status());
        let days = dice.map(|&dice| self.duration(who, dice)).transpose()?.map(|days| days as u16);
        let (since, care) = (self.now(), &mut self.participant(who).condition.care);
        let manner = care.recovery.map(|old| old.chosen).unwrap_or_default();
        care.recovery = Some(Recovery { since, chosen: manner, exerted: false, surgical: true, days });
        self.tell_of_rest(who, manner);
        Ok(())
    }

    /// Fighting is no rest, for the period that it falls in.
    pub fn exert(&mut self, who: Id) {
        if let Some(recovery) = self.scene[who].condition.care.recovery
            && (recovery.manner() != Manner::Active || (!recovery.exerted && self.entity(who).body_points().is_some()))
        {
            self.participant(who).condition.care.recovery = Some(Recovery { exerted: true, ..recovery });
            self.tell_of_rest(who, Manner::Active);
        }
    }

    fn tell_of_rest(&mut self, who: Id, manner: Manner) {
        let seconds = self.entity(who).rest_ends().map(|ends| ends.since(self.now()));
        self.tell(who, || HealingEvent::Rests { manner, seconds });
    }

    /// Natural healing goes on, period after period. Recovery from surgery ends with its one roll.
    pub fn roll_to_heal(&mut self, who: Id) -> Result<(), Halt> {
        let (entity, rest) = (self.entity(who), &self.rules.healing.rest);
        let Some(recovery) = entity.condition.care.recovery else { return Ok(()) };
        if entity.body_points().is_some() && !recovery.surgical {
            return self.end_day_of_rest(who, recovery);
        }
        let status = entity.organic_status();

        let modifier = match recovery.manner() {
            Manner::Normal => Pool::ZERO,
            Manner::Long => rest.long,
            Manner::Active => rest.active,
        };

        let charts = if recovery.surgical { &rest.surgical } else { &rest.natural };

        self.tell(who, || HealingEvent::RestEnds);
        let chart = charts.get(&status).and_then(|row| row.chart.as_ref());
        let result = self.healing_roll(who, chart, (Reason::Rest(recovery.manner()), modifier))?;
        let next = (!recovery.surgical).then(|| recovery.restarted(self.now()));
        let condition = &mut self.participant(who).condition;
        condition.care.recovery = next;
        condition.resting_since.take_if(|_| recovery.surgical);
        self.follow_healing_roll(who, status, result)
    }

    fn end_day_of_rest(&mut self, who: Id, recovery: Recovery) -> Result<(), Halt> {
        let rules = &self.rules.body_points;
        let modifier = match recovery.manner() {
            Manner::Active if recovery.exerted => rules.exerted,
            Manner::Active => Pool::ZERO,
            Manner::Normal | Manner::Long => rules.rested,
        };
        self.tell(who, || HealingEvent::RestEnds);
        self.participant(who).condition.care.recovery = Some(recovery.restarted(self.now()));
        self.heal_points(who, (Reason::Rest(recovery.manner()), modifier))
    }

    pub(crate) fn heal_points(&mut self, who: Id, help: (Reason, Pool)) -> Result<(), Halt> {
        let points = self.roll_for_points(who, self.own_healing_roll(who, help))?;
        self.regain_points(who, points)?;
        self.mind_care(who)
    }

    fn own_healing_roll(&self, who: Id, (why, modifier): (Reason, Pool)) -> Roll {
        let entity = self.entity(who);
        let (name, rating) = entity.layer(Body::Living).hardiness(self.rules.options.healing_roll);
        let mut parts = Parts::new(Reason::Skill(name), rating.pool());
        parts.add(why, modifier);
        parts.append(entity.doses(|medicine| medicine.stamina));
        self.roll_by(who, RollName::Stamina, parts)
    }

    /// The status that it comes to. With no chart, the patient heals with no roll.
    pub(crate) fn healing_roll(
        &mut self,
        who: Id,
        chart: Option<&Chart<Status>>,
        help: (Reason, Pool),
    ) -> Result<Status, Halt> {
        let Some(chart) = chart else { return Ok(Status::Healthy) };
        let (status, mut roll) = (self.entity(who).organic_status(), self.own_healing_roll(who, help));
        let outcome = self.test(&mut roll, None, None, chart.edges(), self.rules.healing.rest.wild_one_worsens)?;
        if outcome.wild_one {
            return Ok(self.entity(who).layer(Body::Living).ladder().above(status));
        }
        Ok(chart.result_or_first(outcome.reached).copied().unwrap_or(status))
    }

    pub(crate) fn follow_healing_roll(&mut self, who: Id, status: Status, result: Status) -> Result<(), Halt> {
        match result.cmp(&status) {
            Ordering::Less => self.set_organic_status(who, result)?,
            Ordering::Equal => self.tell(who, || HealingEvent::Unchanged(status)),
            Ordering::Greater => self.take_a_turn_for_the_worse(who, result)?,
        }
        if self.entity(who).convalescence(false).is_none() {
            self.participant(who).condition.care.recovery = None;
        }
        self.mind_care(who)
    }

    pub fn name_the_restless(&mut self) {
        let restless = self.scene.on_stage().map(|one| one.id).filter(|&who| self.entity(who).is_untended());
        let restless: Vec<Id> = restless.collect();
        if !restless.is_empty() {
            self.note(|| Event::NotResting(restless));
        }
    }
}
