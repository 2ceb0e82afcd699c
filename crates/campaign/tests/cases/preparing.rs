//! An adventure on its way to another GM, and a chapter on its way in.

use serde_json::json;
use wilddie_campaign::Campaign;

use crate::typing::{import, run};

fn scenes_of(campaign: &mut Campaign) -> String {
    json!(run(campaign, "export --scenes Docks Void"))["export"].as_str().unwrap().to_owned()
}

#[test]
fn an_adventure_comes_back_whole_and_without_the_party() {
    let mut author = Campaign::in_memory();
    let lines = [
        "add character Rhea --pc",
        "scene Docks",
        "add character Thug --count 2 at=4,4 --hidden",
        "give Thug scope bonus=+1D on=search",
        "wall fence 0,0 0,9 --low",
        "zone fog 1,1 6,6 --smoke light",
        "scene Opening",
        "note --scene Docks the crane is rigged",
        "countdown tide 10m --scene Docks --shown",
        "scene Void --space --stay",
    ];
    lines.iter().for_each(|line| drop(run(&mut author, line)));
    let file = scenes_of(&mut author);
    for kept in ["fence", "fog", "the crane is rigged", "tide", "space = true", "bonuses", "tokens"] {
        assert!(file.contains(kept), "{kept} is not in {file}");
    }
    assert!(!file.contains("Rhea"));

    let mut reader = Campaign::in_memory();
    import(&mut reader, "", &file);
    assert_eq!(scenes_of(&mut reader), file);
    run(&mut reader, "undo");
    assert_eq!(reader.snapshot(0).unwrap().view().scenes, ["Opening"]);
}

#[test]
fn the_blocks_of_a_chapter_can_be_picked_from() {
    let chapter = "The party reaches the mill at dusk, and the wheel is still turning.\n\n\
        Miller: All stats are 2D except: brawling 4D. Move: 10. Equipment: club (STR+1D)\n\n\
        Inside, two more are waiting behind the sacks.\n\n\
        Carter: All stats are 2D except: blaster 3D. Move: 10.\n\n\
        Clerk: All stats are 2D except: con 5D. Move: 10.\n";
    let mut campaign = Campaign::in_memory();
    import(&mut campaign, "--skip 2 --scene Mill", chapter);
    let view = campaign.snapshot(0).unwrap().view();
    assert_eq!(view.participants.iter().map(|one| one.name.as_str()).collect::<Vec<_>>(), ["Miller", "Clerk"]);
    assert!(view.participants[0].sheet.gear.is_empty(), "{:?}", view.participants[0].sheet.gear);
}
