use serde::{Deserialize, Serialize};

use crate::{Hand, WildMode};

/// The faces that a hand showed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    /// Each throw of the wild die, in order.
    pub wild: Vec<u8>,
    pub plain: Vec<u8>,
    /// Each throw of the bought dice, one die after another.
    pub bought: Vec<u8>,
}

impl Throw {
    pub fn wild_one(&self) -> bool {
        self.wild.first() == Some(&1)
    }

    /// The place among the plain dice of the one that a wild 1 takes away.
    pub fn dropped(&self, mode: WildMode) -> Option<usize> {
        let highest = self.plain.iter().max().filter(|_| mode == WildMode::Drop && self.wild_one())?;
        self.plain.iter().position(|face| face == highest)
    }

    pub fn total(&self, hand: Hand) -> i32 {
        let faces: i32 = self.wild.iter().chain(&self.plain).chain(&self.bought).map(|&face| i32::from(face)).sum();
        let lost = match hand.wild {
            WildMode::Drop if self.wild_one() => 1 + self.plain.iter().max().map_or(0, |&face| i32::from(face)),
            _ => 0,
        };
        faces - lost + hand.pool.pips
    }
}
