//! What stands where in one scene: its scenery and its buildings together.

use geo::{Coord, Line};

use super::barrier::{Openings, SAME_WALL};
use super::point::{length, unit};
use super::shape::{self, along, edges, legs, meeting};
use super::{Barrier, BarrierKind, Corridor, Map, Owner, Point, Zone};
use crate::checks::Difficulty;
use crate::entity::Entity;
use crate::harm::Status;
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::{Kind, Name};

/// What a wall stops comes to rest so many centimeters short of it.
const STANDS_OFF: f64 = 10.0;

pub struct Ground<'a> {
    pub(super) scene: &'a Scene,
    pub(super) rules: &'a Ruleset,
    pub(super) stage: &'a Name,
    pub(super) map: Option<&'a Map>,
    /// The sections and doors that are drawn.
    pub parts: Vec<Entity<'a>>,
}

impl<'a> Entity<'a> {
    /// That of the scene which it is in.
    pub fn ground(&self) -> Ground<'a> {
        Ground::of(self.scene, self.rules, self.scene.whereabouts(self.participant))
    }
}

impl<'a> Ground<'a> {
    /// That of the scene being played.
    pub fn new(scene: &'a Scene, rules: &'a Ruleset) -> Ground<'a> {
        Ground::of(scene, rules, &scene.world.stage)
    }

    fn of(scene: &'a Scene, rules: &'a Ruleset, stage: &'a Name) -> Ground<'a> {
        let drawn = scene.participants().filter(|one| !one.sheet.plan().is_empty() && scene.whereabouts(one) == stage);
        let parts = drawn.map(|one| Entity::new(scene, rules, one)).collect();
        Ground { scene, rules, stage, map: scene.world.maps.get(stage), parts }
    }

    pub fn sections(&self) -> impl Iterator<Item = Entity<'a>> + Clone {
        self.parts.iter().copied().filter(|part| part.sheet.kind() == Kind::Section)
    }

    pub fn zones(&self) -> &'a [Zone] {
        self.map.map_or(&[], |map| &map.dressing.zones)
    }

    /// Everyone who has a token here.
    pub fn tokens(&self) -> impl Iterator<Item = (Entity<'a>, Point)> + Clone + use<'a> {
        let (scene, rules, stage) = (self.scene, self.rules, self.stage);
        let here = scene.participants().filter(move |one| scene.whereabouts(one) == stage);
        here.filter_map(move |one| Some((Entity::new(scene, rules, one), one.condition.token?.at)))
    }

    /// Of a room inside another, the inner one.
    pub fn section_at(&self, point: Point) -> Option<Entity<'a>> {
        let around = self.sections().filter(|section| shape::holds(section.sheet.plan(), point));
        around.min_by(|one, other| shape::area(one.sheet.plan()).total_cmp(&shape::area(other.sheet.plan())))
    }

    /// Whether a roof parts a flyer from this point.
    pub(super) fn is_roofed_from(&self, flyer: Entity, point: Point) -> bool {
        let has_roof = |point| self.section_at(point).is_some_and(|section| !section.is_dead());
        flyer.is_aloft() && flyer.at().is_some_and(has_roof) && has_roof(point)
    }

    pub fn barriers(&self, within: Corridor) -> Vec<Barrier> {
        let (wider, mut found) = (within.widened(SAME_WALL), Vec::new());
        if let Some(map) = self.map {
            found.extend(map.scenery.barriers(wider).map(|&barrier| match barrier.owner {
                Owner::Scenery(place)
                    if barrier.is_door() && map.dressing.open.contains(&map.scenery.walls()[place].name) =>
                {
                    Barrier { kind: BarrierKind::Open, ..barrier }
                }
                _ => barrier,
            }));
        }
        let is_near = |part: &&Entity| {
            shape::bounds(part.sheet.plan().iter().copied())
                .is_some_and(|[low, high]| wider.meets(low.coord(), high.coord()))
        };
        let (sections, doors): (Vec<&Entity>, Vec<&Entity>) =
            self.parts.iter().filter(is_near).partition(|part| part.sheet.kind() == Kind::Section);
        if !doors.is_empty() {
            let spans = Openings::new(doors.iter().flat_map(|door| edges(door.sheet.plan())));
            found = found.into_iter().flat_map(|barrier| barrier.without(&spans)).collect();
            found.extend(doors.iter().flat_map(|door| door.door_barriers()));
        }
        if !sections.is_empty() {
            let doors = found.iter().filter(|barrier| barrier.is_door() || barrier.owner.part().is_some());
            let doors = Openings::new(doors.map(|door| door.line));
            // A hole in a wall that two rooms share goes through both.
            let holes = Openings::new(sections.iter().flat_map(|section| section.holes()));
            let uncleared = Openings::new(sections.iter().flat_map(|section| section.uncleared_holes()));
            for section in sections {
                let kind = if section.is_dead() { BarrierKind::Gap } else { BarrierKind::Wall };
                let walls = Barrier::each(edges(section.sheet.plan()), kind, Owner::Part(section.id), 0.0);
                let walls = walls.filter(|wall| wider.meets(wall.line.start, wall.line.end));
                let pieces = walls.flat_map(|wall| wall.without(&doors)).flat_map(|wall| wall.cut(&holes));
                for (piece, is_hole) in pieces {
                    let is_uncleared = !uncleared.along(piece.line).is_empty();
                    found.push(piece.holed(is_hole, if is_uncleared { BarrierKind::Hole } else { BarrierKind::Gap }));
                }
            }
        }
        found
    }

    /// The first barrier of those that count, with the share of the way at which it is met. Whoever has been put down
    /// right on one can step off it.
    pub(super) fn first_in_the_way(&self, way: Line, counts: impl Fn(BarrierKind) -> bool) -> Option<(f64, Barrier)> {
        let near = self.barriers(Corridor::new(way, 1.0)).into_iter().filter(|barrier| counts(barrier.kind));
        let met = near.filter_map(|barrier| Some((meeting(way, barrier.line)?, barrier)));
        met.filter(|(share, _)| *share > 0.0).min_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// As much of a path as comes before anything that counts.
    pub fn clear_part(&self, path: &[Point], counts: impl Fn(BarrierKind) -> bool) -> Vec<Point> {
        let mut part = path[..1].to_vec();
        for leg in legs(path) {
            let Some((share, _)) = self.first_in_the_way(leg, &counts) else {
                part.push(Point::near(leg.end));
                continue;
            };
            // At a flat angle, rounding to centimeters could still carry it through the wall.
            let short = (1..).map(|steps| share * length(leg.delta()) - f64::from(steps) * STANDS_OFF);
            let mut stops =
                short.take_while(|&far| far > 0.0).map(|far| Point::near(leg.start + unit(leg.delta()) * far));
            part.extend(
                stops.find(|stop| self.first_in_the_way(Line::new(leg.start, stop.coord()), &counts).is_none()),
            );
            break;
        }
        part
    }

    pub(super) fn is_in_sight(&self, from: Coord, to: Coord) -> bool {
        self.first_in_the_way(Line::new(from, to), BarrierKind::hides).is_none()
    }

    /// The same, for a point that lies on a wall.
    pub(super) fn is_face_in_sight(&self, from: Coord, face: Coord) -> bool {
        let way = Line::new(from, face);
        let short = 1.0 - (SAME_WALL + 1.0) / length(way.delta());
        short <= 0.0 || self.is_in_sight(from, along(way, short))
    }

    /// The worst that a path passes through.
    pub fn terrain_along(&self, path: &[Point]) -> Difficulty {
        let is_passed = |outline: &[Point]| legs(path).any(|leg| shape::is_passed_through(outline, leg));
        let zones = self.zones().iter().filter_map(|zone| zone.terrain.filter(|_| is_passed(&zone.outline)));
        let fallen = self.sections().filter(|section| section.is_dead() && is_passed(section.sheet.plan()));
        let worst =
            zones.chain(fallen.map(|_| self.rules.structure.rubble)).max_by_key(|&terrain| self.rules.number(terrain));
        worst.unwrap_or(Difficulty::VERY_EASY)
    }
}

impl Barrier {
    fn is_door(&self) -> bool {
        matches!(self.kind, BarrierKind::Door | BarrierKind::Window | BarrierKind::Open)
    }

    fn holed(self, is_hole: bool, kind: BarrierKind) -> Barrier {
        if is_hole { Barrier { kind, ..self } } else { self }
    }
}

impl Entity<'_> {
    /// Heavy damage leaves a hole to shoot through, and anything worse a way to go through.
    fn door_barriers(&self) -> impl Iterator<Item = Barrier> {
        let state = &self.condition.site;
        let kind = match self.sheet.is_window() {
            _ if self.is_dead() || state.hole >= Some(Status::SeverelyDamaged) => BarrierKind::Gap,
            _ if state.open => BarrierKind::Open,
            true => BarrierKind::Window,
            false => BarrierKind::Door,
        };
        let holes = Openings::new(self.holes().filter(|_| kind == BarrierKind::Door));
        let whole = Barrier::each(edges(self.sheet.plan()), kind, Owner::Part(self.id), 0.0);
        whole.flat_map(move |door| door.cut(&holes)).map(|(piece, is_hole)| piece.holed(is_hole, BarrierKind::Hole))
    }
}
