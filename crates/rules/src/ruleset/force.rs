//! The figures that all Force powers share.

use std::collections::BTreeMap;

use wilddie_dice::Pool;

use super::Chart;
use super::ladders::FLESH;
use crate::checks::Difficulty;
use crate::harm::Status;
use crate::house_rules::{LEVELS, MOST_ROWS, NUMBER, SECONDS, SKILL, Shape, Spelling};
use crate::roll::RollName;
use crate::sheet::{Name, Scale, SkillId};

settings! {
    pub struct ForceRules {
        pub skills: ForceSkills,
        /// A target resists with the best of these.
        pub resisted_by: Vec<SkillId> => SKILL.list(1..=MOST_ROWS),
        pub hurling: Difficulty,
        pub healing_bonus: Pool => Shape::Modifier,
        /// For a wound that rest cannot heal.
        pub healing_past_rest: Chart<Status> => Shape::one_of(&[&[Status::Healthy], FLESH].concat()).chart(-100),
        pub sustains as "sustains-seconds": u64 => SECONDS,
        /// These two are added to a difficulty.
        pub proximity: BTreeMap<Name, i32> => NUMBER.named(Spelling::Hyphened),
        pub relationship: BTreeMap<Name, i32> => NUMBER.named(Spelling::Hyphened),
        pub weights: Vec<Weight>,
        pub dark_side: DarkSide,
        #[serde(default)]
        pub one_a_round: bool => Shape::Flag,
        pub failure: Option<Backlash>,
    }

    /// Which skill makes each of the three rolls that a power can ask for.
    pub struct ForceSkills {
        pub control: SkillId => SKILL,
        pub sense: SkillId => SKILL,
        pub alter: SkillId => SKILL,
    }

    /// What each power that fails takes off its skill, until so long after the last.
    pub struct Backlash {
        pub penalty: Pool => Shape::Penalty,
        pub seconds: u64 => SECONDS,
    }

    /// What it takes to lift a thing of up to so many kilograms, and what it deals when it is hurled.
    pub struct Weight {
        pub kilograms: f64 => Shape::Fraction(0.0..=1e9),
        pub difficulty: Difficulty,
        pub damage: Pool,
        pub scale: Scale,
    }

    pub struct DarkSide {
        /// On a Force skill, for someone who has not turned.
        pub each_point: Pool => Shape::Modifier,
        /// Rolling under the count of points turns their holder, and so does having this many.
        pub turning: Pool,
        pub turns_at: u32 => Shape::Whole(1..=20),
        pub calling: Difficulty,
        /// For someone who is not Force-sensitive.
        pub calling_unattuned: Difficulty,
        pub harmless_levels: i32 => LEVELS,
        /// For each earlier call in the adventure.
        pub each_call: i32 => NUMBER,
        /// The Character Points that a failed call costs.
        pub toll: Pool,
    }
}

impl ForceRules {
    /// A power calls the three Force skills by their rolls, whatever the table calls them. Other names stand as they
    /// are.
    pub fn skill<'a>(&'a self, in_power: &'a SkillId) -> &'a SkillId {
        match in_power.parse() {
            Ok(RollName::Control) => &self.skills.control,
            Ok(RollName::Sense) => &self.skills.sense,
            Ok(RollName::Alter) => &self.skills.alter,
            _ => in_power,
        }
    }

    /// The lightest row that holds it. With no weight given, the lightest of all.
    pub fn weight(&self, grams: Option<u64>) -> Option<&Weight> {
        let holding = self.weights.iter().filter(|row| grams.unwrap_or(0) <= (row.kilograms * 1000.0).round() as u64);
        holding.min_by(|one, other| one.kilograms.total_cmp(&other.kilograms))
    }
}
