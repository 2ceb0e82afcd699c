//! What came of moving, and why some moves cannot be made.

use wilddie_dice::Pool;

use super::{Angle, Gait, Mishap, Speed};
use crate::checks::Difficulty;
use crate::combat::Meters;
use crate::participant::Id;
use crate::sheet::{FireArc, Name};
use crate::starships::Unit;

#[derive(Clone, Debug)]
pub enum MovementEvent {
    SetsOff {
        speed: Speed,
        gait: Gait,
        terrain: Difficulty,
        maneuver: Option<(Option<Name>, i32)>,
    },
    Rams {
        target: Id,
        speed: Speed,
        terrain: Difficulty,
    },
    /// With the position that it reaches, in a chase.
    Covers {
        meters: Meters,
        position: Option<Meters>,
    },
    Fails {
        mishap: Mishap,
        driver: Id,
        now: Pool,
        next: Pool,
        rounds: u64,
        crashes: bool,
    },
    RamMisses,
    Collides {
        with: Option<Id>,
        angle: Option<Angle>,
        speed: Speed,
    },
    Falls(Meters),
    TooSoft,
    /// Nobody is in control of it.
    Runaway,
    Travels {
        speed: Speed,
        terrain: Difficulty,
        with: usize,
    },
    Arrives {
        meters: f64,
        seconds: u64,
    },
    Winded {
        seconds: u64,
    },
    Rested,
    /// Time has passed with nobody driving it on.
    ComesToRest,
    BreaksDown,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Immobile {
    TooFast {
        top: Speed,
    },
    Acceleration {
        from: Speed,
        slowest: Speed,
        fastest: Speed,
    },
    Trapped,
    Grappled(Id),
    /// By that ship's tractor beam.
    Held(Id),
    /// A starship with no Move.
    NoAtmosphere,
    AlreadyMoved,
    AllOutAlone,
    Spinning,
    MustRest {
        seconds: u64,
    },
    Frozen {
        speed: Speed,
    },
    PartialMove {
        least: Meters,
        most: Meters,
        unit: Unit,
    },
    ManeuverUnfit {
        name: Name,
        flying: Option<bool>,
        top_speed: Option<Speed>,
    },
    ManeuverRange {
        name: Name,
        least: i32,
        most: Option<i32>,
    },
    OutOfRammingReach {
        gap: Meters,
        ahead: bool,
        reach: Meters,
    },
    OutOfArc {
        weapon: Name,
        target: FireArc,
        arcs: Vec<FireArc>,
    },
    ShortCrew {
        weapon: Name,
        needs: u32,
        has: u32,
    },

    /// The GM cannot overrule these.
    NoPilot,
    Immovable,
    NotTrapped,
    Aboard(Id),
    NotAboard,
    NotAVehicle,
    NotMoving,
    NoAllOutRam,
    Unarmed,
}

impl Immobile {
    pub fn can_be_overruled(&self) -> bool {
        use Immobile::*;
        !matches!(
            self,
            NoPilot | Immovable | NotTrapped | Aboard(_) | NotAboard | NotAVehicle | NotMoving | NoAllOutRam | Unarmed
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MovementRefusal {
    NoSuchManeuver(Name),
    NoChase,
    OwnPursuer(Id),
    AlreadyChasing(Id),
    /// A gap needs both a quarry and a pursuer.
    NoGap,
    TravelInAction,
}
