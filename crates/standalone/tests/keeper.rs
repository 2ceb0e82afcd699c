//! The standalone host on a folder, which stands in for the browser's storage.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;
use wilddie_campaign::Error;
use wilddie_screen::Response;
use wilddie_standalone::{Answer, Files, Keeper, Request};

struct Folder(PathBuf);

impl Files for Folder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn remove(&self, name: &str) -> Result<(), Error> {
        fs::remove_file(self.path(name)).ok();
        Ok(())
    }
}

struct Tab {
    keeper: Keeper,
    folder: TempDir,
}

impl Tab {
    fn new() -> Tab {
        Tab::on(tempfile::tempdir().unwrap())
    }

    fn on(folder: TempDir) -> Tab {
        Tab { keeper: Keeper::open(Rc::new(Folder(folder.path().to_owned())), true).unwrap(), folder }
    }

    /// Closes the tab, does something to its files, and opens it again.
    fn meanwhile(self, meddle: impl FnOnce(&Path, Connection)) -> Tab {
        drop(self.keeper);
        meddle(self.folder.path(), Connection::open(self.folder.path().join("index")).unwrap());
        Tab::on(self.folder)
    }

    fn hours_later(self, hours: i64) -> Tab {
        let shift = |column| format!("{column} = {column} - {}", hours * 3600);
        let age = format!("UPDATE backups SET {}; UPDATE campaigns SET {}", shift("made"), shift("downloaded"));
        self.meanwhile(|_, index| index.execute_batch(&age).unwrap())
    }

    fn send(&mut self, url: &str, body: Vec<u8>) -> Response {
        let request = || Request { url: url.to_owned(), body: body.clone(), ..Request::default() };
        match self.keeper.answer(request()) {
            Answer::Response(response) => response,
            Answer::Aside(_, aside) => aside.answer(request(), |_| {}),
            Answer::Backup(_) => panic!("{url} is no download"),
        }
    }

    fn post(&mut self, url: &str, body: Value) -> String {
        text(self.send(url, body.to_string().into()))
    }

    fn run(&mut self, line: &str) -> Value {
        serde_json::from_str(&self.post("/ui/command", json!({ "line": line, "typed": true }))).unwrap()
    }

    fn notes(&mut self, count: usize) {
        (0..count).for_each(|_| assert_eq!(self.run("note time goes by")["error"], Value::Null));
    }

    fn campaigns(&mut self, verb: &str, name: &str) -> String {
        self.post(&format!("/ui/campaigns/{verb}"), json!({ "name": name }))
    }

    fn dialog(&mut self) -> String {
        self.post("/ui/screen", json!({ "dialog": "campaigns" }))
    }

