//! One clock for every timer. Waiting jumps from one due timer to the next, so it costs by events and not by rounds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::span::Span;
use crate::buildings::BuildingEvent;
use crate::chance::Chance;
use crate::checks::{CheckEvent, Effect};
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::harm::{Body, Dying};
use crate::healing::{Prognosis, Subject};
use crate::is_default;
use crate::movement::{MovementEvent, Speed};
use crate::participant::{Condition, Id, Role};
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Refusal};
use crate::ruleset::Ruleset;
use crate::sheet::Name;

/// Ten thousand years.
const END_OF_TIME: Time = Time(10_000 * 365 * 24 * 3600);

/// From an hour on, a wait is time that the hurt could have spent resting.
const LONG_WAIT: u64 = 3600;

/// Seconds since the campaign began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Time(pub u64);

impl Time {
    pub fn after(self, seconds: u64) -> Time {
        Time(self.0.saturating_add(seconds))
    }

    pub fn after_minutes(self, minutes: i32) -> Time {
        self.after(u64::from(minutes.unsigned_abs()) * 60)
    }

    pub(super) fn after_rounds(self, rounds: u64, round_seconds: u64) -> Time {
        Time((self.0 / round_seconds + rounds) * round_seconds)
    }

    pub fn since(self, earlier: Time) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Ruleset {
    /// When so many rounds have ended, the one that holds `time` being the first.
    pub fn after_rounds(&self, time: Time, rounds: u64) -> Time {
        time.after_rounds(rounds, self.time.round)
    }
}

/// Numbers the rounds of a fight or a chase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundCount {
    started: Time,
    /// Rounds that were played before `started`, when rounds had another length.
    #[serde(default, skip_serializing_if = "is_default")]
    earlier_rounds: u64,
}

impl From<Time> for RoundCount {
    fn from(started: Time) -> RoundCount {
        RoundCount { started, earlier_rounds: 0 }
    }
}

impl RoundCount {
    /// The number of the round that holds `now`. The first is 1.
    pub fn at(self, rules: &Ruleset, now: Time) -> u64 {
        self.ended(rules.time.round, now) + 1
    }

    fn ended(self, round_seconds: u64, now: Time) -> u64 {
        self.earlier_rounds + now.0 / round_seconds - self.started.0 / round_seconds
    }

    /// Goes on counting from now, whatever length rounds come to have.
    pub(crate) fn carry_over(&mut self, old_round_seconds: u64, now: Time) {
        *self = RoundCount { started: now, earlier_rounds: self.ended(old_round_seconds, now) };
    }
}

/// Timers that fall due together do so in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    /// First, so that help which comes at the last moment is in time.
    TreatmentEnds(Subject),
    DeathRoll,
    StabilityEnds,
    StunPenaltyEnds(Body),
    /// Before waking, so that time spent out clears a stun.
    StunClears(Body),
    KnockoutEnds(Body),
    EffectEnds(Name),
    RestEnds,
    TimedPenaltyEnds,
    StallEnds,
    Rested,
    Doom,
    ControlsRecover,
    SystemsReturn,
    Passable,
    Burns,
    BurnsOut,
    Detonates,
    CollapseCheck,
    ComesToRest,
}

impl Timer {
    /// Whether it may start timers on others.
    fn hurts_others(&self) -> bool {
        matches!(self, Timer::Doom | Timer::Detonates | Timer::CollapseCheck)
    }
}

