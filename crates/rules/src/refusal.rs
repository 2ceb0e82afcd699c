//! Why a command stopped.

use strum::VariantNames;
use wilddie_dice::{Pool, Rating, TypedError};

use crate::combat::Meters;
use crate::harm::Status;
use crate::healing::{Barred, Untreatable};
use crate::movement::Immobile;
use crate::participant::Id;
use crate::play::Ask;
use crate::roll::RollName;
use crate::sheet::Name;

/// Why a command did not run to its end.
#[derive(Clone, Debug)]
pub enum Halt {
    Refused(Refusal),
    Ask(Box<Ask>),
    /// An answer changed a roll that was already made, so the command starts over.
    Replay,
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Halt {
        Halt::Refused(refusal)
    }
}

/// For what not even the GM can overrule.
pub(crate) fn refused(who: Id, why: impl Into<Unable>) -> Halt {
    Refusal::Unable(who, why.into()).into()
}

/// Why someone cannot do a thing just now. In a group's command they sit it out, and the GM may overrule it.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Unable {
    Dead,
    Destroyed,
    Unconscious,
    ShutDown,
    OutOfTheFight,
    OffStage,
    LostActions,
    FullReaction,
    WentAllOut,
    /// A full reaction must be the round's only action.
    AlreadyActed,
    AlreadyReacted,
    Surprised,
    NoSkills,
    NotProne,
    NoDice {
        skill: Name,
        pool: Pool,
    },
    NoForcePoints,
    ForcePointSpent,
    PointsDoNotMix,
    TooFewPoints {
        has: u32,
        needs: u32,
    },
    PointLimit {
        roll: RollName,
        limit: u8,
    },
    NoStunSetting(Name),
    WeaponBroken(Name),
    NoneLeft(Name),
    OutOfRange {
        weapon: Name,
        long: Meters,
    },
    OutOfReach(Name),
    CannotParry,
    NothingToFire,
    NoBoltParried,
    PowerFailed(Name),
    TargetDead(Id),
    NoPower,
    Holed,
    AlreadyDug,
    TooMuchShelter {
        most: Rating,
    },
    NoSuit,
    AlreadyInside,
    AlreadyOutside,
    #[strum(transparent)]
    Untreatable(Untreatable),
    #[strum(transparent)]
    Barred(Barred),
    #[strum(transparent)]
    Immobile(Immobile),
}

impl Unable {
    /// With these there is nothing to go ahead with.
    pub fn can_be_overruled(&self) -> bool {
        if let Unable::Immobile(why) = self {
            return why.can_be_overruled();
        }
        !matches!(
            self,
            Unable::NotProne
                | Unable::NoBoltParried
                | Unable::TargetDead(_)
                | Unable::NoSuit
                | Unable::AlreadyInside
                | Unable::AlreadyOutside
                | Unable::Untreatable(_)
        )
    }

    /// Whether someone may sit out a group's command for it. Points that cannot be paid are a mistake in the command.
    pub(crate) fn excuses(&self) -> bool {
        !matches!(self, Unable::PointLimit { .. } | Unable::TooFewPoints { .. } | Unable::PointsDoNotMix)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Unable(Id, Unable),
    NameTaken(Name),
    TooMany {
        what: Limit,
        most: usize,
    },
    UnknownSkill(Id, Name),
    Untrained(Id, Name),
    NoSuchStatus(Id, Status),
    CannotWake(Id),
    NotABlast(Name),
    NotAimed(Name),
    FullCover(Id),
    SelfAttack,
    Misfit(RollName, TypedError),
    FewerActions {
        who: Id,
        taken: u32,
    },
    NotDead(Id),
    LastWordsSaid(Id),
    SevereInjuriesOff,
    NotASevereInjury,
    NoFight,
    FightRunning,
    NoTurnLeft(Id),
    /// A turn can only be moved next to a different one.
    NoOtherTurn,
    NobodyToFight,
    NoSuchSide(Name),
    NoSuchEffect(Id, Name),
    NoSuchPower(Name),
    NoSuchMedicine(Name),
    NoSuchManeuver(Name),
    NoChase,
    OwnPursuer(Id),
    AlreadyChasing(Id),
    /// A gap needs both a quarry and a pursuer.
    NoGap,
    /// The pool of this roll has lost dice since its total was typed.
    Retype(RollName, Pool),
    NotBurning(Id),
    NowhereToSpread(Id),
    NotVented(Id),
    NotNeighbours(Id, Id),
    LastSection(Id),
    TravelInAction,
    CannotHold {
        host: Id,
        who: Id,
    },
    NoSuchSteps {
        most: usize,
    },
    PowerIsUp(Id, Name),
    PowerIsDown(Id, Name),
    ControlExceeded {
        most: Pool,
    },
    AtMaximum(Name),
    BelowZero(Id),
    EndOfTime,
}

impl Refusal {
    /// A stable word for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::Unable(_, why) => why.into(),
            other => other.into(),
        }
    }

    /// Every word that [`Refusal::code`] can give. Two reasons may share one.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        // These variants only hold a reason, and answer with its code.
        const WRAPPERS: [&str; 4] = ["unable", "untreatable", "barred", "immobile"];
        let reasons =
            [Refusal::VARIANTS, Unable::VARIANTS, Untreatable::VARIANTS, Barred::VARIANTS, Immobile::VARIANTS];
        reasons.into_iter().flatten().copied().filter(|code| !WRAPPERS.contains(code))
    }
}

named! {
    /// What there can be too many of.
    pub enum Limit { Participants, Dice, Effects, Actions, Notes, Powers, Weapons, Skills, Medicines, Parts, Stretches, Rounds, Days, Charges, HealingRolls }
}

impl Limit {
    pub fn most(self) -> usize {
        match self {
            Limit::Participants | Limit::Notes => 2000,
            Limit::Dice | Limit::Skills | Limit::Powers | Limit::Medicines => 500,
            Limit::Effects
            | Limit::Weapons
            | Limit::Parts
            | Limit::Stretches
            | Limit::Rounds
            | Limit::Days
            | Limit::Charges => 100,
            Limit::Actions => 20,
            Limit::HealingRolls => 20_000,
        }
    }

    pub fn allows(self, count: usize) -> Result<(), Refusal> {
        if count <= self.most() { Ok(()) } else { Err(Refusal::TooMany { what: self, most: self.most() }) }
    }
}
