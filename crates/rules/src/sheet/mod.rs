//! What stands on paper about a participant. What has happened to it is its
//! [`Condition`](crate::participant::Condition).

mod armor;
mod being;
mod convert;
mod flat;
mod kind;
mod mount;
mod scale;
mod shields;
mod ship;
mod shortcuts;
mod site;
mod skill_id;
mod skills;
mod supplies;
mod vehicle;
mod weapon;

use std::sync::Arc;

use wilddie_dice::Rating;

use crate::combat::Meters;

pub use armor::{Armor, Protection};
pub use being::{Aid, BeingSheet, Cybernetic};
pub use convert::Converted;
pub(crate) use flat::StoredParticipant;
pub use flat::{FlatSheet, FlatSite, FlatVehicle};
pub use kind::{BeingKind, Kind};
pub use mount::{FireArc, Mount};
pub use scale::Scale;
pub use shields::Shields;
pub use ship::{Multiplier, Sensor, SensorMode, ShipFigureError, ShipSheet};
pub use shortcuts::Shortcuts;
pub use site::{BuildingSheet, Construction, DoorSheet, Fixture, Part, SectionSheet};
pub use skill_id::SkillId;
pub use skills::{Found, Ratings, Skill, Training, broad_skill, skill_key};
pub use supplies::{CountedWeapon, Medpacs, Supplies, WeaponCounts};
pub use vehicle::VehicleSheet;
pub use weapon::{Damage, Weapon, WeaponClass};

/// Text that is shared rather than copied, because rolls and events carry it.
pub type Name = Arc<str>;

const USUAL_MOVE: u32 = 10;

/// What any participant may have, with the details of its own kind. What play uses up is in its [`Supplies`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub details: Details,
    /// Meters a round at cruising speed.
    pub movement: u32,
    pub scale: Scale,
    /// How wide it is on the map, if not as wide as is usual at its scale.
    pub size: Option<Meters>,
    /// The first is the one in hand.
    pub weapons: Vec<Weapon>,
    /// A section or a door is covered by its building's.
    pub shields: Shields,
    /// Medium objects carried.
    pub load: u32,
    /// Its price when new.
    pub value: Option<u32>,
    /// Equipment with no rules of its own.
    pub gear: Vec<Name>,
    pub notes: Vec<Name>,
}

/// The part of a sheet that depends on what it describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Details {
    Being(BeingSheet),
    Vehicle(VehicleSheet),
    Building(BuildingSheet),
    Section(SectionSheet),
    Door(DoorSheet),
}

impl Sheet {
    /// The sheet of a new participant, with the usual figures of its kind.
    pub fn new(kind: Kind) -> Sheet {
        let dice = Rating::from_dice;
        let built_at = |strength| Construction { strength: Some(strength), ..Construction::default() };
        let being = |kind| (Details::Being(BeingSheet { kind, ..BeingSheet::default() }), Rating::ZERO);
        let (details, scale) = match kind {
            Kind::Character => being(BeingKind::Character),
            Kind::Creature => being(BeingKind::Creature),
            Kind::Droid => being(BeingKind::Droid),
            Kind::Shard => being(BeingKind::Shard),
            Kind::ShardDroid => being(BeingKind::ShardDroid),
            Kind::Mareen => being(BeingKind::Mareen),
            Kind::Vehicle => (Details::Vehicle(VehicleSheet::default()), dice(2)),
            Kind::Structure => {
                let building = BuildingSheet { construction: built_at(dice(4)), ..BuildingSheet::default() };
                (Details::Building(building), dice(4))
            }
            Kind::Section => (Details::Section(SectionSheet::default()), Rating::ZERO),
            Kind::Door => {
                (Details::Door(DoorSheet { construction: built_at(dice(3)), ..DoorSheet::default() }), Rating::ZERO)
            }
        };
        Sheet {
            details,
            movement: if kind.is_site() { 0 } else { USUAL_MOVE },
            scale: scale.into(),
            size: None,
            weapons: Vec::new(),
            shields: Shields::NONE,
            load: 0,
            value: None,
            gear: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn kind(&self) -> Kind {
        match &self.details {
            Details::Being(being) => being.kind.into(),
            Details::Vehicle(_) => Kind::Vehicle,
            Details::Building(_) => Kind::Structure,
            Details::Section(_) => Kind::Section,
            Details::Door(_) => Kind::Door,
        }
    }

    /// The place of the weapon that has this name, in any case.
    pub(crate) fn place_of_weapon(&self, name: &str) -> Option<usize> {
        self.weapons.iter().position(|weapon| weapon.name.eq_ignore_ascii_case(name))
    }

    /// One kind of being can become another. Any other change would need other figures, and answers false.
    #[must_use]
    pub fn change_kind(&mut self, kind: Kind) -> bool {
        if let (Some(being), Some(kind)) = (self.being_mut(), kind.of_being()) {
            being.kind = kind;
        }
        self.kind() == kind
    }
}
