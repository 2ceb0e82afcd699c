//! Rules files, and the rules that campaigns have stored.

use serde_json::json;
use wilddie_campaign::view::RulesView;
use wilddie_campaign::{Asking, Campaign, Code, Error, FixedHost, MAX_RULES_BYTES, Reply, Request, Source};

const OUR_TABLE: &str = include_str!("rules/our-table.toml");
const FORMAT_1: &str = include_str!("rules/format-1.toml");

fn run(campaign: &mut Campaign, line: &str) -> Reply {
    campaign.run(&Request::from_text(line).unwrap(), Asking::TakeDefaults).unwrap()
}

fn load(campaign: &mut Campaign, bytes: impl Into<Vec<u8>>) -> Result<Reply, Error> {
    let mut request = Request::from_text("rules use t.toml")?;
    request.sources = vec![Source { label: "t.toml".into(), fallback_name: None, bytes: bytes.into() }];
    campaign.run(&request, Asking::TakeDefaults)
}

fn playing_by(text: &str) -> Campaign {
    let mut campaign = Campaign::in_memory();
    load(&mut campaign, text).unwrap();
    campaign
}

fn rules(campaign: &mut Campaign) -> RulesView {
    campaign.snapshot(0).unwrap().rules("").unwrap()
}

#[test]
fn a_file_changes_what_it_names_and_leaves_the_rest_to_its_preset() {
    let mut campaign = playing_by(&format!("\u{feff}{}", OUR_TABLE.replace('\n', "\r\n")));
    run(&mut campaign, "add character Ana strength=2D stamina=8D scale=leviathan");
    run(&mut campaign, "give Ana coil gun");
    run(&mut campaign, "give Ana blaster pistol");
    run(&mut campaign, "hit Ana 24 -r resistance=10");
    run(&mut campaign, "next round");
    let state = json!(campaign.snapshot(0).unwrap().view());
    let ana = &state["participants"][0];
    assert_eq!(json!([state["time"], ana["status"], ana["resistance"]]), json!([6, "wounded", "2D"]));
    assert_eq!(json!([ana["weapons"][0]["damage"], ana["weapons"][1]["damage"]]), json!(["6D", "4D+2"]));
}

#[test]
fn what_is_exported_reads_back_as_the_same_rules() {
    let mut campaign = playing_by(OUR_TABLE);
    run(&mut campaign, "rules set ladders.important.wounded.prone none");
    for line in ["rules export", "rules export --all"] {
        let Reply::Rules(RulesView { toml: Some(file), .. }) = run(&mut campaign, line) else { panic!("{line}") };
        assert_eq!(json!(rules(&mut playing_by(&file))), json!(rules(&mut campaign)), "{line}");
    }
}

#[test]
fn every_key_of_format_1_still_opens() {
    let mut campaign = playing_by(&FORMAT_1.replace("round-seconds = 5", "round-seconds = 7"));
    assert_eq!(campaign.snapshot(0).unwrap().setting("time.round-seconds").unwrap().value, "7");
    // On the other preset, the file's own figures must win.
    let mut campaign = playing_by(&FORMAT_1.replace("preset = \"house\"", "preset = \"stock\""));
    let barred_by = campaign.snapshot(0).unwrap().setting("healing.medpac.barred-by").unwrap();
    assert_eq!([barred_by.value, barred_by.usual], ["8", "11"]);
}

