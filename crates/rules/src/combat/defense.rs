//! The number that an attack has to meet, in a game where every target has a defense even when it does nothing.

use wilddie_dice::{Pool, Rating};

use super::range::Band;
use super::reaction::{Reaction, ReactionKind};
use crate::entity::Entity;
use crate::harm::{DamageType, Nature};
use crate::roll::Reason;
use crate::ruleset::{Defense, Ruleset, Scaling};
use crate::sheet::{Scale, SkillId, Weapon};

/// What stands in for a being's rolls where defenses are static. Scale is not in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StaticScores {
    pub dodge: i32,
    pub block: i32,
    /// It takes a melee weapon.
    pub parry: Option<i32>,
    pub soak: i32,
}

impl Defense {
    /// `None` is hand to hand, which is point-blank.
    fn range_modifier(&self, band: Option<Band>) -> i32 {
        self.range[&band.unwrap_or(Band::PointBlank)]
    }

    pub(crate) fn passive_at(&self, band: Option<Band>) -> i32 {
        self.passive + self.range_modifier(band)
    }
}

impl Ruleset {
    pub fn has_static_defenses(&self) -> bool {
        self.combat.defense.as_ref().is_some_and(|defense| defense.is_static)
    }

    /// Whether a rolled dodge or parry takes the place of a passive defense.
    pub fn has_active_defenses(&self) -> bool {
        self.combat.defense.as_ref().is_some_and(|defense| !defense.is_static)
    }

    /// What an attack of this difficulty has to meet once the reaction counts, even when that is less.
    pub(crate) fn defended(&self, base: i32, reaction: Reaction) -> i32 {
        match &self.combat.defense {
            Some(defense) => base - defense.passive + reaction.total + if reaction.full { defense.full } else { 0 },
            None if reaction.full => base + reaction.total,
            None => reaction.total,
        }
    }

    /// What a difference in scale adds to a roll.
    pub fn scale_bonus(&self, difference: Rating) -> Pool {
        match self.options.scaling {
            Scaling::Dice => difference.pool(),
            Scaling::Number => Pool::pips(difference.in_pips()),
        }
    }

    /// The same for the first of these, which gets nothing unless it is the larger.
    pub fn larger_by(&self, one: Scale, other: Scale) -> Pool {
        self.scale_bonus(one - other)
    }
}

impl Entity<'_> {
    /// What a smaller target adds to the difficulty of its attack, where scale is a number.
    pub(super) fn smallness_of(&self, target: Entity, weapon: &Weapon) -> i32 {
        let is_flat = self.rules.options.scaling == Scaling::Number;
        if is_flat { (self.scale_of(weapon) - target.scale()).in_pips() } else { 0 }
    }

    /// Three for each die, and the pips. Gear and powers count, but wounds and actions do not.
    fn score(&self, skill: &SkillId) -> i32 {
        let lasts = |why: &Reason| matches!(why, Reason::Skill(_) | Reason::Named(_) | Reason::Armor);
        let parts = self.skill_pool(skill, 1).map(|(parts, _)| parts).unwrap_or_default();
        let own: Pool = parts.iter().filter(|(why, _)| lasts(why)).map(|&(_, pool)| pool).sum();
        (own + self.combat_effects().sum()).in_pips().max(0)
    }

    /// `None` unless it is a being in a game with static defenses.
    pub fn static_scores(&self) -> Option<StaticScores> {
        let (skills, ratings) = (&self.rules.skills, self.sheet.being().map(|being| &being.ratings)?);
        let weapons = self.sheet.weapons.iter().enumerate();
        let held = weapons.filter(|&(place, weapon)| weapon.class.is_held_melee() && self.has_ready(place));
        self.rules.has_static_defenses().then(|| StaticScores {
            dodge: self.score(&skills.roles.dodge),
            block: self.score(&skills.roles.brawling_parry),
            parry: held.map(|(_, weapon)| self.score(ratings.skill_for(skills, weapon))).max(),
            soak: self.resistance_pool(DamageType::Normal, Nature::Physical).sum().in_pips().max(0),
        })
    }

    /// A vehicle's is its pilot's. `None` for what nobody steers.
    pub fn static_dodge(&self) -> Option<i32> {
        if !self.is_vehicle() {
            return self.static_scores().map(|scores| scores.dodge);
        }
        let pilot = self.pilot().filter(Entity::is_stirring).or(self.has_nameless_pilot().then_some(*self))?;
        let score = pilot.score(self.operation_skill(pilot)) + self.maneuverability().in_pips();
        (self.rules.has_static_defenses() && self.can_swerve()).then_some(score)
    }

    /// Its best score against this weapon, or against a ram.
    pub(super) fn static_defense(&self, weapon: Option<&Weapon>, smaller_by: Rating) -> Option<Reaction> {
        let defense = self.rules.combat.defense.as_ref()?;
        let full = self.standing(ReactionKind::Dodge).is_some_and(|dodge| dodge.full);
        let total = self.static_dodge()? + smaller_by.in_pips();
        let dodge = Reaction { kind: ReactionKind::Dodge, total, full, scale: smaller_by, with: None };
        let scores = self.static_scores().filter(|_| weapon.is_some_and(|weapon| weapon.class.is_melee()));
        let guard = scores.map(|scores| Reaction {
            kind: ReactionKind::Parry,
            total: scores.block.max(scores.parry.unwrap_or(0)),
            full: false,
            ..dodge
        });
        let base = defense.passive_at(None);
        guard.into_iter().chain([dodge]).max_by_key(|&reaction| self.rules.melee_defended(base, reaction))
    }
}

impl Ruleset {
    /// As [`Ruleset::defended`], but a static Block or Parry loses nothing for being at arm's length.
    pub(super) fn melee_defended(&self, base: i32, reaction: Reaction) -> i32 {
        let is_guard = |defense: &&Defense| defense.is_static && reaction.kind == ReactionKind::Parry;
        let nearness = self.combat.defense.as_ref().filter(is_guard).map_or(0, |defense| defense.range_modifier(None));
        self.defended(base - nearness, reaction)
    }
}
