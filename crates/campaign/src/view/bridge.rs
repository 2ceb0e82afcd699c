//! A starship at a glance, for the GM and for its crew. It holds nothing that the crew may not know.

use wilddie_dice::Rating;
use wilddie_language::phrases::{count, length, span};
use wilddie_language::starships::{drive_fault, routing};
use wilddie_rules::combat::Meters;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::Status;
use wilddie_rules::sheet::FireArc;
use wilddie_rules::starships::DriveFault;
use wilddie_rules::vehicles::Seat;

use super::timers::in_rounds;
use super::{Plight, Speed};

pub struct Bridge {
    pub name: String,
    pub status: Status,
    pub hull: String,
    /// What there is to share among the arcs.
    pub shields: Rating,
    /// The dice that are up on each side.
    pub arcs: [(FireArc, Rating); 4],
    pub systems: Vec<Gauge>,
    pub stations: Vec<Station>,
    /// What the crew must not miss.
    pub alerts: Vec<String>,
    /// The trip that waits to be plotted, as a sentence.
    pub route: Option<String>,
    pub is_in_space: bool,
    pub is_jumping: bool,
    pub is_in_hyperspace: bool,
    /// No beam holds it, and its drives work.
    pub can_fly: bool,
}

/// One system, and how it is.
pub struct Gauge {
    pub label: String,
    pub reading: String,
    pub plight: Plight,
}

pub struct Station {
    pub seat: Seat,
    /// Each who sits there, and whether they are fit to serve.
    pub sitters: Vec<(String, bool)>,
    /// Who works it while none of those does.
    pub falls_to: Option<String>,
}

/// How long until it jumps, or until its crew expect to arrive. It follows the ship's name.
pub fn countdown(ship: Entity) -> Option<String> {
    let jump = ship.ship_state().jump.as_ref()?;
    Some(match jump.starts.after(if jump.is_under_way { jump.planned } else { 0 }).since(ship.now()) {
        0 => "is overdue".to_owned(),
        seconds if jump.is_under_way => format!("arrives in {}", span(seconds)),
        seconds => format!(
            "jumps in {}",
            in_rounds(ship, seconds).map_or_else(|| span(seconds), |rounds| count(rounds as i64, "round"))
        ),
    })
}

impl Bridge {
    pub(crate) fn new(ship: Entity) -> Bridge {
        let station = |seat: Seat| {
            let sitters: Vec<_> = ship.seated(seat).map(|one| (one.name.to_string(), one.is_stirring())).collect();
            let is_empty = seat != Seat::Copilot && sitters.iter().all(|(_, is_fit)| !is_fit);
            let stand_in = |one: Entity| if one.id == ship.id { "the crew".to_owned() } else { one.name.to_string() };
            Station { seat, sitters, falls_to: ship.operator(seat).filter(|_| is_empty).map(stand_in) }
        };
        Bridge {
            name: ship.name.to_string(),
            status: ship.status(),
            hull: ship.sheet.hull().to_string(),
            shields: ship.shields(),
            arcs: FireArc::SIDES.map(|arc| (arc, ship.shields_on(arc))),
            systems: systems(ship),
            stations: ship.stations().into_iter().map(station).collect(),
            alerts: alerts(ship),
            route: route(ship),
            is_in_space: ship.is_in_space(),
            is_in_hyperspace: ship.is_in_hyperspace(),
            can_fly: ship.holder().is_none() && ship.top_speed() > Speed::Stopped,
            is_jumping: ship.ship_state().jump.is_some(),
        }
    }

    /// Without whoever goes by this name.
    pub(crate) fn without(mut self, name: &str) -> Bridge {
        for station in &mut self.stations {
            station.sitters.retain(|(sitter, _)| sitter != name);
            station.falls_to.take_if(|stand_in| stand_in == name);
        }
        self.alerts.iter_mut().for_each(|alert| *alert = alert.replace(name, "a tractor beam"));
        self
    }
}

fn route(ship: Entity) -> Option<String> {
    let route = ship.ship_state().route.as_ref()?;
    let drive = ship.hyperdrive(false).or_else(|_| ship.hyperdrive(true));
    let seconds = drive.map_or(route.seconds, |drive| drive.times(route.seconds));
    let difficulty = route.difficulty_by(ship.rules, false);
    Some(format!("The trip takes {}, and the route's difficulty is {difficulty}.", span(seconds)))
}

