//! Real dice whose pool has changed since they were thrown. Nothing is invented for them: dice that the pool has
//! gained are a roll of their own, and a total whose pool has lost dice has to be typed again.

use serde::{Deserialize, Serialize};
use wilddie_dice::{Hand, Pool, Throw, Typed, TypedError, WildMode};

/// Real dice, and the hand that they were typed for. That is known once the roll has been reached.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RealDice {
    pub value: Typed,
    pub hand: Option<Hand>,
    /// The dice that each later correction added.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub added: Vec<Hand>,
}

/// What the dice of one roll showed.
pub(super) enum Shown {
    Faces(Throw),
    Total { total: i32, wild_one: bool },
}

impl From<Typed> for RealDice {
    fn from(value: Typed) -> RealDice {
        RealDice { value, hand: None, added: Vec::new() }
    }
}

impl RealDice {
    /// What they come to in this hand, apart from any dice that it has gained. `None` if that cannot be known.
    pub fn shown(&mut self, hand: Hand) -> Result<Option<Shown>, TypedError> {
        let typed_for = *self.hand.get_or_insert(hand);
        let lost_bought = hand.bought < typed_for.bought;
        Ok(match &self.value {
            _ if lost_bought => None,
            Typed::Total { .. } if hand.pool.dice < typed_for.pool.dice => None,
            &Typed::Total { total, wild_one } => {
                Some(Shown::Total { total: total + hand.pool.pips - typed_for.pool.pips, wild_one })
            }
            Typed::Faces { wild, others } => {
                let mut throw = Typed::fit(wild, others, typed_for)?;
                throw.plain.truncate(hand.plain_dice());
                throw.wild.retain(|_| hand.has_wild_die());
                Some(Shown::Faces(throw))
            }
        })
    }

    /// Brings `added` into line with this hand. Answers with how many of the earlier additions still stand.
    pub fn account_for(&mut self, hand: Hand) -> usize {
        let typed_for = self.hand.unwrap_or(hand);
        let (mut dice, mut bought) =
            ((hand.pool.dice - typed_for.pool.dice).max(0), hand.bought.saturating_sub(typed_for.bought));
        let mut standing = 0;
        while let Some(earlier) =
            self.added.get(standing).filter(|more| more.pool.dice <= dice && more.bought <= bought)
        {
            (dice, bought, standing) = (dice - earlier.pool.dice, bought - earlier.bought, standing + 1);
        }
        self.added.truncate(standing);
        if dice > 0 || bought > 0 {
            self.added.push(Hand { bought, ..Hand::new(Pool::dice(dice), WildMode::Off) });
        }
        standing
    }
}
