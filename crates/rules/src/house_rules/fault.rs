use std::ops::RangeInclusive;

use toml::Value;

use super::{Key, Shape};

/// Why some settings are no rule set.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub key: Key,
    pub flaw: Box<Flaw>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// With the keys that could stand in its place.
    Unknown(Vec<String>),
    NoSuchRow {
        rows: usize,
    },
    Missing,
    Repeated,
    /// Of the wrong type, or out of range.
    Unfit {
        found: Value,
        wanted: Shape,
    },
    Count {
        found: usize,
        wanted: RangeInclusive<usize>,
    },
    /// The band before it reaches this far.
    Overlap {
        from: i64,
        reached: i64,
    },
    /// No band holds these numbers; without `to`, nor any higher.
    Gap {
        from: i64,
        to: Option<i64>,
    },
    EndsBeforeItStarts,
    /// It is below a setting that it may not be below.
    Below(Key),
    /// It is, or needs, a name that is not among these.
    Unlisted {
        name: String,
        among: Key,
    },
    /// It leads to a rung that is skipped too.
    SkipsTwice(Key),
}

impl Flaw {
    pub(super) fn at(self, key: &Key) -> Fault {
        Fault { key: key.clone(), flaw: Box::new(self) }
    }
}

impl Fault {
    /// Another setting that may be the one to blame.
    pub fn other_key(&self) -> Option<Key> {
        match &*self.flaw {
            Flaw::Below(other) | Flaw::SkipsTwice(other) => Some(other.clone()),
            Flaw::Unlisted { name, among } => Some(among.join(name)),
            _ => None,
        }
    }
}
