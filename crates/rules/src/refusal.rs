//! Why a command stopped. Each topic lists its own reasons, in its `event.rs`.

use strum::VariantNames;
use wilddie_dice::{Pool, TypedError};

use crate::buildings::{BuildingRefusal, CannotWork};
use crate::checks::{CannotRoll, CheckRefusal};
use crate::combat::{CannotFight, CombatRefusal};
use crate::force::{CannotUsePower, ForceRefusal};
use crate::harm::{CannotUseHatch, HarmRefusal};
use crate::healing::{Barred, HealingRefusal, Untreatable};
use crate::map::{CannotGo, MapRefusal};
use crate::movement::{Immobile, MovementRefusal};
use crate::participant::Id;
use crate::play::Ask;
use crate::roll::RollName;
use crate::roster::{CannotLearn, RosterRefusal};
use crate::rounds::RoundRefusal;
use crate::starships::{CannotFly, ShipRefusal};
use crate::vehicles::VehicleRefusal;

/// Why a command did not run to its end.
#[derive(Clone, Debug)]
pub enum Halt {
    Refused(Refusal),
    Ask(Box<Ask>),
    /// An answer changed a roll that was already made, so the command starts over.
    Replay,
}

impl<R: Into<Refusal>> From<R> for Halt {
    fn from(refusal: R) -> Halt {
        Halt::Refused(refusal.into())
    }
}

/// For what not even the GM can overrule.
pub(crate) fn refused(who: Id, why: impl Into<Unable>) -> Halt {
    Refusal::Unable(who, why.into()).into()
}

/// Why someone cannot do a thing just now. In a group's command they sit it out, and the GM may overrule it.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::From, strum::IntoStaticStr, strum::VariantNames)]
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
    #[from]
    #[strum(transparent)]
    CannotRoll(CannotRoll),
    #[from]
    #[strum(transparent)]
    CannotFight(CannotFight),
    #[from]
    #[strum(transparent)]
    CannotUseHatch(CannotUseHatch),
    #[from]
    #[strum(transparent)]
    CannotWork(CannotWork),
    #[from]
    #[strum(transparent)]
    CannotUsePower(CannotUsePower),
    #[from]
    #[strum(transparent)]
    Untreatable(Untreatable),
    #[from]
    #[strum(transparent)]
    Barred(Barred),
    #[from]
    #[strum(transparent)]
    Immobile(Immobile),
    #[from]
    #[strum(transparent)]
    CannotGo(CannotGo),
    #[from]
    #[strum(transparent)]
    CannotFly(CannotFly),
    #[from]
    #[strum(transparent)]
    CannotLearn(CannotLearn),
}

impl Unable {
    /// With these there is nothing to go ahead with.
    pub fn can_be_overruled(&self) -> bool {
        match self {
            Unable::Immobile(why) => return why.can_be_overruled(),
            Unable::CannotGo(why) => return why.can_be_overruled(),
            Unable::CannotFly(why) => return why.can_be_overruled(),
            _ => {}
        }
        !matches!(
            self,
            Unable::CannotFight(
                CannotFight::NotProne
                    | CannotFight::NotGrappled
                    | CannotFight::NoBodyToHold
                    | CannotFight::NothingToLoad(_)
            ) | Unable::CannotLearn(CannotLearn::HasItAlready)
                | Unable::CannotUsePower(CannotUsePower::NoBoltParried)
                | Unable::CannotFight(CannotFight::TargetDead(_))
                | Unable::CannotUseHatch(CannotUseHatch::NoSuit)
                | Unable::CannotUseHatch(CannotUseHatch::AlreadyInside)
                | Unable::CannotUseHatch(CannotUseHatch::AlreadyOutside)
                | Unable::Untreatable(_)
        )
    }

