//! What came of care, and why some cannot be given.

use wilddie_dice::Rating;

use super::{Manner, Method, Subject};
use crate::checks::Difficulty;
use crate::harm::Status;
use crate::participant::Id;
use crate::sheet::{Name, SkillId};

/// What was done for a patient.
#[derive(Clone, Debug)]
pub enum HealingEvent {
    Tended {
        by: Id,
        method: Method,
        subject: Subject,
    },
    UnderWay {
        seconds: u64,
    },
    /// `None` is a share of a value that nobody has given.
    Costs {
        credits: Option<u32>,
        in_all: u64,
    },
    Ends {
        method: Method,
        subject: Subject,
    },
    Fails(Method),
    Interrupted(Method),
    /// The one doing the work was not there to finish it.
    Abandoned {
        by: Id,
        method: Method,
    },
    Stabilized {
        seconds: u64,
    },
    InCare,
    MedpacsLeft {
        by: Id,
        wound: u32,
        stun: u32,
    },
    MedpacsBarred {
        seconds: u64,
    },
    OnlyBactaLeft,
    /// Every skill loses this much.
    AidWasLate(Rating),
    /// With the time to the healing roll, for someone who has a wound.
    Rests {
        manner: Manner,
        seconds: Option<u64>,
    },
    RestEnds,
    RestBroken,
    AlreadyBusy(Barred),
    Unchanged(Status),
    Dosed(Name),
    Repaired(Subject, Status),
    RetryTakes {
        seconds: u64,
    },
    Resupplied,
    NeedsInstalling,
    Installed,
    BuildStep {
        step: usize,
        of: usize,
    },
    SetAside {
        step: usize,
        of: usize,
    },
    QuirkRejected,
    /// For the GM's eyes only.
    Quirk(Difficulty),
    SuitBuilt,
    Taught(SkillId),
    Compelled(bool),
}

/// The remedy does not fit the patient, or there is nothing for it to do.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Untreatable {
    WrongKind(Method),
    NothingToMend(Method),
    NotDying,
    PastSaving,
    Rubble,
    PastResting,
    NothingUnderWay,
    Awake,
    NeedsMedpac,
    TooHurtToWake,
    Irreparable,
    NothingToStage,
    FunctionFirst,
    NotLightlyDamaged,
    SuppliesFull,
    NotCritical,
    AlreadyInstalled,
    NoCosmeticDamage,
    NotAFirstSuit,
}

/// The rules forbid it for now, and the GM may overrule them.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Barred {
    InTreatment { method: Method, seconds: u64 },
    Busy { method: Method, patient: Id, seconds: u64 },
    Recovering { seconds: u64 },
    MedpacsBarred { seconds: u64 },
    MedpacAlreadyWorked,
    TriedToday { by: Id, seconds: u64 },
    NoMedpacs,
    SurgeryFailed,
    NotOnOneself,
    SelfRepairTried,
    NoSupplies,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum HealingRefusal {
    NoSuchMedicine(Name),
    /// The game has no such treatment.
    NotInThisGame(Method),
    NoSuchSteps {
        most: usize,
    },
}