/// What a wait is for. It ends early once there is nothing left to wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WaitFor<'a> {
    Clock,
    /// The patient's treatment that ends at this time.
    Treatment(Id, Time),
    /// Their treatments and periods of rest.
    Patients(&'a [Id]),
    /// A journey, for as long as each of these keeps up its speed.
    Journey(&'a [(Id, Speed)]),
}

impl Entity<'_> {
    /// Everything that will happen to this being if it is left alone, in no order.
    pub fn timers(&self) -> Vec<(Time, Timer)> {
        let mut timers = Vec::new();
        for layer in self.layers() {
            let (harm, body) = (layer.harm(), layer.body);
            timers.extend(harm.stuns.iter().filter_map(|stun| Some((stun.bites_until?, Timer::StunPenaltyEnds(body)))));
            timers.extend(harm.stuns.iter().map(|stun| (layer.stun_clears(stun), Timer::StunClears(body))));
            timers.extend(harm.knockouts.iter().map(|out| (out.until, Timer::KnockoutEnds(body))));
        }
        timers.extend(match self.condition.living.dying {
            Some(Dying::Rolling { next_roll, .. }) => Some((next_roll, Timer::DeathRoll)),
            Some(Dying::Stabilized { until }) => Some((until, Timer::StabilityEnds)),
            Some(Dying::InCare { .. }) | None => None,
        });
        let treatments = self.condition.care.treatments.iter();
        timers.extend(treatments.map(|treatment| (treatment.ends, Timer::TreatmentEnds(treatment.subject.clone()))));
        timers.extend(self.rest_ends().map(|due| (due, Timer::RestEnds)));
        let Condition { timed_penalties, motion, vehicle, site, .. } = &self.condition;
        timers.extend(timed_penalties.iter().map(|timed| (timed.until, Timer::TimedPenaltyEnds)));
        timers.extend(motion.stalled_until.map(|until| (until, Timer::StallEnds)));
        timers.extend(motion.winded_until.map(|until| (until, Timer::Rested)));
        timers.extend(vehicle.doom.map(|(_, at)| (at, Timer::Doom)));
        timers
            .extend(vehicle.controls.iter().chain(&vehicle.frozen_until).map(|&until| (until, Timer::ControlsRecover)));
        let systems = site.ionized.map(|(_, until)| until).into_iter().chain(site.shields_off_until);
        timers.extend(systems.map(|until| (until, Timer::SystemsReturn)));
        timers.extend(site.cleared_at.map(|at| (at, Timer::Passable)));
        timers.extend(site.fire.and_then(|fire| fire.weakens_at).map(|at| (at, Timer::Burns)));
        timers.extend(site.fire.and_then(|fire| fire.burns_out_at).map(|at| (at, Timer::BurnsOut)));
        timers.extend(self.condition.comes_to_rest.map(|at| (at, Timer::ComesToRest)));
        timers.extend(site.charges.iter().map(|charge| (charge.at, Timer::Detonates)));
        timers.extend(site.collapse_check.map(|at| (at, Timer::CollapseCheck)));
        let effects = self.condition.effects.iter();
        timers.extend(effects.filter_map(|effect| Some((effect.until?, Timer::EffectEnds(effect.label.clone())))));
        timers
    }

    /// Those whom one of its timers may leave worse off.
    fn imperilled_by(&self, timer: &Timer) -> Vec<Id> {
        if !timer.hurts_others() {
            return self.is_perilous(timer).then_some(self.id).into_iter().collect();
        }
        let inside = self.wall().unwrap_or(*self).occupants();
        inside
            .flat_map(|one| std::iter::once(one).chain(one.occupants()))
            .filter(|one| !one.is_dead())
            .map(|one| one.id)
            .collect()
    }

    fn is_perilous(&self, timer: &Timer) -> bool {
        match timer {
            Timer::DeathRoll | Timer::StabilityEnds => true,
            Timer::RestEnds => self.condition.care.recovery.is_some_and(|recovery| !recovery.surgical),
            Timer::TreatmentEnds(subject) => {
                self.treatment(subject).is_some_and(|one| one.prognosis == Prognosis::Harms)
            }
            _ => false,
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn now(&self) -> Time {
        self.scene.world.now
    }

    /// Says when the events that follow happen.
    pub(crate) fn note_the_moment(&mut self) {
        let now = self.now();
        self.note(|| Event::FallsDue(now));
    }

    pub fn next_round(&mut self) -> Result<(), Halt> {
        self.wait(self.rules.after_rounds(self.now(), 1).since(self.now()))
    }

    pub fn wait(&mut self, seconds: u64) -> Result<(), Halt> {
        self.wait_on(seconds, WaitFor::Clock)
    }

    pub fn wait_on(&mut self, seconds: u64, waiting_for: WaitFor) -> Result<(), Halt> {
        let start = self.now();
        if self.scene.world.chase.is_some() {
            Limit::Rounds.allows((seconds / self.rules.time.round) as usize)?;
        }
        self.pass_time(start.after(seconds), waiting_for)?;
        let passed = self.now().since(start);
        self.note(|| Event::TimePassed(passed));
        if passed >= LONG_WAIT {
            self.name_the_restless();
        }
        if self.now() >= self.rules.after_rounds(start, 1) { self.open_round() } else { Ok(()) }
    }

    /// Beyond a round, it asks before a player character comes into peril, unless that is the patient waited on.
    /// False if it was stopped.
    pub fn pass_time(&mut self, until: Time, waiting_for: WaitFor) -> Result<bool, Halt> {
        if until > END_OF_TIME {
            return Err(Refusal::EndOfTime.into());
        }
        let long = until > self.rules.after_rounds(self.now(), 1);
        if long || !self.scene.counts_actions() {
            // A stored campaign may hold state that has no timer yet.
            (0..self.scene.participants().len()).for_each(|place| self.touch(self.scene.participants()[place].id));
        }
        let is_patient = |who| matches!(waiting_for, WaitFor::Treatment(patient, _) if patient == who);
        let watched = |entity: Entity| long && entity.casting.role == Role::Pc && !is_patient(entity.id);
        let last_played = self.rules.after_rounds(self.now(), Limit::Rounds.most() as u64);
        // Rounds in which nobody is bound to move are all alike, so only the first of those is closed.
        while until >= self.rules.after_rounds(self.now(), 1) {
            let round_end = self.rules.after_rounds(self.now(), 1);
            self.keep_moving()?;
            if !self.run_timers(round_end, waiting_for, watched)? {
                return Ok(false);
            }
            self.close_round();
            if until == round_end {
                return Ok(true);
            }
            if self.is_over(waiting_for) {
                return Ok(false);
            }
            let moves_on = |one: Entity| one.is_frozen() || (round_end < last_played && one.is_bound_to_move());
            if self.scene.world.chase.is_none() && !self.scene.on_stage().any(|one| moves_on(self.entity(one.id))) {
                break;
            }
        }
        self.run_timers(until, waiting_for, watched)
    }

    fn is_over(&self, waiting_for: WaitFor) -> bool {
        let treatments = |who: Id| self.scene[who].condition.care.treatments.iter();
        match waiting_for {
            WaitFor::Clock => false,
            WaitFor::Treatment(patient, ends) => treatments(patient).all(|treatment| treatment.ends != ends),
            WaitFor::Patients(patients) => {
                patients.iter().all(|&who| treatments(who).len() == 0 && self.entity(who).rest_ends().is_none())
            }
            WaitFor::Journey(party) => !party.iter().all(|&(who, speed)| self.entity(who).keeps_up(speed)),
        }
    }

    /// False if it was stopped: a round before the peril, or at the moment that the vigil is over.
    fn run_timers(
        &mut self,
        until: Time,
        waiting_for: WaitFor,
        watched: impl Fn(Entity) -> bool,
    ) -> Result<bool, Halt> {
        let next = |referee: &Self, who: Id| {
            let first = referee.entity(who).timers().into_iter().min();
            first.filter(|(due, _)| *due <= until).map(|(due, timer)| Reverse((due, who, timer)))
        };
        let everyone =
            |referee: &Self| referee.scene.participants().iter().filter_map(|one| next(referee, one.id)).collect();
        self.follow_up()?;
        if let WaitFor::Journey(party) = waiting_for {
            party.iter().for_each(|&(who, _)| self.scene[who].condition.comes_to_rest = Some(until.after(1)));
        }
        let mut queue: BinaryHeap<_> = everyone(self);
        let mut healing_rolls = 0;
        while let Some(&Reverse((due, ..))) = queue.peek() {
            if due > self.now() && self.is_over(waiting_for) {
                return Ok(false);
            }
            // Everyone is asked about first, so that a stop never leaves a moment half played.
            let mut due_now = Vec::new();
            while queue.peek().is_some_and(|Reverse((at, ..))| *at == due) {
                due_now.extend(queue.pop().map(|Reverse((_, who, _))| who));
            }
            let mut in_peril = Vec::new();
            for entity in due_now.iter().map(|&who| self.entity(who)) {
                let timers = entity.timers().into_iter().filter(|(at, _)| *at == due);
                in_peril.extend(timers.flat_map(|(_, timer)| entity.imperilled_by(&timer)));
            }
            for who in in_peril {
                if watched(self.entity(who)) && !self.may_go_on(who)? {
                    self.scene.world_mut().now = self.now().max(Time(due.0.saturating_sub(self.rules.time.round)));
                    self.note(|| Event::WaitStopped(who));
                    return Ok(false);
                }
            }
            if due > self.now() {
                self.scene.world_mut().now = due;
                self.note_the_moment();
            }
            let mut spreads = false;
            for who in due_now {
                while let Some(Reverse((at, _, timer))) = next(self, who) {
                    if at > self.now() {
                        queue.push(Reverse((at, who, timer)));
                        break;
                    }
                    // A table's own healing chart may keep a patient resting for ever.
                    healing_rolls += usize::from(timer == Timer::RestEnds);
                    Limit::HealingRolls.allows(healing_rolls)?;
                    // A helper who goes down leaves a patient uncared for.
                    spreads |= timer.hurts_others() || self.scene[who].condition.care.busy_until > Some(due);
                    self.fall_due(who, timer)?;
                    self.follow_up()?;
                }
            }
            if spreads {
                queue = everyone(self);
            }
        }
        if until > self.now() && self.is_over(waiting_for) {
            return Ok(false);
        }
        self.scene.world_mut().now = until;
        Ok(true)
    }

    fn fall_due(&mut self, who: Id, timer: Timer) -> Result<(), Halt> {
        let now = self.now();
        match timer {
            Timer::TreatmentEnds(subject) => self.end_treatment(who, &subject)?,
            Timer::DeathRoll => self.roll_against_death(who)?,
            Timer::StabilityEnds => self.die(who)?,
            Timer::KnockoutEnds(body) => self.end_knockouts(who, body, |out| out.until <= now)?,
            Timer::StunPenaltyEnds(body) => self.end_stun_penalties(who, body),
            Timer::StunClears(body) => self.clear_stuns(who, body),
            Timer::EffectEnds(label) => {
                let is_due = |effect: &Effect| effect.label == label && effect.until.is_some_and(|until| until <= now);
                self.participant(who).condition.effects.retain(|effect| !is_due(effect));
                self.tell(who, || CheckEvent::EffectEnds(label));
            }
            Timer::RestEnds => self.roll_to_heal(who)?,
            Timer::TimedPenaltyEnds => {
                self.participant(who).condition.timed_penalties.retain(|timed| timed.until > now)
            }
            Timer::StallEnds => {
                let motion = &mut self.participant(who).condition.motion;
                (motion.stalled_until, motion.shaken) = (None, false);
            }
            Timer::Rested => {
                self.participant(who).condition.motion.winded_until = None;
                self.tell(who, || MovementEvent::Rested);
            }
            Timer::Doom => self.meet_doom(who)?,
            Timer::SystemsReturn => self.restore_systems(who),
            Timer::Passable => {
                self.participant(who).condition.site.cleared_at = None;
                self.tell(who, || BuildingEvent::Passable);
            }
            Timer::Burns => self.burn(who),
            Timer::BurnsOut => self.burn_out(who),
            Timer::ComesToRest => self.end_span(who, Span::Momentum),
            Timer::Detonates => self.detonate(who)?,
            Timer::CollapseCheck => self.check_collapse(who)?,
            Timer::ControlsRecover => self.recover_controls(who),
        }
        Ok(())
    }
}
