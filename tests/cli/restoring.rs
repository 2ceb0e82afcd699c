//! Backups, going back to them, and a campaign that is damaged or gone.

use std::fs;

use rusqlite::Connection;
use serde_json::Value;

use crate::{CAMPAIGN, Home};

const JOURNAL: &str = "table.wilddie-journal";
const BACKUPS: &str = "table.wilddie-backups";

/// Rhea has 25 credits in the automatic backup, and 30 now.
fn played() -> Home {
    let home = Home::with(&["add character Rhea --pc", "add character Bo --pc"]);
    home.write("awards", "award Rhea credits=1\n".repeat(25));
    home.ok("run awards");
    home.ok("award Rhea credits=5");
    home
}

fn credits(home: &Home) -> Value {
    home.json("show Rhea")["credits"].take()
}

fn tokens(home: &Home, line: &str) -> Vec<String> {
    let token = |link: &Value| link["path"].as_str().unwrap().rsplit('/').next().unwrap().to_owned();
    home.json(line)["links"].as_array().unwrap().iter().map(token).collect()
}

/// Leaves the campaign half written and its journal beside it, as a kill in the middle of a large command does.
fn kill_a_write(home: &Home) {
    let writer = Connection::open(home.path(CAMPAIGN)).unwrap();
    let fill = "UPDATE journal SET entry = hex(zeroblob(50000)); UPDATE facts SET body = hex(zeroblob(50000))";
    writer.execute_batch(&format!("PRAGMA cache_size = 1; BEGIN; {fill}")).unwrap();
    let (campaign, journal) = (home.read(CAMPAIGN), home.read(JOURNAL));
    drop(writer);
    home.write(CAMPAIGN, campaign);
    home.write(JOURNAL, journal);
}

#[test]
fn going_back_keeps_what_was_there() {
    let home = played();
    let listed = home.json("restore")["backups"].take();
    assert_eq!((listed.as_array().unwrap().len(), credits(&home)), (1, 30.into()));
    assert!(home.ok("restore").contains("2 participants; ends with: award Rhea credits=1"));

    let replaced = home.json(&format!("restore {}", listed[0]["name"]))["replaced"].take();
    assert_eq!(credits(&home), 25);
    home.ok("undo");
    assert_eq!(credits(&home), 24);
    home.ok("restore --latest");
    assert_eq!(credits(&home), 25);
    home.ok(&format!("restore '{}'", replaced.as_str().unwrap()));
    assert_eq!(credits(&home), 30);
}

#[test]
fn a_damaged_campaign_is_restored_and_its_remains_are_kept() {
    let damages: [fn(&mut Vec<u8>); 4] =
        [|file| file.truncate(5000), Vec::clear, |file| file[..100].fill(0), |file| file[4096..].fill(0xA5)];
    for damage in damages {
        let home = played();
        let mut remains = home.read(CAMPAIGN);
        damage(&mut remains);
        home.write(CAMPAIGN, &remains);
        home.write(&format!("{BACKUPS}/newer but broken.wilddie"), "junk");
        assert_eq!(home.run("show").code, Some(1));
        let replaced = home.json("restore --latest")["replaced"].take();
        assert_eq!(credits(&home), 25);
        assert!(home.read(replaced.as_str().unwrap()) == remains);
    }
}

#[test]
fn a_restore_that_is_refused_changes_nothing() {
    let home = played();
    home.ok("backup whole");
    home.write("cut", &home.read("whole")[..5000]);
    home.write("empty", "");
    home.write("notes.txt", "Rhea owes Bo 200 credits.");
    let before = home.read(CAMPAIGN);
    for (line, cause) in [
        ("restore cut", "it is damaged"),
        ("restore empty", "it is damaged"),
        ("restore notes.txt", "not a wilddie campaign"),
        ("restore nowhere", "no such backup"),
        ("restore table.wilddie", "the campaign itself"),
        ("-c notes.txt restore whole", "not a wilddie campaign"),
        ("-c other.wilddie restore --latest", "no automatic backup"),
    ] {
        home.fails(line, 1, cause);
    }
    assert!(home.read(CAMPAIGN) == before && home.read("notes.txt").starts_with(b"Rhea owes"));
}

