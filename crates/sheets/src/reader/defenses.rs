//! Static scores. They follow from the rest of a sheet, so those that a block states are held against it.

use wilddie_dice::Rating;
use wilddie_rules::sheet::{Protection, Skill};

use super::Reader;
use crate::layout::Field;
use crate::text::Span;

impl Reader<'_> {
    /// A score that is higher than the sheet explains becomes a skill or natural armor, so that it is kept.
    pub(super) fn check_static_scores(&mut self, field: Field) {
        if !self.rules.has_static_defenses() {
            return;
        }
        let (skills, roles) = (&self.rules.skills, &self.rules.skills.roles);
        for stated in field.whole.find_all(pattern!(r"\b(dodge|block|soak):?\s\d{1,3}\b(\s?\(\d{1,3}\))?")) {
            let number = |text: Span| text.text.parse().ok().map(Rating::from_pips);
            // Of `Soak 9 (15)`, the second is with armor.
            let Some(score) = stated.find_all(pattern!(r"\d+")).pop().and_then(number) else { continue };
            let being = &mut self.being;
            if stated.has(pattern!("^soak")) {
                let worn = being.armor.as_ref().map(|armor| armor.protection.physical).unwrap_or_default();
                let hide = score - being.ratings.rating(skills, &roles.strength) - worn;
                if hide > being.natural_armor.physical {
                    being.natural_armor = Protection { physical: hide, energy: hide };
                }
                continue;
            }
            let skill = if stated.has(pattern!("^dodge")) { &roles.dodge } else { &roles.brawling_parry };
            let own = being.ratings.rating(skills, skill);
            if score > own && being.ratings.listed_skill(skills, skill).is_none() {
                being.ratings.skills.insert(skill.clone(), Skill::new(score));
            } else if score != own {
                self.warn(stated, &format!("does not fit {skill} {own}, which gives {}; check it", own.in_pips()));
            }
        }
    }
}
