use serde::{Deserialize, Serialize};

use crate::Pool;

/// What the wild die does.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum WildMode {
    /// A 6 is thrown again. A first 1 counts, and is flagged.
    Complication,
    /// A 6 is thrown again. A first 1 is dropped together with the highest other die.
    Drop,
    /// No die is wild.
    Off,
    /// A 6 is thrown again, and a 1 is only a 1.
    Plain,
}

/// The dice picked up for one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hand {
    pub pool: Pool,
    pub wild: WildMode,
    /// Dice bought with Character Points, beside the pool. They explode on a 6, and a 1 is only a 1.
    pub bought: u8,
}

impl Hand {
    pub fn new(pool: Pool, wild: WildMode) -> Hand {
        Hand { pool: pool.floored(), wild, bought: 0 }
    }

    /// The wild die is one die of the pool, so a pool with no dice has none.
    pub fn has_wild_die(&self) -> bool {
        self.wild != WildMode::Off && self.pool.dice > 0
    }

    /// Whether a first 1 on the wild die is of any note.
    pub fn minds_wild_one(&self) -> bool {
        self.has_wild_die() && self.wild != WildMode::Plain
    }

    pub fn plain_dice(&self) -> usize {
        (self.pool.dice - i32::from(self.has_wild_die())).max(0) as usize
    }

    /// The pool with the bought dice counted in.
    pub fn code(&self) -> Pool {
        self.pool + Pool::dice(self.bought.into())
    }
}
