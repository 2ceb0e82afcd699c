//! Telling which game a sheet is of, and rewriting it for another.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use wilddie_dice::Rating;

use super::{Ratings, Sheet, Skill, SkillId, Weapon, broad_skill};
use crate::house_rules::Preset;
use crate::ruleset::{Ruleset, Skills};

#[derive(Deserialize)]
struct Chart {
    skills: Vec<Vec<SkillId>>,
    attributes: BTreeMap<SkillId, Vec<Vec<SkillId>>>,
}

static CHART: LazyLock<Chart> = LazyLock::new(|| {
    let written = toml::from_str::<toml::Value>(include_str!("../../presets/games/conversion.toml"));
    crate::house_rules::typed(&written.expect("the built-in chart is valid"))
});

/// A figure that has a new name or a new source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Converted {
    /// Empty for an attribute that had nothing to come from.
    pub from: Vec<SkillId>,
    pub to: SkillId,
    pub rating: Rating,
}

impl Ratings {
    /// The game that has more of its attributes, by their very names, than these rules have.
    pub fn foreign_game(&self, rules: &Ruleset) -> Option<Preset> {
        let fit = |rules: &Ruleset| {
            self.attributes.iter().filter(|(name, _)| rules.skills.attributes.contains_key(name)).count()
        };
        let own = Some(fit(rules)).filter(|&own| own < self.attributes.len())?;
        Preset::games()
            .filter(|game| fit(game.ruleset()) > own)
            .min_by_key(|game| std::cmp::Reverse(fit(game.ruleset())))
    }

    /// Those of its attributes that no roll of these rules would ever use.
    pub fn unknown_attributes<'a>(&'a self, skills: &'a Skills) -> impl Iterator<Item = &'a (SkillId, Rating)> {
        self.attributes.iter().filter(|(name, _)| !skills.is_attribute(name))
    }

    fn exactly(&self, attribute: &str) -> Option<Rating> {
        self.attributes.iter().find(|(name, _)| **name == *attribute).map(|&(_, rating)| rating)
    }

    fn attribute_from(&self, to: &SkillId, skills: &Skills) -> Converted {
        let own = self.has_attribute(skills, to).then(|| vec![self.attribute(skills, to).0]);
        let has_all = |sources: &&Vec<SkillId>| sources.iter().all(|source| self.exactly(source).is_some());
        let charted = || CHART.attributes.get(to)?.iter().find(has_all).cloned();
        let from = own.or_else(charted).unwrap_or_default();
        let pips: i32 = from.iter().filter_map(|source| self.exactly(source)).map(Rating::in_pips).sum();
        let rating = if from.is_empty() { skills.default_of(to) } else { Rating::from_pips(pips / from.len() as i32) };
        Converted { from, to: to.clone(), rating }
    }
}

impl Skills {
    /// Whether a skill of this name is of the same sort in both. Healing is first aid in one game, and psionic in
    /// another.
    fn means_the_same(&self, other: &Skills, skill: &str) -> bool {
        let sort = |skills: &Skills| {
            (skills.is_advanced(skill), skills.attribute_of(skill).is_some_and(|own| skills.is_extranormal(own)))
        };
        self.names().any(|name| **name == *skill) && (!other.is_known(skill) || sort(self) == sort(other))
    }

    /// What this game calls a skill of another. One that it has nothing like keeps its name.
    fn translation(&self, from: &Skills, skill: &SkillId) -> SkillId {
        let broad = broad_skill(skill);
        let is_skill = |name: &&SkillId| self.names().any(|own| own == *name) && !self.is_attribute(name);
        let by_role = || {
            let (role, _) = from.roles.required().find(|(_, theirs)| ***theirs == *broad)?;
            self.roles.required().find(|(own, _)| *own == role).map(|(_, skill)| skill).filter(is_skill)
        };
        let mut alike = CHART.skills.iter().filter(|row| row.iter().any(|one| **one == *broad)).flatten();
        match (!self.means_the_same(from, broad)).then(|| by_role().or_else(|| alike.find(is_skill))).flatten() {
            Some(new) => SkillId::new(&format!("{new}{}", &skill[broad.len()..])),
            None => skill.clone(),
        }
    }
}

impl Weapon {
    /// The skill that a game would use it with. What a stat block leaves unsaid is first read as in Star Wars.
    fn skill_in(&self, game: &Ruleset) -> SkillId {
        let stock = game.gear.model_of(&self.name).filter(|stock| stock.class.is_melee() == self.class.is_melee());
        match (&self.skill, stock) {
            (Some(own), _) if game.skills.is_known(broad_skill(own)) => own.clone(),
            (_, Some(stock)) => stock.skill(&game.skills).clone(),
            _ => game.skills.translation(&Ruleset::house().skills, self.skill(&game.skills)),
        }
    }
}

impl Sheet {
    /// Has each weapon roll the skill that the sheet's own game has for it, where these rules would roll another.
    pub fn fit_weapons(&mut self, game: &Ruleset, rules: &Ruleset) {
        let ratings = self.ratings().clone();
        for weapon in &mut self.weapons {
            let is_listed = |skill: &SkillId| ratings.listed_skill(&rules.skills, skill).is_some();
            let (usual, own) = (ratings.skill_for(&rules.skills, weapon), weapon.skill_in(game));
            let is_rolled = is_listed(&own) || rules.skills.is_known(&own);
            if own != *usual
                && is_rolled
                && (!is_listed(usual) || (weapon.skill.is_none() && rules.skills.is_known(usual) && is_listed(&own)))
            {
                weapon.skill = Some(own);
            }
        }
    }

