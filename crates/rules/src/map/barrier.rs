//! One straight stretch of a wall, a door or a hole, as it stands now.

use geo::{Coord, Line};
use rstar::{AABB, RTree, RTreeObject, SelectionFunction};

use super::point::{cross, length, unit};
use super::shape::{distance, share_along};
use crate::participant::Id;

/// Lines that run within so many centimeters of each other are the same wall.
pub(super) const SAME_WALL: f64 = 15.0;

named! {
    pub enum BarrierKind {
        Wall,
        Low,
        Door,
        Window,
        /// A door or a window that stands open.
        Open,
        /// It can be shot through, but is too small or too unsafe to pass.
        Hole,
        /// What is left where a wall or a door was breached, or has fallen.
        Gap,
    }
}

impl BarrierKind {
    /// Whether it stops sight, shots, grenades and their blast.
    pub fn hides(self) -> bool {
        matches!(self, BarrierKind::Wall | BarrierKind::Door)
    }

    /// Whether it stops someone on the move.
    pub fn blocks(self) -> bool {
        !matches!(self, BarrierKind::Open | BarrierKind::Gap)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// By its place among the scenery's walls.
    Scenery(usize),
    /// A section or a door of a building.
    Part(Id),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Barrier {
    pub line: Line,
    pub kind: BarrierKind,
    pub owner: Owner,
    /// How many centimeters of its owner come before it. What a side has seen is kept by this measure.
    pub from: f64,
}

impl Owner {
    pub fn part(self) -> Option<Id> {
        if let Owner::Part(part) = self { Some(part) } else { None }
    }
}

impl Barrier {
    pub(super) fn each(
        lines: impl Iterator<Item = Line>,
        kind: BarrierKind,
        owner: Owner,
        mut next: f64,
    ) -> impl Iterator<Item = Barrier> {
        lines.filter(|line| line.start != line.end).map(move |line| {
            let from = next;
            next += length(line.delta());
            Barrier { line, kind, owner, from }
        })
    }

    /// What is left of it, and what the openings take. The pieces meet the openings exactly, and leave no crack.
    pub(super) fn cut(self, openings: &Openings) -> impl Iterator<Item = (Barrier, bool)> + use<> {
        let (whole, mut pieces, mut reached) = (length(self.line.delta()), Vec::new(), (0.0, self.line.start));
        let mut add = |(share, start): (f64, Coord), (_, end): (f64, Coord), is_taken: bool| {
            pieces.push((Barrier { line: Line::new(start, end), from: self.from + share * whole, ..self }, is_taken));
        };
        for [start, end] in openings.along(self.line) {
            if start.0 > reached.0 {
                add(reached, start, false);
                reached = start;
            }
            if end.0 > reached.0 {
                add(reached, if end.0 > 1.0 { (1.0, self.line.end) } else { end }, true);
                reached = end;
            }
        }
        if reached.0 < 1.0 {
            add(reached, (1.0, self.line.end), false);
        }
        pieces.into_iter()
    }

    pub(super) fn without(self, openings: &Openings) -> impl Iterator<Item = Barrier> + use<> {
        self.cut(openings).filter(|(_, is_taken)| !is_taken).map(|(piece, _)| piece)
    }
}

impl RTreeObject for Barrier {
    type Envelope = AABB<geo::Point>;

    fn envelope(&self) -> Self::Envelope {
        self.line.envelope()
    }
}

/// Lines that take the place of any wall that they run along.
pub(super) struct Openings(RTree<Line>);

impl Openings {
    pub fn new(lines: impl IntoIterator<Item = Line>) -> Openings {
        Openings(RTree::bulk_load(lines.into_iter().collect()))
    }

    /// The two ends of each that runs along this wall, in order, with how far along the wall they lie.
    pub fn along(&self, wall: Line) -> Vec<[(f64, Coord); 2]> {
        let overlap = |opening: &Line| {
            let mut ends = [opening.start, opening.end].map(|end| (share_along(wall, end), end));
            ends.sort_by(|one, other| one.0.total_cmp(&other.0));
            let shared = [ends[0].0.max(0.0), ends[1].0.min(1.0)];
            let is_parallel = cross(unit(wall.delta()), unit(opening.delta())).abs() < 0.3;
            let is_near =
                shared.iter().all(|&share| distance(*opening, wall.start + wall.delta() * share) <= SAME_WALL);
            (shared[0] < shared[1] && is_parallel && is_near).then_some(ends)
        };
        let near = self.0.locate_with_selection_function(Corridor::new(wall, SAME_WALL));
        let mut found: Vec<_> = near.filter_map(overlap).collect();
        found.sort_by(|one, other| one[0].0.total_cmp(&other[0].0));
        found
    }
}

/// The ground within some centimeters of a line, and a little more. It is what a question needs to look at.
#[derive(Clone, Copy, Debug)]
pub struct Corridor {
    line: Line,
    margin: f64,
}

impl Corridor {
    pub const EVERYWHERE: Corridor = {
        let origin = Coord { x: 0.0, y: 0.0 };
        Corridor { line: Line { start: origin, end: origin }, margin: f64::INFINITY }
    };

    pub(super) fn new(line: Line, margin: f64) -> Corridor {
        Corridor { line, margin }
    }

    pub(super) fn around(point: Coord, margin: f64) -> Corridor {
        Corridor::new(Line::new(point, point), margin)
    }

    pub(super) fn widened(self, by: f64) -> Corridor {
        Corridor { margin: self.margin + by, ..self }
    }

    /// Whether it meets the box that has these two opposite corners.
    pub(super) fn meets(&self, one: Coord, opposite: Coord) -> bool {
        let (way, half) = (self.line.delta() / 2.0, (opposite - one) / 2.0);
        let apart = (one + half) - (self.line.start + way);
        let (wide, high) = (half.x.abs() + self.margin, half.y.abs() + self.margin);
        apart.x.abs() <= wide + way.x.abs()
            && apart.y.abs() <= high + way.y.abs()
            && (self.margin.is_infinite() || cross(way, apart).abs() <= wide * way.y.abs() + high * way.x.abs())
    }
}

impl<T: RTreeObject<Envelope = AABB<geo::Point>>> SelectionFunction<T> for Corridor {
    fn should_unpack_parent(&self, envelope: &T::Envelope) -> bool {
        self.meets(envelope.lower().0, envelope.upper().0)
    }

    fn should_unpack_leaf(&self, leaf: &T) -> bool {
        SelectionFunction::<T>::should_unpack_parent(self, &leaf.envelope())
    }
}
