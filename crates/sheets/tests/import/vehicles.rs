//! Vehicles in each layout, and the doubts that they raise.

use wilddie_rules::combat::Cover;
use wilddie_rules::harm::DamageType;
use wilddie_rules::sheet::{Kind, Scale};

use super::*;

const SLED: &str = "Sled\nScale: Speeder\nMove: 30\nBody Strength: 2D\n";

fn shown(figure: Option<impl ToString>) -> String {
    figure.map_or("-".to_owned(), |figure| figure.to_string())
}

/// Scale, body, maneuverability, shields and Move.
fn figures(sheet: &Sheet) -> String {
    let vehicle = sheet.vehicle().unwrap();
    format!(
        "{}, {}",
        list([sheet.scale - Scale::PERSON, vehicle.body, vehicle.maneuverability, sheet.shields.first()]),
        sheet.movement
    )
}

fn crew(sheet: &Sheet) -> String {
    let vehicle = sheet.vehicle().unwrap();
    list([shown(vehicle.skill.as_ref()), shown(vehicle.crew_skill), shown(vehicle.crew_gunnery)])
}

fn mount(sheet: &Sheet, place: usize) -> String {
    let (weapon, mount) = (&sheet.weapons[place], &sheet.weapons[place].mount);
    format!("{} [{}] crew {} {}", mount.fire_control, list(&mount.arcs), mount.crew, shown(weapon.ranges.as_ref()))
}

#[test]
fn a_book_speeder() {
    assert_eq!(names(&read(VEHICLES)), ["Mudskipper", "Bog Strider"]);
    let sled = clean(VEHICLES, 0);
    assert_eq!(
        (sled.kind(), sled.value, sled.vehicle().unwrap().cover),
        (Kind::Vehicle, Some(6400), Some(Cover::Quarter))
    );
    assert_eq!(figures(&sled), "2D, 1D+2, 1D+1, 0D, 45");
    assert_eq!(crew(&sled), "hover vehicle operation, -, -");
    assert_eq!(mount(&sled, 0), "1D [back] crew 0 5-15/40/80/160");
    assert_eq!(sled.weapons[0].deals, DamageType::Stun);
    assert!(list(&sled.notes).contains("Length: 4.2 meters"));
}

#[test]
fn a_weapon_has_its_own_crew_skill_and_scale() {
    let walker = clean(VEHICLES, 1);
    assert_eq!(figures(&walker), "4D, 4D+1, 0D, 1D, 18");
    assert_eq!(crew(&walker), "walker operation, 3D+2, 4D+1");
    assert_eq!(weapons(&walker), "2 Levee Lasers 5D+1 (blaster), Ion Swivel 3D+2 (blaster)");
    assert_eq!(mount(&walker, 0), "1D+2 [front, left] crew 2 20-400/1200/2000");
    assert_eq!(mount(&walker, 1), "0D [turret] crew 0 10-80/600/1000");
    assert_eq!(walker.weapons[0].skill(&Ruleset::house().skills).as_str(), "vehicle blasters");
    assert_eq!((shown(walker.weapons[1].scale), walker.weapons[1].deals), ("2D".to_owned(), DamageType::Ion));
}

#[test]
fn lost_line_breaks_change_no_figure() {
    let text =
        VEHICLES.split("Capsule").next().unwrap().replace("\n\nBOG", "@BOG").replace('\n', " ").replace('@', "\n");
    for place in 0..2 {
        let bare = |Imported(block)| Sheet { notes: Vec::new(), ..block.sheet };
        assert_eq!(bare(clean(&text, place)), bare(clean(VEHICLES, place)));
    }
}

#[test]
fn a_wiki_starship_flies_in_atmosphere() {
    let ship = clean(STARSHIP, 0);
    assert_eq!((figures(&ship).as_str(), ship.vehicle().unwrap().space), ("6D, 3D+1, 1D+2, 0D, 330", Some(6)));
    assert_eq!(crew(&ship), "space transports, 4D, 3D+1");
    assert_eq!(weapons(&ship), "Chin Laser 4D+1 (blaster), 2 Flare Rockets 6D+2 (ranged)");
    assert_eq!(mount(&ship, 0), "0D+2 [front] crew 0 100-200/900/1800");
    assert_eq!(ship.weapons[1].skill(&Ruleset::house().skills).as_str(), "missile weapons");
}

