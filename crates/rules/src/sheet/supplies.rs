//! The figures on a sheet that play uses up.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Weapon;

/// They are kept beside the [`Sheet`](super::Sheet), which copies of a scene share, so that spending copies nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Supplies {
    /// A vehicle's points are those of its nameless crew. A building has none.
    pub character_points: u32,
    pub force_points: u32,
    pub dark_side_points: u32,
    pub credits: u32,
    /// `None` when nobody is counting.
    pub medpacs: Option<Medpacs>,
    pub weapons: WeaponCounts,
}

/// The two compartments of a medpac are used up apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Medpacs {
    pub wound: u32,
    pub stun: u32,
}

/// How many are left of each weapon that is used up, by the weapon's place on the sheet. Whatever moves a weapon
/// there must move its count here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct WeaponCounts(SmallVec<[Option<u32>; 4]>);

/// A weapon with its count, as it is handed over or stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountedWeapon {
    #[serde(flatten)]
    pub weapon: Weapon,
    /// `None` when nobody is counting.
    pub count: Option<u32>,
}

impl From<Weapon> for CountedWeapon {
    fn from(weapon: Weapon) -> CountedWeapon {
        CountedWeapon { weapon, count: None }
    }
}

impl WeaponCounts {
    /// Whether no weapon is counted.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `None` when nobody is counting.
    pub fn get(&self, place: usize) -> Option<u32> {
        *self.0.get(place)?
    }

    pub fn set(&mut self, place: usize, count: Option<u32>) {
        self.change(place, |counts| counts[place] = count);
    }

    /// Makes room for a new weapon at this place.
    pub fn insert(&mut self, place: usize, count: Option<u32>) {
        self.change(place, |counts| counts.insert(place, count));
    }

    pub fn remove(&mut self, place: usize) -> Option<u32> {
        let count = self.get(place);
        self.change(place, |counts| _ = counts.remove(place));
        count
    }

    /// The list ends with the last weapon that is counted, so that equal counts compare as equal.
    fn change(&mut self, place: usize, change: impl FnOnce(&mut SmallVec<[Option<u32>; 4]>)) {
        self.0.resize(self.0.len().max(place + 1), None);
        change(&mut self.0);
        self.0.truncate(self.0.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    }
}
