use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};

use super::Name;
use crate::harm::{Nature, Status};
use crate::participant::Id;

/// What only the sheet of a building, a section or a door has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SiteSheet {
    /// A section without one has its building's.
    pub strength: Option<Rating>,
    /// By its name, with what it adds. A section with no Structure of its own has its building's, unless it is given these.
    pub quality: Option<(Name, Pool)>,
    /// In pips.
    pub condition: Option<i32>,
    /// On walls, not on doors. A section's adds to its building's.
    pub armor: Rating,
    pub shields: Rating,
    /// With none, they stop both.
    pub shields_against: Option<Nature>,
    /// Shields of their own against what the first do not stop.
    pub second_shields: Rating,
    /// It has no systems to ionize.
    pub unpowered: bool,
    /// There is no air outside.
    pub vacuum: bool,

    pub building: Option<Id>,
    /// The section that a door is in.
    pub within: Option<Id>,
    pub next_to: Vec<Id>,
    /// It keeps the scale on its sheet, and does not take its building's.
    pub own_scale: bool,
    pub fixtures: Vec<Fixture>,
}

impl SiteSheet {
    /// Whether the first shields are those that meet such damage.
    pub(crate) fn first_shields_stop(&self, nature: Nature) -> bool {
        self.shields_against.is_none_or(|own| own == nature)
    }

    /// When new.
    pub fn shields_for(&self, nature: Nature) -> Rating {
        if self.first_shields_stop(nature) { self.shields } else { self.second_shields }
    }
}

/// Something in a section whose fate matters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub name: Name,
    pub sturdy: bool,
    pub body: Option<Rating>,
    pub status: Option<Status>,
}
