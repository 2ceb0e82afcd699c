//! What reaching a rung of the ladder does.

use super::{Dying, Harm, Knockout, Status};
use crate::chance::{Answer, Chance, Topic};
use crate::check::Effort;
use crate::event::{Fact, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal};
use crate::roll::{Roll, RollName};

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn wound(&mut self, who: Id, status: Status, result: Status) -> Result<(), Halt> {
        self.tell(who, || Fact::Wounded { status, result });
        if status == self.being(who).status() {
            return Ok(());
        }
        // Gathered first, because the earlier penalties apply to it and the new one does not.
        let willpower = self.willpower_to_stay_awake(who, status)?;
        let rung = self.being(who).ladder().rung(status).clone();
        let stays_awake = match willpower {
            Some((roll, difficulty)) => self.meets(roll, difficulty)?,
            None => false,
        };
        if stays_awake {
            self.tell(who, || Fact::StaysAwake);
        }
        self.enter(who, status, stays_awake)?;

        let awake = self.being(who).is_conscious();
        let condition = &mut self.participant(who).condition;
        condition.round.lost |= rung.loses_round;
        let falls = rung.prone && !std::mem::replace(&mut condition.prone, true);
        if awake && falls {
            self.tell(who, || Fact::FallsProne);
        }
        if awake && rung.loses_round {
            self.tell(who, || Fact::LosesRound);
        }
        Ok(())
    }

    fn willpower_to_stay_awake(&mut self, who: Id, status: Status) -> Result<Option<(Roll, i32)>, Halt> {
        let being = self.being(who);
        let difficulty = being.ladder().rung(status).blackout.and_then(|blackout| blackout.willpower);
        let Some(difficulty) = difficulty.filter(|_| being.is_conscious()) else { return Ok(None) };
        if self.choose(who, Topic::StayAwake)? == Answer::No {
            return Ok(None);
        }
        let roll = self.forced_roll(who, RollName::Willpower, "willpower", &Effort::default())?;
        Ok(Some((roll, self.rules.number(difficulty))))
    }

    /// The GM's override. It is no blow, so it costs no actions and no armor.
    pub fn set_status(&mut self, who: Id, status: Status) -> Result<(), Halt> {
        let being = self.being(who);
        if status != being.body().unharmed() && !being.ladder().has(status) {
            return Err(Refusal::NoSuchStatus(who, status).into());
        }
        let status = being.ladder().settled(status);
        let (unchanged, worse) = (status == being.status(), status > being.status());
        self.tell(who, || Fact::StatusSet(status));
        if worse {
            self.drop_all_powers(who);
        }
        if unchanged { Ok(()) } else { self.enter(who, status, false) }
    }

    /// Ends the timers of the old status and starts those of the new.
    pub(super) fn enter(&mut self, who: Id, status: Status, stays_awake: bool) -> Result<(), Halt> {
        let being = self.being(who);
        let (rung, unharmed) = (being.ladder().rung(status).clone(), being.body().unharmed());
        let dying = rung.dying.then(|| Dying::starting(self.rules, self.now()));

        let condition = &mut self.participant(who).condition;
        condition.harm.knockouts.retain(|out| out.cause != Knockout::Wound);
        condition.harm.status = Some(status).filter(|&status| status != unharmed);
        condition.harm.dying = dying;
        condition.harm.last_words_said = false;
        if status.is_final() {
            condition.harm = Harm { status: Some(status), ..Harm::default() };
            condition.effects.clear();
        }
        if dying.is_some() {
            self.tell(who, || Fact::Dying);
        }
        if let Some(blackout) = rung.blackout.filter(|_| !stays_awake) {
            let minutes = self.duration(who, blackout.minutes)? * blackout.times.unwrap_or(1);
            self.pass_out(who, Knockout::Wound, minutes);
        }
        self.mind_consciousness(who)
    }
}
