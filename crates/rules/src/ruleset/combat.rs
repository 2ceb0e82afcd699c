use std::collections::BTreeMap;

use serde::Deserialize;
use wilddie_dice::Pool;

use super::Chart;
use crate::combat::{Band, Cover, Light, Meters, Size, Smoke};
use crate::difficulty::Difficulty;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Combat {
    pub range: BTreeMap<Band, Difficulty>,
    /// These four are dice that are rolled and added to the difficulty.
    pub cover: BTreeMap<Cover, Pool>,
    pub smoke: BTreeMap<Smoke, Pool>,
    pub light: BTreeMap<Light, Pool>,
    pub called_shot: BTreeMap<Size, Pool>,
    pub held_item_strength: Pool,
    pub brawling: Difficulty,
    /// For a melee weapon that names no difficulty of its own.
    pub melee: Difficulty,
    pub lightsaber: Difficulty,
    /// Missing a lightsaber's difficulty by more than this cuts its wielder.
    pub lightsaber_fumble: i32,
    /// Added to an armed parry against an unarmed attack.
    pub armed_parry: i32,
    /// Added to an armed attack against a brawling parry.
    pub armed_attack: i32,
    pub command: Difficulty,
    pub rings: Vec<Meters>,
    pub scatter: BTreeMap<Band, Pool>,
    /// What damage loses on its way through cover, by its margin over the cover's strength.
    pub through_cover: Chart<Pool>,
}
