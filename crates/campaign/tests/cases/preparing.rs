//! An adventure on its way to another GM, and a chapter on its way in.

use serde_json::json;
use wilddie_campaign::{Asking, Campaign, Request, Source};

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

const YARD: &str = r#"wilddie = 1
[[participants]]
name = "Thug"
kind = "character"
scene = "Yard"
gear = ["Scope"]
bonuses = { scope = { bonus = "+1D", on = "search" } }

[[scenes]]
name = "Yard"
tokens = [{ who = "thug", at = [3, 4] }]
"#;

#[test]
fn names_in_an_adventure_match_in_any_case_and_one_that_matches_nothing_is_refused() {
    let mut campaign = Campaign::in_memory();
    import(&mut campaign, "", YARD);
    let thug = json!(run(&mut campaign, "show Thug"));
    assert_eq!((&thug["at"], &thug["bonuses"]["Scope"]), (&json!({ "x": 3.0, "y": 4.0 }), &json!("+1D on search")));

    for (right, wrong, named) in [("\"thug\"", "\"Thugg\"", "Thugg"), ("{ scope", "{ scoop", "scoop")] {
        let mut request = Request::from_text("import -").unwrap();
        let bytes = YARD.replace(right, wrong).into();
        request.sources = vec![Source { label: "file".to_owned(), fallback_name: None, bytes }];
        let refusal = Campaign::in_memory().run(&request, Asking::TakeDefaults).unwrap_err().message;
        assert!(refusal.contains(named), "{refusal}");
    }
}

#[test]
fn an_adventure_with_more_walls_than_an_import_takes_says_so() {
    let mut campaign = Campaign::in_memory();
    for wall in 0..9 {
        let points: Vec<String> = (0..1900).map(|nth| format!("{nth},{}", 2 * wall + nth % 2)).collect();
        run(&mut campaign, &format!("wall w{wall} {}", points.join(" ")));
    }
    assert!(json!(run(&mut campaign, "export --scenes"))["warnings"][0].as_str().unwrap().contains("values"));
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

#[test]
fn of_those_in_another_scene_only_dying_friends_have_their_timer_at_the_top() {
    let mut campaign = Campaign::in_memory();
    let mut due_after = |lines: &[&str]| {
        lines.iter().for_each(|line| drop(run(&mut campaign, line)));
        campaign.snapshot(0).unwrap().view().timers_due().first().map(|(who, _)| who.name.clone())
    };
    assert_eq!(due_after(&["add character Thug --important", "effect Thug poison -1D --for 1h"]).unwrap(), "Thug");
    assert_eq!(due_after(&["scene Docks"]), None);
    assert_eq!(due_after(&["add character Ana --pc", "set Thug status=mortally-wounded"]), None);
    assert_eq!(due_after(&["set Thug side=heroes"]).unwrap(), "Thug");
}

#[test]
fn someone_who_has_healed_is_not_said_to_rest_for_the_sake_of_their_armor() {
    let mut campaign = Campaign::in_memory();
    let mut rests_after = |lines: &[&str]| {
        lines.iter().for_each(|line| drop(run(&mut campaign, line)));
        campaign.snapshot(0).unwrap().view().participants[0].remarks().iter().any(|remark| remark.text == "resting")
    };
    assert!(rests_after(&["add character Ana --pc", "give Ana blast vest", "hit Ana 12 -r resistance=7", "rest Ana"]));
    assert!(!rests_after(&["wait 3d -r stamina=30"]));
}

#[test]
fn going_to_a_scene_keeps_the_order_of_the_list() {
    let mut campaign = Campaign::in_memory();
    run(&mut campaign, "sample adventure");
    let before = campaign.snapshot(0).unwrap().view().scenes_in_order;
    run(&mut campaign, "scene The Tide Road");
    run(&mut campaign, "put Neve Sandpiper");
    run(&mut campaign, "scene The Blockade");
    let after = campaign.snapshot(0).unwrap().view();
    assert_eq!((&*before[2], &after.scenes_in_order, &*after.scenes[0]), ("The Tide Road", &before, "The Blockade"));
}
