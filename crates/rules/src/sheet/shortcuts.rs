//! What a sheet rolls for each name, worked out in advance. A simulation asks the same of it millions of times.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use wilddie_dice::Rating;

use super::{Found, Sheet, SkillId};
use crate::ruleset::Skills;

/// A copy has none, so they never outlive a change to their sheet.
#[derive(Debug, Default)]
pub struct Shortcuts(Option<Box<FxHashMap<SkillId, Known>>>);

#[derive(Debug)]
pub(super) struct Known {
    pub found: Option<Found>,
    pub attribute: (SkillId, Rating),
    pub is_listed: bool,
}

impl Shortcuts {
    pub(super) const NONE: Shortcuts = Shortcuts(None);

    pub(super) fn to(&self, name: &str) -> Option<&Known> {
        self.0.as_ref()?.get(name)
    }
}

impl Clone for Shortcuts {
    fn clone(&self) -> Shortcuts {
        Shortcuts::NONE
    }
}

impl PartialEq for Shortcuts {
    fn eq(&self, _: &Shortcuts) -> bool {
        true
    }
}

impl Eq for Shortcuts {}

impl Sheet {
    /// A copy for use under these rules alone. Its caller keeps it too, so that the rules copy it before any change.
    pub fn with_shortcuts(&self, skills: &Skills) -> Arc<Sheet> {
        let (mut sheet, ratings) = (self.clone(), self.ratings());
        let known = |name: &SkillId| Known {
            found: ratings.find(skills, name),
            attribute: ratings.attribute(skills, name),
            is_listed: ratings.listed_skill(skills, name).is_some(),
        };
        if let Some(being) = sheet.being_mut() {
            let names = skills.roles.required().map(|(_, name)| name).chain(ratings.skills.keys());
            being.ratings.shortcuts =
                Shortcuts(Some(Box::new(names.map(|name| (name.clone(), known(name))).collect())));
        }
        Arc::new(sheet)
    }
}
