//! The layouts that books print.

use wilddie_rules::harm::DamageType;
use wilddie_rules::sheet::Kind;

use super::*;

#[test]
fn a_default_fills_the_attributes_that_are_not_excepted() {
    let warden = clean(PARAGRAPHS, 0);
    assert_eq!(attributes(&warden), "dex 3D, kno 2D+1, mec 2D+1, per 2D+1, str 3D+1, tec 2D+1");
    assert_eq!(skills(&warden), "blaster 4D+1, melee combat: vibroblade 4D, repulsorlift operation: cargo sled 3D");
    assert_eq!(warden.movement, 9);
}

#[test]
fn gear_follows_move_with_no_label() {
    let warden = clean(PARAGRAPHS, 0);
    assert_eq!(weapons(&warden), "blaster carbine 5D+1 (blaster), ion grenades 6D/4D/3D/1D (grenade)");
    assert_eq!(warden.weapons[0].ranges, "3-20/45/200".parse().ok());
    let grenades = &warden.weapons[1];
    assert_eq!((warden.supplies().weapons.get(1), grenades.deals, grenades.ranges), (Some(3), DamageType::Ion, None));
    assert_eq!(list(&warden.gear), "whistle");
    let plate = warden.armor().unwrap();
    assert_eq!(protection(plate.protection), "1D+2/0D+2");
    assert_eq!(plate.dexterity.to_string(), "-1D");
}

#[test]
fn gear_follows_the_skills_when_there_is_no_move() {
    let officer = clean(PARAGRAPHS, 1);
    assert_eq!(skills(&officer), "command 4D");
    assert_eq!(weapons(&officer), "Sporting blaster 3D+2 (blaster)");
}

#[test]
fn a_full_paragraph_shows_the_attribute_of_an_unknown_skill() {
    let diver = clean(PARAGRAPHS, 2);
    assert_eq!(
        skills(&diver),
        "computer programming/repair 4D, dodge 3D+2, kelp wrestling 4D, sensors 4D, sensors: sonar 5D+1, swimming 5D"
    );
    assert_eq!(diver.ratings().skills["kelp wrestling"].attribute.as_deref(), Some("strength"));
    assert_eq!(diver.ratings().skills["swimming"].attribute, None);
    let knife = &diver.weapons[0];
    assert_eq!((knife.max_damage, knife.difficulty), ("5D".parse().ok(), "very easy".parse().ok()));
    assert_eq!(diver.supplies().credits, 40);
}

#[test]
fn a_force_user_has_skills_powers_and_points() {
    let hermit = clean(BOOK, 0);
    assert_eq!(attributes(&hermit), "dex 3D, kno 3D+2, mec 2D, per 3D+1, str 2D+2, tec 2D");
    assert_eq!(
        skills(&hermit),
        "alter 3D, control 5D, dodge 5D+1, first aid 4D, herb surgery 1D, lightsaber 7D, melee parry 4D, \
         scholar: technical 5D, sense 4D+1"
    );
    assert!(hermit.ratings().skills["herb surgery"].advanced);
    assert_eq!(hermit.ratings().skills["control"].attribute, None);
    assert_eq!(list(hermit.powers()), "accelerate healing, resist stun, lightsaber combat");
    let points = [
        hermit.supplies().force_points,
        hermit.supplies().dark_side_points,
        hermit.supplies().character_points,
        hermit.supplies().credits,
    ];
    assert_eq!(points, [4, 1, 12, 1250]);
    assert_eq!(weapons(&hermit), "Lightsaber 5D (lightsaber)");
    assert_eq!(&**hermit.notes.last().unwrap(), "Capsule: She keeps bees, and a Strength 4D goat");
}

#[test]
fn a_creatures_abilities_give_its_weapons_and_its_hide() {
    let stalker = clean(BOOK, 1);
    assert_eq!((stalker.kind(), stalker.movement, stalker.scale.dice()), (Kind::Creature, 12, 2));
    assert_eq!(attributes(&stalker), "dex 2D, per 2D+1, str 5D");
    assert_eq!(weapons(&stalker), "Claws STR+1D (natural), Acid spit 4D (ranged)");
    assert_eq!(protection(stalker.natural_armor()), "2D/1D");
    assert_eq!(stalker.armor(), None);
    assert!(stalker.notes.iter().any(|note| note.starts_with("Night eyes")));
}

#[test]
fn a_droid_is_equipped_by_bullets() {
    let droid = clean(BOOK, 2);
    assert_eq!((droid.kind(), droid.value), (Kind::Droid, Some(12_400)));
    assert_eq!(weapons(&droid), "Blaster cannon 4D+2 (blaster), Shock prod 3D+2 (melee)");
    assert_eq!((droid.weapons[0].ranges, droid.weapons[0].scale), ("3-40/90/250".parse().ok(), "2D".parse().ok()));
    assert_eq!(droid.weapons[1].deals, DamageType::Stun);
    assert_eq!(list(&droid.gear), "Two legs, one spare");
    assert_eq!(protection(droid.armor().unwrap().protection), "0D+2/0D+2");
}

#[test]
fn lost_line_breaks_lose_no_figures() {
    let (grazer, clerk) = (clean(RUN_TOGETHER, 0), clean(RUN_TOGETHER, 1));
    assert_eq!(attributes(&grazer), "dex 1D, per 1D+1, str 11D");
    assert_eq!(weapons(&grazer), "Horns STR+2 (natural), Tail Club 7D (natural)");
    assert_eq!(attributes(&clerk), "dex 2D, kno 3D+1, mec 2D, per 3D, str 1D+2, tec 2D");
    assert_eq!(skills(&clerk), "bureaucracy 10D, search 6D+2, value 5D");
    assert_eq!((grazer.movement, clerk.movement, clerk.supplies().character_points), (6, 9, 7));
}

#[test]
fn names_are_found_below_a_title_and_lose_their_capitals() {
    assert_eq!(names(&read(PARAGRAPHS)), ["Dock Warden", "Lt. Orrin Vale", "Salvage Diver"]);
    assert_eq!(names(&read(BOOK)), ["Ilvane Oru", "Mire Stalker", "K-7B Patrol Droid"]);
    assert_eq!(names(&read(RUN_TOGETHER)), ["Shale Grazer", "Pell Anduro"]);
}

#[test]
fn a_block_with_no_name_takes_nothing_from_the_one_above() {
    let import = read("Porter: All stats 2D. Move: 9. Club (STR+1D).\nAll stats 1D except: lifting 4D. Move: 5");
    assert_eq!(names(&import), ["Porter", ""]);
    assert_eq!(weapons(&import.blocks[0].sheet), "Club STR+1D (melee)");
}

#[test]
fn a_long_name_is_cut_between_words() {
    let import = read(format!("# Very\u{7}{} Guard\nAll stats 2D.", " very".repeat(15)));
    assert_eq!(names(&import), [format!("Very{}", " very".repeat(11))]);
}
