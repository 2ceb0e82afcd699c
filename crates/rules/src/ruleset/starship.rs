use std::collections::BTreeMap;

use strum::VariantNames;
use wilddie_dice::{Pool, Rating};

use super::ladders::{HULL, short_of_final};
use super::{Chart, SystemHit};
use crate::checks::Difficulty;
use crate::combat::{Meters, Ranges};
use crate::harm::Status;
use crate::house_rules::*;
use crate::sheet::{Scale, SensorMode, SkillId};
use crate::starships::{JumpResult, LocationSize, ShipPart};

const FACTOR: Shape = Shape::Whole(1..=10);

settings! {
    pub struct StarshipRules {
        /// For a ship that names no skill, the pilot's best of these serves.
        pub piloting: Vec<SkillId> => SKILL.list(1..=MOST_ROWS),
        /// For a ship that is given none.
        pub usual_scale: Scale,
        /// From here up, a nameless crew has hands for every station, and the ship stands out on sensors.
        pub capital_scale: Scale,
        /// Off the hull while they are down.
        pub particle_shields: Rating,
        pub shield_arcs: Vec<Difficulty> => Shape::Difficulty.list(4..=4),
        pub atmosphere_moves: Vec<u32> => Shape::Whole(1..=100_000).list(1..=MOST_ROWS),
        /// These three go by dice of scale.
        pub usual_ranges: Chart<Ranges> => Shape::Ranges.chart(0),
        pub sizes as "size-units": Chart<Meters> => Shape::Fraction(0.1..=1000.0).chart(0),
        pub skills: Chart<ShipSkills> => ShipSkills::shape().chart(0),
        /// The second roll, when all weapons lose power.
        pub weapons_fail: Chart<SystemHit>,
        /// Dice that are rolled and added to the difficulty.
        pub location_sizes: BTreeMap<LocationSize, Pool> => Shape::Dice.by(LocationSize::VARIANTS),
        pub systems: BTreeMap<Status, Chart<SystemHit>> => Chart::<SystemHit>::shape().optional().by(short_of_final(HULL)),
        pub locations: BTreeMap<ShipPart, LocationRow> => LocationRow::shape().by(ShipPart::VARIANTS),
        pub missiles: MissileRules,
        pub tractor: TractorRules,
        pub sensors: SensorRules,
        pub jump: JumpRules,
        pub mishaps: MishapRules,
        pub start_up: StartUp,
        pub power: PowerRules,
    }

    pub struct ShipSkills {
        pub gunnery: SkillId => SKILL,
        pub shields: SkillId => SKILL,
        pub weapon_repair: SkillId => SKILL,
    }

    /// What a shot at one part of a ship takes out, in place of a roll for the system.
    pub struct LocationRow {
        pub size: LocationSize,
        pub light: SystemHit,
        pub heavy: SystemHit,
        pub severe: SystemHit,
    }

    /// What the target's speed adds to the difficulty: in space, and in an atmosphere.
    pub struct MissileRules {
        pub units: Chart<i32> => NUMBER.chart(0),
        pub meters: Chart<i32> => NUMBER.chart(0),
    }

    pub struct TractorRules {
        /// In a round, of a ship that does not resist.
        pub reels as "reels-units": u32 => Shape::Whole(1..=1000),
        /// By the beam's margin over the hull.
        pub struggle: Chart<Pull> => Pull::shape().chart(0),
    }

    pub struct Pull {
        pub units: u32 => NUMBER,
        pub lost_moves: u8 => Shape::Whole(0..=10),
    }

    pub struct SensorRules {
        pub skill: SkillId => SKILL,
        /// Added to the roll.
        pub capital_target: i32 => NUMBER,
        /// So much more than it takes to identify a ship reads its transponder.
        pub transponder_by: i32 => NUMBER,
        pub modes: BTreeMap<SensorMode, SensorLevels> => SensorLevels::shape().by(SensorMode::VARIANTS),
    }

    pub struct SensorLevels {
        pub detect: Difficulty,
        pub identify: Difficulty,
    }

    pub struct JumpRules {
        pub skill: SkillId => SKILL,
        pub difficulty: Difficulty,
        pub plotting as "plotting-seconds": u64 => SECONDS,
        /// On the route's own difficulty.
        pub haste_factor: i32 => FACTOR,
        pub no_nav_computer: i32 => NUMBER,
        pub damaged_ship: BTreeMap<Status, i32> => NUMBER.optional().by(short_of_final(HULL)),
        pub each_ionization: i32 => NUMBER,
        /// On the time to plot.
        pub slowed_drive_factor: u64 => FACTOR,
        pub slowed_drive_in_haste: i32 => NUMBER,
        pub unreliable_drive: i32 => NUMBER,
        /// A roll that misses by less is a mishap.
        pub no_jump_by: i32 => Shape::Whole(1..=100),
    }

    pub struct MishapRules {
        pub roll: Pool,
        pub chart: Chart<JumpResult>,
        /// For each point by which the roll was missed.
        pub radiation_hours: Pool,
        pub parasite_days: Pool,
        /// How much of the trip has passed when the drive cuts out.
        pub cut_out_share: f64 => SHARE,
        pub close_call: Chart<SystemHit>,
        /// To get into a suit when the hull is ruptured.
        pub suit_skill: SkillId => SKILL,
        pub suit: Difficulty,
        /// Of the first stamina roll without air. Each is a level harder than the last.
        pub first_breath: Difficulty,
    }

    /// In rounds, at a multiplier of 1.
    pub struct StartUp {
        pub starfighter: u64 => ROUNDS,
        pub transport: u64 => ROUNDS,
        /// By its size in meters.
        pub capital: Chart<u64> => ROUNDS.chart(0),
    }

    pub struct PowerRules {
        /// For any one system.
        pub most: Rating,
        pub one_to_one: Difficulty,
        pub several_to_one: Difficulty,
        pub several_to_several: Difficulty,
        /// Until the power arrives, by the operator's total.
        pub rounds: Chart<Pool> => Shape::Dice.chart(1),
    }
}

impl StarshipRules {
    pub fn skills_at(&self, scale: Scale) -> Option<&ShipSkills> {
        self.skills.result_or_first(scale.dice())
    }

    /// The Move that goes with a Space score. The last holds for any more.
    pub fn atmosphere_move(&self, space: u32) -> u32 {
        self.atmosphere_moves.iter().take(space as usize).next_back().copied().unwrap_or(0)
    }
}
