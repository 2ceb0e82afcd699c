use std::collections::BTreeMap;

use serde::Deserialize;
use wilddie_dice::Rating;

use crate::sheet::Name;

/// The skills that the game knows, and the other names that editions give them.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Skills {
    pub default_attribute: Rating,
    /// Each of the six attributes, with its skills.
    pub attributes: BTreeMap<Name, Vec<Name>>,
    /// Attributes of other D6 games that stand in for none of the six.
    pub other_attributes: Vec<Name>,
    /// Skills that roll Coordination on a sheet that has it.
    pub shooting: Vec<Name>,
    pub force: Vec<Name>,
    /// Each advanced skill, with the skills that its dice add to.
    pub advanced: BTreeMap<Name, Vec<Name>>,
    /// Each row names one thing; the rules use the first name.
    pub aliases: Vec<Vec<Name>>,
}

fn lists(names: &[Name], name: &str) -> bool {
    names.iter().any(|listed| **listed == *name)
}

impl Skills {
    /// The name itself, then its aliases.
    pub fn names_for<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let row = std::iter::once_with(move || self.aliases.iter().find(|row| lists(row, name)));
        std::iter::once(name).chain(row.flatten().flatten().map(|alias| &**alias))
    }

    pub fn same(&self, one: &str, other: &str) -> bool {
        self.names_for(one).any(|name| name == other)
    }

    pub fn is_attribute(&self, name: &str) -> bool {
        self.names_for(name).any(|name| self.attributes.contains_key(name) || lists(&self.other_attributes, name))
    }

    pub fn attribute_of(&self, skill: &str) -> Option<&Name> {
        let holder = |name| self.attributes.iter().find(|(_, skills)| lists(skills, name));
        self.names_for(skill).find_map(holder).map(|(attribute, _)| attribute)
    }

    pub fn is_shooting(&self, skill: &str) -> bool {
        self.names_for(skill).any(|name| lists(&self.shooting, name))
    }

    pub fn is_force(&self, skill: &str) -> bool {
        lists(&self.force, skill)
    }

    pub fn is_advanced(&self, skill: &str) -> bool {
        self.advanced.contains_key(skill.split(':').next().unwrap_or(skill))
    }

    pub fn is_known(&self, name: &str) -> bool {
        self.is_attribute(name) || self.attribute_of(name).is_some() || self.is_force(name) || self.is_advanced(name)
    }

    /// Every attribute and skill, by the name that the rules use.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.attributes.keys().chain(self.attributes.values().flatten()).chain(&self.force).chain(self.advanced.keys())
    }
}
