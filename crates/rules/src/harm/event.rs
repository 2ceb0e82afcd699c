use super::{BodyPoints, DamageType, Knockout, Location, Status};
use crate::participant::Id;
use crate::sheet::Name;

/// What harm did to one body.
#[derive(Clone, Debug)]
pub enum HarmEvent {
    Immune(DamageType),
    AlreadyDead,
    Unharmed,
    MinimumDamage,
    /// The static score that stands in for its roll to resist.
    Soaks(i32),
    BodyPoints {
        change: i32,
        points: BodyPoints,
    },
    /// Damage has come through the machine around it.
    Reached(DamageType),
    Stunned {
        count: usize,
        limit: usize,
        ion: bool,
    },
    /// It is at the level Stunned, in a game where that is one.
    Dazed {
        bites: bool,
    },
    KnockedOut {
        cause: Knockout,
        minutes: i32,
        further: bool,
    },
    AftereffectPending,
    AftereffectStarts {
        minutes: i32,
    },
    /// The status after a hit, and what the hit alone would have done.
    Wounded {
        status: Status,
        result: Status,
    },
    StatusSet(Status),
    LosesRound,
    StaysAwake,
    Glitches(Status),
    ArmorDamaged(Status),
    PartDamaged {
        part: Name,
        status: Status,
    },
    /// A suit's new cosmetic level.
    Marred(u8),
    Dying,
    ClingsToLife,
    Dies,
    StunPenaltyEnds {
        ion: bool,
    },
    StunsClear {
        left: usize,
        ion: bool,
    },
    Wakes,
    /// Its own knockout is over, but that of the machine around it is not.
    StaysOut,
    Located(Location),
    Maimed(Name),
    LastWords(Name),
    /// A Mareen gets into its suit, or a Shard is put in its body.
    ClimbsIn,
    ClimbsOut,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum HarmRefusal {
    NoSuchStatus(Id, Status),
    CannotWake(Id),
    NotDead(Id),
    LastWordsSaid(Id),
    SevereInjuriesOff,
    NotASevereInjury,
    NoBodyPoints(Id),
}

/// Why someone cannot get into a suit, or out of one.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotUseHatch {
    NoSuit,
    AlreadyInside,
    AlreadyOutside,
}
