use wilddie_dice::Rating;

use super::{Arcs, DriveFault, Finding, JumpResult, Reroute};
use crate::combat::Meters;
use crate::participant::Id;
use crate::sheet::{FireArc, Name, SensorMode};
use crate::vehicles::Seat;

/// What a starship did or suffered. `by` is who worked the station, or the ship that has the beam.
#[derive(Clone, Debug)]
pub enum ShipEvent {
    /// Comes before a player is asked about the shields.
    UnderFire(FireArc),
    AnglesShields {
        by: Id,
        arcs: Arcs,
    },
    ShieldsUp(bool),
    ShieldsSurge,
    ParticleShields {
        are_up: bool,
    },
    /// `None` on a ship that has no hyperdrive.
    HyperdriveHit(Option<DriveFault>),
    DeadInSpace,
    ShutDown {
        by: Id,
    },
    ShakesOff(Id),
    Seized(Id),
    Struggles(Id),
    BreaksFree(Id),
    ReeledIn {
        by: Id,
        units: Meters,
        left: Meters,
    },
    Released,
    Scans {
        by: Id,
        mode: SensorMode,
    },
    Finds {
        target: Id,
        finding: Finding,
        has_code: bool,
        /// It was hidden, or was the one looked for.
        is_news: bool,
    },
    /// All that a scan found, with no names.
    Contacts {
        unknown: usize,
        known: usize,
        is_sweep: bool,
    },
    HasRoute(u64),
    Plots {
        by: Id,
        hasty: bool,
        seconds: u64,
    },
    /// What will come of a jump, which the crew do not know yet.
    Foreseen {
        result: JumpResult,
        plotting: u64,
        lasts: u64,
    },
    Rejudged {
        harder_by: i32,
        is_held: bool,
    },
    /// Until its controls answer again.
    JumpWaits,
    /// `None` when the roll was too low.
    JumpFails(Option<CannotFly>),
    Jumps {
        planned: u64,
    },
    StopsJump {
        was_under_way: bool,
    },
    Emerges(JumpResult),
    Ruptured,
    /// These two are of someone aboard.
    GoesForSuit,
    Suited(bool),
    Reroutes {
        by: Id,
    },
    /// With the rounds until it arrives. `None` when the roll failed.
    PowerRouted(Option<(Reroute, i32)>),
    PowerRestored,
}

/// Why a starship, or someone aboard one, cannot do a thing.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotFly {
    InHyperspace,
    InSpace,
    NoPower,
    SealedIn,
    ShieldsAreUp,
    Drained(Name),
    TooLargeToAim(Name),
    AlreadyStruggled,
    AlreadyScanned,
    BeyondSensors {
        mode: SensorMode,
        reach: u32,
    },
    /// The GM cannot overrule these.
    NotAStarship,
    NoDrives,
    NoBattery,
    NobodyAt(Seat),
    TooFewShields {
        has: Rating,
    },
    NoSensors(SensorMode),
    NoHyperdrive {
        backup: bool,
    },
    HyperdriveOut {
        backup_works: bool,
    },
    NoRoute,
    AlreadyJumped,
    NotJumping,
    NotHeld,
    NotOverloading,
    NothingRouted,
}

impl CannotFly {
    pub fn can_be_overruled(&self) -> bool {
        use CannotFly::*;
        matches!(
            self,
            InHyperspace
                | InSpace
                | SealedIn
                | ShieldsAreUp
                | Drained(_)
                | TooLargeToAim(_)
                | AlreadyStruggled
                | AlreadyScanned
                | BeyondSensors { .. }
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ShipRefusal {
    NoArcs,
    NotLinked(Name),
    TooManyHoursSaved { seconds: u64 },
    TripTooLong { most: u64 },
    NoOutlet,
    TooMuchPower { most: Rating },
    TooLittlePower { frees: Rating, takes: Rating },
}
