use rusqlite::Connection;

use crate::{CAMPAIGN, Home};

#[track_caller]
fn is_refused_and_untouched(home: &Home, cause: &str) {
    let before = home.read(CAMPAIGN);
    for line in ["show", "add character Rhea", "undo", "backup copy"] {
        home.fails(line, 1, &format!("{CAMPAIGN}: {cause}"));
        assert!(home.read(CAMPAIGN) == before, "`{line}` changed the file");
    }
    assert_eq!(home.0.path().read_dir().unwrap().count(), 1, "something was left beside it");
}

#[test]
fn a_file_that_is_no_database_is_left_alone() {
    for bytes in [&b"\n"[..], b"Rhea owes Bo 200 credits.\n", &[0xA5; 8192]] {
        let home = Home::new();
        home.write(CAMPAIGN, bytes);
        is_refused_and_untouched(&home, "it is not a wilddie campaign");
    }
}

#[test]
fn another_programs_database_is_left_alone() {
    let home = Home::new();
    Connection::open(home.path(CAMPAIGN)).unwrap().execute_batch("CREATE TABLE recipes (name TEXT)").unwrap();
    is_refused_and_untouched(&home, "it is not a wilddie campaign");
}

#[test]
fn a_campaign_of_a_newer_format_is_left_alone() {
    let home = Home::with(&["add character Bo"]);
    Connection::open(home.path(CAMPAIGN)).unwrap().pragma_update(None, "user_version", 999).unwrap();
    is_refused_and_untouched(&home, "it has format 999");
}

#[test]
fn the_file_is_made_by_the_first_change_and_not_before() {
    let home = Home::new();
    assert_eq!(home.json("show")["participants"], serde_json::json!([]));
    home.fails("hit Rhea 5D", 1, "Rhea");
    assert!(!home.path(CAMPAIGN).exists());
    home.ok("add character Rhea");
    assert!(home.path(CAMPAIGN).exists());
}

#[test]
fn a_backup_is_a_campaign_of_its_own_with_the_history() {
    let home = Home::with(&["add character Rhea", "hit Rhea 14 -r resistance=10", "backup copy"]);
    assert_eq!(home.json("-c copy show"), home.json("show"));
    home.ok("-c copy undo");
    assert_eq!(home.json("-c copy show Rhea")["status"], "healthy");
    assert_eq!(home.json("show Rhea")["status"], "wounded");
}

#[test]
fn a_backup_never_writes_over_a_file() {
    let home = Home::with(&["add character Rhea"]);
    home.write("notes", "keep me");
    for name in ["notes", CAMPAIGN] {
        let before = home.read(name);
        home.fails(&format!("backup {name}"), 1, "already exists");
        assert!(home.read(name) == before);
    }
}
