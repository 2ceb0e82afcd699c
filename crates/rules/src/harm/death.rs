//! Dying, and what the GM may allow after a killing blow.

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::event::HarmRefusal;
use super::{Body, Harm, HarmEvent, Status};
use crate::chance::Chance;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, RollName};
use crate::rounds::Time;
use crate::ruleset::{DeathRoll, Hardiness, Ruleset};
use crate::sheet::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dying {
    /// `round` is the difficulty of the next roll: the round of the injury is 1.
    Rolling {
        round: i32,
        next_roll: Time,
    },
    Stabilized {
        until: Time,
    },
    /// Safe for as long as a treatment or the recovery from it goes on. What was left of the hour runs meanwhile.
    InCare {
        stable_until: Option<Time>,
    },
}

impl Dying {
    pub(crate) fn starting(rules: &Ruleset, now: Time) -> Dying {
        Dying::Rolling { round: 1, next_roll: Dying::next_roll(rules, now) }
    }

    fn next_roll(rules: &Ruleset, now: Time) -> Time {
        rules.healing.dying_seconds.map_or(rules.after_rounds(now, 1), |seconds| now.after(seconds))
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Whatever the penalties, against the rounds or minutes gone by.
    pub fn roll_against_death(&mut self, who: Id) -> Result<(), Halt> {
        let entity = self.entity(who);
        let Some(Dying::Rolling { round, .. }) = entity.condition.living.dying else { return Ok(()) };
        let own = |kind| {
            let (name, rating) = entity.layer(Body::Living).hardiness(kind);
            entity.own(Parts::new(Reason::Skill(name), rating.pool()))
        };
        let parts = match self.rules.options.death_roll {
            DeathRoll::Stamina => own(Hardiness::Stamina),
            DeathRoll::Strength => own(Hardiness::Strength),
            DeathRoll::TwoDice => Parts::new(Reason::Given, Pool::dice(2)),
        };
        // A total counts as at least 1, so nobody dies in the first round.
        if self.meets(self.roll_by(who, RollName::Death, parts), round)? || round == 1 {
            let next_roll = Dying::next_roll(self.rules, self.now());
            self.participant(who).condition.living.dying = Some(Dying::Rolling { round: round + 1, next_roll });
            self.report(who, Body::Living, || HarmEvent::ClingsToLife);
            Ok(())
        } else {
            self.die(who)
        }
    }

    pub fn die(&mut self, who: Id) -> Result<(), Halt> {
        self.report(who, Body::Living, || HarmEvent::Dies);
        self.enter(who, Status::Killed, false)
    }

    /// Turns a killing blow into a permanent injury.
    pub fn maim(&mut self, who: Id, status: Status, injury: &Name) -> Result<(), Halt> {
        if !self.rules.options.severe_injuries {
            return Err(HarmRefusal::SevereInjuriesOff.into());
        }
        if self.entity(who).layer(Body::Living).status() != Status::Killed {
            return Err(HarmRefusal::NotDead(who).into());
        }
        if !(Status::Wounded..=Status::Incapacitated).contains(&status) {
            return Err(HarmRefusal::NotASevereInjury.into());
        }
        if let Some(being) = self.participant(who).sheet_mut().being_mut() {
            being.injuries.push(injury.clone());
        }
        *self.harm(who, Body::Living) = Harm::default();
        self.participant(who).condition.round.lost = true;
        self.report(who, Body::Living, || HarmEvent::Maimed(injury.clone()));
        let stays_awake = self.stays_up(who, Body::Living, self.entity(who).layer(Body::Living).settled(status))?;
        self.impose_status(who, status, stays_awake)
    }

    pub fn last_words(&mut self, who: Id, words: &Name) -> Result<(), Halt> {
        if !self.entity(who).is_dead() {
            return Err(HarmRefusal::NotDead(who).into());
        }
        if std::mem::replace(&mut self.participant(who).condition.last_words_said, true) {
            return Err(HarmRefusal::LastWordsSaid(who).into());
        }
        self.report(who, self.entity(who).main_layer().body, || HarmEvent::LastWords(words.clone()));
        Ok(())
    }
}
