//! One attack, from the trigger to the damage.

use wilddie_dice::Pool;

use super::event::{CannotFight, CombatEvent, CombatRefusal};
use super::{Arm, Band, Cover, Range, React, Reaction, ReactionKind, Shelter, Size, Throw, Victim};
use crate::buildings::BuildingEvent;
use crate::chance::Chance;
use crate::checks::{Difficulty, Effort};
use crate::event::Log;
use crate::harm::Blow;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::rounds::Bolt;
use crate::sheet::{FireArc, Kind, SkillId, Weapon, WeaponClass};

#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub who: Id,
    pub target: Id,
    /// Who fires a vehicle's weapon. By default a gunner, or else the pilot.
    pub gunner: Option<Id>,
    /// Where the target lies from a vehicle. In a chase, its position says.
    pub arc: Option<FireArc>,
    pub arm: Arm,
    pub stun: bool,
    /// By default what a chase says, or else short.
    pub range: Option<Range>,
    /// The GM's own number, in place of that of the range or the weapon.
    pub difficulty: Option<Difficulty>,
    pub shelter: Shelter,
    pub react: Option<React>,
    pub effort: Effort,
    pub called: Option<CalledShot>,
    /// The size of a door that is aimed at, or of a spot to breach. A shot that it alone turns aside hits the wall.
    pub mark: Option<Size>,
    pub breach: bool,
    /// How many of the control dice go on a lightsaber's damage, or come off it. By default, all go on.
    pub control: Option<Pool>,
    /// A wound from it spares the armor.
    pub uncovered: bool,
    /// The cybernetic part that the GM says it strikes, by its place on the sheet.
    pub part: Option<usize>,
    /// What combined fire adds to the attack, and to the damage.
    pub combined: (Pool, Pool),
}

/// A shot at a weapon that the target holds. Parts of the body cannot be aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CalledShot {
    /// The weapon's place on the target's sheet.
    pub item: usize,
    pub size: Size,
}

impl Attack {
    pub fn new(who: Id, target: Id) -> Attack {
        Attack {
            who,
            target,
            gunner: None,
            arc: None,
            arm: Arm::Usual,
            stun: false,
            range: None,
            difficulty: None,
            shelter: Shelter::default(),
            react: None,
            effort: Effort::default(),
            called: None,
            mark: None,
            breach: false,
            control: None,
            uncovered: false,
            part: None,
            combined: (Pool::ZERO, Pool::ZERO),
        }
    }
}

