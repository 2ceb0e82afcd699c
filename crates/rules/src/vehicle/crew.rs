//! Pilots and gunners, and the nameless crew who serve where nobody is seated.

use wilddie_dice::Rating;

use crate::being::Being;
use crate::chance::Chance;
use crate::check::Effort;
use crate::combat::{Arm, Attack, Shelter};
use crate::event::Log;
use crate::movement::Immobile;
use crate::participant::Id;
use crate::place::Seat;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal, Unable, refused};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::sheet::{FireArc, Found, Training, Weapon};

/// Who works a mounted weapon.
#[derive(Clone, Copy)]
pub(crate) enum Gunner {
    Someone(Id),
    /// They have nothing else to do, so the pilot's actions and slips are not theirs.
    NamelessCrew,
}

impl<'a> Being<'a> {
    pub fn has_nameless_pilot(&self) -> bool {
        self.is_vehicle() && self.sheet.vehicle.crew_skill.is_some() && self.pilot().is_none()
    }

    pub(crate) fn driverless(&self) -> Immobile {
        if self.is_vehicle() { Immobile::NoPilot } else { Immobile::Immovable }
    }

    pub(crate) fn crew_skill(&self, skill: &str) -> Result<Found, Refusal> {
        let sheet = &self.sheet.vehicle;
        let fires = self.rules.skills.same(skill, &self.rules.vehicle.gunnery);
        let rating = sheet.crew_gunnery.filter(|_| fires).or(sheet.crew_skill);
        let rating = rating.ok_or(Refusal::Unable(self.id, self.driverless().into()))?;
        Ok(Found { source: "crew".into(), rating, training: Training::Skill })
    }

