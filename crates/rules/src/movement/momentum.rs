//! What goes on moving at the end of a round, asked or not.

use wilddie_dice::Pool;

use super::{Collision, MovementEvent, Speed};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::OnlyAction;

impl Entity<'_> {
    /// Whoever is in a chase, a vehicle with frozen controls, and in a fight one that cannot simply cruise on.
    pub(crate) fn is_bound_to_move(&self) -> bool {
        let condition = &self.condition;
        let under_way = self.is_vehicle() && self.speed() > Speed::Stopped;
        let fights = || self.scene.counts_actions() && condition.departed.is_none();
        let needs_care = || !self.is_in_control() || self.crossing(self.terrain(), self.speed()).is_some();
        (condition.motion.position.is_some() || self.is_frozen() || (under_way && fights() && needs_care()))
            && self.scene.is_on_stage(self)
    }

    pub(super) fn is_in_control(&self) -> bool {
        let driver = self.pilot().unwrap_or(*self);
        driver.why_cannot_do_anything().is_none() && (driver.sheet.kind().is_being() || self.has_nameless_pilot())
    }

    /// A vehicle that is moving with nobody able to steer it.
    pub fn is_runaway(&self) -> bool {
        self.is_vehicle() && !self.is_dead() && self.speed() > Speed::Stopped && !self.is_in_control()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn keep_moving(&mut self) -> Result<(), Halt> {
        // The quarry goes first, so that pursuers know how far they have to go.
        let passes: &[bool] = if self.scene.world.chase.is_some() { &[true, false] } else { &[false] };
        for &flees in passes {
            for who in self.scene.ids() {
                let mover = self.entity(who);
                if mover.condition.motion.quarry == flees && mover.is_bound_to_move() {
                    self.go_on(mover.id)?;
                }
            }
        }
        for who in self.scene.ids() {
            let condition = &self.scene[who].condition;
            if condition.round.moved && condition.motion.speed > Speed::Cruising && self.scene.counts_actions() {
                self.tire_for_a_round(who)?;
            }
        }
        self.reel_in_captives();
        self.judge_chase()
    }

    fn go_on(&mut self, who: Id) -> Result<(), Halt> {
        let mover = self.entity(who);
        let (driver, round, speed) = (mover.pilot().unwrap_or(mover), &mover.condition.round, mover.speed());
        if round.moved
            || round.only == Some(OnlyAction::FullReaction)
            || mover.is_stalled()
            || mover.why_cannot_do_anything().is_some()
            || mover.has_given_up()
        {
            return Ok(());
        }
        if mover.is_vehicle() && !mover.is_in_control() {
            return self.run_away(who);
        }
        let kept =
            [speed, speed.shifted(-1)].into_iter().find(|&speed| mover.why_not_at_speed(speed, driver).is_none());
        let picks_own_speed = driver.casting.role == Role::Extra && mover.condition.motion.position.is_some();
        let speed = match driver.why_cannot_act_this_round() {
            Some(_) if !mover.is_vehicle() => Speed::Stopped,
            None if picks_own_speed => mover.prudent_speed().unwrap_or(speed),
            _ => kept.unwrap_or(speed),
        };
        if speed == Speed::Stopped {
            self.participant(who).condition.motion.speed = speed;
            return Ok(());
        }
        let order = mover.matching_move(speed);
        let leg = self.plan_leg(&order)?;
        self.run_leg(&order, &leg, false)
    }

    /// With nobody in control it coasts and slows where that needs no roll, and otherwise crashes.
    fn run_away(&mut self, who: Id) -> Result<(), Halt> {
        let vehicle = self.entity(who);
        let speed = vehicle.speed();
        let distance = vehicle.distance_at(speed, vehicle.gait());
        if speed == Speed::Stopped {
            return Ok(());
        }
        let needs_roll = vehicle.is_frozen() || vehicle.crossing(vehicle.terrain(), speed).is_some();
        let crashes = needs_roll && !vehicle.is_in_open_space(vehicle.terrain());
        self.tell(who, || MovementEvent::Runaway);
        if crashes {
            return self
                .crash(&Collision { who, with: None, speed: Some(speed), angle: None, give: Pool::ZERO }, Pool::ZERO);
        }
        self.cover(who, &[], distance);
        self.participant(who).condition.motion.speed = speed.shifted(-1);
        Ok(())
    }
}
