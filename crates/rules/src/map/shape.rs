//! Paths and outlines, which are both lists of points. An outline's last point is joined to its first.

use geo::coordinate_position::{CoordPos, coord_pos_relative_to_ring};
use geo::line_intersection::{LineIntersection, line_intersection};
use geo::{Area, BooleanOps, Centroid, Coord, Intersects, Line, LineString, Polygon, unary_union};

use super::Point;
use super::point::{dot, length};
use crate::combat::Meters;

pub fn line(from: Point, to: Point) -> Line {
    Line::new(from.coord(), to.coord())
}

pub fn legs(path: &[Point]) -> impl Iterator<Item = Line> + Clone {
    path.array_windows().map(|&[from, to]| line(from, to))
}

/// Two points have one edge, as a door has.
pub fn edges(outline: &[Point]) -> impl Iterator<Item = Line> + Clone {
    let closing = if let [first, _, .., last] = *outline { Some(line(last, first)) } else { None };
    legs(outline).chain(closing)
}

pub fn path_length(path: &[Point]) -> Meters {
    Meters::from_centimeters(legs(path).map(|leg| length(leg.delta())).sum())
}

/// The start of a path, up to so far along it.
pub fn first_part(path: &[Point], meters: Meters) -> Vec<Point> {
    if meters >= path_length(path) {
        return path.to_vec();
    }
    let (mut part, mut left) = (path[..1].to_vec(), meters.centimeters());
    for leg in legs(path) {
        let whole = length(leg.delta());
        if left < whole {
            part.push(Point::near(along(leg, left / whole)));
            break;
        }
        part.push(Point::near(leg.end));
        left -= whole;
    }
    part
}

pub(super) fn along(line: Line, share: f64) -> Coord {
    line.start + line.delta() * share
}

/// How far along a line a point lies, from 0 at its start to 1 at its end. It may lie beyond either.
pub(super) fn share_along(line: Line, point: Coord) -> f64 {
    dot(point - line.start, line.delta()) / dot(line.delta(), line.delta()).max(f64::MIN_POSITIVE)
}

pub(super) fn nearest_on(line: Line, point: Coord) -> Coord {
    along(line, share_along(line, point).clamp(0.0, 1.0))
}

pub(super) fn distance(line: Line, point: Coord) -> f64 {
    length(nearest_on(line, point) - point)
}

pub(super) fn nearest(points: impl IntoIterator<Item = Coord>, to: Coord) -> Option<Coord> {
    // Whole hundredths keep a tie a tie, wherever on the map it is.
    points.into_iter().min_by_key(|&point| (length(point - to) * 100.0).round() as i64)
}

/// How far a point is from the nearest edge, or `None` if there is no edge.
pub fn distance_from_edges(outline: &[Point], point: Point) -> Option<Meters> {
    edges(outline).map(|edge| Meters::from_centimeters(distance(edge, point.coord()))).min()
}

/// The share of `way` at which it first touches the other line.
pub(super) fn meeting(way: Line, other: Line) -> Option<f64> {
    Some(match line_intersection(way, other)? {
        LineIntersection::SinglePoint { intersection, .. } => share_along(way, intersection),
        LineIntersection::Collinear { intersection } => {
            share_along(way, intersection.start).min(share_along(way, intersection.end))
        }
    })
}

fn polygon(outline: &[Point]) -> Polygon {
    Polygon::new(LineString::from_iter(outline.iter().map(|point| point.coord())), Vec::new())
}

fn position(outline: &[Point], point: Coord) -> CoordPos {
    if outline.len() < 3 { CoordPos::Outside } else { coord_pos_relative_to_ring(point, polygon(outline).exterior()) }
}

/// A point on an edge counts.
pub fn holds(outline: &[Point], point: Point) -> bool {
    position(outline, point.coord()) != CoordPos::Outside
}

/// To run along an edge, or to touch a corner, is not to pass through.
pub(super) fn is_passed_through(outline: &[Point], way: Line) -> bool {
    let mut shares: Vec<f64> = edges(outline).filter_map(|edge| meeting(way, edge)).chain([0.0, 1.0]).collect();
    shares.sort_by(f64::total_cmp);
    let is_deep = |point: Coord| edges(outline).all(|edge| distance(edge, point) > 1e-3);
    let mut middles = shares.array_windows().map(|[from, to]| along(way, (from + to) / 2.0));
    middles.any(|middle| position(outline, middle) == CoordPos::Inside && is_deep(middle))
}

/// The pieces of an outline that lie within any of the others, each without its holes.
pub fn overlap(outline: &[Point], others: &[Vec<Point>]) -> Vec<Vec<Point>> {
    let pieces: Vec<Polygon> = others.iter().flat_map(|other| polygon(outline).intersection(&polygon(other))).collect();
    let ring = |piece: Polygon| piece.exterior().coords().skip(1).map(|&corner| Point::near(corner)).collect();
    unary_union(&pieces).into_iter().map(ring).collect()
}

/// In square meters.
pub fn area(outline: &[Point]) -> f64 {
    polygon(outline).unsigned_area() / 10_000.0
}

/// Whether it goes once round some ground, and never crosses itself.
pub fn is_simple(outline: &[Point]) -> bool {
    let edges: Vec<Line> = edges(outline).collect();
    let meets_a_later_one = |(place, edge): (usize, &Line)| {
        let not_beside = edges.iter().take(edges.len() - usize::from(place == 0)).skip(place + 2);
        not_beside.into_iter().any(|other| edge.intersects(other))
    };
    area(outline) > 0.0 && !edges.iter().enumerate().any(meets_a_later_one)
}

/// A point well inside it, where a name or a token can go.
pub fn middle(outline: &[Point]) -> Point {
    let center = polygon(outline).centroid().map(|center| Point::near(center.0));
    if let Some(center) = center.filter(|&center| outline.len() < 3 || holds(outline, center)) {
        return center;
    }
    // The center of a bent room may lie outside it.
    let corners = outline.iter().step_by(outline.len().div_ceil(16).max(1));
    let halfway = corners.clone().flat_map(|one| corners.clone().map(|other| (one.coord() + other.coord()) / 2.0));
    let inside = halfway.map(Point::near).filter(|&point| holds(outline, point));
    inside.max_by_key(|&point| distance_from_edges(outline, point)).unwrap_or_default()
}

pub fn rectangle(one: Point, opposite: Point) -> Vec<Point> {
    vec![one, Point(opposite.0, one.1), opposite, Point(one.0, opposite.1)]
}

/// The top left and the bottom right corner of a box around some points.
pub fn bounds(points: impl IntoIterator<Item = Point>) -> Option<[Point; 2]> {
    points.into_iter().map(|point| [point, point]).reduce(|[low, high], [point, _]| {
        [Point(low.0.min(point.0), low.1.min(point.1)), Point(high.0.max(point.0), high.1.max(point.1))]
    })
}
