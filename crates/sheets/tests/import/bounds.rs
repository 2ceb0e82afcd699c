//! Where a block starts and ends, among taglines and articles.

use super::*;

const STATS: &str = "Might: 1D, Agility: 3D, Wit: 1D, Charm: 1D";
const PLODDER: &str =
    "DEXTERITY 1D\nPERCEPTION 2D\nSTRENGTH 4D\nSpecial Abilities:\nKick: Does STR+1 damage.\nMove: 7\n";

#[test]
fn a_tagline_is_not_the_name() {
    let heads = [
        "Bog Heron\n~~~~~~~~~\n\n*All legs and grudges.*\n",
        "## Bog Heron\n_Legs_",
        "Bog Heron\n=========\n\"Mind the beak!\"\n\nA tall bird that stands in the weir and\neats what it finds.\n",
        "**Bog Heron**\n*Hungry.*",
        "BOG HERON\nTall, grey and patient",
        "Bog Heron\nWading terror of the fens",
        "# Birds\nBog Heron",
    ];
    for head in heads {
        let import = read(format!(
            "{head}\n{STATS}\nGear: twig\n\n{}\n{STATS}",
            head.replace("Bog", "Fen").replace("BOG", "FEN")
        ));
        assert_eq!(names(&import), ["Bog Heron", "Fen Heron"], "{head}");
        assert_eq!(list(&import.blocks[0].sheet.gear).split(' ').next(), Some("twig"), "{head}");
    }
}

#[test]
fn a_name_in_small_letters_is_no_tagline() {
    for name in ["Dock guard", "Captain of the guard", "Marsh army trooper"] {
        assert_eq!(names(&read(format!("# Foes\n{name}\n{STATS}"))), [name]);
    }
}

#[test]
fn a_rule_under_a_block_makes_no_heading() {
    let import = read(format!("Heron\n{STATS}\nGear:\ntwig\n---\nEgret\n{STATS}"));
    assert_eq!((names(&import), list(&import.blocks[0].sheet.gear)), (vec!["Heron", "Egret"], "twig".to_owned()));
}

#[test]
fn a_vehicle_is_not_named_for_its_chapter() {
    let import = read("Boats\n=====\n\nPunt\nScale: Speeder\nMove: 9\nBody Strength: 1D");
    assert_eq!(names(&import), ["Punt"]);
}

#[test]
fn an_article_after_a_block_adds_nothing_to_it() {
    let sequels = [
        "REED LURKER\nThese beasts wait under the duckweed for days.\nWeapons: driftwood (STR+2D)",
        "\n## Lurkers\nThey hide.\n\nClaws: STR+2D damage.",
        "\nReed Lurker\n\nThese beasts wait under the duckweed for days.\n\nSpecial Abilities:\nClaws: Do STR+2D damage.",
        "\nThe lurker\nA lurker waits under the duckweed for days.\nHide: +2D against physical attacks.",
        "Weapons: Lurkers swing driftwood for STR+2D damage.",
        "Weapons: oars, that deal STR+2D damage.",
    ];
    for sequel in sequels {
        let (sheet, warnings) = warned(format!("## Plodder\n{PLODDER}{sequel}"));
        assert_eq!(weapons(&sheet), "Kick STR+1 (natural)", "{sequel}");
        assert!(sheet.natural_armor() == Protection::default() && !warnings.is_empty(), "{sequel}");
    }
}

#[test]
fn a_subheading_does_not_end_a_block() {
    for heading in ["### In the wild", "TACTICS"] {
        let text =
            format!("## Plodder\n{PLODDER}\n{heading}\nIt backs into a corner and waits.\nEquipment: goad (STR+1D)");
        assert_eq!(weapons(&warned(text).0), "Kick STR+1 (natural), goad STR+1D (melee)");
    }
}