#[test]
fn no_way_of_restoring_revives_a_revoked_link() {
    let home = played();
    let old = tokens(&home, "invite");
    home.ok("backup copy");
    let copy = String::from_utf8_lossy(&home.read("copy")).into_owned();
    assert!(old.len() == 3 && old.iter().all(|token| !copy.contains(token)));
    // A copy of the file itself has the links, as do the backups of earlier releases.
    fs::copy(home.path(CAMPAIGN), home.path("raw")).unwrap();
    home.ok("revoke Bo");

    for backup in ["copy", "raw"] {
        assert_eq!(home.json(&format!("restore {backup}"))["links"], 2);
        assert_eq!(tokens(&home, "invite Rhea"), [&*old[0], &old[2]]);
    }
    fs::remove_file(home.path(CAMPAIGN)).unwrap();
    home.ok("restore raw");
    assert!(tokens(&home, "invite").iter().all(|token| !old.contains(token)));
}

#[test]
fn a_link_does_not_pass_to_another_character_in_the_backup() {
    let home = Home::with(&["add character Rhea --pc", "invite Rhea", "-c other add character Spy --pc"]);
    assert_eq!(home.json("restore other")["links"], 0);
}

#[test]
fn a_leftover_journal_mends_its_own_campaign_and_ruins_no_backup() {
    let by_hand = |home: &Home| home.write(CAMPAIGN, home.read("copy"));
    let by_command = |home: &Home| drop(home.ok("restore copy"));
    let left_alone = |_: &Home| {};
    for (restore, expected) in [(&by_hand as &dyn Fn(&Home), 30), (&by_command, 30), (&left_alone, 37)] {
        let home = played();
        home.ok("backup copy");
        home.ok("award Rhea credits=7");
        kill_a_write(&home);
        restore(&home);
        assert_eq!(credits(&home), expected);
        let check =
            Connection::open(home.path(CAMPAIGN)).unwrap().query_row("PRAGMA integrity_check", [], |row| row.get(0));
        assert_eq!(check, Ok("ok".to_owned()));
    }
}

#[cfg(unix)]
#[test]
fn what_killed_backups_left_is_cleared_away() {
    let home = played();
    let left = [".partialAb3xYz", ".partialAb3xYz-journal"];
    let left: Vec<String> = left.iter().flat_map(|name| [name.to_string(), format!("{BACKUPS}/{name}")]).collect();
    left.iter().map(String::as_str).chain([".partial-notes"]).for_each(|name| home.write(name, "half"));
    home.ok("award Rhea credits=1");
    home.ok("backup copy");
    assert!(left.iter().all(|name| !home.path(name).exists()) && home.path(".partial-notes").exists());
}

#[cfg(unix)]
#[test]
fn a_campaign_and_its_backups_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    let home = played();
    home.ok("backup copy");
    let mode = |name: &str| home.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode(CAMPAIGN), mode("copy"), mode(BACKUPS) & 0o007], [0o600, 0o600, 0]);
    for (before, after) in [(0o644, 0o600), (0o660, 0o660)] {
        fs::set_permissions(home.path(CAMPAIGN), PermissionsExt::from_mode(before)).unwrap();
        home.ok("show");
        assert_eq!(mode(CAMPAIGN), after);
    }
}

#[cfg(unix)]
#[test]
fn the_prompt_notices_a_campaign_that_is_restored_or_moved() {
    let home = played();
    let mut gm = crate::pty::Keyboard::play(&home);
    gm.types("restore --latest").sees("is restored").types("show Rhea").sees("credits 25").sees("> ");
    fs::rename(home.path(CAMPAIGN), home.path("moved")).unwrap();
    gm.at("", "add character Kit").sees("moved or deleted");
    assert!(!home.path(CAMPAIGN).exists());
}

#[test]
fn commands_for_a_current_campaign_that_has_gone_go_to_no_other() {
    let home = Home::new();
    fs::create_dir(home.path("wilddie")).unwrap();
    home.write("wilddie/current.txt", "Friday");
    let ran = home.command("add character Rhea").env_remove("WILDDIE_CAMPAIGN").output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stderr).contains("Friday.wilddie: it has been moved or deleted"), "{ran:?}");
    assert_eq!(home.path("wilddie").read_dir().unwrap().count(), 1);
}
