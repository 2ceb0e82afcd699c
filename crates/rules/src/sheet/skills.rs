//! Finding on a sheet the rating that a rule asks for.

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use super::{Name, Sheet, Weapon};
use crate::ruleset::Skills;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    /// The whole code, with the attribute in it.
    pub rating: Rating,
    /// The attribute that the sheet lists it under, which wins over the rule set's list.
    pub attribute: Option<Name>,
    #[serde(default)]
    pub advanced: bool,
}

impl Skill {
    pub fn new(rating: Rating) -> Skill {
        Skill { rating, attribute: None, advanced: false }
    }
}

/// The one spelling of a skill's name: `First-Aid` is `first aid`, `blaster:rifle` is `blaster: rifle`.
pub fn skill_key(name: &str) -> String {
    let spaced = name.to_lowercase().replace(['-', '_'], " ").replace(':', ": ");
    let words: Vec<&str> = spaced.split_whitespace().filter(|&word| word != "(a)").collect();
    words.join(" ").replace(" :", ":").replace(" /", "/").replace("/ ", "/")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    Attribute,
    Skill,
    Specialization,
    Advanced,
    Force,
}

/// What a sheet rolls for something.
#[derive(Clone, Debug)]
pub struct Found {
    /// Whose rating it is: the attribute's, when the skill is not listed.
    pub source: Name,
    pub rating: Rating,
    /// The sheet's name for the attribute that it belongs to.
    pub attribute: Option<Name>,
    /// The kind of thing that was asked for.
    pub training: Training,
}

impl Sheet {
    /// An attribute by any of its names. One that the sheet leaves out has the default rating.
    pub fn attribute(&self, skills: &Skills, name: &str) -> (Name, Rating) {
        self.listed_attribute(skills, name).unwrap_or_else(|| (name.into(), skills.default_attribute))
    }

    fn listed_attribute(&self, skills: &Skills, name: &str) -> Option<(Name, Rating)> {
        skills.names_for(name).find_map(|name| self.attributes.iter().find(|(listed, _)| **listed == *name)).cloned()
    }

    pub fn has_attribute(&self, skills: &Skills, name: &str) -> bool {
        self.listed_attribute(skills, name).is_some()
    }

    /// A skill by any of its names, with the name that this sheet uses.
    pub fn listed_skill(&self, skills: &Skills, name: &str) -> Option<(&Name, &Skill)> {
        skills.names_for(name).find_map(|name| self.skills.get_key_value(name))
    }

    /// `None` for an advanced or Force skill that was never learnt, and for a name that nobody knows.
    pub fn find(&self, skills: &Skills, name: &str) -> Option<Found> {
        if let Some((key, skill)) = self.listed_skill(skills, name) {
            let training = match key {
                _ if skills.is_force(key) => Training::Force,
                _ if skill.advanced || skills.is_advanced(key) => Training::Advanced,
                _ if key.contains(':') => Training::Specialization,
                _ => Training::Skill,
            };
            let attribute = match training {
                Training::Force | Training::Advanced => None,
                _ => skill.attribute.clone().or_else(|| Some(self.attribute_for(skills, key)?.0)),
            };
            return Some(Found { source: key.clone(), rating: skill.rating, attribute, training });
        }
        if let Some((parent, _)) = name.split_once(':') {
            return self.find(skills, parent);
        }
        let (training, (source, rating)) = if skills.is_attribute(name) || self.has_attribute(skills, name) {
            (Training::Attribute, self.attribute(skills, name))
        } else {
            (Training::Skill, self.attribute_for(skills, name)?)
        };
        Some(Found { attribute: Some(source.clone()), source, rating, training })
    }

    fn attribute_for(&self, skills: &Skills, skill: &str) -> Option<(Name, Rating)> {
        let skill = skill.split(':').next().unwrap_or(skill);
        let coordination = skills.is_shooting(skill).then(|| self.listed_attribute(skills, "coordination")).flatten();
        coordination.or_else(|| Some(self.attribute(skills, skills.attribute_of(skill)?)))
    }

    /// The rating of an ordinary skill or attribute that the rules themselves name.
    pub fn rating(&self, skills: &Skills, name: &str) -> Rating {
        self.find(skills, name).map_or(skills.default_attribute, |found| found.rating)
    }

    /// The best of its specializations of a skill that describe a thing by that name, or else the skill itself.
    pub fn specialized<'a>(&'a self, skills: &Skills, skill: &'a str, thing: &str) -> &'a str {
        let fits = |key: &str| {
            key.split_once(": ").is_some_and(|(parent, narrow)| skills.same(parent, skill) && describes(narrow, thing))
        };
        let best = self.skills.iter().filter(|(key, _)| fits(key)).max_by_key(|(_, skill)| skill.rating);
        best.map_or(skill, |(key, _)| key)
    }

    /// The skill to use a weapon with: the best specialization that its name fits, a skill named after the weapon,
    /// or the weapon's own.
    pub fn skill_for<'a>(&'a self, skills: &Skills, weapon: &'a Weapon) -> &'a str {
        let fits = |key: &str| match key.split_once(": ") {
            Some((parent, narrow)) => skills.same(parent, weapon.skill()) && describes(narrow, &weapon.name),
            None => weapon.skill.is_none() && !skills.is_known(key) && describes(key, &weapon.name),
        };
        let best = self.skills.iter().filter(|(key, _)| fits(key)).max_by_key(|(_, skill)| skill.rating);
        best.map_or(weapon.skill(), |(key, _)| key)
    }
}

/// Whether every word of `narrow` is in the weapon's name: "heavy pistols" describes a heavy blaster pistol.
fn describes(narrow: &str, weapon: &str) -> bool {
    let same = |a: &str, b: &str| a.trim_end_matches('s').eq_ignore_ascii_case(b.trim_end_matches('s'));
    narrow.split(' ').all(|word| weapon.split([' ', '-']).any(|part| same(part, word)))
}
