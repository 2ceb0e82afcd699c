//! Finding the rooms that walls enclose, and making a building of them.

use std::collections::HashSet;

use geo::{Coord, Line, LineString, Simplify};
use pathfinding::prelude::bfs_reach;
use rstar::RTree;
use spade::Triangulation;

use super::barrier::{Openings, SAME_WALL};
use super::mesh::{self, Mesh};
use super::point::{length, unit};
use super::shape::{self, distance, edges, legs, nearest_on};
use super::{Barrier, Corridor, Ground, MapEvent, MapRefusal, Owner, Point, Wall, WallKind};
use crate::chance::Chance;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::sheet::{Kind, Name, Sheet};

/// Anything smaller in square meters, or narrower in meters, is the inside of a thick wall or a pillar.
const SMALLEST_ROOM: f64 = 1.5;
const NARROWEST_ROOM: f64 = 0.4;

/// Short walls that close the cracks where a wall stops just short of another. Map makers leave many.
pub fn joints(walls: &[&[Point]]) -> Vec<[Point; 2]> {
    let segments =
        RTree::bulk_load(walls.iter().flat_map(|wall| legs(wall)).filter(|leg| leg.start != leg.end).collect());
    let joint = |end: Point| {
        let near = segments.locate_with_selection_function(Corridor::around(end.coord(), SAME_WALL));
        // More than a few are a scribble, which needs no closing.
        let (touching, apart): (Vec<&Line>, Vec<&Line>) =
            near.take(16).partition(|one| distance(**one, end.coord()) == 0.0);
        let [own] = touching[..] else { return None };
        let others = apart.into_iter().filter(|other| shape::meeting(*own, **other).is_none());
        let other = shape::nearest(others.map(|other| nearest_on(*other, end.coord())), end.coord())?;
        // The middle of a slanting wall lies between whole centimeters, so the joint goes a little way through it.
        let beyond = if Point::near(other).coord() == other { 0.0 } else { 2.0 };
        let way = other - end.coord();
        (length(way) <= SAME_WALL).then(|| [end, Point::near(other + unit(way) * beyond)])
    };
    let ends = walls.iter().flat_map(|wall| wall.first().into_iter().chain(wall.last()));
    let mut joints: Vec<[Point; 2]> = ends.filter_map(|&end| joint(end)).collect();
    joints.iter_mut().for_each(|joint| joint.sort());
    joints.sort();
    joints.dedup();
    joints
}

/// The outer edge of each part of the mesh that walls shut off from the rest.
fn enclosures(mesh: &Mesh) -> Vec<Vec<Point>> {
    let (mut visited, mut found) = (HashSet::new(), Vec::new());
    for first in mesh.all_faces() {
        if visited.contains(&first.fix()) {
            continue;
        }
        let sides = |face| mesh.face(face).as_inner().into_iter().flat_map(|face| face.adjacent_edges());
        let beyond =
            |&face: &_| sides(face).filter(|side| !side.is_constraint_edge()).map(|side| side.rev().face().fix());
        let faces: Vec<_> = bfs_reach(first.fix(), beyond).collect();
        visited.extend(faces.iter().copied());
        if faces.iter().any(|face| face.is_outer()) {
            continue;
        }
        let inside: HashSet<_> = faces.iter().copied().collect();
        let border =
            faces.iter().flat_map(|&face| sides(face)).filter(|side| !inside.contains(&side.rev().face().fix()));
        // The edge that starts furthest to the left is on the outer border, and not on that of a pillar.
        let start = border.min_by(|one, other| {
            mesh::coord(one.from())
                .x_y()
                .partial_cmp(&mesh::coord(other.from()).x_y())
                .unwrap_or(std::cmp::Ordering::Equal)
        });
        let corners = std::iter::successors(start, |side| {
            let mut next = side.next();
            while inside.contains(&next.rev().face().fix()) {
                next = next.rev().next();
            }
            Some(next).filter(|next| Some(*next) != start)
        });
        let mut ring: LineString = corners.map(|side| mesh::coord(side.from())).collect();
        ring.close();
        let mut outline: Vec<Point> = ring.simplify(0.5).into_iter().map(Point::near).collect();
        outline.dedup();
        outline.pop();
        found.push(outline);
    }
    found
}

