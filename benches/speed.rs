//! The speeds that `docs/performance.md` reports: `cargo bench`. Each is of the whole program, from its start to its
//! exit, on a campaign file, and the disk's sync is in it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use divan::Bencher;
use tempfile::TempDir;

fn main() {
    divan::main();
}

fn wilddie(folder: &Path, line: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wilddie"));
    command.current_dir(folder).args(["-c", "campaign"]).args(line.split(' ')).stdout(Stdio::null());
    assert!(command.status().expect("the program starts").success(), "`{line}` failed");
}

/// Times one command, each time on a fresh copy of the campaign that the script makes.
fn time(bencher: Bencher, script: &str, line: &str) {
    let folder = || TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder can be made");
    let first = folder();
    fs::write(first.path().join("script"), script).expect("the script can be written");
    wilddie(first.path(), "run script --seed 1");
    let copy = || {
        let (copy, name) = (folder(), "campaign");
        fs::copy(first.path().join(name), copy.path().join(name)).expect("the campaign can be copied");
        fs::File::open(copy.path().join(name)).and_then(|file| file.sync_all()).expect("the copy can be synced");
        copy
    };
    bencher.with_inputs(copy).bench_local_refs(|copy| wilddie(copy.path(), line));
}

#[divan::bench(args = ["show", "attack Rhea g1", "attack guards Rhea", "odds attack Rhea g1"], sample_size = 1)]
fn one_command(bencher: Bencher, line: &str) {
    time(bencher, "sample", line);
}

#[divan::bench(sample_size = 1, sample_count = 30)]
fn a_year_with_500_patients(bencher: Bencher) {
    let script = "add character Patient strength=3D status=heavily-wounded --important --count 500\nrest patients";
    time(bencher, script, "wait 365d --seed 1");
}

/// Each section leans on the three before it, so that one that holds does not end the run.
#[divan::bench(sample_size = 1, sample_count = 30)]
fn a_collapse_through_1000_sections(bencher: Bencher) {
    let name = |nth: usize| if nth == 0 { "Arcade/main".to_owned() } else { format!("Arcade/bay{nth}") };
    let section = |nth: usize| {
        let neighbours: Vec<String> = (nth.saturating_sub(3)..nth).map(name).collect();
        format!("add section {} next-to={}\n", name(nth), neighbours.join(","))
    };
    let script = format!("add structure Arcade structure=1D\n{}", (1..1000).map(section).collect::<String>());
    time(bencher, &script, "hit Arcade 60 --scale walker --physical --seed 1");
}

#[divan::bench(sample_size = 1)]
fn a_table_of_1296_cells(bencher: Bencher) {
    time(bencher, "sample", "odds table --damage 1D..12D+2 --resistance 1D..12D+2 --wild drop --json");
}

#[divan::bench(args = [1, 10, 100], sample_size = 1, sample_count = 10)]
fn repeated_hits(bencher: Bencher, times: u32) {
    time(bencher, "sample", &format!("odds hit Rhea 3D --times {times}"));
}

const SQUAD: &str = "add character Ana blaster=4D weapon=5D grenade=4D --important --side heroes
give Ana grenade
add character Bo dodge=4D strength=3D armor=+1D --important --side heroes
add mareen Fin dodge=3D --important --side heroes
add character Guard blaster=4D weapon=5D dodge=3D strength=2D+2 --count 10
fight start";

#[divan::bench(sample_size = 1, sample_count = 3, args = [
    "attack Ana Fin --dodge --cover 1/2 --cover-strength 2D",
    "throw Ana grenade g1=1 g2=1 g3=2 g4=2 g5=3 g6=4 g7=5 g8=6 g9=7 g10=8 --dodge",
    "attack guards Bo",
    "attack guards Bo --dodge",
    "attack guards Fin --dodge",
])]
fn exact_odds(bencher: Bencher, line: &str) {
    time(bencher, SQUAD, &format!("odds {line}"));
}

fn heroes_and_guards(heroes: u32) -> String {
    let guards = 2 * heroes;
    format!(
        "add character Hero strength=3D blaster=5D dodge=4D+2 weapon=5D --pc --count {heroes}\n\
         add character Guard dexterity=3D strength=2D+2 blaster=4D weapon=4D --count {guards}"
    )
}

