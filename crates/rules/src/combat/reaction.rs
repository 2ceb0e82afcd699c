//! Dodges and parries. One is rolled before the attack, and stands for the rest of the round.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};

use super::event::{CannotFight, CombatEvent};
use super::{Arm, Attack, CombatRefusal};
use crate::chance::{Answer, Chance, Topic};
use crate::checks::Effort;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::{Halt, Unable};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::rounds::{OnlyAction, Time};
use crate::ruleset::Scaling;
use crate::sheet::{Sheet, SkillId, Weapon, WeaponClass};

named! {
    pub enum ReactionKind { Dodge, Parry }
}

/// An order to react.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct React {
    /// `None` is whichever suits the attack: a parry in melee and against a bolt in lightsaber combat, else a dodge.
    pub kind: Option<ReactionKind>,
    /// The round's only action: it adds to the difficulty instead of replacing it.
    pub full: bool,
    /// What to parry with.
    pub arm: Arm,
    pub effort: Effort,
}

impl React {
    pub fn new(kind: ReactionKind, full: bool) -> React {
        React { kind: Some(kind), ..React::suitable(full) }
    }

    pub fn suitable(full: bool) -> React {
        React { kind: None, full, arm: Arm::Usual, effort: Effort::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Reaction {
    pub kind: ReactionKind,
    pub total: i32,
    pub full: bool,
    /// The scale dice in a dodge's total.
    pub scale: Rating,
    /// What a parry was made with.
    pub with: Option<WeaponClass>,
}

/// Last round's, in a game where a defense lasts until its maker's next turn or action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Earlier {
    pub dodge: Option<Reaction>,
    pub parry: Option<Reaction>,
    /// For a turn that never comes.
    pub until: Time,
}

impl Entity<'_> {
    /// What it would dodge with as its only action, before scale.
    pub fn evasion(&self) -> Pool {
        let pilot = self.pilot().filter(|_| self.is_vehicle()).unwrap_or(*self);
        let skill = if self.is_vehicle() { self.operation_skill(pilot) } else { &self.rules.skills.roles.dodge };
        pilot.skill_pool(skill, 1).map_or(Pool::ZERO, |(parts, _)| parts.sum() + self.maneuverability().pool())
    }

    /// Whether it could dodge or parry an attack now. A surprised side cannot react to anyone's first action.
    pub fn can_react(&self, to_first_action: bool) -> bool {
        let reactor = self.pilot().filter(|_| self.is_vehicle()).unwrap_or(*self);
        reactor.can_act() && self.can_swerve() && !(to_first_action && self.is_surprised())
    }

    pub fn can_parry_bolts(&self) -> bool {
        self.in_lightsaber_combat() && self.sheet.weapons.iter().any(|weapon| weapon.class == WeaponClass::Lightsaber)
    }

    /// The reaction of this kind that it has made, and that still holds.
    pub fn standing(&self, kind: ReactionKind) -> Option<Reaction> {
        let round = &self.condition.round;
        let earlier = round.earlier.filter(|earlier| earlier.until > self.now() && self.is_stirring());
        match kind {
            ReactionKind::Dodge => round.dodge.or_else(|| earlier?.dodge),
            ReactionKind::Parry => round.parry.or_else(|| earlier?.parry),
        }
    }

    /// What it parries with, and the skill for that.
    fn guard<'w>(&self, sheet: &'w Sheet, arm: Arm) -> (Cow<'w, Weapon>, SkillId) {
        let (saber_first, skills) = (self.can_parry_bolts(), &self.rules.skills);
        let suits =
            |weapon: &Weapon| weapon.class == WeaponClass::Lightsaber || (!saber_first && weapon.class.is_held_melee());
        let is_armed = |weapon: &Weapon| self.rules.is_armed(weapon.class);
        let weapon = sheet.weapon_at(self.place_of(arm, suits).or(self.place_of(arm, is_armed)));
        let skill = match weapon.class {
            WeaponClass::Lightsaber => &skills.roles.lightsaber,
            WeaponClass::Melee => {
                skills.roles.melee_parry.as_ref().unwrap_or_else(|| sheet.ratings().skill_for(skills, &weapon))
            }
            _ => &skills.roles.brawling_parry,
        }
        .clone();
        (weapon, skill)
    }

    /// Where a dodge serves against a blow too, whichever has more dice.
    fn best_in_melee(&self, arm: Arm) -> ReactionKind {
        let dodges_better =
            || self.rating(&self.rules.skills.roles.dodge) > self.rating(&self.guard(&self.sheet, arm).1);
        if self.rules.has_active_defenses() && dodges_better() { ReactionKind::Dodge } else { ReactionKind::Parry }
    }

