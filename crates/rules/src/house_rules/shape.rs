//! What may stand under each key of a rule set. The limits are what keeps play from overflowing or never ending.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use wilddie_dice::{Pool, Rating};

use crate::checks::Difficulty;
use crate::ruleset::{Chart, Price};
use crate::sheet::{Name, Scale};

/// In one code of a rule set.
pub const MOST_RULE_DICE: i32 = 50;
pub const MOST_RULE_PIPS: i32 = 100;
/// In a chart or an ordinary list.
pub const MOST_ROWS: usize = 20;
/// In a text.
pub const MOST_LETTERS: usize = 500;
/// In a table whose names are the GM's own.
pub const MOST_NAMES: usize = 200;

pub(crate) const ROUNDS: Shape = Shape::Whole(1..=100);
pub(crate) const SECONDS: Shape = Shape::Whole(1..=31_536_000);
pub(crate) const MINUTES: Shape = Shape::Whole(1..=525_600);
pub(crate) const DAYS: Shape = Shape::Whole(1..=365);
pub(crate) const CREDITS: Shape = Shape::Whole(0..=1_000_000_000);
/// A total to meet, or something added to one.
pub(crate) const NUMBER: Shape = Shape::Whole(0..=1000);
pub(crate) const MISSED_BY: Shape = Shape::Whole(1..=1000);
pub(crate) const LEVELS: Shape = Shape::Whole(-5..=5);
pub(crate) const SHARE: Shape = Shape::Fraction(0.0..=1.0);
pub(crate) const METERS: Shape = Shape::Fraction(0.0..=10_000.0);
pub(crate) const SKILL: Shape = Shape::Name(Spelling::Skill);

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Switch,
    /// A switch that is off when it is left out.
    Flag,
    Whole(RangeInclusive<i64>),
    Fraction(RangeInclusive<f64>),
    /// A code that is not below 0D.
    Dice,
    /// A code that is not above 0D.
    Penalty,
    Modifier,
    Rating,
    /// In dice, or as a number.
    Scale,
    Difficulty,
    /// The difficulty of a power's roll, which may go by the situation or be opposed.
    Needs,
    /// A sentence or two.
    Text,
    Price,
    Damage,
    Ranges,
    Word(Vec<&'static str>),
    Name(Spelling),
    Optional(Box<Shape>),
    Record(Vec<(String, Shape)>),
    /// Entries under names of the GM's own.
    Named(Spelling, Box<Shape>),
    List(RangeInclusive<usize>, Box<Shape>),
    /// Rows, each a record of `from` and `result`.
    Chart(Box<Shape>),
}

/// How a name is kept, so that commands find it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    AsWritten,
    Hyphened,
    Skill,
}

impl Shape {
    pub(crate) fn optional(self) -> Shape {
        Shape::Optional(Box::new(self))
    }

    pub(crate) fn list(self, length: RangeInclusive<usize>) -> Shape {
        Shape::List(length, Box::new(self))
    }

    pub(crate) fn named(self, spelling: Spelling) -> Shape {
        Shape::Named(spelling, Box::new(self))
    }

    /// A chart of such results, whose bands start no lower than this.
    pub(crate) fn chart(self, lowest: i64) -> Shape {
        Shape::Chart(Box::new(Shape::record([("from", Shape::Whole(lowest..=1000)), ("result", self)])))
    }

    /// One under each of these keys.
    pub(crate) fn by<K: ToString>(self, keys: &[K]) -> Shape {
        Shape::Record(keys.iter().map(|key| (key.to_string(), self.clone())).collect())
    }

    pub(crate) fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Shape)>) -> Shape {
        Shape::Record(fields.into_iter().map(|(key, shape)| (key.replace('_', "-"), shape)).collect())
    }

    pub(crate) fn one_of<T: Copy + Into<&'static str>>(words: &[T]) -> Shape {
        Shape::Word(words.iter().map(|&word| word.into()).collect())
    }

    pub fn is_optional(&self) -> bool {
        matches!(self, Shape::Optional(_) | Shape::Flag)
    }

    /// What it is when it is there.
    pub fn present(&self) -> &Shape {
        if let Shape::Optional(shape) = self { shape } else { self }
    }

    /// Whether it is one figure or word, or a list of those, which fits in one cell of a table.
    pub fn is_cell(&self) -> bool {
        match self.present() {
            Shape::List(_, item) => item.is_cell() && !matches!(**item, Shape::List(..)),
            shape => !matches!(shape, Shape::Record(_) | Shape::Named(..) | Shape::Chart(_)),
        }
    }
}

pub trait Shaped {
    fn shape() -> Shape;
}

macro_rules! shaped {
    ($($type:ty => $shape:expr,)*) => {$(
        impl Shaped for $type {
            fn shape() -> Shape {
                $shape
            }
        }
    )*};
}

// Numbers have no shape of their own, so each setting must state its range.
shaped! {
    bool => Shape::Switch,
    Pool => Shape::Dice,
    Rating => Shape::Rating,
    Scale => Shape::Scale,
    Difficulty => Shape::Difficulty,
    Price => Shape::Price,
}

impl<T: Shaped> Shaped for Option<T> {
    fn shape() -> Shape {
        T::shape().optional()
    }
}

impl<T: Shaped> Shaped for Vec<T> {
    fn shape() -> Shape {
        T::shape().list(1..=MOST_ROWS)
    }
}

impl<T: Shaped> Shaped for BTreeMap<Name, T> {
    fn shape() -> Shape {
        T::shape().named(Spelling::Hyphened)
    }
}

impl<T: Shaped> Shaped for Chart<T> {
    fn shape() -> Shape {
        T::shape().chart(-100)
    }
}
