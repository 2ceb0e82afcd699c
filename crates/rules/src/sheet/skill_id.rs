//! Which skill or attribute a roll asks for.

use std::borrow::Borrow;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{broad_skill, skill_key};

/// A skill, a specialization or an attribute, as presets list them, sheets rate them and commands ask for them. It is
/// stored as its name, in the one spelling of [`skill_key`]. The set is open, because a GM can make up a skill. The
/// rules ask for one by its [role](crate::ruleset::Roles).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SkillId(SmolStr);

impl SkillId {
    /// For a name as someone has written it.
    pub fn new(name: &str) -> SkillId {
        let is_one_word = name.bytes().all(|letter| letter.is_ascii_lowercase());
        SkillId(if is_one_word { name.into() } else { skill_key(name).into() })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The skill that a specialization narrows. Any other skill gives its own name.
    pub fn broad(&self) -> &str {
        broad_skill(self)
    }

    pub fn is_specialization(&self) -> bool {
        self.broad().len() < self.len()
    }
}

impl From<&str> for SkillId {
    fn from(name: &str) -> SkillId {
        SkillId::new(name)
    }
}

impl Deref for SkillId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for SkillId {
    fn as_ref(&self) -> &str {
        self
    }
}

impl Borrow<str> for SkillId {
    fn borrow(&self) -> &str {
        self
    }
}

impl std::fmt::Display for SkillId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
