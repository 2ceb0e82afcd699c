//! Finding on a sheet the rating that a rule asks for.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use super::skill_id::SkillId;
use super::{Shortcuts, Weapon};
use crate::ruleset::Skills;

/// A being's attributes and skills.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ratings {
    /// Under the sheet's own names, in lower case and in its own order.
    pub attributes: Vec<(SkillId, Rating)>,
    /// By [`skill_key`]. A specialization is `skill: specialization`.
    pub skills: BTreeMap<SkillId, Skill>,
    pub shortcuts: Shortcuts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    /// The whole code, with the attribute in it.
    pub rating: Rating,
    /// The attribute that the sheet lists it under, which wins over the rule set's list.
    pub attribute: Option<SkillId>,
    #[serde(default)]
    pub advanced: bool,
}

impl Skill {
    pub fn new(rating: Rating) -> Skill {
        Skill { rating, attribute: None, advanced: false }
    }

    /// A skill that is advanced by its name is plain if the sheet lists it under an attribute, as Mini Six does
    /// medicine.
    pub fn is_advanced(&self, skills: &Skills, name: &str) -> bool {
        self.advanced || (self.attribute.is_none() && skills.is_advanced(name))
    }
}

/// The one spelling of a skill's name: `First-Aid` is `first aid`, `blaster:rifle` is `blaster: rifle`.
pub fn skill_key(name: &str) -> String {
    let spaced = name.to_lowercase().replace(['-', '_'], " ").replace(':', ": ");
    let words: Vec<&str> = spaced.split_whitespace().filter(|&word| word != "(a)").collect();
    words.join(" ").replace(" :", ":").replace(" /", "/").replace("/ ", "/")
}

/// Of a specialization, the skill that it narrows; of anything else, itself.
pub fn broad_skill(name: &str) -> &str {
    name.bytes().position(|byte| byte == b':').map_or(name, |colon| &name[..colon])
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
    pub source: SkillId,
    pub rating: Rating,

    /// The kind of thing that was asked for.
    pub training: Training,
}

impl Ratings {
    pub const NONE: Ratings = Ratings { attributes: Vec::new(), skills: BTreeMap::new(), shortcuts: Shortcuts::NONE };

    pub fn set_attribute(&mut self, name: &str, rating: Rating) {
        let attribute = SkillId::new(name);
        match self.attributes.iter_mut().find(|(listed, _)| **listed == *name || *listed == attribute) {
            Some((_, listed)) => *listed = rating,
            None => self.attributes.push((attribute, rating)),
        }
    }

    /// An attribute by any of its names. One that the sheet leaves out has the default rating.
    pub fn attribute(&self, skills: &Skills, name: &str) -> (SkillId, Rating) {
        if let Some(known) = self.shortcuts.to(name) {
            return known.attribute.clone();
        }
        self.listed_attribute(skills, name).cloned().unwrap_or_else(|| (name.into(), skills.default_of(name)))
    }

    fn listed_attribute(&self, skills: &Skills, name: &str) -> Option<&(SkillId, Rating)> {
        skills.by_any_name(name, |name| self.attributes.iter().find(|(listed, _)| **listed == *name))
    }

    pub fn has_attribute(&self, skills: &Skills, name: &str) -> bool {
        self.listed_attribute(skills, name).is_some()
    }

    /// A skill by any of its names, with the name that this sheet uses.
    pub fn listed_skill(&self, skills: &Skills, name: &str) -> Option<(&SkillId, &Skill)> {
        if self.shortcuts.to(name).is_some_and(|known| !known.is_listed) {
            return None;
        }
        skills.by_any_name(name, |name| self.listed(name))
    }

    pub(crate) fn listed(&self, name: &str) -> Option<(&SkillId, &Skill)> {
        // Most names differ in length, so this is quicker than the map's own search.
        self.skills.iter().find(|(listed, _)| ***listed == *name)
    }

    /// `None` for an advanced, Force or extranormal skill that was never learnt, and for a name that nobody knows.
    pub fn find(&self, skills: &Skills, name: &str) -> Option<Found> {
        if let Some(known) = self.shortcuts.to(name) {
            return known.found.clone();
        }
        let (source, rating, training) = self.source(skills, name)?;
        Some(Found { source: source.into_owned(), rating, training })
    }

