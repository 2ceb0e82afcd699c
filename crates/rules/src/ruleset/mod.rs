//! Every chart and number of the game, as typed data.

mod chart;
mod combat;
mod force;
mod game;
mod gear;
mod healing;
mod ladders;
mod map;
mod movement;
mod options;
mod repair;
mod roles;
mod skills;
mod starship;
mod structure;
mod vehicle;

use std::collections::BTreeMap;

use wilddie_dice::{Pool, Rating};

use crate::checks::{Difficulty, Levels};
use crate::combat::Band;
use crate::force::Power;
use crate::harm::Status;
use crate::house_rules::{NUMBER, ROUNDS, SECONDS, Shape, Spelling};
use crate::sheet::{Kind, Name, Scale};

pub use chart::Chart;
pub use combat::{BodyShot, Combat, Defense, WeaponWear};
pub use force::{DarkSide, ForceRules, Weight};
pub use game::{Game, GameWords};
pub use gear::Gear;
pub use healing::*;
pub use ladders::{Charts, Ladders};
pub use map::{FloorPlan, MapRules};
pub use movement::*;
pub use options::*;
pub use repair::*;
pub use roles::Roles;
pub use skills::Skills;
pub use starship::*;
pub use structure::*;
pub use vehicle::*;

const POINTS: Shape = Shape::Whole(0..=20);
const COST: Shape = Shape::Fraction(0.0..=100.0);

settings! {
    pub struct Ruleset {
        pub game: Game,
        pub options: Options,
        pub time: Timing,
        pub difficulty: Levels,
        pub points: PointLimits,
        pub creation: crate::creation::Creation,
        pub improvement: Improvement,
        pub scales: BTreeMap<Name, Scale>,
        pub combat: Combat,
        pub charts: Charts,
        pub ladders: Ladders,
        pub stuns: Stuns,
        pub body_points: BodyPointRules,
        /// What armor loses to each degree of damage. A degree that is not listed leaves it useless.
        pub armor_wear: BTreeMap<Status, Rating> => Shape::Rating.optional().by(ladders::short_of_final(ladders::ITEM)),
        pub natural_resistance: NaturalResistance,
        pub healing: Healing,
        pub repair: Repairs,
        pub suit: Suits,
        pub movement: MovementRules,
        pub travel: TravelRules,
        pub vehicle: VehicleRules,
        pub starship: StarshipRules,
        pub structure: StructureRules,
        pub map: MapRules,
        pub force: ForceRules,
        pub powers: BTreeMap<Name, Power> => Power::shape().named(Spelling::Skill),
        pub skills: Skills,
        pub gear: Gear,
    }

    pub struct Timing {
        pub round as "round-seconds": u64 => Shape::Whole(1..=600),
    }

    /// The most Character Points on one roll.
    pub struct PointLimits {
        pub limit: u8 => POINTS,
        /// For a specialization, a dodge, a parry or resistance.
        pub high_limit: u8 => POINTS,
        /// For someone who is not Force-sensitive.
        pub most_force_points: Option<u32> => Shape::Whole(1..=1000).optional(),
        /// What one Hero Point adds, and how many can go on one roll.
        pub hero_bonus: Pool => Shape::Modifier,
        pub most_hero_points: u8 => Shape::Whole(1..=20),
    }

    /// Character Points for a pip, for each die that the rating has.
    pub struct Improvement {
        pub skill: f64 => COST,
        pub specialization: f64 => COST,
        pub advanced_skill: f64 => COST,
        pub force_skill: f64 => COST,
        pub attribute: f64 => COST,
        /// On the cost of a Force skill, for someone with no teacher.
        pub untaught_factor: f64 => Shape::Fraction(1.0..=10.0),
        /// These three are whole prices. A power costs so much for each of its skills.
        pub new_force_skill: u32 => NUMBER,
        pub power: u32 => NUMBER,
        pub force_sensitivity: u32 => NUMBER,
        /// What an advanced skill needs in the skill that it builds on.
        pub prerequisite: Rating,
        /// These two are for a sheet that gives none of its own.
        pub max_attribute: Rating,
        pub max_move: u32 => NUMBER,
        /// On the species' maximum, when an attribute is rolled against it.
        pub maximum_roll: Pool => Shape::Modifier,
        /// On the cost of a skill whose attribute is extranormal.
        pub extranormal_factor: f64 => Shape::Fraction(1.0..=10.0),
    }

    pub struct Stuns {
        pub penalty: Pool => Shape::Penalty,
        /// Counting the round of the hit.
        pub rounds as "penalty-rounds": u64 => ROUNDS,
        /// For so long a stun counts towards a knockout.
        pub lingers as "linger-seconds": u64 => SECONDS,
        /// So much rest or unconsciousness clears a stun.
        pub rest as "rest-seconds": u64 => SECONDS,
        pub knockout_minutes: Pool,
        pub further_knockout_minutes: Pool,
        pub aftereffect_minutes: Pool,
        pub organic_ion_bonus: Pool => Shape::Modifier,
    }

    pub struct BodyPointRules {
        /// Added to a roll of strength, for a sheet that gives none.
        pub base: u32 => NUMBER,
        /// By the percentage that is left. With none left, a being is dead.
        pub levels: Chart<Status> => Shape::one_of(&[&[Status::Healthy], ladders::short_of_final(ladders::FLESH)].concat()).chart(0),
        /// With this percentage or less, and no wound, a being is stunned.
        pub stunned_at: u32 => Shape::Whole(0..=100),
        /// What a roll to heal wins back, by its total.
        pub healing: Chart<Pool> => Shape::Dice.chart(0),
        /// On the daily roll: for a day of rest, and for one with fighting or travel in it.
        pub rested: Pool => Shape::Modifier,
        pub exerted: Pool => Shape::Modifier,
    }

    pub struct NaturalResistance {
        pub shard: Rating,
        pub mareen: Rating,
    }
}

impl Ruleset {
    /// The number that an attack at this range has to meet, when the target does nothing.
    pub fn undefended(&self, band: Band) -> i32 {
        self.combat
            .defense
            .as_ref()
            .map_or_else(|| self.number(self.combat.range[&band]), |defense| defense.passive_at(Some(band)))
    }

    /// Whether the game has participants of this kind.
    pub fn has_kind(&self, kind: Kind) -> bool {
        match kind {
            Kind::Shard | Kind::ShardDroid | Kind::Mareen => self.game.star_wars,
            Kind::Droid => self.game.machines,
            _ => true,
        }
    }

    pub fn number(&self, difficulty: Difficulty) -> i32 {
        self.difficulty.number(difficulty)
    }
}
