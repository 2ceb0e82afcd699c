//! Spending Character Points and Force Points.

use super::event::{CannotRoll, CheckEvent};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::{Event, Fact, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable};
use crate::roll::{Reason, Roll};
use crate::scene::Scene;

impl Entity<'_> {
    /// Whether one more Character Point could go on a roll that has already been paid for.
    pub fn can_add_point(&self, roll: &Roll) -> bool {
        roll.points_spent() < roll.point_limit && self.why_cannot_spend(1).is_none()
    }

    /// What keeps it from spending so many Character Points now.
    pub fn why_cannot_spend(&self, points: u8) -> Option<Unable> {
        let (has, needs) = (self.supplies.character_points, u32::from(points));
        match has < needs {
            true => Some(CannotRoll::TooFewPoints { has, needs }.into()),
            false => self.condition.round.force_point.then_some(CannotRoll::PointsDoNotMix.into()),
        }
    }
}

impl Scene {
    /// Whether someone had a Force Point in use during a command that started from this scene. It may have run out by
    /// the command's end, and still bars Character Points on its rolls.
    pub fn had_force_point(&self, who: Id, events: &[Event]) -> bool {
        let spends = |event: &Event| match event {
            Event::About(one, Fact::Check(CheckEvent::SpendsForcePoint { .. })) => *one == who,
            _ => false,
        };
        self.get(who).is_some_and(|one| one.condition.round.force_point) || events.iter().any(spends)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Charges for the Character Points on a roll, and uses up a Force Point that was waiting for one.
    pub fn spend_points(&mut self, roll: &Roll) -> Result<(), Halt> {
        let Some(who) = roll.roller else { return Ok(()) };
        let spent = roll.points_spent();
        let doubled = || roll.parts.iter().any(|(reason, _)| *reason == Reason::ForcePoint);
        if spent > 0 || (!self.scene.counts_actions() && doubled()) {
            self.spends_on_this_action(who);
        }
        if spent == 0 {
            return Ok(());
        }
        let limit = roll.point_limit;
        self.refuse_if(who, (spent > limit).then_some(CannotRoll::PointLimit { roll: roll.name, limit }))?;
        self.refuse_if(who, self.entity(who).why_cannot_spend(spent))?;

        let left = self.scene[who].supplies.character_points.saturating_sub(spent.into());
        self.participant(who).supplies.character_points = left;
        self.participant(who).condition.round.character_points = true;
        self.tell(who, || CheckEvent::SpendsCharacterPoints { spent, left });
        Ok(())
    }

    pub fn call_on_the_force(&mut self, who: Id) -> Result<(), Halt> {
        self.refuse_if(who, self.entity(who).why_cannot_do_anything())?;
        self.spend_force_point(who)
    }

    pub fn spend_force_point(&mut self, who: Id) -> Result<(), Halt> {
        let has = self.scene[who].supplies.force_points;
        self.refuse_if(who, self.scene[who].condition.round.force_point.then_some(CannotRoll::ForcePointSpent))?;
        self.refuse_if(who, self.scene[who].condition.round.character_points.then_some(CannotRoll::PointsDoNotMix))?;
        self.refuse_if(who, (has == 0).then_some(CannotRoll::NoForcePoints))?;

        let left = self.take_force_point(who);
        self.participant(who).condition.round.force_point = true;
        let for_the_round = self.scene.counts_actions();
        self.tell(who, || CheckEvent::SpendsForcePoint { left, for_the_round });
        Ok(())
    }
}
