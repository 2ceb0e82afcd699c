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
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// Every skill and attribute roll; not damage or resistance.
    #[default]
    Everything,
    /// One skill, or an attribute with all its skills.
    Skill(SkillId),
    Damage,
    Resistance,
    Initiative,
}

impl Aim {
    /// Any word that is none of the others is a skill's name.
    pub fn named(word: &str) -> Aim {
        match word {
            "all" | "everything" => Aim::Everything,
            "damage" => Aim::Damage,
            "resistance" => Aim::Resistance,
            "initiative" => Aim::Initiative,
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
    /// The modifiers from effects and from powers that are kept up.
    pub(crate) fn effects_on(&self, applies: impl Fn(&Aim) -> bool) -> Parts {
        if self.condition.effects.is_empty() && self.condition.powers.is_empty() {
            return Parts::default();
        }
        let effects = self.condition.effects.iter().map(|effect| (&effect.label, effect.modifier, &effect.on));
        let powers = self.condition.powers.iter().map(|up| (&up.name, up.power.modifier, &up.power.on));
        let applying = effects.chain(powers).filter(|(_, modifier, on)| !modifier.is_zero() && applies(on));
        applying.map(|(label, modifier, _)| (Reason::Named(label.clone()), modifier)).collect()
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
