//! Body Points: damage comes off a count, and what is left of it gives the status.
//!
//! Everything else reads the status, so a being with Body Points falls, dies and is shown like any other.

use wilddie_dice::{Pool, WildMode};

use super::blow::Blow;
use super::{Body, DamageType, HarmEvent, Knockout, Status};
use crate::chance::{Chance, Topic};
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::ruleset::{BodyPointRules, DamageSystem, Hardiness};
use crate::sheet::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyPoints {
    pub left: u32,
    pub max: u32,
}

impl BodyPoints {
    pub fn lost(self) -> u32 {
        self.max - self.left
    }

    /// The wound level that so many stand for.
    fn level(self, rules: &BodyPointRules) -> Status {
        let by_share = rules.levels.result_or_first((self.left * 100 / self.max) as i32);
        by_share.copied().filter(|_| self.left > 0).unwrap_or(Status::Killed)
    }

    /// With the most that are no better than this level.
    fn at_level(self, rules: &BodyPointRules, level: Status) -> BodyPoints {
        let mut counts = (0..=self.max).rev().map(|left| BodyPoints { left, ..self });
        let fits = |points: &BodyPoints| points.level(rules) >= level || (points.left == 1 && !level.is_final());
        counts.find(fits).unwrap_or(self)
    }
}

