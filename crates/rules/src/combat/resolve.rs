//! One attack, from the trigger to the damage.

use wilddie_dice::Pool;

use super::event::{CannotFight, CombatEvent, CombatRefusal};
use super::to_hit::{Landing, Obstacles};
use super::{Attack, Band, BodyPart, Cover, Range, Reaction, ReactionKind, Shelter};
use crate::buildings::BuildingEvent;
use crate::chance::Chance;
use crate::event::Log;
use crate::harm::{Blow, DamageType};
use crate::map::{Bearing, MapEvent};
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::rounds::Bolt;
use crate::ruleset::BodyShot;
use crate::sheet::{FireArc, Kind, Weapon, WeaponClass};

impl<'a, C: Chance, L: Log> Referee<'a, C, L> {
    pub fn attack(&mut self, attack: &Attack) -> Result<(), Halt> {
        if attack.holds {
            return self.grapple(attack);
        }
        let sheet = self.scene[attack.who].sheet.clone();
        let attacker = self.entity(attack.who);
        self.entity(attack.target).check_spot(attack.spot)?;
        let measured = attacker.measured(attack);
        let attack = measured.as_ref().unwrap_or(attack);
        let weapon =
            sheet.weapon_at(attacker.weapon_for(attack)?.or_else(|| attacker.place_of(attack.arm, Weapon::is_aimed)));
        if weapon.is_aimed() {
            return self.attack_with(attack, &weapon, RollName::Attack);
        }
        let Attack { who, stun, called, body_part, part, shelter, .. } = *attack;
        if called.is_some() || body_part.is_some() || part.is_some() || shelter != Shelter::default() {
            return Err(CombatRefusal::NotAimed(weapon.name.clone()).into());
        }
        self.refuse_if(who, (stun && !weapon.can_stun()).then(|| CannotFight::NoStunSetting(weapon.name.clone())))?;
        self.throw(&self.entity(who).attack_as_throw(attack))
    }

