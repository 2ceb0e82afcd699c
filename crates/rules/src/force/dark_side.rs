//! Dark Side Points: the dice that they lend, the risk of turning, and calling on the dark side.

use wilddie_dice::Pool;

use super::ForceRefusal;
use super::event::ForceEvent;
use crate::chance::Chance;
use crate::checks::{CannotRoll, Effort};
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::roll::RollName;

impl Entity<'_> {
    /// Whether it has a Force skill.
    pub fn knows_the_force(&self) -> bool {
        self.sheet.ratings().skills.keys().any(|skill| self.rules.skills.is_force(skill))
    }

    pub fn is_force_sensitive(&self) -> bool {
        self.sheet.being().and_then(|being| being.force_sensitive).unwrap_or_else(|| self.knows_the_force())
    }

    /// Unless its sheet says, it has turned if it has the points that turn anyone.
    pub fn is_turned(&self) -> bool {
        let by_points = self.supplies.dark_side_points >= self.rules.force.dark_side.turns_at;
        self.sheet.being().is_some_and(|being| being.turned.unwrap_or(by_points))
    }

    /// What the dark side offers on each roll of a Force skill.
    pub fn dark_side_dice(&self) -> Pool {
        let rules = &self.rules.force.dark_side;
        let points = if self.is_turned() { 0 } else { self.supplies.dark_side_points.min(rules.turns_at) };
        (0..points).map(|_| rules.each_point).sum()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Each point has its own roll. Whoever has turned already is paid for it instead.
    pub(crate) fn gain_dark_side_points(&mut self, who: Id, points: u32) -> Result<(), Halt> {
        Limit::DarkSidePoints.allows(points as usize)?;
        if points > 0 && !self.rules.game.star_wars {
            return Err(ForceRefusal::NoDarkSide.into());
        }
        let rules = &self.rules.force.dark_side;
        for _ in 0..points {
            let was_turned = self.entity(who).is_turned();
            let supplies = &mut self.participant(who).supplies;
            supplies.dark_side_points = supplies.dark_side_points.saturating_add(1);
            supplies.character_points = supplies.character_points.saturating_add(was_turned.into());
            let count = supplies.dark_side_points;
            self.tell(who, || ForceEvent::Stained { count, is_paid: was_turned });
            if was_turned {
                continue;
            }
            let roll = self.plain_roll(who, RollName::Turning, rules.turning);
            if !self.meets(roll, count.min(rules.turns_at) as i32)? || count >= rules.turns_at {
                self.participant(who).sheet_mut().being_mut().into_iter().for_each(|being| being.turned = Some(true));
                self.tell(who, || ForceEvent::Turns);
            }
        }
        Ok(())
    }

    /// It is no action. If it works, it is a Force Point that is spent at once.
    pub(super) fn call_on_the_dark_side(&mut self, who: Id, means_harm: bool) -> Result<(), Halt> {
        self.refuse_if(who, self.entity(who).why_cannot_do_anything())?;
        if !self.rules.game.star_wars {
            return Err(ForceRefusal::NoDarkSide.into());
        }
        let round = &self.scene[who].condition.round;
        let mixed = round.character_points.then_some(CannotRoll::PointsDoNotMix);
        self.refuse_if(who, mixed.or(round.force_point.then_some(CannotRoll::ForcePointSpent)))?;

        let (entity, rules) = (self.entity(who), &self.rules.force.dark_side);
        let level = if entity.is_force_sensitive() { rules.calling } else { rules.calling_unattuned };
        let level = level.shifted(if means_harm { 0 } else { rules.harmless_levels });
        let difficulty = self.rules.number(level) + rules.each_call * i32::from(entity.condition.adventure.dark_calls);
        let control = &self.rules.force.skills.control;
        let skill = if entity.find(control).is_ok() { control } else { &self.rules.skills.roles.notice };
        let roll = self.forced_roll(who, RollName::Check, skill, &Effort::default())?;
        self.tell(who, || ForceEvent::CallsOnTheDarkSide);
        let is_answered = self.meets(roll, difficulty)?;

        let condition = &mut self.participant(who).condition;
        condition.adventure.dark_calls = condition.adventure.dark_calls.saturating_add(1);
        condition.round.force_point |= is_answered;
        if is_answered {
            self.tell(who, || ForceEvent::DarkSideAnswers);
        } else {
            let points = self.total(self.plain_roll(who, RollName::Toll, rules.toll))?.max(0).unsigned_abs();
            let has = &mut self.participant(who).supplies.character_points;
            let is_paid = *has >= points;
            *has -= if is_paid { points } else { 0 };
            self.tell(who, || ForceEvent::DarkSideTakes { points, is_paid });
        }
        self.gain_dark_side_points(who, 1)
    }
}