    fn backups(&mut self) -> Vec<String> {
        self.dialog().split("data-go-back=\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
    }

    fn download(&mut self) -> Vec<u8> {
        let request = Request { url: "/ui/campaigns/backup".to_owned(), ..Request::default() };
        let Answer::Backup(bytes) = self.keeper.answer(request) else { panic!("there was no backup") };
        bytes
    }

    fn files(&self) -> usize {
        let files = self.folder.path().read_dir().unwrap().flatten();
        files.filter(|file| file.path().extension().is_some_and(|end| end == "wilddie")).count()
    }
}

fn open_file(folder: &Path, index: &Connection) -> PathBuf {
    let query = "SELECT file FROM campaigns ORDER BY is_open DESC";
    folder.join(index.query_row(query, [], |row| row.get::<_, String>(0)).unwrap())
}

/// The program's stored campaigns, one for each format.
fn stored() -> Vec<Vec<u8>> {
    let promises = Path::new(env!("CARGO_MANIFEST_DIR")).join("../disk/tests/promises");
    (1..=3).map(|format| fs::read(promises.join(format!("format-{format}/campaign.db"))).unwrap()).collect()
}

fn text(response: Response) -> String {
    String::from_utf8(response.body).unwrap()
}

#[test]
fn the_open_campaign_and_the_library_are_there_next_week() {
    let mut tab = Tab::new();
    tab.campaigns("new", "Salt: and Ash");
    tab.run("add character Rhea");
    tab.run("library save Rhea");
    tab.campaigns("rename", "salt");
    assert_eq!(tab.campaigns("rename", "Salt"), r#"{"name":"Salt"}"#);
    assert!(tab.campaigns("new", "SALT").contains("already a campaign"));
    assert!(tab.campaigns("new", "NUL").contains("a device"));
    assert!(tab.campaigns("delete", "Salt").contains("is open"));

    let mut tab = tab.hours_later(168);
    assert_eq!(tab.run("show Rhea")["name"], "Rhea");
    tab.campaigns("switch", "campaign");
    tab.campaigns("delete", "Salt");
    tab.run("library add Rhea");
    assert_eq!((tab.run("log")["entries"].as_array().unwrap().len(), tab.files()), (1, 1));
}

#[test]
fn a_backup_brings_back_the_templates_that_are_missing_and_replaces_none() {
    let (mut erased, mut fresh) = (Tab::new(), Tab::new());
    for line in ["add character Boss strength=5D", "library save Boss", "library save Boss --as Twin"] {
        erased.run(line);
    }
    for line in ["add character Boss strength=7D", "library save Boss"] {
        fresh.run(line);
    }
    fresh.send("/ui/campaigns/restore?name=Back", erased.download());
    assert!(fresh.dialog().contains("has not changed since your backup"));
    assert!(!fresh.download().is_empty());
    fresh.campaigns("new", "Empty");
    for (template, strength) in [("Twin", "5D"), ("Boss", "7D")] {
        fresh.run(&format!("library add {template}"));
        assert_eq!(fresh.run(&format!("show {template}"))["attributes"]["strength"], strength);
    }
}

#[test]
fn a_change_that_was_meant_for_another_campaign_is_refused() {
    let mut tab = Tab::new();
    let mark = tab.dialog().split("data-mark=\"").nth(1).unwrap().split('"').next().map(str::to_owned);
    tab.campaigns("new", "Second");
    let body = json!({ "line": "note astray", "typed": true }).to_string().into();
    let answer = tab.keeper.answer(Request { url: "/ui/command".to_owned(), mark, body, ..Request::default() });
    assert!(
        matches!(answer, Answer::Response(response) if String::from_utf8_lossy(&response.body).contains("campaign-changed"))
    );
}

#[test]
fn a_backup_is_made_each_evening_and_five_are_kept() {
    let mut tab = Tab::new();
    tab.notes(19);
    assert!(tab.backups().is_empty());
    for evening in 1..=7 {
        tab.notes(2);
        assert_eq!((tab.backups().len(), tab.files()), (evening.min(5), 1 + evening.min(5)));
        tab = tab.hours_later(7);
    }
}

#[test]
fn going_back_keeps_what_it_replaces() {
    let mut tab = Tab::new();
    tab.notes(20);
    tab.run("add character Late");
    let routine = tab.backups().remove(0);
    tab.campaigns("go-back", &routine);
    assert_eq!(tab.run("show Late")["error"]["code"], "unknown-name");
    let replaced = tab.backups().remove(0);
    tab.campaigns("go-back", &replaced);
    assert_eq!(tab.run("show Late")["name"], "Late");
}

#[test]
fn a_campaign_that_is_gone_or_damaged_gives_way_to_its_backups() {
    let harms: [fn(PathBuf) -> std::io::Result<()>; 3] =
        [fs::remove_file, |file| fs::write(file, ""), |file| fs::write(file, [7; 9000])];
    for harm in harms {
        let mut tab = Tab::new();
        tab.notes(21);
        let mut tab = tab.meanwhile(|folder, index| harm(open_file(folder, &index)).unwrap());
        assert!(tab.dialog().contains("campaign cannot be opened"));
        assert!(tab.run("note lost")["error"].is_object());
        let routine = tab.backups().remove(0);
        tab.campaigns("go-back", &routine);
        assert_eq!(tab.run("log 99")["entries"].as_array().unwrap().len(), 20);
    }
}

#[test]
fn a_draft_that_a_killed_browser_left_is_swept_away_and_nothing_else() {
    let tab = Tab::new().meanwhile(|folder, index| {
        index.execute("INSERT INTO files VALUES ('draft.wilddie')", []).unwrap();
        ["draft.wilddie", "unlisted.wilddie"].iter().for_each(|name| fs::write(folder.join(name), "half").unwrap());
    });
    assert!(!tab.folder.path().join("draft.wilddie").exists());
    assert_eq!(tab.files(), 2);
}

#[test]
fn a_download_is_due_again_after_three_hours_or_after_many_changes() {
    let mut tab = Tab::new();
    tab.download();
    tab.notes(199);
    assert!(!tab.dialog().contains("Backup due"));
    tab.notes(1);
    assert!(tab.dialog().contains("Backup due"));
    tab.download();
    tab.notes(20);
    assert!(!tab.dialog().contains("Backup due"));
    assert!(tab.hours_later(3).dialog().contains("Backup due"));
}

#[test]
fn a_campaign_of_every_format_is_restored_and_no_other_file() {
    let (mut tab, stored) = (Tab::new(), stored());
    for (nth, file) in stored.iter().enumerate() {
        assert_eq!(tab.send(&format!("/ui/campaigns/restore?name=Format+{nth}"), file.clone()).status, 200);
        assert!(!tab.run("show")["participants"].as_array().unwrap().is_empty());
    }
    let whole = &stored[2];
    let mut newer = whole.clone();
    newer[63] = 99;
    assert!(text(tab.send("/ui/campaigns/restore?name=No", newer)).contains("newer-format"));
    for file in [&b""[..], b"x", b"a letter to the GM", &whole[..whole.len() - 1], &whole[..whole.len() / 2]] {
        assert!(text(tab.send("/ui/campaigns/restore?name=No", file.to_vec())).contains("not-a-campaign"));
    }
    assert_eq!(tab.files(), 4);
}

#[test]
fn a_stored_campaign_of_an_older_format_is_kept_before_it_is_upgraded() {
    let mut tab = Tab::new().meanwhile(|folder, index| fs::write(open_file(folder, &index), &stored()[0]).unwrap());
    assert_eq!(tab.backups(), ["format 1 1"]);
    assert_eq!(tab.hours_later(1).backups().len(), 1);
}

#[test]
fn work_aside_sees_the_present_and_the_names_in_the_library() {
    let mut tab = Tab::new();
    for line in ["rules use stock", "add character Rhea blaster=2D", "library save Rhea", "set Rhea blaster=7D"] {
        tab.run(line);
    }
    assert!(tab.post("/ui/odds", json!({ "line": "check Rhea blaster easy" })).contains("7D"));
    let chances = tab.post("/ui/chances", json!([{ "line": "library save Rhea", "odds": false }]));
    assert!(chances.contains("The library has Rhea"), "{chances}");
}
