//! The sides and the parts of a ship, as commands name them.

use strum::VariantNames;
use wilddie_rules::participant::Participant;
use wilddie_rules::sheet::FireArc;
use wilddie_rules::starships::{Location, ShipPart};

use crate::Error;
use crate::roster::gear::carried;
use crate::value::{self, optional, word};

/// One of the four that a ship can be struck from.
pub(crate) fn side(text: &str) -> Result<FireArc, Error> {
    let arc = match value::kebab(text).as_str() {
        "rear" | "aft" => Some(FireArc::Back),
        other => other.parse().ok(),
    };
    arc.filter(|arc| FireArc::SIDES.contains(arc))
        .ok_or_else(|| value::not_one_of(text, FireArc::SIDES.map(Into::into)))
}

/// A part by its name, or one of the ship's weapons.
pub(crate) fn location(ship: &Participant, typed: &str, size: &Option<String>) -> Result<Location, Error> {
    let size = optional(size, word)?;
    if let Ok(part) = word(typed) {
        return Ok(Location { part, weapon: None, size });
    }
    let parts = ShipPart::VARIANTS.iter().copied().chain(ship.sheet.weapons.iter().map(|weapon| &*weapon.name));
    let weapon = carried(ship, typed).map_err(|_| value::not_one_of(typed, parts))?;
    Ok(Location { part: ShipPart::Weapon, weapon: Some(weapon), size })
}
