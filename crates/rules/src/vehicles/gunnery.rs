//! Who fires a mounted weapon, which one, and at what cost in actions.

use wilddie_dice::Rating;

use super::place::Seat;
use crate::chance::Chance;
use crate::checks::{CannotRoll, Effort};
use crate::combat::{Arm, Attack};
use crate::entity::Entity;
use crate::event::Log;
use crate::movement::Immobile;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Unable, refused};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::rounds::Shot;
use crate::sheet::{FireArc, SkillId, Weapon};

/// Who works a mounted weapon.
#[derive(Clone, Copy)]
pub(crate) enum Gunner {
    Someone(Id),
    /// Each weapon has its own, so the pilot's actions and slips are not theirs.
    NamelessCrew,
}

impl<'a> Entity<'a> {
    /// The vehicle that it pilots or is a gunner of, for as long as that lasts.
    pub fn post(&self) -> Option<Entity<'a>> {
        let is_crew = self.condition.place?.seat != Seat::Passenger;
        self.host().filter(|host| is_crew && host.is_vehicle() && !host.is_dead())
    }

    /// Whose weapons it can attack with, the usual first. For a gunner that is the vehicle, and so it is for a pilot
    /// who carries no weapon.
    pub fn weapon_owners(&self) -> Vec<Entity<'a>> {
        let is_gunner = self.condition.place.is_some_and(|place| place.seat == Seat::Gunner);
        match self.post().filter(|vehicle| !vehicle.sheet.weapons.is_empty()) {
            Some(vehicle) if is_gunner || self.sheet.weapons.is_empty() => vec![vehicle, *self],
            Some(vehicle) => vec![*self, vehicle],
            None => vec![*self],
        }
    }

    /// Each weapon that it can attack with and its owner, the usual first and bare hands last.
    pub fn arms(&self) -> Vec<(Entity<'a>, Arm)> {
        let weapons = |owner: Entity<'a>| (0..owner.sheet.weapons.len()).map(move |place| (owner, Arm::Carried(place)));
        let hands = self.sheet.kind().is_being().then_some((*self, Arm::Brawl));
        self.weapon_owners().into_iter().flat_map(weapons).chain(hands).collect()
    }

    /// With a vehicle's weapon, the vehicle attacks and this one is its gunner.
    pub fn attack_with(&self, owner: Id, arm: Arm, target: Id) -> Attack {
        Attack { gunner: (owner != self.id).then_some(self.id), arm, ..Attack::new(owner, target) }
    }

    fn has_nameless_gunners(&self) -> bool {
        self.sheet.vehicle().is_some_and(|vehicle| vehicle.crew_skill.or(vehicle.crew_gunnery).is_some())
    }

    /// The gunners who are fit to serve, those with the fewest actions first.
    fn gunners(&self) -> Vec<Entity<'a>> {
        let mut gunners: Vec<Entity> =
            self.seated(Seat::Gunner).filter(|gunner| gunner.why_cannot_do_anything().is_none()).collect();
        gunners.sort_by_key(|gunner| (gunner.why_cannot_act().is_some(), gunner.condition.round.taken));
        gunners
    }

    fn named_gunner(&self, attack: &Attack) -> Option<Id> {
        attack.gunner.or_else(|| Some(self.gunners().first()?.id))
    }

    /// A gunner; else the nameless crew, if the weapon takes one; else the pilot.
    fn gunner_for(&self, attack: &Attack, weapon: &Weapon) -> Option<Gunner> {
        match self.named_gunner(attack) {
            Some(gunner) => Some(Gunner::Someone(gunner)),
            None if weapon.mount.crew > 0 && self.has_nameless_gunners() => Some(Gunner::NamelessCrew),
            None => self
                .pilot()
                .map(|pilot| pilot.id)
                .or(self.has_nameless_gunners().then_some(self.id))
                .map(Gunner::Someone),
        }
    }

    fn shots_of(&self, weapon: &Weapon) -> impl Iterator<Item = &Shot> {
        self.condition.round.shots.iter().filter(|shot| shot.weapon == weapon.name)
    }

    /// The actions that whoever would make this attack has already taken this round.
    pub fn actions_before(&self, attack: &Attack) -> u32 {
        let mounted = self.weapon_for(attack).ok().flatten().filter(|_| self.is_vehicle());
        let Some(weapon) = mounted.map(|place| &self.sheet.weapons[place]) else { return self.condition.round.taken };
        let own = match self.gunner_for(attack, weapon) {
            Some(Gunner::Someone(gunner)) => self.scene[gunner].condition.round.taken,
            _ => 0,
        };
        own.max(self.shots_of(weapon).count() as u32)
    }

    /// In a chase, what is ahead is in front and what is behind is at the back. Alongside, any arc bears.
    fn arc_of(&self, attack: &Attack) -> Option<FireArc> {
        let positions =
            self.position().zip(self.other(attack.target)?.position()).filter(|(own, theirs)| own != theirs);
        attack.arc.or(positions.map(|(own, theirs)| if theirs > own { FireArc::Front } else { FireArc::Back }))
    }

    /// The place of the weapon that a vehicle fires: the one that was named, or else the first that works, bears, and
    /// is not another gunner's this round. `None` for someone who attacks in person.
    pub(crate) fn weapon_for(&self, attack: &Attack) -> Result<Option<usize>, Halt> {
        match attack.arm {
            _ if self.sheet.kind().is_being() => return Ok(None),
            Arm::Carried(place) => return Ok(Some(place)),
            Arm::Usual | Arm::Brawl => {}
        }
        let gunner = self.named_gunner(attack);
        let bears = |weapon: &Weapon| self.arc_of(attack).is_none_or(|arc| weapon.mount.bears(arc));
        let is_taken = |weapon: &Weapon| gunner.is_some() && self.shots_of(weapon).any(|shot| shot.gunner != gunner);
        let weapons = self.sheet.weapons.iter().enumerate().filter(|_| attack.arm == Arm::Usual);
        let best = weapons.min_by_key(|&(place, weapon)| (!self.has_ready(place), !bears(weapon), is_taken(weapon)));
        best.map(|(place, _)| Some(place))
            .ok_or_else(|| refused(self.id, if self.is_vehicle() { Immobile::Unarmed } else { Immobile::Immovable }))
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Checks that the weapon bears and has its crew, and takes an action of each who works it.
    pub fn man_weapon(&mut self, attack: &Attack, weapon: &Weapon) -> Result<Gunner, Halt> {
        let (who, mount) = (attack.who, &weapon.mount);
        self.check_controls(who)?;
        let vehicle = self.entity(who);
        let gunner = vehicle.gunner_for(attack, weapon).ok_or_else(|| refused(who, Immobile::NoPilot))?;
        let shooter = if let Gunner::Someone(shooter) = gunner { Some(shooter) } else { None };
        let (gunners, needs) = (vehicle.gunners(), if vehicle.has_nameless_gunners() { 0 } else { mount.crew });
        let loaders = gunners.iter().map(|one| one.id).filter(|&one| Some(one) != shooter);
        let loaders: Vec<Id> = loaders.take(needs.saturating_sub(1) as usize).collect();

        let (name, has) = (|| weapon.name.clone(), gunners.len() as u32);
        let out_of_arc = vehicle.arc_of(attack).filter(|&arc| !mount.bears(arc));
        let out_of_arc =
            out_of_arc.map(|target| Immobile::OutOfArc { weapon: name(), target, arcs: mount.arcs.clone() });
        let short = (has < needs).then(|| Immobile::ShortCrew { weapon: name(), needs, has });
        self.refuse_if(who, out_of_arc.or(short).map(Unable::from))?;
        if let Some(shooter) = shooter {
            self.take_actions(shooter, 1, attack.effort.actions)?;
        }
        loaders.into_iter().try_for_each(|loader| self.take_actions(loader, 1, None))?;
        if self.scene.counts_actions() {
            self.participant(who).condition.round.shots.push(Shot { weapon: name(), gunner: shooter });
        }
        Ok(gunner)
    }

    /// A weapon's second shot of a round is a second action, whoever fires it.
    pub fn gunnery_roll(
        &mut self,
        attack: &Attack,
        gunner: Gunner,
        weapon: &Weapon,
        mut help: Parts,
    ) -> Result<Roll, Halt> {
        let (vehicle, usual) = (self.entity(attack.who), &self.rules.vehicle.gunnery);
        let fire_control: Rating = weapon.mount.fire_control - vehicle.controls_penalty();
        help.add(Reason::FireControl, fire_control.pool());
        let actions = attack.effort.actions.unwrap_or(0).max(vehicle.shots_of(weapon).count() as u32);
        let Gunner::Someone(gunner) = gunner else {
            Limit::Actions.allows(actions as usize)?;
            let crew = vehicle.crew_skill(usual)?;
            let mut parts = Parts::new(Reason::Skill(crew.source), crew.rating.pool());
            parts.add(Reason::Actions(actions), self.rules.action_penalty(actions));
            parts.append(help);
            parts.add(Reason::Bonus, attack.effort.bonus);
            let pool = parts.sum();
            self.refuse_if(attack.who, (pool.dice <= 0).then(|| CannotRoll::NoDice { skill: usual.clone(), pool }))?;
            return Ok(self.gm_roll(Some(attack.who), RollName::Attack, parts));
        };
        let sheet = self.scene[gunner].sheet.clone();
        let known = |skill: &&SkillId| {
            sheet.kind().is_being() && sheet.ratings().find(&self.rules.skills, skill.as_str()).is_some()
        };
        let skill = sheet.ratings().specialized(
            &self.rules.skills,
            weapon.skill.as_ref().filter(known).unwrap_or(usual),
            &weapon.name,
        );
        let effort = Effort { actions: Some(actions), ..attack.effort };
        self.voluntary_roll(gunner, RollName::Attack, skill, &effort, |_: Entity| help)
    }
}
