use std::collections::BTreeMap;

use strum::VariantNames;
use wilddie_dice::{Pool, Rating};

use super::ladders::{HULL, short_of_final};
use super::repair::repair_chart;
use super::{Chart, FloorPlan, HullResult, RepairChart};
use crate::buildings::Blaze;
use crate::checks::Difficulty;
use crate::harm::Status;
use crate::house_rules::*;
use crate::sheet::{Name, Scale};

const MATERIAL: Shape = Shape::Name(Spelling::Hyphened);
const PART: Shape = Shape::Name(Spelling::AsWritten);

settings! {
    pub struct StructureRules {
        pub walls: BTreeMap<Name, Rating>,
        pub doors: BTreeMap<Name, Rating>,
        pub quality: BTreeMap<Name, Pool> => Shape::Modifier.named(Spelling::Hyphened),
        pub most_condition_pips: i32 => Shape::Whole(0..=30),
        pub chart as "damage": Chart<HullResult>,
        pub weakening: BTreeMap<Status, Rating> => Shape::Rating.optional().by(short_of_final(HULL)),
        pub ionized as "ionized-rounds": Vec<Pool>,
        /// On rolls to work it: for each stage of ionization, with the power cut, and for a door that sticks.
        pub ionized_penalty: Pool => Shape::Penalty,
        pub by_hand as "by-hand-adds": i32 => NUMBER,
        pub jammed as "jam-penalty": Pool => Shape::Penalty,
        pub flicker: Flicker,
        /// The numbers to meet: for a section in danger, and for its neighbours once it has fallen.
        pub collapse as "collapse-difficulty": i32 => NUMBER,
        pub spreading as "spread-difficulty": i32 => NUMBER,
        pub inside: BTreeMap<Status, Inside> => Inside::shape().optional().by(HULL),
        pub next_door: Pool => Shape::Modifier,
        pub at_impact: Pool => Shape::Modifier,
        pub most_shelter: Rating,
        pub rubble: Difficulty,
        pub freeing: BTreeMap<Status, i32> => NUMBER.optional().by(HULL),
        pub decompression as "decompression-difficulty": i32 => NUMBER,
        pub bulkhead: Name => MATERIAL,
        pub fixture_body: Rating,
        pub fire: FireRules,
        pub breaching: Breaching,
        pub repair: RepairChart => repair_chart(HULL),
        pub layouts: BTreeMap<Name, Layout>,
    }

    pub struct Flicker {
        pub difficulty: i32 => NUMBER,
        pub rounds: Pool,
    }

    pub struct Inside {
        pub damage: Pool,
        #[serde(default)]
        pub stun: bool => Shape::Flag,
        pub balance: Option<i32> => NUMBER.optional(),
        #[serde(default)]
        pub if_fallen: Pool => Shape::Modifier.optional(),
        pub dust: Option<Choking>,
        pub traps: Option<i32> => NUMBER.optional(),
        pub fragile: Pool,
        pub sturdy: Pool,
    }

    /// A stamina roll, and the penalty for a round if it fails.
    pub struct Choking {
        pub difficulty: i32 => NUMBER,
        pub penalty: Pool => Shape::Penalty,
    }

    pub struct FireRules {
        pub ignition: BTreeMap<Status, i32> => NUMBER.optional().by(HULL),
        pub weakens_from: Blaze,
        pub rounds_a_pip: u64 => ROUNDS,
        pub most_loss: Rating,
        pub burns_minutes: BTreeMap<Blaze, u64> => MINUTES.by(Blaze::VARIANTS),
        pub smoke: BTreeMap<Blaze, Choking> => Choking::shape().optional().by(Blaze::VARIANTS),
    }

    pub struct Breaching {
        pub clearing_rounds: BTreeMap<Status, u64> => ROUNDS.optional().by(&HULL[1..]),
        pub over_penetration: Pool => Shape::Modifier,
        /// The rest are of a shaped charge.
        pub difficulty: Difficulty,
        pub upgrade_by: i32 => NUMBER,
        pub damage: Pool,
        pub scale: Scale,
        pub upgraded_scale: Scale,
        pub mishap: Status => Shape::one_of(HULL),
    }

    /// A building to start from. Every one has the section `main` besides these.
    pub struct Layout {
        pub scale: Scale,
        pub material: Name => MATERIAL,
        #[serde(default)]
        pub sections: Vec<LayoutSection> => LayoutSection::shape().list(0..=50).optional(),
        #[serde(default)]
        pub doors: Vec<LayoutDoor> => LayoutDoor::shape().list(0..=50).optional(),
        /// It is drawn when the building is put on the map.
        pub plan: Option<FloorPlan>,
    }

    pub struct LayoutSection {
        pub name: Name => PART,
        pub next_to: Vec<Name> => PART.list(0..=MOST_ROWS),
    }

    pub struct LayoutDoor {
        pub name: Name => PART,
        pub within as "in": Name => PART,
        pub material: Name => MATERIAL,
    }
}
