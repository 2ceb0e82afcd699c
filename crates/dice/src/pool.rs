use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The most dice that one written code may have.
pub const MAX_DICE: i32 = 100;
/// The most pips that one written code may have.
pub const MAX_PIPS: i32 = 1000;

/// What is rolled, or added to a roll. Pips never carry into dice: 2D+2 and +2 make 2D+4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Pool {
    pub dice: i32,
    pub pips: i32,
}

impl Pool {
    pub const ZERO: Pool = Pool::dice(0);

    pub const fn dice(dice: i32) -> Pool {
        Pool { dice, pips: 0 }
    }

    pub const fn pips(pips: i32) -> Pool {
        Pool { dice: 0, pips }
    }

    pub fn is_zero(&self) -> bool {
        *self == Pool::ZERO
    }

    /// Its size at three pips to the die, for comparing pools.
    pub fn in_pips(self) -> i32 {
        self.dice * 3 + self.pips
    }

    /// The average total as players reckon it, with no wild die.
    pub fn average(self) -> f64 {
        3.5 * f64::from(self.dice) + f64::from(self.pips)
    }

    /// Penalties can take every die away, but no more.
    pub fn floored(self) -> Pool {
        Pool { dice: self.dice.max(0), ..self }
    }

    /// As a modifier is written: `+1D`, `-1D`, `+2`.
    pub fn signed(self) -> String {
        match self.dice {
            0 => format!("{:+}", self.pips),
            1.. => format!("+{self}"),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pips {
            0 => f.pad(&format!("{}D", self.dice)),
            pips => f.pad(&format!("{}D{pips:+}", self.dice)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("\"{0}\" is not a die code; write one like 4D, 4D+2 or +2")]
    Unreadable(String),
    #[error("\"{0}\" does not use six-sided dice; write a code like 4D or 4D+2")]
    NotSixSided(String),
    #[error("\"{0}\" is too large; a code has at most {MAX_DICE} dice and {MAX_PIPS} pips")]
    TooLarge(String),
    #[error("\"{0}\" is below 0D; a rating cannot be negative")]
    Negative(String),
}

impl FromStr for Pool {
    type Err = CodeError;

    /// A bare number is refused, because `3` could mean three dice or three pips. `0` is the same either way.
    fn from_str(text: &str) -> Result<Pool, CodeError> {
        let unreadable = || CodeError::Unreadable(text.to_owned());
        let number = |digits: &str, most: i32| {
            let unsigned = digits.strip_prefix(['+', '-']).unwrap_or(digits).trim();
            if unsigned.is_empty() || !unsigned.bytes().all(|b| b.is_ascii_digit()) {
                return Err(unreadable());
            }
            let size = unsigned.parse().ok().filter(|&size: &i32| size <= most);
            let size = size.ok_or_else(|| CodeError::TooLarge(text.to_owned()))?;
            Ok(if digits.starts_with('-') { -size } else { size })
        };

        let plain = text.trim().replace(['−', '–'], "-");
        let Some((dice, rest)) = plain.split_once(['d', 'D']) else {
            let signed = plain.starts_with(['+', '-']) || plain == "0";
            return if signed { number(&plain, MAX_PIPS).map(Pool::pips) } else { Err(unreadable()) };
        };
        let dice = number(dice, MAX_DICE)?;
        let (sides, pips) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        match sides.trim_end() {
            "" | "6" => {}
            sides if sides.bytes().all(|b| b.is_ascii_digit()) => return Err(CodeError::NotSixSided(text.to_owned())),
            _ => return Err(unreadable()),
        }
        Ok(Pool { dice, pips: if pips.is_empty() { 0 } else { number(pips, MAX_PIPS)? } })
    }
}

impl Add for Pool {
    type Output = Pool;
    fn add(self, other: Pool) -> Pool {
        Pool { dice: self.dice + other.dice, pips: self.pips + other.pips }
    }
}

impl AddAssign for Pool {
    fn add_assign(&mut self, other: Pool) {
        *self = *self + other;
    }
}

impl Neg for Pool {
    type Output = Pool;
    fn neg(self) -> Pool {
        Pool { dice: -self.dice, pips: -self.pips }
    }
}

impl Sub for Pool {
    type Output = Pool;
    fn sub(self, other: Pool) -> Pool {
        self + -other
    }
}

impl Sum for Pool {
    fn sum<I: Iterator<Item = Pool>>(pools: I) -> Pool {
        pools.fold(Pool::ZERO, Pool::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_read_as_people_write_them() {
        for text in ["4D+2", "4d+2", "4D6+2", " 4D + 2 ", "+4D+2", "4 D +2"] {
            assert_eq!(text.parse(), Ok(Pool { dice: 4, pips: 2 }), "{text}");
        }
        assert_eq!("4D−1".parse(), Ok(Pool { dice: 4, pips: -1 }));
        assert_eq!("-1D".parse(), Ok(Pool::dice(-1)));
        assert_eq!("+2".parse(), Ok(Pool::pips(2)));
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for text in ["", "D", "4D+", "3", "4D+1D", "4D 2", "1 2D", "three", "4D+-1", "٤D"] {
            assert_eq!(text.parse::<Pool>(), Err(CodeError::Unreadable(text.into())));
        }
        assert_eq!("4d8".parse::<Pool>(), Err(CodeError::NotSixSided("4d8".into())));
        for text in ["101D", "99999999999999999999D", "1D+1001"] {
            assert_eq!(text.parse::<Pool>(), Err(CodeError::TooLarge(text.into())));
        }
    }

    #[test]
    fn pips_do_not_carry() {
        assert_eq!((Pool { dice: 2, pips: 2 } + Pool::pips(2)).to_string(), "2D+4");
    }
}
