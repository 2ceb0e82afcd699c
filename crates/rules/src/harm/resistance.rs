//! Resisting damage. It is free, and no wound, stun or action lowers it.

use wilddie_dice::Rating;

use super::{Body, DamageType, Nature};
use crate::checks::Aim;
use crate::entity::Entity;
use crate::roll::{Parts, Reason};
use crate::ruleset::Resistance;

impl Entity<'_> {
    /// Strength, or half stamina where that counts and is higher; out of their machines, Shards and Mareens have only
    /// their own.
    pub fn resistance(&self) -> Rating {
        if self.is_vehicle() {
            self.sheet.hull()
        } else if self.is_bare() {
            self.natural_resistance()
        } else {
            self.sheet
                .ratings()
                .attribute(&self.rules.skills, &self.rules.skills.roles.strength)
                .1
                .max(self.half_stamina())
        }
    }

    /// Without the skill, stamina is Strength, and half of that never counts.
    fn half_stamina(&self) -> Rating {
        if self.rules.options.resistance == Resistance::Strength {
            return Rating::ZERO;
        }
        self.sheet
            .ratings()
            .listed_skill(&self.rules.skills, &self.rules.skills.roles.stamina)
            .map_or(Rating::ZERO, |(_, stamina)| stamina.rating.half())
    }

    pub fn natural_resistance(&self) -> Rating {
        let usual = &self.rules.natural_resistance;
        let own = self.sheet.being().and_then(|being| being.natural_resistance);
        own.unwrap_or(if self.sheet.kind().is_shard() { usual.shard } else { usual.mareen })
    }

    pub(super) fn natural_resistance_pool(&self) -> Parts {
        self.own(Parts::new(Reason::NaturalResistance, self.natural_resistance().pool()))
    }

    pub(crate) fn resistance_pool(&self, deals: DamageType, nature: Nature) -> Parts {
        let mut parts = if self.is_bare() { self.natural_resistance_pool() } else { self.clothed_pool(nature) };
        let organic = self.has(Body::Living) && !self.sheet.kind().is_shard() && !self.is_inside();
        if deals == DamageType::Ion && organic && !self.sheet.is_cyborg() {
            parts.add(Reason::Organic, self.rules.stuns.organic_ion_bonus);
        }
        parts.append(self.effects_on(|aim| *aim == Aim::Resistance));
        parts
    }

    fn clothed_pool(&self, nature: Nature) -> Parts {
        let (name, strength) = self.sheet.ratings().attribute(&self.rules.skills, &self.rules.skills.roles.strength);
        let resistance = strength.max(self.half_stamina());
        let source = if resistance > strength { Reason::HalfStamina } else { Reason::Skill(name) };
        let mut parts = self.own(Parts::new(source, resistance.pool()));
        parts.append(self.added_strength());
        if self.body_points().is_some() {
            // Strength is in the points already, so only what a point doubles it by is left.
            parts.remove(|why| *why != Reason::ForcePoint);
        }
        parts.add(Reason::NaturalArmor, self.sheet.natural_armor().against(nature).pool());
        if let Some(armor) = self.sheet.armor() {
            parts.add(Reason::Named(armor.name.clone()), self.worn_protection().against(nature).pool());
        }
        parts
    }
}
