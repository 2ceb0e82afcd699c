//! What goes on moving at the end of a round, asked or not.

use wilddie_dice::Pool;

use super::{Collision, Move, Progress, Speed};
use crate::being::Being;
use crate::chance::Chance;
use crate::combat::{Meters, OnlyAction};
use crate::event::Log;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::Halt;

impl Being<'_> {
    /// Whoever is in a chase, a vehicle with frozen controls, and in a fight one that cannot simply cruise on.
    pub(crate) fn is_bound_to_move(&self) -> bool {
        let condition = &self.condition;
        let under_way = self.is_vehicle() && self.speed() > Speed::Stopped;
        let fights = || self.scene.counts_actions() && condition.departed.is_none();
        let needs_care = || !self.is_in_control() || self.rules.crossing(self.terrain(), self.speed()).is_some();
        (condition.motion.position.is_some() || self.is_frozen() || (under_way && fights() && needs_care()))
            && self.scene.is_on_stage(self)
    }

    fn is_in_control(&self) -> bool {
        let driver = self.pilot().unwrap_or(*self);
        driver.absence().is_none() && (driver.sheet.kind.is_being() || self.has_nameless_pilot())
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn keep_moving(&mut self) -> Result<(), Halt> {
        for place in 0..self.scene.participants().len() {
            let mover = Being::new(self.scene, self.rules, &self.scene.participants()[place]);
            if mover.is_bound_to_move() {
                self.go_on(mover.id)?;
            }
        }
        self.judge_chase()
    }

    fn go_on(&mut self, who: Id) -> Result<(), Halt> {
        let mover = self.being(who);
        let (driver, round, speed) = (mover.pilot().unwrap_or(mover), &mover.condition.round, mover.speed());
        if round.moved
            || round.only == Some(OnlyAction::FullReaction)
            || mover.is_stalled()
            || mover.absence().is_some()
        {
            return Ok(());
        }
        if mover.is_vehicle() && !mover.is_in_control() {
            return self.run_away(who);
        }
        let kept = [speed, speed.shifted(-1)].into_iter().find(|&speed| mover.speed_objection(speed, driver).is_none());
        let picks_own_speed = driver.casting.role == Role::Extra && mover.condition.motion.position.is_some();
        let speed = match driver.hindrance() {
            Some(_) if !mover.is_vehicle() => Speed::Stopped,
            None if picks_own_speed => mover.prudent_speed().unwrap_or(speed),
            _ => kept.unwrap_or(speed),
        };
        if speed == Speed::Stopped {
            self.participant(who).condition.motion.speed = speed;
            return Ok(());
        }
        let order = Move::new(who, speed);
        let leg = self.plan_leg(&order)?;
        self.run_leg(&order, &leg, false)
    }

    /// With nobody in control it coasts and slows where that needs no roll, and otherwise crashes.
    fn run_away(&mut self, who: Id) -> Result<(), Halt> {
        let vehicle = self.being(who);
        let (speed, movement) = (vehicle.speed(), f64::from(vehicle.sheet.movement));
        if speed == Speed::Stopped {
            return Ok(());
        }
        let crashes = vehicle.is_frozen() || self.rules.crossing(vehicle.terrain(), speed).is_some();
        self.progress(who, || Progress::Runaway);
        if crashes {
            return self
                .crash(&Collision { who, with: None, speed: Some(speed), angle: None, give: Pool::ZERO }, Pool::ZERO);
        }
        self.cover(who, Meters::whole(1).times(self.rules.meters_a_round(movement, speed)));
        self.participant(who).condition.motion.speed = speed.shifted(-1);
        Ok(())
    }
}