    /// A parry stands against melee, a dodge against shots. A lightsaber's parry stands against bolts too.
    fn reaction_against(&self, weapon: &Weapon) -> Option<Reaction> {
        let (dodge, parry) = (self.standing(ReactionKind::Dodge), self.standing(ReactionKind::Parry));
        if weapon.class.is_melee() && !self.is_vehicle() {
            let dodge = dodge.filter(|_| self.rules.has_active_defenses());
            return dodge.into_iter().chain(parry).max_by_key(|&reaction| self.rules.defended(0, reaction));
        }
        let bolt = weapon.class == WeaponClass::Blaster && self.in_lightsaber_combat();
        let parry = parry.filter(|parry| bolt && parry.with == Some(WeaponClass::Lightsaber));
        dodge.into_iter().chain(parry).max_by_key(|reaction| reaction.total)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A reaction made before any attack calls for it.
    pub fn react_now(&mut self, who: Id, react: &React) -> Result<(), Halt> {
        if self.rules.has_static_defenses() && (!react.full || react.kind == Some(ReactionKind::Parry)) {
            return Err(CombatRefusal::DefensesAreStatic.into());
        }
        self.refuse_if(who, self.entity(who).is_surprised().then_some(CannotFight::Surprised))?;
        let round = &self.scene[who].condition.round;
        let standing = if react.kind == Some(ReactionKind::Parry) { round.parry } else { round.dodge };
        self.refuse_if(who, standing.and(Some(CannotFight::AlreadyReacted)).filter(|_| self.scene.counts_actions()))?;
        self.react(who, react, Rating::ZERO).map(drop)
    }

    fn react(&mut self, who: Id, react: &React, scale: Rating) -> Result<Reaction, Halt> {
        let React { kind, full, arm, effort } = *react;
        let reactor = if self.entity(who).is_vehicle() { self.take_controls(who)? } else { who };
        self.refuse_if(who, self.entity(who).why_cannot_swerve().map(Unable::from))?;
        // A vehicle's full dodge covers no ground, so even a free move rules it out.
        let driven = self.entity(who).is_vehicle() && self.scene[who].condition.round.moved;
        let busy = driven || self.entity(reactor).has_other_actions();
        self.refuse_if(reactor, (full && busy).then_some(CannotFight::AlreadyActed))?;
        let sheet = self.scene[who].sheet.clone();
        let kind = kind.filter(|_| sheet.kind().is_being()).unwrap_or(ReactionKind::Dodge);
        let (roll, with) = if let Some(score) = self.entity(who).static_dodge() {
            self.take_actions(reactor, 1, None)?;
            (Roll { made: Some(score), ..self.gm_roll(Some(who), RollName::Dodge, Parts::default()) }, None)
        } else if !sheet.kind().is_being() {
            self.take_actions(reactor, 1, effort.actions)?;
            let mut roll = self.driving_roll(who, reactor, RollName::Dodge, &effort, true)?;
            roll.parts.add(Reason::Scale, scale.pool());
            (roll, None)
        } else if kind == ReactionKind::Dodge {
            let help = |_: Entity| Parts::from_iter((scale > Rating::ZERO).then(|| (Reason::Scale, scale.pool())));
            (self.action_roll(who, RollName::Dodge, &self.rules.skills.roles.dodge, &effort, help)?, None)
        } else {
            let (weapon, skill) = self.entity(who).guard(&sheet, arm);
            let help = |entity: Entity| entity.lightsaber_dice(&weapon, &self.rules.force.skills.sense);
            (self.action_roll(who, RollName::Parry, &skill, &effort, help)?, Some(weapon.class))
        };
        let total = self.total(roll)?;
        self.tell(who, || CombatEvent::Reacts { kind, full, total });
        let reaction = Reaction { kind, total, full, scale, with };
        for one in [who, reactor].into_iter().filter(|_| full) {
            self.participant(one).condition.round.only = Some(OnlyAction::FullReaction);
        }
        let round = self.scene.round_mut(who);
        *(if kind == ReactionKind::Dodge { &mut round.dodge } else { &mut round.parry }) = Some(reaction);
        Ok(reaction)
    }

    /// The target's reaction to this attack: one that stands, one that was ordered, or one that its player asks for.
    pub(super) fn defend(
        &mut self,
        attack: &Attack,
        weapon: &Weapon,
        first_action: bool,
    ) -> Result<Option<Reaction>, Halt> {
        self.spoil_aim(attack.target);
        let target = self.entity(attack.target);
        let smaller_by = self.entity(attack.who).scale_of(weapon) - target.scale();
        let surprised = first_action && target.is_surprised();
        if self.rules.has_static_defenses() {
            self.refuse_if(attack.target, (surprised && attack.react.is_some()).then_some(CannotFight::Surprised))?;
            return self.stand_fast(attack.target, attack.react, Some(weapon), smaller_by);
        }
        let smaller_by = self.scale_in_dodge(smaller_by);
        if let Some(standing) = target.reaction_against(weapon) {
            let Reaction { kind, full, total, .. } = standing;
            self.tell(attack.target, || CombatEvent::ReactionStands { kind, full, total });
            return self.rescale(attack.target, standing, smaller_by).map(Some);
        }

        let parries_bolts = weapon.class == WeaponClass::Blaster && target.can_parry_bolts();
        let react = match attack.react {
            Some(react) => react,
            None if surprised => return Ok(None),
            None => match self.offer_reaction(attack.target)? {
                Some(react) => react,
                None => return Ok(None),
            },
        };
        let kind = match react.kind {
            Some(kind) if self.rules.has_active_defenses() => kind,
            _ if weapon.class.is_melee() => self.entity(attack.target).best_in_melee(react.arm),
            Some(kind) => kind,
            None if parries_bolts => ReactionKind::Parry,
            None => ReactionKind::Dodge,
        };
        let cannot = kind == ReactionKind::Parry && !weapon.class.is_melee() && !parries_bolts;
        self.refuse_if(attack.target, cannot.then_some(CannotFight::CannotParry))?;
        self.refuse_if(attack.target, surprised.then_some(CannotFight::Surprised))?;
        let scale = if kind == ReactionKind::Dodge { smaller_by } else { Rating::ZERO };
        self.react(attack.target, &React { kind: Some(kind), ..react }, scale).map(Some)
    }

    /// The dodge that stands against a ram, or the one that was ordered.
    pub fn evade(&mut self, who: Id, order: Option<React>, smaller_by: Rating) -> Result<Option<Reaction>, Halt> {
        if self.rules.has_static_defenses() {
            return self.stand_fast(who, order, None, smaller_by);
        }
        let smaller_by = self.scale_in_dodge(smaller_by);
        match (self.entity(who).standing(ReactionKind::Dodge), order) {
            (Some(standing), _) => self.rescale(who, standing, smaller_by).map(Some),
            (None, Some(react)) => self.react(who, &react, smaller_by).map(Some),
            (None, None) => Ok(None),
        }
    }

    /// Where scale is a number, it goes on the attack's difficulty, whether or not anyone dodges.
    fn scale_in_dodge(&self, smaller_by: Rating) -> Rating {
        if self.rules.options.scaling == Scaling::Number { Rating::ZERO } else { smaller_by }
    }

    /// With static defenses nothing is rolled, and only an order for a full dodge changes anything.
    fn stand_fast(
        &mut self,
        who: Id,
        order: Option<React>,
        weapon: Option<&Weapon>,
        smaller_by: Rating,
    ) -> Result<Option<Reaction>, Halt> {
        if order.is_some_and(|order| order.full) && self.entity(who).standing(ReactionKind::Dodge).is_none() {
            self.react(who, &React::new(ReactionKind::Dodge, true), Rating::ZERO)?;
        }
        let defense = self.entity(who).static_defense(weapon, self.scale_in_dodge(smaller_by));
        if let Some(Reaction { kind, full, total, .. }) = defense {
            self.tell(who, || CombatEvent::ReactionStands { kind, full, total });
        }
        Ok(defense)
    }

    /// Asks a player once a round.
    fn offer_reaction(&mut self, target: Id) -> Result<Option<React>, Halt> {
        let target = self.entity(target);
        let entity = target.pilot().filter(|_| target.is_vehicle() && target.can_swerve()).unwrap_or(target);
        let who = entity.id;
        if entity.casting.role != Role::Pc
            || !entity.sheet.kind().is_being()
            || entity.why_cannot_act().is_some()
            || entity.condition.round.offered_reaction
        {
            return Ok(None);
        }
        self.scene.round_mut(who).offered_reaction = self.scene.counts_actions();
        Ok(match self.choose(who, Topic::React)? {
            Answer::No => None,
            answer @ (Answer::Dodge | Answer::FullDodge) => {
                Some(React::new(ReactionKind::Dodge, answer == Answer::FullDodge))
            }
            answer => Some(React::suitable(answer == Answer::Full)),
        })
    }

    /// A dodge that stands gains or loses the dice by which this attacker's scale differs from the first one's.
    fn rescale(&mut self, who: Id, reaction: Reaction, scale: Rating) -> Result<Reaction, Halt> {
        let gap: Pool = (scale.max(reaction.scale) - scale.min(reaction.scale)).pool();
        if reaction.kind == ReactionKind::Parry || gap.is_zero() {
            return Ok(reaction);
        }
        let dice = self.total(self.plain_roll(who, RollName::Scale, gap))?;
        let total = if scale > reaction.scale { reaction.total + dice } else { (reaction.total - dice).max(0) };
        Ok(Reaction { total, ..reaction })
    }
}
