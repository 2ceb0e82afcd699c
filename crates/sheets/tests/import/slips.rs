//! What typists and PDFs do to a being's figures.

use super::*;

#[test]
fn a_misspelt_label_is_read_and_pointed_at() {
    let (sheet, warnings) = warned("Pell\nDEXTERTY 3D\nStrenght: 2D\nMvoe: 9\nCharcter Points: 4\nEquipement: rope");
    assert_eq!(
        (attributes(&sheet).as_str(), sheet.movement, sheet.supplies().character_points),
        ("dex 3D, str 2D", 9, 4)
    );
    assert_eq!(list(&sheet.gear), "rope");
    assert!(warnings.starts_with("line 2: \"DEXTERTY\" is read as DEXTERITY, line 3"), "{warnings}");
}

#[test]
fn a_word_that_is_near_a_label_stays() {
    let sheet =
        clean("DEXTERITY 2D\nMechanics 3D, deception 4D\nSTRENGTH 2D\nCapsule: Strengths: few. Damaged: no.", 0);
    assert_eq!(
        (attributes(&sheet).as_str(), skills(&sheet).as_str()),
        ("dex 2D, str 2D", "deception 4D, mechanics 3D")
    );
}

#[test]
fn the_space_after_a_ligature_parts_no_word() {
    let plain = "Officer\nReflexes 3D, firearms 4D, bluff 4D\nPhysique 2D\nGear: rifle (5D), staff of oak (STR+1D)";
    let joined = "Oﬃcer\nReﬂexes 3D, ﬁrearms 4D, bluﬀ 4D\nPhysique 2D\nGear: riﬂe (5D), staﬀ of oak (STR+1D)";
    let parted = joined.replace('ﬃ', "ﬃ ").replace('ﬂ', "ﬂ ").replace('ﬁ', "ﬁ ");
    for text in [joined, &parted, &plain.replace("fl", "fl ").replace("fi", "fi ")] {
        assert_eq!(read(text), read(plain), "{text}");
    }
    assert_eq!(read("Name,Reﬂ exes,STR\nOﬃ cer,3D,2D"), read("Name,Reflexes,STR\nOfficer,3D,2D"));
    assert_eq!(names(&read("Rafi the Bold: All stats 2D.")), ["Rafi the Bold"]);
}

#[test]
fn pips_on_the_next_line_belong_to_their_dice() {
    let whole = "Clerk\nDEXTERITY 3D+1\nBlaster 4D+2, dodge 4D+1\nSTRENGTH 2D+2\nGear: pistol (4D+1), knife (STR+1D)";
    for parted in ["\n+", "\r\n\r\n+", "+\n"] {
        assert_eq!(read(whole.replace('+', parted)), read(whole), "{parted:?}");
    }
    assert_eq!(clean("Punt\nScale: Speeder\nMove: 9\nHull: 2D\n+1", 0).vehicle().unwrap().body.to_string(), "2D+1");
    assert_eq!(skills(&warned("DEXTERITY 2D\nSTRENGTH 2D\nlifting 4D\n+2 to swim").0), "lifting 4D");
}

#[test]
fn an_attribute_may_be_pips_alone() {
    let texts = [
        "Mite\nDEX 3D  STR +2: climbing 1D",
        "Mite\nDexterity: 3D\nStrength: +2\nClimbing 1D",
        "Mite\nDEX 3D\nSTR+2\nclimbing 1D",
        "Mite: Dexterity 3D, Strength 2 pips, climbing 1D.",
        "Name,DEX,STR,Skills\nMite,3D,+2,climbing 1D",
    ];
    for text in texts {
        let sheet = clean(text, 0);
        assert_eq!(
            (attributes(&sheet).as_str(), skills(&sheet).as_str()),
            ("dex 3D, str 0D+2", "climbing 1D"),
            "{text}"
        );
    }
}

#[test]
fn damage_may_be_below_strength() {
    let attacks = [
        ("Special Abilities:\nBite: Does STR -1D damage.", "Bite STR-1D (natural)"),
        ("Special Abilities:\nNip: STR–1D", "Nip STR-1D (natural)"),
        ("Special Abilities:\nBite: STR +2", "Bite STR+2 (natural)"),
        ("claws STR -1D", "claws STR-1D (natural)"),
        ("Equipment: twig (STR-2), sap (damage Strength - 1D)", "twig STR-2 (melee), sap STR-1D (melee)"),
    ];
    for (attack, weapon) in attacks {
        let sheet = clean(&format!("Mite\nDEXTERITY 3D\nSTRENGTH 2D\n{attack}"), 0);
        assert_eq!((attributes(&sheet).as_str(), weapons(&sheet).as_str()), ("dex 3D, str 2D", weapon));
    }
    let (sheet, _) = warned("DEXTERITY 3D\nSTRENGTH 2D\nSpecial Abilities:\nFrail: Strength -1D in the cold.");
    assert_eq!(sheet.weapons, []);
}

#[test]
fn a_remark_after_a_figure_costs_no_figure() {
    let remarks =
        ["(  7 points)", "[3 pts]", "+1D+0 (3 points)", "- quick, not kind", "bought in play", "# was 2D", "(12)"];
    for remark in remarks {
        let lines = ["Might: 2D+1", "  Brawling: 3D+1", "  Pick Locks: 4D", "Agility: 3D", "  Haggle: 5D", "Wit: 4D"];
        let (sheet, _) = warned(format!("Oda\n{}", lines.map(|line| format!("{line}   {remark}\n")).concat()));
        assert_eq!(attributes(&sheet), "mig 2D+1, agi 3D, wit 4D", "{remark}");
        assert_eq!(skills(&sheet), "brawling 3D+1, haggle 5D, pick locks 4D", "{remark}");
    }
}

#[test]
fn a_beings_price_and_purse_may_be_in_millions() {
    let sheet = clean("Loader: All stats 2D.\nCost: 1.2 million\nEquipment: 45k credits", 0);
    assert_eq!((sheet.value, sheet.supplies().credits), (Some(1_200_000), 45_000));
    assert_eq!(clean("Heir: All stats 2D.\nCredits: 3 million", 0).supplies().credits, 3_000_000);
}
