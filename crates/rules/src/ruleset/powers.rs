//! Force powers, as a rule set writes them.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use wilddie_dice::Pool;

use crate::checks::{Aim, Difficulty};
use crate::force::Power;
use crate::house_rules::{SECONDS, SKILL, Shape, Shaped, Spelling};
use crate::sheet::Name;

settings! {
    struct Written {
        control: Option<Difficulty>,
        sense: Option<Difficulty>,
        alter: Option<Difficulty>,
        #[serde(default)]
        kept_up: bool => Shape::Flag,
        #[serde(default)]
        modifier: Pool => Shape::Modifier.optional(),
        /// A skill, or `damage`, `resistance` or `everything`.
        on: Option<Name> => SKILL.optional(),
        seconds: Option<u64> => SECONDS.optional(),
        #[serde(default)]
        lightsaber: bool => Shape::Flag,
    }
}

pub(super) fn shape() -> Shape {
    Written::shape().named(Spelling::Skill)
}

pub(super) fn read<'de, D: Deserializer<'de>>(source: D) -> Result<BTreeMap<Name, Power>, D::Error> {
    let power = |Written { control, sense, alter, kept_up, modifier, on, seconds, lightsaber }| {
        let on = on.as_deref().map(Aim::named).unwrap_or_default();
        Power { control, sense, alter, kept_up, modifier, on, seconds, lightsaber }
    };
    Ok(BTreeMap::deserialize(source)?.into_iter().map(|(name, written)| (name, power(written))).collect())
}
