//! The sheet of a character, a creature, a droid, a Shard or a Mareen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};

use super::{Armor, BeingKind, Details, Name, Protection, Ratings, Sheet, SkillId};
use crate::checks::Aim;
use crate::force::power_key;
use crate::harm::Status;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BeingSheet {
    pub kind: BeingKind,
    pub ratings: Ratings,
    pub armor: Option<Armor>,
    /// A species' own bonus to resistance, which wounds do not wear down.
    pub natural_armor: Protection,
    /// What a Shard or a Mareen resists with out of its machine, when that is not the usual.
    pub natural_resistance: Option<Rating>,
    /// A sheet with cybernetics is a cyborg's even without this.
    pub cyborg: bool,
    pub cybernetics: Vec<Cybernetic>,
    /// It is exempt from minimum blaster damage.
    pub tough: bool,
    /// The names of the Force powers that it has learnt.
    pub powers: Vec<Name>,
    /// By default, whether it has a Force skill.
    pub force_sensitive: Option<bool>,
    /// To the dark side. By default, whether it has the points that turn anyone.
    pub turned: Option<bool>,
    /// The limits of its species, where they are not the usual ones.
    pub max_attributes: BTreeMap<SkillId, Rating>,
    pub max_move: Option<u32>,
    /// When unhurt. They count only where the game has them.
    pub body_points: Option<u32>,
    /// What some of its gear adds, by the name of the thing.
    pub aids: BTreeMap<Name, Aid>,
    /// Permanent injuries, in the GM's words.
    pub injuries: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aid {
    pub bonus: Pool,
    pub on: Aim,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cybernetic {
    pub name: Name,
    /// Only a physician can get at it.
    pub internal: bool,
    pub status: Option<Status>,
}

impl BeingSheet {
    /// A power is listed once, however it is spelt.
    pub fn learn(&mut self, power: &Name) {
        self.forget(power);
        self.powers.push(power.clone());
    }

    pub fn forget(&mut self, power: &str) {
        self.powers.retain(|own| power_key(own) != power_key(power));
    }
}

/// These can be asked of any sheet. For a vehicle or a building, the answer is none.
impl Sheet {
    pub fn being(&self) -> Option<&BeingSheet> {
        if let Details::Being(being) = &self.details { Some(being) } else { None }
    }

    pub fn being_mut(&mut self) -> Option<&mut BeingSheet> {
        if let Details::Being(being) = &mut self.details { Some(being) } else { None }
    }

    pub fn ratings(&self) -> &Ratings {
        static UNRATED: Ratings = Ratings::NONE;
        self.being().map_or(&UNRATED, |being| &being.ratings)
    }

    pub fn armor(&self) -> Option<&Armor> {
        self.being()?.armor.as_ref()
    }

    pub fn natural_armor(&self) -> Protection {
        self.being().map(|being| being.natural_armor).unwrap_or_default()
    }

    pub fn cybernetics(&self) -> &[Cybernetic] {
        self.being().map_or(&[], |being| &being.cybernetics)
    }

    pub fn is_cyborg(&self) -> bool {
        self.being().is_some_and(|being| being.cyborg || !being.cybernetics.is_empty())
    }

    pub fn is_tough(&self) -> bool {
        self.being().is_some_and(|being| being.tough)
    }

    pub fn powers(&self) -> &[Name] {
        self.being().map_or(&[], |being| &being.powers)
    }

    pub fn aids(&self) -> impl Iterator<Item = (&Name, &Aid)> {
        self.being().into_iter().flat_map(|being| &being.aids)
    }

    pub fn injuries(&self) -> &[Name] {
        self.being().map_or(&[], |being| &being.injuries)
    }
}
