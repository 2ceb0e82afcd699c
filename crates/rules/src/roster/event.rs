use wilddie_dice::Rating;

use super::advancement::Award;
use super::{Conduct, Study};
use crate::participant::Id;
use crate::sheet::{Name, SkillId};

/// A change to someone's sheet or belongings, or to where they wait.
#[derive(Clone, Debug)]
pub enum RosterEvent {
    Edited,
    Removed,
    Given(Name),
    /// A new one takes the place of the one that it had by this name.
    Replaced(Name),
    /// The GM has changed its figures.
    Altered(Name),
    /// It has one more, and so many in all.
    Counts {
        item: Name,
        count: u32,
    },
    /// Armor that was worn is now carried.
    Stows(Name),
    Taken(Name),
    Wields(Name),
    Awarded(Award),
    Pays {
        credits: u32,
        left: u32,
    },
    Improved {
        skill: SkillId,
        to: Rating,
        cost: u32,
    },
    Learns {
        study: Study,
        cost: u32,
    },
    /// Its species' maximum has kept it from rising, and some of the points come back.
    HeldBack {
        attribute: SkillId,
        back: u32,
    },
    /// Beyond the most that it can hold.
    ForcePointsLost(u32),
    /// Of the Force Points that it spent in an adventure, so many come back.
    Judged {
        conduct: Conduct,
        spent: u32,
        back: u32,
    },
    /// A player character is apart from the party, in this scene.
    WaitsIn(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RosterRefusal {
    NameTaken(Name),
    AtMaximum(SkillId),
    BelowZero(Id),
    TooFewCredits {
        who: Id,
        has: u32,
        needs: u32,
    },
    HasOneAlready(Id, Name),
    /// A cybernetic part or a fixture cannot change hands.
    BuiltIn,
    SceneHasMap(Name),
}

/// Why someone cannot improve a thing now.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotLearn {
    ImprovedAlready(SkillId),
    AtTopMove(u32),
    NeedsTeacher,
    NotForceSensitive,
    Prerequisite(SkillId, Rating),
    HasItAlready,
}
