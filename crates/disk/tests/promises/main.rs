//! What earlier releases stored must open for ever. Each `format-N` folder was written by the release that brought in
//! that format, and is never made again:
//!
//! - `campaign.db`, from `script.txt` and then one command that waits for an answer
//! - `show.json` and `log.json`, as that release read them from it
//! - `questions.jsonl`, one stored question of each kind, asked of the same state
//!
//! `format-4-adventure` has the first three for what `format-4` lacks, such as prepared scenes, ships in flight and a
//! recap. `format-4-chase` has them for what a chase leaves behind.

mod rows;

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;
use wilddie_campaign::{Asking, Campaign, Code, Error, Request};
use wilddie_disk::CampaignFile;

/// A copy of a stored campaign.
struct Stored {
    format: i32,
    original: PathBuf,
    folder: TempDir,
}

impl Stored {
    fn of_format(format: i32) -> Stored {
        Stored::in_folder(&format!("format-{format}"), format)
    }

    fn adventure() -> Stored {
        Stored::in_folder("format-4-adventure", 4)
    }

    fn chase() -> Stored {
        Stored::in_folder("format-4-chase", 4)
    }

    fn all() -> impl Iterator<Item = Stored> {
        Stored::of_every_format().chain([Stored::adventure(), Stored::chase()])
    }

    fn in_folder(name: &str, format: i32) -> Stored {
        let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/promises").join(name);
        let stored = Stored { format, original, folder: TempDir::new().unwrap() };
        fs::copy(stored.original.join("campaign.db"), stored.path()).unwrap();
        assert_eq!(format_of(&stored.path()), format);
        stored
    }

    /// So that a new format cannot be released without its folder.
    fn of_every_format() -> impl Iterator<Item = Stored> {
        let folder = TempDir::new().unwrap();
        CampaignFile::at(&folder.path().join("new")).create().unwrap();
        (1..=format_of(&folder.path().join("new"))).map(Stored::of_format)
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("old.wilddie")
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.original.join(name)).unwrap()
    }

    fn run(&self, line: &str) -> Result<Value, Error> {
        run(&mut CampaignFile::at(&self.path()).campaign(), line)
    }

    fn assert_reads_as(&self, line: &str, name: &str) {
        assert_holds(&self.run(line).unwrap(), &serde_json::from_str(&self.text(name)).unwrap(), name);
    }
}

fn run(campaign: &mut Campaign, line: &str) -> Result<Value, Error> {
    Ok(json!(campaign.run(&Request::from_text(line)?, Asking::Ask)?))
}

