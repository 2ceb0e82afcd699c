//! A weapon in use: whether it can be used, what it takes to hit, and what it deals.

use std::borrow::Cow;

use wilddie_dice::Pool;

use super::event::{CannotFight, CombatEvent};
use super::{Band, Range, Ranges};
use crate::chance::Chance;
use crate::checks::Aim;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Blow, DamageType, Status};
use crate::healing::Subject;
use crate::participant::{Id, Participant};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, RollName};
use crate::ruleset::{MeleeDamage, Ruleset, WeaponWear};
use crate::sheet::{FireArc, Scale, Sheet, Weapon, WeaponClass};

/// Which weapon to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arm {
    /// The first that suits, or failing that bare hands.
    #[default]
    Usual,
    Brawl,
    /// By its place on the sheet.
    Carried(usize),
}

impl Weapon {
    /// Its own ranges, or else those of its stock model.
    pub fn reach(&self, rules: &Ruleset) -> Option<Ranges> {
        self.ranges.or_else(|| rules.gear.model_of(&self.name)?.ranges)
    }

    /// The same, or else the usual ranges of its class at this scale.
    pub fn ranges_at(&self, rules: &Ruleset, scale: Scale) -> Ranges {
        let usual = &rules.combat.usual_ranges;
        self.reach(rules).unwrap_or_else(|| match usual.by_scale.result(scale.dice()) {
            _ if self.class == WeaponClass::Grenade || self.damage.adds_strength => usual.thrown,
            Some(&by_scale) => by_scale,
            None if self.class == WeaponClass::Blaster => usual.blaster,
            None => usual.ranged,
        })
    }
}

impl Sheet {
    /// The weapon at this place, or else bare hands.
    pub(crate) fn weapon_at(&self, place: Option<usize>) -> Cow<'_, Weapon> {
        place.and_then(|place| self.weapons.get(place)).map_or_else(|| Cow::Owned(Weapon::brawl()), Cow::Borrowed)
    }
}

impl Participant {
    /// Whether the weapon at this place works, and is not used up.
    pub fn has_ready(&self, place: usize) -> bool {
        !self.sheet.weapons[place].is_broken() && self.supplies.weapons.get(place) != Some(0)
    }

    /// The place of the weapon that is meant. `None` is bare hands.
    pub(crate) fn place_of(&self, arm: Arm, suits: impl Fn(&Weapon) -> bool) -> Option<usize> {
        match arm {
            Arm::Usual => {
                (0..self.sheet.weapons.len()).find(|&place| suits(&self.sheet.weapons[place]) && self.has_ready(place))
            }
            Arm::Brawl => None,
            Arm::Carried(place) => Some(place),
        }
    }

    pub(crate) fn arm(&self, arm: Arm, suits: impl Fn(&Weapon) -> bool) -> Cow<'_, Weapon> {
        self.sheet.weapon_at(self.place_of(arm, suits))
    }

    /// The place and the count of a weapon that is counted. Of several that are alike, one that is not used up serves.
    fn stock_of(&self, weapon: &Weapon) -> Option<(usize, u32)> {
        let counts = Some(&self.supplies.weapons).filter(|counts| !counts.is_empty())?;
        let alike = (0..self.sheet.weapons.len()).filter(|&place| self.sheet.weapons[place] == *weapon);
        let place = alike.min_by_key(|&place| counts.get(place) == Some(0))?;
        Some((place, counts.get(place)?))
    }
}

impl Ruleset {
    /// For an attack against a parry.
    pub(super) fn is_armed(&self, class: WeaponClass) -> bool {
        class.is_held_melee() || (class == WeaponClass::Natural && self.options.natural_weapons_are_armed)
    }
}

