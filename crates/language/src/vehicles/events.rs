//! What happened to a vehicle.

use wilddie_rules::entity::Entity;
use wilddie_rules::movement::Speed;
use wilddie_rules::participant::Id;
use wilddie_rules::vehicles::{Doom, Seat, System, VehicleEvent, VehicleRefusal};

use crate::narrator::{Hearing, Narrator};
use crate::phrases::count;
use crate::report::Line;
use crate::report::Tone::{Good, Grave, Hurt, Plain, Quiet};

pub fn system(system: System) -> &'static str {
    match system {
        System::Breakdown => "mechanical failure",
        System::Drive => "powerplant",
        System::Moves => "lost Moves",
        System::Maneuverability => "maneuverability",
        System::Shields => "shields",
        System::Hyperdrive => "hyperdrive",
        System::Generator => "generator",
    }
}

/// Whoever has it.
pub fn seat(seat: Seat) -> &'static str {
    match seat {
        Seat::Shields => "shield operator",
        Seat::Sensors => "sensor operator",
        other => other.into(),
    }
}

/// It follows a name.
pub fn doom(doom: Doom) -> &'static str {
    match doom {
        Doom::Overload => "explodes",
        Doom::BreakUp => "breaks up",
    }
}

impl Narrator<'_> {
    pub(crate) fn vehicle_event(&self, who: Id, event: &VehicleEvent) -> Line {
        let name = self.name(who);
        let (tone, text) = match event {
            VehicleEvent::JoinsSide(side) => (Plain, format!("{name} is now on the side {side}, with its pilot.")),
            VehicleEvent::Placed(place) if self.find(place.at).is_some_and(|host| host.sheet.kind().is_site()) => {
                (Plain, format!("{name} is in {}.", self.name(place.at)))
            }
            VehicleEvent::Placed(place) => (
                Plain,
                format!(
                    "{name} is {} of {}.",
                    format_args!(
                        "{} {}",
                        if matches!(place.seat, Seat::Gunner | Seat::Passenger) { "a" } else { "the" },
                        seat(place.seat)
                    ),
                    self.name(place.at)
                ),
            ),
            VehicleEvent::Alights(host) => match self.entity(*host).map(|host| host.speed()) {
                Some(speed) if speed > Speed::Cautious => (
                    Hurt,
                    format!("{name} is out of {}, at {speed} speed. Any harm is up to the GM.", self.name(*host)),
                ),
                _ => (Plain, format!("{name} is out of {}.", self.name(*host))),
            },
            VehicleEvent::Thrown(passenger) => {
                return Line::Heading(format!("{} is thrown about", self.name(*passenger)));
            }
            VehicleEvent::TriesToLand => return Line::Heading(format!("{name} is brought down")),
            VehicleEvent::ShieldsBlown { left } => (Hurt, format!("{name}'s shields are blown down to {left}.")),
            VehicleEvent::ControlsDamaged { count } if self.rules.vehicle.controls_only_steer => {
                (Hurt, format!("{name}'s controls are damaged: -{count}D to maneuverability."))
            }
            VehicleEvent::ControlsDamaged { count } => (
                Hurt,
                format!(
                    "{name}'s controls are damaged: -{count}D to maneuverability, fire control, damage and shields."
                ),
            ),
            VehicleEvent::ControlsReturn { frozen: true } => {
                (Quiet, format!("{name}'s controls no longer cost dice, but are still frozen."))
            }
            VehicleEvent::ControlsReturn { .. } => (Quiet, format!("{name}'s controls recover.")),
            VehicleEvent::Freezes { dead } => {
                let state = if *dead { "dead" } else { "frozen" };
                (Grave, format!("{name}'s controls are {state}: it goes straight on, and crashes if a roll fails."))
            }
            VehicleEvent::Thaws => (Good, format!("{name} answers its controls again.")),
            VehicleEvent::LosesManeuverability { left } => {
                (Hurt, format!("{name}'s maneuverability is down to {left}."))
            }
            VehicleEvent::LosesMoves { lost, top: Speed::Stopped } => {
                (Hurt, format!("{name} has lost {}, and cannot move.", count(*lost, "Move")))
            }
            VehicleEvent::LosesMoves { lost, top } => {
                (Hurt, format!("{name} has lost {}: {top} speed at most.", count(*lost, "Move")))
            }
            VehicleEvent::WeaponHit { weapon, is_destroyed, left } => {
                let state = if *is_destroyed { "destroyed" } else { "out of action" };
                match left {
                    0 => (Hurt, format!("{name}'s {weapon} is {state}.")),
                    left => (Hurt, format!("One emplacement of {name}'s {weapon} is {state}, which leaves {left}.")),
                }
            }
            VehicleEvent::NoWeaponToLose => (Plain, format!("{name} has no weapon to lose.")),
            VehicleEvent::AllWeaponsHit { are_destroyed: true } => {
                (Hurt, format!("All of {name}'s weapons are destroyed."))
            }
            VehicleEvent::AllWeaponsHit { .. } => (Hurt, format!("All of {name}'s weapons shut down.")),
            VehicleEvent::PowerplantDestroyed => (Grave, format!("{name}'s powerplant is destroyed.")),
            VehicleEvent::RollsToAStop => (Plain, format!("{name} rolls to a stop.")),
            VehicleEvent::Doomed { doom: fate, rounds } => {
                let way_out = match (fate, self.entity(who).filter(Entity::is_starship)) {
                    (Doom::Overload, Some(_)) => "shutting the generator down saves it",
                    (Doom::Overload, None) => "stop it, and get everyone out",
                    (Doom::BreakUp, Some(ship)) if ship.is_in_space() => "get everyone out",
                    (Doom::BreakUp, _) => "stopping it saves it, or all can get out",
                };
                (Grave, format!("{name} {} in {}: {way_out}.", doom(*fate), count(*rounds, "round")))
            }
            VehicleEvent::Succumbs(fate) => (Grave, format!("{name} {}.", doom(*fate))),
            VehicleEvent::Lands => (Good, format!("{name} comes safely to rest.")),
            VehicleEvent::Repaired(which) => (Good, format!("Repaired: {name}'s {}.", system(*which))),
        };
        Line::Says(tone, text)
    }
}

impl Narrator<'_> {
    pub(crate) fn vehicle_hearing(&self, event: &VehicleEvent) -> Hearing {
        use VehicleEvent::*;
        match event {
            Placed(_) | Alights(_) | Succumbs(_) | RollsToAStop | Lands => Hearing::Everyone,
            JoinsSide(_) => Hearing::Nobody,
            ShieldsBlown { .. }
            | ControlsDamaged { .. }
            | ControlsReturn { .. }
            | Freezes { .. }
            | Thaws
            | LosesManeuverability { .. }
            | LosesMoves { .. }
            | WeaponHit { .. }
            | NoWeaponToLose
            | AllWeaponsHit { .. }
            | PowerplantDestroyed
            | Doomed { .. }
            | TriesToLand
            | Repaired(..)
            | Thrown(..) => Hearing::Friends,
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn vehicle_refusal(&self, refusal: &VehicleRefusal) -> String {
        match refusal {
            VehicleRefusal::NoSuchStation { host, seat: station } => {
                format!("{} has no place for a {}; choose pilot, gunner or passenger", self.name(*host), seat(*station))
            }
            VehicleRefusal::CannotHold { host, who } => {
                format!("{} cannot be put in or on {}", self.name(*who), self.name(*host))
            }
        }
    }
}