    /// Rewrites it in the attributes and skills of another game, and answers with what has changed. An attribute that
    /// has no place there is kept as a note.
    pub fn convert(&mut self, from: &Ruleset, to: &Ruleset) -> Vec<Converted> {
        let translated = |skill: &SkillId| to.skills.translation(&from.skills, skill);
        self.being_mut().into_iter().for_each(|being| being.ratings.regroup(&to.skills));
        let old = self.ratings().clone();
        if let Some(vehicle) = self.vehicle_mut() {
            vehicle.skill = vehicle.skill.as_ref().map(translated);
            self.weapons.iter_mut().for_each(|weapon| weapon.skill = weapon.skill.as_ref().map(translated));
        }
        let Some(being) = self.being_mut() else { return Vec::new() };
        let mut changes: Vec<Converted> =
            to.skills.attributes.keys().map(|name| old.attribute_from(name, &to.skills)).collect();
        changes.retain(|change| !change.from.is_empty());
        let is_used = |name: &SkillId| changes.iter().any(|change| change.from == [name.clone()]);
        let (kept, lost): (Vec<_>, Vec<_>) = old
            .attributes
            .iter()
            .filter(|(name, _)| !is_used(name))
            .cloned()
            .partition(|(name, _)| to.skills.is_attribute(name));
        being.ratings.attributes =
            changes.iter().map(|change| (change.to.clone(), change.rating)).chain(kept).collect();
        let maximum = |change: &Converted| Some((change.to.clone(), *being.max_attributes.get(change.from.first()?)?));
        being.max_attributes = changes.iter().filter_map(maximum).collect();
        changes.retain(|change| change.from != [change.to.clone()]);

        let renamed = being.ratings.rename_skills(translated, &to.skills);
        let ratings = being.ratings.clone();
        for weapon in &mut self.weapons {
            let before = old.skill_for(&from.skills, weapon).clone();
            let broad = if old.skills.contains_key(before.broad()) { SkillId::new(before.broad()) } else { before };
            let after = match renamed.iter().find(|change| change.from == [broad.clone()]) {
                Some(change) => change.to.clone(),
                None if ratings.skills.contains_key(&broad) => broad,
                None => translated(&SkillId::new(broad.broad())),
            };
            weapon.skill = None;
            weapon.skill = Some(after)
                .filter(|after| after != weapon.skill(&to.skills) && ratings.find(&to.skills, after).is_some());
        }
        if !lost.is_empty() {
            let figures: Vec<String> = lost.iter().map(|(name, rating)| format!("{name} {rating}")).collect();
            self.notes.push(format!("Before conversion: {}", figures.join(", ")).into());
        }
        changes.extend(renamed);
        changes
    }
}

impl Ratings {
    /// Magic is an attribute in one game, and a skill in another.
    fn regroup(&mut self, to: &Skills) {
        for (name, skill) in std::mem::take(&mut self.skills) {
            if to.is_extranormal(&name) && !self.has_attribute(to, &name) {
                self.set_attribute(&name, skill.rating);
            } else {
                self.skills.insert(name, skill);
            }
        }
        let is_skill = |(name, _): &mut (SkillId, Rating)| to.attribute_of(name).is_some() && !to.is_attribute(name);
        for (name, rating) in self.attributes.extract_if(.., is_skill) {
            self.skills.entry(name).or_insert(Skill::new(rating));
        }
    }

    /// Of several that would get one name, the highest does. The others keep their own.
    fn rename_skills(&mut self, translated: impl Fn(&SkillId) -> SkillId, skills: &Skills) -> Vec<Converted> {
        let mut old: Vec<(SkillId, Skill)> = std::mem::take(&mut self.skills).into_iter().collect();
        old.sort_by_key(|(name, skill)| (std::cmp::Reverse(skill.rating), translated(name) != *name));
        let mut changes = Vec::new();
        for (name, skill) in old {
            let to = Some(translated(&name)).filter(|to| !self.skills.contains_key(to)).unwrap_or(name.clone());
            let is_known = skills.is_known(to.broad());
            let attribute = skill.attribute.filter(|own| !is_known && self.has_attribute(skills, own));
            let new = Skill { attribute, advanced: skill.advanced && (!is_known || skills.is_advanced(&to)), ..skill };
            changes.extend((to != name).then(|| Converted { from: vec![name], to: to.clone(), rating: skill.rating }));
            self.skills.entry(to).or_insert(new);
        }
        changes
    }
}

impl Ruleset {
    /// The same rules, but able to tell the attributes and the scales of Star Wars and every other game in a file.
    pub fn for_reading(&self) -> Ruleset {
        let mut rules = self.clone();
        let foreign = CHART.attributes.keys().chain(&Ruleset::house().skills.other_attributes);
        rules.skills.add_other_attributes(foreign.cloned());
        for (name, &scale) in &Ruleset::house().scales {
            rules.scales.entry(name.clone()).or_insert(scale);
        }
        rules
    }
}
