//! What lies between a shot and its target.

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::event::CombatEvent;
use super::{Attack, BodyPart};
use crate::chance::Chance;
use crate::event::Log;
use crate::harm::{Blow, DamageType};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, RollName};
use crate::ruleset::BodyShot;

named! {
    pub enum Cover {
        None,
        #[strum(serialize = "1/4")]
        Quarter,
        #[strum(serialize = "1/2")]
        Half,
        #[strum(serialize = "3/4")]
        ThreeQuarters,
        Full,
    }
}

named! {
    pub enum Smoke { None, Light, Thick, VeryThick }
}

named! {
    pub enum Light { Good, Poor, Moonlight, Darkness }
}

named! {
    /// Of a thing aimed at: 10 to 50 cm, 1 to 10 cm, or smaller.
    pub enum Size { Medium, Small, Tiny }
}

/// A target's own stays with it; an attack's overrides it, field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Shelter {
    pub cover: Option<Cover>,
    /// What the cover resists damage with. Without it, cover stops whatever hits it.
    pub strength: Option<Pool>,
    pub smoke: Option<Smoke>,
    pub light: Option<Light>,
}

impl Shelter {
    /// The more cover of the two with its own strength, the thicker smoke and the worse light.
    pub(super) fn better_of(self, other: Shelter) -> Shelter {
        let covering = if other.cover > self.cover { other } else { self };
        Shelter { smoke: self.smoke.max(other.smoke), light: self.light.max(other.light), ..covering }
    }

    pub fn or(self, other: Shelter) -> Shelter {
        Shelter {
            cover: self.cover.or(other.cover),
            strength: self.strength.or(other.strength),
            smoke: self.smoke.or(other.smoke),
            light: self.light.or(other.light),
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Smoke, bad light and a small mark add to the difficulty too, but there is nothing in them to hit.
    pub(super) fn visibility(
        &self,
        shelter: Shelter,
        attack: &Attack,
        body_shot: Option<(BodyPart, &BodyShot)>,
    ) -> Parts {
        let (combat, size) = (&self.rules.combat, attack.called.map(|called| called.size));
        let mut parts = Parts::default();
        if let Some((&smoke, &dice)) = shelter.smoke.and_then(|smoke| combat.smoke.get_key_value(&smoke)) {
            parts.add(Reason::Smoke(smoke), dice);
        }
        if let Some((&light, &dice)) = shelter.light.and_then(|light| combat.light.get_key_value(&light)) {
            parts.add(Reason::Light(light), dice);
        }
        if let Some((&size, &dice)) = size.and_then(|size| combat.called_shot.get_key_value(&size)) {
            parts.add(Reason::CalledShot(size), dice);
        }
        if let Some((why, dice)) = attack.location.map(|location| self.entity(attack.target).location_dice(location)) {
            parts.add(why, dice);
        }
        if let Some((part, shot)) = body_shot {
            parts.add(Reason::BodyPart(part), shot.harder);
        }
        parts
    }

    /// What gets through is rolled anew, with fewer dice. A stun bolt does nothing to things, so it never does.
    pub(super) fn hit_cover(&mut self, target: Id, shelter: Shelter, mut blow: Blow) -> Result<(), Halt> {
        self.tell(target, || CombatEvent::HitsCover);
        let Some(strength) = shelter.strength.filter(|_| blow.deals == DamageType::Normal) else { return Ok(()) };
        let chart = &self.rules.combat.through_cover;
        let mut damage = self.damage_roll(target, RollName::Penetration, &blow);
        let mut strength = self.gm_roll(Some(target), RollName::CoverStrength, Parts::new(Reason::Given, strength));
        let outcome = self.test(&mut damage, Some(&mut strength), None, chart.edges(), false)?;
        match chart.result(outcome.reached) {
            Some(&loss) if (self.damage_roll(target, RollName::Damage, &blow).parts.sum() + loss).dice > 0 => {
                blow.damage.add(Reason::Cover(shelter.cover.unwrap_or(Cover::Full)), loss);
                self.strike(target, blow)
            }
            _ => {
                self.tell(target, || CombatEvent::CoverHolds);
                Ok(())
            }
        }
    }
}
