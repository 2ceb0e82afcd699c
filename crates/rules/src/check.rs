//! Skill and attribute rolls.

use wilddie_dice::{Pool, WildMode};

use crate::being::Being;
use crate::chance::Chance;
use crate::difficulty::Difficulty;
use crate::event::{Fact, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Unable};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::sheet::{Name, Training};

/// What a roller puts into a skill roll.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub force_point: bool,
    pub character_points: u8,
    /// The roller's total for the round.
    pub actions: Option<u32>,
    pub bonus: Pool,
}

#[derive(Clone, Debug)]
pub struct Check {
    pub who: Id,
    pub skill: Name,
    pub difficulty: Option<Difficulty>,
    pub effort: Effort,
    /// The GM calls for it, so it is no action, and is rolled even with no dice left.
    pub free: bool,
}

/// What the situation adds to a roll. It is worked out last, so that it sees a Force Point spent on that very roll.
pub(crate) trait Help: FnOnce(Being<'_>) -> Parts {}

impl<F: FnOnce(Being<'_>) -> Parts> Help for F {}

pub(crate) fn unaided(_: Being<'_>) -> Parts {
    Parts::default()
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn roll_code(
        &mut self,
        code: Pool,
        difficulty: Option<Difficulty>,
        wild: Option<WildMode>,
    ) -> Result<(), Halt> {
        let mut roll = self.gm_roll(None, RollName::Roll, Parts::new(Reason::Given, code));
        roll.wild = wild.unwrap_or(roll.wild);
        self.roll_out(roll, difficulty)
    }

    pub fn check(&mut self, check: &Check) -> Result<(), Halt> {
        let Check { who, skill, effort, .. } = check;
        let roll = if check.free {
            self.object(*who, self.being(*who).is_dead().then_some(Unable::Dead))?;
            self.forced_roll(*who, RollName::Check, skill, effort)?
        } else {
            self.action_roll(*who, RollName::Check, skill, effort, unaided)?
        };
        self.tell(*who, || Fact::Checks(skill.clone()));
        self.roll_out(roll, check.difficulty)
    }

    fn roll_out(&mut self, roll: Roll, difficulty: Option<Difficulty>) -> Result<(), Halt> {
        match difficulty {
            Some(difficulty) => self.meets(roll, self.rules.number(difficulty)).map(drop),
            None => self.total(roll).map(drop),
        }
    }

    /// Takes an action and gathers the dice for it.
    pub fn action_roll(
        &mut self,
        who: Id,
        name: RollName,
        skill: &str,
        effort: &Effort,
        help: impl Help,
    ) -> Result<Roll, Halt> {
        self.take_actions(who, 1, effort.actions)?;
        self.voluntary_roll(who, name, skill, effort, help)
    }

    /// The dice for an action that has already been counted.
    pub fn voluntary_roll(
        &mut self,
        who: Id,
        name: RollName,
        skill: &str,
        effort: &Effort,
        help: impl Help,
    ) -> Result<Roll, Halt> {
        let being = self.being(who);
        let too_groggy = being.binding_layers().any(|layer| layer.rung().no_skills)
            && being.find(skill)?.training != Training::Attribute;
        self.object(who, too_groggy.then_some(Unable::NoSkills))?;
        let mut roll = self.forced_roll(who, name, skill, effort)?;
        roll.parts.append(help(self.being(who)));
        let pool = roll.parts.sum();
        self.object(who, (pool.dice <= 0).then(|| Unable::NoDice { skill: skill.into(), pool }))?;
        Ok(roll)
    }

    /// A roll that takes no action. With no dice left it totals its pips.
    pub fn forced_roll(&mut self, who: Id, name: RollName, skill: &str, effort: &Effort) -> Result<Roll, Halt> {
        Limit::Actions.allows(effort.actions.unwrap_or(0) as usize)?;
        if effort.force_point {
            self.spend_force_point(who)?;
        }
        let being = self.being(who);
        let (mut parts, training) = being.skill_pool(skill, being.actions().max(effort.actions.unwrap_or(0)))?;
        parts.add(Reason::Bonus, effort.bonus);
        let defensive =
            matches!(name, RollName::Dodge | RollName::Parry) || skill == "dodge" || skill.ends_with(" parry");
        let mut roll = Roll { bought: effort.character_points, ..self.roll_by(who, name, parts) };
        if defensive || training == Training::Specialization {
            roll.point_limit = self.rules.points.high_limit;
        }
        Ok(roll)
    }
}
