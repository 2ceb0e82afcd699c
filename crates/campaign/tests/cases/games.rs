//! Blocks of the other D6 games under their own presets, and a table that renames what the rules ask for.

use serde_json::{Value, json};
use wilddie_campaign::Campaign;

use crate::typing::{import, run};

const SPACE: &str = "Dock Warden: Agility 3D, dodge 3D+2, firearms 5D+1, Strength 2D+2, Knowledge 2D, Perception 3D, \
    Mechanical 2D, Technical 2D, medicine 4D. Move: 10.\nBody Points: 17/Wound levels: 2.\n\
    Equipment: laser pistol (damage 4D); padded vest (Armor Value +2).";
const ADVENTURE: &str = "Dock Warden: Reflexes 3D, dodge 3D+2, Coordination 2D, marksmanship 5D+1, Physique 2D+2, \
    Knowledge 2D, medicine 4D, Perception 3D, Presence 2D.\nMove: 10.\nBody Points: 17/Wound levels: 2.\n\
    Equipment: revolver (damage 4D); leather coat (Armor Value +2).";
const FANTASY: &str = "Dock Warden: Agility 3D, dodge 3D+2, Coordination 2D, marksmanship 5D+1,\nPhysique 2D+2, \
    Intellect 2D, healing 4D, Acumen 3D, Charisma 2D. Move: 10. Body Points: 17/Wound levels: 2. Equipment:\n\
    crossbow (damage 4D), quilted armor (Armor Value +2).";
const MINI_SIX: &str = "**Dock Warden**\n**Body Points:** 17\n**Might:** 2D+2\n**-Brawling:** 4D\n**Agility:** 3D\n\
    **-Dodge:** 3D+2\n**-Pistol:** 5D+1\n**Wit:** 2D\n**-Medicine:** 4D\n**Charm:** 1D\n\
    **Gear:** pistol (4D), leather armor (+2)";

fn first_roll(campaign: &mut Campaign, line: &str, name: &str) -> Value {
    let reply = json!(run(campaign, line));
    let roll = reply["rolls"].as_array().unwrap().iter().find(|roll| roll["name"] == name);
    roll.unwrap_or_else(|| panic!("{line} rolls no {name}: {reply}"))["code"].clone()
}

#[test]
fn a_block_keeps_its_body_points_and_defenses_and_rolls_its_own_skills() {
    let games =
        [("opend6-space", SPACE), ("opend6-adventure", ADVENTURE), ("opend6-fantasy", FANTASY), ("minimal", MINI_SIX)];
    for (preset, block) in games {
        let campaign = &mut Campaign::in_memory();
        run(campaign, &format!("rules use {preset}"));
        run(campaign, "rules set damage-system body-points");
        import(campaign, "", block);
        run(campaign, "add character Mark body-points=90");
        let shown = json!(run(campaign, "show Dock"));
        assert_eq!(shown["body_points"], json!({ "left": 17, "max": 17 }), "{preset}");
        assert_eq!(
            first_roll(campaign, "attack Dock Mark --range short -r attack=30 -r damage=9", "attack"),
            "5D+1",
            "{preset}"
        );
        assert_eq!(first_roll(campaign, "first-aid Dock Mark --finish", "first-aid"), "4D", "{preset}");
        if preset == "minimal" {
            assert_eq!([&shown["static"]["dodge"], &shown["static"]["block"]], [11, 12]);
        } else {
            assert_eq!(first_roll(campaign, "attack Mark Dock --weapon brawl --dodge", "dodge"), "3D+2", "{preset}");
        }
        let before = json!(run(campaign, "show Dock"))["body_points"]["left"].as_i64().unwrap();
        run(campaign, "hit Dock 5");
        assert_eq!(json!(run(campaign, "show Dock"))["body_points"]["left"], before - 3, "{preset}: its armor stops 2");
    }
}

#[test]
fn a_penalty_of_pips_and_a_melee_weapon_read_as_the_game_writes_them() {
    let mut campaign = Campaign::in_memory();
    for line in ["add character Ana", "give Ana pike damage=STR+2D", "effect Ana cold -1 --for 1h"] {
        run(&mut campaign, line);
    }
    let ana = |campaign: &mut Campaign| campaign.snapshot(0).unwrap().view().participants.remove(0);
    assert_eq!(ana(&mut campaign).penalty.signed(), "-1");
    assert_eq!(ana(&mut campaign).sheet.weapons[0].written_damage, "STR+2D");
    run(&mut campaign, "rules use opend6-fantasy");
    assert_eq!(ana(&mut campaign).sheet.weapons[0].written_damage, "+2D");
}
