//! What a design has spent, and where it goes beyond the rules.

use std::ops::RangeInclusive;

use wilddie_dice::Rating;

use super::{Design, pips};
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::{Name, Ratings, Sheet, SkillId};

const PIPS_A_DIE: i32 = 3;

named! {
    /// A limit on a new character, which the GM can waive by this name.
    pub enum Allowance { AttributeDice, AttributeRange, SkillDice, SkillRange, Prerequisites, Force, Powers, Credits }
}

/// Dice are counted in pips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub spent: i64,
    pub most: i64,
}

impl Tally {
    fn new(spent: impl Into<i64>, most: impl Into<i64>) -> Tally {
        Tally { spent: spent.into(), most: most.into() }
    }

    /// It is negative when too much is spent.
    pub fn left(self) -> i64 {
        self.most - self.spent
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Budget {
    pub attributes: Tally,
    pub skills: Tally,
    pub powers: Tally,
    pub credits: Tally,
    pub breaches: Vec<Breach>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    Overspent(Allowance, Tally),
    OutOfRange(SkillId, RangeInclusive<Rating>),
    /// More than this is added to it.
    SkillTooHigh(SkillId, Rating),
    /// A skill or a power needs so much in another skill.
    Needs(Name, SkillId, Rating),
    NotSensitive(SkillId),
    CannotBeSensitive,
    NotForSale(Name),
}

impl Breach {
    pub fn allowance(&self) -> Allowance {
        match self {
            Breach::Overspent(allowance, _) => *allowance,
            Breach::OutOfRange(..) => Allowance::AttributeRange,
            Breach::SkillTooHigh(..) => Allowance::SkillRange,
            Breach::Needs(..) => Allowance::Prerequisites,
            Breach::NotSensitive(_) | Breach::CannotBeSensitive => Allowance::Force,
            Breach::NotForSale(_) => Allowance::Credits,
        }
    }
}

impl Ruleset {
    /// Each weapon and armor of the stock list, with its price. Where nothing has one, everything is free.
    pub fn shop(&self) -> Vec<(&Name, Option<u32>)> {
        let weapons = self.gear.weapons.iter().map(|weapon| (&weapon.name, weapon.value));
        let all: Vec<_> = weapons.chain(self.gear.armor.iter().map(|armor| (&armor.name, armor.value))).collect();
        let is_free = all.iter().all(|(_, price)| price.is_none());
        all.into_iter().map(|(name, price)| (name, price.or(is_free.then_some(0)))).collect()
    }

    /// How a sheet that was typed in goes beyond any new character. What it leaves out is not judged.
    pub fn beyond_a_beginner(&self, sheet: &Sheet) -> Vec<Breach> {
        let (ratings, skills, creation) = (sheet.ratings(), &self.skills, &self.creation);
        let own_most = |name: &SkillId| sheet.being()?.max_attributes.get(name).copied();
        let attributes = ratings.attributes.iter().filter_map(|(name, rating)| {
            let most = own_most(name).unwrap_or(self.improvement.max_attribute);
            (*rating > most && !skills.is_extranormal(name))
                .then(|| Breach::OutOfRange(name.clone(), creation.least_attribute..=most))
        });
        let too_high = |name: &&SkillId| {
            let attribute = skills.attribute_of(name).filter(|attribute| ratings.has_attribute(skills, attribute));
            attribute.is_some_and(|own| {
                ratings.rating(skills, name) - ratings.rating(skills, own) > creation.most_on_a_skill
            })
        };
        let broad = ratings.skills.keys().filter(|name| !name.is_specialization());
        attributes
            .chain(broad.filter(too_high).map(|name| Breach::SkillTooHigh(name.clone(), creation.most_on_a_skill)))
            .collect()
    }
}

impl Design {
    pub fn budget(&self, scene: &Scene, rules: &Ruleset) -> Budget {
        let added = |is_narrow: bool| {
            pips(self.skills.iter().filter(|(name, _)| name.is_specialization() == is_narrow).map(|(_, added)| added))
        };
        // Specializations are paid for in whole dice.
        let narrow_dice =
            added(true).unsigned_abs().div_ceil(PIPS_A_DIE.unsigned_abs() * rules.creation.specializations_a_die);
        let mut budget = Budget {
            attributes: Tally::new(pips(self.attributes.values()), self.species.attribute_dice.in_pips()),
            skills: Tally::new(added(false) + narrow_dice as i32 * PIPS_A_DIE, self.species.skill_dice.in_pips()),
            powers: Tally::new(
                self.powers.len() as u32,
                self.power_pips(scene, rules) * rules.creation.powers_a_die as i32 / PIPS_A_DIE,
            ),
            credits: Tally::new(self.price(rules), self.credits),
            breaches: Vec::new(),
        };
        let tallies = [
            (Allowance::AttributeDice, budget.attributes),
            (Allowance::SkillDice, budget.skills),
            (Allowance::Powers, budget.powers),
            (Allowance::Credits, budget.credits),
        ];
        let overspent = tallies.into_iter().filter(|(_, tally)| tally.left() < 0);
        let unpriced =
            rules.shop().into_iter().filter(|(name, price)| price.is_none() && self.purchases.contains(name));
        let ratings = self.ratings(rules);
        budget.breaches = (overspent.map(|(allowance, tally)| Breach::Overspent(allowance, tally)))
            .chain(self.attribute_breaches(rules))
            .chain(self.skills.iter().filter_map(|(name, &added)| self.skill_breach(name, added, &ratings, rules)))
            .chain(self.powers.iter().filter_map(|name| lacking(name, &ratings, scene, rules)))
            .chain(unpriced.map(|(name, _)| Breach::NotForSale(name.clone())))
            .collect();
        budget
    }

    pub(super) fn price(&self, rules: &Ruleset) -> u32 {
        let shop = rules.shop();
        let price = |bought: &Name| shop.iter().find(|(name, _)| *name == bought)?.1;
        self.purchases.iter().filter_map(price).fold(0, u32::saturating_add)
    }

    /// The most that it may add to a skill.
    pub fn most_on(&self, skill: &SkillId, rules: &Ruleset) -> Rating {
        if skill.is_specialization() { rules.creation.most_on_a_specialization } else { self.species.most_on_a_skill }
    }

    /// The powers that it has the skills for.
    pub fn open_powers<'a>(&self, scene: &'a Scene, rules: &'a Ruleset) -> Vec<&'a Name> {
        let ratings = self.ratings(rules);
        let open = scene.powers(rules).filter(|(_, power)| !power.dark);
        open.filter(|(_, power)| {
            power.rolls(&rules.force).all(|roll| ratings.find(&rules.skills, roll.skill).is_some())
        })
        .map(|(name, _)| name)
        .collect()
    }

    /// What it has put into the Force, into extranormal attributes, or into a plain skill that powers are rolled with.
    fn power_pips(&self, scene: &Scene, rules: &Ruleset) -> i32 {
        let skills = &rules.skills;
        let is_rolled = |name: &SkillId| {
            let is_plain = skills.force.is_empty()
                && !skills.attribute_of(name).is_some_and(|attribute| skills.is_extranormal(attribute));
            skills.is_force(name)
                || (is_plain
                    && scene.powers(rules).any(|(_, power)| power.rolls(&rules.force).any(|roll| roll.skill == name)))
        };
        let bought = self.attributes.iter().filter(|(name, _)| skills.is_force(name) || skills.is_extranormal(name));
        pips(bought.chain(self.skills.iter().filter(|(name, _)| is_rolled(name))).map(|(_, rating)| rating))
    }

    fn attribute_breaches(&self, rules: &Ruleset) -> Vec<Breach> {
        let breach = |(name, rating): (&SkillId, &Rating)| match self.species.range(name) {
            range if !range.contains(rating) => Some(Breach::OutOfRange(name.clone(), range)),
            _ if rules.skills.is_force(name) && *rating > Rating::ZERO && !self.force_sensitive => {
                Some(Breach::NotSensitive(name.clone()))
            }
            _ => None,
        };
        let is_barred = self.force_sensitive && !self.species.can_be_sensitive(rules);
        self.attributes.iter().filter_map(breach).chain(is_barred.then_some(Breach::CannotBeSensitive)).collect()
    }

    fn skill_breach(&self, name: &SkillId, added: Rating, ratings: &Ratings, rules: &Ruleset) -> Option<Breach> {
        let (skills, most, broad) = (&rules.skills, self.most_on(name, rules), SkillId::new(name.broad()));
        let needs = |skill: &SkillId, rating| Some(Breach::Needs(name.as_str().into(), skill.clone(), rating));
        let (die, prerequisite) = (Rating::from_dice(1), rules.improvement.prerequisite);
        let mut foundations = skills.advanced.get(&broad).into_iter().flatten();
        match skills.attribute_of(&broad) {
            _ if added == Rating::ZERO => None,
            _ if added > most => Some(Breach::SkillTooHigh(name.clone(), most)),
            _ if skills.is_force(&broad) && self.attribute(&broad) == Rating::ZERO => needs(&broad, die),
            _ if skills.is_advanced(&broad)
                && ratings.listed_skill(skills, &broad).is_none_or(|(_, own)| own.rating < die) =>
            {
                needs(&broad, die)
            }
            Some(attribute) if self.bare_ratings(rules).find(skills, &broad).is_none() => needs(attribute, Rating::PIP),
            _ => needs(foundations.find(|skill| ratings.rating(skills, skill) < prerequisite)?, prerequisite),
        }
    }
}

/// The skill that a power is rolled with, if these ratings have no dice in it.
fn lacking(name: &Name, ratings: &Ratings, scene: &Scene, rules: &Ruleset) -> Option<Breach> {
    let roll =
        scene.power(rules, name)?.rolls(&rules.force).find(|roll| ratings.find(&rules.skills, roll.skill).is_none())?;
    Some(Breach::Needs(name.clone(), roll.skill.clone(), Rating::from_dice(1)))
}
