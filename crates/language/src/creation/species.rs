//! The terms of a species.

use std::ops::RangeInclusive;

use wilddie_rules::creation::Species;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::Kind;

use super::Recipe;
use crate::Error;
use crate::value::{self, parse};

pub const TERMS: [&str; 7] = ["about", "kind", "dice", "skill-dice", "most-on-a-skill", "move", "any"];

/// `2D/4D`, or one figure for both ends.
fn range<T: PartialOrd>(text: &str, read: impl Fn(&str) -> Result<T, Error>) -> Result<RangeInclusive<T>, Error> {
    let (least, most) = text.split_once('/').unwrap_or((text, text));
    let range = read(least.trim())?..=read(most.trim())?;
    if range.is_empty() {
        Err(Error::bad_value("give the least first and then the most, as in 2D/4D"))
    } else {
        Ok(range)
    }
}

/// What its terms leave out is as for a human.
pub fn species(recipe: &Recipe, rules: &Ruleset) -> Result<Species, Error> {
    let mut species = Species::usual(value::name(&recipe.name)?, rules);
    for term in &recipe.terms {
        let (key, text) = value::pair(term)?;
        set(&mut species, &value::kebab(key), text, rules).map_err(|error| error.at(key))?;
    }
    Ok(species)
}

fn set(species: &mut Species, key: &str, text: &str, rules: &Ruleset) -> Result<(), Error> {
    match key {
        "about" => species.about = Some(value::text(text)?),
        "kind" => {
            let kind = value::word::<Kind>(text)?.of_being();
            species.kind =
                kind.ok_or_else(|| Error::bad_value("a species is a kind of being, such as character or droid"))?;
        }
        "dice" => species.attribute_dice = parse(text)?,
        "skill-dice" => species.skill_dice = parse(text)?,
        "most-on-a-skill" => species.most_on_a_skill = parse(text)?,
        "move" => species.movement = range(text, value::movement)?,
        "any" => {
            let range = range(text, parse)?;
            species.ranges.extend(rules.skills.normal_attributes().map(|name| (name.clone(), range.clone())));
        }
        _ => {
            let mut known = TERMS.into_iter().chain(rules.skills.attributes.keys().map(|name| name.as_str()));
            let own = species.ranges.get_mut(&value::skill(key)?);
            *own.ok_or_else(|| value::not_one_of(key, &mut known))? = range(text, parse)?;
        }
    }
    Ok(())
}
