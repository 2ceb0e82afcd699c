//! Lightsaber combat, the one power with rules of its own.

use wilddie_dice::Pool;

use super::event::CannotUsePower;
use crate::chance::Chance;
use crate::checks::Effort;
use crate::combat::{Attack, Cover, Range};
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Reason, RollName};
use crate::sheet::{Damage, SkillId, Weapon, WeaponClass};

/// Aiming a parried bolt at someone.
#[derive(Clone, Debug, PartialEq)]
pub struct Deflect {
    pub who: Id,
    pub target: Id,
    /// By default what a chase says, or else the range that the bolt came from.
    pub range: Option<Range>,
    pub effort: Effort,
}

impl Entity<'_> {
    pub fn in_lightsaber_combat(&self) -> bool {
        self.powers_felt().any(|up| up.power.lightsaber)
    }

    /// The dice of a Force skill that lightsaber combat lends to this weapon.
    pub(crate) fn lightsaber_dice(&self, weapon: &Weapon, skill: &SkillId) -> Parts {
        let lent = weapon.class == WeaponClass::Lightsaber && self.in_lightsaber_combat();
        let learnt = lent.then(|| self.sheet.ratings().skills.get_key_value(skill.as_str())).flatten();
        learnt.map_or_else(Parts::default, |(name, learnt)| {
            self.own(Parts::new(Reason::Skill(name.clone()), learnt.rating.pool()))
        })
    }

    /// The control dice that can go on its damage, as one of so many actions.
    pub(crate) fn control_dice(&self, weapon: &Weapon, actions: u32) -> Parts {
        let mut dice = self.lightsaber_dice(weapon, &self.rules.force.skills.control);
        if self.rules.options.actions_thin_control_dice && !dice.is_empty() {
            let penalty = self.rules.action_penalty(actions);
            let is_spent = (dice.sum() + penalty).in_pips() < 0;
            dice.add(Reason::Actions(actions), if is_spent { Pool::ZERO - dice.sum() } else { penalty });
        }
        dice
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A returned bolt is a shot like any other, aimed with control.
    pub(super) fn deflect(&mut self, deflect: &Deflect) -> Result<(), Halt> {
        let Deflect { who, target, range, effort } = *deflect;
        let able = self.entity(who).in_lightsaber_combat();
        let bolt = self.participant(who).condition.round.bolts.pop().filter(|_| able);
        let bolt = bolt.ok_or(refused(who, CannotUsePower::NoBoltParried))?;
        let weapon = Weapon {
            skill: Some(self.rules.force.skills.control.clone()),
            deals: bolt.deals,
            ranges: bolt.ranges,
            ..Weapon::new("parried bolt", WeaponClass::Blaster, Damage::fixed(bolt.damage))
        };
        let range = range.or(self.entity(who).range_to(target)).or(bolt.band.map(Range::Band));
        let attack = Attack { range, effort, ..Attack::new(who, target) };
        let mut attack = self.entity(who).measured(&attack).unwrap_or(attack);
        // Cover is judged from the attacker's center, so a shot can come from someone who is wholly hidden. A bolt can
        // go back the way that it came.
        if let Some(bearing) =
            attack.bearing.as_mut().filter(|_| self.entity(target).has_line_of_fire(self.entity(who)))
        {
            bearing.cover = bearing.cover.min(Cover::ThreeQuarters);
        }
        self.attack_with(&attack, &weapon, RollName::Control)
    }
}
