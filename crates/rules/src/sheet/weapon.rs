use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use wilddie_dice::{CodeError, Pool};

use super::{Mount, Name, Scale, SkillId};
use crate::checks::Difficulty;
use crate::combat::{FireRate, Meters, Ranges};
use crate::harm::{DamageType, Nature, Status};
use crate::is_default;
use crate::ruleset::Skills;

named! {
    pub enum WeaponClass {
        /// It has a stun setting, and a lightsaber can parry its bolts.
        Blaster,
        /// Any other weapon that shoots or is thrown at one target.
        Ranged,
        /// Thrown at a place; its damage has a code for each ring.
        Grenade,
        /// Made and held. `STR` in its damage means Strength Damage.
        Melee,
        Lightsaber,
        /// Claws, teeth and the like. `STR` in its damage means full Strength.
        Natural,
        /// Bare hands: Strength Damage, or full Strength as stun.
        Brawl,
    }
}

impl WeaponClass {
    pub fn is_melee(self) -> bool {
        !matches!(self, WeaponClass::Blaster | WeaponClass::Ranged | WeaponClass::Grenade)
    }

    /// Whether it is made and held, and so can parry.
    pub fn is_held_melee(self) -> bool {
        matches!(self, WeaponClass::Melee | WeaponClass::Lightsaber)
    }
}

/// A field that is `None` follows from the class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub name: Name,
    pub class: WeaponClass,
    pub damage: Damage,
    /// The most that Strength can bring the damage to.
    pub max_damage: Option<Pool>,
    pub skill: Option<SkillId>,
    pub nature: Option<Nature>,
    /// What it deals unless it is switched to stun.
    #[serde(default)]
    pub deals: DamageType,
    pub stun_setting: Option<bool>,
    pub ranges: Option<Ranges>,
    /// To hit with it in melee.
    pub difficulty: Option<Difficulty>,
    /// How far each ring of a blast reaches. When empty, the rule set's usual rings apply.
    #[serde(default)]
    pub rings: Vec<Meters>,
    /// When it differs from its wielder's.
    pub scale: Option<Scale>,
    /// Set once a called shot has damaged it.
    pub status: Option<Status>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mount: Mount,
    /// The shots that it holds. `None` when nobody is counting.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ammo: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fire_rate: Option<FireRate>,
    /// Its price when new.
    pub value: Option<u32>,
}

impl Weapon {
    pub fn new(name: &str, class: WeaponClass, damage: Damage) -> Weapon {
        Weapon {
            name: name.into(),
            class,
            damage,
            max_damage: None,
            skill: None,
            nature: None,
            deals: DamageType::Normal,
            stun_setting: None,
            ranges: None,
            difficulty: None,
            rings: Vec::new(),
            scale: None,
            status: None,
            mount: Mount::default(),
            ammo: None,
            fire_rate: None,
            value: None,
        }
    }

    pub fn brawl() -> Weapon {
        Weapon::new("brawl", WeaponClass::Brawl, Damage::over_strength(Pool::ZERO))
    }

    pub fn skill<'a>(&'a self, Skills { roles, .. }: &'a Skills) -> &'a SkillId {
        self.skill.as_ref().unwrap_or(match self.class {
            WeaponClass::Blaster => &roles.blaster,
            WeaponClass::Ranged => &roles.ranged,
            WeaponClass::Grenade => &roles.grenade,
            WeaponClass::Melee => &roles.melee,
            WeaponClass::Lightsaber => &roles.lightsaber,
            WeaponClass::Natural | WeaponClass::Brawl => &roles.brawling,
        })
    }

    pub fn nature(&self) -> Nature {
        self.nature.unwrap_or(match (self.class, self.deals) {
            (WeaponClass::Blaster | WeaponClass::Lightsaber, _)
            | (_, DamageType::Stun | DamageType::Ion | DamageType::Tractor) => Nature::Energy,
            _ => Nature::Physical,
        })
    }

    pub fn can_stun(&self) -> bool {
        let personal_blaster = self.class == WeaponClass::Blaster && self.scale.unwrap_or_default() <= Scale::PERSON;
        let by_class = self.class == WeaponClass::Brawl || (personal_blaster && self.deals == DamageType::Normal);
        self.deals == DamageType::Stun || self.stun_setting.unwrap_or(by_class)
    }
}

/// Damage as a sheet writes it: `5D`, `STR+1D`, or `5D/4D/3D/2D` for the rings of a blast.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Damage {
    pub adds_strength: bool,
    pub code: Pool,
    /// A blast's codes after the first.
    pub outer_rings: Vec<Pool>,
}

impl Damage {
    pub fn fixed(code: Pool) -> Damage {
        Damage { adds_strength: false, code, outer_rings: Vec::new() }
    }

    pub fn over_strength(code: Pool) -> Damage {
        Damage { adds_strength: true, ..Damage::fixed(code) }
    }

    pub fn codes(&self) -> impl Iterator<Item = Pool> + '_ {
        std::iter::once(self.code).chain(self.outer_rings.iter().copied())
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.adds_strength {
            true if self.code.is_zero() => f.write_str("STR"),
            true => write!(f, "STR{}", self.code.signed()),
            false => f.write_str(&self.codes().map(|code| code.to_string()).collect::<Vec<_>>().join("/")),
        }
    }
}

impl FromStr for Damage {
    type Err = CodeError;

    /// A code that starts with a plus, such as `+1D`, is over Strength.
    fn from_str(text: &str) -> Result<Damage, CodeError> {
        let upper = text.trim().to_uppercase();
        match upper.strip_prefix("STR").map(str::trim) {
            Some("") => return Ok(Damage::over_strength(Pool::ZERO)),
            Some(bonus) => return bonus.parse().map(Damage::over_strength),
            None if upper.starts_with('+') => return upper.parse().map(Damage::over_strength),
            None => {}
        }
        let mut codes = text.split('/').map(str::parse).collect::<Result<Vec<Pool>, _>>()?;
        if codes.iter().any(|code| code.dice < 0) {
            return Err(CodeError::Negative(text.to_owned()));
        }
        Ok(Damage { adds_strength: false, code: codes.remove(0), outer_rings: codes })
    }
}