impl<'a> Entity<'a> {
    /// `None` where the game counts only wounds, and for a machine or whoever lives in one.
    pub(crate) fn body_point_rules(&self) -> Option<&'a BodyPointRules> {
        let is_counted = self.rules.options.damage_system != DamageSystem::Wounds;
        (is_counted && matches!(self.sheet.kind(), Kind::Character | Kind::Creature)).then_some(&self.rules.body_points)
    }

    pub fn body_points(&self) -> Option<BodyPoints> {
        let max = self.body_point_rules().and(self.sheet.being()?.body_points)?.max(1);
        Some(BodyPoints { left: max.saturating_sub(self.condition.living.lost_points), max })
    }

    /// Whether it is at the wound level between healthy and wounded, in a game that has one.
    pub fn is_only_stunned(&self) -> bool {
        self.rules.options.stunned_is_a_level
            && self.organic_status() == Status::Healthy
            && !self.condition.living.stuns.is_empty()
    }

    /// Whether its flesh has anything to heal.
    pub fn is_hurt(&self) -> bool {
        self.organic_status() != Status::Healthy || self.body_points().is_some_and(|points| points.lost() > 0)
    }

    /// Without wound levels beside them, points do nothing until their loser is dying.
    fn status_by(&self, points: BodyPoints) -> Status {
        let (ladder, level) = (self.layer(Body::Living).ladder(), points.level(&self.rules.body_points));
        let is_felt = self.rules.options.damage_system == DamageSystem::Both || level >= Status::MortallyWounded;
        if is_felt { ladder.settled(level) } else { Status::Healthy }
    }

    fn is_stunned_at(&self, points: BodyPoints) -> bool {
        self.rules.options.damage_system == DamageSystem::Both
            && self.status_by(points) == Status::Healthy
            && points.left * 100 <= points.max * self.rules.body_points.stunned_at
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// For a sheet that needs them and has none. A wound that it already has counts against them.
    pub(crate) fn roll_body_points(&mut self, who: Id) -> Result<(), Halt> {
        let entity = self.entity(who);
        if let Some(rules) = entity.body_point_rules().filter(|_| entity.body_points().is_none()) {
            let ((name, strength), base) = (entity.layer(Body::Living).hardiness(Hardiness::Strength), rules.base);
            let parts = Parts::new(Reason::Skill(name), strength.pool());
            let roll = Roll { wild: WildMode::Plain, ..self.gm_roll(Some(who), RollName::BodyPoints, parts) };
            let max = (base + self.total(roll)?.max(0).unsigned_abs()).clamp(1, Limit::BodyPoints.most() as u32);
            self.participant(who).sheet_mut().being_mut().into_iter().for_each(|being| being.body_points = Some(max));
            self.match_points_to_status(who);
            self.tell_of_points(who, 0);
        }
        Ok(())
    }

    fn count_points(&mut self, who: Id, points: BodyPoints) {
        self.harm(who, Body::Living).lost_points = points.lost();
    }

    fn tell_of_points(&mut self, who: Id, change: i32) {
        if let Some(points) = self.entity(who).body_points() {
            self.report(who, Body::Living, || HarmEvent::BodyPoints { change, points });
        }
    }

    /// Follows a status that did not come from the points, as the GM's word or a power's does not.
    pub(crate) fn match_points_to_status(&mut self, who: Id) {
        let (entity, rules) = (self.entity(who), &self.rules.body_points);
        let status = entity.layer(Body::Living).status();
        if let Some(points) =
            entity.body_points().filter(|&points| entity.status_by(points) != status && points.level(rules) != status)
        {
            self.count_points(who, points.at_level(rules, status));
        }
    }

    /// A wound from before a change of rules becomes lost points, and where only points count it is nothing more.
    pub(crate) fn carry_harm_over(&mut self, who: Id) -> Result<(), Halt> {
        self.count_points_as_wounds(who)?;
        self.roll_body_points(who)?;
        self.match_points_to_status(who);
        match self.entity(who).body_points().filter(|_| self.rules.options.damage_system == DamageSystem::BodyPoints) {
            Some(points) => self.set_points_left(who, points.left),
            None => Ok(()),
        }
    }

    /// Where the new rules count no points, those that were lost leave the wound level that they stood for.
    fn count_points_as_wounds(&mut self, who: Id) -> Result<(), Halt> {
        let entity = self.entity(who);
        let (lost, max) =
            (entity.condition.living.lost_points, entity.sheet.being().and_then(|being| being.body_points));
        let Some(max) = max.filter(|_| lost > 0 && entity.body_point_rules().is_none()) else { return Ok(()) };
        let level = BodyPoints { left: max.saturating_sub(lost), max }.level(&self.rules.body_points);
        let (is_worse, is_awake) = (level > entity.organic_status(), entity.is_conscious());
        self.harm(who, Body::Living).lost_points = 0;
        if is_worse { self.impose_status(who, level, is_awake) } else { Ok(()) }
    }

    /// What gets past the resistance comes off the count. Stun damage has stamina to pass too, and knocks out.
    pub(super) fn lose_points(
        &mut self,
        who: Id,
        before: BodyPoints,
        (damage, resistance): (&mut Roll, &mut Roll),
        blow: &Blow,
    ) -> Result<(), Halt> {
        let is_stun = blow.deals != DamageType::Normal;
        let (name, stamina) = self.entity(who).layer(Body::Living).hardiness(Hardiness::Stamina);
        let stamina = self.roll_by(who, RollName::Stamina, Parts::new(Reason::Skill(name), stamina.pool()));
        let shrugged = if is_stun { self.total(stamina)?.max(0) } else { 0 };
        let edges: Vec<i32> = (1..=before.left.max(1) as i32).map(|loss| loss + shrugged).collect();
        let reached = self.test(damage, Some(resistance), None, &edges, false)?.reached;
        if reached <= shrugged {
            self.report(who, Body::Living, || HarmEvent::Unharmed);
            return Ok(());
        }
        let (loss, minutes) = (reached - shrugged, self.margin_or(reached));
        let after = BodyPoints { left: before.left.saturating_sub(loss.unsigned_abs()), ..before };
        let entity = self.entity(who);
        let (old, is_stunned) = (entity.layer(Body::Living).status(), entity.is_stunned_at(after));
        let status = entity.status_by(after).max(old);
        let goes_down = status > old && status >= Status::Incapacitated;
        if goes_down && entity.casting.role == Role::Pc && entity.can_add_point(resistance) {
            self.choose(who, Topic::CharacterPoint)?;
        }
        self.participant(who).condition.resting_since = None;
        self.count_points(who, after);
        self.tell_of_points(who, -loss);
        if is_stunned {
            self.become_stunned(who, true);
        }
        if status > old {
            self.wound(who, Body::Living, status, status)?;
        } else {
            self.start_care_over(who, Body::Living)?;
        }
        if is_stun && !status.is_final() {
            self.pass_out(who, Body::Living, Knockout::StunDamage, minutes);
            self.mind_consciousness(who, Body::Living)?;
        }
        self.break_concentration(who, true)
    }

    /// What was lost stays lost, but a new maximum kills nobody, and raises nobody from the dead.
    pub(crate) fn follow_new_maximum(&mut self, who: Id, before: Option<BodyPoints>) -> Result<(), Halt> {
        match before.zip(self.entity(who).body_points()) {
            Some((before, now)) if before.max != now.max && before.left > 0 => {
                self.set_points_left(who, now.left.max(1))
            }
            _ => {
                self.match_points_to_status(who);
                Ok(())
            }
        }
    }

    pub(crate) fn regain_points(&mut self, who: Id, points: u32) -> Result<(), Halt> {
        let left = self.entity(who).body_points().map_or(0, |before| before.left);
        self.set_points_left(who, left.saturating_add(points))
    }

    /// By healing, or by the GM's word. It is no blow, and a rest goes on for as long as it is needed.
    pub(crate) fn set_points_left(&mut self, who: Id, left: u32) -> Result<(), Halt> {
        let entity = self.entity(who);
        let Some(before) = entity.body_points() else { return Ok(()) };
        let after = BodyPoints { left: left.min(before.max), ..before };
        let (old, status) = (entity.layer(Body::Living).status(), entity.status_by(after));
        let (is_stunned, rest) = (entity.is_stunned_at(after), entity.condition.care.recovery);
        let was_stunned = entity.is_stunned_at(before);
        self.count_points(who, after);
        if after != before {
            self.tell_of_points(who, after.left as i32 - before.left as i32);
        }
        if status != old {
            self.participant(who).condition.wounds.clear();
            self.change_status(who, status)?;
        }
        match (was_stunned, is_stunned) {
            (false, true) => self.become_stunned(who, false),
            (true, false) => self.harm(who, Body::Living).stuns.clear(),
            _ => {}
        }
        self.participant(who).condition.care.recovery = rest.filter(|_| after.lost() > 0 && after.left > 0);
        Ok(())
    }

    /// Up to the most points of a better level, whether or not the game applies the levels.
    pub(crate) fn regain_levels(&mut self, who: Id, points: BodyPoints, levels: u8) -> Result<(), Halt> {
        let rules = &self.rules.body_points;
        let level = (0..levels).fold(points.level(rules), |level, _| level.better());
        self.set_points_left(who, points.at_level(rules, level).left.max(points.left + 1))
    }

    /// The points that a roll to heal earns, by the chart.
    pub(crate) fn roll_for_points(&mut self, who: Id, mut roll: Roll) -> Result<u32, Halt> {
        let chart = &self.rules.body_points.healing;
        let reached = self.test(&mut roll, None, None, chart.edges(), false)?.reached;
        self.roll_recovered(who, chart.result(reached).copied().unwrap_or_default())
    }

    pub(crate) fn roll_recovered(&mut self, who: Id, code: Pool) -> Result<u32, Halt> {
        let lost = self.entity(who).body_points().map_or(0, BodyPoints::lost) as i32;
        let mut roll = self.gm_roll(Some(who), RollName::Recovered, Parts::new(Reason::Given, code));
        let points = match code.dice {
            0 => code.pips,
            _ => self.test(&mut roll, None, None, &Vec::from_iter(1..=lost), false)?.reached,
        };
        Ok(points.clamp(0, lost).unsigned_abs())
    }
}
