use wilddie_dice::Pool;

use super::BodyPart;
use super::range::{Band, Meters};
use super::reaction::ReactionKind;
use crate::harm::{DamageType, Status};
use crate::participant::Id;
use crate::rounds::Departure;
use crate::sheet::{FireArc, Name};
use crate::starships::Unit;

/// What someone did or suffered in an attack.
#[derive(Clone, Debug)]
pub enum CombatEvent {
    Stands,
    FallsProne,
    Leaves(Departure),
    Returns,
    Revealed,
    Aims(Id),
    LosesAim,
    Reloads {
        weapon: Name,
        shots: u32,
    },
    Grapples(Id),
    Holds(Id),
    Struggles(Id),
    IsFree,

    Attacks {
        target: Id,
        weapon: Name,
        band: Option<Band>,
        stun: bool,
        at: Option<Name>,
        from: Option<FireArc>,
    },
    Throws {
        weapon: Name,
        band: Band,
    },
    Leads {
        shooters: usize,
    },
    /// The target's speed adds this to the difficulty of a missile.
    Outruns(i32),
    Reacts {
        kind: ReactionKind,
        full: bool,
        total: i32,
    },
    ReactionStands {
        kind: ReactionKind,
        full: bool,
        total: i32,
    },
    Misses,
    ParriesBolt,
    HitsCover,
    CoverHolds,
    CutsSelf,
    Scatters {
        meters: i32,
        clock: i32,
    },
    InBlast {
        distance: Meters,
        ring: Option<usize>,
    },
    DodgesBlast,
    ItemStruck {
        item: Name,
        status: Option<Status>,
    },

    Hit(DamageType),
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CombatRefusal {
    NotABlast(Name),
    NotAimed(Name),
    FullCover(Id),
    SelfAttack,
    DefensesAreStatic,
    NoBodyShot(BodyPart),
    ControlExceeded { most: Pool },
}

/// Why someone cannot make an attack or a reaction.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotFight {
    /// A full reaction must be the round's only action.
    AlreadyActed,
    AlreadyReacted,
    Surprised,
    NotProne,
    NoStunSetting(Name),
    WeaponBroken(Name),
    NoneLeft(Name),
    OutOfRange {
        weapon: Name,
        long: Meters,
        unit: Unit,
    },
    OutOfReach(Name),
    /// On the map, walls hide all of the target.
    FullCover(Id),
    CannotParry,
    AimTakesTheRound,
    OutOfAmmo(Name),
    /// It can fire again in so many rounds.
    FireRate {
        weapon: Name,
        rounds: u64,
    },
    NothingToLoad(Name),
    Grappled(Id),
    NotGrappled,
    NoBodyToHold,
    TooManyToLead {
        most: usize,
    },
    NothingToFire,
    TargetDead(Id),
}
