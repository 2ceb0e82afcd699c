//! The figures that only a starship has, from a stat block, a table and Foundry.

use serde_json::json;

use super::*;

const TERN: &str = "Craft: Halden Tern freighter
Scale: Starfighter
Skill: Space transports: Tern
Crew Skill: Astrogation 3D+1, sensors 3D, space transports 4D, starship gunnery 4D+1, starship shields 3D+2
Hyperdrive Multiplier: x2
Hyperdrive Backup: x12
Nav Computer: Yes
Maneuverability: 1D
Space: 5
Atmosphere: 295; 850 kmh
Hull: 4D
Shields: 2D
Sensors:
Passive: 10/0D
Scan: 25/1D
Search: 40/2D
Focus: 2/3D
Weapons:
";

/// Its drives and its sensors.
fn systems(sheet: &Sheet) -> String {
    let ship = sheet.ship().unwrap();
    let drives = [ship.hyperdrive, ship.backup].into_iter().flatten().map(|drive| format!("x{drive}"));
    list(drives.chain(ship.sensors.iter().map(|(mode, sensor)| format!("{mode} {sensor}"))))
}

fn batteries(sheet: &Sheet) -> String {
    list(sheet.weapons.iter().map(|weapon| {
        let (mount, missile) = (&weapon.mount, if weapon.mount.missile { " missile" } else { "" });
        let ranges = mount.space_ranges.map_or("-".to_owned(), |ranges| ranges.to_string());
        format!("{} x{} {ranges} {}{missile}", weapon.name, mount.count(), weapon.deals)
    }))
}

#[test]
fn a_block_gives_drives_sensors_a_model_and_the_crews_stations() {
    let sheet = clean(TERN, 0);
    let ship = sheet.ship().unwrap();
    assert_eq!(systems(&sheet), "x2, x12, passive 10/0D, scan 25/1D, search 40/2D, focus 2/3D");
    assert_eq!((ship.model.as_deref(), ship.lacks_nav_computer), (Some("Halden Tern freighter"), false));
    assert_eq!(
        list(ship.crew.iter().map(|(seat, dice)| format!("{seat} {dice}"))),
        "shields 3D+2, sensors 3D, navigator 3D+1"
    );
    assert_eq!((sheet.vehicle().unwrap().space, sheet.movement), (Some(5), 295));
}

#[test]
fn a_multiplier_is_read_however_it_is_written() {
    let forms = [
        ("x1/2", "x0.5"),
        ("×0.5", "x0.5"),
        ("Class 2", "x2"),
        ("3x", "x3"),
        ("x1 (backup x10)", "x1, x10"),
        ("None", ""),
    ];
    for (written, read) in forms {
        let ship = clean(
            &format!("Craft: Tern\nScale: Starfighter\nSpace: 4\nAtmosphere: 280\nHull: 3D\nHyperdrive: {written}"),
            0,
        );
        assert_eq!(systems(&ship), read, "{written}");
    }
    let (ship, warnings) =
        warned("Craft: Tern\nScale: Starfighter\nSpace: 4\nAtmosphere: 280\nHull: 3D\nHyperdrive: fast");
    assert!(systems(&ship).is_empty() && warnings.contains("no readable multiplier"), "{warnings}");
}

#[test]
fn a_sensor_that_cannot_be_read_is_warned_of_once() {
    let (ship, warnings) = warned(TERN.replace("25/1D", "25/ID"));
    assert_eq!(systems(&ship), "x2, x12, passive 10/0D, search 40/2D, focus 2/3D");
    assert_eq!(warnings.matches("25/ID").count(), 1, "{warnings}");
}

#[test]
fn weapons_have_both_ranges_and_are_told_apart_by_name() {
    let weapons = "2 Tractor Beam Projectors\nSpace Range: 1-5/15/30\nAtmosphere Range: 100-500/1.5/3 km\nDamage: 4D\n\
                   Concussion Missile Rack\nSpace Range: 1/3/7\nDamage: 8D\n\
                   Ion Cannon\nSpace Range: 1-3/7/36\nDamage: 3D\n";
    let ship = clean(&format!("{TERN}{weapons}"), 0);
    assert_eq!(
        batteries(&ship),
        "2 Tractor Beam Projectors x2 1-5/15/30 tractor, Concussion Missile Rack x1 1-1/3/7 normal missile, \
         Ion Cannon x1 1-3/7/36 ion"
    );
    assert_eq!(ship.weapons[0].ranges.unwrap().to_string(), "100-500/1500/3000");
}

#[test]
fn a_battery_that_is_shared_among_arcs_is_a_weapon_for_each() {
    let ship = clean(&format!("{TERN}12 Turbolasers\nFire Arc: 6 front, 3 left, 3 right\nDamage: 4D"), 0);
    assert_eq!(
        batteries(&ship),
        "front Turbolasers x6 - normal, left Turbolasers x3 - normal, right Turbolasers x3 - normal"
    );
}

#[test]
fn a_table_has_columns_for_them() {
    let table = "Name,Model,Scale,Space,Atmosphere,Hull,Hyperdrive,Backup,Nav Computer,Passive,Search,Weapon,Damage,Space Range\n\
                 Kite,Tern,starfighter,5,295,4D,x2,12,no,10/0D,40/2D,2 lasers,4D,1-3/12/25";
    let ship = clean(table, 0);
    assert_eq!(systems(&ship), "x2, x12, passive 10/0D, search 40/2D");
    assert_eq!(batteries(&ship), "2 lasers x2 1-3/12/25 normal");
    assert_eq!((ship.ship().unwrap().model.as_deref(), ship.ship().unwrap().lacks_nav_computer), (Some("Tern"), true));
}

#[test]
fn foundry_gives_the_same_figures() {
    let weapon = |name: &str| {
        let system = json!({"damage": {"score": 12}, "range": {"short": "3", "medium": "12", "long": "25"}});
        json!({"name": name, "type": "starship-weapon", "system": system})
    };
    let system = json!({
        "attributes": {"mec": {"base": 9}},
    "toughness": {"score": 12},
        "move": {"value": 5},
        "scale": {"score": 18},
        "interstellar_drive": {"value": "x2"},
        "sensors": {"value": true, "types": {"scan": {"range": 25, "score": 3}, "focus": {"range": 0, "score": 0}}},
    });
    let items = ["2 Torpedo Tubes", "Four Lasers (Fire-Linked)", "Tractor Beam"].map(weapon);
    let ship = clean(&json!({"name": "Tern", "type": "starship", "system": system, "items": items}).to_string(), 0);
    assert_eq!(systems(&ship), "x2, scan 25/1D");
    assert_eq!(
        batteries(&ship),
        "2 Torpedo Tubes x2 1-3/12/25 normal missile, Four Lasers (Fire-Linked) x1 1-3/12/25 normal, \
         Tractor Beam x1 1-3/12/25 tractor"
    );
    assert_eq!(ship.weapons[1].mount.linked.map(u16::from), Some(4));
}
