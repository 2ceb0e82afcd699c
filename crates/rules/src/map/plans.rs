//! Floor plans: the outlines of sections, and the spans of doors.

use geo::Line;

use super::barrier::{Openings, SAME_WALL};
use super::point::{length, unit};
use super::shape::{self, along, distance, edges, nearest_on, share_along};
use super::{Barrier, BarrierKind, Corridor, Gap, Ground, MapEvent, MapRefusal, Owner, Point};
use crate::chance::Chance;
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::sheet::Kind;

/// In centimeters: rooms that share so much wall are neighbours, and a door so near a wall is meant to be in it.
const NEIGHBOURS_SHARE: f64 = 50.0;
const DOOR_SNAPS: f64 = 50.0;
/// A spot that is further than this from its wall is a slip.
const SPOT_SNAPS: f64 = 300.0;

impl<'a> Entity<'a> {
    /// What a hit on it strikes: for a building with a plan, the section whose wall is nearest that point.
    pub fn face_towards(&self, point: Option<Point>) -> Entity<'a> {
        let sections = self.parts().filter(|part| part.sheet.kind() == Kind::Section && !part.is_dead());
        let drawn = sections.filter_map(|one| Some((shape::distance_from_edges(one.sheet.plan(), point?)?, one)));
        drawn.min_by_key(|(meters, _)| *meters).map_or(self.face(), |(_, section)| section)
    }

    /// Whether a spot that the GM has given is on its wall.
    pub(crate) fn check_spot(&self, spot: Option<Point>) -> Result<(), MapRefusal> {
        match spot.map(|spot| shape::distance_from_edges(self.sheet.plan(), spot)) {
            Some(None) => Err(MapRefusal::NotDrawn(self.id)),
            Some(Some(meters)) if meters.centimeters() > SPOT_SNAPS => Err(MapRefusal::SpotOffTheWall(self.id, meters)),
            _ => Ok(()),
        }
    }

    fn shared_wall(&self, outline: &[Point]) -> f64 {
        let others = Openings::new(edges(outline));
        let own = Barrier::each(edges(self.sheet.plan()), BarrierKind::Wall, Owner::Part(self.id), 0.0);
        own.flat_map(|wall| wall.cut(&others))
            .filter(|(_, is_shared)| *is_shared)
            .map(|(one, _)| length(one.line.delta()))
            .sum()
    }
}

impl<'a> Ground<'a> {
    /// The point of a section's wall or of a door that is nearest another, and clear of the doors in that wall. With
    /// `as_seen`, a part of the wall that shows from there goes first.
    pub fn spot_on(&self, part: Entity, near: Point, as_seen: bool) -> Option<Point> {
        let doors =
            self.parts.iter().filter(|door| door.sheet.kind() == Kind::Door && part.sheet.kind() == Kind::Section);
        let with_frame = |span: Line| {
            let frame = unit(span.delta()) * DOOR_SNAPS;
            Line::new(span.start - frame, span.end + frame)
        };
        let doors = Openings::new(doors.flat_map(|door| edges(door.sheet.plan())).map(with_frame));
        let whole = Barrier::each(edges(part.sheet.plan()), BarrierKind::Wall, Owner::Part(part.id), 0.0);
        let spots: Vec<_> =
            whole.flat_map(|wall| wall.without(&doors)).map(|wall| nearest_on(wall.line, near.coord())).collect();
        let seen = spots.iter().copied().filter(|&spot| as_seen && self.is_face_in_sight(near.coord(), spot));
        let spot = shape::nearest(seen, near.coord()).or_else(|| shape::nearest(spots.iter().copied(), near.coord()));
        spot.map(Point::near).or(part.sheet.plan().first().copied())
    }