impl Ground<'_> {
    /// The outlines of the rooms that the scenery encloses, in reading order. Doors and windows count as walls.
    pub fn enclosed_rooms(&self) -> Vec<Vec<Point>> {
        let Some(map) = self.map else { return Vec::new() };
        let walls = map.scenery.walls().iter().filter(|wall| !matches!(wall.kind, WallKind::Low | WallKind::Object));
        let walls: Vec<&[Point]> = walls.map(|wall| &wall.points[..]).collect();
        let Some([low, high]) = shape::bounds(walls.concat()) else { return Vec::new() };
        let joints = joints(&walls);
        let lines = walls.iter().copied().chain(joints.iter().map(|joint| &joint[..])).flat_map(legs);
        let mut rooms = enclosures(&mesh::mesh(lines, mesh::frame(low.coord(), high.coord(), 100.0)));
        // A cropped map keeps the walls that lie outside its picture.
        let picture = map.dressing.backdrop.map(|backdrop| shape::rectangle(Point::default(), backdrop.corner));
        rooms.retain(|room| {
            let (area, around) = (shape::area(room), edges(room).map(|edge| length(edge.delta()) / 100.0).sum::<f64>());
            let is_shown = || picture.as_ref().is_none_or(|picture| shape::holds(picture, shape::middle(room)));
            area >= SMALLEST_ROOM && 2.0 * area / around >= NARROWEST_ROOM && is_shown()
        });
        rooms.sort_by_cached_key(|room| room.iter().map(|corner| (corner.1, corner.0)).min());
        rooms
    }
}

/// What is left of a wall, in as few pieces as it can be.
fn leftovers(wall: &Wall, taken: &Openings) -> Vec<Vec<Point>> {
    let whole = Barrier::each(legs(&wall.points), wall.kind.when_shut(), Owner::Scenery(0), 0.0);
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    for left in whole.flat_map(|barrier| barrier.without(taken)) {
        let [start, end]: [Coord; 2] = [left.line.start, left.line.end];
        match pieces.last_mut().filter(|piece| piece.last() == Some(&Point::near(start))) {
            Some(piece) => piece.push(Point::near(end)),
            None => pieces.push(vec![Point::near(start), Point::near(end)]),
        }
    }
    pieces.retain(|piece| piece == &wall.points || shape::path_length(piece).centimeters() > 3.0);
    pieces
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Gives a new building a section for each enclosed room. Their walls, doors and windows stop being scenery.
    pub(super) fn enclose(&mut self, building: Id, door_material: &Name) -> Result<(), Halt> {
        let rooms = self.ground().enclosed_rooms();
        if rooms.is_empty() {
            return Err(MapRefusal::NoRooms.into());
        }
        Limit::Rooms.allows(rooms.len())?;
        let (old, taken) =
            (self.scene.map().cloned().unwrap_or_default(), Openings::new(rooms.iter().flat_map(|room| edges(room))));
        let is_taken =
            |wall: &Wall| wall.kind != WallKind::Low && legs(&wall.points).any(|leg| !taken.along(leg).is_empty());
        let (doors, walls): (Vec<&Wall>, Vec<&Wall>) =
            old.scenery.walls().iter().filter(|wall| is_taken(wall)).partition(|wall| wall.kind.opens());
        self.change_map(|map| {
            std::sync::Arc::make_mut(&mut map.scenery).retain(|wall| !is_taken(wall));
            map.dressing.open.retain(|open| doors.iter().all(|door| door.name != *open));
            map.add_unnamed(
                walls.iter().flat_map(|wall| leftovers(wall, &taken).into_iter().map(|piece| (wall.kind, piece))),
            );
        });

        let (first, count) = (self.entity(building).face().id, rooms.len());
        self.rename(first, &format!("{}/room 1", self.scene[building].name).into())?;
        for (number, outline) in (1..).zip(rooms) {
            let section = match number {
                1 => first,
                _ => self.add_part(building, &format!("room {number}"), Sheet::new(Kind::Section))?,
            };
            self.set_outline(section, outline)?;
        }
        for portal in &doors {
            let is_window = portal.kind == WallKind::Window;
            let material = if is_window { &self.rules.map.window } else { door_material };
            let door = self.add_door(building, &portal.name.replace('/', " "), Some(first), material)?;
            self.set_span(door, portal.points.clone())?;
            let one = self.participant(door);
            one.condition.site.open = old.dressing.open.contains(&portal.name);
            one.sheet_mut().door_mut().into_iter().for_each(|sheet| sheet.is_window = is_window);
        }
        self.tell(building, || MapEvent::Enclosed { rooms: count, doors: doors.len() });
        Ok(())
    }
}
