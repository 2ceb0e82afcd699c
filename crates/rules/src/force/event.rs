use wilddie_dice::Pool;

use super::power::{Allegiance, Choosing};
use crate::checks::Aim;
use crate::participant::Id;
use crate::sheet::{Name, SkillId};

/// What came of a Force power, or of the dark side.
#[derive(Clone, Debug)]
pub enum ForceEvent {
    Raises {
        power: Name,
        targets: Vec<Id>,
    },
    /// One roll is made, and another is for the next round.
    PartRaised {
        power: Name,
        next: SkillId,
    },
    /// A round has passed without its next roll.
    RaisingLapses(Name),
    PowerWorks {
        power: Name,
        kept_up: bool,
        /// Until it takes effect.
        seconds: Option<u64>,
        /// The rules apply nothing, and the GM says what comes of it.
        for_the_gm: bool,
    },
    PowerFails(Name),
    HeldIn(Name),
    PowerStarts(Name),
    PowerDrops(Name),
    PowerEnds(Name),
    Prolonged {
        power: Name,
        rounds: u64,
    },
    Modifies {
        modifier: Pool,
        on: Aim,
        rounds: Option<u64>,
    },
    Absorbs,
    ShrugsOffStun,
    Pushed {
        meters: u32,
        wall: bool,
    },
    HealsFaster,
    CheatsDeath,
    Sustained {
        seconds: u64,
    },
    GivesUpForcePoint {
        left: u32,
    },
    /// It gains a Dark Side Point, and if it has turned, a Character Point with it.
    Stained {
        count: u32,
        is_paid: bool,
    },
    Turns,
    CallsOnTheDarkSide,
    DarkSideAnswers,
    /// Character Points, or a die of the player's choosing from someone who has too few.
    DarkSideTakes {
        points: u32,
        is_paid: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ForceRefusal {
    NoSuchPower(Name),
    PowerIsUp(Id, Name),
    PowerIsDown(Id, Name),
    NeedsTarget(Name),
    NeedsChoice(Name, Choosing),
    /// With what the power has no use for.
    UnwantedTerm(Name, &'static str),
    TooHeavy,
    NoDarkSide,
    CannotBeProlonged(Name),
}

/// Why someone cannot use the Force in this way, or have it used on them.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotUsePower {
    NoBoltParried,
    OneARound,
    PowerFailed(Name),
    OnlyFor(Name, Allegiance),
    NoFreshBlow(Name),
    NextRollNextRound(Name),
    NotAlive(Name),
    NoNeedOfPower(Name),
    /// With the seconds until it can be tried again.
    TriedAlready(Name, u64),
    /// A power holds them, in a trance or in agony.
    Stilled(Name),
}
