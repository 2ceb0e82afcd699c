//! Points, paths and outlines as they are typed.

use wilddie_rules::map::{Point, shape};
use wilddie_rules::refusal::Limit;
use wilddie_rules::sheet::Name;

use crate::{Error, value};

/// Each word may hold several, with spaces between them. A point that repeats the one before it is dropped.
pub(crate) fn points(words: &[impl AsRef<str>]) -> Result<Vec<Point>, Error> {
    let mut points: Vec<Point> =
        words.iter().flat_map(|word| word.as_ref().split_whitespace()).map(value::parse).collect::<Result<_, _>>()?;
    points.dedup();
    match Limit::Corners.allows(points.len()) {
        Ok(()) => Ok(points),
        Err(_) => Err(Error::bad_value(format!("give at most {} points", Limit::Corners.most()))),
    }
}

/// The name that may stand before the points.
pub(super) fn named_points(words: &[String]) -> Result<(Option<Name>, &[String]), Error> {
    match words {
        [first, rest @ ..] if !first.contains(',') || first.contains(char::is_alphabetic) => {
            Ok((Some(value::name(first)?), rest))
        }
        all => Ok((None, all)),
    }
}

/// Two points are the opposite corners of a rectangle.
pub(crate) fn outline(words: &[impl AsRef<str>]) -> Result<Vec<Point>, Error> {
    let mut corners = points(words)?;
    if let [one, opposite] = corners[..] {
        corners = shape::rectangle(one, opposite);
    } else if corners.first() == corners.last() {
        corners.pop();
    }
    match shape::is_simple(&corners) {
        true => Ok(corners),
        false => Err(Error::bad_value(
            "give the corners in order, round some ground and never crossing, such as 0,0 8,0 8,6 0,6",
        )),
    }
}

pub(crate) fn span(words: &[impl AsRef<str>]) -> Result<Vec<Point>, Error> {
    Some(points(words)?)
        .filter(|ends| ends.len() == 2)
        .ok_or_else(|| Error::bad_value("give its two ends, such as 10,4 10,6"))
}

pub fn spelt(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}
