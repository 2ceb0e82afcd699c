use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{CodeError, MAX_DICE, Pool};

/// A figure on a sheet. It carries and borrows at three pips to the die, and stays between 0D and the largest code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Rating(i32);

impl Rating {
    pub const ZERO: Rating = Rating(0);
    pub const PIP: Rating = Rating(1);

    pub fn from_pips(pips: i32) -> Rating {
        Rating(pips.clamp(0, MAX_DICE * 3 + 2))
    }

    pub fn from_dice(dice: i32) -> Rating {
        Rating::from_pips(dice.saturating_mul(3))
    }

    pub fn in_pips(self) -> i32 {
        self.0
    }

    /// The number before the D.
    pub fn dice(self) -> i32 {
        self.0 / 3
    }

    /// Half its pips, rounded down.
    pub fn half(self) -> Rating {
        Rating(self.0 / 2)
    }

    pub fn pool(self) -> Pool {
        Pool { dice: self.0 / 3, pips: self.0 % 3 }
    }
}

impl Add for Rating {
    type Output = Rating;
    fn add(self, other: Rating) -> Rating {
        Rating::from_pips(self.0 + other.0)
    }
}

impl Sub for Rating {
    type Output = Rating;
    fn sub(self, other: Rating) -> Rating {
        Rating::from_pips(self.0 - other.0)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pool().fmt(f)
    }
}

impl FromStr for Rating {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Rating, CodeError> {
        let pips = text.parse::<Pool>()?.in_pips();
        match Rating::from_pips(pips) {
            rating if rating.0 == pips => Ok(rating),
            Rating::ZERO => Err(CodeError::Negative(text.to_owned())),
            _ => Err(CodeError::TooLarge(text.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(text: &str) -> Rating {
        text.parse().unwrap()
    }

    #[test]
    fn ratings_carry_and_borrow() {
        assert_eq!(rating("4D") - Rating::PIP, rating("3D+2"));
        assert_eq!(rating("3D+2") + Rating::PIP, rating("4D"));
        assert_eq!(rating("+1") - rating("1D"), Rating::ZERO);
    }

    #[test]
    fn halving_gives_every_row_of_the_strength_damage_chart() {
        let halves = "0D 0D 0D+1 0D+1 0D+2 0D+2 1D 1D 1D+1 1D+1 1D+2 1D+2 2D 2D 2D+1 2D+1 2D+2 2D+2 3D 3D 3D+1 3D+1 \
                      3D+2 3D+2 4D";
        for (pips, half) in (0..).zip(halves.split_whitespace()) {
            assert_eq!(Rating::from_pips(pips).half(), rating(half));
        }
    }

    #[test]
    fn a_rating_out_of_range_is_refused() {
        assert_eq!("-1D".parse::<Rating>(), Err(CodeError::Negative("-1D".into())));
        assert_eq!("100D+3".parse::<Rating>(), Err(CodeError::TooLarge("100D+3".into())));
    }
}
