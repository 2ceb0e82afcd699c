//! The sheets of a building, its sections and its doors.

use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};

use super::{Details, Name, Sheet};
use crate::harm::Status;
use crate::map::Point;
use crate::participant::Id;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BuildingSheet {
    pub construction: Construction,
    /// It covers the walls, but not the doors.
    pub armor: Rating,
    /// It has no systems to ionize.
    pub unpowered: bool,
    /// There is no air outside.
    pub vacuum: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SectionSheet {
    pub part: Part,
    pub construction: Construction,
    /// It adds to the building's.
    pub armor: Rating,
    pub next_to: Vec<Id>,
    pub fixtures: Vec<Fixture>,
    /// Its corners on the map. Its walls run between them.
    pub outline: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DoorSheet {
    pub part: Part,
    pub construction: Construction,
    /// The section that it is in. A sheet in a file has none, because ids belong to a campaign.
    pub within: Option<Id>,
    /// Its two ends on the map.
    pub span: Vec<Point>,
    /// Sight and shots pass through it even while it is shut.
    pub is_window: bool,
}

/// What a wall or a door is made of, and how well.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Construction {
    /// Its Structure. A section without one has its building's, with the building's quality and condition unless it
    /// is given its own.
    pub strength: Option<Rating>,
    /// The quality's name, with what it adds.
    pub quality: Option<(Name, Pool)>,
    /// The pips that its condition adds.
    pub condition: Option<i32>,
}

/// How a section or a door belongs to its building.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// A sheet in a file has none, because ids belong to a campaign.
    pub building: Option<Id>,
    /// It keeps the scale on its sheet, and does not take its building's.
    pub own_scale: bool,
}

/// Something in a section whose fate matters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub name: Name,
    pub sturdy: bool,
    pub body: Option<Rating>,
    pub status: Option<Status>,
}

/// These can be asked of any sheet. For a kind that has no such thing, the answer is none.
impl Sheet {
    pub fn building(&self) -> Option<&BuildingSheet> {
        if let Details::Building(building) = &self.details { Some(building) } else { None }
    }

    pub fn building_mut(&mut self) -> Option<&mut BuildingSheet> {
        if let Details::Building(building) = &mut self.details { Some(building) } else { None }
    }

    pub fn section(&self) -> Option<&SectionSheet> {
        if let Details::Section(section) = &self.details { Some(section) } else { None }
    }

    pub fn section_mut(&mut self) -> Option<&mut SectionSheet> {
        if let Details::Section(section) = &mut self.details { Some(section) } else { None }
    }

    pub fn construction(&self) -> Option<&Construction> {
        match &self.details {
            Details::Building(BuildingSheet { construction, .. })
            | Details::Section(SectionSheet { construction, .. })
            | Details::Door(DoorSheet { construction, .. }) => Some(construction),
            Details::Being(_) | Details::Vehicle(_) => None,
        }
    }

    pub fn construction_mut(&mut self) -> Option<&mut Construction> {
        match &mut self.details {
            Details::Building(BuildingSheet { construction, .. })
            | Details::Section(SectionSheet { construction, .. })
            | Details::Door(DoorSheet { construction, .. }) => Some(construction),
            Details::Being(_) | Details::Vehicle(_) => None,
        }
    }

    pub fn part(&self) -> Option<Part> {
        match self.details {
            Details::Section(SectionSheet { part, .. }) | Details::Door(DoorSheet { part, .. }) => Some(part),
            Details::Being(_) | Details::Vehicle(_) | Details::Building(_) => None,
        }
    }

    pub fn part_mut(&mut self) -> Option<&mut Part> {
        match &mut self.details {
            Details::Section(SectionSheet { part, .. }) | Details::Door(DoorSheet { part, .. }) => Some(part),
            Details::Being(_) | Details::Vehicle(_) | Details::Building(_) => None,
        }
    }

    /// The building that a section or a door belongs to.
    pub fn part_of(&self) -> Option<Id> {
        self.part()?.building
    }

    /// The section that a door is in.
    pub fn within(&self) -> Option<Id> {
        if let Details::Door(door) = &self.details { door.within } else { None }
    }

    /// Puts a section or a door into a building, and a door into a section too. `None` takes it out.
    pub fn place_in(&mut self, building: Option<Id>, section: Option<Id>) {
        match &mut self.details {
            Details::Section(own) => own.part.building = building,
            Details::Door(door) => (door.part.building, door.within) = (building, section),
            Details::Being(_) | Details::Vehicle(_) | Details::Building(_) => {}
        }
    }

    pub fn door_mut(&mut self) -> Option<&mut DoorSheet> {
        if let Details::Door(door) = &mut self.details { Some(door) } else { None }
    }

    pub fn is_window(&self) -> bool {
        matches!(&self.details, Details::Door(door) if door.is_window)
    }

    /// A section's outline, or a door's span. It is empty for what is not drawn on the map.
    pub fn plan(&self) -> &[Point] {
        match &self.details {
            Details::Section(SectionSheet { outline: points, .. }) | Details::Door(DoorSheet { span: points, .. }) => {
                points
            }
            Details::Being(_) | Details::Vehicle(_) | Details::Building(_) => &[],
        }
    }

    pub(crate) fn set_plan(&mut self, new: Vec<Point>) {
        if let Details::Section(SectionSheet { outline: points, .. }) | Details::Door(DoorSheet { span: points, .. }) =
            &mut self.details
        {
            *points = new;
        }
    }

    pub fn next_to(&self) -> &[Id] {
        self.section().map_or(&[], |section| &section.next_to)
    }

    pub fn fixtures(&self) -> &[Fixture] {
        self.section().map_or(&[], |section| &section.fixtures)
    }

    pub fn wall_armor(&self) -> Rating {
        match self.details {
            Details::Building(BuildingSheet { armor, .. }) | Details::Section(SectionSheet { armor, .. }) => armor,
            Details::Being(_) | Details::Vehicle(_) | Details::Door(_) => Rating::ZERO,
        }
    }

    pub fn is_unpowered(&self) -> bool {
        self.building().is_some_and(|building| building.unpowered)
    }

    pub fn is_in_vacuum(&self) -> bool {
        self.building().is_some_and(|building| building.vacuum)
    }
}
