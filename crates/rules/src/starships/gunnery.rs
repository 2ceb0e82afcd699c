//! What a shot by or at a starship adds to any other.

use wilddie_dice::{Pool, Rating};

use super::{CannotFly, Outlet, ShipRefusal, Source, Unit};
use crate::chance::Chance;
use crate::combat::{Attack, Ranges, combined_dice};
use crate::entity::Entity;
use crate::event::Log;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Reason};
use crate::ruleset::Ruleset;
use crate::sheet::{Scale, Sheet, SkillId, Weapon};

named! {
    pub enum ShipPart { Engines, Thrusters, Shields, Hyperdrive, Bridge, Weapon }
}

named! {
    /// Of a part of a ship: all its engines, one engine, or one exhaust port.
    pub enum LocationSize { Primary, Subsection, Specific }
}

/// The part of a ship that a shot is aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    pub part: ShipPart,
    /// The weapon's place on the ship's sheet. Without one, it is picked at random.
    pub weapon: Option<usize>,
    /// By default, as is usual for the part.
    pub size: Option<LocationSize>,
}

impl Weapon {
    /// Its own ranges in Space units, or else the usual ones at this scale.
    pub fn space_ranges_at(&self, rules: &Ruleset, scale: Scale) -> Ranges {
        let usual = || rules.starship.usual_ranges.result_or_first(scale.dice()).copied();
        self.mount.space_ranges.or_else(usual).unwrap_or_else(|| self.ranges_at(rules, scale))
    }
}

/// In an atmosphere, a ship's gun reaches so many meters for each unit that it reaches in space.
const METERS_A_UNIT: f64 = 100.0;

impl Ruleset {
    /// That of a starship whose sheet gives none.
    pub fn starship_scale(&self) -> Scale {
        self.starship.usual_scale
    }

    /// The weapon with the usual ranges of a starship's gun at this scale.
    pub fn ships_gun(&self, mut weapon: Weapon, scale: Scale) -> Weapon {
        let in_space = weapon.space_ranges_at(self, scale);
        (weapon.mount.space_ranges, weapon.ranges) = (Some(in_space), Some(in_space.times(METERS_A_UNIT)));
        weapon
    }

    /// For a weapon on this sheet that names no skill. On a starship, it goes by the weapon's scale.
    pub fn gunnery_skill(&self, vehicle: &Sheet, weapon: &Weapon) -> &SkillId {
        let by_scale = vehicle.ship().and_then(|_| self.starship.skills_at(weapon.scale.unwrap_or(vehicle.scale)));
        by_scale.map_or(&self.vehicle.gunnery, |skills| &skills.gunnery)
    }
}

impl Entity<'_> {
    /// A weapon's ranges where it is now.
    pub fn ranges_of(&self, weapon: &Weapon) -> Ranges {
        match self.unit() {
            Unit::Meters => weapon.ranges_at(self.rules, self.scale_of(weapon)),
            Unit::Space => weapon.space_ranges_at(self.rules, self.scale_of(weapon)),
        }
    }

    /// What its speed adds to the difficulty of hitting it with this weapon.
    pub(crate) fn outruns(&self, weapon: &Weapon) -> i32 {
        if !weapon.mount.missile {
            return 0;
        }
        let (mover, missiles) = (self.conveyance(), &self.rules.starship.missiles);
        let chart = if mover.unit() == Unit::Space { &missiles.units } else { &missiles.meters };
        chart.result(f64::from(mover.distance_at(mover.speed(), mover.gait())) as i32).copied().unwrap_or(0)
    }

    /// What changes a ship's damage: power that was routed to the weapon, and firing one of its linked barrels alone.
    pub(crate) fn gun_settings(&self, attack: &Attack, weapon: &Weapon) -> Parts {
        let mut parts = Parts::default();
        if self.ship_state().routing.is_some() {
            parts.add(Reason::ExtraPower, self.extra_power(&Outlet::Weapon(weapon.name.clone())).pool());
        }
        if let Some(barrels) = weapon.mount.linked.filter(|_| attack.unlinked) {
            let all = Rating::from_pips(weapon.damage.code.in_pips());
            let one = (all - combined_dice(barrels.get().into())).max(Rating::from_dice(1).min(all));
            parts.add(Reason::OneBarrel, one.pool() + -all.pool());
        }
        parts
    }

    /// The dice that aiming at a part of a ship adds to the difficulty.
    pub(crate) fn location_dice(&self, location: Location) -> (Reason, Pool) {
        let rules = &self.rules.starship;
        let size = location.size.unwrap_or(rules.locations[&location.part].size);
        (Reason::Location(size), rules.location_sizes[&size])
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(crate) fn check_ship_shot(&mut self, attack: &Attack, weapon: &Weapon) -> Result<(), Halt> {
        let (attacker, target) = (self.entity(attack.who), self.entity(attack.target));
        if attack.unlinked && weapon.mount.linked.is_none() {
            return Err(ShipRefusal::NotLinked(weapon.name.clone()).into());
        }
        if attack.location.is_some() && !target.is_starship() {
            return Err(refused(attack.target, CannotFly::NotAStarship));
        }
        let is_drained =
            attacker.ship_state().routing.is_some() && attacker.is_drained(&Source::Weapon(weapon.name.clone()));
        let why_not = match attack.location {
            _ if attacker.is_sealed_off_from(target) => Some(CannotFly::SealedIn),
            _ if is_drained => Some(CannotFly::Drained(weapon.name.clone())),
            Some(_) if attacker.scale_of(weapon) > target.sheet.scale => {
                Some(CannotFly::TooLargeToAim(weapon.name.clone()))
            }
            _ => None,
        };
        self.refuse_if(attack.who, why_not)?;
        self.require_in_realspace(attack.who, attack.target)
    }
}
