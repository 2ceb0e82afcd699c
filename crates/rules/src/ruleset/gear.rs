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
        fn backwards(name: &str) -> impl Iterator<Item = char> {
            name.chars().rev().filter(|letter| letter.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase())
        }
        let ends_like = |stock: &&Weapon| {
            let mut singular = backwards(name).skip_while(|&letter| letter == 's');
            backwards(&stock.name).all(|letter| singular.next() == Some(letter))
        };
        self.weapons.iter().filter(ends_like).max_by_key(|stock| stock.name.len())
    }
}
