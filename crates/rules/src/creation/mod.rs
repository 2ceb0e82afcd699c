//! Making a new character: what is chosen, what the rules allow, and the sheet that comes of it.

mod budget;
mod sheet;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use wilddie_dice::Rating;

pub use budget::{Allowance, Breach, Budget, Tally};

use crate::house_rules::Shape;
use crate::ruleset::Ruleset;
use crate::sheet::{BeingKind, Kind, Name, Sheet, SkillId};

const FEW: Shape = Shape::Whole(0..=100);

settings! {
    /// What a new player character has. The most in an attribute is `improvement.max-attribute`.
    pub struct Creation {
        pub attribute_dice: Rating => Shape::Rating,
        pub least_attribute: Rating => Shape::Rating,
        pub skill_dice: Rating => Shape::Rating,
        pub most_on_a_skill: Rating => Shape::Rating,
        /// One skill die buys so many dice of specializations.
        pub specializations_a_die: u32 => Shape::Whole(1..=100),
        pub most_on_a_specialization: Rating => Shape::Rating,
        /// For each die in the skills that powers are rolled with.
        pub powers_a_die: u32 => FEW,
        pub character_points: u32 => FEW,
        pub force_points: u32 => FEW,
        pub sensitive_force_points: u32 => FEW,
        pub credits: u32 => Shape::Whole(0..=1_000_000),
    }
}

/// What the members of a species can be.
#[derive(Clone, Debug, PartialEq)]
pub struct Species {
    pub name: Name,
    pub about: Option<Name>,
    pub kind: BeingKind,
    pub attribute_dice: Rating,
    pub skill_dice: Rating,
    pub most_on_a_skill: Rating,
    /// For each attribute of the game.
    pub ranges: BTreeMap<SkillId, RangeInclusive<Rating>>,
    pub movement: RangeInclusive<u32>,
}

impl Species {
    /// With the limits that the rules give to humans.
    pub fn usual(name: Name, rules: &Ruleset) -> Species {
        let Creation { attribute_dice, least_attribute, skill_dice, most_on_a_skill, .. } = rules.creation;
        let range = |attribute: &SkillId| match rules.skills.is_extranormal(attribute) {
            true => (attribute.clone(), Rating::ZERO..=attribute_dice),
            false => (attribute.clone(), least_attribute..=rules.improvement.max_attribute.max(least_attribute)),
        };
        let pace = Sheet::new(Kind::Character).movement;
        Species {
            name,
            about: None,
            kind: BeingKind::Character,
            attribute_dice,
            skill_dice,
            most_on_a_skill,
            ranges: rules.skills.attributes.keys().map(range).collect(),
            movement: pace..=rules.improvement.max_move.max(pace),
        }
    }

    /// A Force skill is bought like an attribute, with one whole die.
    pub fn range(&self, attribute: &str) -> RangeInclusive<Rating> {
        self.ranges.get(attribute).cloned().unwrap_or(Rating::ZERO..=Rating::from_dice(1))
    }

    pub fn can_be_sensitive(&self, rules: &Ruleset) -> bool {
        rules.game.star_wars && self.kind != BeingKind::Droid
    }
}

/// All that a player chooses. It may be over its budget.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub species: Species,
    /// With any Force skills.
    pub attributes: BTreeMap<SkillId, Rating>,
    /// What each adds to its attribute, or a specialization to its skill.
    pub skills: BTreeMap<SkillId, Rating>,
    pub force_sensitive: bool,
    pub powers: Vec<Name>,
    /// Weapons and armor from the stock list.
    pub purchases: Vec<Name>,
    /// Things with no rules of their own, which cost nothing.
    pub gear: Vec<Name>,
    /// Before the purchases.
    pub credits: u32,
}

impl Design {
    /// With the attribute dice spread evenly.
    pub fn blank(species: Species, rules: &Ruleset) -> Design {
        let mut design = Design {
            species,
            attributes: BTreeMap::new(),
            skills: BTreeMap::new(),
            force_sensitive: false,
            powers: Vec::new(),
            purchases: Vec::new(),
            gear: Vec::new(),
            credits: rules.creation.credits,
        };
        design.fit_species(rules);
        design
    }

    pub fn attribute(&self, name: &str) -> Rating {
        self.attributes.get(name).copied().unwrap_or_default()
    }

    /// Brings each attribute into the range of its species, and then the sum of them to the budget, a pip at a time.
    pub fn fit_species(&mut self, rules: &Ruleset) {
        for (name, range) in &self.species.ranges {
            let own = self.attributes.entry(name.clone()).or_default();
            *own = (*own).clamp(*range.start(), *range.end());
        }
        loop {
            let step = (self.species.attribute_dice.in_pips() - pips(self.attributes.values())).signum();
            let moved = |name: &SkillId| self.attribute(name).in_pips() + step;
            let has_room = |name: &&SkillId| {
                let range = self.species.range(name);
                step != 0 && (range.start().in_pips()..=range.end().in_pips()).contains(&moved(name))
            };
            // The lowest rises first, and the highest falls first.
            let next = rules.skills.normal_attributes().filter(has_room).min_by_key(|name| moved(name) * step);
            let Some((name, rating)) = next.map(|name| (name.clone(), Rating::from_pips(moved(name)))) else { return };
            self.attributes.insert(name, rating);
        }
    }
}

fn pips<'a>(ratings: impl Iterator<Item = &'a Rating>) -> i32 {
    ratings.map(|rating| rating.in_pips()).sum()
}
