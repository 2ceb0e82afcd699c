//! Letting time pass. A wait jumps from one due timer to the next, so it costs by events and not by rounds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::clock::Time;
use super::event::RoundRefusal;
use super::timer::Timer;
use crate::chance::Chance;
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::movement::Speed;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};

/// Ten thousand years.
const END_OF_TIME: Time = Time(10_000 * 365 * 24 * 3600);

/// From an hour on, a wait is time that the hurt could have spent resting.
const LONG_WAIT: u64 = 3600;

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
        self.check_wait(seconds)?;
        self.pass_time(start.after(seconds), waiting_for)?;
        self.end_wait(start)
    }

    /// Every round of a chase is played, so a wait in one has a limit.
    pub(crate) fn check_wait(&self, seconds: u64) -> Result<(), Halt> {
        if self.scene.world.chase.is_some() {
            Limit::Rounds.allows((seconds / self.rules.time.round) as usize)?;
        }
        Ok(())
    }

    pub(crate) fn end_wait(&mut self, start: Time) -> Result<(), Halt> {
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
            return Err(RoundRefusal::EndOfTime.into());
        }
        let long = until > self.rules.after_rounds(self.now(), 1);
        if long || !self.scene.counts_actions() {
            // A stored campaign may hold state that has no timer yet.
            self.scene.ids().into_iter().for_each(|who| self.touch(who));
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
            let moves_on = |one: Entity| {
                let is_reeled = || one.gap_to_holder() > Some(Meters::ZERO);
                one.is_frozen() || (round_end < last_played && (one.is_bound_to_move() || is_reeled()))
            };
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

    /// False if it was stopped: a round before the peril, or at the moment that what is waited for is over.
    fn run_timers(
        &mut self,
        until: Time,
        waiting_for: WaitFor,
        watched: impl Fn(Entity) -> bool,
    ) -> Result<bool, Halt> {
        let next = |referee: &Self, who: Id| {
            referee.entity(who).next_timer(until).map(|(due, timer)| Reverse((due, who, timer)))
        };
        let everyone = |referee: &Self| referee.scene.participants().filter_map(|one| next(referee, one.id)).collect();
        self.follow_up()?;
        if let WaitFor::Journey(party) = waiting_for {
            party.iter().for_each(|&(who, _)| self.scene[who].condition.comes_to_rest = Some(until.after(1)));
        }
        let mut queue: BinaryHeap<_> = everyone(self);
        let mut healing_rolls = 0;
        let is_watched = !queue.is_empty() && self.scene.participants().any(|one| watched(self.entity(one.id)));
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
            for entity in due_now.iter().map(|&who| self.entity(who)).filter(|_| is_watched) {
                let timers = entity.timers().into_iter().filter(|(at, _)| *at == due);
                for (_, timer) in timers {
                    in_peril.extend(entity.imperilled_by(&timer).into_iter().map(|who| (who, timer.clone())));
                }
            }
            in_peril.retain(|&(who, _)| watched(self.entity(who)));
            for (who, peril) in in_peril {
                self.note(|| Event::PerilAhead(due, peril));
                if !self.may_go_on(who)? {
                    self.set_clock(self.now().max(Time(due.0.saturating_sub(self.rules.time.round))));
                    self.note(|| Event::WaitStopped(who));
                    return Ok(false);
                }
            }
            if due > self.now() {
                self.set_clock(due);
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
                    spreads |= timer.hurts_others()
                        || matches!(timer, Timer::PowerStarts(_))
                        || self.scene[who].condition.care.busy_until > Some(due);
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
        self.set_clock(until);
        Ok(true)
    }
}
