//! Every chart and number of the game, as typed data.

mod chart;
mod combat;
mod gear;
mod healing;
mod movement;
mod repair;
mod skills;
mod structure;
mod vehicle;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use wilddie_dice::{Pool, Rating, WildMode};

pub use chart::Chart;
pub use combat::Combat;
pub use gear::Gear;
pub use healing::*;
pub use movement::*;
pub use repair::*;
pub use skills::Skills;
pub use structure::*;
pub use vehicle::*;

use crate::difficulty::{Difficulty, Levels};
use crate::force::Power;
use crate::harm::{Injury, Ladder, Location, Status};
use crate::sheet::Name;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Ruleset {
    pub options: Options,
    pub time: Timing,
    pub difficulty: Levels,
    pub points: PointLimits,
    pub scales: BTreeMap<Name, Rating>,
    pub combat: Combat,
    pub stuns: Stuns,
    pub natural_resistance: NaturalResistance,
    pub healing: Healing,
    pub repair: Repairs,
    pub suit: Suits,
    pub movement: MovementRules,
    pub travel: TravelRules,
    pub vehicle: VehicleRules,
    pub structure: StructureRules,
    /// What armor loses to each degree of damage. A degree that is not listed leaves it useless.
    pub armor_wear: BTreeMap<Status, Rating>,
    pub charts: Charts,
    pub ladders: Ladders,
    pub powers: BTreeMap<Name, Power>,
    pub skills: Skills,
    pub gear: Gear,
}

/// What the rules leave to each table.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Options {
    pub wild_one: WildOne,
    pub initiative_each_round: bool,
    /// Whether the wound from a heavy stun can take someone past incapacitated.
    pub lethal_stun: bool,
    pub minimum_blaster_damage: bool,
    pub severe_injuries: bool,
    /// Sections and doors use the ladder of vehicles.
    pub structure_damage_adds_up: bool,
    pub doors_at_character_scale: bool,
}

named! {
    /// What a 1 on the first throw of the wild die does.
    pub enum WildOne { Complication, Drop, Off, Ask }
}

impl WildOne {
    /// Until the GM has ruled, a 1 counts.
    pub fn mode(self) -> WildMode {
        match self {
            WildOne::Complication | WildOne::Ask => WildMode::Complication,
            WildOne::Drop => WildMode::Drop,
            WildOne::Off => WildMode::Off,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timing {
    pub round: u64,
}

/// The most Character Points on one roll.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct PointLimits {
    pub limit: u8,
    /// For a specialization, a dodge, a parry or resistance.
    pub high_limit: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Stuns {
    pub penalty: Pool,
    /// The rounds that the penalty lasts, counting the round of the hit.
    pub rounds: u64,
    /// Seconds for which a stun counts towards a knockout.
    pub lingers: u64,
    /// Seconds of rest or unconsciousness that clear a stun.
    pub rest: u64,
    pub knockout_minutes: Pool,
    pub further_knockout_minutes: Pool,
    pub aftereffect_minutes: Pool,
    pub organic_ion_bonus: Pool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NaturalResistance {
    pub shard: Rating,
    pub mareen: Rating,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Charts {
    pub normal: Chart<Injury>,
    pub stun: Chart<Injury>,
    pub machine: Chart<Injury>,
    pub ion: Chart<Injury>,
    pub item: Chart<Status>,
    pub location: Chart<Location>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Ladders {
    pub important: Ladder,
    pub extra: Ladder,
    pub important_machine: Ladder,
    pub extra_machine: Ladder,
    pub vehicle: Ladder,
    pub structure: Ladder,
    pub item: Ladder,
}

static HOUSE: LazyLock<Ruleset> = LazyLock::new(|| {
    let table = |text: &str| text.parse::<toml::Table>().expect("the built-in rules are valid TOML");
    let mut house = table(include_str!("../../presets/house.toml"));
    house.extend(table(include_str!("../../presets/care.toml")));
    house.extend(table(include_str!("../../presets/movement.toml")));
    house.extend(table(include_str!("../../presets/structures.toml")));
    house.insert("skills".into(), table(include_str!("../../presets/skills.toml")).into());
    house.insert("gear".into(), table(include_str!("../../presets/gear.toml")).into());
    house.try_into().expect("the built-in rules are a whole rule set")
});

impl Ruleset {
    pub fn house() -> &'static Ruleset {
        &HOUSE
    }

    pub fn number(&self, difficulty: Difficulty) -> i32 {
        self.difficulty.number(difficulty)
    }
}