    fn source(&self, skills: &Skills, name: &str) -> Option<(Cow<'_, SkillId>, Rating, Training)> {
        if let Some((key, skill)) = self.listed_skill(skills, name).or_else(|| self.stand_in(skills, name)) {
            let training = match key {
                _ if skills.is_force(key) => Training::Force,
                _ if skill.is_advanced(skills, key) => Training::Advanced,
                _ if broad_skill(key).len() < key.len() => Training::Specialization,
                _ => Training::Skill,
            };
            return Some((Cow::Borrowed(key), skill.rating, training));
        }
        if broad_skill(name).len() < name.len() {
            return self.source(skills, broad_skill(name));
        }
        let (attribute, training) = match self.listed_attribute(skills, name) {
            Some((listed, rating)) => return Some((Cow::Borrowed(listed), *rating, Training::Attribute)),
            None if skills.is_attribute(name) => (name, Training::Attribute),
            None => (self.attribute_for(skills, name)?, Training::Skill),
        };
        let (source, rating) = match self.listed_attribute(skills, attribute) {
            Some((listed, rating)) => (Cow::Borrowed(listed), *rating),
            None => (Cow::Owned(attribute.into()), skills.default_of(attribute)),
        };
        (rating > Rating::ZERO || !skills.is_extranormal(attribute)).then_some((source, rating, training))
    }

    /// Plain medicine adds nothing to first aid, and is rolled in its place.
    fn stand_in(&self, skills: &Skills, name: &str) -> Option<(&SkillId, &Skill)> {
        let helpers = skills.helpers().iter().filter(|(_, helps)| helps.iter().any(|helped| **helped == *name));
        helpers
            .filter_map(|(helper, _)| self.skills.get_key_value(helper))
            .find(|(key, skill)| !skill.is_advanced(skills, key))
    }

    fn attribute_for<'a>(&self, skills: &'a Skills, skill: &str) -> Option<&'a str> {
        let skill = broad_skill(skill);
        let aim = skills.roles.aim.as_ref().filter(|aim| skills.is_shooting(skill) && self.has_attribute(skills, aim));
        let holder = match skills.attributes_of(skill) {
            [only] => Some(only),
            several => several.iter().min_by_key(|attribute| Reverse(self.attribute(skills, attribute).1)),
        };
        aim.or(holder).map(SkillId::as_str)
    }

    /// The sheet's name for the attribute that something it has found belongs to.
    pub fn attribute_behind(&self, skills: &Skills, found: &Found) -> Option<SkillId> {
        match (self.skills.get(&found.source), found.training) {
            (_, Training::Force | Training::Advanced) => None,
            (Some(skill), _) => skill
                .attribute
                .clone()
                .or_else(|| Some(self.attribute(skills, self.attribute_for(skills, &found.source)?).0)),
            (None, _) => Some(found.source.clone()),
        }
    }

    /// The rating of an ordinary skill or attribute that the rules themselves name.
    pub fn rating(&self, skills: &Skills, skill: &SkillId) -> Rating {
        let unlearnt = || skills.default_of(skills.attribute_of(skill.broad()).unwrap_or(skill));
        self.find(skills, skill).map_or_else(unlearnt, |found| found.rating)
    }

    /// The highest of its skills that pass the test.
    pub(crate) fn best(&self, fits: impl Fn(&SkillId) -> bool) -> Option<&SkillId> {
        let listed = self.skills.iter().map(|(name, skill)| (name, skill.rating));
        listed.filter(|&(skill, _)| fits(skill)).max_by_key(|&(_, rating)| rating).map(|(skill, _)| skill)
    }

    /// The best of its specializations of a skill that describe a thing by that name, or else the skill itself.
    pub fn specialized<'a>(&'a self, skills: &Skills, skill: &'a SkillId, thing: &str) -> &'a SkillId {
        let fits = |own: &SkillId| {
            narrowing(own.as_str())
                .is_some_and(|(parent, narrow)| skills.same(parent, skill.as_str()) && describes(narrow, thing))
        };
        self.best(fits).unwrap_or(skill)
    }

    /// The skill to use a weapon with: the best specialization that its name fits, a skill named after the weapon,
    /// or the weapon's own.
    pub fn skill_for<'a>(&'a self, skills: &'a Skills, weapon: &'a Weapon) -> &'a SkillId {
        let usual = weapon.skill(skills);
        let fits = |own: &SkillId| match narrowing(own.as_str()) {
            Some((parent, narrow)) => skills.same(parent, usual.as_str()) && describes(narrow, &weapon.name),
            None => {
                weapon.skill.is_none()
                    && own != usual
                    && !skills.is_known(own.as_str())
                    && describes(own.as_str(), &weapon.name)
            }
        };
        self.best(fits).unwrap_or(usual)
    }
}

/// The two halves of a specialization's key.
fn narrowing(key: &str) -> Option<(&str, &str)> {
    let broad = broad_skill(key);
    Some((broad, key[broad.len()..].strip_prefix(": ")?))
}

/// Whether every word of `narrow` is in the weapon's name: "heavy pistols" describes a heavy blaster pistol.
fn describes(narrow: &str, weapon: &str) -> bool {
    let same = |a: &str, b: &str| a.trim_end_matches('s').eq_ignore_ascii_case(b.trim_end_matches('s'));
    narrow.split(' ').all(|word| weapon.split([' ', '-']).any(|part| same(part, word)))
}
