//! Plays `crossings.txt`: each part of the game, against each thing that may upset it.

use crate::runner;

const PARTS: [&str; 7] = ["map", "chase", "ship", "building", "treatment", "power", "countdown"];
/// A restart is one more, and every case is played with one.
const UPSETS: [&str; 8] =
    ["goes on", "scene change", "long wait", "undo", "amend", "removal", "death", "change of rules"];

/// The cases of one part, each with the part's opening lines.
fn cases(part: &str) -> String {
    let mut sections = include_str!("crossings.txt").split("\n=== ");
    let section = sections.find_map(|section| section.strip_prefix(part)).expect(part);
    let (opening, cases) = section.split_once("\n== ").expect(part);
    let whole = |case: &str| case.replacen('\n', &format!("{opening}\n"), 1);
    cases.split("\n== ").map(|case| format!("== {}\n", whole(case))).collect()
}

fn assert_all_hold(play: fn(&str, &str) -> Vec<String>) {
    let failures = PARTS.map(|part| play(part, &cases(part))).concat();
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

#[test]
fn every_part_meets_every_upset() {
    for (part, cases) in PARTS.map(|part| (part, cases(part))) {
        UPSETS.iter().for_each(|upset| assert!(cases.contains(&format!("== {upset}: ")), "{part} lacks {upset}"));
    }
    assert_all_hold(runner::failures);
}

#[test]
fn a_restart_changes_none_of_them() {
    assert_all_hold(runner::failures_with_restarts);
}