    /// The vehicle's own skill, if the pilot has it; else their skill with vehicles in general, or with any.
    pub(crate) fn operation_skill(&self, pilot: Being<'a>) -> &'a str {
        let (skills, theirs) = (&self.rules.skills, &pilot.participant.sheet);
        let own = self.participant.sheet.vehicle.skill.as_deref();
        let listed = |skill: &&str| theirs.listed_skill(skills, skill).is_some();
        let of_any = theirs
            .skills
            .iter()
            .filter(|(name, _)| own.is_none() && (name.ends_with("operation") || name.ends_with("piloting")));
        let of_any = of_any.max_by_key(|(_, skill)| skill.rating).map(|(name, _)| &**name);
        let general = if self.condition.vehicle.flying {
            ["piloting", "vehicle operation"]
        } else {
            ["vehicle operation", "piloting"]
        };
        let skill = own.filter(listed).or(of_any).or(general.into_iter().find(listed)).unwrap_or("mechanical");
        Some(theirs.specialized(skills, own.unwrap_or(skill), &self.name))
            .filter(|narrow| narrow.contains(':'))
            .unwrap_or(skill)
    }

    /// In a chase, what is ahead is in front and what is behind is at the back. Alongside, any arc bears.
    fn arc_of(&self, attack: &Attack) -> Option<FireArc> {
        let positions =
            self.position().zip(self.other(attack.target)?.position()).filter(|(own, theirs)| own != theirs);
        attack.arc.or(positions.map(|(own, theirs)| if theirs > own { FireArc::Front } else { FireArc::Back }))
    }

    /// A vehicle's usual weapon is the first that works and bears. `None` for anyone else, and for one that was named.
    pub(crate) fn weapon_for(&self, attack: &Attack) -> Result<Option<usize>, Halt> {
        if self.sheet.kind.is_being() || matches!(attack.arm, Arm::Carried(_)) {
            return Ok(None);
        }
        let bears = |weapon: &Weapon| self.arc_of(attack).is_none_or(|arc| weapon.mount.bears(arc));
        let weapons = self.sheet.weapons.iter().enumerate().filter(|_| attack.arm == Arm::Usual);
        let best = weapons.min_by_key(|(_, weapon)| (weapon.is_broken(), !bears(weapon)));
        best.map(|(place, _)| Some(place))
            .ok_or_else(|| refused(self.id, if self.is_vehicle() { Immobile::Unarmed } else { Immobile::Immovable }))
    }

    /// What its vehicle gives it against someone outside.
    pub(crate) fn cover_aboard(&self, attacker: Being, weapon: &Weapon) -> Shelter {
        let vehicle =
            self.host().filter(|host| host.is_vehicle() && host.id != attacker.conveyance().id && !host.is_dead());
        let Some((vehicle, cover)) = vehicle.and_then(|vehicle| Some((vehicle, vehicle.sheet.vehicle.cover?))) else {
            return Shelter::default();
        };
        let strength = vehicle.sheet.vehicle.body.pool()
            + (vehicle.sheet.scale - attacker.scale_of(weapon).max(self.sheet.scale)).pool();
        Shelter { cover: Some(cover), strength: Some(strength), ..Shelter::default() }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Who acts for a vehicle: its pilot, or the vehicle itself for its nameless crew.
    pub fn take_controls(&mut self, who: Id) -> Result<Id, Halt> {
        let vehicle = self.being(who);
        let pilot = vehicle.pilot().map(|pilot| pilot.id).or(vehicle.has_nameless_pilot().then_some(who));
        self.check_controls(who)?;
        pilot.ok_or_else(|| refused(who, Immobile::NoPilot))
    }

    fn check_controls(&mut self, who: Id) -> Result<(), Halt> {
        let vehicle = self.being(who);
        let frozen = vehicle.is_frozen().then(|| Immobile::Frozen { speed: vehicle.speed() }.into());
        self.object(who, vehicle.absence().or(frozen))
    }

    /// The pilot's skill and the vehicle's maneuverability. One that nobody chose is rolled even with no dice left.
    pub fn driving_roll(
        &mut self,
        who: Id,
        pilot: Id,
        name: RollName,
        effort: &Effort,
        chosen: bool,
    ) -> Result<Roll, Halt> {
        let vehicle = self.being(who);
        let skill = vehicle.operation_skill(self.being(pilot)).to_owned();
        let mut help = Parts::default();
        help.add(Reason::Maneuverability, vehicle.maneuverability().pool());
        if chosen {
            return self.voluntary_roll(pilot, name, &skill, effort, |_: Being| help);
        }
        let mut roll = self.forced_roll(pilot, name, &skill, effort)?;
        roll.parts.append(help);
        Ok(roll)
    }

    /// Checks that the weapon bears and has its crew, and takes the action of whoever fires it.
    pub fn man_weapon(&mut self, attack: &Attack, weapon: &Weapon) -> Result<Gunner, Halt> {
        let (who, mount) = (attack.who, &weapon.mount);
        self.check_controls(who)?;
        let vehicle = self.being(who);
        let gunners: Vec<Being> = vehicle.seated(Seat::Gunner).filter(|gunner| gunner.absence().is_none()).collect();
        let freshest = gunners.iter().min_by_key(|gunner| (gunner.objection().is_some(), gunner.condition.round.taken));
        let nameless = vehicle.sheet.vehicle.crew_skill.or(vehicle.sheet.vehicle.crew_gunnery).is_some();
        let pilot = vehicle.pilot().map(|pilot| pilot.id).or(nameless.then_some(who));
        let gunner = match attack.gunner.or(freshest.map(|gunner| gunner.id)) {
            Some(gunner) => Gunner::Someone(gunner),
            None if mount.crew > 0 && nameless => Gunner::NamelessCrew,
            None => Gunner::Someone(pilot.ok_or_else(|| refused(who, Immobile::NoPilot))?),
        };

        let (weapon, has) = (weapon.name.clone(), gunners.len() as u32);
        let out_of_arc = vehicle.arc_of(attack).filter(|&arc| !mount.bears(arc));
        let out_of_arc =
            out_of_arc.map(|target| Immobile::OutOfArc { weapon: weapon.clone(), target, arcs: mount.arcs.clone() });
        let short = (has < mount.crew && !nameless).then_some(Immobile::ShortCrew { weapon, needs: mount.crew, has });
        self.object(who, out_of_arc.or(short).map(Unable::from))?;
        if let Gunner::Someone(gunner) = gunner {
            self.take_actions(gunner, 1, attack.effort.actions)?;
        }
        Ok(gunner)
    }

    pub fn gunnery_roll(
        &mut self,
        attack: &Attack,
        gunner: Gunner,
        weapon: &Weapon,
        mut help: Parts,
    ) -> Result<Roll, Halt> {
        let (vehicle, usual) = (self.being(attack.who), &*self.rules.vehicle.gunnery);
        let fire_control: Rating = weapon.mount.fire_control - vehicle.controls_penalty();
        help.add(Reason::FireControl, fire_control.pool());
        let Gunner::Someone(gunner) = gunner else {
            let crew = vehicle.crew_skill(usual)?;
            let mut parts = Parts::new(Reason::Named(crew.source), crew.rating.pool());
            parts.append(help);
            parts.add(Reason::Bonus, attack.effort.bonus);
            return Ok(self.gm_roll(Some(attack.who), RollName::Attack, parts));
        };
        let sheet = self.scene[gunner].sheet.clone();
        let known = |skill: &&str| sheet.kind.is_being() && sheet.find(&self.rules.skills, skill).is_some();
        let skill =
            sheet.specialized(&self.rules.skills, weapon.skill.as_deref().filter(known).unwrap_or(usual), &weapon.name);
        self.voluntary_roll(gunner, RollName::Attack, skill, &attack.effort, |_: Being| help)
    }
}