#[test]
fn brackets_paragraphs_and_opend6() {
    assert_eq!(names(&read(SMALL_CRAFT)), ["Reed Runner", "Tide Hawk", "Ore Mule"]);
    let [runner, hawk, mule] = [0, 1, 2].map(|place| clean(SMALL_CRAFT, place));
    assert_eq!(figures(&runner), "2D, 1D+1, 2D+1, 0D, 95");
    assert_eq!(mount(&runner, 0), "1D+1 [front] crew 0 5-30/60/90");
    assert_eq!([figures(&hawk), crew(&hawk)], ["6D, 2D+1, 2D+2, 1D+1, 365", "-, 4D, 3D+2"]);
    assert_eq!(weapons(&hawk), "wing laser 4D+2 (blaster), mine rack 7D (ranged)");
    assert_eq!(
        (figures(&mule).as_str(), mule.vehicle().unwrap().space, mule.value),
        ("6D, 3D, 1D, 0D, 150", Some(3), Some(47_300))
    );
    assert_eq!(weapons(&mule), "1 cutting beam 2D+2 (blaster)");
}

#[test]
fn a_mini_six_move_is_no_distance() {
    let import = read("Kite Boat\nScale: +2D\nBody: 3D\nMNV: 1D\nMove: 2D\nWeapons: Harpoon 4D, flare (2D)");
    assert_eq!(figures(&import.blocks[0].sheet), "2D, 3D, 1D, 0D, 10");
    assert_eq!(weapons(&import.blocks[0].sheet), "Harpoon 4D (ranged), flare 2D (ranged)");
    assert!(list(&import.warnings).starts_with("line 5: \"Move: 2D\" gives no meters a round"));
}

#[test]
fn kilometers_become_meters() {
    let rows = [
        ("4-20/60/110 km", "4000-20000/60000/110000"),
        ("30-1/2/4 km", "30-1000/2000/4000"),
        ("10-200m/0.9km/2km", "10-200/900/2000"),
        ("5-20/21-60/61-1,100 meters", "5-20/60/1100"),
    ];
    for (written, meters) in rows {
        let sheet = clean(&format!("{SLED}Weapons:\nGun\nRange: {written}\nDamage: 3D"), 0);
        assert_eq!(shown(sheet.weapons[0].ranges.as_ref()), meters);
    }
}

#[test]
fn a_weapons_name_may_wrap() {
    let sheet = clean(&format!("{SLED}Weapons:\nLong\nGun\nDamage: 3D\nTwin Laser\nPod\nDamage: 4D"), 0);
    assert_eq!(weapons(&sheet), "Long Gun 3D (ranged), Twin Laser Pod 4D (blaster)");
}

#[test]
fn a_doubt_points_at_its_line() {
    let doubts = [
        ("Maneuverability: ID", "line 5: \"Maneuverability: ID\" has no readable die code"),
        ("Maneuverability: -1D", "line 5: \"Maneuverability: -1D\" is below 0D"),
        ("Backup Shields: 1D", "line 5: \"Backup Shields: 1D\" is not understood"),
        ("Armor: +1D", "line 5: \"Armor: +1D\" is not added"),
        ("Cost: 1.5OO", "line 5: \"Cost: 1.5OO\" has no readable figure"),
        ("Move: 40", "line 5: \"Move: 40\" is the second"),
        ("Weapons:\nGun\nFire Arc: Front", "line 6: \"Gun\" has no damage"),
        ("Weapons:\nJammer\nDamage: -1D to sensors", "line 7: \"Damage: -1D to sensors\" is no readable damage"),
        ("Weapons:\nGun\nRange: 10-90/1.2/2\nDamage: 3D", "line 7: \"Range: 10-90/1.2/2\" has ranges that cannot"),
        ("Weapons: gun (3D)\nWeapons: laser (4D)", "line 6: \"Weapons\" starts a second list"),
    ];
    for (lines, warning) in doubts {
        let warnings = read(format!("{SLED}{lines}")).warnings;
        assert!(warnings.len() == 1 && list(&warnings).starts_with(warning), "{lines}: {warnings:?}");
    }
}

#[test]
fn a_missing_figure_is_reported() {
    let warnings = list(read("Raft (maneuverability 1D, body strength 1D)").warnings);
    assert!(warnings.contains("gives no Scale") && warnings.contains("gives no Move"), "{warnings}");
}

#[test]
fn a_beings_craft_and_ride_are_no_vehicles() {
    let import = read(
        "Potter\nDEXTERITY 2D\nCraft: pottery 4D\nSTRENGTH 2D\n\
         Equipment: apron,\nSkiff (maneuverability 1D, move 30, body strength 2D)\n\
         Capsule: Sells to landing craft: few.",
    );
    assert_eq!(names(&import), ["Potter"]);
    assert_eq!(skills(&import.blocks[0].sheet), "craft: pottery 4D");
}
