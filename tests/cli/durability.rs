//! Whatever happens to the process or the disk, a command is either kept whole or not at all.

use std::fs::{self, File};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use rusqlite::Connection;

use crate::{CAMPAIGN, Home};

/// It changes several rows, so that half of it would show.
const AWARD: &str = "award guards credits=1";
const GUARDS: &str = "add character Guard --count 5";
const BACKUPS: &str = "table.wilddie-backups";

impl Home {
    /// How many awards were made. Every guard and the log must agree on it.
    fn awards(&self) -> u64 {
        let guards = self.json("show")["participants"].take();
        let credits: Vec<u64> = guards.as_array().unwrap().iter().map(|one| one["credits"].as_u64().unwrap()).collect();
        let logged =
            self.json("log 100000")["entries"].as_array().unwrap().iter().filter(|one| one["command"] == AWARD).count();
        assert_eq!(credits, [logged as u64; 5]);
        credits[0]
    }

    fn award(&self, times: usize) {
        self.write("awards", format!("{AWARD}\n").repeat(times));
        self.ok("run awards");
    }

    fn backups(&self) -> Vec<String> {
        let mut names: Vec<String> = self
            .path(BACKUPS)
            .read_dir()
            .unwrap()
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

#[test]
fn a_thousand_writes_killed_at_any_moment_lose_nothing_acknowledged() {
    let home = Home::with(&[GUARDS]);
    // The moment of the kill homes in on the commit, whatever the speed of the machine.
    let started = Instant::now();
    home.ok(AWARD);
    let (mut usual, mut random, mut kept, mut survived) = (started.elapsed(), 1_u32, 1, 0);
    for _ in 0..1000 {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mut child = home.command(AWARD).stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        thread::sleep(usual.mul_f64(0.5 + f64::from(random) / f64::from(u32::MAX)));
        child.kill().unwrap();
        let acknowledged = !child.wait_with_output().unwrap().stdout.is_empty();

        let guards = home.json("show")["participants"].take();
        let now = guards[0]["credits"].as_u64().unwrap();
        assert!(guards.as_array().unwrap().iter().all(|guard| guard["credits"] == now), "half of it was applied");
        assert!(now == kept + 1 || (now == kept && !acknowledged), "{kept} became {now}");
        usual = usual.mul_f64(if now > kept { 0.98 } else { 1.02 });
        (survived, kept) = (survived + now - kept, now);
    }
    assert!((100..900).contains(&survived), "{survived} survived, so the kills missed the writes");
    assert_eq!(home.awards(), kept);
    let check =
        Connection::open(home.path(CAMPAIGN)).unwrap().query_row("PRAGMA integrity_check", [], |row| row.get(0));
    assert_eq!(check, Ok("ok".to_owned()));
}

#[test]
fn eight_processes_that_write_at_once_lose_nothing() {
    // They race to make the file, and then to change the same tallies.
    let home = Home::new();
    let at_once = |count: usize, work: &(dyn Fn() + Sync)| {
        thread::scope(|scope| (0..count).for_each(|_| drop(scope.spawn(work))))
    };
    at_once(5, &|| drop(home.ok("add character Guard --count 1")));
    at_once(8, &|| (0..10).for_each(|_| drop(home.ok(AWARD))));
    assert_eq!(home.awards(), 80);
}

#[test]
fn a_file_that_is_cut_short_is_refused_and_left_alone() {
    let home = Home::with(&[GUARDS]);
    home.award(25);
    let whole = home.read(CAMPAIGN);
    for size in [0, 50, 4096, whole.len() / 2, whole.len() - 4096, whole.len() - 1] {
        home.write(CAMPAIGN, &whole[..size]);
        for line in ["show", AWARD] {
            home.fails(line, 1, "it is damaged");
        }
        assert!(home.read(CAMPAIGN) == whole[..size]);
    }
    fs::copy(home.path(BACKUPS).join(&home.backups()[0]), home.path(CAMPAIGN)).unwrap();
    assert_eq!(home.awards(), 25);
}

#[test]
fn a_deleted_campaign_can_be_started_again_beside_its_old_backups() {
    let home = Home::with(&[GUARDS]);
    home.award(25);
    fs::remove_file(home.path(CAMPAIGN)).unwrap();
    home.ok(GUARDS);
    assert_eq!((home.awards(), home.backups().len()), (0, 1));
}

#[test]
fn a_locked_file_is_given_up_on_with_a_reason() {
    let home = Home::with(&[GUARDS]);
    let other = Connection::open(home.path(CAMPAIGN)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(home.awards(), 0);
    home.fails(AWARD, 1, "another program keeps it locked");
    drop(other);
    home.ok(AWARD);
    assert_eq!(home.awards(), 1);
}

/// A limit on the size of files stands in for the full disk, which only root could make.
#[cfg(unix)]
#[test]
fn a_disk_with_no_room_refuses_the_command_and_keeps_the_rest() {
    let home = Home::with(&[GUARDS, AWARD]);
    home.write("awards", format!("{AWARD}\n").repeat(200));
    for blocks in [0, 8, home.read(CAMPAIGN).len() / 512] {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" -c {CAMPAIGN} run awards");
        let mut shell = std::process::Command::new("sh");
        let ran = shell.args(["-c", &script, env!("CARGO_BIN_EXE_wilddie")]).current_dir(&home.0).output().unwrap();
        let said = String::from_utf8(ran.stderr).unwrap();
        assert!(
            ran.status.code() == Some(1) && said.contains("nothing was changed") && said.contains("room"),
            "{said}"
        );
        assert_eq!(home.awards(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_file_can_be_read_and_says_why_it_cannot_be_changed() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let home = Home::with(&[GUARDS, AWARD]);
    fs::copy(env!("CARGO_BIN_EXE_wilddie"), home.path("wilddie")).unwrap();
    fs::set_permissions(&home.0, PermissionsExt::from_mode(0o755)).unwrap();
    fs::set_permissions(home.path(CAMPAIGN), PermissionsExt::from_mode(0o444)).unwrap();
    let run = |line: &str| {
        let mut command = std::process::Command::new("sh");
        // Nothing is read-only to root.
        if home.path(CAMPAIGN).metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        command.args(["-c", &format!("./wilddie -c {CAMPAIGN} {line}")]).current_dir(&home.0).output().unwrap()
    };
    assert!(run("show").status.success());
    let said = String::from_utf8(run(AWARD).stderr).unwrap();
    assert!(said.contains("it cannot be written; check the permissions"), "{said}");
    assert_eq!(home.awards(), 1);
}

#[test]
fn one_backup_is_made_an_evening_and_the_last_five_are_kept() {
    let home = Home::with(&[GUARDS]);
    assert!(!home.path(BACKUPS).exists());
    home.award(25);
    home.ok(AWARD);
    let [first] = &home.backups()[..] else { panic!("{:?}", home.backups()) };
    assert_eq!(home.json(&format!("-c \"{BACKUPS}/{first}\" show g1"))["credits"], 25);

    fs::remove_file(home.path(BACKUPS).join(first)).unwrap();
    for (name, days) in ["auto 1", "auto 2", "auto 3", "auto 4", "auto 5", "mine"].into_iter().zip(1..) {
        let made = SystemTime::now() - Duration::from_secs(days * 86_400);
        File::create(home.path(BACKUPS).join(name)).unwrap().set_modified(made).unwrap();
    }
    home.ok(AWARD);
    let (new, old): (Vec<String>, Vec<String>) =
        home.backups().into_iter().partition(|name| name.ends_with(".wilddie"));
    assert_eq!((new.len(), old), (1, ["auto 1", "auto 2", "auto 3", "auto 4", "mine"].map(String::from).into()));
}
