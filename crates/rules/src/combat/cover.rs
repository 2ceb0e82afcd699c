//! What lies between a shot and its target.

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::event::CombatEvent;
use super::{Attack, Band, BodyPart};
use crate::chance::Chance;
use crate::event::Log;
use crate::harm::{Blow, DamageType};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, Roll, RollName};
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
    /// What partial cover adds to the difficulty.
    pub(super) fn roll_cover(&mut self, target: Id, shelter: Shelter) -> Result<i32, Halt> {
        match shelter.cover.and_then(|cover| self.rules.combat.cover.get_key_value(&cover)) {
            Some((&cover, &dice)) => {
                self.added_total(self.gm_roll(Some(target), RollName::Cover, Parts::new(Reason::Cover(cover), dice)))
            }
            None => Ok(0),
        }
    }

    pub(super) fn roll_mark(&mut self, door: Id, size: Option<Size>) -> Result<i32, Halt> {
        match size.and_then(|size| self.rules.combat.called_shot.get_key_value(&size)) {
            Some((&size, &dice)) => {
                self.total(self.gm_roll(Some(door), RollName::Cover, Parts::new(Reason::CalledShot(size), dice)))
            }
            None => Ok(0),
        }
    }

    /// What lying down adds to the difficulty. From near, or hand to hand, it takes away.
    pub(super) fn roll_stance(&mut self, target: Id, band: Option<Band>) -> Result<i32, Halt> {
        let Some(dice) = self.rules.combat.prone.filter(|_| self.scene[target].condition.prone) else { return Ok(0) };
        let total = self.total(self.gm_roll(Some(target), RollName::Stance, Parts::new(Reason::Prone, dice)))?;
        Ok(if matches!(band, Some(Band::Medium | Band::Long)) { total } else { -total })
    }

    /// Smoke, bad light and a small mark add to the difficulty too, but there is nothing in them to hit. They come as a
    /// roll, or as a flat figure.
    pub(super) fn visibility_roll(
        &self,
        shelter: Shelter,
        attack: &Attack,
        body_shot: Option<(BodyPart, &BodyShot)>,
    ) -> (Option<Roll>, i32) {
        let (combat, size) = (&self.rules.combat, attack.called.map(|called| called.size));
        let smoke = shelter.smoke.and_then(|smoke| Some((Reason::Smoke(smoke), *combat.smoke.get(&smoke)?)));
        let light = shelter.light.and_then(|light| Some((Reason::Light(light), *combat.light.get(&light)?)));
        let size = size.and_then(|size| Some((Reason::CalledShot(size), *combat.called_shot.get(&size)?)));
        let location = attack.location.map(|location| self.entity(attack.target).location_dice(location));
        let body =
            body_shot.map(|(part, shot)| (Reason::BodyPart(part), shot.harder)).filter(|(_, dice)| !dice.is_zero());
        let parts: Parts = [smoke, light, size, location, body].into_iter().flatten().collect();
        match parts.sum() {
            Pool { dice: 0, pips } => (None, pips),
            _ => (Some(self.gm_roll(Some(attack.target), RollName::Visibility, parts)), 0),
        }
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
