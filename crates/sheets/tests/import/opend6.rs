//! What OpenD6 and Mini Six mean by words that Star Wars uses otherwise.

use wilddie_sheets::export;

use super::*;

const FANTASY: &str = "Agility 2D, Coordination 2D, Physique 2D, Intellect 3D, Acumen 2D, Charisma 3D";
const MINI: &str = "Might 2D, Agility 2D, Wit 3D, Charm 3D";

#[test]
fn a_skill_may_have_the_name_of_another_games_attribute() {
    let blocks = [
        (format!("Broker: {FANTASY}, charm 4D."), 6, "charm 4D"),
        (format!("Broker\n{}\nCharm 4D\nMAGIC 2D", FANTASY.to_uppercase().replace(", ", "\n")), 7, "charm 4D"),
        (format!("Witch\n{MINI}\nSkills: Magic 5D, Perception 4D"), 4, "magic 5D, perception 4D"),
        (format!("Witch\n{}\n    Wisdom 4D", MINI.replace(", ", "\n")), 4, "wisdom 4D"),
        ("Geek: Reflexes 2D, Physique 2D, Knowledge 3D, Tech 4D, Presence 2D.".to_owned(), 4, "tech 4D"),
        ("Pell: All stats 2D except: Perception 3D, charm 4D.".to_owned(), 6, "charm 4D"),
        ("Own Game: Dexterity 2D, Knowledge 2D, Strength 2D, Charisma 3D.".to_owned(), 4, ""),
    ];
    for (text, count, listed) in blocks {
        let sheet = clean(&text, 0);
        assert_eq!((sheet.ratings().attributes.len(), skills(&sheet).as_str()), (count, listed), "{text}");
    }
}

#[test]
fn plain_medicine_is_no_advanced_skill() {
    let rules = Ruleset::house();
    let first_aid = |sheet: &Sheet| sheet.ratings().find(&rules.skills, "first aid").unwrap().rating.to_string();
    for skill in ["Medicine 5D", "medicine +2D"] {
        let import = read(format!("Leech\n{MINI}\nSkills: {skill}"));
        let sheet = &import.blocks[0].sheet;
        assert!(!sheet.ratings().skills["medicine"].is_advanced(&rules.skills, "medicine"));
        assert_eq!((skills(sheet).as_str(), first_aid(sheet).as_str()), ("medicine 5D", "5D"));
        for file in [export::toml(&import.blocks), export::stat_blocks(&import.blocks, rules)] {
            assert_eq!(clean(&file.text, 0).ratings().skills, sheet.ratings().skills);
        }
    }
    for text in [format!("{MINI}, (A) medicine 1D"), "Dexterity 2D, Technical 2D, medicine 1D".to_owned()] {
        let sheet = clean(&text, 0);
        assert_eq!((sheet.ratings().skills["medicine"].advanced, first_aid(&sheet).as_str()), (true, "2D"));
    }
}

#[test]
fn a_scale_value_is_in_pips() {
    let sizes = [
        "Advantages: Size: Large (R2), scale value 7; Contacts (R1).",
        "Natural Abilities: keen nose; large size (scale\nmodifier 7).",
        "Scale Value: +7",
        "Scale value 7.",
    ];
    for size in sizes {
        let sheet = clean(&format!("Ogre: {FANTASY}. Move: 12.\n{size}").replace(".\nScale v", ". Scale v"), 0);
        assert_eq!((sheet.scale.to_string().as_str(), sheet.gear.len()), ("2D+1", 0), "{size}");
    }
    for file in ["Cart\nScale Value: 7\nHull: 4D\nMove: 9", "Name,Scale Value,Toughness,Move\nCart,7,4D,9"] {
        assert_eq!(clean(file, 0).scale.to_string(), "2D+1");
    }
    assert_eq!(clean("Name,Agility,Physique,Scale value\nOgre,2D,5D,6", 0).scale.to_string(), "2D");
}

#[test]
fn a_small_scale_value_is_below_a_persons_and_anothers_is_not_applied() {
    let sized = |size: &str| warned(format!("Imp: {FANTASY}. Move: 12.\n{size}"));
    for size in ["Disadvantages: Size: Small (R2), scale value 6.", "Scale Value: -6"] {
        assert_eq!(sized(size).0.scale.in_pips(), -6, "{size}");
    }
    let (sheet, warnings) = sized("Description: It lifts things up to a scale value of 6.");
    assert!(sheet.scale.in_pips() == 0 && warnings.contains("is not applied"), "{warnings}");
}
