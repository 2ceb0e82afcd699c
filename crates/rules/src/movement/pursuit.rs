//! How fast and how far a runner goes when nobody chooses for it.

use wilddie_dice::Pool;

use super::{ChaseRole, Move, Speed};
use crate::chance::Chance;
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::OnlyAction;

impl Entity<'_> {
    /// The fastest that an average roll would manage, or failing that the slowest that it can. A pursuer goes no
    /// faster than it needs to.
    pub fn prudent_speed(&self) -> Option<Speed> {
        let driver = self.pilot().unwrap_or(*self);
        let (pool, ground) = (self.handling(driver), self.ground_to_make_up());
        let manages = |&speed: &Speed| {
            self.crossing(self.terrain(), speed).is_none_or(|number| f64::from(number) <= pool.average())
        };
        let draws_level = |&speed: &Speed| ground.is_some_and(|ground| self.distance_at(speed, self.gait()) >= ground);
        let open = Speed::ALL.into_iter().filter(|&speed| self.why_not_at_speed(speed, driver).is_none());
        let slowest = open.clone().find(|&speed| speed > Speed::Stopped).or(open.clone().next());
        let managed = open.filter(manages);
        managed.clone().find(draws_level).or(managed.rev().find(|&speed| speed > Speed::Stopped)).or(slowest)
    }

    /// How far a pursuer has to go this round to be level with the foremost quarry. In a race, no distance is enough.
    fn ground_to_make_up(&self) -> Option<Meters> {
        let (chase, motion) = (self.scene.world.chase.as_ref()?, &self.condition.motion);
        let own = motion.position.filter(|_| chase.finish.is_none() && !motion.quarry)?;
        let at_round_end = |(quarry, position): (Entity, Meters)| {
            let round = &quarry.condition.round;
            let stays = round.moved || round.only == Some(OnlyAction::FullReaction);
            if stays { position } else { position + quarry.distance_at(quarry.speed(), quarry.gait()) }
        };
        Some(self.scene.contenders(self.rules, ChaseRole::Quarry).into_iter().map(at_round_end).max()? - own)
    }

    /// What its next move would be rolled with.
    fn handling(&self, driver: Entity) -> Pool {
        let skill = match self.is_vehicle() {
            true => self.operation_skill(driver),
            false => self.gait().skill(&self.rules.skills.roles, driver.id != self.id),
        };
        let own = driver.skill_pool(skill, driver.actions().max(driver.condition.round.taken + 1));
        own.map_or(Pool::ZERO, |(parts, _)| parts.sum()) + self.maneuverability().pool()
    }

    /// A move at this speed, which for a pursuer ends beside its quarry if a partial move allows that.
    pub(super) fn matching_move(&self, speed: Speed) -> Move {
        let mover = self.conveyance();
        let whole = mover.distance_at(speed, mover.gait());
        let meters = mover.ground_to_make_up().map(|ground| ground.max(self.rules.least_move(whole, speed)));
        Move { meters: meters.filter(|&meters| meters < whole), ..Move::new(self.id, speed) }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Lets it choose its own speed, as extras do.
    pub fn drive(&mut self, who: Id) -> Result<(), Halt> {
        let (entity, mover) = (self.entity(who), self.entity(who).conveyance());
        self.make_move(&entity.matching_move(mover.prudent_speed().unwrap_or(mover.speed())))
    }
}
