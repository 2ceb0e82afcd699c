//! A move along a path. It is an ordinary move, whose speed and terrain the map gives.

use super::shape::{self, along, legs};
use super::{BarrierKind, CannotGo, MapEvent, Point, Token};
use crate::chance::Chance;
use crate::checks::{Difficulty, Effort};
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::Log;
use crate::movement::{Gait, Immobile, Maneuver, Move, Speed};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, refused};
use crate::vehicles::Place;

/// In degrees: no hand draws a path straighter than this.
const STRAIGHT_ON: u16 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Go {
    /// The mover, or its pilot or rider.
    pub who: Id,
    /// Each corner, and then where it ends. It starts at the token.
    pub path: Vec<Point>,
    /// By default the slowest that covers the path.
    pub speed: Option<Speed>,
    /// By default the worst that the path passes through.
    pub terrain: Option<Difficulty>,
    pub gait: Gait,
    pub maneuver: Option<Maneuver>,
    pub effort: Effort,
}

impl Go {
    pub fn new(who: Id, path: Vec<Point>) -> Go {
        Go { who, path, speed: None, terrain: None, gait: Gait::Run, maneuver: None, effort: Effort::default() }
    }
}

impl Entity<'_> {
    /// Which barriers stop it. A climber gets over a low wall, and a flyer over all.
    pub fn is_stopped_by(&self, gait: Gait) -> impl Fn(BarrierKind) -> bool + Copy + use<> {
        let is_aloft = self.is_aloft();
        move |kind| kind.blocks() && !is_aloft && !(kind == BarrierKind::Low && gait == Gait::Climb)
    }

    /// How far each speed takes it, and whether it can go at that speed now.
    pub fn strides(&self, gait: Gait) -> impl Iterator<Item = (Speed, Meters, bool)> + Clone {
        let mover = self.conveyance();
        let is_open = move |speed| mover.why_not_at_speed(speed, mover.pilot().unwrap_or(mover)).is_none();
        Speed::ALL[1..].iter().map(move |&speed| (speed, mover.distance_at(speed, gait), is_open(speed)))
    }

    pub(super) fn longest_move(&self, gait: Gait) -> Meters {
        self.conveyance().distance_at(Speed::AllOut, gait)
    }

    /// At the speeds that are open to it now. `None` if it cannot move.
    pub(super) fn furthest_move(&self, gait: Gait) -> Option<Meters> {
        self.strides(gait).filter(|(.., is_open)| *is_open).map(|(_, reach, _)| reach).max()
    }

    /// The move that a path comes to. `None` off the map.
    pub fn move_along(&self, go: &Go) -> Option<Move> {
        let path: Vec<Point> = [self.token()?.at].into_iter().chain(go.path.iter().copied()).collect();
        let meters = shape::path_length(&path);
        let covering = self.strides(go.gait).filter(|&(_, reach, _)| reach >= meters);
        let slowest =
            covering.min_by_key(|&(speed, reach, is_open)| !is_open || meters < self.rules.least_move(reach, speed));
        Some(Move {
            terrain: Some(go.terrain.unwrap_or_else(|| self.terrain_along(&path))),
            gait: Some(go.gait),
            maneuver: go.maneuver.clone(),
            meters: Some(meters),
            effort: go.effort,
            path,
            ..Move::new(go.who, go.speed.or(slowest.map(|(speed, ..)| speed)).unwrap_or(Speed::AllOut))
        })
    }

    /// The first thing on a path that stops it.
    pub(crate) fn why_not_along(&self, path: &[Point], gait: Gait) -> Option<CannotGo> {
        let ground = self.ground();
        legs(path).find_map(|leg| {
            let (share, barrier) = ground.first_in_the_way(leg, self.is_stopped_by(gait))?;
            Some(CannotGo::Blocked { by: barrier.kind, at: Point::near(along(leg, share)) })
        })
    }

    /// On the map, a ram goes straight to where it touches its target, over the ground that lies between.
    pub(crate) fn ramming_run(&self, run: &Move, target: Entity) -> Move {
        let way = self.bearing(target, None).and_then(|bearing| Some([self.at()?, bearing.spot.or(target.at())?]));
        let Some([from, to]) = way else { return run.clone() };
        let widths = self.size() + if target.sheet.kind().is_site() { Meters::ZERO } else { target.size() };
        let path = shape::first_part(&[from, to], (from.to(to) - widths.times(0.5)).max(Meters::ZERO));
        Move { terrain: run.terrain.or(Some(self.terrain_along(&path))), path, ..run.clone() }
    }

    fn goes_straight_on(&self, path: &[Point]) -> bool {
        let facing = self.token().map_or(0, |token| token.facing);
        let turns = path.array_windows().map(|[from, to]| from.heading_to(*to).abs_diff(facing));
        turns.into_iter().all(|turn| turn.min(360 - turn) <= STRAIGHT_ON)
    }

    fn terrain_along(&self, path: &[Point]) -> Difficulty {
        if self.is_aloft() { Difficulty::VERY_EASY } else { self.ground().terrain_along(path) }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn go(&mut self, go: &Go) -> Result<(), Halt> {
        Limit::Corners.allows(go.path.len())?;
        let entity = self.entity(go.who);
        let mover = entity.conveyance();
        let never = match entity.move_along(go) {
            _ if mover.sheet.kind().is_site() => return Err(refused(go.who, Immobile::Immovable)),
            _ if entity.position().is_some() => Err(CannotGo::InAChase),
            None => Err(CannotGo::OffTheMap),
            Some(Move { meters: Some(Meters::ZERO), .. }) => Err(CannotGo::AlreadyThere),
            Some(order) => Ok(order),
        };
        let order = never.map_err(|why| refused(go.who, why))?;
        let most = mover.furthest_move(go.gait).filter(|_| go.speed.is_none()).unwrap_or(mover.longest_move(go.gait));
        let meters = order.meters.unwrap_or_default();
        // A wall that no climbing gets over is named before a low one, which would sound like all that is in the way.
        let blocked =
            mover.why_not_along(&order.path, Gait::Climb).or_else(|| mover.why_not_along(&order.path, go.gait));
        let frozen = (mover.is_frozen() && !mover.goes_straight_on(&order.path)).then(|| mover.speed());
        self.refuse_if(go.who, blocked)?;
        self.refuse_if(go.who, (meters > most).then_some(CannotGo::TooFar { meters, most }))?;
        self.refuse_if(go.who, frozen.map(|speed| Immobile::Frozen { speed }))?;
        self.make_move(&order)
    }

    /// Takes a token so far along its path. Without a path, nothing says which way it went.
    pub(crate) fn walk(&mut self, who: Id, path: &[Point], meters: Meters) {
        let entity = self.entity(who);
        let Some(token) = entity.condition.token.filter(|_| meters > Meters::ZERO) else { return };
        if path.is_empty() {
            let leaves = entity.position().is_some();
            self.put_token(who, Some(token).filter(|_| !leaves));
            return self.tell(who, || if leaves { MapEvent::Placed(None) } else { MapEvent::TokenStays });
        }
        let mut walked = shape::first_part(path, meters);
        let stops = entity.is_stopped_by(Gait::Climb);
        if walked != path && entity.why_not_along(path, Gait::Climb).is_none() {
            // Rounding the point of a fall to centimeters must not carry it through a wall.
            walked = entity.ground().clear_part(&walked, stops);
        }
        walked.dedup();
        let [.., from, at] = walked[..] else { return };
        let condition = &mut self.participant(who).condition;
        condition.token = Some(Token { at, facing: from.heading_to(at) });
        // Cover and shelter that the GM gave are left behind.
        (condition.shelter.cover, condition.shelter.strength) = (None, None);
        condition.place = condition.place.map(|place| Place::in_section(place.at));
        self.tell(who, || MapEvent::Arrives(at));
        self.find_room(who);
    }
}