fn systems(ship: Entity) -> Vec<Gauge> {
    let gauge = |label: &str, reading: String, plight| Gauge { label: label.to_owned(), reading, plight };
    let of = |now: Rating, new: Rating| if now < new { format!("{now} of {new}") } else { now.to_string() };
    let plight = |is_out: bool, is_hurt: bool| {
        if is_out && is_hurt {
            Plight::Down
        } else if is_hurt {
            Plight::Hurt
        } else {
            Plight::Fine
        }
    };
    let rated = |label, now: Rating, new: Rating| gauge(label, of(now, new), plight(now == Rating::ZERO, now < new));
    let Some(vehicle) = ship.participant.sheet.vehicle() else { return Vec::new() };
    let mut systems = vec![
        match ship.top_speed() {
            Speed::AllOut => gauge("Space", vehicle.space.unwrap_or(0).to_string(), Plight::Fine),
            Speed::Stopped => gauge("Space", "cannot move".to_owned(), Plight::Down),
            top => gauge("Space", format!("{}, {top} at most", vehicle.space.unwrap_or(0)), Plight::Hurt),
        },
        rated("Maneuver", ship.maneuverability(), vehicle.maneuverability),
    ];
    systems.extend(
        Some(ship.sheet.shields.first())
            .filter(|&new| new > Rating::ZERO)
            .map(|new| rated("Shields", ship.shields(), new)),
    );
    if let Some(drive) = super::ShipView::new(ship).and_then(|view| view.hyperdrive) {
        systems.push(match ship.ship_state().drive_faults.last() {
            None => gauge("Hyperdrive", drive.summary(), Plight::Fine),
            Some(&fault) => gauge(
                "Hyperdrive",
                drive_fault(fault).trim_start_matches("is ").to_owned(),
                plight(fault > DriveFault::Unreliable, true),
            ),
        });
    }
    for weapon in &ship.sheet.weapons {
        let (working, all) = (weapon.working(), weapon.mount.count());
        let reading = match weapon.damage_to_repair() {
            Some(status) if working == 0 => if status.is_final() { "destroyed" } else { "out" }.to_owned(),
            _ if working < all => format!("{}, {working} of {all} work", weapon.damage),
            _ if all > 1 => format!("{}, {all} mounts", weapon.damage),
            _ => weapon.damage.to_string(),
        };
        systems.push(gauge(
            &wilddie_language::phrases::capitalized(&weapon.name),
            reading,
            plight(working == 0, working < all),
        ));
    }
    systems
}

fn alerts(ship: Entity) -> Vec<String> {
    let (state, name) = (&ship.condition.vehicle, &ship.name);
    let held = ship.holder().zip(ship.gap_to_holder()).map(|(holder, gap)| match gap {
        Meters::ZERO => format!("Held alongside {}", holder.name),
        gap => format!("Held by {}, {} away", holder.name, length(gap, ship.unit())),
    });
    let doom = state.doom.map(|(fate, at)| {
        let rounds = at.since(ship.now()).div_ceil(ship.rules.time.round);
        format!("It {} in {}", wilddie_language::vehicles::doom(fate), count(rounds as i64, "round"))
    });
    let alerts = [
        doom,
        held.map(|held| if state.ship.jump.is_some() { held + ". The beam hinders the jump." } else { held }),
        countdown(ship).map(|countdown| format!("{name} {countdown}")),
        ship.is_frozen().then(|| "The controls are frozen".to_owned()),
        state.ship.generator_off.then(|| "The generator is shut down".to_owned()),
        state.ship.routing.as_ref().map(|power| format!("Power goes {}", routing(&power.order))),
    ];
    alerts.into_iter().flatten().collect()
}

impl crate::Snapshot {
    /// Of the starship that someone is, or is aboard.
    pub fn bridge(&self, who: u32) -> Option<Bridge> {
        self.entity(who).starship().filter(|ship| !ship.is_dead()).map(Bridge::new)
    }
}
