use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::event::{CannotUsePower, ForceEvent, ForceRefusal};
use crate::chance::Chance;
use crate::checks::{Aim, Difficulty, Effort, NewEffect, unaided};
use crate::combat::{Attack, Range};
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, refused};
use crate::roll::{Parts, Reason, RollName};
use crate::rounds::Time;
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::{Damage, Name, SkillId, Weapon, WeaponClass};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Power {
    pub control: Option<Difficulty>,
    pub sense: Option<Difficulty>,
    pub alter: Option<Difficulty>,
    pub kept_up: bool,
    pub modifier: Pool,
    pub on: Aim,
    /// How long the modifier of a power that is not kept up lasts. By default, the rest of the round.
    pub seconds: Option<u64>,
    /// It is lightsaber combat.
    pub lightsaber: bool,
}

impl Power {
    /// Each of these is an action.
    pub fn rolls(&self) -> impl Iterator<Item = (RollName, Difficulty)> {
        let rolls = [(RollName::Control, self.control), (RollName::Sense, self.sense), (RollName::Alter, self.alter)];
        rolls.into_iter().filter_map(|(name, difficulty)| Some((name, difficulty?)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KeptUp {
    pub name: Name,
    pub power: Power,
    /// When the round in which it was raised, and so already paid for, ends.
    pub costs_from: Time,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Raise {
    pub who: Id,
    pub power: Name,
    pub effort: Effort,
}

/// Aiming a parried bolt at someone.
#[derive(Clone, Debug, PartialEq)]
pub struct Deflect {
    pub who: Id,
    pub target: Id,
    /// By default what a chase says, or else the range that the bolt came from.
    pub range: Option<Range>,
    pub effort: Effort,
}

impl Scene {
    /// The GM's own powers, then those of the rule set.
    pub fn powers<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = (&'a Name, &'a Power)> {
        let own = &self.world.powers;
        own.iter().chain(rules.powers.iter().filter(|(name, _)| !own.contains_key(*name)))
    }
}

impl Entity<'_> {
    /// The actions that powers kept up cost this round.
    pub(crate) fn upkeep(&self) -> u32 {
        let costing = self.condition.powers.iter().filter(|up| up.costs_from <= self.now());
        costing.map(|up| up.power.rolls().count() as u32).sum()
    }

    pub fn in_lightsaber_combat(&self) -> bool {
        self.condition.powers.iter().any(|up| up.power.lightsaber)
    }

    /// The dice of a Force skill that lightsaber combat lends to this weapon.
    pub(crate) fn lightsaber_dice(&self, weapon: &Weapon, skill: &SkillId) -> Parts {
        let lent = weapon.class == WeaponClass::Lightsaber && self.in_lightsaber_combat();
        let learnt = lent.then(|| self.sheet.ratings().skills.get_key_value(skill.as_str())).flatten();
        learnt.map_or_else(Parts::default, |(name, learnt)| {
            self.own(Parts::new(Reason::Skill(name.clone()), learnt.rating.pool()))
        })
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn define_power(&mut self, name: &Name, power: &Power) -> Result<(), Halt> {
        self.scene.world_mut().powers.insert(name.clone(), power.clone());
        self.note(|| Event::PowerDefined(name.clone()));
        Ok(Limit::Powers.allows(self.scene.world.powers.len())?)
    }

    pub fn raise(&mut self, raise: &Raise) -> Result<(), Halt> {
        let Raise { who, power: name, mut effort } = raise.clone();
        let known = self.scene.powers(self.rules).find(|(known, _)| **known == name);
        let power = known.ok_or_else(|| ForceRefusal::NoSuchPower(name.clone()))?.1.clone();
        let condition = &self.scene[who].condition;
        if condition.powers.iter().any(|up| up.name == name) {
            return Err(ForceRefusal::PowerIsUp(who, name).into());
        }
        self.refuse_if(
            who,
            (power.lightsaber && condition.lightsaber_failed).then(|| CannotUsePower::PowerFailed(name.clone())),
        )?;
        self.take_actions(who, power.rolls().count() as u32, effort.actions)?;

        let mut rolls = Vec::new();
        for (roll, difficulty) in power.rolls() {
            // Each of these rolls is named after its Force skill.
            let skill = SkillId::new(roll.into());
            rolls.push((self.voluntary_roll(who, roll, &skill, &effort, unaided)?, difficulty));
            // Points go on the first roll; a Force Point then lasts the round by itself.
            (effort.force_point, effort.character_points) = (false, 0);
        }
        self.tell(who, || ForceEvent::Raises(name.clone()));
        let mut works = true;
        for (roll, difficulty) in rolls {
            works &= self.meets(roll, self.rules.number(difficulty))?;
        }

        if !works {
            self.participant(who).condition.lightsaber_failed |= power.lightsaber && self.scene.world.fight.is_some();
            self.tell(who, || ForceEvent::PowerFails(name));
            return Ok(());
        }
        self.tell(who, || ForceEvent::PowerWorks { power: name.clone(), kept_up: power.kept_up });
        let round_end = self.rules.after_rounds(self.now(), 1);
        if power.kept_up {
            self.participant(who).condition.powers.push(KeptUp { name, power, costs_from: round_end });
        } else if !power.modifier.is_zero() {
            let seconds = power.seconds.or(Some(round_end.since(self.now())));
            self.start_effect(who, &NewEffect { label: name, modifier: power.modifier, on: power.on, seconds })?;
        }
        Ok(())
    }

    pub fn drop_power(&mut self, who: Id, name: &Name) -> Result<(), Halt> {
        let powers = &mut self.participant(who).condition.powers;
        let place = powers.iter().position(|up| up.name == *name);
        powers.remove(place.ok_or_else(|| ForceRefusal::PowerIsDown(who, name.clone()))?);
        self.tell(who, || ForceEvent::PowerDrops(name.clone()));
        Ok(())
    }

    pub fn drop_all_powers(&mut self, who: Id) {
        for up in std::mem::take(&mut self.participant(who).condition.powers) {
            self.tell(who, || ForceEvent::PowerDrops(up.name));
        }
    }

    /// A returned bolt is a shot like any other, aimed with control.
    pub fn deflect(&mut self, deflect: &Deflect) -> Result<(), Halt> {
        let Deflect { who, target, range, effort } = *deflect;
        let able = self.entity(who).in_lightsaber_combat();
        let bolt = self.participant(who).condition.round.bolts.pop().filter(|_| able);
        let bolt = bolt.ok_or(refused(who, CannotUsePower::NoBoltParried))?;
        let weapon = Weapon {
            skill: Some(SkillId::CONTROL.clone()),
            deals: bolt.deals,
            ranges: bolt.ranges,
            ..Weapon::new("parried bolt", WeaponClass::Blaster, Damage::fixed(bolt.damage))
        };
        let range = range.or(self.entity(who).range_to(target)).or(bolt.band.map(Range::Band));
        let attack = Attack { range, effort, ..Attack::new(who, target) };
        let attack = self.entity(who).measured(&attack).unwrap_or(attack);
        self.attack_with(&attack, &weapon, RollName::Control)
    }
}
