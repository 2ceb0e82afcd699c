//! The layouts of wikis, forums, notes and other D6 games.

use super::*;

#[test]
fn attributes_may_be_abbreviated_in_markdown() {
    let text = "### Tollkeeper\n- **DEX** 3D — Blaster 4D\n- KNO 2D (streetwise 3D)\n- STR 2D+2: brawling 3D\n\
                - Armor: Quilted coat (+2 phys/energy)\n- FP 1 / CP 6";
    let keeper = clean(text, 0);
    assert_eq!(attributes(&keeper), "dex 3D, kno 2D, str 2D+2");
    assert_eq!(skills(&keeper), "blaster 4D, brawling 3D, streetwise 3D");
    assert_eq!((keeper.supplies().force_points, keeper.supplies().character_points), (1, 6));
    assert_eq!(protection(keeper.armor().unwrap().protection), "0D+2/0D+2");
}

#[test]
fn skills_with_a_plus_are_added_to_their_attribute() {
    let text = "Nessa\nDEXTERITY 2D+2\nDodge+2, Blaster +1D\n    Derringers +1D\nSTRENGTH 2D\nLifting +1D+1";
    assert_eq!(skills(&clean(text, 0)), "blaster 3D+2, blaster: derringers 4D+2, dodge 3D+1, lifting 3D+1");
}

#[test]
fn wiki_and_forum_markup_is_taken_off() {
    let wiki = read("'''Name''': D&#39;Arro<br />'''[[Dexterity]]''': 3D<br />[b]Strength[/b] 2D<br />'''Move''': 7");
    assert_eq!(names(&wiki), ["D'Arro"]);
    assert_eq!(attributes(&wiki.blocks[0].sheet), "dex 3D, str 2D");
    assert_eq!(wiki.blocks[0].sheet.movement, 7);
}

#[test]
fn opend6_keeps_its_own_attributes() {
    let text = "Marsh Hound: Reflexes 3D, Coordi- nation 1D, Physique 4D, Perception 2D, search 3D: scent +2D.\n\
                Move: 22. Physique Damage: 2D. Body Points: 11/Wound levels: 2.\n\
                Natural Abilities: matted fur (Armor Value +1); bite (damage +1D+1).";
    let hound = clean(text, 0);
    assert_eq!(attributes(&hound), "ref 3D, coo 1D, phy 4D, per 2D");
    assert_eq!(skills(&hound), "search 3D, search: scent 5D");
    assert_eq!(weapons(&hound), "bite STR+1D+1 (natural)");
    assert_eq!(protection(hound.natural_armor()), "0D+1/0D+1");
}
