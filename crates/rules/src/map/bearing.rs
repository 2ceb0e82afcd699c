//! How one participant lies from another: the range, the cover, the smoke and the arcs.

use geo::{Coord, Line};

use super::point::{cross, dot, length, turned, unit};
use super::shape::{self, distance, meeting};
use super::{BarrierKind, CannotGo, Corridor, Ground, Point, Token};
use crate::chance::Chance;
use crate::combat::{Cover, Light, Meters, Smoke};
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::FireArc;
use crate::starships::Unit;

/// Less than this is the rounding of the arithmetic, so that a tie stays a tie wherever on the map it is.
const NOTHING: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    /// From center to center; for a section or a door, to the spot.
    pub meters: Meters,
    pub unit: Unit,
    /// Near enough for melee.
    pub is_in_reach: bool,
    pub cover: Cover,
    /// The section or door that gives most of the cover, unless scenery does.
    pub wall: Option<Id>,
    /// The thickest between the two.
    pub smoke: Option<Smoke>,
    /// Where the target stands.
    pub light: Option<Light>,
    /// Where the target lies, as the attacker faces.
    pub arc: FireArc,
    /// The side of the target that faces the attacker.
    pub from: FireArc,
    /// Where a section or a door is struck.
    pub spot: Option<Point>,
}

impl Entity<'_> {
    /// `None` unless both are on the same map, and apart. `spot` is near where a wall is to be struck, if that is not
    /// its nearest point.
    pub fn bearing(&self, target: Entity, spot: Option<Point>) -> Option<Bearing> {
        let (own, mover, other) = (self.token()?, self.conveyance(), target.conveyance());
        let is_drawn = other.condition.token.is_some() || !target.sheet.plan().is_empty();
        let is_elsewhere = self.scene.whereabouts(self) != self.scene.whereabouts(&target);
        // A chase keeps its track.
        if !is_drawn || is_elsewhere || mover.id == other.id || self.distance_to(target).is_some() {
            return None;
        }
        let ground = self.ground();
        let (theirs, (cover, wall)) = match target.token() {
            Some(theirs) => (theirs, ground.cover(mover, other)),
            None => {
                let at = ground.spot_on(target, spot.unwrap_or(own.at), spot.is_none())?;
                let is_open = mover.is_aloft() || ground.is_face_in_sight(own.at.coord(), at.coord());
                (Token { at, facing: 0 }, (if is_open { Cover::None } else { Cover::Full }, None))
            }
        };
        let (meters, way) = (own.at.to(theirs.at), shape::line(own.at, theirs.at));
        let is_passed = |outline: &[Point]| shape::is_passed_through(outline, way);
        let zones = ground.zones().iter().filter_map(|zone| zone.smoke.filter(|_| is_passed(&zone.outline)));
        let fires = ground.sections().filter_map(|section| section.smoke().filter(|_| is_passed(section.sheet.plan())));
        let dark =
            ground.zones().iter().filter_map(|zone| zone.light.filter(|_| shape::holds(&zone.outline, theirs.at)));
        Some(Bearing {
            meters,
            unit: self.scene.unit(),
            is_in_reach: meters <= self.rules.map.reach + mover.bulk() + other.bulk(),
            cover,
            wall,
            smoke: zones.chain(fires).max(),
            light: dark.max(),
            arc: own.arc_towards(theirs.at),
            from: theirs.arc_towards(own.at),
            spot: target.sheet.kind().is_site().then_some(theirs.at),
        })
    }

    /// What it adds to the reach of melee: its size, if it is larger than a person.
    fn bulk(&self) -> Meters {
        Some(self.size())
            .filter(|&size| size > self.rules.map.person && !self.sheet.kind().is_site())
            .unwrap_or_default()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Outside a fight there is time to walk over.
    pub(crate) fn require_in_reach(&mut self, who: Id, target: Id, spot: Option<Point>) -> Result<(), Halt> {
        self.require_in_realspace(who, target)?;
        let bearing = self.entity(who).bearing(self.entity(target), spot).filter(|_| self.scene.world.fight.is_some());
        let is_far = bearing.is_some_and(|bearing| !bearing.is_in_reach || bearing.cover == Cover::Full);
        self.refuse_if(who, is_far.then_some(CannotGo::OutOfReach))
    }
}

