//! Ammunition and fire rate. A weapon that lists neither has no limit.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::event::{CannotFight, CombatEvent};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::{Id, Participant};
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::rounds::Time;
use crate::sheet::{Name, Weapon};

const MOST_OF_A_RATE: u32 = 100;

/// So many shots in so many rounds: `2`, or `1/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct FireRate {
    pub shots: u32,
    pub rounds: u32,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("\"{0}\" is not a fire rate; give shots a round, such as 2, or 1/3 for a shot every three rounds")]
pub struct FireRateError(String);

impl FromStr for FireRate {
    type Err = FireRateError;

    fn from_str(text: &str) -> Result<FireRate, FireRateError> {
        let (shots, rounds) = text.split_once('/').unwrap_or((text, "1"));
        let count = |digits: &str| digits.trim().parse().ok().filter(|count| (1..=MOST_OF_A_RATE).contains(count));
        let (shots, rounds) = count(shots).zip(count(rounds)).ok_or_else(|| FireRateError(text.to_owned()))?;
        Ok(FireRate { shots, rounds })
    }
}

impl fmt::Display for FireRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rounds == 1 { write!(f, "{}", self.shots) } else { write!(f, "{}/{}", self.shots, self.rounds) }
    }
}

/// What has been fired from a weapon that has a limit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fired {
    pub weapon: Name,
    /// Since it was last loaded.
    pub shots: u32,
    /// Those that count against its fire rate, and until when they do.
    pub recent: Option<(u32, Time)>,
}

impl Participant {
    fn fired(&self, weapon: &Weapon) -> Option<&Fired> {
        self.condition.fired.iter().find(|fired| fired.weapon == weapon.name)
    }

    /// `None` when nobody is counting.
    pub fn shots_left(&self, weapon: &Weapon) -> Option<u32> {
        Some(weapon.ammo?.saturating_sub(self.fired(weapon).map_or(0, |fired| fired.shots)))
    }
}

impl Entity<'_> {
    /// Each emplacement of a mounted weapon has the rate to itself.
    pub fn why_cannot_fire(&self, weapon: &Weapon) -> Option<CannotFight> {
        if self.shots_left(weapon) == Some(0) {
            return Some(CannotFight::OutOfAmmo(weapon.name.clone()));
        }
        let (rate, (recent, until)) = (weapon.fire_rate?, self.fired(weapon)?.recent?);
        let rounds = until.since(self.now()).div_ceil(self.rules.time.round);
        (rounds > 0 && recent >= rate.shots * weapon.working().max(1))
            .then(|| CannotFight::FireRate { weapon: weapon.name.clone(), rounds })
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A miss uses a shot too.
    pub(crate) fn use_shot(&mut self, who: Id, weapon: &Weapon) -> Result<(), Halt> {
        if weapon.ammo.is_none() && weapon.fire_rate.is_none() {
            return Ok(());
        }
        self.refuse_if(who, self.entity(who).why_cannot_fire(weapon))?;
        let (now, rate) = (self.now(), weapon.fire_rate.filter(|_| self.scene.counts_actions()));
        let afresh = rate.map(|rate| (0, self.rules.after_rounds(now, rate.rounds.into())));
        let all = &mut self.participant(who).condition.fired;
        let old = all.extract_if(.., |fired| fired.weapon == weapon.name).last();
        let (shots, recent) = old.map_or((0, None), |old| (old.shots, old.recent));
        let recent = recent.filter(|&(_, until)| until > now).or(afresh).map(|(count, until)| (count + 1, until));
        let shots = weapon.ammo.map_or(0, |ammo| ammo.min(shots + 1));
        all.push(Fired { weapon: weapon.name.clone(), shots, recent });
        Ok(())
    }

    /// It is the action of whoever loads, who may be one of a vehicle's crew.
    pub(super) fn reload(&mut self, who: Id, owner: Id, place: usize) -> Result<(), Halt> {
        let weapon = self.scene[owner].sheet.weapons[place].clone();
        let shots = weapon.ammo.ok_or_else(|| refused(owner, CannotFight::NothingToLoad(weapon.name.clone())))?;
        let is_full = self.scene[owner].shots_left(&weapon) == Some(shots);
        if is_full {
            return Err(refused(owner, CannotFight::NothingToLoad(weapon.name)));
        }
        self.take_actions(who, 1, None)?;
        let all = self.participant(owner).condition.fired.iter_mut();
        all.filter(|fired| fired.weapon == weapon.name).for_each(|fired| fired.shots = 0);
        self.tell(who, || CombatEvent::Reloads { weapon: weapon.name, shots });
        Ok(())
    }
}