impl<'a> Entity<'a> {
    /// What damage to a weapon that it carries takes away.
    pub(super) fn wear_of(&self, weapon: &Weapon) -> Option<&'a WeaponWear> {
        self.rules.combat.damaged_weapons.get(&weapon.status?).filter(|_| self.sheet.kind().is_being())
    }

    /// The damage that a weapon in its hands would deal to someone of character scale.
    pub fn punch(&self, weapon: &Weapon) -> Pool {
        let blow = self.blow(weapon, weapon.damage.code, false);
        blow.damage.sum() + self.rules.larger_by(blow.scale, Scale::PERSON)
    }

    pub(crate) fn range_to(&self, target: Id) -> Option<Range> {
        self.distance_apart(self.other(target)?).map(Range::Meters)
    }

    /// Whether an attack with this is made hand to hand, and so has no range.
    pub fn is_melee(&self, arm: Arm) -> bool {
        self.arm(arm, Weapon::is_aimed).class.is_melee()
    }

    pub fn scale_of(&self, weapon: &Weapon) -> Scale {
        weapon.scale.unwrap_or(self.sheet.scale)
    }

    /// `code` is the weapon's own, or that of one ring of its blast.
    pub(crate) fn blow(&self, weapon: &Weapon, code: Pool, stun: bool) -> Blow {
        let mut damage = Parts::default();
        if weapon.damage.adds_strength {
            let full_strength = match self.rules.options.melee_damage {
                MeleeDamage::Strength => true,
                MeleeDamage::StrengthDamage => {
                    weapon.class == WeaponClass::Natural || (weapon.class == WeaponClass::Brawl && stun)
                }
                MeleeDamage::HalfDice => false,
            };
            let (name, strength) =
                self.sheet.ratings().attribute(&self.rules.skills, &self.rules.skills.roles.strength);
            damage = if full_strength {
                Parts::new(Reason::Skill(name), strength.pool())
            } else {
                Parts::new(Reason::StrengthDamage, self.strength_damage().pool())
            };
            damage = self.own(damage);
            if full_strength {
                damage.append(self.added_strength());
            }
        }
        damage.add(Reason::Named(weapon.name.clone()), code);
        if let Some(most) = weapon.max_damage.filter(|most| most.in_pips() < damage.sum().in_pips()) {
            damage.add(Reason::WeaponMaximum, most - damage.sum());
        }
        damage.add(Reason::DamagedWeapon, self.wear_of(weapon).map_or(Pool::ZERO, |wear| wear.damage));
        damage.add(Reason::Controls, -self.controls_penalty().pool());
        damage.append(self.effects_on(|aim| *aim == Aim::Damage));
        Blow {
            from: Some(self.id),
            damage,
            deals: if stun { DamageType::Stun } else { weapon.deals },
            nature: weapon.nature(),
            scale: self.scale_of(weapon),
            blaster: weapon.class == WeaponClass::Blaster,
            uncovered: false,
            part: None,
            impact: false,
            breach: false,
            spot: None,
            side: FireArc::Front,
            location: None,
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Checks that a weapon can be used, and uses one up if they are counted.
    pub(super) fn draw(&mut self, who: Id, weapon: &Weapon, stun: bool) -> Result<(), Halt> {
        let (name, personal) = (|| weapon.name.clone(), self.scene[who].sheet.kind().is_being());
        self.refuse_if(who, weapon.is_broken().then(|| CannotFight::WeaponBroken(name())))?;
        self.refuse_if(who, self.scene[who].condition.held_by.map(CannotFight::Grappled))?;
        self.use_shot(who, weapon)?;
        let stock = self.scene[who].stock_of(weapon);
        self.refuse_if(who, matches!(stock, Some((_, 0))).then(|| CannotFight::NoneLeft(name())))?;
        self.refuse_if(
            who,
            (stun && !(weapon.can_stun() && (personal || weapon.stun_setting.is_some())))
                .then(|| CannotFight::NoStunSetting(name())),
        )?;
        if let Some((place, count)) = stock {
            self.participant(who).supplies.weapons.set(place, Some(count.saturating_sub(1)));
        }
        Ok(())
    }

    pub(super) fn band(&mut self, who: Id, weapon: &Weapon, range: Range) -> Result<Band, Halt> {
        let distance = match range {
            Range::Band(band) => return Ok(band),
            Range::Meters(distance) => distance,
        };
        let (ranges, unit) = (self.entity(who).ranges_of(weapon), self.entity(who).unit());
        let band = ranges.band(distance);
        self.refuse_if(
            who,
            band.is_none().then(|| CannotFight::OutOfRange { weapon: weapon.name.clone(), long: ranges.long, unit }),
        )?;
        Ok(band.unwrap_or(Band::Long))
    }

    /// To hit, before any reaction or cover. `band` is `None` in melee.
    pub(super) fn base_difficulty(&self, weapon: &Weapon, band: Option<Band>) -> i32 {
        let combat = &self.rules.combat;
        if let Some(defense) = &combat.defense {
            return defense.passive_at(band);
        }
        let usual = match (band, weapon.class) {
            (Some(band), _) => return self.rules.number(combat.range[&band]),
            (None, WeaponClass::Lightsaber) => combat.lightsaber,
            (None, WeaponClass::Melee) => {
                self.rules.gear.model_of(&weapon.name).and_then(|stock| stock.difficulty).unwrap_or(combat.melee)
            }
            (None, _) => combat.brawling,
        };
        self.rules.number(weapon.difficulty.unwrap_or(usual))
    }

    /// A called shot lands on a weapon in someone's hands.
    pub(super) fn strike_item(&mut self, holder: Id, place: usize, blow: &Blow) -> Result<(), Halt> {
        let chart = &self.rules.charts.item;
        let mut result = None;
        if blow.deals == DamageType::Normal {
            let mut damage = self.damage_roll(holder, RollName::Damage, blow);
            let strength = Parts::new(Reason::Given, self.rules.combat.held_item_strength);
            let mut strength = self.gm_roll(Some(holder), RollName::Resistance, strength);
            result = chart.result(self.test(&mut damage, Some(&mut strength), None, chart.edges(), false)?.reached);
        }
        let ladder = &self.rules.ladders.item;
        let item = &mut self.scene[holder].sheet_mut().weapons[place];
        let status = result.map(|&result| ladder.worsen(item.status.unwrap_or(Status::Undamaged), result));
        item.status = status.or(item.status);
        let item = item.name.clone();
        self.tell(holder, || CombatEvent::ItemStruck { item: item.clone(), status });
        if status.is_some() {
            self.set_back(holder, &Subject::Weapon(item));
        }
        Ok(())
    }
}
