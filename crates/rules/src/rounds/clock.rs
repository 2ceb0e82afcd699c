//! The campaign's one clock, and the rounds that are counted on it.

use serde::{Deserialize, Serialize};

use crate::is_default;
use crate::ruleset::Ruleset;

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
