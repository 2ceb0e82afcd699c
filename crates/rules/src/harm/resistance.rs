//! Resisting damage. It is free, and no wound, stun or action lowers it.

use wilddie_dice::Rating;

use super::{Body, DamageType, Nature};
use crate::being::Being;
use crate::effect::Aim;
use crate::roll::{Parts, Reason};

impl Being<'_> {
    /// The higher of Strength and half stamina.
    pub fn resistance(&self) -> Rating {
        self.rating("strength").max(self.rating("stamina").half())
    }

    pub(crate) fn resistance_pool(&self, deals: DamageType, nature: Nature) -> Parts {
        let (name, strength) = self.sheet.attribute(&self.rules.skills, "strength");
        let resistance = self.resistance();
        let source = if resistance > strength { Reason::HalfStamina } else { Reason::Named(name) };
        let mut parts = self.own(Parts::new(source, resistance.pool()));
        parts.add(Reason::NaturalArmor, self.sheet.natural_armor.against(nature).pool());
        if let Some(armor) = &self.sheet.armor {
            parts.add(Reason::Named(armor.name.clone()), self.worn_protection().against(nature).pool());
        }
        if deals == DamageType::Ion && self.body() == Body::Living && !self.sheet.cyborg {
            parts.add(Reason::Organic, self.rules.stuns.organic_ion_bonus);
        }
        parts.append(self.effects_on(|aim| *aim == Aim::Resistance));
        parts
    }
}
