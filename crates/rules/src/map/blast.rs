//! Where a grenade lands on the map, and whom it reaches.

use super::barrier::SAME_WALL;
use super::point::{turned, unit};
use super::shape::{self, along, distance, edges, meeting};
use super::{BarrierKind, Corridor, Ground, Point};
use crate::combat::Meters;
use crate::entity::Entity;
use crate::participant::Id;
use crate::sheet::Kind;

/// Each further face of the direction die is so many degrees clockwise.
const DEGREES_A_FACE: i32 = 60;

impl<'a> Ground<'a> {
    /// Where something comes down that flies from one point to another. A full wall stops it.
    pub fn landing(&self, from: Point, to: Point) -> Point {
        self.clear_part(&[from, to], BarrierKind::hides).pop().unwrap_or(from)
    }

    /// Where a miss would carry it with no wall in the way. A direction of 1 is straight on, and 4 is short.
    pub(crate) fn scattered(thrower: Point, aim: Point, from: Point, meters: Meters, direction: i32) -> Point {
        let way =
            turned(unit(aim.coord() - thrower.coord()), f64::from(DEGREES_A_FACE * (direction - 1).rem_euclid(6)));
        Point::near(from.coord() + way * meters.centimeters())
    }

    /// Where someone ends up who is thrown straight back, and whether a wall has stopped them.
    pub(crate) fn pushed(&self, pusher: Point, from: Point, meters: Meters) -> (Point, bool) {
        let far = Ground::scattered(pusher, from, from, meters, 1);
        let at = self.landing(from, far);
        (at, at != far)
    }

    /// Everyone alive within reach of a blast, walls or no walls, the nearest first. A vehicle keeps it from those
    /// aboard, but a mount does not from its riders.
    pub fn bystanders(&self, blast: Point, reach: Meters) -> Vec<(Entity<'a>, Meters)> {
        let near = self.tokens().filter(|(_, at)| blast.to(*at) <= reach);
        let with_riders = near.flat_map(|(one, at)| {
            let riders = one.sheet.kind().is_being().then(|| one.occupants()).into_iter().flatten();
            [one].into_iter().chain(riders).map(move |one| (one, blast.to(at)))
        });
        let mut found: Vec<_> = with_riders.filter(|(one, _)| !one.is_dead()).collect();
        found.sort_by_key(|(_, meters)| *meters);
        found
    }

    /// The sections and doors that a blast strikes, each with its spot. Inside a room, the walls are that room's.
    pub(crate) fn parts_in_blast(&self, blast: Point, reach: Meters) -> Vec<(Id, Point)> {
        let room = self.section_at(blast).filter(|room| !room.is_dead()).map(|room| room.id);
        let is_exposed = |part: &&Entity| match part.sheet.kind() {
            _ if part.is_dead() || shape::distance_from_edges(part.sheet.plan(), blast) > Some(reach) => false,
            Kind::Section => room.is_none_or(|room| room == part.id),
            _ => !part.condition.site.open,
        };
        let spots =
            self.parts.iter().filter(is_exposed).filter_map(|part| Some((part.id, self.spot_on(*part, blast, true)?)));
        spots
            .filter(|(_, spot)| blast.to(*spot) <= reach && self.is_face_in_sight(blast.coord(), spot.coord()))
            .collect()
    }

    /// A wall shelters unless this blast has breached it, at one of these spots.
    pub fn shelters(&self, blast: Point, who: Entity, breached: &[(Id, Point)]) -> bool {
        let Some(token) = who.token() else { return false };
        let way = shape::line(blast, token.at);
        let is_breached_at = |share: f64| {
            let mut walls = breached.iter().flat_map(|&(part, spot)| {
                edges(self.scene[part].sheet.plan()).filter(move |&wall| distance(wall, spot.coord()) <= SAME_WALL)
            });
            walls.any(|wall| distance(wall, along(way, share)) <= SAME_WALL)
        };
        let mut walls = self.barriers(Corridor::new(way, 1.0)).into_iter().filter(|barrier| barrier.kind.hides());
        self.is_roofed_from(who, blast)
            || walls.any(|wall| {
                meeting(way, wall.line).is_some_and(|share| wall.owner.part().is_none() || !is_breached_at(share))
            })
    }
}
