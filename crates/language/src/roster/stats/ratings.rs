//! Attributes and skills. Any key that is not one of a being's stats is taken for one of these.

use wilddie_dice::Rating;
use wilddie_rules::sheet::{Kind, Ratings, Skill, SkillId, broad_skill, skill_key};

use super::{Draft, Stat, names_of, no_such_stat};
use crate::interpreter::Interpreter;
use crate::value::or_none;
use crate::{Error, value};

impl Interpreter<'_> {
    pub(super) fn rate(&mut self, draft: &mut Draft, key: &str, text: &str) -> Result<(), Error> {
        let (kind, skills) = (draft.sheet.kind(), &self.rules.skills);
        if let Some(attribute) = key.strip_prefix("max-").map(SkillId::new).filter(|name| skills.is_attribute(name)) {
            let maximums = &mut draft.being()?.max_attributes;
            maximums.retain(|listed, _| !skills.same(listed, &attribute));
            maximums.extend(or_none(text, value::parse)?.map(|rating| (attribute, rating)));
            return Ok(());
        }
        let ratings = &mut draft.being()?.ratings;
        // A mistyped stat is taken for a skill, and then fails for want of a die code.
        let near_miss =
            |error: Error| Error { message: error.message + &value::did_you_mean(key, names_of(kind)), ..error };
        let rating = or_none(text, |text| value::rating_over(self.base(ratings, key), text)).map_err(near_miss)?;
        let name = value::skill(key)?;
        if skills.is_attribute(&name) || ratings.has_attribute(skills, &name) {
            let (listed, _) = ratings.attribute(skills, &name);
            match rating {
                Some(rating) => ratings.set_attribute(&listed, rating),
                None => ratings.attributes.retain(|(name, _)| *name != listed),
            }
            return Ok(());
        }
        let Some(rating) = rating else {
            ratings.skills.remove(&name);
            return Ok(());
        };
        if ratings.find(skills, &name).is_none() && !skills.is_known(&name) {
            self.warn_of_new_skill(kind, key, &name);
        }
        let skill = ratings.skills.entry(name).or_insert(Skill::new(rating));
        skill.rating = rating;
        skill.advanced |= key.starts_with("(a)");
        Ok(())
    }

    /// What a code with a sign counts from. For a skill that is its attribute, and for a specialization its skill.
    /// Anything with nothing behind it counts from what it is now.
    fn base(&self, ratings: &Ratings, key: &str) -> Rating {
        let (skills, name) = (&self.rules.skills, skill_key(key));
        let broad = broad_skill(&name);
        let Some(found) = ratings.find(skills, broad) else { return Rating::ZERO };
        match ratings.attribute_behind(skills, &found).filter(|_| broad == name) {
            Some(attribute) => ratings.attribute(skills, &attribute).1,
            None => found.rating,
        }
    }

    fn warn_of_new_skill(&mut self, kind: Kind, key: &str, name: &str) {
        let mut known: Vec<&str> = names_of(kind).collect();
        known.splice(..0, self.rules.skills.names().map(|name| &**name));
        let hint = match Stat::named(key) {
            Some(_) => format!("; {}", no_such_stat(kind)),
            None => value::did_you_mean(name, known),
        };
        let warning = format!("\"{name}\" is not a skill that the rules know, and was added as a new one{hint}");
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
