//! Vehicles and starships.

use serde_json::Value;
use wilddie_rules::combat::Cover;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{
    Details, Kind, Ratings, Sensor, SensorMode, Sheet, Shields, ShipSheet, SkillId, VehicleSheet, Weapon, skill_key,
};
use wilddie_rules::vehicles::Seat;

use super::{item_name, items, label, payload, skills, weapon};
use crate::json::fields::{Report, flag, note, text};

const REMARKS: [(&str, &str); 4] = [
    ("Type", "/vehicle_type/value"),
    ("Crew", "/crew/value"),
    ("Passengers", "/passengers/value"),
    ("Length", "/length/value"),
];

pub fn read(actor: &Value, rules: &Ruleset, report: &mut Report) -> Sheet {
    let (data, in_space) = (payload(actor), actor["type"] == "starship");
    let (mut sheet, mut vehicle) = (Sheet::new(Kind::Vehicle), VehicleSheet::default());
    vehicle.body = report.pips("its toughness", data, "/toughness/score");
    vehicle.maneuverability = report.pips("its maneuverability", data, "/maneuverability/score");
    sheet.shields = Shields::Whole(report.pips("its shields", data, "/shields/value"));
    vehicle.skill = Some(SkillId::new(&text(data, "/skill/value"))).filter(|skill| !skill.is_empty());
    vehicle.cover = cover(data, report);
    sheet.value = report.tally(data, "/cost/value").filter(|&cost| cost > 0);

    let mut movement = report.tally(data, "/move/value");
    if in_space {
        let in_air = report.tally(data, "/atmospheric/move/value").filter(|&movement| movement > 0);
        vehicle.space = movement;
        let by_space = || {
            if flag(data, "/atmospheric/value") == Some(false) {
                Some(0)
            } else {
                movement.map(|space| rules.starship.atmosphere_move(space))
            }
        };
        movement = in_air.or_else(by_space);
        vehicle.ship = ship(data, report);
    }
    match movement {
        Some(movement) => sheet.movement = movement,
        None => report.warn(format!("it has no Move in an atmosphere, so its Move is {}; check it", sheet.movement)),
    }

    let flies_solo = text(data, "/crew/value") == "1";
    for item in items(actor, &["vehicle-weapon", "starship-weapon"]) {
        match weapon::mounted(item, in_space, flies_solo, report) {
            Some(weapon) => sheet.weapons.push(weapon),
            None => sheet.gear.push(item_name(item).into()),
        }
    }
    if flag(data, "/embedded_pilot/value") == Some(true) {
        crew(actor, &mut vehicle, &sheet.weapons, rules, report);
    }
    for (heading, path) in REMARKS {
        note(&mut sheet, heading, &text(data, path));
    }
    let armor = report.pips("its armor", data, "/armor/score");
    if armor.in_pips() > 0 {
        report.warn(format!("its armor of {armor} is not added to the body; it is kept as a note"));
        note(&mut sheet, "Armor", &armor.to_string());
    }
    if !["", "none", "no-damage", "no damage"].contains(&label(data, "/damage/value", "damage_").as_str()) {
        report.warn("its damage is not imported; give it with `set`");
    }
    Sheet { details: Details::Vehicle(vehicle), ..sheet }
}

fn ship(data: &Value, report: &mut Report) -> ShipSheet {
    let mut sensor = |mode: SensorMode| {
        let units = report
            .tally(data, &format!("/sensors/types/{mode}/range"))
            .filter(|units| (1..=Sensor::MOST_UNITS).contains(units))?;
        Some((mode, Sensor { units, dice: report.pips("its sensors", data, &format!("/sensors/types/{mode}/score")) }))
    };
    let sensors = SensorMode::ALL
        .into_iter()
        .filter(|_| flag(data, "/sensors/value") != Some(false))
        .filter_map(&mut sensor)
        .collect();
    let model = Some(text(data, "/specialization/value")).filter(|model| !model.is_empty());
    ShipSheet {
        model: model.map(Into::into),
        hyperdrive: text(data, "/interstellar_drive/value").parse().ok(),
        sensors,
        ..ShipSheet::default()
    }
}

fn cover(data: &Value, report: &mut Report) -> Option<Cover> {
    Some(match label(data, "/cover/value", "cover_").as_str() {
        "" => return None,
        "none" | "no-cover" => Cover::None,
        "quarter" | "1/4" => Cover::Quarter,
        "half" | "1/2" => Cover::Half,
        "three-quarters" | "three-quarter" | "3/4" => Cover::ThreeQuarters,
        "full" => Cover::Full,
        _ => {
            report.warn("its cover is not none, 1/4, 1/2, 3/4 or full, so it is left out");
            return None;
        }
    })
}

/// An embedded pilot's skills sit on the ship, and become those of its nameless crew.
fn crew(actor: &Value, vehicle: &mut VehicleSheet, weapons: &[Weapon], rules: &Ruleset, report: &mut Report) {
    let mut pilot = Ratings::default();
    skills::read(actor, &mut pilot, report);
    let rating = |key: &str| pilot.find(&rules.skills, &skill_key(key)).map(|found| found.rating);
    let narrow = text(payload(actor), "/specialization/value");
    vehicle.crew_skill = vehicle.skill.as_ref().and_then(|skill| rating(&format!("{skill}: {narrow}")));
    vehicle.crew_gunnery = weapons.iter().find_map(|weapon| rating(weapon.skill.as_ref()?));
    let stations = [(Seat::Shields, "starship shields"), (Seat::Sensors, "sensors"), (Seat::Navigator, "astrogation")];
    let rated = |(station, skill)| Some((station, rating(skill).filter(|rating| rating.dice() > 0)?));
    vehicle.ship.crew = stations.into_iter().filter(|_| vehicle.space.is_some()).filter_map(rated).collect();
}
