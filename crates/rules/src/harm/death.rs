//! Dying, and what the GM may allow after a killing blow.

use serde::{Deserialize, Serialize};

use super::Status;
use crate::chance::Chance;
use crate::clock::Time;
use crate::event::{Fact, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal};
use crate::roll::{Parts, Reason, RollName};
use crate::ruleset::Ruleset;
use crate::sheet::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dying {
    /// The difficulty of the next roll: the round of the injury is 1.
    pub round: i32,
    pub next_roll: Time,
}

impl Dying {
    pub(super) fn starting(rules: &Ruleset, now: Time) -> Dying {
        Dying { round: 1, next_roll: rules.after_rounds(now, 1) }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Full stamina, whatever the penalties, against the rounds gone by.
    pub fn roll_against_death(&mut self, who: Id) -> Result<(), Halt> {
        let being = self.being(who);
        let Some(Dying { round, .. }) = being.condition.harm.dying else { return Ok(()) };
        let stamina = being.find("stamina")?;
        let parts = being.own(Parts::new(Reason::Named(stamina.source), stamina.rating.pool()));
        // A total counts as at least 1, so nobody dies in the first round.
        if self.meets(self.roll_by(who, RollName::Death, parts), round)? || round == 1 {
            let next_roll = self.rules.after_rounds(self.now(), 1);
            self.participant(who).condition.harm.dying = Some(Dying { round: round + 1, next_roll });
            self.tell(who, || Fact::ClingsToLife);
            Ok(())
        } else {
            self.tell(who, || Fact::Dies);
            self.enter(who, Status::Killed, false)
        }
    }

    /// Turns a killing blow into a permanent injury.
    pub fn maim(&mut self, who: Id, status: Status, injury: &Name) -> Result<(), Halt> {
        if !self.rules.options.severe_injuries {
            return Err(Refusal::SevereInjuriesOff.into());
        }
        if self.being(who).status() != Status::Killed {
            return Err(Refusal::NotDead(who).into());
        }
        if !(Status::Wounded..=Status::Incapacitated).contains(&status) {
            return Err(Refusal::NotASevereInjury.into());
        }
        self.participant(who).sheet_mut().injuries.push(injury.clone());
        self.participant(who).condition.harm.unconscious_since = None;
        self.participant(who).condition.round.lost = true;
        self.tell(who, || Fact::Maimed(injury.clone()));
        self.set_status(who, status)
    }

    pub fn last_words(&mut self, who: Id, words: &Name) -> Result<(), Halt> {
        if !self.being(who).is_dead() {
            return Err(Refusal::NotDead(who).into());
        }
        if std::mem::replace(&mut self.participant(who).condition.harm.last_words_said, true) {
            return Err(Refusal::LastWordsSaid(who).into());
        }
        self.tell(who, || Fact::LastWords(words.clone()));
        Ok(())
    }
}
