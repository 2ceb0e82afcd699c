//! What a missed roll to move brings.

use super::leg::Leg;
use super::{Collision, Move, MovementEvent, Speed};
use crate::chance::Chance;
use crate::checks::Trouble;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::Roll;
use crate::ruleset::{Chart, Failure};
use crate::starships::Unit;

named! {
    pub enum Mishap {
        SlightSlip, Slip, Fall, MinorTumble, Tumble, MajorTumble, Spin, MinorCollision, Collision, MajorCollision,
    }
}

impl Failure {
    /// It does a collision's whole damage, or more.
    fn is_full_crash(&self) -> bool {
        self.damage.is_some_and(|modifier| modifier.in_pips() >= 0)
    }
}

impl<'a, C: Chance, L: Log> Referee<'a, C, L> {
    pub(super) fn failures(&self, mover: Id) -> &'a Chart<Failure> {
        if self.entity(mover).is_vehicle() { &self.rules.movement.skids } else { &self.rules.movement.stumbles }
    }

    /// By how much the move itself was missed, as near as the chart cares, and whether `difficulty` was met.
    pub(super) fn test_leg(&mut self, leg: &Leg, mut roll: Roll, difficulty: i32) -> Result<(i32, bool), Halt> {
        let offset = leg.difficulty.map(|own| own - difficulty);
        let rows = self.failures(leg.mover).edges().iter();
        let edges: Vec<i32> = rows.filter_map(|from| Some(offset? + 1 - from)).chain([0]).collect();
        let reached = self.test(&mut roll, None, Some(difficulty), &edges, false)?.reached;
        Ok((offset.map_or(0, |offset| offset.saturating_sub(reached).max(0)), reached >= 0))
    }

    pub(super) fn end_leg(&mut self, order: &Move, leg: &Leg, missed: i32) -> Result<(), Halt> {
        let (mover, distance) = (self.entity(leg.mover), order.meters.unwrap_or(leg.distance));
        let chart = self.failures(leg.mover);
        // With frozen controls there is no recovering from a slip.
        let crash = || chart.results().iter().find(|row| row.is_full_crash()).or(chart.results().last());
        let failure = chart
            .result(missed)
            .and_then(|row| if mover.is_frozen() && !row.is_full_crash() { crash() } else { Some(row) });
        let most = |row: &Failure| {
            if row.one_move { mover.distance_at(Speed::Cruising, leg.gait).min(distance) } else { distance }
        };
        let covered = failure.map_or(distance, |row| mover.unit().rounded(distance.times(row.share)).min(most(row)));
        self.cover(leg.mover, &order.path, covered);
        failure.map_or(Ok(()), |row| self.come_to_grief(order, leg, row))
    }

    /// A spin costs a vehicle its moves. A crash costs whoever drives or rides the same rounds' actions too.
    pub(super) fn come_to_grief(&mut self, order: &Move, leg: &Leg, row: &Failure) -> Result<(), Halt> {
        let (Leg { mover, driver, .. }, &Failure { now, next, stops, .. }) = (*leg, row);
        let entity = self.entity(mover);
        let is_clear = order.clear || (order.obstacle.is_none() && entity.is_in_open_space(leg.terrain));
        // In space, even the worst failure is only a spin if there is nothing to hit.
        let spins = row.damage.filter(|_| entity.unit() == Unit::Space).map(|_| Mishap::Spin);
        let spared = row.if_clear.or(spins).filter(|_| is_clear);
        let damage = row.damage.filter(|_| spared.is_none());
        let (mishap, crashes) = (spared.unwrap_or(row.mishap), damage.is_some());
        self.tell(mover, || MovementEvent::Fails { mishap, driver, now, next, rounds: stops, crashes });
        self.hamper(driver, Trouble::Slip, now, 0);
        self.hamper(driver, Trouble::Slip, next, 1);
        if stops > 0 {
            let (until, participant) = (self.rules.after_rounds(self.now(), stops), self.participant(mover));
            let condition = &mut participant.condition;
            (condition.motion.speed, condition.motion.stalled_until) = (Speed::Stopped, Some(until));
            condition.prone |= row.damage.is_some() && participant.sheet.kind().is_being();
            if crashes {
                let motion = &mut self.participant(driver).condition.motion;
                (motion.stalled_until, motion.shaken) = (Some(until), true);
            }
        }
        let Some(modifier) = damage else { return Ok(()) };
        let speed = Some(order.speed);
        self.crash(&Collision { who: mover, with: order.obstacle, speed, angle: None, give: order.give }, modifier)
    }
}
