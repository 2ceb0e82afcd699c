use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Hand, Pool, Throw, WildMode};

/// The largest total that may be typed.
pub const MAX_TOTAL: i32 = 10_000;
const MAX_FACES: usize = 1000;
/// A longer run comes once in some hundred million rolls.
const LONGEST_RUN_OF_SIXES: i32 = 10;

/// A roll made with real dice: `14`, `9w1`, or faces such as `w6,w2,3,4`.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Typed {
    Total { total: i32, wild_one: bool },
    Faces { wild: Vec<u8>, others: Vec<u8> },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedError {
    #[error("\"{0}\" is not a roll; type a total (14, or 9w1 with a wild 1) or the faces (w6,w2,3,4)")]
    Unreadable(String),
    #[error("a typed roll is at most {MAX_TOTAL}, or {MAX_FACES} faces")]
    TooLarge,
    #[error("\"{0}\" is not a face of a six-sided die")]
    NoSuchFace(String),
    #[error("mark the wild die with w, as in w3,4,2")]
    WildDieUnmarked,
    #[error("a wild 6 is thrown again, and no other face is; list each throw, as in w6,w2")]
    WildThrows,
    #[error("the faces do not fit {0}; give one for each die, the wild die among them, and no pips")]
    Misfit(Pool),
}

impl Typed {
    /// Whether this hand could have shown it. Faces that do not fit the hand are left to [`Typed::fit`] to refuse.
    pub fn is_credible(&self, hand: Hand) -> bool {
        let (total, wild_one) = match self {
            Typed::Total { total, wild_one } => (*total, *wild_one && hand.has_wild_die()),
            Typed::Faces { wild, others } => match Typed::fit(wild, others, hand) {
                Ok(throw) => (throw.total(hand), throw.wild_one()),
                Err(_) => return true,
            },
        };
        let (dice, pips) = (hand.code().dice, hand.pool.pips);
        let explodes = hand.bought > 0 || (hand.has_wild_die() && !wild_one);
        let most = 6 * dice - if wild_one { 5 } else { 0 } + if explodes { 6 * LONGEST_RUN_OF_SIXES } else { 0 };
        // The table may have dropped a wild 1 with the highest other die.
        let least = if hand.wild == WildMode::Drop || wild_one { (dice - 2).max(0) } else { dice };
        (least + pips..=most + pips).contains(&total) || (total == 0 && least + pips < 0)
    }

    /// Lays typed faces onto a hand. The throws of bought dice come after those of the pool.
    pub fn fit(wild: &[u8], others: &[u8], hand: Hand) -> Result<Throw, TypedError> {
        let (wild, others) = match wild {
            _ if !hand.has_wild_die() => (Vec::new(), [wild, others].concat()),
            [] => return Err(TypedError::WildDieUnmarked),
            _ if exploding_dice(wild) != Some(1) => return Err(TypedError::WildThrows),
            _ => (wild.to_vec(), others.to_vec()),
        };
        match others.split_at_checked(hand.plain_dice()) {
            Some((plain, bought)) if exploding_dice(bought) == Some(hand.bought.into()) => {
                Ok(Throw { wild, plain: plain.to_vec(), bought: bought.to_vec() })
            }
            _ => Err(TypedError::Misfit(hand.code())),
        }
    }
}

/// How many exploding dice these throws are, unless the last is still to be thrown again.
fn exploding_dice(throws: &[u8]) -> Option<usize> {
    (throws.last() != Some(&6)).then(|| throws.iter().filter(|&&face| face != 6).count())
}

impl FromStr for Typed {
    type Err = TypedError;

    fn from_str(text: &str) -> Result<Typed, TypedError> {
        let lower = text.trim().to_lowercase();
        let before_wild_one = lower.strip_suffix("w1").map(str::trim_end).filter(|total| !total.is_empty());
        let digits = before_wild_one.unwrap_or(&lower);
        if !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) {
            let total = digits.parse().ok().filter(|&total| total <= MAX_TOTAL).ok_or(TypedError::TooLarge)?;
            return Ok(Typed::Total { total, wild_one: before_wild_one.is_some() });
        }