    /// The sections that share a wall with this outline.
    pub fn bordering(&self, outline: &[Point]) -> Vec<Entity<'a>> {
        let Some([low, high]) = shape::bounds(outline.iter().copied()) else { return Vec::new() };
        let is_near = |section: &Entity| {
            edges(section.sheet.plan()).any(|edge| Corridor::new(edge, SAME_WALL).meets(low.coord(), high.coord()))
        };
        self.sections().filter(|section| is_near(section) && section.shared_wall(outline) >= NEIGHBOURS_SHARE).collect()
    }

    /// A span of up to this width in the wall that is nearest a point, with that wall's section if it has one.
    pub fn doorway(&self, near: Point, width: Meters) -> Option<([Point; 2], Option<Id>)> {
        let walls = self.barriers(Corridor::around(near.coord(), SPOT_SNAPS)).into_iter();
        let walls = walls.filter(|wall| wall.kind == BarrierKind::Wall || wall.kind == BarrierKind::Low);
        let away = |wall: &Barrier| distance(wall.line, near.coord());
        let wall =
            walls.filter(|wall| away(wall) <= SPOT_SNAPS).min_by(|one, other| away(one).total_cmp(&away(other)))?;
        let half = (width.centimeters() / length(wall.line.delta()) / 2.0).min(0.5);
        let center = share_along(wall.line, near.coord()).clamp(half, 1.0 - half);
        Some(([center - half, center + half].map(|share| Point::near(along(wall.line, share))), wall.owner.part()))
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// For a building, that of its first section. No points take it off the map.
    pub(crate) fn set_outline(&mut self, who: Id, outline: Vec<Point>) -> Result<(), Halt> {
        let section = self.entity(who).face().id;
        let was_drawn = !self.scene[section].sheet.plan().is_empty();
        self.redraw(section, outline)?;
        if was_drawn {
            self.refit(section);
        }
        self.follow_outline(section)
    }

    /// After a new outline, each hole goes to the nearest wall, and a door that is left in no wall leaves the map.
    fn refit(&mut self, section: Id) {
        let (entity, ground) = (self.entity(section), self.entity(section).ground());
        let moved = |gap: &Gap| Some(Gap { at: ground.spot_on(entity, gap.at, false)?, ..*gap });
        let gaps = entity.condition.site.gaps.iter().filter_map(moved).collect();
        let walls = Openings::new(ground.sections().flat_map(|one| edges(one.participant.sheet.plan())));
        let doors = ground.parts.iter().filter(|door| door.sheet.within() == Some(section));
        let loose = doors.filter(|door| edges(door.sheet.plan()).all(|span| walls.along(span).is_empty()));
        let loose: Vec<Id> = loose.map(|door| door.id).collect();
        self.participant(section).condition.site.gaps = gaps;
        for door in loose {
            self.erase_plan(door);
            self.tell(door, || MapEvent::Placed(None));
        }
    }

    /// Neighbours follow from shared walls. A link to a section that is not drawn stays.
    pub(super) fn follow_outline(&mut self, section: Id) -> Result<(), Halt> {
        let entity = self.entity(section);
        if !entity.sheet.plan().is_empty() {
            let undrawn =
                entity.sheet.next_to().iter().copied().filter(|&next| self.scene[next].sheet.plan().is_empty());
            let bordering = entity.ground().bordering(entity.sheet.plan()).into_iter().map(|next| next.id);
            let mut neighbours: Vec<Id> = undrawn.chain(bordering).filter(|&next| next != section).collect();
            neighbours.sort();
            self.link(section, &neighbours)?;
        }
        self.find_rooms_around(section);
        Ok(())
    }

    pub(crate) fn find_rooms_around(&mut self, site: Id) {
        let everyone: Vec<Id> = self.entity(site).ground().tokens().map(|(one, _)| one.id).collect();
        everyone.into_iter().for_each(|who| self.find_room(who));
    }

    /// A door that is drawn beside a wall of its building goes into that wall, and belongs to that section.
    pub(crate) fn set_span(&mut self, door: Id, mut span: Vec<Point>) -> Result<(), Halt> {
        let entity = self.entity(door);
        let sections = entity.building().parts().filter(|part| part.sheet.kind() == Kind::Section);
        let walls =
            sections.flat_map(|section| edges(section.participant.sheet.plan()).map(move |edge| (section.id, edge)));
        let away = |edge: Line| span.iter().map(|end| distance(edge, end.coord())).fold(0.0, f64::max);
        let near = walls.filter(|&(_, edge)| !span.is_empty() && away(edge) <= DOOR_SNAPS);
        let wall = near.min_by_key(|&(section, edge)| (away(edge) as i32, Some(section) != entity.sheet.within()));
        if let Some((section, edge)) = wall {
            let snapped: Vec<Point> = span.iter().map(|end| Point::near(nearest_on(edge, end.coord()))).collect();
            span = if snapped[0] == snapped[1] { span } else { snapped };
            let building = entity.sheet.part_of();
            self.participant(door).sheet_mut().place_in(building, Some(section));
        }
        self.redraw(door, span)
    }

    pub(crate) fn erase_plan(&mut self, part: Id) {
        if !self.scene[part].sheet.plan().is_empty() {
            self.forget_part(part);
            self.participant(part).sheet_mut().set_plan(Vec::new());
        }
    }

    pub(super) fn redraw(&mut self, part: Id, points: Vec<Point>) -> Result<(), Halt> {
        Limit::Corners.allows(points.len())?;
        self.forget_part(part);
        self.participant(part).sheet_mut().set_plan(points);
        Ok(())
    }
}