    /// Whether someone may sit out a group's command for it. Points that cannot be paid are a mistake in the command.
    pub(crate) fn excuses(&self) -> bool {
        !matches!(
            self,
            Unable::CannotRoll(CannotRoll::PointLimit { .. })
                | Unable::CannotRoll(CannotRoll::TooFewPoints { .. })
                | Unable::CannotRoll(CannotRoll::PointsDoNotMix)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Unable(Id, Unable),
    TooMany {
        what: Limit,
        most: usize,
    },
    Misfit(RollName, TypedError),
    /// The pool of this roll has lost dice since its total was typed.
    Retype(RollName, Pool),
    #[from]
    #[strum(transparent)]
    Roster(RosterRefusal),
    #[from]
    #[strum(transparent)]
    Check(CheckRefusal),
    #[from]
    #[strum(transparent)]
    Round(RoundRefusal),
    #[from]
    #[strum(transparent)]
    Combat(CombatRefusal),
    #[from]
    #[strum(transparent)]
    Harm(HarmRefusal),
    #[from]
    #[strum(transparent)]
    Healing(HealingRefusal),
    #[from]
    #[strum(transparent)]
    Movement(MovementRefusal),
    #[from]
    #[strum(transparent)]
    Vehicle(VehicleRefusal),
    #[from]
    #[strum(transparent)]
    Building(BuildingRefusal),
    #[from]
    #[strum(transparent)]
    Force(ForceRefusal),
    #[from]
    #[strum(transparent)]
    Map(MapRefusal),
    #[from]
    #[strum(transparent)]
    Ship(ShipRefusal),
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
        // The variants that only hold a reason come last, and answer with its code.
        let before = |all: &'static [&'static str], holder| all.split(|code| *code == holder).next().unwrap_or(all);
        let own = [before(&Refusal::VARIANTS[1..], "roster"), before(Unable::VARIANTS, "cannot-roll")];
        let of_topics = [
            RosterRefusal::VARIANTS,
            CheckRefusal::VARIANTS,
            CannotRoll::VARIANTS,
            RoundRefusal::VARIANTS,
            CombatRefusal::VARIANTS,
            CannotFight::VARIANTS,
            HarmRefusal::VARIANTS,
            CannotUseHatch::VARIANTS,
            HealingRefusal::VARIANTS,
            MovementRefusal::VARIANTS,
            VehicleRefusal::VARIANTS,
            BuildingRefusal::VARIANTS,
            CannotWork::VARIANTS,
            ForceRefusal::VARIANTS,
            CannotUsePower::VARIANTS,
            Untreatable::VARIANTS,
            Barred::VARIANTS,
            Immobile::VARIANTS,
            MapRefusal::VARIANTS,
            CannotGo::VARIANTS,
            CannotFly::VARIANTS,
            CannotLearn::VARIANTS,
            ShipRefusal::VARIANTS,
        ];
        own.into_iter().chain(of_topics).flatten().copied()
    }
}

named! {
    /// What there can be too many of.
    pub enum Limit {
        Participants, Dice, Effects, Actions, Notes, Powers, Weapons, Skills, Medicines, Parts, Stretches, Rounds, Days,
        Charges, HealingRolls, WallSegments, Doors, Zones, Rooms, Corners, DarkSidePoints, BodyPoints, Countdowns,
    }
}

impl Limit {
    pub fn most(self) -> usize {
        match self {
            Limit::Participants | Limit::Notes | Limit::Corners => 2000,
            Limit::Dice | Limit::Skills | Limit::Powers | Limit::Medicines | Limit::Zones | Limit::Rooms => 500,
            Limit::Countdowns
            | Limit::Effects
            | Limit::Weapons
            | Limit::Parts
            | Limit::Stretches
            | Limit::Rounds
            | Limit::Days
            | Limit::Charges => 100,
            Limit::Actions | Limit::DarkSidePoints => 20,
            Limit::Doors | Limit::BodyPoints => 1000,
            Limit::HealingRolls | Limit::WallSegments => 20_000,
        }
    }

    pub fn allows(self, count: usize) -> Result<(), Refusal> {
        if count <= self.most() { Ok(()) } else { Err(Refusal::TooMany { what: self, most: self.most() }) }
    }
}
