//! Modifiers of the GM's own making.

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::event::{CheckEvent, CheckRefusal};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::roll::{Parts, Reason};
use crate::rounds::Time;
use crate::sheet::{Name, SkillId};

/// The rolls that a modifier applies to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", from = "WrittenAim")]
pub enum Aim {
    /// Every skill and attribute roll; not damage or resistance.
    #[default]
    Everything,
    /// One skill, or an attribute with all its skills.
    Skill(SkillId),
    Damage,
    Resistance,
    Initiative,
    /// Attacks, dodges and parries.
    Combat,
    /// Control, sense and alter.
    Force,
    /// Rolls to resist a power.
    Powers,
    /// Its pips are meters.
    Move,
}

/// A campaign marks a skill as one, and a rules file gives only its name.
#[derive(Deserialize)]
#[serde(untagged)]
enum WrittenAim {
    Word(Name),
    Skill { skill: SkillId },
}

impl From<WrittenAim> for Aim {
    fn from(written: WrittenAim) -> Aim {
        match written {
            WrittenAim::Word(word) => Aim::named(&word),
            WrittenAim::Skill { skill } => Aim::Skill(skill),
        }
    }
}

impl Aim {
    /// Any word that is none of the others is a skill's name.
    pub fn named(word: &str) -> Aim {
        match word {
            "all" | "everything" => Aim::Everything,
            "damage" => Aim::Damage,
            "resistance" => Aim::Resistance,
            "initiative" => Aim::Initiative,
            "combat" => Aim::Combat,
            "force" => Aim::Force,
            "powers" => Aim::Powers,
            "move" => Aim::Move,
            skill => Aim::Skill(skill.into()),
        }
    }

    /// What commands call it. Everything needs no word.
    pub fn word(&self) -> Option<&str> {
        match self {
            Aim::Everything => None,
            Aim::Skill(skill) => Some(skill),
            Aim::Damage => Some("damage"),
            Aim::Resistance => Some("resistance"),
            Aim::Initiative => Some("initiative"),
            Aim::Combat => Some("combat"),
            Aim::Force => Some("force"),
            Aim::Powers => Some("powers"),
            Aim::Move => Some("move"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effect {
    pub label: Name,
    pub modifier: Pool,
    pub on: Aim,
    /// `None` lasts until it is ended.
    pub until: Option<Time>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewEffect {
    pub label: Name,
    pub modifier: Pool,
    pub on: Aim,
    pub seconds: Option<u64>,
}

impl Entity<'_> {
    pub(crate) fn combat_effects(&self) -> Parts {
        self.effects_on(|aim| *aim == Aim::Combat)
    }

    /// The modifiers from effects, from gear and from powers.
    #[inline]
    pub(crate) fn effects_on(&self, applies: impl Fn(&Aim) -> bool) -> Parts {
        if self.has_modifiers() { self.modifiers_on(&applies) } else { Parts::default() }
    }

    /// Most have none, and a simulation asks several times for each roll.
    #[inline]
    pub(crate) fn has_modifiers(&self) -> bool {
        let has_aids = || self.sheet.being().is_some_and(|being| !being.aids.is_empty());
        !self.condition.effects.is_empty() || !self.condition.powers.is_empty() || has_aids()
    }

    #[inline(never)]
    fn modifiers_on(&self, applies: &dyn Fn(&Aim) -> bool) -> Parts {
        let effects = self.condition.effects.iter().filter(|effect| !effect.modifier.is_zero() && applies(&effect.on));
        let mut parts: Parts = effects.map(|effect| (Reason::Named(effect.label.clone()), effect.modifier)).collect();
        for (name, aid) in self.sheet.aids().filter(|(_, aid)| applies(&aid.on)) {
            parts.add(Reason::Named(name.clone()), aid.bonus);
        }
        parts.append(self.powers_on(applies));
        parts
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// An effect replaces an earlier one with the same label on the same rolls.
    pub fn start_effect(&mut self, who: Id, new: &NewEffect) -> Result<(), Halt> {
        if let Aim::Skill(skill) = &new.on {
            self.entity(who).find(skill)?;
        }
        let until = new.seconds.map(|seconds| self.now().after(seconds));
        let effect = Effect { label: new.label.clone(), modifier: new.modifier, on: new.on.clone(), until };
        let effects = &mut self.participant(who).condition.effects;
        let replaced =
            effects.extract_if(.., |old| old.label.eq_ignore_ascii_case(&new.label) && old.on == new.on).last();
        effects.push(effect.clone());
        Limit::Effects.allows(effects.len())?;
        self.tell(who, || CheckEvent::EffectStarts(effect));
        replaced.into_iter().for_each(|old| self.tell(who, || CheckEvent::EffectReplaced(old)));
        Ok(())
    }

    pub fn end_effect(&mut self, who: Id, label: &Name) -> Result<(), Halt> {
        let effects = &mut self.participant(who).condition.effects;
        let ended = effects.extract_if(.., |effect| effect.label.eq_ignore_ascii_case(label)).last();
        let ended = ended.ok_or_else(|| CheckRefusal::NoSuchEffect(who, label.clone()))?;
        self.tell(who, || CheckEvent::EffectEnds(ended.label));
        Ok(())
    }
}
