//! Awards, and what Character Points buy between adventures.

use wilddie_dice::Rating;

use super::event::{CannotLearn, RosterEvent, RosterRefusal};
use crate::chance::Chance;
use crate::checks::{CannotRoll, CheckRefusal};
use crate::entity::Entity;
use crate::event::Log;
use crate::force::{ForceRefusal, power_key};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Refusal, refused};
use crate::roll::{Parts, Reason, RollName};
use crate::sheet::{BeingSheet, Name, Skill, SkillId, Training};

/// A negative figure takes away.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Award {
    pub character_points: i32,
    pub force_points: i32,
    pub dark_side_points: i32,
    pub credits: i32,
}

/// What Character Points can go on.
#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    /// A pip on a skill or an attribute, or the first die of a Force skill or an advanced one.
    Skill(SkillId),
    Move,
    ForceSensitivity,
    Power(Name),
}

struct Lesson {
    name: SkillId,
    training: Training,
    /// Zero for a skill that has no attribute to start from.
    from: Rating,
    to: Rating,
}

impl Entity<'_> {
    /// The Character Points that it costs. `None` for what cannot be learnt.
    pub fn cost_to_improve(&self, study: &Study, has_teacher: bool) -> Option<u32> {
        self.price(study, has_teacher).ok()
    }

    fn price(&self, study: &Study, has_teacher: bool) -> Result<u32, Refusal> {
        let prices = &self.rules.improvement;
        let lesson = match study {
            Study::Skill(skill) => self.lesson(skill)?,
            Study::Move => return Ok(self.sheet.movement),
            Study::ForceSensitivity if !self.rules.game.star_wars => return Err(ForceRefusal::NoDarkSide.into()),
            Study::ForceSensitivity => return Ok(prices.force_sensitivity),
            Study::Power(name) => {
                let power =
                    self.scene.power(self.rules, name).ok_or_else(|| ForceRefusal::NoSuchPower(name.clone()))?;
                power.rolls(&self.rules.force).try_for_each(|roll| self.find(roll.skill).map(drop))?;
                return Ok(prices.power * power.needs().count() as u32);
            }
        };
        let each_die = match lesson.training {
            Training::Force if lesson.from == Rating::ZERO => return Ok(prices.new_force_skill),
            Training::Force if !has_teacher => prices.force_skill * prices.untaught_factor,
            Training::Force => prices.force_skill,
            Training::Skill => prices.skill,
            Training::Specialization => prices.specialization,
            Training::Advanced => prices.advanced_skill,
            Training::Attribute => prices.attribute,
        };
        let each_die = if self.is_extranormal(&lesson) && lesson.training != Training::Attribute {
            each_die * prices.extranormal_factor
        } else {
            each_die
        };
        // In hundredths, or ten dice at 1.1 would round up to 12.
        Ok(((each_die * 100.0).round() as u32 * lesson.from.dice().max(1).unsigned_abs()).div_ceil(100))
    }

    /// A new skill starts from its attribute, and a new specialization from its skill.
    fn lesson(&self, asked: &SkillId) -> Result<Lesson, Refusal> {
        let skills = &self.rules.skills;
        let found = match self.find(asked) {
            Err(Refusal::Check(CheckRefusal::Untrained(..))) if !asked.is_specialization() => {
                let training = match skills.attribute_of(asked) {
                    _ if skills.is_force(asked) => Training::Force,
                    _ if skills.is_extranormal(asked) => Training::Attribute,
                    Some(attribute) if skills.is_extranormal(attribute) => {
                        let why = CannotLearn::Prerequisite(attribute.clone(), Rating::from_dice(1));
                        return Err(Refusal::Unable(self.id, why.into()));
                    }
                    _ => Training::Advanced,
                };
                return Ok(Lesson { name: asked.clone(), training, from: Rating::ZERO, to: Rating::from_dice(1) });
            }
            found => found?,
        };
        let listed = self.sheet.ratings().listed_skill(skills, asked).is_some();
        let (name, training) = match found.training {
            _ if !listed && asked.is_specialization() => (asked.clone(), Training::Specialization),
            Training::Skill if !listed => (asked.clone(), Training::Skill),
            training => (found.source, training),
        };
        Ok(Lesson { name, training, from: found.rating, to: found.rating + Rating::PIP })
    }

    fn is_extranormal(&self, lesson: &Lesson) -> bool {
        let skills = &self.rules.skills;
        skills.is_extranormal(skills.attribute_of(lesson.name.broad()).unwrap_or(&lesson.name))
    }

    /// What keeps it from a first die in a skill that has no attribute.
    fn why_cannot_begin(&self, lesson: &Lesson, has_teacher: bool) -> Option<CannotLearn> {
        let needs = self.rules.improvement.prerequisite;
        let mut foundations = self.rules.skills.advanced.get(&lesson.name).into_iter().flatten();
        match lesson.training {
            _ if lesson.from > Rating::ZERO => None,
            Training::Force if !self.is_force_sensitive() => Some(CannotLearn::NotForceSensitive),
            Training::Force => (!has_teacher).then_some(CannotLearn::NeedsTeacher),
            _ => (foundations.find(|skill| self.rating(skill) < needs))
                .map(|skill| CannotLearn::Prerequisite(skill.clone(), needs)),
        }
    }

    pub fn max_move(&self) -> u32 {
        self.sheet.being().and_then(|being| being.max_move).unwrap_or(self.rules.improvement.max_move)
    }

    /// Of its species.
    pub fn max_attribute(&self, attribute: &str) -> Rating {
        let mut own = self.sheet.being().into_iter().flat_map(|being| &being.max_attributes);
        let own = own.find(|(name, _)| self.rules.skills.same(name, attribute));
        own.map_or(self.rules.improvement.max_attribute, |(_, &rating)| rating)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(crate) fn award(&mut self, who: Id, award: Award) -> Result<(), Halt> {
        let supplies = &mut self.participant(who).supplies;
        // What is gained of the two kinds of point has rules of its own.
        for (tally, change) in [
            (&mut supplies.character_points, award.character_points),
            (&mut supplies.force_points, award.force_points.min(0)),
            (&mut supplies.dark_side_points, award.dark_side_points.min(0)),
            (&mut supplies.credits, award.credits),
        ] {
            if change < 0 && *tally < change.unsigned_abs() {
                return Err(RosterRefusal::BelowZero(who).into());
            }
            *tally = tally.saturating_add_signed(change);
        }
        let offered = award.force_points.max(0).unsigned_abs();
        let lost = offered - self.gain_force_points(who, offered);
        let (force_points, dark_side_points) = (award.force_points - lost as i32, award.dark_side_points.min(0));
        let told = Award { force_points, dark_side_points, ..award };
        if told != Award::default() || award == Award::default() {
            self.tell(who, || RosterEvent::Awarded(told));
        }
        if lost > 0 {
            self.tell(who, || RosterEvent::ForcePointsLost(lost));
        }
        self.gain_dark_side_points(who, award.dark_side_points.max(0).unsigned_abs())
    }

    pub(super) fn improve(&mut self, who: Id, study: &Study, has_teacher: bool) -> Result<(), Halt> {
        let entity = self.entity(who);
        let (cost, has) = (entity.price(study, has_teacher)?, entity.supplies.character_points);
        match study {
            Study::Skill(skill) => {
                let lesson = entity.lesson(skill)?;
                if lesson.to == lesson.from {
                    return Err(RosterRefusal::AtMaximum(lesson.name).into());
                }
                self.refuse_if(who, entity.why_cannot_begin(&lesson, has_teacher))?;
                self.count_improvement(who, &lesson.name)?;
            }
            Study::Move => {
                let most = entity.max_move();
                self.refuse_if(who, (entity.sheet.movement >= most).then_some(CannotLearn::AtTopMove(most)))?;
                self.count_improvement(who, &SkillId::new("move"))?;
            }
            Study::ForceSensitivity if entity.is_force_sensitive() => {
                return Err(refused(who, CannotLearn::HasItAlready));
            }
            Study::Power(name) if entity.sheet.powers().iter().any(|own| power_key(own) == power_key(name)) => {
                return Err(refused(who, CannotLearn::HasItAlready));
            }
            Study::ForceSensitivity | Study::Power(_) => {}
        }
        self.refuse_if(who, (has < cost).then_some(CannotRoll::TooFewPoints { has, needs: cost }))?;
        self.scene[who].supplies.character_points = has.saturating_sub(cost);
        match study {
            Study::Skill(skill) => return self.improve_skill(who, skill, cost.min(has), cost),
            Study::Move => self.scene[who].sheet_mut().movement += 1,
            Study::ForceSensitivity => {
                self.being_mut(who).into_iter().for_each(|being| being.force_sensitive = Some(true));
                self.gain_force_points(who, 1);
            }
            Study::Power(name) => self.being_mut(who).into_iter().for_each(|being| being.learn(name)),
        }
        self.tell(who, || RosterEvent::Learns { study: study.clone(), cost });
        Ok(())
    }

    fn being_mut(&mut self, who: Id) -> Option<&mut BeingSheet> {
        self.scene[who].sheet_mut().being_mut()
    }

    fn count_improvement(&mut self, who: Id, what: &SkillId) -> Result<(), Halt> {
        if self.rules.options.one_pip_an_adventure {
            let are_tied =
                |one: &SkillId, other: &SkillId| self.rules.options.specializations_follow && one.broad() == &**other;
            let improved = &self.scene[who].condition.adventure.improved;
            let is_repeated = improved.iter().any(|done| done == what || are_tied(done, what) || are_tied(what, done));
            self.refuse_if(who, is_repeated.then(|| CannotLearn::ImprovedAlready(what.clone())))?;
            self.scene[who].condition.adventure.improved.extend((!is_repeated).then(|| what.clone()));
        }
        Ok(())
    }

    fn improve_skill(&mut self, who: Id, asked: &SkillId, paid: u32, cost: u32) -> Result<(), Halt> {
        let Lesson { name, training, to, .. } = self.entity(who).lesson(asked)?;
        let has_maximum = self.rules.options.attribute_maximum && !self.rules.skills.is_extranormal(&name);
        if training == Training::Attribute && has_maximum && self.is_held_back(who, &name, to)? {
            self.scene[who].supplies.character_points += paid / 2;
            self.tell(who, || RosterEvent::HeldBack { attribute: name, back: paid / 2 });
            return Ok(());
        }
        let (before, skills) = (self.scene[who].sheet.ratings().clone(), &self.rules.skills);
        let specializations_follow = self.rules.options.specializations_follow;
        let Some(BeingSheet { ratings, .. }) = self.being_mut(who) else {
            return Err(CheckRefusal::Untrained(who, asked.clone()).into());
        };
        if training == Training::Attribute {
            ratings.set_attribute(&name, to);
            // A listed skill has its attribute in it, so it rises too.
            for (listed, skill) in &mut ratings.skills {
                let behind = before.find(skills, listed).and_then(|found| before.attribute_behind(skills, &found));
                if behind.as_ref() == Some(&name) {
                    skill.rating = skill.rating + Rating::PIP;
                }
            }
        } else {
            ratings.skills.entry(name.clone()).or_insert(Skill::new(to)).rating = to;
            for (_, narrow) in ratings
                .skills
                .iter_mut()
                .filter(|(own, _)| specializations_follow && own.is_specialization() && own.broad() == &*name)
            {
                narrow.rating = narrow.rating + Rating::PIP;
            }
            Limit::Skills.allows(ratings.skills.len())?;
        }
        self.tell(who, || RosterEvent::Improved { skill: name, to, cost });
        Ok(())
    }

    /// An attribute rises only if its new code rolls no higher than its species' maximum does.
    fn is_held_back(&mut self, who: Id, attribute: &SkillId, to: Rating) -> Result<bool, Halt> {
        let (most, parts) =
            (self.entity(who).max_attribute(attribute), |code: Rating| Parts::new(Reason::Given, code.pool()));
        let mut own = self.roll_by(who, RollName::Attribute, parts(to));
        own.point_limit = 0;
        let most = Parts::new(Reason::Given, most.pool() + self.rules.improvement.maximum_roll);
        Ok(self.total(own)? > self.total(self.gm_roll(Some(who), RollName::Maximum, most))?)
    }
}
