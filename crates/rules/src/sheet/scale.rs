//! How large something is.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use wilddie_dice::{CodeError, Pool, Rating};

/// Pips above the scale of a person, or below it. Some games write them as dice (`2D`), and some as a number (`6`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Scale(i32);

impl Scale {
    pub const PERSON: Scale = Scale(0);

    /// `None` beyond the largest code, either way.
    pub fn from_pips(pips: i32) -> Option<Scale> {
        (Rating::from_pips(pips.saturating_abs()).in_pips() == pips.saturating_abs()).then_some(Scale(pips))
    }

    pub fn in_pips(self) -> i32 {
        self.0
    }

    /// Whole dice above a person. Anything smaller has none.
    pub fn dice(self) -> i32 {
        (self - Scale::PERSON).dice()
    }
}

impl From<Rating> for Scale {
    fn from(above_a_person: Rating) -> Scale {
        Scale(above_a_person.in_pips())
    }
}

/// By how much the first is larger, which is nothing when it is smaller.
impl Sub for Scale {
    type Output = Rating;

    fn sub(self, other: Scale) -> Rating {
        Rating::from_pips(self.0 - other.0)
    }
}

impl Add<Rating> for Scale {
    type Output = Scale;

    fn add(self, larger_by: Rating) -> Scale {
        Scale::from_pips(self.0 + larger_by.in_pips()).unwrap_or(self)
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 < 0 { self.0.fmt(f) } else { Rating::from_pips(self.0).fmt(f) }
    }
}

impl FromStr for Scale {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Scale, CodeError> {
        let pips = text.trim().parse().or_else(|_| text.parse().map(Pool::in_pips))?;
        Scale::from_pips(pips).ok_or_else(|| CodeError::TooLarge(text.to_owned()))
    }
}
