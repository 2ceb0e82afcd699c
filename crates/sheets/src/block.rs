//! A participant on its way into a campaign, or out of one.

use wilddie_dice::Rating;
use wilddie_rules::participant::Role;
use wilddie_rules::sheet::{Sheet, Supplies};
use wilddie_rules::vehicles::Seat;

/// One being, vehicle or building.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// At most 60 characters, none of them a control character.
    pub name: Option<String>,
    pub sheet: Sheet,
    pub supplies: Supplies,
    pub billing: Billing,
    /// Of a building. When there are any, the first is a section.
    pub parts: Vec<BuildingPart>,
}

/// What a file says of the part that someone plays. The GM's options overrule it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Billing {
    pub role: Role,
    pub side: Option<String>,
    pub group: Option<String>,
    pub hidden: bool,
    /// The scene that it waits in, if that is not the one being played.
    pub scene: Option<String>,
    pub count: Option<u32>,
    pub place: Option<Berth>,
}

/// A place aboard a vehicle, on a mount or in a section, of the same file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Berth {
    /// Such as `Skiff` or `Depot/office`.
    pub at: String,
    pub seat: Seat,
    pub safe: bool,
    pub shelter: Rating,
    pub at_impact: bool,
}

/// A section or a door. Its sheet names nobody by id, as ids mean nothing outside their campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildingPart {
    /// Without the building's name.
    pub name: String,
    pub sheet: Sheet,
    pub supplies: Supplies,
    /// Of a door: its section's place among the parts.
    pub within: Option<usize>,
    /// Of a section: its neighbours' places, rising. Each of them names it in turn.
    pub next_to: Vec<usize>,
}

impl Block {
    pub fn new(name: Option<String>, sheet: Sheet, supplies: Supplies) -> Block {
        Block { name, sheet, supplies, billing: Billing::default(), parts: Vec::new() }
    }

    pub fn title(&self) -> &str {
        self.name.as_deref().unwrap_or("Unnamed")
    }
}
