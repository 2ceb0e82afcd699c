//! Finding a way round the walls.

use geo::{Coord, Line};
use pathfinding::prelude::astar;
use spade::handles::{FixedDirectedEdgeHandle, FixedFaceHandle, PossiblyOuterTag};
use spade::{PositionInTriangulation, Triangulation};

use super::mesh::{self, Mesh};
use super::point::{cross, length};
use super::shape::{self, along, distance};
use super::{BarrierKind, Corridor, Ground, Point};
use crate::combat::Meters;
use crate::entity::Entity;
use crate::movement::Gait;

/// In centimeters: nobody squeezes through less, and a way keeps this far from a corner where there is room.
const NARROWEST: f64 = 30.0;
const CLEARANCE: f64 = 50.0;
const BETWEEN_GATES: f64 = 250.0;
const LAST_GATE: u8 = 60;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Start,
    /// One of the points along an edge of the mesh, about to enter the triangle to its left.
    Gate(FixedDirectedEdgeHandle, u8),
    Goal,
}

struct Search {
    mesh: Mesh,
    way: Line,
}

/// The share of a doorway that is nearest to where a line through two points crosses it.
fn crossing(doorway: Line, from: Coord, to: Coord) -> Option<f64> {
    let share = cross(from - doorway.start, to - from) / cross(doorway.delta(), to - from);
    share.is_finite().then(|| share.clamp(0.0, 1.0))
}

impl Search {
    /// The stretch of an edge that keeps clear of its ends.
    fn doorway(&self, edge: FixedDirectedEdgeHandle) -> Line {
        let [start, end] = self.mesh.directed_edge(edge).vertices().map(mesh::coord);
        let (whole, share) = (Line::new(start, end), (CLEARANCE / length(end - start)).min(0.5));
        Line::new(along(whole, share), along(whole, 1.0 - share))
    }

    /// The numbers of the gates that are tried on an edge: the one on the line to the goal, and some all along it. With
    /// fewer, a straight way across long edges would be taken for a zigzag.
    fn gates(&self, edge: FixedDirectedEdgeHandle, from: Coord) -> impl Iterator<Item = u8> + use<> {
        let doorway = self.doorway(edge);
        let steps = (length(doorway.delta()) / BETWEEN_GATES).clamp(1.0, 5.0) as u8;
        let onwards = crossing(doorway, from, self.way.end).map(|share| (share * f64::from(LAST_GATE)).round() as u8);
        (0..=steps).map(move |nth| nth * (LAST_GATE / steps)).chain(onwards)
    }

    fn place(&self, node: Node) -> Coord {
        match node {
            Node::Start => self.way.start,
            Node::Goal => self.way.end,
            Node::Gate(edge, nth) => along(self.doorway(edge), f64::from(nth) / f64::from(LAST_GATE)),
        }
    }

    /// Slides each point along its edge towards the line between its neighbours, like a string that is pulled tight.
    fn tightened(&self, nodes: &[Node]) -> Vec<Point> {
        let mut points: Vec<Coord> = nodes.iter().map(|&node| self.place(node)).collect();
        for _ in 0..(nodes.len() * nodes.len()).min(400) {
            for (place, node) in nodes.iter().enumerate() {
                let &Node::Gate(edge, _) = node else { continue };
                let doorway = self.doorway(edge);
                if let Some(share) = crossing(doorway, points[place - 1], points[place + 1]) {
                    points[place] = along(doorway, share);
                }
            }
        }
        points.into_iter().map(Point::near).collect()
    }

    fn triangle_at(&self, point: Coord) -> Option<FixedFaceHandle<PossiblyOuterTag>> {
        // The nudge takes a point off any edge or corner that it lies on.
        match self.mesh.locate(mesh::position(point + Coord { x: 0.0137, y: 0.0071 })) {
            PositionInTriangulation::OnFace(face) => Some(self.mesh.face(face).adjacent_edge().face().fix()),
            _ => None,
        }
    }

