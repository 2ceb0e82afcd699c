//! What one roll of a power has to meet.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::checks::{Difficulty, DifficultyError};
use crate::harm::Status;
use crate::house_rules::hyphened;
use crate::sheet::Name;

/// Written with semicolons between its parts: `easy`, `opposed`, `moderate; +opposed`, or
/// `easy: a tame beast; difficult: a wild one`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Needs {
    /// The first is the usual one.
    pub situations: Vec<Situation>,
    pub opposed: Option<Opposed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    pub difficulty: Difficulty,
    pub when: Option<Name>,
}

/// What the roll of a target who resists does to the difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Opposed {
    #[strum(serialize = "opposed")]
    Replaces,
    #[strum(serialize = "+opposed")]
    Adds,
}

impl Situation {
    /// A situation that is named after a wound holds by itself for someone who has that wound.
    pub fn wound(&self) -> Option<Status> {
        hyphened(self.when.as_ref()?).parse().ok()
    }
}

impl Needs {
    /// The difficulty for someone with this status. `None` when only a target's roll sets it.
    pub fn usual(&self, status: Status) -> Option<Difficulty> {
        let reached = self.situations.iter().filter(|one| one.wound().is_some_and(|wound| wound <= status));
        reached.max_by_key(|one| one.wound()).or(self.situations.first()).map(|one| one.difficulty)
    }

    /// Whether there is anything for a person to choose between.
    pub fn is_open(&self) -> bool {
        self.situations.len() > 1 && self.situations.iter().all(|one| one.wound().is_none())
    }
}

impl FromStr for Needs {
    type Err = DifficultyError;

    fn from_str(text: &str) -> Result<Needs, DifficultyError> {
        let mut needs = Needs::default();
        for part in text.trim_end_matches([';', ' ']).split(';').map(str::trim) {
            if let Ok(opposed) = part.parse() {
                needs.opposed = Some(opposed);
                continue;
            }
            let (difficulty, when) = part.split_once(':').unwrap_or((part, ""));
            let when = Some(when.trim()).filter(|when| !when.is_empty()).map(Name::from);
            needs.situations.push(Situation { difficulty: difficulty.parse()?, when });
        }
        Ok(needs)
    }
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let situation = |Situation { difficulty, when }: &Situation| match when {
            Some(when) => format!("{difficulty}: {when}"),
            None => difficulty.to_string(),
        };
        let parts = self.situations.iter().map(situation).chain(self.opposed.map(|opposed| opposed.to_string()));
        f.write_str(&parts.collect::<Vec<_>>().join("; "))
    }
}
