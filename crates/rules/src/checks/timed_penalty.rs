//! Passing penalties that are no injury, such as a slip. They add up, and each has its own span.

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::rounds::Time;

named! {
    pub enum Trouble { Slip, Dust, Smoke }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TimedPenalty {
    pub trouble: Trouble,
    pub penalty: Pool,
    pub from: Time,
    pub until: Time,
}

impl Entity<'_> {
    /// Those that are running.
    pub(crate) fn timed_penalties(&self) -> impl Iterator<Item = &TimedPenalty> {
        self.condition.timed_penalties.iter().filter(|timed| (timed.from..timed.until).contains(&self.now()))
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// For one round: 0 is the rest of this one, and 1 the next.
    pub fn hamper(&mut self, who: Id, trouble: Trouble, penalty: Pool, round: u64) {
        let (from, until) =
            (self.rules.after_rounds(self.now(), round), self.rules.after_rounds(self.now(), round + 1));
        if !penalty.is_zero() {
            self.participant(who).condition.timed_penalties.push(TimedPenalty { trouble, penalty, from, until });
        }
    }
}