    /// Only ways of up to so many centimeters are tried.
    fn corners(&self, longest: f64) -> Option<Vec<Point>> {
        let (first, last) = (self.triangle_at(self.way.start)?, self.triangle_at(self.way.end)?);
        let left = |node: &Node| length(self.way.end - self.place(*node));
        let onwards = |node: &Node| {
            let triangle =
                if let Node::Gate(edge, _) = node { self.mesh.directed_edge(*edge).face().fix() } else { first };
            let sides = self.mesh.face(triangle).as_inner().into_iter().flat_map(|face| face.adjacent_edges());
            let open = sides.filter(|side| !side.is_constraint_edge() && side.length_2() >= NARROWEST * NARROWEST);
            let gates = open
                .map(|side| side.rev().fix())
                .flat_map(|edge| self.gates(edge, self.place(*node)).map(move |nth| Node::Gate(edge, nth)));
            let near = gates.filter(|gate| length(self.place(*gate) - self.way.start) + left(gate) <= longest);
            let steps = near.chain((triangle == last).then_some(Node::Goal));
            steps.map(|next| (next, length(self.place(next) - self.place(*node)) as i64)).collect::<Vec<_>>()
        };
        let (nodes, _) = astar(&Node::Start, onwards, |node| left(node) as i64, |node| *node == Node::Goal)?;
        Some(self.tightened(&nodes))
    }
}

impl Ground<'_> {
    /// The corners of a short way and its end, or `None` if there is none within that length.
    fn way(
        &self,
        from: Point,
        to: Point,
        longest: Meters,
        stops: impl Fn(BarrierKind) -> bool + Copy,
    ) -> Option<Vec<Point>> {
        let is_clear = |from: Point, to: Point| self.first_in_the_way(shape::line(from, to), stops).is_none();
        if is_clear(from, to) {
            return Some(vec![to]);
        }
        let (way, longest) = (shape::line(from, to), longest.centimeters());
        let (middle, direct) = (along(way, 0.5), length(way.delta()));
        // Most detours are short, and a small mesh is quick to make.
        let mut lengths = [(1.5 * direct + 500.0).min(longest), longest].to_vec();
        lengths.dedup();
        let corners = lengths.into_iter().find_map(|longest| {
            let near = self.barriers(Corridor::around(middle, longest / 2.0)).into_iter();
            let walls = near.filter(|one| stops(one.kind) && distance(one.line, middle) <= longest / 2.0);
            let mesh = mesh::mesh(walls.map(|wall| wall.line), mesh::frame(middle, middle, longest));
            Search { mesh, way }.corners(longest)
        })?;
        // A corner is dropped wherever the next can be seen from the last.
        let (mut path, mut reached) = (Vec::new(), 0);
        while reached + 1 < corners.len() {
            reached = (reached + 1..corners.len()).rfind(|&next| is_clear(corners[reached], corners[next]))?;
            path.push(corners[reached]);
        }
        Some(path).filter(|path| shape::path_length(&[&[from], &path[..]].concat()).centimeters() <= longest)
    }
}

impl Entity<'_> {
    /// A path through these points that goes round whatever is between them. Where no such way is within its longest
    /// move it goes straight, and the move is refused for what it meets.
    pub fn route(&self, points: &[Point], gait: Gait) -> Vec<Point> {
        let (ground, stops, longest) = (self.ground(), self.is_stopped_by(gait), self.longest_move(gait));
        let legs = self.at().into_iter().chain(points.iter().copied()).zip(points);
        match self.token() {
            Some(_) => legs.flat_map(|(from, &to)| ground.way(from, to, longest, stops).unwrap_or(vec![to])).collect(),
            None => points.to_vec(),
        }
    }

    /// The same to one point, however far, but no further than it can get in this move.
    pub fn route_towards(&self, to: Point, gait: Gait) -> Vec<Point> {
        let Some(path) = self.long_way(to, self.is_stopped_by(gait)) else { return vec![to] };
        match self.furthest_move(gait).filter(|&reach| reach < shape::path_length(&path)) {
            Some(reach) => shape::first_part(&path, reach - Meters::from_centimeters(2.0)).split_off(1),
            None => path[1..].to_vec(),
        }
    }

    /// How far it is to a point for someone who opens doors and climbs low walls. `None` if there is no way.
    pub fn meters_to_walk(&self, to: Point) -> Option<Meters> {
        let stops = self.is_stopped_by(Gait::Climb);
        Some(shape::path_length(&self.long_way(to, |kind| stops(kind) && kind != BarrierKind::Door)?))
    }

    /// From where it stands. A detour may add two of its longest moves.
    fn long_way(&self, to: Point, stops: impl Fn(BarrierKind) -> bool + Copy) -> Option<Vec<Point>> {
        let from = self.token()?.at;
        let way = self.ground().way(from, to, from.to(to) + self.longest_move(Gait::Run).times(2.0), stops)?;
        Some([vec![from], way].concat())
    }
}