#[divan::bench(args = [1, 2], sample_size = 1, sample_count = 15)]
fn ten_thousand_fights_by_threads(bencher: Bencher, threads: u32) {
    time(bencher, &heroes_and_guards(4), &format!("sim --threads {threads} --seed 1"));
}

#[divan::bench(args = [4, 40], sample_size = 1, sample_count = 10)]
fn ten_thousand_first_rounds_by_heroes(bencher: Bencher, heroes: u32) {
    time(bencher, &heroes_and_guards(heroes), "sim --threads 1 --rounds 1 --seed 1");
}

/// Opening, a command and undo, with so many entries in the journal. They are copies of one attack's.
#[divan::bench(consts = [100, 100_000], args = ["show", "attack Rhea g1", "undo"], sample_size = 1, sample_count = 30)]
fn a_long_history<const ENTRIES: i64>(bencher: Bencher, line: &str) {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder can be made");
    let run = |line| wilddie(folder.path(), line);
    run("sample");
    run("attack Rhea g1 -r attack=1");
    let lengthen = format!(
        "WITH RECURSIVE copy(nth) AS (SELECT 3 UNION ALL SELECT nth + 1 FROM copy WHERE nth < {ENTRIES})
         INSERT INTO journal (entry, changes) SELECT entry, changes FROM journal, copy WHERE id = 2;
         UPDATE head SET last_done = {ENTRIES}, revision = {ENTRIES};"
    );
    let campaign = rusqlite::Connection::open(folder.path().join("campaign"));
    campaign.and_then(|campaign| campaign.execute_batch(&lengthen)).expect("the journal can be lengthened");
    // This also gets the evening's backup out of the way.
    bencher.with_inputs(|| run("set g1 status=healthy")).bench_local_values(|()| run(line));
}

/// A hall of square pillars 4 m apart, with 25 heroes and 25 guards in the aisles of one corner.
fn hall(segments: u32) -> String {
    let across = (segments / 4).isqrt().max(1);
    let pillar = |nth: u32| {
        let (x, y) = (4 * (nth % across), 4 * (nth / across));
        format!(
            r#"[{}]"#,
            [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]
                .map(|(right, down)| format!(r#"{{"x":{},"y":{}}}"#, x + right, y + down))
                .join(",")
        )
    };
    let pillars: Vec<String> = (0..segments / 4).map(pillar).collect();
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("hall-{segments}.uvtt"));
    let json = format!(r#"{{"resolution":{{"map_size":{{"x":99,"y":99}}}},"line_of_sight":[{}]}}"#, pillars.join(","));
    fs::write(&file, json).expect("the map can be written");
    let cast = "add character Hero blaster=5D weapon=5D --pc --count 25\nadd character Guard weapon=4D --count 25\n";
    let place = |nth: u32| {
        let (x, y) = (2 * (nth % 5), 4 * (nth / 5) + 2);
        format!("set h{0} at={x},{y}.5\nset g{0} at={1},{y}.5\n", nth + 1, x + 16)
    };
    match segments {
        0 => cast.to_owned(),
        _ => format!("map import \"{}\" --square 1\n{cast}{}", file.display(), (0..25).map(place).collect::<String>()),
    }
}

/// Each run is undone, so the evening's backup is made only once. With no segments there is no map.
fn time_in_hall(bencher: Bencher, segments: u32, line: &str) {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder can be made");
    fs::write(folder.path().join("script"), hall(segments)).expect("the script can be written");
    let run = |line| wilddie(folder.path(), line);
    run("run script --seed 1");
    run(line);
    bencher.with_inputs(|| run("undo")).bench_local_values(|()| run(line));
}

#[divan::bench(args = [0, 200, 2000, 20_000], sample_size = 1)]
fn a_shot_by_wall_segments(bencher: Bencher, segments: u32) {
    time_in_hall(bencher, segments, "attack h1 g1 --seed 1");
}

#[divan::bench(args = [0, 200, 2000, 20_000], sample_size = 1)]
fn a_move_by_wall_segments(bencher: Bencher, segments: u32) {
    time_in_hall(bencher, segments, if segments == 0 { "move h1 cruising" } else { "go h1 5.5,5.5 --around" });
}
