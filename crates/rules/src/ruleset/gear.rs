use serde::Deserialize;

use crate::sheet::{Armor, Weapon};

/// The stock list of common weapons and armor.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub weapons: Vec<Weapon>,
    pub armor: Vec<Armor>,
}

impl Gear {
    /// The stock weapon that another is a model of: an "E-9 blaster rifle" is a blaster rifle.
    pub fn model_of(&self, name: &str) -> Option<&Weapon> {
        let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let name = letters(name);
        let ends_like = |stock: &&Weapon| name.trim_end_matches('s').ends_with(&letters(&stock.name));
        self.weapons.iter().filter(ends_like).max_by_key(|stock| stock.name.len())
    }
}
