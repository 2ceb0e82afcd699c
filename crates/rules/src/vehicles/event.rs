use wilddie_dice::Rating;

use super::place::Place;
use super::{Doom, Seat, System};
use crate::movement::Speed;
use crate::participant::Id;
use crate::sheet::Name;

/// What happened to a vehicle, or to someone getting in or out of one.
#[derive(Clone, Debug)]
pub enum VehicleEvent {
    Placed(Place),
    Alights(Id),
    /// A vehicle or a mount goes over to its pilot's side.
    JoinsSide(Name),
    ShieldsBlown {
        left: Rating,
    },
    ControlsDamaged {
        count: usize,
    },
    /// They no longer cost dice.
    ControlsReturn {
        frozen: bool,
    },
    Freezes {
        dead: bool,
    },
    Thaws,
    LosesManeuverability {
        left: Rating,
    },
    LosesMoves {
        lost: u8,
        top: Speed,
    },
    /// With the emplacements that still work.
    WeaponHit {
        weapon: Name,
        is_destroyed: bool,
        left: u32,
    },
    NoWeaponToLose,
    AllWeaponsHit {
        are_destroyed: bool,
    },
    PowerplantDestroyed,
    RollsToAStop,
    Doomed {
        doom: Doom,
        rounds: i32,
    },
    Succumbs(Doom),
    TriesToLand,
    Lands,
    Repaired(System),
    /// Of someone aboard.
    Thrown(Id),
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum VehicleRefusal {
    CannotHold { host: Id, who: Id },
    NoSuchStation { host: Id, seat: Seat },
}
