//! Where everyone stands, and the section that this puts them in.

use geo::Coord;
use serde::{Deserialize, Serialize};

use super::point::{length, turned};
use super::{BarrierKind, CannotGo, Ground, MapEvent, Point, shape};
use crate::chance::Chance;
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::sheet::Name;
use crate::vehicles::{Place, VehicleEvent};

/// The meters across that anything can be.
pub const SIZES: std::ops::RangeInclusive<f64> = 0.1..=10_000.0;
/// A crowd that has found no room in so many rings around its point shares the places that it has found.
const MOST_RINGS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Token {
    pub at: Point,
    /// In degrees, clockwise from up.
    pub facing: u16,
}

impl Entity<'_> {
    /// Its own, or that of what it rides in.
    pub fn token(&self) -> Option<Token> {
        self.conveyance().condition.token
    }

    /// Of a building, the top left corner of its plan.
    pub fn at(&self) -> Option<Point> {
        if !self.sheet.kind().is_site() {
            return Some(self.token()?.at);
        }
        let parts = self.parts().chain([*self]);
        Some(shape::bounds(parts.flat_map(|part| part.participant.sheet.plan()).copied())?[0])
    }

    /// How wide it is, across any line of fire.
    pub fn size(&self) -> Meters {
        if self.is_in_space()
            && let Some(&units) = self.rules.starship.sizes.result_or_first(self.sheet.scale.dice())
        {
            return units;
        }
        let by_scale = || self.rules.map.sizes.result(self.sheet.scale.dice()).copied();
        self.sheet.size.or_else(by_scale).unwrap_or(self.rules.map.person)
    }

    /// Whether it passes over walls and bad ground.
    pub(super) fn is_aloft(&self) -> bool {
        self.conveyance().condition.vehicle.flying && !self.is_in_space()
    }

    /// Whether it is in a section because it stands inside the outline.
    pub(crate) fn stands_in_room(&self) -> bool {
        self.condition.token.is_some() && self.host().is_some_and(|host| !host.sheet.plan().is_empty())
    }
}

