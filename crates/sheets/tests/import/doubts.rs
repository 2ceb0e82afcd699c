//! A figure is right, or it is left out with a warning.

use super::*;

/// The sheet, and its one warning.
fn doubted(text: &str) -> (Imported, String) {
    let mut import = read(text);
    assert_eq!(import.warnings.len(), 1, "{text}: {:?}", import.warnings);
    (Imported(import.blocks.remove(0)), import.warnings[0].to_string())
}

#[test]
fn a_misprinted_skill_is_kept_as_a_note() {
    for figure in ["ID", "30", "4D+l", "4D+", "4D8", "2D/4D", "999D"] {
        let (sheet, warning) = doubted(&format!("Scout\r\n\r\nAll stats 2D except:\rdodge {figure}, search 3D."));
        assert_eq!(skills(&sheet), "search 3D");
        assert_eq!(list(&sheet.notes), format!("dodge {figure}"));
        assert!(warning.starts_with(&format!("line 4: \"dodge {figure}\"")), "{warning}");
    }
}

#[test]
fn a_misprinted_attribute_does_not_take_the_default() {
    for exception in ["Strength ID", "Strength 30", "Strength 4", "Trength 4D"] {
        let (sheet, _) = doubted(&format!("All stats are 2D except: {exception}, dodge 3D."));
        assert_eq!(attributes(&sheet), "dex 2D, kno 2D, mec 2D, per 2D, tec 2D");
    }
}

#[test]
fn a_skill_below_its_attribute_is_read_as_written() {
    let (sheet, warning) = doubted("Dexterity 3D, dodge 2D, Strength 2D");
    assert_eq!(skills(&sheet), "dodge 2D");
    assert_eq!(warning, "line 1: \"dodge 2D\" is below its attribute of 3D; check it");
}

#[test]
fn gear_with_a_doubtful_figure_is_neither_weapon_nor_armor() {
    let items = [
        "blaster pistol (SD)",
        "club (STR+ID)",
        "vest (+ID physical)",
        "scanner (4D)",
        "goggles (+1D to search)",
        "crate (1 cubic meter) behind +2D armor",
        "sled (maneuverability 1D, damage 3D)",
    ];
    for item in items {
        let (sheet, _) = doubted(&format!("All stats 2D. Move: 10. {item}."));
        assert_eq!((sheet.weapons.len(), sheet.armor(), sheet.gear.len()), (0, None, 0), "{item}");
        assert_eq!(list(&sheet.notes), item);
    }
}

#[test]
fn damage_that_is_suffered_is_no_weapon() {
    let (sheet, _) = doubted("DEXTERITY 2D\nSTRENGTH 3D\nSpecial Abilities:\nPale: Takes 2D damage each hour of sun.");
    assert_eq!(sheet.weapons, []);
}

#[test]
fn the_first_of_two_is_kept() {
    let (sheet, _) = doubted("All stats 2D. Move: 10. Vest (+1D physical), helmet (+2 physical).");
    assert_eq!(protection(sheet.armor().unwrap().protection), "1D/0D");
    let (sheet, _) = doubted("All stats 2D. Move: 10. Harpoon gun (bolt: 4D, net: 2D).");
    assert_eq!(weapons(&sheet), "Harpoon gun 4D (ranged)");
    let (sheet, _) = doubted("Dexterity 3D, Strength 2D\nMove: 8\nMove: 12");
    assert_eq!(sheet.movement, 8);
}

#[test]
fn a_range_of_points_is_left_to_the_gm() {
    let (sheet, _) = doubted("Dexterity 3D, Strength 2D\nCharacter Points: 2-6");
    assert_eq!(sheet.supplies().character_points, 0);
}
