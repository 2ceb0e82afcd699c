use wilddie_dice::Pool;

use super::Level;
use super::effect::Effect;
use crate::participant::Id;
use crate::roll::RollName;
use crate::sheet::{Name, SkillId};

/// What came of a skill roll, a point or an effect.
#[derive(Clone, Debug)]
pub enum CheckEvent {
    EffectStarts(Effect),
    EffectReplaced(Effect),
    EffectEnds(Name),

    Checks(SkillId),
    Contends {
        opponent: Id,
        wins: bool,
    },
    /// In a contest with several.
    Vies {
        beaten_by: Vec<Id>,
    },
    /// The hardest level that a roll with no difficulty would have met.
    Reaches(Option<Level>),
    LeadsWork {
        workers: usize,
    },
    CombinedBonus(Pool),
    SpendsForcePoint {
        left: u32,
        for_the_round: bool,
    },
    /// Fate Points or Hero Points, on one thing.
    SpendsLuck {
        spent: u8,
        left: u32,
        bonus: Pool,
    },
    SpendsCharacterPoints {
        spent: u8,
        left: u32,
    },
    /// Outside a fight or a chase, the clock or the scene moved on before the action that it was spent for.
    ForcePointUnused,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CheckRefusal {
    UnknownSkill(Id, SkillId),
    Untrained(Id, SkillId),
    NoSuchEffect(Id, Name),
    NoHeroPoints,
}

/// Why someone cannot make a roll, or spend points on it.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotRoll {
    NoSkills,
    NoDice { skill: SkillId, pool: Pool },
    NoForcePoints,
    ForcePointSpent,
    TooFewHeroPoints(u32),
    HeroPointLimit(u8),
    OnceAFight,
    PointsDoNotMix,
    TooFewPoints { has: u32, needs: u32 },
    PointLimit { roll: RollName, limit: u8 },
}
