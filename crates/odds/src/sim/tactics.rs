//! How everyone fights. `docs/odds.md` explains each choice to the GM.

use strum::{EnumString, VariantNames};
use wilddie_rules::combat::{Arm, Band, Meters, Range};
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::DamageType;
use wilddie_rules::participant::Role;
use wilddie_rules::sheet::{Name, Weapon, WeaponClass};
use wilddie_rules::vehicles::Seat;

use super::tricks;

/// Of one ship in a round. A trial would otherwise be all broadsides.
const MOST_SHOTS: usize = 60;

macro_rules! tactic {
    ($($name:ident { $($variants:tt)* })+) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name { #[default] $($variants)* }
    )+};
}

tactic! {
    Targeting { Random, Focus }
    Arming { InHand, Strongest }
    Dodging { Skilled, Never, Always }
    Spending { Never, Attack, Resist }
    Pace { Prudent, Fastest }
    Daring { Never, WhenHurt, AtOnce }
}

#[derive(Clone, Debug, Default)]
pub struct Tactics {
    pub target: Targeting,
    pub weapon: Arming,
    pub dodge: Dodging,
    pub points: Spending,
    pub pace: Pace,
    pub force_points: Daring,
    /// If grenades are thrown: how far apart those of a side stand, off the map.
    pub grenades: Option<Meters>,
    pub medpacs: bool,
    pub powers: bool,
    /// The percentage of their side that has to be down.
    pub extras_run_at: Option<u8>,
    /// Attacks a round.
    pub actions: u32,
    /// In a chase, positions say by default; otherwise it is short.
    pub range: Option<Range>,
    /// In place of an initiative roll.
    pub first: Option<Name>,
    /// After so many, a trial is undecided.
    pub rounds: u32,
}

/// What one participant does, settled once from how it stands at the start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    pub arm: Arm,
    /// For each of the tactics' actions: a vehicle has one for each gunner with a weapon.
    pub shots: usize,
    /// The rounds that it spends closing to melee; `None` if it shoots.
    pub closes_for: Option<u32>,
    /// Its weapon is heavy enough to go through the wall at those inside.
    pub breaches: bool,
    pub dodges: bool,
    pub spends: Spending,
    pub dares: Daring,
}

impl Tactics {
    pub(super) fn has_tricks(&self) -> bool {
        self.grenades.is_some() || self.medpacs || self.powers || self.extras_run_at.is_some()
    }

    pub(super) fn habits(&self, entity: Entity) -> Habits {
        let band = match self.range {
            Some(Range::Band(band)) => band,
            Some(far) if far.is_beyond_reach() => Band::Medium,
            _ => Band::Short,
        };
        let usable = |&(place, weapon): &(usize, &Weapon)| {
            let is_far = |range| matches!(range, Range::Meters(far) if far > entity.ranges_of(weapon).long);
            let falls_short = entity.is_vehicle() && self.range.is_some_and(is_far);
            weapon.is_aimed() && weapon.deals != DamageType::Tractor && entity.has_ready(place) && !falls_short
        };
        let weapons = || entity.participant.sheet.weapons.iter().enumerate().filter(usable);
        let saber = self.powers.then(|| tricks::lightsaber(entity)).flatten();
        let held = match self.weapon {
            _ if let Some(place) = saber => Some((place, &entity.participant.sheet.weapons[place])),
            Arming::InHand => weapons().next(),
            Arming::Strongest => weapons().min_by_key(|(_, weapon)| std::cmp::Reverse(entity.punch(weapon).in_pips())),
        };
        let melee = held.map_or(WeaponClass::Brawl, |(_, weapon)| weapon.class).is_melee();

        let unhindered = entity.rules.undefended(band);
        Habits {
            arm: held
                .filter(|_| self.weapon == Arming::Strongest || saber.is_some())
                .map_or(Arm::Usual, |(place, _)| Arm::Carried(place)),
            shots: if entity.is_vehicle() {
                shots_of_vehicle(entity, weapons().map(|(_, weapon)| weapon))
            } else {
                usize::from(entity.sheet.kind().is_being())
            },
            closes_for: melee.then(|| (band as u32).saturating_sub(Band::Short as u32)),
            breaches: held.is_some_and(|(_, weapon)| entity.scale_of(weapon).in_pips() > 0),
            dodges: match self.dodge {
                _ if entity.rules.has_static_defenses() => false,
                Dodging::Skilled => saber.is_some() || entity.evasion().average() > f64::from(unhindered),
                other => other == Dodging::Always,
            },
            spends: if entity.casting.role == Role::Extra { Spending::Never } else { self.points },
            dares: if entity.casting.role == Role::Extra { Daring::Never } else { self.force_points },
        }
    }
}

/// One for each gunner with an emplacement to fire, and at least one. A starship's nameless gunners fire all of theirs.
fn shots_of_vehicle<'a>(vehicle: Entity, weapons: impl Iterator<Item = &'a Weapon>) -> usize {
    let (mut all, mut crewed) = (0, 0);
    for weapon in weapons {
        all += weapon.working() as usize;
        crewed += if vehicle.is_starship() && vehicle.is_fired_by_crew(weapon) { weapon.working() as usize } else { 0 };
    }
    all.min(match vehicle.seated(Seat::Gunner).count() {
        0 => crewed.clamp(1, MOST_SHOTS),
        gunners => gunners,
    })
}
