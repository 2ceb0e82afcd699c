//! What stands on paper about a being. What has happened to it is its [`Condition`](crate::participant::Condition).

mod armor;
mod site;
mod skills;
mod vehicle;
mod weapon;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use crate::harm::Status;
use crate::is_default;

pub use armor::{Armor, Protection};
pub use site::{Fixture, SiteSheet};
pub use skills::{Found, Skill, Training, broad_skill, skill_key};
pub use vehicle::{FireArc, Mount, VehicleSheet};
pub use weapon::{Damage, Weapon, WeaponClass};

/// Text that is shared rather than copied, because rolls and events carry it.
pub type Name = Arc<str>;

named! {
    #[derive(Default)]
    pub enum Kind {
        #[default]
        Character,
        Creature, Droid, Shard, ShardDroid, Mareen, Vehicle, Structure, Section, Door,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    pub kind: Kind,
    /// Under the sheet's own names, in lower case and in its own order.
    pub attributes: Vec<(Name, Rating)>,
    /// By [`skill_key`]. A specialization is `skill: specialization`.
    pub skills: BTreeMap<Name, Skill>,
    /// Meters a round at cruising speed.
    #[serde(rename = "move")]
    pub movement: u32,
    /// Dice above character scale.
    pub scale: Rating,
    /// The first is the one in hand.
    pub weapons: Vec<Weapon>,
    pub armor: Option<Armor>,
    /// A species' own bonus to resistance, which wounds do not wear down.
    pub natural_armor: Protection,
    /// Of a droid or a suit.
    #[serde(skip_serializing_if = "is_default")]
    pub shields: Rating,
    /// Of a Shard or a Mareen out of its machine, when it is not the usual.
    pub natural_resistance: Option<Rating>,
    /// A sheet with cybernetics is a cyborg's even without this.
    pub cyborg: bool,
    pub cybernetics: Vec<Cybernetic>,
    /// `None` when nobody is counting.
    pub medpacs: Option<Medpacs>,
    /// Medium objects carried.
    pub load: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub vehicle: VehicleSheet,
    #[serde(skip_serializing_if = "is_default")]
    pub site: SiteSheet,
    /// Exempt from minimum blaster damage.
    pub tough: bool,
    pub character_points: u32,
    pub force_points: u32,
    pub dark_side_points: u32,
    pub credits: u32,
    /// Its price when new.
    pub value: Option<u32>,
    /// Equipment with no rules of its own.
    pub gear: Vec<Name>,
    /// The names of the Force powers that it has learnt.
    pub powers: Vec<Name>,
    /// Permanent injuries, in the GM's words.
    pub injuries: Vec<Name>,
    pub notes: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cybernetic {
    pub name: Name,
    /// Only a physician can get at it.
    pub internal: bool,
    pub status: Option<Status>,
}

/// The two compartments of a medpac are used up apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medpacs {
    pub wound: u32,
    pub stun: u32,
}

impl Default for Sheet {
    fn default() -> Sheet {
        Sheet {
            kind: Kind::default(),
            attributes: Vec::new(),
            skills: BTreeMap::new(),
            movement: 10,
            scale: Rating::ZERO,
            weapons: Vec::new(),
            armor: None,
            natural_armor: Protection::default(),
            shields: Rating::ZERO,
            natural_resistance: None,
            cyborg: false,
            cybernetics: Vec::new(),
            medpacs: None,
            load: 0,
            vehicle: VehicleSheet::default(),
            site: SiteSheet::default(),
            tough: false,
            character_points: 0,
            force_points: 0,
            dark_side_points: 0,
            credits: 0,
            value: None,
            gear: Vec::new(),
            powers: Vec::new(),
            injuries: Vec::new(),
            notes: Vec::new(),
        }
    }
}

impl Sheet {
    pub fn new(kind: Kind) -> Sheet {
        let mut sheet = Sheet { kind, ..Sheet::default() };
        match kind {
            Kind::Vehicle => (sheet.scale, sheet.vehicle.body) = (Rating::from_dice(2), Rating::from_dice(2)),
            Kind::Structure => (sheet.scale, sheet.site.strength) = (Rating::from_dice(4), Some(Rating::from_dice(4))),
            Kind::Door => sheet.site.strength = Some(Rating::from_dice(3)),
            _ => {}
        }
        if kind.is_site() {
            sheet.movement = 0;
        }
        sheet
    }

    pub fn is_cyborg(&self) -> bool {
        self.cyborg || !self.cybernetics.is_empty()
    }

    pub fn set_attribute(&mut self, name: &str, rating: Rating) {
        match self.attributes.iter_mut().find(|(listed, _)| **listed == *name) {
            Some((_, listed)) => *listed = rating,
            None => self.attributes.push((name.into(), rating)),
        }
    }
}
