use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{Share, Table, check};

const CAST: [&str; 6] = [
    "add character Ana --pc",
    "add character Thug --count 2",
    "add character SECRET-spy --hidden --important",
    "add character SECRET-mole --hidden --side heroes",
    "add vehicle SECRET-van --hidden",
    "add character SECRET-boss --scene SECRET-lair --important",
];

const STEPS: &[&str] = &[
    "hit SECRET-spy 30 -r resistance=1",
    "hit SECRET-spy 22 -r resistance=10",
    "hit SECRET-mole 16 -r resistance=10",
    "hit SECRET-van 40 -r resistance=1",
    "set SECRET-boss status=killed",
    "remove SECRET-spy",
    "effect Ana SECRET-curse -1D --for 9d",
    "hit Thug 30 -r resistance=1",
    "hit Ana 16 -r resistance=10",
    "countdown SECRET-bomb 9d",
    "countdown SECRET-trap 9d --scene SECRET-lair --shown",
    "countdown dawn 9d --shown",
    "note SECRET-plan",
    "check Ana search 5 --secret",
    "wait 1m",
    "undo",
];

#[test]
fn the_players_recap_holds_nothing_hidden() {
    let (has_secrets, has_news) = (Share::default(), Share::default());
    check(25, vec(select(STEPS), 4..12), |steps| {
        let mut table = Table::with(&CAST.map(String::from));
        // The hidden mole is a friend, and the GM looks in on the lair to prepare it.
        for line in ["scene SECRET-den", "note SECRET-map", "scene Opening", "wait 1s", "wait 1s", "wait 1s", "wait 1s"]
            .iter()
            .chain(&steps)
        {
            table
                .0
                .run(&wilddie_campaign::Request::from_text(line).unwrap(), wilddie_campaign::Asking::TakeDefaults)
                .ok();
        }
        has_secrets.count(table.done("session end cp=1").text.join(" ").contains("SECRET"));
        let recap = table.done("recap --players").text.join(" ");
        has_news.count(recap.contains("Thug") || recap.contains("dawn"));
        prop_assert!(!recap.contains("SECRET"), "{recap}");
        Ok(())
    });
    has_secrets.at_least(50, "of the GM's recaps held a secret");
    has_news.at_least(20, "of the players' recaps told of a fall or a countdown");
}

#[test]
fn a_secret_roll_is_told_to_no_player() {
    let mut table = Table::with(&["add character Ana --pc".to_owned()]);
    table.run("invite").unwrap();
    let token = table.0.tokens().unwrap().remove(0);
    table.done("check Ana search 10 --secret");
    assert!(table.0.view_for(&token).unwrap().log.is_empty());
    table.done("check Ana search 10");
    assert_eq!(table.0.view_for(&token).unwrap().log.len(), 1);
}

#[test]
fn downtime_keeps_the_campaign_between_sessions_and_play_ends_that() {
    let is_between_after = |lines: &[&str]| {
        let mut table = Table::with(&["add character Ana --pc", "add character Thug", "session end"].map(String::from));
        lines.iter().for_each(|line| drop(table.done(line)));
        table.0.snapshot(0).unwrap().is_between_sessions()
    };
    assert!(is_between_after(&["wait 7d", "wait 1m"]));
    assert!(is_between_after(&["wait 7d", "undo"]));
    assert!(is_between_after(&["wait 7d", "scene Docks"]));
    assert!(!is_between_after(&["scene Docks", "wait 1m"]));
    assert!(!is_between_after(&["fight start --first heroes", "next round", "fight end", "wait 1m"]));
}
