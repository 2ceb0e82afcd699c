use std::fmt;
use std::str::FromStr;

use geo::Coord;
use serde::{Deserialize, Serialize};

use crate::combat::Meters;

/// How far from 0,0 a map reaches each way.
const MOST_METERS: f64 = 100_000.0;

/// A place on the map, in whole centimeters so that every platform agrees. x runs to the right, and y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point(pub i32, pub i32);

#[derive(Clone, Debug, thiserror::Error)]
#[error(
    "\"{0}\" is not a point; give meters from -{MOST_METERS} to {MOST_METERS} as X,Y with no space, such as 12,3.5"
)]
pub struct PointError(String);

impl Point {
    /// `None` beyond the edge of any map.
    pub fn from_meters(x: f64, y: f64) -> Option<Point> {
        (x.abs() <= MOST_METERS && y.abs() <= MOST_METERS).then(|| Point::near(Coord { x, y } * 100.0))
    }

    pub fn meters(self) -> [f64; 2] {
        [self.0, self.1].map(|centimeters| f64::from(centimeters) / 100.0)
    }

    /// Geometry is worked out in centimeters too, but with fractions.
    pub fn coord(self) -> Coord {
        Coord { x: self.0.into(), y: self.1.into() }
    }

    pub fn near(coord: Coord) -> Point {
        let whole =
            |centimeters: f64| (centimeters.clamp(-100.0 * MOST_METERS, 100.0 * MOST_METERS) + 0.5).floor() as i32;
        Point(whole(coord.x), whole(coord.y))
    }

    pub fn to(self, other: Point) -> Meters {
        Meters::from_centimeters(length(other.coord() - self.coord()))
    }

    /// In whole degrees, clockwise from up.
    pub fn heading_to(self, other: Point) -> u16 {
        let way = other.coord() - self.coord();
        way.x.atan2(-way.y).to_degrees().round().rem_euclid(360.0) as u16
    }
}

pub(super) fn length(way: Coord) -> f64 {
    dot(way, way).sqrt()
}

pub(super) fn dot(one: Coord, other: Coord) -> f64 {
    one.x * other.x + one.y * other.y
}

/// It is positive when `other` lies clockwise from `one`.
pub(super) fn cross(one: Coord, other: Coord) -> f64 {
    one.x * other.y - one.y * other.x
}

/// One centimeter of the way. A way of no length is taken to lead upwards.
pub(super) fn unit(way: Coord) -> Coord {
    if way == Coord::zero() { Coord { x: 0.0, y: -1.0 } } else { way / length(way) }
}

/// Clockwise.
pub(super) fn turned(way: Coord, degrees: f64) -> Coord {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Coord { x: way.x * cos - way.y * sin, y: way.x * sin + way.y * cos }
}

impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Point, PointError> {
        let number = |figure: &str| figure.trim().replace('−', "-").parse().ok();
        let point = text.split_once(',').and_then(|(x, y)| Point::from_meters(number(x)?, number(y)?));
        point.ok_or_else(|| PointError(text.to_owned()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.meters();
        write!(f, "{x},{y}")
    }
}
