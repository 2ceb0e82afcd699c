use std::collections::BTreeMap;

use serde::Deserialize;
use wilddie_dice::{Pool, Rating};

use super::{Chart, HullResult, RepairChart};
use crate::difficulty::Difficulty;
use crate::harm::Status;
use crate::sheet::Name;
use crate::structure::Blaze;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct StructureRules {
    pub walls: BTreeMap<Name, Rating>,
    pub doors: BTreeMap<Name, Rating>,
    pub quality: BTreeMap<Name, Pool>,
    pub most_condition_pips: i32,
    pub chart: Chart<HullResult>,
    pub weakening: BTreeMap<Status, Rating>,
    pub ionized: Vec<Pool>,
    pub flicker: Flicker,
    /// The numbers to meet: for a section in danger, and for its neighbours once it has fallen.
    pub collapse: i32,
    pub spreading: i32,
    pub inside: BTreeMap<Status, Inside>,
    pub next_door: Pool,
    pub at_impact: Pool,
    pub rubble: Difficulty,
    pub freeing: BTreeMap<Status, i32>,
    pub decompression: i32,
    pub bulkhead: Name,
    pub fixture_body: Rating,
    pub fire: FireRules,
    pub breaching: Breaching,
    pub repair: RepairChart,
    pub layouts: BTreeMap<Name, Layout>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Flicker {
    pub difficulty: i32,
    pub rounds: Pool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Inside {
    pub damage: Pool,
    #[serde(default)]
    pub stun: bool,
    pub balance: Option<i32>,
    #[serde(default)]
    pub if_fallen: Pool,
    pub dust: Option<Choking>,
    pub traps: Option<i32>,
    pub fragile: Pool,
    pub sturdy: Pool,
}

/// A stamina roll, and the penalty for a round if it fails.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Choking {
    pub difficulty: i32,
    pub penalty: Pool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct FireRules {
    pub ignition: BTreeMap<Status, i32>,
    pub weakens_from: Blaze,
    pub rounds_a_pip: u64,
    pub most_loss: Rating,
    pub smoke: BTreeMap<Blaze, Choking>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Breaching {
    pub clearing_rounds: BTreeMap<Status, u64>,
    pub over_penetration: Pool,
    /// The rest are of a shaped charge.
    pub difficulty: Difficulty,
    pub upgrade_by: i32,
    pub damage: Pool,
    pub scale: Rating,
    pub upgraded_scale: Rating,
    pub mishap: Status,
}

/// A building to start from. Every one has the section `main` besides these.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Layout {
    pub scale: Rating,
    pub material: Name,
    #[serde(default)]
    pub sections: Vec<LayoutSection>,
    #[serde(default)]
    pub doors: Vec<LayoutDoor>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct LayoutSection {
    pub name: Name,
    pub next_to: Vec<Name>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct LayoutDoor {
    pub name: Name,
    #[serde(rename = "in")]
    pub within: Name,
    pub material: Name,
}
