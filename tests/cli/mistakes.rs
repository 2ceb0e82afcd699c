use serde_json::Value;

use crate::Home;

#[test]
fn a_missed_roll_and_help_exit_with_0() {
    let home = Home::new();
    assert!(home.ok("roll 2D --vs 30 -r roll=4").contains("short of 30"));
    assert!(home.ok("--help").contains("Usage:"));
    assert!(home.ok("--version").contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_refusal_exits_with_1_and_wrong_usage_with_2_and_neither_changes_anything() {
    let home = Home::with(&["add character Rhea status=killed"]);
    let before = home.json("show");
    home.fails("check Rhea search easy", 1, "--overrule");
    home.fails("hit Nobody 5D", 1, "Nobody");
    home.fails("redo", 1, "nothing to redo");
    home.fails("hit Rhea", 2, "<DAMAGE>");
    home.fails("show --loudly", 2, "--loudly");
    assert_eq!(home.json("show"), before);
}

#[test]
fn with_json_a_failure_is_an_object_with_a_code() {
    for (line, status, code) in [("--json hit Nobody 5D", 1, "unknown-name"), ("--json hit", 2, "usage")] {
        let ran = Home::new().run(line);
        assert_eq!(ran.code, Some(status));
        assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["error"]["code"], code);
    }
}

#[test]
fn a_slip_of_the_keys_gets_a_suggestion() {
    let home = Home::with(&["add character Rhea"]);
    home.fails("hit Reha 5D", 1, "did you mean Rhea?");
    home.fails("hit Rhea 5D -r damgae=3", 1, "did you mean damage?");
    home.fails("give Rhea blastr", 1, "did you mean blaster?");
    home.fails("check Rhea serach easy", 1, "did you mean search?");
    home.fails("atack Rhea Bo", 2, "'attack'");
}

#[test]
fn a_typed_roll_that_is_not_needed_is_only_a_warning() {
    let ran = Home::new().run("roll 2D -r damage=7");
    assert!(ran.code == Some(0) && ran.err.contains("not needed"), "{ran:?}");
}
