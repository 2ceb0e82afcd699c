//! Awards, and what Character Points buy between adventures.

use wilddie_dice::Rating;

use super::event::{RosterEvent, RosterRefusal};
use crate::chance::Chance;
use crate::checks::{CannotRoll, CheckRefusal};
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Refusal};
use crate::ruleset::Improvement;
use crate::sheet::{BeingSheet, Skill, SkillId, Training};

/// A negative figure takes away.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Award {
    pub character_points: i32,
    pub force_points: i32,
    pub dark_side_points: i32,
    pub credits: i32,
}

/// A pip on one skill or attribute.
struct Lesson {
    name: SkillId,
    training: Training,
    from: Rating,
}

impl Lesson {
    fn cost(&self, prices: &Improvement) -> u32 {
        let each_die = match self.training {
            Training::Skill => prices.skill,
            Training::Force => prices.force_skill,
            Training::Specialization => prices.specialization,
            Training::Advanced => prices.advanced_skill,
            Training::Attribute => prices.attribute,
        };
        // In hundredths, or ten dice at 1.1 would round up to 12.
        ((each_die * 100.0).round() as u32 * self.from.dice().max(1).unsigned_abs()).div_ceil(100)
    }
}

impl Entity<'_> {
    /// The Character Points that one more pip costs. `None` for a skill that cannot be learnt.
    pub fn cost_to_improve(&self, skill: &SkillId) -> Option<u32> {
        Some(self.lesson(skill).ok()?.cost(&self.rules.improvement))
    }

    /// A new skill starts from its attribute, and a new specialization from its skill.
    fn lesson(&self, asked: &SkillId) -> Result<Lesson, Refusal> {
        let found = self.find(asked)?;
        let listed = self.sheet.ratings().listed_skill(&self.rules.skills, asked).is_some();
        let (name, training) = match found.training {
            _ if !listed && asked.is_specialization() => (asked.clone(), Training::Specialization),
            Training::Skill if !listed => (asked.clone(), Training::Skill),
            training => (found.source, training),
        };
        Ok(Lesson { name, training, from: found.rating })
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn award(&mut self, who: Id, award: Award) -> Result<(), Halt> {
        let supplies = &mut self.participant(who).supplies;
        for (tally, change) in [
            (&mut supplies.character_points, award.character_points),
            (&mut supplies.force_points, award.force_points),
            (&mut supplies.dark_side_points, award.dark_side_points),
            (&mut supplies.credits, award.credits),
        ] {
            if change < 0 && *tally < change.unsigned_abs() {
                return Err(RosterRefusal::BelowZero(who).into());
            }
            *tally = tally.saturating_add_signed(change);
        }
        self.tell(who, || RosterEvent::Awarded(award));
        Ok(())
    }

    pub fn improve(&mut self, who: Id, asked: &SkillId) -> Result<(), Halt> {
        let lesson = self.entity(who).lesson(asked)?;
        let (to, cost, has) = (
            lesson.from + Rating::PIP,
            lesson.cost(&self.rules.improvement),
            self.scene[who].supplies.character_points,
        );
        if to == lesson.from {
            return Err(RosterRefusal::AtMaximum(lesson.name).into());
        }
        self.refuse_if(who, (has < cost).then_some(CannotRoll::TooFewPoints { has, needs: cost }))?;

        let before = self.scene[who].sheet.ratings().clone();
        let skills = &self.rules.skills;
        self.scene[who].supplies.character_points = has.saturating_sub(cost);
        let Some(BeingSheet { ratings, .. }) = self.scene[who].sheet_mut().being_mut() else {
            return Err(CheckRefusal::Untrained(who, asked.clone()).into());
        };
        if lesson.training == Training::Attribute {
            ratings.set_attribute(&lesson.name, to);
            // A listed skill has its attribute in it, so it rises too.
            for (name, skill) in &mut ratings.skills {
                if before.find(skills, name).and_then(|found| before.attribute_behind(skills, &found)).as_ref()
                    == Some(&lesson.name)
                {
                    skill.rating = skill.rating + Rating::PIP;
                }
            }
        } else {
            ratings.skills.entry(lesson.name.clone()).or_insert(Skill::new(to)).rating = to;
            Limit::Skills.allows(ratings.skills.len())?;
        }
        self.tell(who, || RosterEvent::Improved { skill: lesson.name, to, cost });
        Ok(())
    }
}
