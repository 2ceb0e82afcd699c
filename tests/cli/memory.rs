//! Work that could take any amount of memory, run under a limit on it.

use std::process::Command;

use serde_json::Value;

use crate::{CAMPAIGN, Home};

const MOST_KILOBYTES: u32 = 100_000;

#[track_caller]
fn within_the_limit(home: &Home, line: &str) -> Value {
    let script = format!("ulimit -d {MOST_KILOBYTES}; exec \"$0\" -c {CAMPAIGN} --json {line}");
    let ran =
        Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_wilddie")]).current_dir(&home.0).output().unwrap();
    assert!(ran.status.success(), "`{line}`: {}", String::from_utf8_lossy(&ran.stderr));
    serde_json::from_slice(&ran.stdout).unwrap()
}

#[test]
fn odds_with_very_many_endings_fit() {
    let home =
        Home::with(&["add character Guard --count 8 --important", "add character Bo grenade=6D", "give Bo grenade"]);
    let throw = "odds throw Bo grenade g1=1 g2=1 g3=1 g4=1 g5=1 g6=1 g7=1 g8=1";
    for line in ["odds hit guards 4D", throw] {
        assert_eq!(within_the_limit(&home, line)["targets"].as_array().unwrap().len(), 8);
    }
    home.ok("set guards status=mortally-wounded");
    assert_eq!(within_the_limit(&home, "odds wait 1h")["targets"][7]["status"]["killed"], 1.0);
}

#[test]
fn a_script_keeps_no_replies() {
    let home = Home::with(&["add character Guard --count 300"]);
    for last in ["show g1", "note done"] {
        home.write("script", "show\n".repeat(40) + last);
        let results = within_the_limit(&home, "run script")["results"].take();
        assert_eq!(
            (results.as_array().unwrap().len(), &results[39]["participants"][299]["name"]),
            (41, &"Guard 300".into())
        );
    }
}

#[test]
fn a_simulation_that_cannot_get_its_threads_says_so() {
    let home = Home::with(&["sample"]);
    let script = format!("ulimit -d {MOST_KILOBYTES}; exec \"$0\" -c {CAMPAIGN} sim --threads 256");
    // No thread can have a stack that is larger than the limit.
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_wilddie")]).env("RUST_MIN_STACK", "900000000");
    let ran = shell.current_dir(&home.0).output().unwrap();
    assert_eq!(ran.status.code(), Some(1), "{ran:?}");
    assert!(String::from_utf8_lossy(&ran.stderr).contains("would not start 256 threads"), "{ran:?}");
}
