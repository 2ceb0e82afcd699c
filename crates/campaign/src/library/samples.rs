//! The templates that come with wilddie.

use serde::Deserialize;
use wilddie_rules::ruleset::Ruleset;
use wilddie_sheets::Block;

const CAST: &str = include_str!("../../samples/library/cast.toml");
const GEAR: &str = include_str!("../../samples/library/gear.toml");

/// A weapon or armor.
#[derive(Clone, Deserialize)]
pub struct Gear {
    pub name: String,
    pub kind: String,
    pub description: String,
    /// As `give` takes them.
    pub terms: Vec<String>,
}

pub fn cast() -> Vec<Block> {
    wilddie_sheets::read(CAST.as_bytes(), Ruleset::house()).expect("the samples are valid").blocks
}

pub fn gear() -> Vec<Gear> {
    #[derive(Deserialize)]
    struct File {
        gear: Vec<Gear>,
    }
    toml::from_str::<File>(GEAR).expect("the samples are valid").gear
}
