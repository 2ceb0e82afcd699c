use std::fmt;

use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};

use super::Name;
use crate::harm::Nature;

/// A bonus to resistance, by the nature of the damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Protection {
    pub physical: Rating,
    pub energy: Rating,
}

impl Protection {
    pub fn against(self, nature: Nature) -> Rating {
        match nature {
            Nature::Physical => self.physical,
            Nature::Energy => self.energy,
        }
    }

    pub fn plus(self, other: Protection) -> Protection {
        Protection { physical: self.physical + other.physical, energy: self.energy + other.energy }
    }
}

/// As `set` takes it, such as `+2D/+1D`.
impl fmt::Display for Protection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.physical.pool().signed(), self.energy.pool().signed())
    }
}

/// Armor that is worn, as it was when new.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armor {
    pub name: Name,
    #[serde(flatten)]
    pub protection: Protection,
    /// Added to the attributes with the role `agility`, and all their skills: usually nothing, or a penalty.
    #[serde(default)]
    pub dexterity: Pool,
    /// Its price when new.
    pub value: Option<u32>,
}

impl Armor {
    pub fn new(name: &str) -> Armor {
        Armor { name: name.into(), protection: Protection::default(), dexterity: Pool::ZERO, value: None }
    }

    /// Its name with the figures that `give` takes, such as `flak coat (+2D/+1D)`.
    pub(crate) fn with_figures(&self) -> String {
        format!("{} ({})", self.name, self.protection)
    }
}