    pub fn attack_with(&mut self, attack: &Attack, weapon: &Weapon, name: RollName) -> Result<(), Halt> {
        let Attack { who, target, stun, .. } = *attack;
        self.check_ship_shot(attack, weapon)?;
        let body_shot = self.body_shot(attack)?;
        let shelter = self.shelter_against(attack, weapon)?;
        let first_action = self.scene[who].condition.round.taken == 0;
        let (band, mut roll) = self.take_aim(attack, weapon, name)?;
        let mut blow = Blow { from: roll.roller, ..self.attack_blow(attack, weapon)? };
        body_shot.into_iter().for_each(|(part, shot)| blow.damage.add(Reason::BodyPart(part), shot.damage));
        let item = attack.called.map(|called| called.item).or(attack.location.and_then(|location| location.weapon));
        let at = item.map(|item| self.scene[target].sheet.weapons[item].name.clone());
        let at = at.or(attack.location.map(|location| <&str>::from(location.part).into()));
        let at = at.or(attack.body_part.map(|part| <&str>::from(part).into()));
        let from = self.entity(target).is_starship().then_some(blow.side);
        self.reveal(who);
        self.tell(who, || match attack.holds {
            true => CombatEvent::Grapples(target),
            false => CombatEvent::Attacks { target, weapon: weapon.name.clone(), band, stun, at, from },
        });

        if let Some(bearing) = attack.bearing {
            self.tell(who, || {
                MapEvent::Measures(Bearing { cover: attack.shelter.cover.unwrap_or(bearing.cover), ..bearing })
            });
        }
        let reaction = self.defend(attack, weapon, first_action)?;
        self.angle_shields(attack, &blow, first_action)?;
        let outruns = self.entity(target).outruns(weapon);
        if outruns > 0 {
            self.tell(target, || CombatEvent::Outruns(outruns));
        }
        let defense = self.rules.combat.defense.as_ref();
        let grabbing = defense.filter(|_| attack.holds).map_or(0, |defense| defense.grapple);
        let base = attack
            .difficulty
            .map_or_else(|| self.base_difficulty(weapon, band) + grabbing, |own| self.rules.number(own));
        let (defended, armed_bonus) = self.against_reaction(base, weapon, reaction);
        roll.parts.add(Reason::Armed, armed_bonus);
        let aimed_breach = attack.breach && attack.mark.is_some() && self.scene[target].sheet.kind() == Kind::Section;
        let wall = self.scene[target].sheet.within().or(aimed_breach.then_some(target));
        if weapon.class.is_melee() {
            [who, target].into_iter().for_each(|one| self.stir(one));
        }
        let wear = self.entity(who).wear_of(weapon).map_or(0, |wear| wear.adds);
        let smallness = self.entity(who).smallness_of(self.entity(target), weapon);
        let obstacles = Obstacles {
            target,
            difficulty: defended + outruns + wear + smallness,
            fumbles_below: (weapon.class == WeaponClass::Lightsaber)
                .then(|| base - self.rules.combat.lightsaber_fumble),
            cover: shelter.cover,
            mark: attack.mark.filter(|_| wall.is_some()),
            stance: self.stance_against(target, band),
        };
        let landing = self.roll_to_hit(&mut roll, obstacles, self.visibility(shelter, attack, body_shot))?;
        if landing == Landing::Fumble {
            self.tell(who, || CombatEvent::CutsSelf);
            let blow = self.entity(who).blow(weapon, weapon.damage.code, false);
            self.strike(who, blow)
        } else if landing == Landing::Miss {
            if blow.blaster && reaction.is_some_and(|reaction| reaction.kind == ReactionKind::Parry) {
                let ranges = Some(weapon.ranges_at(self.rules, blow.scale));
                let bolt = Bolt { damage: blow.damage.sum(), deals: blow.deals, band, ranges };
                self.participant(target).condition.round.bolts.push(bolt);
                self.tell(target, || CombatEvent::ParriesBolt);
            } else {
                self.tell(who, || CombatEvent::Misses);
            }
            Ok(())
        } else if let Some(wall) = wall.filter(|_| landing == Landing::Cover) {
            self.tell(wall, || BuildingEvent::HitsWall);
            self.strike(wall, Blow { breach: blow.breach && !aimed_breach, ..blow })
        } else if landing == Landing::Cover || shelter.cover == Some(Cover::Full) {
            self.hit_cover(target, shelter, blow)
        } else if blow.deals == DamageType::Tractor
            && self.entity(target).is_vehicle()
            && !self.entity(target).is_dead()
        {
            self.seize(attack, weapon, &blow)
        } else if attack.holds {
            self.take_hold(who, target);
            Ok(())
        } else if let Some(called) = attack.called {
            self.strike_item(target, called.item, &blow)
        } else {
            self.strike(target, blow)
        }
    }

    /// The figures for the part of the body that is aimed at.
    fn body_shot(&self, attack: &Attack) -> Result<Option<(BodyPart, &'a BodyShot)>, Halt> {
        let Some(part) = attack.body_part else { return Ok(None) };
        let shot =
            self.rules.combat.body_shots.get(&part).filter(|_| self.scene[attack.target].sheet.kind().is_being());
        Ok(Some((part, shot.ok_or(CombatRefusal::NoBodyShot(part))?)))
    }

    /// Cover that stays with a target is cover from shots; in melee only what the attack itself names counts.
    fn shelter_against(&mut self, attack: &Attack, weapon: &Weapon) -> Result<Shelter, Halt> {
        if attack.who == attack.target {
            return Err(CombatRefusal::SelfAttack.into());
        }
        self.require_on_stage(attack.target)?;
        let mut standing = self.scene[attack.target].condition.shelter;
        if standing.cover.is_none() {
            standing = self.entity(attack.target).cover_aboard(self.entity(attack.who), weapon).or(standing);
        }
        let smoke_around = |who| self.entity(who).smoke_around();
        standing.smoke = standing.smoke.or_else(|| smoke_around(attack.who).max(smoke_around(attack.target)));
        if let Some(bearing) = attack.bearing {
            let mut on_map = self.entity(attack.who).shelter_on_map(bearing, weapon);
            if bearing.cover == Cover::Full && attack.shelter.cover.is_none() && attack.shelter.strength.is_none() {
                self.refuse_if(attack.who, Some(CannotFight::FullCover(attack.target)))?;
                on_map.cover = None;
            }
            standing = standing.better_of(on_map);
        }
        if weapon.class.is_melee() {
            standing.cover = None;
        }
        match attack.shelter.or(standing) {
            Shelter { cover: Some(Cover::Full), strength: None, .. } => {
                Err(CombatRefusal::FullCover(attack.target).into())
            }
            shelter => Ok(shelter),
        }
    }