        let (mut wild, mut others) = (Vec::new(), Vec::new());
        for word in lower.split([',', ' ']).filter(|word| !word.is_empty()) {
            let (faces, digits) = word.strip_prefix('w').map_or((&mut others, word), |digits| (&mut wild, digits));
            match digits.parse::<u32>() {
                Ok(face @ 1..=6) => faces.push(face as u8),
                Ok(_) => return Err(TypedError::NoSuchFace(word.to_owned())),
                Err(_) => return Err(TypedError::Unreadable(text.to_owned())),
            }
        }
        match wild.len() + others.len() {
            0 => Err(TypedError::Unreadable(text.to_owned())),
            1..=MAX_FACES => Ok(Typed::Faces { wild, others }),
            _ => Err(TypedError::TooLarge),
        }
    }
}

impl fmt::Display for Typed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Typed::Total { total, wild_one } => write!(f, "{total}{}", if *wild_one { "w1" } else { "" }),
            // Without its comma, a lone face would be read back as a total.
            Typed::Faces { wild, others } if wild.is_empty() && others.len() == 1 => write!(f, "{},", others[0]),
            Typed::Faces { wild, others } => {
                let faces = wild.iter().map(|face| format!("w{face}")).chain(others.iter().map(u8::to_string));
                f.write_str(&faces.collect::<Vec<_>>().join(","))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn total(text: &str, hand: Hand) -> Result<i32, TypedError> {
        match text.parse()? {
            Typed::Total { total, .. } => Ok(total),
            Typed::Faces { wild, others } => Ok(Typed::fit(&wild, &others, hand)?.total(hand)),
        }
    }

    #[test]
    fn what_is_written_reads_back_the_same() {
        for text in ["14", "9w1", "w1", "w6,w2,3,4", "3,"] {
            assert_eq!(text.parse::<Typed>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn faces_must_fit_the_hand() {
        let hand = Hand::new(Pool { dice: 3, pips: 1 }, WildMode::Complication);
        assert_eq!(total("W6, w2, 3, 4", hand), Ok(16));
        assert_eq!(total("3,4,2", hand), Err(TypedError::WildDieUnmarked));
        assert_eq!(total("w6,3,2", hand), Err(TypedError::WildThrows));
        assert_eq!(total("w2,w3,3,2", hand), Err(TypedError::WildThrows));
        assert_eq!(total("w2,3,2,1", hand), Err(TypedError::Misfit(hand.pool)));
        assert_eq!(total("w2,3,7", hand), Err(TypedError::NoSuchFace("7".into())));
    }

    #[test]
    fn a_total_is_credible_only_if_the_dice_could_show_it() {
        let hand = Hand::new(Pool { dice: 3, pips: 1 }, WildMode::Complication);
        let credible = |text: &str, hand| text.parse::<Typed>().unwrap().is_credible(hand);
        assert_eq!(["3", "4", "40", "900"].map(|text| credible(text, hand)), [false, true, true, false]);
        assert_eq!(["1w1", "2w1", "14w1", "15w1"].map(|text| credible(text, hand)), [false, true, true, false]);
        assert!(credible("30w1", Hand { bought: 1, ..hand }));
        assert!(!credible("20", Hand { wild: WildMode::Off, ..hand }));
        assert!(!credible(&format!("{}w2,3,4", "w6,".repeat(50)), hand));
    }

    #[test]
    fn bought_dice_explode_and_are_never_dropped() {
        let hand = Hand { bought: 1, ..Hand::new(Pool::dice(2), WildMode::Drop) };
        assert_eq!(total("w1,2,6,5", hand), Ok(11));
        assert_eq!(total("w1,2,6", hand), Err(TypedError::Misfit(Pool::dice(3))));
    }
}