impl Token {
    /// Each arc is a quarter of the circle. The lines between them belong to the front and the back.
    fn arc_towards(self, point: Point) -> FireArc {
        let (ahead, way) = (turned(unit(Coord::zero()), self.facing.into()), unit(point.coord() - self.at.coord()));
        let (forwards, right) = (dot(ahead, way), cross(ahead, way));
        match forwards.abs() + NOTHING >= right.abs() {
            _ if point == self.at => FireArc::Front,
            true if forwards > 0.0 => FireArc::Front,
            true => FireArc::Back,
            false if right > 0.0 => FireArc::Right,
            false => FireArc::Left,
        }
    }
}

impl Ground<'_> {
    /// Whether anything of the target shows. Both must be on the map.
    pub fn can_see(&self, viewer: Entity, target: Entity) -> bool {
        self.cover(viewer.conveyance(), target.conveyance()).0 != Cover::Full
    }

    fn cover(&self, attacker: Entity, target: Entity) -> (Cover, Option<Id>) {
        let ends = attacker.condition.token.zip(target.condition.token);
        let is_under =
            |flyer, one: Entity| !one.is_aloft() && one.at().is_some_and(|at| self.is_roofed_from(flyer, at));
        if is_under(attacker, target) || is_under(target, attacker) {
            return (Cover::Full, None);
        }
        let is_in_the_open = attacker.room().is_none() && target.room().is_none();
        let is_over_the_walls = (attacker.is_aloft() || target.is_aloft()) && is_in_the_open;
        let Some((own, theirs)) = ends.filter(|(own, theirs)| own.at != theirs.at && !is_over_the_walls) else {
            return (Cover::None, None);
        };
        let (way, width) = (shape::line(own.at, theirs.at), target.size().centimeters());
        let barriers = self.barriers(Corridor::new(way, width / 2.0));
        let hiding = barriers.iter().filter(|barrier| barrier.kind.hides());
        let mut shadows: Vec<_> = hiding.filter_map(|one| Some((shadow(way, width, one.line)?, one.owner))).collect();
        shadows.sort_by(|one, other| one.0[0].total_cmp(&other.0[0]));
        let (mut hidden, mut reached) = (0.0, 0.0_f64);
        for ([from, to], _) in &shadows {
            hidden += (to - reached.max(*from)).max(0.0);
            reached = reached.max(*to);
        }
        let cover = match (hidden * 4.0 + NOTHING).round() as u8 {
            _ if hidden > 1.0 - NOTHING => Cover::Full,
            0 => Cover::None,
            1 => Cover::Quarter,
            2 => Cover::Half,
            _ => Cover::ThreeQuarters,
        };
        let is_crouched_behind = |wall: Line| {
            let is_between = meeting(way, wall).is_some_and(|share| share > 0.0);
            is_between && distance(wall, way.end) <= self.rules.map.low_wall.centimeters() + NOTHING
        };
        if cover < Cover::Half
            && barriers.iter().any(|one| one.kind == BarrierKind::Low && is_crouched_behind(one.line))
        {
            return (Cover::Half, None);
        }
        let widest =
            shadows.iter().max_by_key(|([from, to], owner)| (((to - from) * 1000.0).round() as i32, owner.part()));
        (cover, widest.and_then(|(_, owner)| owner.part()).filter(|_| cover != Cover::None))
    }
}

/// What a wall hides of a target at the end of the way, from 0 at its left edge to 1 at its right.
fn shadow(way: Line, width: f64, wall: Line) -> Option<[f64; 2]> {
    let (ahead, far) = (unit(way.delta()), length(way.delta()));
    let [start, end] =
        [wall.start, wall.end].map(|end| end - way.start).map(|end| (dot(ahead, end), cross(ahead, end)));
    let [near, deep] = if start.0 <= end.0 { [start, end] } else { [end, start] };
    // Only what lies between the two hides anything.
    let [first, last] = [near.0.max(NOTHING), deep.0.min(far - NOTHING)];
    let sideways = |depth: f64| near.1 + (deep.1 - near.1) * (depth - near.0) / (deep.0 - near.0);
    let ends = [
        if first == near.0 { near } else { (first, sideways(first)) },
        if last == deep.0 { deep } else { (last, sideways(last)) },
    ];
    let is_edge_on = distance(wall, way.start) < NOTHING;
    let [one, other] = ends.map(|(depth, side)| (side * far / depth / width + 0.5).clamp(0.0, 1.0));
    (first <= last && !is_edge_on && one != other).then(|| [one.min(other), one.max(other)])
}