impl Weapon {
    /// Whether it is a fair default for an attack on one target.
    pub fn is_aimed(&self) -> bool {
        self.class != WeaponClass::Grenade
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn attack(&mut self, attack: &Attack) -> Result<(), Halt> {
        let sheet = self.scene[attack.who].sheet.clone();
        let attacker = self.entity(attack.who);
        let weapon =
            sheet.weapon_at(attacker.weapon_for(attack)?.or_else(|| attacker.place_of(attack.arm, Weapon::is_aimed)));
        let measured = attack.range.is_none().then(|| self.entity(attack.who).range_to(attack.target)).flatten();
        let measured = measured.map(|range| Attack { range: Some(range), ..attack.clone() });
        let attack = measured.as_ref().unwrap_or(attack);
        if weapon.is_aimed() {
            return self.attack_with(attack, &weapon, RollName::Attack);
        }
        let Attack { who, arm, range, effort, stun, react, called, difficulty, part, shelter, .. } = *attack;
        if called.is_some() || difficulty.is_some() || part.is_some() || shelter != Shelter::default() {
            return Err(CombatRefusal::NotAimed(weapon.name.clone()).into());
        }
        self.refuse_if(who, (stun && !weapon.can_stun()).then(|| CannotFight::NoStunSetting(weapon.name.clone())))?;
        let victims = vec![Victim { who: attack.target, from_aim: Default::default(), from_blast: None }];
        self.throw(&Throw { who, arm, range, effort, react, victims })
    }

    pub fn attack_with(&mut self, attack: &Attack, weapon: &Weapon, name: RollName) -> Result<(), Halt> {
        let Attack { who, target, stun, .. } = *attack;
        let shelter = self.shelter_against(attack, weapon)?;
        let first_action = self.scene[who].condition.round.taken == 0;
        let (band, mut roll) = self.take_aim(attack, weapon, name)?;
        let blow = Blow { from: roll.roller, ..self.attack_blow(attack, weapon)? };
        let at = attack.called.map(|called| self.scene[target].sheet.weapons[called.item].name.clone());
        self.reveal(who);
        self.tell(who, || CombatEvent::Attacks { target, weapon: weapon.name.clone(), band, stun, at });

        let reaction = self.defend(attack, weapon, first_action)?;
        let base = attack.difficulty.map_or_else(|| self.base_difficulty(weapon, band), |own| self.rules.number(own));
        let (defended, armed_bonus) = self.against_reaction(base, weapon, reaction);
        roll.parts.add(Reason::Armed, armed_bonus);
        let aimed_breach = attack.breach && attack.mark.is_some() && self.scene[target].sheet.kind() == Kind::Section;
        let wall = self.scene[target].sheet.within().or(aimed_breach.then_some(target));
        let cover =
            self.roll_cover(target, shelter)? + self.roll_mark(target, attack.mark.filter(|_| wall.is_some()))?;
        if weapon.class.is_melee() {
            [who, target].into_iter().for_each(|one| self.stir(one));
        }
        let difficulty = defended + cover;

        // As margins: below `fumble` a lightsaber cuts its wielder, and from `cover` below a hit, the cover is hit.
        let fumble =
            (weapon.class == WeaponClass::Lightsaber).then(|| base - self.rules.combat.lightsaber_fumble - difficulty);
        let mut visibility = self.visibility_roll(target, shelter, attack.called.map(|called| called.size));
        let edges = [0, -cover, fumble.unwrap_or(0)];
        let reached = self.test(&mut roll, visibility.as_mut(), Some(difficulty), &edges, false)?.reached;

        if fumble.is_some_and(|fumble| reached < fumble) {
            self.tell(who, || CombatEvent::CutsSelf);
            let blow = self.entity(who).blow(weapon, weapon.damage.code, false);
            self.strike(who, blow)
        } else if reached < -cover {
            if blow.blaster && reaction.is_some_and(|reaction| reaction.kind == ReactionKind::Parry) {
                let ranges = Some(weapon.ranges_at(self.rules, blow.scale));
                let bolt = Bolt { damage: blow.damage.sum(), deals: blow.deals, band, ranges };
                self.participant(target).condition.round.bolts.push(bolt);
                self.tell(target, || CombatEvent::ParriesBolt);
            } else {
                self.tell(who, || CombatEvent::Misses);
            }
            Ok(())
        } else if let Some(wall) = wall.filter(|_| reached < 0) {
            self.tell(wall, || BuildingEvent::HitsWall);
            self.strike(wall, Blow { breach: blow.breach && !aimed_breach, ..blow })
        } else if reached < 0 || shelter.cover == Some(Cover::Full) {
            self.hit_cover(target, shelter, blow)
        } else if let Some(called) = attack.called {
            self.strike_item(target, called.item, &blow)
        } else {
            self.strike(target, blow)
        }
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
        let gunner = if self.entity(who).is_vehicle() { Some(self.man_weapon(attack, weapon)?) } else { None };
        if gunner.is_none() {
            self.take_actions(who, 1, attack.effort.actions)?;
        }
        self.draw(who, weapon, attack.stun)?;
        let band = match (weapon.class.is_melee(), attack.range) {
            (false, range) => Some(self.band(who, weapon, range.unwrap_or_default())?),
            (true, range) => {
                let far = range.is_some_and(Range::is_beyond_reach);
                self.refuse_if(who, far.then(|| CannotFight::OutOfReach(weapon.name.clone())))?;
                None
            }
        };
        let sheet = self.scene[who].sheet.clone();
        let mut modifiers = Parts::default();
        modifiers.add(Reason::Scale, (self.entity(attack.target).scale() - self.entity(who).scale_of(weapon)).pool());
        modifiers.add(Reason::CombinedFire, attack.combined.0);
        let roll = match gunner {
            Some(gunner) => self.gunnery_roll(attack, gunner, weapon, modifiers)?,
            None => self.voluntary_roll(
                who,
                name,
                sheet.ratings().skill_for(&self.rules.skills, weapon),
                &attack.effort,
                |entity| {
                    let mut help = entity.lightsaber_dice(weapon, SkillId::SENSE);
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
            ..entity.blow(weapon, weapon.damage.code, attack.stun)
        };
        let control = entity.lightsaber_dice(weapon, SkillId::CONTROL);
        match attack.control {
            Some(chosen) if chosen.in_pips().abs() > control.sum().in_pips() => {
                return Err(CombatRefusal::ControlExceeded { most: control.sum() }.into());
            }
            Some(chosen) => blow.damage.add(Reason::Skill(SkillId::CONTROL.clone()), chosen),
            None => blow.damage.append(control),
        }
        blow.damage.add(Reason::CombinedFire, attack.combined.1);
        Ok(blow)
    }

    /// The difficulty once the reaction counts, and what a weapon adds to the attack against bare hands.
    fn against_reaction(&self, base: i32, weapon: &Weapon, reaction: Option<Reaction>) -> (i32, Pool) {
        let Some(reaction) = reaction else { return (base, Pool::ZERO) };
        let (difficulty, combat) = (reaction.difficulty(base), &self.rules.combat);
        match (weapon.class.is_melee(), weapon.class.is_held_melee(), reaction.is_armed()) {
            (true, false, true) => (difficulty + combat.armed_parry, Pool::ZERO),
            (true, true, false) => (difficulty, Pool::pips(combat.armed_attack)),
            _ => (difficulty, Pool::ZERO),
        }
    }
}
