use std::collections::BTreeMap;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use wilddie_dice::Rating;

use crate::house_rules::{MOST_NAMES, MOST_ROWS, SKILL, Shape, Shaped, Spelling};
use crate::sheet::{SkillId, broad_skill};

/// The skills that the game knows, and the other names that editions give them.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Skills {
    pub default_attribute: Rating,
    /// Each of the six attributes, with its skills.
    pub attributes: BTreeMap<SkillId, Vec<SkillId>>,
    /// Attributes of other D6 games that stand in for none of the six.
    pub other_attributes: Vec<SkillId>,
    /// Skills that roll Coordination on a sheet that has it.
    pub shooting: Vec<SkillId>,
    pub force: Vec<SkillId>,
    /// Each advanced skill, with the skills that its dice add to.
    pub advanced: BTreeMap<SkillId, Vec<SkillId>>,
    /// Each row names one thing; the rules use the first name.
    pub aliases: Vec<Vec<SkillId>>,
    /// Every roll asks about names, and searching the lists took half of a simulation's time.
    #[serde(skip)]
    index: OnceLock<FxHashMap<SkillId, Entry>>,
}

impl Shaped for Skills {
    fn shape() -> Shape {
        let skills = || SKILL.list(0..=MOST_NAMES);
        Shape::record([
            ("default-attribute", Shape::Rating),
            ("attributes", skills().named(Spelling::Skill)),
            ("other-attributes", skills()),
            ("shooting", skills()),
            ("force", skills()),
            ("advanced", skills().named(Spelling::Skill)),
            ("aliases", SKILL.list(2..=MOST_ROWS).list(0..=MOST_NAMES)),
        ])
    }
}

/// All that the lists say of one name.
#[derive(Clone, Debug, Default)]
struct Entry {
    aliases: Vec<SkillId>,
    attribute: Option<SkillId>,
    is_attribute: bool,
    shooting: bool,
}

impl Skills {
    fn entry(&self, name: &str) -> Option<&Entry> {
        let entries = || {
            let names =
                self.names().chain(&self.other_attributes).chain(&self.shooting).chain(self.aliases.iter().flatten());
            names.map(|name| (name.clone(), self.look_up(name))).collect()
        };
        self.index.get_or_init(entries).get(name)
    }

    fn look_up(&self, name: &SkillId) -> Entry {
        let row = self.aliases.iter().find(|row| row.contains(name));
        let aliases: Vec<SkillId> = row.into_iter().flatten().filter(|&alias| alias != name).cloned().collect();
        let names = || std::iter::once(name).chain(&aliases);
        let holder = |name| self.attributes.iter().find(|(_, skills)| skills.contains(name));
        Entry {
            attribute: names().find_map(holder).map(|(attribute, _)| attribute.clone()),
            is_attribute: names()
                .any(|name| self.attributes.contains_key(name) || self.other_attributes.contains(name)),
            shooting: names().any(|name| self.shooting.contains(name)),
            aliases,
        }
    }

    /// What is found under the name itself, or else under one of its aliases.
    pub fn by_any_name<T>(&self, name: &str, find: impl Fn(&str) -> Option<T>) -> Option<T> {
        find(name).or_else(|| self.entry(name)?.aliases.iter().find_map(|alias| find(alias)))
    }

    pub fn same(&self, one: &str, other: &str) -> bool {
        self.by_any_name(one, |name| (name == other).then_some(())).is_some()
    }

    pub fn is_attribute(&self, name: &str) -> bool {
        self.entry(name).is_some_and(|entry| entry.is_attribute)
    }

    pub fn attribute_of(&self, skill: &str) -> Option<&SkillId> {
        self.entry(skill)?.attribute.as_ref()
    }

    pub fn is_shooting(&self, skill: &str) -> bool {
        self.entry(skill).is_some_and(|entry| entry.shooting)
    }

    pub fn is_force(&self, skill: &str) -> bool {
        self.force.iter().any(|force| **force == *skill)
    }

    pub fn is_advanced(&self, skill: &str) -> bool {
        let broad = broad_skill(skill);
        self.advanced.keys().any(|advanced| **advanced == *broad)
    }

    pub fn is_known(&self, name: &str) -> bool {
        self.entry(name).is_some_and(|entry| entry.is_attribute || entry.attribute.is_some())
            || self.is_force(name)
            || self.is_advanced(name)
    }

    /// Every attribute and skill, by the name that the rules use.
    pub fn names(&self) -> impl Iterator<Item = &SkillId> {
        self.attributes.keys().chain(self.attributes.values().flatten()).chain(&self.force).chain(self.advanced.keys())
    }
}
