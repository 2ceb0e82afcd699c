use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};
use wilddie_dice::{Pool, Rating};

use crate::checks::Difficulty;
use crate::combat::{Meters, Ranges};
use crate::harm::{DamageType, Nature};
use crate::house_rules::*;
use crate::sheet::{Armor, Damage, Protection, Scale, SkillId, Weapon, WeaponClass};

settings! {
    /// The stock list of common weapons and armor. It is written by name, so that a patch can change one item.
    pub struct Gear {
        #[serde(deserialize_with = "weapons")]
        pub weapons: Vec<Weapon> => StockWeapon::shape().named(Spelling::AsWritten),
        #[serde(deserialize_with = "armor")]
        pub armor: Vec<Armor> => StockArmor::shape().named(Spelling::AsWritten),
    }

    struct StockWeapon {
        class: WeaponClass,
        damage: Damage => Shape::Damage,
        max_damage: Option<Pool>,
        ranges: Option<Ranges> => Shape::Ranges.optional(),
        #[serde(default)]
        rings: Vec<Meters> => METERS.list(1..=MOST_ROWS).optional(),
        difficulty: Option<Difficulty>,
        skill: Option<SkillId> => SKILL.optional(),
        deals: Option<DamageType>,
        nature: Option<Nature>,
        stun_setting: Option<bool>,
        scale: Option<Scale>,
        value: Option<u32> => CREDITS.optional(),
    }

    #[derive(Default)]
    #[serde(default)]
    struct StockArmor {
        physical: Rating => Shape::Rating.optional(),
        energy: Rating => Shape::Rating.optional(),
        dexterity: Pool => Shape::Modifier.optional(),
        value: Option<u32> => CREDITS.optional(),
    }
}

fn weapons<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Weapon>, D::Error> {
    let weapon = |(name, stock): (String, StockWeapon)| {
        let StockWeapon { max_damage, ranges, rings, difficulty, skill, nature, stun_setting, scale, value, .. } =
            stock;
        let (deals, plain) = (stock.deals.unwrap_or_default(), Weapon::new(&name, stock.class, stock.damage));
        Weapon { max_damage, ranges, rings, difficulty, skill, deals, nature, stun_setting, scale, value, ..plain }
    };
    Ok(IndexMap::<_, _>::deserialize(source)?.into_iter().map(weapon).collect())
}

fn armor<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Armor>, D::Error> {
    let armor = |(name, StockArmor { physical, energy, dexterity, value })| Armor {
        name,
        protection: Protection { physical, energy },
        dexterity,
        value,
    };
    Ok(IndexMap::<_, _>::deserialize(source)?.into_iter().map(armor).collect())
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
