//! From a design to a sheet.

use wilddie_dice::Rating;

use super::Design;
use crate::ruleset::Ruleset;
use crate::sheet::{BeingSheet, Details, Name, Ratings, Sheet, Skill, Supplies, WeaponClass};

impl Design {
    /// Before any skill dice.
    pub(super) fn bare_ratings(&self, rules: &Ruleset) -> Ratings {
        let rated = |name: &crate::sheet::SkillId| {
            Some((name.clone(), self.attribute(name))).filter(|(_, rating)| *rating > Rating::ZERO)
        };
        Ratings {
            attributes: rules.skills.attributes.keys().filter_map(rated).collect(),
            skills: rules
                .skills
                .force
                .iter()
                .filter_map(rated)
                .map(|(name, rating)| (name, Skill::new(rating)))
                .collect(),
            ..Ratings::NONE
        }
    }

    pub fn ratings(&self, rules: &Ruleset) -> Ratings {
        let mut ratings = self.bare_ratings(rules);
        // A skill sorts before its specializations, so they find it raised already.
        for (name, &added) in self.skills.iter().filter(|(_, added)| **added > Rating::ZERO) {
            let base = ratings.find(&rules.skills, name).map_or(Rating::ZERO, |found| found.rating);
            ratings.skills.insert(name.clone(), Skill::new(base + added));
        }
        ratings
    }

    pub fn sheet(&self, rules: &Ruleset) -> (Sheet, Supplies) {
        let (species, creation) = (&self.species, &rules.creation);
        let unusual = species.ranges.iter().filter(|(name, range)| {
            *range.end() != rules.improvement.max_attribute && !rules.skills.is_extranormal(name)
        });
        let mut being = BeingSheet {
            kind: species.kind,
            ratings: self.ratings(rules),
            powers: self.powers.clone(),
            force_sensitive: self.force_sensitive.then_some(true),
            max_attributes: unusual.map(|(name, range)| (name.clone(), *range.end())).collect(),
            max_move: Some(*species.movement.end()).filter(|&most| most != rules.improvement.max_move),
            ..BeingSheet::default()
        };
        let mut supplies = Supplies {
            character_points: creation.character_points,
            force_points: if self.force_sensitive { creation.sensitive_force_points } else { creation.force_points },
            credits: self.credits.saturating_sub(self.price(rules)),
            ..Supplies::default()
        };
        let mut sheet =
            Sheet { movement: *species.movement.start(), gear: self.gear.clone(), ..Sheet::new(species.kind.into()) };
        for name in &self.purchases {
            if let Some(armor) = rules.gear.armor.iter().find(|armor| armor.name == *name) {
                sheet.gear.extend(being.armor.replace(armor.clone()).map(|spare| spare.with_figures().into()));
            }
            let Some(weapon) = rules.gear.weapons.iter().find(|weapon| weapon.name == *name) else { continue };
            let bought = self.purchases.iter().filter(|other| *other == name).count() as u32;
            if sheet.weapons.contains(weapon) {
                sheet.gear.extend((weapon.class != WeaponClass::Grenade).then(|| Name::from(format!("spare {name}"))));
            } else {
                supplies.weapons.set(sheet.weapons.len(), (weapon.class == WeaponClass::Grenade).then_some(bought));
                sheet.weapons.push(weapon.clone());
            }
        }
        let about = species.about.as_ref().map(|about| format!(". {about}")).unwrap_or_default();
        sheet.notes.push(format!("Species: {}{about}", species.name).into());
        (Sheet { details: Details::Being(being), ..sheet }, supplies)
    }
}