    /// Takes the action, and gathers the attacker's dice.
    fn take_aim(&mut self, attack: &Attack, weapon: &Weapon, name: RollName) -> Result<(Option<Band>, Roll), Halt> {
        let who = attack.who;
        let shooter = self.entity(attack.gunner.unwrap_or(who));
        let aimed = if weapon.class.is_melee() { Pool::ZERO } else { shooter.aim_bonus(attack.target) };
        let gunner = if self.entity(who).is_vehicle() { Some(self.man_weapon(attack, weapon)?) } else { None };
        if gunner.is_none() {
            self.take_actions(who, 1, attack.effort.actions)?;
        }
        self.draw(who, weapon, attack.stun)?;
        let band = match (weapon.class.is_melee(), attack.range) {
            (false, range) => {
                let range = range.or(attack.bearing.map(|bearing| Range::Meters(bearing.meters)));
                Some(self.band(who, weapon, range.unwrap_or_default())?)
            }
            (true, range) => {
                let far =
                    range.map_or(attack.bearing.is_some_and(|bearing| !bearing.is_in_reach), Range::is_beyond_reach);
                self.refuse_if(who, far.then(|| CannotFight::OutOfReach(weapon.name.clone())))?;
                None
            }
        };
        let sheet = self.scene[who].sheet.clone();
        let mut modifiers = Parts::default();
        modifiers.add(
            Reason::Scale,
            self.rules.larger_by(self.entity(attack.target).scale(), self.entity(who).scale_of(weapon)),
        );
        modifiers.add(Reason::CombinedFire, attack.combined.0);
        modifiers.add(Reason::Aimed, aimed);
        let roll = match gunner {
            Some(gunner) => self.gunnery_roll(attack, gunner, weapon, modifiers)?,
            None => self.voluntary_roll(
                who,
                name,
                sheet.ratings().skill_for(&self.rules.skills, weapon),
                &attack.effort,
                |entity| {
                    let mut help = entity.lightsaber_dice(weapon, &self.rules.force.skills.sense);
                    help.append(modifiers);
                    help
                },
            )?,
        };
        Ok((band, roll))
    }

    fn attack_blow(&self, attack: &Attack, weapon: &Weapon) -> Result<Blow, Refusal> {
        let entity = self.entity(attack.who);
        let mut blow = Blow {
            uncovered: attack.uncovered,
            part: attack.part,
            breach: attack.breach,
            side: attack.from.unwrap_or(FireArc::Front),
            location: attack.location,
            spot: attack.bearing.and_then(|bearing| bearing.spot).or(attack.spot),
            ..entity.blow(weapon, weapon.damage.code, attack.stun)
        };
        let control = entity.control_dice(weapon, entity.actions().max(attack.effort.actions.unwrap_or(0)));
        match attack.control {
            Some(chosen) if chosen.in_pips().abs() > control.sum().in_pips() => {
                return Err(CombatRefusal::ControlExceeded { most: control.sum() }.into());
            }
            Some(chosen) => blow.damage.add(Reason::Skill(self.rules.force.skills.control.clone()), chosen),
            None => blow.damage.append(control),
        }
        blow.damage.add(Reason::CombinedFire, attack.combined.1);
        blow.damage.append(entity.gun_settings(attack, weapon));
        Ok(blow)
    }

    /// The difficulty once the reaction counts, and what a weapon adds to the attack against bare hands.
    fn against_reaction(&self, base: i32, weapon: &Weapon, reaction: Option<Reaction>) -> (i32, Pool) {
        let Some(reaction) = reaction else { return (base, Pool::ZERO) };
        let (difficulty, combat) = (self.rules.melee_defended(base, reaction), &self.rules.combat);
        let is_armed = |class| self.rules.is_armed(class);
        match (weapon.class.is_melee(), is_armed(weapon.class), reaction.with.is_some_and(is_armed)) {
            (true, false, true) => (difficulty + combat.armed_parry, Pool::ZERO),
            (true, true, false) => (difficulty, Pool::pips(combat.armed_attack)),
            _ => (difficulty, Pool::ZERO),
        }
    }
}
