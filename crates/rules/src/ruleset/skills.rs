use std::collections::BTreeMap;
use std::sync::OnceLock;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use wilddie_dice::Rating;

use super::Roles;
use crate::house_rules::{MOST_NAMES, MOST_ROWS, SKILL, Shape, Shaped, Spelling};
use crate::sheet::{SkillId, broad_skill};

const REPAIR: &str = " repair";

/// The skills that the game knows, and the other names that editions give them.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Skills {
    pub default_attribute: Rating,
    /// Each attribute, with its skills.
    pub attributes: IndexMap<SkillId, Vec<SkillId>>,
    /// Those attributes that are 0D unless a sheet says otherwise. Without dice in one, its skills cannot be tried.
    #[serde(default)]
    pub extranormal: Vec<SkillId>,
    pub roles: Roles,
    /// Attributes of other D6 games that stand in for none of these.
    pub other_attributes: Vec<SkillId>,
    /// Skills that roll the attribute with the role `aim`, on a sheet that has it.
    pub shooting: Vec<SkillId>,
    pub force: Vec<SkillId>,
    /// Each advanced skill, with the skills that its dice add to.
    pub advanced: BTreeMap<SkillId, Vec<SkillId>>,
    /// Each row names one thing; the rules use the first name.
    pub aliases: Vec<Vec<SkillId>>,
    /// A skill with one of these endings steers a vehicle, as `walker operation` does.
    pub steering: Vec<SkillId>,
    /// A repair skill with one of these in its name is for vehicles.
    pub vehicle_words: Vec<SkillId>,
    /// Every roll asks about names, and searching the lists took half of a simulation's time.
    #[serde(skip)]
    index: OnceLock<FxHashMap<SkillId, Entry>>,
    #[serde(skip)]
    helpers: OnceLock<Vec<(SkillId, Vec<SkillId>)>>,
}

impl Shaped for Skills {
    fn shape() -> Shape {
        let skills = || SKILL.list(0..=MOST_NAMES);
        Shape::record([
            ("default-attribute", Shape::Rating),
            ("attributes", skills().named(Spelling::Skill)),
            ("extranormal", skills().optional()),
            ("roles", Roles::shape()),
            ("other-attributes", skills()),
            ("steering", skills()),
            ("vehicle-words", skills()),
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
    /// A skill may belong to several.
    attributes: Vec<SkillId>,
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
        let holders = |name| {
            let holding = self.attributes.iter().filter(|(_, skills)| skills.contains(name));
            holding.map(|(attribute, _)| attribute.clone()).collect::<Vec<_>>()
        };
        Entry {
            attributes: names().map(holders).find(|holders| !holders.is_empty()).unwrap_or_default(),
            is_attribute: names()
                .any(|name| self.attributes.contains_key(name) || self.other_attributes.contains(name)),
            shooting: names().any(|name| self.shooting.contains(name)),
            aliases,
        }
    }

    /// The advanced skills that add to others, with those others.
    pub(crate) fn helpers(&self) -> &[(SkillId, Vec<SkillId>)] {
        self.helpers.get_or_init(|| self.advanced.clone().into_iter().filter(|(_, helps)| !helps.is_empty()).collect())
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
        self.attributes_of(skill).first()
    }

    pub(crate) fn attributes_of(&self, skill: &str) -> &[SkillId] {
        self.entry(skill).map_or(&[], |entry| &entry.attributes)
    }

    pub(crate) fn add_other_attributes(&mut self, names: impl Iterator<Item = SkillId>) {
        self.other_attributes.extend(names);
        self.index = OnceLock::new();
    }

    pub fn is_extranormal(&self, attribute: &str) -> bool {
        self.extranormal.iter().any(|own| self.same(own, attribute))
    }

    /// What a sheet that leaves an attribute out has in it.
    pub fn default_of(&self, attribute: &str) -> Rating {
        if self.is_extranormal(attribute) { Rating::ZERO } else { self.default_attribute }
    }

    /// The attributes that everyone has.
    pub fn normal_attributes(&self) -> impl Iterator<Item = &SkillId> {
        self.attributes.keys().filter(|attribute| !self.is_extranormal(attribute))
    }

    pub(crate) fn is_dodge_or_parry(&self, skill: &SkillId) -> bool {
        let roles = &self.roles;
        *skill == roles.dodge
            || roles.melee_parry.as_ref() == Some(skill)
            || (*skill == roles.brawling_parry && *skill != roles.brawling)
    }

    /// What a skill is for is told from its name, so that one the GM makes up works like those of the preset.
    pub(crate) fn steers_vehicles(&self, skill: &SkillId) -> bool {
        self.steering.iter().any(|ending| skill.ends_with(&**ending))
    }

    pub(crate) fn repairs_vehicles(&self, skill: &SkillId) -> bool {
        skill.ends_with(REPAIR) && self.vehicle_words.iter().any(|word| skill.contains(&**word))
    }

    /// Whether the first repairs what the second steers, as `walker repair` does for `walker operation`.
    pub(crate) fn repairs_what_is_steered_by(&self, repair: &str, steering: &str) -> bool {
        let steering = broad_skill(steering);
        let vehicle = self
            .steering
            .iter()
            .find_map(|ending| steering.strip_suffix(&**ending)?.strip_suffix(' '))
            .unwrap_or(steering);
        self.roles.vehicle_repair.as_deref() == Some(repair) || repair.strip_suffix(REPAIR) == Some(vehicle)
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
        self.entry(name).is_some_and(|entry| entry.is_attribute || !entry.attributes.is_empty())
            || self.is_force(name)
            || self.is_advanced(name)
    }

    /// Every attribute and skill, by the name that the rules use.
    pub fn names(&self) -> impl Iterator<Item = &SkillId> {
        // A skill may be under two attributes.
        let all = self
            .attributes
            .keys()
            .chain(self.attributes.values().flatten())
            .chain(&self.force)
            .chain(self.advanced.keys());
        all.collect::<indexmap::IndexSet<_>>().into_iter()
    }
}

#[cfg(test)]
mod tests {
    use crate::ruleset::Ruleset;

    #[test]
    fn a_vehicle_is_repaired_with_the_skill_that_goes_with_its_own() {
        let repairs = |repair, steering| Ruleset::house().skills.repairs_what_is_steered_by(repair, steering);
        assert!(repairs("sail barge repair", "sail barge operation: yachts"));
        assert!(repairs("starfighter repair", "starfighter piloting"));
        assert!(repairs("space transports repair", "space transports"));
        assert!(repairs("vehicle repair", "walker operation"));
        assert!(!repairs("walker repair", "repulsorlift operation"));
    }
}
