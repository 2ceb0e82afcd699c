//! One clock for every timer. Waiting jumps from one due timer to the next, so it costs by events and not by rounds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use crate::being::Being;
use crate::chance::Chance;
use crate::event::{Event, Fact, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal};
use crate::ruleset::Ruleset;
use crate::sheet::Name;

/// Ten thousand years.
const END_OF_TIME: Time = Time(10_000 * 365 * 24 * 3600);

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

    pub fn since(self, earlier: Time) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Ruleset {
    /// When so many rounds have ended, the one that holds `time` being the first.
    pub fn after_rounds(&self, time: Time, rounds: u64) -> Time {
        Time((time.0 / self.time.round + rounds) * self.time.round)
    }

    /// The number of the round that holds `now`, if the one that held `first` was 1.
    pub fn round_number(&self, first: Time, now: Time) -> u64 {
        now.0 / self.time.round - first.0 / self.time.round + 1
    }
}

/// Timers that fall due together do so in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    DeathRoll,
    StunPenaltyEnds,
    /// Before waking, so that two minutes out clear a stun.
    StunClears,
    KnockoutEnds,
    EffectEnds(Name),
}

impl Being<'_> {
    /// Everything that will happen to this being if it is left alone, in no order.
    pub fn timers(&self) -> Vec<(Time, Timer)> {
        let harm = &self.condition.harm;
        let mut timers = Vec::new();
        timers.extend(harm.dying.map(|dying| (dying.next_roll, Timer::DeathRoll)));
        timers.extend(harm.stuns.iter().filter_map(|stun| Some((stun.bites_until?, Timer::StunPenaltyEnds))));
        timers.extend(harm.stuns.iter().map(|stun| (self.stun_clears(stun), Timer::StunClears)));
        timers.extend(harm.knockouts.iter().map(|out| (out.until, Timer::KnockoutEnds)));
        let effects = self.condition.effects.iter();
        timers.extend(effects.filter_map(|effect| Some((effect.until?, Timer::EffectEnds(effect.label.clone())))));
        timers
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn now(&self) -> Time {
        self.scene.world.now
    }

    pub fn next_round(&mut self) -> Result<(), Halt> {
        self.wait(self.rules.after_rounds(self.now(), 1).since(self.now()))
    }

    pub fn wait(&mut self, seconds: u64) -> Result<(), Halt> {
        let until = self.now().after(seconds);
        if until > END_OF_TIME {
            return Err(Refusal::EndOfTime.into());
        }
        let round_end = self.rules.after_rounds(self.now(), 1);
        self.run_timers(until.min(round_end))?;
        if until >= round_end {
            self.close_round();
            self.run_timers(until)?;
        }
        self.note(|| Event::TimePassed(seconds));
        if until >= round_end { self.open_round() } else { Ok(()) }
    }

    fn run_timers(&mut self, until: Time) -> Result<(), Halt> {
        let next = |referee: &Self, who: Id| {
            let first = referee.being(who).timers().into_iter().min();
            first.filter(|(due, _)| *due <= until).map(|(due, timer)| Reverse((due, who, timer)))
        };
        let mut queue: BinaryHeap<_> = self.scene.participants().iter().filter_map(|one| next(self, one.id)).collect();
        while let Some(Reverse((due, who, timer))) = queue.pop() {
            if due > self.now() {
                self.scene.world.now = due;
                self.note(|| Event::FallsDue(due));
            }
            self.fall_due(who, timer)?;
            queue.extend(next(self, who));
        }
        self.scene.world.now = until;
        Ok(())
    }

    fn fall_due(&mut self, who: Id, timer: Timer) -> Result<(), Halt> {
        match timer {
            Timer::DeathRoll => return self.roll_against_death(who),
            Timer::KnockoutEnds => return self.end_knockouts(who),
            Timer::StunPenaltyEnds => self.end_stun_penalties(who),
            Timer::StunClears => self.clear_stuns(who),
            Timer::EffectEnds(label) => {
                self.participant(who).condition.effects.retain(|effect| effect.label != label);
                self.tell(who, || Fact::EffectEnds(label));
            }
        }
        Ok(())
    }
}
