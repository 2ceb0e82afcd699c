use wilddie_dice::{Pool, Rating};

use super::Blaze;
use crate::checks::Trouble;
use crate::harm::Status;
use crate::participant::Id;
use crate::sheet::Name;

/// What happened to a building, to a part of it, or to someone inside.
#[derive(Clone, Debug)]
pub enum BuildingEvent {
    Ionized {
        penalty: Pool,
        rounds: i32,
        cuts_power: bool,
    },
    NoSystems,
    Reboots,
    WorkedByHand,
    ShieldsFlicker {
        rounds: i32,
    },
    ShieldsReturn,
    Cracked {
        left: Rating,
    },
    /// With the rounds that it takes to clear, after a breaching shot.
    Breached {
        result: Status,
        rounds: Option<u64>,
    },
    Passable,
    DoorGives(Status),
    HitsWall,

    Disturbed {
        in_danger: bool,
    },
    Tested,
    Holds,
    Collapses,
    /// The hit had no dice to roll for a fire.
    MayIgnite {
        difficulty: i32,
    },
    Burns(Blaze),
    Weakens {
        left: Rating,
    },
    FireOut,
    Vents,
    Sealed,
    FixtureStruck {
        name: Name,
        status: Status,
    },

    Caught {
        section: Id,
        next_door: bool,
    },
    Chokes {
        trouble: Trouble,
        penalty: Pool,
    },
    Trapped,
    Digs {
        who: Id,
    },
    Freed(bool),
    InRubble,

    PlacesCharge {
        by: Id,
    },
    Dud,
    Mishap,
    Fuse {
        seconds: u64,
    },
    Detonates {
        upgraded: bool,
    },
    Patched {
        left: Rating,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum BuildingRefusal {
    NotBurning(Id),
    NowhereToSpread(Id),
    NotVented(Id),
    NotNeighbours(Id, Id),
    LastSection(Id),
}

/// Why work in a building cannot be done.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotWork {
    NoPower,
    Holed,
    AlreadyDug,
    TooMuchShelter { most: Rating },
}