impl Ground<'_> {
    /// Where one of a group belongs when its leader goes to a point. `None` if a wall would then part them.
    pub fn place_in_formation(&self, one: Entity, leader: Entity, point: Point) -> Option<Point> {
        let place = Point::near(point.coord() + one.token()?.at.coord() - leader.token()?.at.coord());
        let parts = |kind: BarrierKind| kind.blocks() && kind != BarrierKind::Low;
        self.first_in_the_way(shape::line(point, place), parts).is_none().then_some(place)
    }

    /// A place for each, as near the point as there is room, and on its side of any wall.
    pub fn places_around(&self, point: Point, crowd: &[Entity]) -> Vec<Point> {
        let apart = crowd.iter().map(|one| one.size().centimeters() * 1.2).fold(50.0, f64::max);
        let others = self.tokens().filter(|(other, _)| !other.is_dead() && crowd.iter().all(|one| one.id != other.id));
        let others: Vec<_> = others.map(|(other, at)| (at, (other.size().centimeters() + apart / 1.2) / 2.0)).collect();
        let ring = |nth: u32| {
            let count = (6 * nth).max(1);
            let way = Coord { x: f64::from(nth) * apart, y: 0.0 };
            (0..count)
                .map(move |place| Point::near(point.coord() + turned(way, f64::from(360 * place) / f64::from(count))))
        };
        let is_free = |place: &Point| {
            let near = self.barriers(super::Corridor::around(place.coord(), apart / 3.0));
            others.iter().all(|(at, room)| length(at.coord() - place.coord()) >= *room)
                && near.iter().all(|one| !one.kind.blocks() || shape::distance(one.line, place.coord()) >= apart / 3.0)
                && self.first_in_the_way(shape::line(point, *place), BarrierKind::blocks).is_none()
        };
        let mut places: Vec<Point> = (0..MOST_RINGS).flat_map(ring).filter(is_free).take(crowd.len()).collect();
        places.extend(places.is_empty().then_some(point));
        places.into_iter().cycle().take(crowd.len()).collect()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The GM's hand. What carries someone goes with them, and `None` lifts them off the map.
    pub(crate) fn place_at(&mut self, who: Id, at: Option<Point>) -> Result<(), Halt> {
        let mover = self.entity(who).conveyance();
        if mover.sheet.kind().is_site() {
            let building = mover.building().id;
            self.tell(building, || MapEvent::Placed(at));
            return self.place_building(who, at);
        }
        let (who, facing) = (mover.id, mover.token().map_or(0, |token| token.facing));
        self.put_token(who, at.map(|at| Token { at, facing }));
        self.tell(who, || MapEvent::Placed(at));
        self.find_room(who);
        Ok(())
    }

    /// Copies that are added at one point gather around it.
    pub(crate) fn step_aside(&mut self, who: Id) {
        let entity = self.entity(who);
        let Some(token) = entity.condition.token else { return };
        self.put_token(who, Some(Token { at: entity.ground().places_around(token.at, &[entity])[0], ..token }));
        self.find_room(who);
    }

    pub(crate) fn face(&mut self, who: Id, other: Id) -> Result<(), Halt> {
        let [own, theirs] =
            [who, other].map(|one| self.entity(one).token().ok_or_else(|| refused(one, CannotGo::OffTheMap)));
        self.require_on_stage(who)?;
        self.require_on_stage(other)?;
        self.turn_token(who, own?.at.heading_to(theirs?.at))
    }

    pub(crate) fn turn_token(&mut self, who: Id, facing: u16) -> Result<(), Halt> {
        let mover = self.entity(who).conveyance();
        let token = mover.token().ok_or_else(|| refused(who, CannotGo::OffTheMap))?;
        self.put_token(mover.id, Some(Token { facing, ..token }));
        Ok(())
    }

    /// Sets the scene that it waits in. Its token stays behind if that takes it elsewhere.
    pub(crate) fn send_to(&mut self, who: Id, scene: Option<Name>) {
        let was_in = self.scene.whereabouts(&self.scene[who]).clone();
        self.participant(who).casting.scene = scene;
        if *self.scene.whereabouts(&self.scene[who]) != was_in {
            self.put_token(who, None);
        }
    }

    pub(crate) fn put_token(&mut self, who: Id, token: Option<Token>) {
        self.participant(who).condition.token = token;
    }

    /// Whoever stands inside an outline is in that section. One that is not drawn keeps those who were put in it.
    pub(crate) fn find_room(&mut self, who: Id) {
        let entity = self.entity(who);
        let Some(token) = entity.condition.token else { return };
        let new = entity.ground().section_at(token.at).filter(|_| !entity.is_aloft()).map(|section| section.id);
        let old = entity.host().filter(|host| new.is_some() || !host.sheet.plan().is_empty()).map(|host| host.id);
        if old == new {
            return;
        }
        let condition = &mut self.participant(who).condition;
        (condition.place, condition.trapped) = (new.map(Place::in_section), None);
        match (new, old) {
            (Some(section), _) => self.tell(who, || VehicleEvent::Placed(Place::in_section(section))),
            (None, Some(section)) => self.tell(who, || VehicleEvent::Alights(section)),
            (None, None) => {}
        }
    }

    /// Follows someone who has just been put in or on something. A vehicle that they board comes onto the map.
    pub(crate) fn bring_token_to(&mut self, who: Id, host: Id, was_in: Name) {
        let (entity, host) = (self.entity(who), self.entity(host));
        let (Some(token), outline) = (entity.condition.token, host.sheet.plan()) else { return };
        if *self.scene.whereabouts(&host) != was_in {
            self.put_token(who, None);
        } else if !host.sheet.kind().is_site() {
            let (host, own) = (host.id, host.condition.token);
            self.put_token(who, None);
            self.put_token(host, own.or(Some(token)));
            self.find_room(host);
        } else if entity.ground().section_at(token.at).map(|section| section.id) != Some(host.id) {
            let place =
                (!outline.is_empty()).then(|| entity.ground().places_around(shape::middle(outline), &[entity])[0]);
            self.put_token(who, place.map(|at| Token { at, ..token }));
            self.tell(who, || MapEvent::Placed(place));
        }
    }

    /// Follows someone who has just left what they were in or on, other than by moving their token.
    pub(crate) fn take_token_from(&mut self, who: Id, host: Id) {
        let (entity, host) = (self.entity(who), self.entity(host));
        let is_here = self.scene.whereabouts(&entity) == self.scene.whereabouts(&host);
        if let Some(token) = host.condition.token.filter(|_| is_here) {
            let beside =
                token.at.coord() + turned(Coord { x: host.size().centimeters() / 2.0, y: 0.0 }, token.facing.into());
            let ground = host.ground();
            let door =
                ground.clear_part(&[token.at, Point::near(beside)], BarrierKind::blocks).pop().unwrap_or(token.at);
            self.put_token(who, Some(Token { at: ground.places_around(door, &[entity])[0], ..token }));
            self.find_room(who);
        } else if !is_here || !host.sheet.plan().is_empty() {
            self.put_token(who, None);
        }
    }
}