#[test]
fn a_wrong_file_is_refused_with_its_line_and_cause() {
    let bands = |rows: &str| format!("[charts]\nitem = [\n{}\n]", rows.replace('}', ", result = 'destroyed' },"));
    let files = [
        (bands("{ from = 4, to = 9}\n{ from = 9}"), "line 4: charts.item.2.from: the bands overlap"),
        (bands("{ from = 4}\n{ from = 9}\n{ from = 8}"), "line 5: charts.item.3.from: the bands overlap"),
        (
            bands("{ from = 4, to = 6}\n{ from = 9}"),
            "line 4: charts.item.2.from: the bands leave a gap: none holds 7 to 8",
        ),
        (bands("{ from = 4, to = 6}"), "line 3: charts.item.1.to: the bands leave a gap: none holds 7 or more"),
        (bands("{ from = 4, to = 3}\n{ from = 4}"), "line 3: charts.item.1.to: the band ends before"),
        (bands(""), "line 2: charts.item: it has 0 items"),
        (format!("\nx = {}{}", "[".repeat(12), "]".repeat(12)), "line 2: a rules file nests at most 8 deep"),
        (format!("x = {}", "[".repeat(100_000)), "line 1: this is not TOML"),
        ("#".repeat(MAX_RULES_BYTES + 1), "at most 256 KiB"),
    ];
    let short = [
        ("\n[stuns]\npenalti = '-2D'", "line 3: stuns.penalti: there is no such key; did you mean penalty?"),
        ("\nwild-one = 'drop'", "line 2: wild-one: there is no such key; did you mean options.wild-one?"),
        ("[stuns]\npenalti = 'none'", "line 2: stuns.penalti: there is no such key"),
        ("[time]\nround-seconds = true", "line 2: time.round-seconds: true will not do; give a whole number"),
        ("[time]\nround-seconds = 0", "line 2: time.round-seconds: 0 will not do; give a whole number from 1"),
        ("[time]\nround-seconds = 'none'", "line 2: time.round-seconds: the rules cannot do without"),
        ("[time]\nround-seconds = 4\nround_seconds = 6", "this name is given twice"),
        ("[stuns]\npenalty = '1D'", "line 2: stuns.penalty: \"1D\" will not do; give a penalty"),
        ("[movement]\nleast-share = nan", "line 2: movement.least-share: nan will not do"),
        ("[scales]\n\"a\\u001b[2J\" = '1D'", "will not do; give a name"),
        ("[difficulty]\n\neasy = 16", "line 3: difficulty.moderate: it must be higher than difficulty.easy"),
        ("[structure.walls]\n\ncanvas = 'none'", "line 3: structure.layouts.hut.material: it needs \"canvas\""),
        ("[skills.attributes]\nstrength = ['lifting']", "skills.roles.stamina: it needs \"stamina\""),
        ("[ladders.extra]\nwounded.becomes = 'mortally-wounded'", "line 2: ladders.extra.wounded.becomes: it leads"),
        ("[ladders.extra]\nincapacitated.next = 'wounded'", "line 2: ladders.extra.incapacitated.next: \"wounded\""),
        ("\npreset = 'book'", "line 2: preset: \"book\" is not one of: house, stock"),
        ("\nformat = 2\nnovelty = 1", "line 2: format 2 is from a newer wilddie"),
        ("\n\n[time", "line 3: this is not TOML"),
        ("# nothing", "it holds no rules"),
    ];
    let mut campaign = playing_by(OUR_TABLE);
    let before = campaign.revision().unwrap();
    for (text, cause) in files.into_iter().chain(short.map(|(text, cause)| (text.to_owned(), cause))) {
        let message = load(&mut campaign, text).expect_err(cause).message;
        assert!(message.starts_with("t.toml") && message.contains(cause), "{message}\nshould have: {cause}");
    }
    assert!(load(&mut campaign, *b"# \xe9\nformat = 1").unwrap_err().message.contains("not UTF-8"));
    assert_eq!(campaign.revision().unwrap(), before);
}

#[test]
fn a_line_that_names_a_file_needs_the_terminal() {
    let request = Request::from_text("rules use tests/cases/rules/our-table.toml").unwrap();
    assert_eq!(Campaign::in_memory().run(&request, Asking::TakeDefaults).unwrap_err().code, Code::TerminalOnly);
}

#[test]
fn a_campaign_that_stored_only_options_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    let open = || Campaign::new(rusqlite::Connection::open(&path).unwrap(), FixedHost::default());
    open().revision().unwrap();
    let row = r#"{"options":{"lethal-stun":"yes","severe-injuries":"no","wild-one":"drop"}}"#;
    rusqlite::Connection::open(&path).unwrap().execute("INSERT INTO facts VALUES ('rules', ?1)", [row]).unwrap();

    let mut campaign = open();
    let changes = |campaign: &mut Campaign| {
        let mut changes: Vec<_> =
            rules(campaign).changes.iter().map(|one| format!("{}={}", one.key, one.value)).collect();
        changes.sort();
        changes.join(" ")
    };
    assert_eq!(changes(&mut campaign), "options.lethal-stun=yes options.wild-one=drop");
    run(&mut campaign, "rules set points.limit 3");
    assert_eq!(changes(&mut campaign), "options.lethal-stun=yes options.wild-one=drop points.limit=3");
}

#[test]
fn keys_complete_a_step_at_a_time() {
    let snapshot = Campaign::in_memory().snapshot(0).unwrap();
    assert_eq!(snapshot.complete("rules set wi").choices, ["wild-one"]);
    assert_eq!(snapshot.complete("rules reset stuns.pe").choices, ["stuns.penalty", "stuns.penalty-rounds"]);
    assert_eq!(snapshot.complete("rules set scales.w").choices, ["scales.walker"]);
    assert_eq!(snapshot.complete("rules ex").choices, ["export"]);
    assert_eq!(
        snapshot.complete("rules use ").choices,
        ["house", "stock", "opend6-space", "opend6-adventure", "opend6-fantasy", "minimal"]
    );
}
