use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

const MAX_METERS: f64 = 1_000_000.0;

/// A distance, kept to the centimeter so that states compare exactly. Only a position in a chase can be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Stored", into = "f64")]
pub struct Meters(i64);

/// A position in a long chase can pass what anyone may type.
#[derive(Deserialize)]
struct Stored(f64);

impl From<Stored> for Meters {
    fn from(Stored(meters): Stored) -> Meters {
        Meters((meters * 100.0).round() as i64)
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum RangeError {
    #[error("\"{0}\" is not a distance; give meters from 0 to {MAX_METERS}, such as 12 or 2.5")]
    Meters(String),
    #[error("\"{0}\" is not a weapon's ranges; give rising meters for short, medium and long, such as 3-10/30/120")]
    Ranges(String),
    #[error(
        "\"{0}\" is not a weapon's ranges in space; give rising units for short, medium and long, such as 1-3/12/25"
    )]
    SpaceRanges(String),
    #[error("\"{0}\" is not a range; give point-blank, short, medium, long, or meters")]
    Range(String),
}

impl Meters {
    pub const ZERO: Meters = Meters(0);

    pub fn times(self, share: f64) -> Meters {
        Meters((self.0 as f64 * share).round() as i64)
    }

    /// How far apart two positions are.
    pub fn to(self, other: Meters) -> Meters {
        self.max(other) - self.min(other)
    }

    pub fn from_centimeters(centimeters: f64) -> Meters {
        Meters(centimeters.round() as i64)
    }

    pub fn centimeters(self) -> f64 {
        self.0 as f64
    }

    pub fn whole(meters: u32) -> Meters {
        Meters(i64::from(meters) * 100)
    }
}

impl Sub for Meters {
    type Output = Meters;

    fn sub(self, other: Meters) -> Meters {
        Meters(self.0.saturating_sub(other.0))
    }
}

impl Add for Meters {
    type Output = Meters;
    fn add(self, other: Meters) -> Meters {
        Meters(self.0.saturating_add(other.0))
    }
}

impl TryFrom<f64> for Meters {
    type Error = RangeError;

    fn try_from(meters: f64) -> Result<Meters, RangeError> {
        let valid = (0.0..=MAX_METERS).contains(&meters);
        valid.then(|| Stored(meters).into()).ok_or_else(|| RangeError::Meters(meters.to_string()))
    }
}

impl From<Meters> for f64 {
    fn from(meters: Meters) -> f64 {
        meters.0 as f64 / 100.0
    }
}

impl FromStr for Meters {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Meters, RangeError> {
        let number = text.trim().trim_end_matches(['m', 'M']).trim_end().parse::<f64>();
        number.ok().and_then(|meters| meters.try_into().ok()).ok_or_else(|| RangeError::Meters(text.to_owned()))
    }
}

impl fmt::Display for Meters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

named! {
    pub enum Band { TooClose, PointBlank, Short, Medium, Long }
}

/// How far away the target is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    Band(Band),
    Meters(Meters),
}

impl Range {
    /// Whether it is too far for melee. Short range is let pass, because it is what everything defaults to.
    pub fn is_beyond_reach(self) -> bool {
        match self {
            Range::Band(band) => band > Band::Short,
            Range::Meters(distance) => distance > Meters::whole(3),
        }
    }
}

impl Default for Range {
    fn default() -> Range {
        Range::Band(Band::Short)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Range::Band(band) => band.fmt(f),
            Range::Meters(meters) => meters.fmt(f),
        }
    }
}

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Range, RangeError> {
        let band = text.trim().to_lowercase().replace(' ', "-").parse().map(Range::Band);
        band.or_else(|_| text.parse().map(Range::Meters)).map_err(|_| RangeError::Range(text.to_owned()))
    }
}

/// A weapon's ranges, written `3-10/30/120`: where short range starts, then where each band ends. With four bands,
/// as in `10-50/100/250/500`, the first is point-blank, and anything nearer is too close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Ranges {
    nearest: Option<Meters>,
    short_from: Meters,
    short: Meters,
    medium: Meters,
    pub long: Meters,
}

impl Ranges {
    pub(crate) fn times(self, factor: f64) -> Ranges {
        let [short_from, short, medium, long] =
            [self.short_from, self.short, self.medium, self.long].map(|end| end.times(factor));
        Ranges { nearest: self.nearest.map(|end| end.times(factor)), short_from, short, medium, long }
    }

    /// For Space units. Without a start, as in `3/12/25`, short range starts at 1.
    pub fn in_space(text: &str) -> Result<Ranges, RangeError> {
        let ranges: Ranges = text.parse().map_err(|_| RangeError::SpaceRanges(text.to_owned()))?;
        let has_start = text.split(['-', '–', '/']).count() > 3;
        Ok(if has_start { ranges } else { Ranges { short_from: ranges.short.min(Meters::whole(1)), ..ranges } })
    }

    pub(crate) fn end_of(&self, band: Band) -> Meters {
        match band {
            Band::TooClose | Band::PointBlank => self.short_from,
            Band::Short => self.short,
            Band::Medium => self.medium,
            Band::Long => self.long,
        }
    }

    /// `None` beyond long range.
    pub fn band(&self, distance: Meters) -> Option<Band> {
        if self.nearest.is_some_and(|nearest| distance < nearest) {
            return Some(Band::TooClose);
        }
        if distance < self.short_from || (self.nearest.is_some() && distance == self.short_from) {
            return Some(Band::PointBlank);
        }
        let bands = [(self.short, Band::Short), (self.medium, Band::Medium), (self.long, Band::Long)];
        bands.into_iter().find(|&(end, _)| distance <= end).map(|(_, band)| band)
    }
}

impl FromStr for Ranges {
    type Err = RangeError;

    /// Without a start, as in `10/30/120`, short range starts at 3 m.
    fn from_str(text: &str) -> Result<Ranges, RangeError> {
        let figures: Result<Vec<Meters>, _> = text.split(['-', '–', '/']).map(str::parse).collect();
        match figures.as_deref() {
            Ok(all @ &[nearest, short_from, short, medium, long]) if all.is_sorted() => {
                Ok(Ranges { nearest: Some(nearest), short_from, short, medium, long })
            }
            Ok(all @ &[short_from, short, medium, long]) if all.is_sorted() => {
                Ok(Ranges { nearest: None, short_from, short, medium, long })
            }
            Ok(all @ &[short, medium, long]) if all.is_sorted() && !text.contains(['-', '–']) => {
                Ok(Ranges { nearest: None, short_from: short.min(Meters::whole(3)), short, medium, long })
            }
            _ => Err(RangeError::Ranges(text.to_owned())),
        }
    }
}

impl fmt::Display for Ranges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ranges { short_from, short, medium, long, .. } = self;
        match self.nearest {
            Some(nearest) => write!(f, "{nearest}-{short_from}/{short}/{medium}/{long}"),
            None => write!(f, "{short_from}-{short}/{medium}/{long}"),
        }
    }
}
