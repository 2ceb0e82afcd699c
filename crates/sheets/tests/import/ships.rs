//! Lines of a ship's block that look like its own figures, and are not.

use super::*;

const SHIP: &str = "Craft: Tern\nScale: Capital\nAtmosphere: 240\nHull: 3D\n";

fn ranges(sheet: &Sheet) -> String {
    list(sheet.weapons.iter().map(|weapon| weapon.ranges.map_or("-".to_owned(), |ranges| ranges.to_string())))
}

#[test]
fn a_misspelt_figure_is_not_lost() {
    for (turns, shields) in
        [("Manuverability", "Sheilds"), ("MANOUVERABILTY", "shelds"), ("Manueverability", "Shileds")]
    {
        let (ship, warnings) = warned(format!("{SHIP}{turns}: 2D {shields}: 1D\nWeapons:\nGun\nDamge: 4D"));
        assert_eq!(list([ship.vehicle().unwrap().maneuverability, ship.shields.first()]), "2D, 1D");
        assert!(weapons(&ship) == "Gun 4D (ranged)" && warnings.contains(turns), "{warnings}");
        let row = clean(&format!("Name,Scale,Move,Hull,{turns},{shields}\nTern,capital,9,3D,2D,1D"), 0);
        assert_eq!((row.vehicle(), row.shields), (ship.vehicle(), ship.shields));
    }
}

#[test]
fn a_weapons_ranges_may_be_headed_as_speeds() {
    let lines = [
        "Space: 1-4/10/20\nAtmosphere: 100-400/1/2 km",
        "Atmosphere: 100-400/1/2 km\nSpace: 1/10/20",
        "Range (space): 1-4/10/20\nRange (atmosphere): 100-400/1/2 km",
        "Cost: 900\nAtmo Range: 100-400/1/2 km",
    ];
    for lines in lines {
        let ship = clean(&format!("{SHIP}Weapons:\nChin Laser\nFire Arc: Front\n{lines}\nDamage: 4D"), 0);
        assert_eq!((weapons(&ship).as_str(), ranges(&ship).as_str()), ("Chin Laser 4D (blaster)", "100-400/1000/2000"));
        assert_eq!((ship.movement, ship.vehicle().unwrap().space, ship.value), (240, None, None), "{lines}");
    }
}

#[test]
fn carried_craft_start_no_vehicle() {
    let lists =
        ["Carried Craft:\n* 8 skiffs", "Support Craft: tugs", "Ground/Air Craft: 4 barges", "Craft (carried): 2 tugs"];
    for carried in lists {
        for text in [format!("{SHIP}{carried}\n"), SHIP.replace("Hull", &format!("{carried}\nHull"))] {
            let import =
                read(format!("{text}{}", SHIP.replace("Tern", "Skua")).replace("Craft: Skua", "\n# Skua\nCraft: Skua"));
            assert_eq!((names(&import), &import.warnings[..]), (vec!["Tern", "Skua"], &[][..]), "{text}");
        }
    }
}

#[test]
fn a_crews_shields_are_not_the_ships() {
    let crews = [
        "Typical Crew Skill: Piloting 5D; Gunnery 3D+2; S.Shields 4D.",
        "Veteran crew skills: piloting 5D, gunnery 3D+2, shields: 4D",
        "Crew Skill:\n* Piloting: 5D\n* Gunnery: 3D+2\n* Shields: 4D",
    ];
    for crew in crews {
        for (own, shields) in [("", "0D"), ("\nShields: 1D", "1D")] {
            let ship = clean(&format!("{SHIP}{crew}{own}"), 0);
            let aboard = ship.vehicle().unwrap();
            let figures = [ship.shields.first(), aboard.crew_skill.unwrap(), aboard.crew_gunnery.unwrap()];
            assert_eq!(list(figures), format!("{shields}, 5D, 3D+2"), "{crew}");
        }
    }
    let (ship, _) = warned(format!("{SHIP}Crew: 2, Skill: piloting 5D, shields 4D\nShields: 1D"));
    assert_eq!(ship.shields.first().to_string(), "1D");
}

#[test]
fn weapons_on_one_line_keep_the_ranges_after_them() {
    let lines = [
        "ballista (4D/ea), Range: 10/20/30; ram (5D)",
        "ballista (4D each) Range:\n10/20/30.\nram (5D)",
        "ballista 4D, range 10/20/30, ram 5D",
    ];
    for line in lines {
        let ship = clean(&format!("{SHIP}Weapons: {line}\nCargo: 2 tons"), 0);
        assert_eq!(weapons(&ship), "ballista 4D (ranged), ram 5D (ranged)", "{line}");
        assert_eq!(ranges(&ship), "3-10/20/30, -", "{line}");
    }
}

#[test]
fn a_name_that_counts_guns_gives_emplacements_or_linked_barrels() {
    let counts = |name: &str| {
        let ship = clean(&format!("{SHIP}Weapons:\n{name}\nDamage: 4D"), 0);
        let mount = &ship.weapons[0].mount;
        (mount.count(), mount.linked.map_or(1, |barrels| barrels.get()))
    };
    let names = [
        ("2 Double Laser Cannon", (2, 1)),
        ("Four Lasers", (4, 1)),
        ("Laser x3", (3, 1)),
        ("Laser (2)", (2, 1)),
        ("12 Lasers (not fire-linked)", (12, 1)),
        ("2 Lasers (fire-linked)", (1, 2)),
        ("1 Laser", (1, 1)),
        ("Twin Laser", (1, 1)),
        ("20 mm Cannon", (1, 1)),
    ];
    for (name, expected) in names {
        assert_eq!(counts(name), expected, "{name}");
    }
}

#[test]
fn a_cost_may_be_rounded() {
    let costs = [
        ("12 million (new), 7 million (used)", 12_000_000),
        ("7 million (used), 12.5 million credits (new)", 12_500_000),
        ("1,5 Million", 1_500_000),
        ("3 billion credits", 3_000_000_000),
        ("12M", 12_000_000),
        ("750k new", 750_000),
    ];
    for (cost, value) in costs {
        assert_eq!(clean(&format!("{SHIP}Cost: {cost}"), 0).value, Some(value), "{cost}");
    }
    for cost in ["2-3 million (new)", "5 billion", "1 trillion", "twelve million"] {
        let (ship, warnings) = warned(format!("{SHIP}Cost: {cost}"));
        assert!(ship.value.is_none() && warnings.contains("no readable figure"), "{cost}");
    }
}
