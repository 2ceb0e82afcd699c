//! A table's own rules: a preset, and a patch on it.

mod coherence;
mod conform;
mod fault;
mod key;
mod patch;
mod preset;
mod shape;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::force::Power;
use crate::ruleset::Ruleset;

pub use conform::MOST_NAME_LETTERS;
pub use fault::{Fault, Flaw};
pub use key::{Key, hyphened, row_place, same_word};
pub use patch::NONE;
pub use preset::Preset;
pub use shape::*;

/// Only what differs from the preset is kept, so that a correction to the preset reaches every table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    #[serde(default)]
    pub preset: Preset,
    #[serde(flatten)]
    changes: Table,
}

fn entries(settings: &Value) -> &Table {
    settings.as_table().expect("a rule set's shape is a record")
}

fn ruleset(settings: Value) -> Result<Ruleset, Fault> {
    let rules: Ruleset = typed(&settings);
    rules.check_coherence()?;
    Ok(rules)
}

impl HouseRules {
    pub fn of(preset: Preset) -> HouseRules {
        HouseRules { preset, changes: Table::new() }
    }

    pub fn patched(preset: Preset, patch: &Table) -> Result<HouseRules, Fault> {
        HouseRules::of(preset).having(&patch::overlay(entries(preset.settings()), patch).into())
    }

    fn having(&self, settings: &Value) -> Result<HouseRules, Fault> {
        let settings = Ruleset::whole_shape().conform(settings, &Key::default())?;
        let changes = patch::difference(entries(self.preset.settings()), entries(&settings));
        ruleset(settings).map(|_| HouseRules { preset: self.preset, changes })
    }

    /// The value replaces whatever was under the key; [`NONE`] takes it away.
    pub fn with(&self, key: &Key, value: Value) -> Result<HouseRules, Fault> {
        let mut settings = self.settings()?;
        *key.place(&mut settings, Ruleset::whole_shape())? = value;
        self.having(&settings)
    }

    /// With the preset's value under this key.
    pub fn reset(&self, key: &Key) -> Result<HouseRules, Fault> {
        key.shape(Ruleset::whole_shape())?;
        match (key.find(self.preset.settings()), key.find(&self.settings()?)) {
            (Some(usual), _) => self.with(key, usual.clone()),
            (None, Some(_)) => self.with(key, NONE.into()),
            (None, None) => Ok(self.clone()),
        }
    }

    pub fn changes(&self) -> &Table {
        &self.changes
    }

    /// A patch that sets every key, and takes away what the table has taken from the preset.
    pub fn in_full(&self) -> Table {
        patch::overlay(entries(self.preset.settings()), &self.changes)
    }

    pub fn settings(&self) -> Result<Value, Fault> {
        Ruleset::whole_shape().conform(&self.in_full().into(), &Key::default())
    }

    pub fn ruleset(&self) -> Result<Arc<Ruleset>, Fault> {
        if *self == HouseRules::default() {
            Ok(Ruleset::house().clone())
        } else {
            ruleset(self.settings()?).map(Arc::new)
        }
    }
}

impl Power {
    /// From the settings that a rules file would give it.
    pub fn from_settings(terms: impl IntoIterator<Item = (String, String)>) -> Result<Power, Fault> {
        let (shape, mut settings) = (Power::shape(), Value::Table(Table::new()));
        for (key, text) in terms {
            *Key::dotted(&key).place(&mut settings, &shape)? = text.into();
        }
        Ok(typed(&shape.conform(&settings, &Key::default())?))
    }

    /// Each setting that it has, as its dotted key and its text.
    pub fn settings(&self) -> Vec<(String, String)> {
        fn cells(key: Key, value: Value) -> Vec<(String, String)> {
            match value {
                Value::Table(table) => table.into_iter().flat_map(|(step, one)| cells(key.join(step), one)).collect(),
                Value::Array(rows) if rows.iter().any(Value::is_table) => {
                    (1..).zip(rows).flat_map(|(row, one): (usize, _)| cells(key.join(row), one)).collect()
                }
                Value::Array(items) => {
                    vec![(key.to_string(), items.iter().filter_map(conform::plain).collect::<Vec<_>>().join(","))]
                }
                cell => vec![(key.to_string(), conform::plain(&cell).unwrap_or_default())],
            }
        }
        cells(Key::default(), Value::try_from(self).expect("a power can be written as settings"))
    }
}

/// For settings whose shape has been checked. They go by way of JSON, whose readers campaigns need anyway. TOML's own
/// would add most of a megabyte to the standalone edition.
pub(crate) fn typed<T: serde::de::DeserializeOwned>(settings: &Value) -> T {
    serde_json::to_string(settings)
        .and_then(|text| serde_json::from_str(&text))
        .expect("what has the shape of a type is one")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_unchecked_default_is_what_the_checks_make_of_it() {
        let checked = ruleset(Preset::House.settings().clone()).unwrap();
        let unchecked = Ruleset::house();
        unchecked.check_coherence().unwrap();
        assert_eq!(format!("{checked:?}"), format!("{unchecked:?}"));
    }

    #[test]
    fn only_what_differs_is_kept() {
        let patch = "time.round-seconds = 5\nPoints.Limit = '3'\nscales.capital = 'none'".parse().unwrap();
        let rules = HouseRules::patched(Preset::Stock, &patch).unwrap();
        assert_eq!(*rules.changes(), "points.limit = 3\nscales.capital = 'none'".parse().unwrap());
        assert_eq!(HouseRules::patched(Preset::Stock, &rules.in_full()), Ok(rules));
    }
}
