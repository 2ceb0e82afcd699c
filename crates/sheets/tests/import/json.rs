//! Other tools' files.

use wilddie_rules::sheet::{Kind, Scale};

use super::*;

const NPC: &str = include_str!("fixtures/foundry-npc.json");
const SHIP: &str = include_str!("fixtures/foundry-ship.json");
const TOOLKIT: &str = include_str!("fixtures/toolkit.json");

#[test]
fn a_foundry_actor_has_totals_and_its_armors_penalty_once() {
    let sheet = clean(NPC, 0);
    assert_eq!(attributes(&sheet), "agi 3D+1, kno 2D, mec 2D+1, per 2D+2, str 3D, tec 2D");
    assert_eq!(skills(&sheet), "blaster 4D+2, blaster: carbine 5D+2, medicine 1D");
    assert_eq!(weapons(&sheet), "Toll carbine 4D+2 (blaster), Hook STR+1D+1 (melee)");
    let armor = sheet.armor().unwrap();
    assert_eq!(format!("{} {}", protection(armor.protection), armor.dexterity), "2D/0D+2 -1D");
    assert_eq!((sheet.movement, sheet.supplies().character_points, list(&sheet.gear).as_str()), (9, 4, "Ticket punch"));
}

#[test]
fn both_generations_of_foundry_read_alike() {
    for actor in [NPC, SHIP] {
        assert_eq!(read(actor.replace("system", "data")), read(actor));
    }
}

#[test]
fn a_foundry_starship_flies_by_its_atmosphere_move() {
    let import = read(SHIP);
    let ship = &import.blocks[0].sheet;
    assert_eq!((ship.kind(), ship.movement, ship.vehicle().unwrap().space), (Kind::Vehicle, 330, Some(7)));
    let figures = [
        ship.scale - Scale::PERSON,
        ship.vehicle().unwrap().body,
        ship.shields.first(),
        ship.vehicle().unwrap().crew_skill.unwrap(),
    ];
    assert_eq!(list(figures), "6D, 3D+1, 1D+1, 4D+2");
    assert_eq!((weapons(ship).as_str(), ship.weapons[0].ranges), ("Nose laser 4D+1 (blaster)", None));
    assert!(ship.weapons[0].mount.space_ranges.is_some() && import.warnings.is_empty(), "{:?}", import.warnings);
}

#[test]
fn what_a_foundry_actor_loses_is_said() {
    let changes = [
        (r#""wounds": {"value": "0"}"#, r#""wounds": {"value": "2"}"#, "its wounds are not imported"),
        (r#""move": {"value": 9}"#, r#""move": {"value": "fast"}"#, "move.value is \"fast\""),
        ("attributes.agi.mod", "attributes.str.mod", "the active effect"),
        (r#""type": "gear""#, r#""type": "spell""#, "\"Ticket punch\" is an item of the type \"spell\""),
        (r#""equipped": {"value": true}"#, r#""equipped": {"value": false}"#, "\"Gate armor\" is not equipped"),
    ];
    for (from, to, warning) in changes {
        let warnings = list(read(NPC.replace(from, to)).warnings);
        assert!(warnings.contains(warning), "{to}: {warnings}");
    }
}

#[test]
fn actors_come_in_a_list_or_one_after_another() {
    assert_eq!(names(&read(format!("[{NPC}, {SHIP}]"))), ["Toll Warden", "Tern"]);
    assert_eq!(names(&read(format!("{NPC}{SHIP}"))), ["Toll Warden", "Tern"]);
}

#[test]
fn a_toolkit_characters_skills_are_over_their_attributes() {
    let sheet = clean(TOOLKIT, 0);
    assert_eq!(attributes(&sheet), "agi 3D+1, phy 2D+2");
    assert_eq!(skills(&sheet), "dodge 5D, lifting 4D, riding: mules 5D+1");
    assert_eq!((weapons(&sheet).as_str(), sheet.movement, sheet.supplies().force_points), ("Sling 2D (ranged)", 11, 1));
    assert_eq!(list(&sheet.notes), "Species: Human, Advantages: Patron");
    assert_eq!(protection(sheet.armor().unwrap().protection), "0D+2/0D+2");
}

#[test]
fn other_json_is_refused_with_its_cause() {
    let files = [
        (r#"{"version": 1, "info": {"species": "Human"}, "attrs": {"dex": 3}}"#, "swd6-character-generator"),
        (r#"{"name": "Elf", "type": "npc", "system": {"abilities": {}}}"#, "a Foundry document of the type \"npc\""),
        ("[]", "no Foundry OpenD6 actor"),
        (&NPC[..200], "not valid JSON (EOF"),
    ];
    for (file, cause) in files {
        let error = try_read(file).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
