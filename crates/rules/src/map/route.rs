//! Finding a way round the walls.

use geo::{Coord, Line};
use pathfinding::prelude::astar;
use spade::handles::{FixedDirectedEdgeHandle, FixedFaceHandle, PossiblyOuterTag};
use spade::{PositionInTriangulation, Triangulation};

use super::mesh::{self, Mesh};
use super::point::length;
use super::shape::{self, along, distance};
use super::{BarrierKind, Corridor, Ground, Point};
use crate::combat::Meters;
use crate::entity::Entity;
use crate::movement::Gait;

/// In centimeters: nobody squeezes through less, and a way keeps this far from a corner where there is room.
const NARROWEST: f64 = 30.0;
const CLEARANCE: f64 = 50.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Start,
    /// On an edge of the mesh, near its start, and about to enter the triangle to its left.
    Gate(FixedDirectedEdgeHandle, bool),
    Goal,
}

struct Search {
    mesh: Mesh,
    way: Line,
}

impl Search {
    fn place(&self, node: Node) -> Coord {
        match node {
            Node::Start => self.way.start,
            Node::Goal => self.way.end,
            Node::Gate(edge, is_near_start) => {
                let [start, end] = self.mesh.directed_edge(edge).vertices().map(mesh::coord);
                let share = (CLEARANCE / length(end - start)).min(0.5);
                along(Line::new(start, end), if is_near_start { share } else { 1.0 - share })
            }
        }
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
            let gates = open.flat_map(|side| [true, false].map(|end| Node::Gate(side.rev().fix(), end)));
            let near = gates.filter(|gate| length(self.place(*gate) - self.way.start) + left(gate) <= longest);
            let steps = near.chain((triangle == last).then_some(Node::Goal));
            steps.map(|next| (next, length(self.place(next) - self.place(*node)) as i64)).collect::<Vec<_>>()
        };
        let (nodes, _) = astar(&Node::Start, onwards, |node| left(node) as i64, |node| *node == Node::Goal)?;
        Some(nodes.into_iter().map(|node| Point::near(self.place(node))).collect())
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
        Some(path)
    }
}

impl Entity<'_> {
    /// A path through these points that goes round whatever is between them. Where every way is longer by twice
    /// its longest move, it goes straight, and the move is refused for what it meets.
    pub fn route(&self, points: &[Point], gait: Gait) -> Vec<Point> {
        let Some(token) = self.token() else { return points.to_vec() };
        let (ground, stops) = (self.ground(), self.is_stopped_by(gait));
        let way = |from: Point, to: Point| ground.way(from, to, from.to(to) + self.longest_detour(gait), stops);
        let starts = [token.at].into_iter().chain(points.iter().copied());
        starts.zip(points).flat_map(|(from, &to)| way(from, to).unwrap_or(vec![to])).collect()
    }

    fn longest_detour(&self, gait: Gait) -> Meters {
        self.strides(gait).map(|(_, reach, _)| reach.times(2.0)).max().unwrap_or_default()
    }

    /// How far it is to a point for someone who opens doors and climbs low walls. `None` if there is no way.
    pub fn meters_to_walk(&self, to: Point) -> Option<Meters> {
        let (from, stops) = (self.at()?, self.is_stopped_by(Gait::Climb));
        let longest = from.to(to) + self.longest_detour(Gait::Run);
        let way = self.ground().way(from, to, longest, |kind| stops(kind) && kind != BarrierKind::Door)?;
        Some(shape::path_length(&[vec![from], way].concat()))
    }

    /// The same to one point, but no further than it can get in this move.
    pub fn route_towards(&self, point: Point, gait: Gait) -> Vec<Point> {
        let path: Vec<Point> = self.at().into_iter().chain(self.route(&[point], gait)).collect();
        let furthest = self.strides(gait).filter(|(.., is_open)| *is_open).map(|(_, reach, _)| reach).max();
        match furthest.filter(|&reach| reach < shape::path_length(&path)) {
            Some(reach) => shape::first_part(&path, reach - Meters::from_centimeters(2.0)).split_off(1),
            None => self.route(&[point], gait),
        }
    }
}