fn format_of(campaign: &Path) -> i32 {
    Connection::open(campaign).unwrap().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// Keys may have been added, but nothing that was there may differ.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().for_each(|(key, then)| {
            let place = format!("{place}.{key}");
            assert_holds(now.get(key).unwrap_or_else(|| panic!("{place} is gone")), then, &place)
        }),
        (Value::Array(now), Value::Array(then)) => {
            assert_eq!(now.len(), then.len(), "the length of {place}");
            (0..now.len()).for_each(|nth| assert_holds(&now[nth], &then[nth], &format!("{place}[{nth}]")));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn it_opens_whole_and_reading_leaves_it_as_it_is() {
    for stored in Stored::all() {
        stored.assert_reads_as("show", "show.json");
        stored.assert_reads_as("log 1000", "log.json");
        assert!(fs::read(stored.path()).unwrap() == fs::read(stored.original.join("campaign.db")).unwrap());
    }
}

#[test]
fn it_undoes_back_to_empty_and_redoes_to_where_it_was() {
    for stored in Stored::all() {
        stored.run("cancel").unwrap();
        let whole = stored.run("show").unwrap();
        // What a second thought played again is undone with it.
        let log = stored.run("log 1000").unwrap();
        let steps = log["entries"].as_array().unwrap().iter().filter(|entry| entry["replayed"] != true).count();
        for _ in 0..steps {
            stored.run("undo").and_then(|_| stored.run("show")).unwrap();
        }
        assert_eq!(stored.run("undo").unwrap_err().code, Code::NothingToUndo);
        assert_eq!(stored.run("show").unwrap(), run(&mut Campaign::in_memory(), "show").unwrap());
        (0..steps).for_each(|_| drop(stored.run("redo").unwrap()));
        assert_eq!(stored.run("show").unwrap(), whole);
        assert_eq!(stored.run("redo").unwrap()["text"], json!(["Redid: note This was undone"]));
    }
}

#[test]
fn each_kind_of_question_can_still_be_answered() {
    for stored in Stored::of_every_format() {
        let mut kinds = Vec::new();
        for question in stored.text("questions.jsonl").lines() {
            Connection::open(stored.path()).unwrap().execute("UPDATE head SET pending = ?1", [question]).unwrap();
            let pending = stored.run("show").unwrap()["pending"].take();
            let done = stored.run(&format!("answer {} auto", pending["id"])).unwrap();
            assert_eq!(done["command"], pending["command"]);
            stored.run("undo").unwrap();
            kinds.push(pending["name"].clone());
        }
        let all = ["react", "character-point", "stay-awake", "go-on", "wild-one", "resistance", "replay"];
        assert_eq!(kinds, all[..if stored.format < 3 { 6 } else { 7 }]);
    }
}

#[test]
fn its_timers_run_out() {
    for stored in Stored::of_every_format() {
        for line in ["cancel", "chase end", "fight end", "rules set wild-one complication", "remove Ash"] {
            stored.run(line).unwrap();
        }
        CampaignFile::at(&stored.path())
            .campaign()
            .run(&Request::from_text("wait 60d --seed 1").unwrap(), Asking::TakeDefaults)
            .unwrap();
        let status = |name: &str| stored.run(&format!("show {name}")).unwrap()["status"].take();
        assert_eq!(
            ["p2", "p3", "p4", "p5", "b3"].map(status),
            ["healthy", "healthy", "healthy", "killed", "destroyed"]
        );
        assert_eq!(stored.run("show Rhea").unwrap()["effects"], json!([]));
    }
}

#[test]
fn its_map_keeps_its_picture_its_breach_and_what_was_seen() {
    for stored in Stored::of_every_format().filter(|stored| stored.format >= 4) {
        let mut campaign = CampaignFile::at(&stored.path()).campaign();
        assert!(campaign.picture(1).unwrap().unwrap().bytes.starts_with(b"\x89PNG"));
        let snapshot = campaign.snapshot(0).unwrap();
        assert!(snapshot.drawing().walls.iter().any(|(kind, _)| kind.to_string() == "gap"));
        assert_eq!(snapshot.scene().map().unwrap().seen.len(), 1);
    }
}

#[test]
fn its_adventure_goes_on() {
    let stored = Stored::adventure();
    let says = |line: &str, text: &str| {
        let request = Request::from_text(line).unwrap();
        let said = json!(CampaignFile::at(&stored.path()).campaign().run(&request, Asking::TakeDefaults).unwrap());
        assert!(said.to_string().contains(text), "`{line}` does not say {text}: {said}");
    };
    stored.run("cancel").unwrap();
    says("recap", "Porter");
    says("invite", "New player");
    says("check Oskel search", "scope");
    says("release Tug", "Long Patience");
    says("release Bram", "Stowaway");
    says("fight end", "The fight is over");
    says("wait 4d", "Runner comes out of hyperspace");
    says("log --find curfew", "Time is up: curfew");
    says("scene The Pump Station", "the ship is fuelled in 40 s");
    says("rules use opend6-fantasy", "1 change");
    says("show Wren", "\"body_points\"");
}

#[test]
fn a_stored_chase_knows_who_is_level_and_who_was_left_behind() {
    let stored = Stored::chase();
    stored.run("cancel").unwrap();
    assert_eq!(stored.run("show Bike").unwrap()["out"], "out-of-reach");
    stored.run("set t2 position=0").unwrap();
    let said = stored.run("next round").unwrap()["text"].to_string();
    assert!(said.contains("Thug 2 has caught up") && !said.contains("Thug 1 has caught up"), "{said}");
}

#[test]
fn an_upgrade_keeps_a_backup_first_and_does_not_happen_without_one() {
    let stored = Stored::of_format(1);
    let backups = stored.folder.path().join("old.wilddie-backups");
    fs::write(&backups, "in the way").unwrap();
    assert!(stored.run("cancel").unwrap_err().message.contains("no backup could be made"));
    assert_eq!(format_of(&stored.path()), 1);

    fs::remove_file(&backups).unwrap();
    stored.run("cancel").unwrap();
    assert!(format_of(&stored.path()) > 1);
    fs::copy(backups.join("format 1.wilddie"), stored.path()).unwrap();
    assert_eq!(format_of(&stored.path()), 1);
    stored.assert_reads_as("show", "show.json");
}
