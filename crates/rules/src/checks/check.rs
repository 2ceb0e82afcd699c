//! Skill and attribute rolls.

use wilddie_dice::{Pool, WildMode};

use super::Aim;
use super::difficulty::Difficulty;
use super::event::{CannotRoll, CheckEvent};
use crate::buildings::BuildingEvent;
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::healing::Pace;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Unable};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::sheet::{Kind, SkillId, Training};

/// What a roller puts into a skill roll.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    pub force_point: bool,
    /// Where the game has these, a Force Point counts as one more.
    pub hero_points: u8,
    pub character_points: u8,
    /// The roller's total for the round.
    pub actions: Option<u32>,
    pub bonus: Pool,
}

impl Effort {
    /// For a later roll of the same command, when the first has paid for the points.
    pub(crate) fn drop_luck(&mut self) {
        (self.force_point, self.hero_points) = (false, 0);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub who: Id,
    pub skill: SkillId,
    pub against: Option<Against>,
    pub effort: Effort,
    /// The GM calls for it, so it is no action, and is rolled even with no dice left.
    pub free: bool,
    /// What it does to the task's time is the GM's to reckon.
    pub pace: Pace,
    /// The building, section or door that it opens or works.
    pub on: Option<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Against {
    Difficulty(Difficulty),
    /// Their roll of this skill is no action, and loses a tie.
    Opponent(Id, SkillId),
}

impl Check {
    pub fn new(who: Id, skill: SkillId, against: Option<Against>) -> Check {
        Check { who, skill, against, effort: Effort::default(), free: false, pace: Pace::Steady, on: None }
    }

    /// Everyone who bears on it.
    pub(crate) fn cast(&self) -> impl Iterator<Item = Id> {
        let opponent = if let Some(Against::Opponent(opponent, _)) = self.against { Some(opponent) } else { None };
        [Some(self.who), opponent, self.on].into_iter().flatten()
    }
}

/// Several at one task, under a leader.
#[derive(Clone, Debug, PartialEq)]
pub struct CombinedCheck {
    pub leader: Id,
    /// What each who takes part would roll alone. Only the best is rolled.
    pub checks: Vec<Check>,
    /// Of the leader's command roll.
    pub difficulty: Option<Difficulty>,
}

/// What the situation adds to a roll. It is worked out last, so that it sees a Force Point spent on that very roll.
pub(crate) trait Help: FnOnce(Entity<'_>) -> Parts {}

impl<F: FnOnce(Entity<'_>) -> Parts> Help for F {}

pub(crate) fn unaided(_: Entity<'_>) -> Parts {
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
        match difficulty {
            Some(difficulty) => self.meets(roll, self.rules.number(difficulty)).map(drop),
            None => self.total(roll).map(drop),
        }
    }

    pub fn check(&mut self, check: &Check) -> Result<(), Halt> {
        self.check_with(check, Pool::ZERO)
    }

    /// Gathers the dice. It also answers with what working a jammed part by hand adds to the difficulty.
    pub(super) fn begin_check(&mut self, check: &Check, combined: Pool) -> Result<(Roll, i32), Halt> {
        let &Check { who, ref skill, ref effort, .. } = check;
        let (mut help, by_hand) = check.on.map(|site| self.entity(site).stiffness()).unwrap_or_default();
        help.add(Reason::CombinedAction, combined);
        let mut roll = if check.free {
            self.refuse_if(who, self.entity(who).is_dead().then_some(Unable::Dead))?;
            let mut roll = self.forced_roll(who, RollName::Check, skill, effort)?;
            roll.parts.append(help);
            roll
        } else {
            self.action_roll(who, RollName::Check, skill, effort, |_: Entity| help)?
        };
        self.set_pace(&mut roll, check.pace);
        self.tell(who, || CheckEvent::Checks(skill.clone()));
        if let Some(site) = check.on {
            self.refuse_if(site, self.entity(site).is_dead().then_some(Unable::Destroyed))?;
            self.require_on_stage(site)?;
            self.door_of(check).map_or(Ok(()), |door| self.require_in_reach(who, door, None))?;
            if by_hand.is_some() {
                self.tell(site, || BuildingEvent::WorkedByHand);
            }
        }
        Ok((roll, by_hand.unwrap_or(0)))
    }

    fn door_of(&self, check: &Check) -> Option<Id> {
        check.on.filter(|&site| self.scene[site].sheet.kind() == Kind::Door)
    }

    pub(crate) fn check_with(&mut self, check: &Check, combined: Pool) -> Result<(), Halt> {
        let (who, (roll, by_hand)) = (check.who, self.begin_check(check, combined)?);
        match &check.against {
            Some(Against::Opponent(opponent, skill)) => self.oppose(who, roll, *opponent, skill),
            Some(Against::Difficulty(difficulty)) => {
                let is_met = self.meets(roll, self.rules.number(*difficulty) + by_hand)?;
                if let Some(door) = self.door_of(check).filter(|&door| !self.scene[door].condition.site.open) {
                    self.swing_door(door, is_met);
                }
                Ok(())
            }
            None => {
                let level = self.rules.difficulty.reached_by(self.total(roll)?);
                self.tell(who, || CheckEvent::Reaches(level));
                Ok(())
            }
        }
    }

    fn oppose(&mut self, who: Id, mut roll: Roll, opponent: Id, skill: &SkillId) -> Result<(), Halt> {
        self.refuse_if(opponent, self.entity(opponent).why_cannot_do_anything())?;
        let mut opposing = self.forced_roll(opponent, RollName::Opposed, skill, &Effort::default())?;
        let wins = self.test(&mut roll, Some(&mut opposing), None, &[0], false)?.reached >= 0;
        self.tell(who, || CheckEvent::Contends { opponent, wins });
        Ok(())
    }

    /// Takes an action and gathers the dice for it.
    pub fn action_roll(
        &mut self,
        who: Id,
        name: RollName,
        skill: &SkillId,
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
        skill: &SkillId,
        effort: &Effort,
        help: impl Help,
    ) -> Result<Roll, Halt> {
        let entity = self.entity(who);
        let too_groggy = entity.binding_layers().any(|layer| layer.felt_rung().no_skills)
            && entity.find(skill)?.training != Training::Attribute;
        self.refuse_if(who, too_groggy.then_some(CannotRoll::NoSkills))?;
        self.roll_with_dice(who, name, skill, effort, help)
    }

    /// The same, whatever wound bars skills.
    pub(crate) fn roll_with_dice(
        &mut self,
        who: Id,
        name: RollName,
        skill: &SkillId,
        effort: &Effort,
        help: impl Help,
    ) -> Result<Roll, Halt> {
        let mut roll = self.forced_roll(who, name, skill, effort)?;
        roll.parts.append(help(self.entity(who)));
        let pool = roll.parts.sum();
        self.refuse_if(who, (pool.dice <= 0).then(|| CannotRoll::NoDice { skill: skill.clone(), pool }))?;
        Ok(roll)
    }

    /// A roll that takes no action. With no dice left it totals its pips.
    pub fn forced_roll(&mut self, who: Id, name: RollName, skill: &SkillId, effort: &Effort) -> Result<Roll, Halt> {
        Limit::Actions.allows(effort.actions.unwrap_or(0) as usize)?;
        let luck = self.spend_luck(who, effort.force_point, effort.hero_points)?;
        let entity = self.entity(who);
        let actions = entity.actions().max(effort.actions.unwrap_or(0));
        let (mut parts, training) =
            entity.doubled_pool(skill, actions, luck.doubles || entity.condition.round.force_point)?;
        parts.add(Reason::ForcePoint, luck.bonus);
        if training == Training::Force {
            parts.append(entity.effects_on(|aim| *aim == Aim::Force));
            parts.add(Reason::DarkSide, entity.dark_side_dice());
        }
        if matches!(name, RollName::Attack | RollName::Dodge | RollName::Parry) && entity.has_modifiers() {
            parts.append(entity.combat_effects());
        }
        parts.add(Reason::Bonus, effort.bonus);
        let defensive = matches!(name, RollName::Dodge | RollName::Parry) || self.rules.skills.is_dodge_or_parry(skill);
        let mut roll = Roll { bought: effort.character_points, ..self.roll_by(who, name, parts) };
        if defensive || training == Training::Specialization {
            roll.point_limit = self.rules.points.high_limit;
        }
        self.use_up_powers(who, &roll);
        Ok(roll)
    }
}
