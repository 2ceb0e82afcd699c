//! Stuns, knockouts and aftereffects. A machine's ionizations and shutdowns are the same mechanism.

use serde::{Deserialize, Serialize};

use super::Harm;
use crate::being::Being;
use crate::chance::Chance;
use crate::clock::Time;
use crate::event::{Fact, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal, Unable};

named! {
    /// The passing part of an injury.
    pub enum Shock {
        Stun,
        Knockout,
        /// A knockout that leaves a long stun on waking.
        Aftereffect,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stun {
    pub since: Time,
    /// While it still costs dice. After that it only counts towards a knockout.
    pub bites_until: Option<Time>,
}

named! {
    /// Why a being is unconscious, which decides how it can be woken.
    pub enum Knockout { TooManyStuns, StunDamage, Wound }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Out {
    pub cause: Knockout,
    pub until: Time,
}

impl Harm {
    pub fn biting_stuns(&self, now: Time) -> usize {
        self.stuns.iter().filter(|stun| stun.bites_until.is_some_and(|until| until > now)).count()
    }
}

impl Being<'_> {
    /// So many stuns at once knock it out.
    pub fn stun_limit(&self) -> usize {
        self.rating("stamina").dice().max(1) as usize
    }

    /// In half an hour, or after two unbroken minutes of rest or unconsciousness, but never while it bites.
    pub(crate) fn stun_clears(&self, stun: &Stun) -> Time {
        let calm_since =
            [self.condition.resting_since, self.condition.harm.unconscious_since].into_iter().flatten().min();
        let lingered = stun.since.after(self.rules.stuns.lingers);
        let rested = calm_since.map_or(lingered, |calm| calm.max(stun.since).after(self.rules.stuns.rest));
        lingered.min(rested).max(stun.bites_until.unwrap_or_default())
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn shock(&mut self, who: Id, shock: Shock) -> Result<(), Halt> {
        if shock == Shock::Stun {
            return self.stun(who, self.rules.after_rounds(self.now(), self.rules.stuns.rounds));
        }
        self.knock_out(who, Knockout::StunDamage)?;
        if shock == Shock::Aftereffect {
            self.participant(who).condition.harm.aftereffects += 1;
            self.tell(who, || Fact::AftereffectPending);
        }
        Ok(())
    }

    fn stun(&mut self, who: Id, bites_until: Time) -> Result<(), Halt> {
        let stun = Stun { since: self.now(), bites_until: Some(bites_until) };
        self.participant(who).condition.harm.stuns.push(stun);
        let (count, limit) = (self.scene[who].condition.harm.stuns.len(), self.being(who).stun_limit());
        self.tell(who, || Fact::Stunned { count, limit });
        if count >= limit { self.knock_out(who, Knockout::TooManyStuns) } else { Ok(()) }
    }

    /// Any stun knockout lengthens one from stun damage; otherwise it has a timer of its own.
    fn knock_out(&mut self, who: Id, cause: Knockout) -> Result<(), Halt> {
        let stuns = &self.rules.stuns;
        let knockouts = &self.scene[who].condition.harm.knockouts;
        if let Some(place) = knockouts.iter().position(|out| out.cause == Knockout::StunDamage) {
            let minutes = self.duration(who, stuns.further_knockout_minutes)?;
            let out = &mut self.participant(who).condition.harm.knockouts[place];
            out.until = out.until.after_minutes(minutes);
            self.tell(who, || Fact::KnockedOut { cause, minutes, further: true });
        } else {
            let minutes = self.duration(who, stuns.knockout_minutes)?;
            self.pass_out(who, cause, minutes);
        }
        self.mind_consciousness(who)
    }

    pub(super) fn pass_out(&mut self, who: Id, cause: Knockout, minutes: i32) {
        let until = self.now().after_minutes(minutes);
        let knockouts = &mut self.participant(who).condition.harm.knockouts;
        match knockouts.iter_mut().find(|out| out.cause == cause) {
            Some(out) => out.until = out.until.max(until),
            None => knockouts.push(Out { cause, until }),
        }
        self.tell(who, || Fact::KnockedOut { cause, minutes, further: false });
    }

    /// Follows anything that may have put a being out, or have been the last thing to keep it out.
    pub(super) fn mind_consciousness(&mut self, who: Id) -> Result<(), Halt> {
        let (now, conscious) = (self.now(), self.being(who).is_conscious());
        let condition = &mut self.participant(who).condition;
        if !conscious {
            condition.harm.unconscious_since.get_or_insert(now);
            condition.prone = true;
        } else if condition.harm.unconscious_since.take().is_some() {
            let aftereffects = std::mem::take(&mut condition.harm.aftereffects);
            self.tell(who, || Fact::Wakes);
            for _ in 0..aftereffects {
                let minutes = self.duration(who, self.rules.stuns.aftereffect_minutes)?;
                self.tell(who, || Fact::AftereffectStarts { minutes });
                self.stun(who, now.after_minutes(minutes))?;
            }
        }
        Ok(())
    }

    pub fn end_knockouts(&mut self, who: Id) -> Result<(), Halt> {
        let now = self.now();
        self.participant(who).condition.harm.knockouts.retain(|out| out.until > now);
        self.mind_consciousness(who)
    }

    pub fn wake_early(&mut self, who: Id) -> Result<(), Halt> {
        if self.being(who).rung().helpless {
            return Err(Refusal::CannotWake(who).into());
        }
        self.participant(who).condition.harm.knockouts.clear();
        self.mind_consciousness(who)
    }

    pub fn end_stun_penalties(&mut self, who: Id) {
        let now = self.now();
        for stun in &mut self.participant(who).condition.harm.stuns {
            stun.bites_until.take_if(|until| *until <= now);
        }
        self.tell(who, || Fact::StunPenaltyEnds);
    }

    pub fn clear_stuns(&mut self, who: Id) {
        let being = self.being(who);
        let left: Vec<Stun> =
            being.condition.harm.stuns.iter().copied().filter(|stun| being.stun_clears(stun) > self.now()).collect();
        self.tell(who, || Fact::StunsClear { left: left.len() });
        self.participant(who).condition.harm.stuns = left;
    }

    /// Rest lasts until the being acts or is hurt.
    pub fn rest(&mut self, who: Id) -> Result<(), Halt> {
        self.object(who, self.being(who).is_dead().then_some(Unable::Dead))?;
        let now = self.now();
        self.participant(who).condition.resting_since.get_or_insert(now);
        self.tell(who, || Fact::Rests);
        Ok(())
    }
}
