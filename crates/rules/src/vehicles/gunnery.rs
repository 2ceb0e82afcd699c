//! Who fires a mounted weapon, which one, and at what cost in actions.

use wilddie_dice::Rating;

use super::place::Seat;
use crate::chance::Chance;
use crate::checks::Effort;
use crate::combat::{Arm, Attack, Range};
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::DamageType;
use crate::movement::Immobile;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable, refused};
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
    /// who flies a starship or carries no weapon.
    pub fn weapon_owners(&self) -> Vec<Entity<'a>> {
        let seat = self.condition.place.map(|place| place.seat);
        let has_guns = |vehicle: &Entity| {
            !vehicle.sheet.weapons.is_empty() && matches!(seat, Some(Seat::Pilot | Seat::Copilot | Seat::Gunner))
        };
        match self.post().filter(has_guns) {
            Some(vehicle) if seat == Some(Seat::Gunner) || vehicle.is_starship() || self.sheet.weapons.is_empty() => {
                vec![vehicle, *self]
            }
            Some(vehicle) => vec![*self, vehicle],
            None => vec![*self],
        }
    }

    /// Each weapon that it can attack with and its owner, the usual first and bare hands last.
    pub fn arms(&self) -> Vec<(Entity<'a>, Arm)> {
        let weapons = |owner: Entity<'a>| (0..owner.sheet.weapons.len()).map(move |place| (owner, Arm::Carried(place)));
        let hands = self.sheet.kind().is_being().then_some((*self, Arm::Brawl));
        let mut arms: Vec<_> = self.weapon_owners().into_iter().flat_map(weapons).collect();
        arms.sort_by_key(|(owner, arm)| {
            let weapon = owner.arm(*arm, Weapon::is_aimed);
            (weapon.deals == DamageType::Tractor, weapon.mount.missile)
        });
        arms.into_iter().chain(hands).collect()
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
        attack
            .gunner
            .or_else(|| self.gunners().first().copied().or_else(|| self.on_duty(Seat::Copilot)).map(|gunner| gunner.id))
    }

    /// A gunner; else the copilot; else the nameless crew, if the weapon takes one; else the pilot.
    fn gunner_for(&self, attack: &Attack, weapon: &Weapon) -> Option<Gunner> {
        match self.named_gunner(attack) {
            Some(gunner) => Some(Gunner::Someone(gunner)),
            None if self.is_fired_by_crew(weapon) => Some(Gunner::NamelessCrew),
            None => self
                .pilot()
                .map(|pilot| pilot.id)
                .or(self.has_nameless_gunners().then_some(self.id))
                .map(Gunner::Someone),
        }
    }

    /// Whether each of its emplacements has nameless gunners of its own.
    pub fn is_fired_by_crew(&self, weapon: &Weapon) -> bool {
        (weapon.mount.crew > 0 || self.is_capital_ship()) && self.has_nameless_gunners()
    }

    /// Whether a starship has gunners enough that someone at another station has no call to fire this.
    pub(crate) fn is_left_to_gunners(&self, arm: Arm, who: Entity) -> bool {
        let crewed = self.sheet.weapons.iter().filter(|weapon| weapon.mount.crew > 0).map(Weapon::working);
        let is_elsewhere = who.condition.place.is_some_and(|place| place.seat != Seat::Gunner);
        let takes_crew = self.arm(arm, Weapon::is_aimed).mount.crew > 0;
        self.is_starship() && is_elsewhere && takes_crew && self.gunners().len() as u32 >= crewed.sum::<u32>().max(1)
    }

    /// Who leads a battery when nobody is named: the nameless gunners' own officer, or else a gunner.
    pub fn battery_leader(&self) -> Option<Entity<'a>> {
        if self.has_nameless_gunners() { Some(*self) } else { self.operator(Seat::Gunner) }
    }

    /// How often its least used emplacement has fired this round.
    fn volleys_of(&self, weapon: &Weapon) -> u32 {
        self.shots_of(weapon).count() as u32 / weapon.working().max(1)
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
        own.max(self.volleys_of(weapon))
    }

    fn arc_of(&self, attack: &Attack) -> Option<FireArc> {
        attack.arc.or_else(|| self.arc_to(self.other(attack.target)?))
    }

    /// The place of the weapon that a vehicle fires: the one that was named, or else the first that works, bears,
    /// reaches, and is not another gunner's this round. Missiles are kept for last. `None` for someone who attacks in
    /// person.
    pub(crate) fn weapon_for(&self, attack: &Attack) -> Result<Option<usize>, Halt> {
        match attack.arm {
            _ if self.sheet.kind().is_being() => return Ok(None),
            Arm::Carried(place) => return Ok(Some(place)),
            Arm::Usual | Arm::Brawl => {}
        }
        let gunner = self.named_gunner(attack);
        let bears = |weapon: &Weapon| self.arc_of(attack).is_none_or(|arc| weapon.mount.bears(arc));
        let is_anothers = |shot: &&Shot| {
            if gunner.is_some() { shot.gunner != gunner } else { self.is_starship() && shot.gunner.is_none() }
        };
        let is_taken = |weapon: &Weapon| self.shots_of(weapon).filter(is_anothers).count() as u32 >= weapon.working();
        // A tractor beam is fired only on purpose.
        let holds = |weapon: &Weapon| weapon.deals == DamageType::Tractor;
        let reaches = |weapon: &Weapon| match attack.range.or(attack.bearing.map(|way| Range::Meters(way.meters))) {
            Some(Range::Meters(distance)) => distance <= self.ranges_of(weapon).long,
            _ => true,
        };
        let weapons = self.sheet.weapons.iter().enumerate().filter(|_| attack.arm == Arm::Usual);
        let best = weapons.min_by_key(|&(place, weapon)| {
            (
                !self.has_ready(place),
                holds(weapon),
                !bears(weapon),
                !reaches(weapon),
                is_taken(weapon),
                weapon.mount.missile,
            )
        });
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
        let (mut gunners, needs) = (vehicle.gunners(), if vehicle.has_nameless_gunners() { 0 } else { mount.crew });
        // On a starship, the pilot too stands in for a gunner who is missing.
        let stand_ins = [Some(Seat::Copilot), vehicle.is_starship().then_some(Seat::Pilot)];
        gunners.extend(stand_ins.into_iter().flatten().filter_map(|seat| vehicle.on_duty(seat)));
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

    /// Has up to so many emplacements fire along with a shot, and counts those besides its own that do.
    pub(crate) fn man_battery(&mut self, attack: &Attack, guns: u32) -> Result<usize, Halt> {
        let (vehicle, sheet) = (self.entity(attack.who), self.scene[attack.who].sheet.clone());
        let attack = &vehicle.measured(attack).unwrap_or_else(|| attack.clone());
        let Some(weapon) = vehicle.weapon_for(attack)?.filter(|_| guns > 1).map(|place| &sheet.weapons[place]) else {
            return Ok(0);
        };
        let idle = weapon.working().saturating_sub(vehicle.shots_of(weapon).count() as u32).min(guns).saturating_sub(1)
            as usize;
        let idle = vehicle.shots_left(weapon).map_or(idle, |left| idle.min(left.saturating_sub(1) as usize));
        let lead = vehicle.named_gunner(attack);
        let named = vehicle
            .gunners()
            .into_iter()
            .filter(|one| Some(one.id) != lead && one.why_cannot_act().is_none())
            .map(|one| Some(one.id));
        let nameless = std::iter::repeat_n(None, if vehicle.has_nameless_gunners() { idle } else { 0 });
        let gunners: Vec<Option<Id>> = nameless.chain(named).take(idle).collect();
        for &gunner in &gunners {
            gunner.into_iter().try_for_each(|gunner| self.take_actions(gunner, 1, None))?;
            self.use_shot(attack.who, weapon)?;
            if self.scene.counts_actions() {
                self.scene.round_mut(attack.who).shots.push(Shot { weapon: weapon.name.clone(), gunner });
            }
        }
        Ok(gunners.len())
    }

    /// An emplacement's second shot of a round is a second action, whoever fires it.
    pub fn gunnery_roll(
        &mut self,
        attack: &Attack,
        gunner: Gunner,
        weapon: &Weapon,
        mut help: Parts,
    ) -> Result<Roll, Halt> {
        let (vehicle, usual) =
            (self.entity(attack.who), self.rules.gunnery_skill(&self.scene[attack.who].sheet, weapon));
        let fire_control: Rating = weapon.mount.fire_control - vehicle.controls_penalty();
        help.add(Reason::FireControl, fire_control.pool());
        let shots = (vehicle.shots_of(weapon).count() as u32).div_ceil(weapon.working().max(1));
        let effort = Effort { actions: Some(attack.effort.actions.unwrap_or(0).max(shots)), ..attack.effort };
        let Gunner::Someone(gunner) = gunner else {
            return self.crew_roll(attack.who, RollName::Attack, usual, &effort, help);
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

        self.voluntary_roll(gunner, RollName::Attack, skill, &effort, |_: Entity| help)
    }
}
