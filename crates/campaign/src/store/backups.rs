//! Copies of a campaign. Those that nobody asked for go in a folder beside it, named after it.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::Connection;

use super::draft::{self, Draft};
use super::{Store, file, format, from_sqlite, rollback, storage};
use crate::Error;
use crate::shelf::EXTENSION;

const KEPT: usize = 5;
/// Longer than an evening, so that those kept reach back over several.
const INTERVAL: Duration = Duration::from_secs(6 * 3600);
/// A campaign with fewer changes than this is somebody trying things out.
const WORTH_KEEPING: u64 = 20;
const ROUTINE: &str = "auto";
pub(super) const REPLACED: &str = "replaced";

/// One of the copies in a campaign's folder of backups.
#[derive(Clone, Debug)]
pub struct Backup {
    pub path: PathBuf,
    pub name: String,
    /// In local time, such as `2026-03-14 21:05`.
    pub made: String,
    /// `None` if it cannot be read.
    pub contents: Option<Contents>,
}

/// Enough to tell one backup from another.
#[derive(Clone, Debug)]
pub struct Contents {
    pub participants: usize,
    pub last_command: Option<String>,
}

/// A whole and consistent copy, without the players' links: one that is revoked later must not live on in it.
pub(super) fn draft(campaign: &Connection, target: &Path) -> Result<Draft, Error> {
    let draft = Draft::beside(target).map_err(file::cannot_create)?;
    campaign.execute("VACUUM INTO ?1", [draft.path().to_string_lossy()]).map_err(from_sqlite)?;
    let copy = file::open(draft.path())?;
    if format::of(&copy.connection)? >= format::FIRST_WITH_LINKS {
        // Receipts hold links too. A draft needs no journal, and is synced when it is published.
        copy.connection
            .execute_batch(
                "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON;
             BEGIN; DELETE FROM links; DELETE FROM receipts; COMMIT;",
            )
            .map_err(from_sqlite)?;
    }
    Ok(draft)
}

/// A journal that an earlier file of that name has left would be played back into this one.
pub(super) fn publish(draft: Draft, target: &Path) -> Result<(), Error> {
    rollback::discard(target).and_then(|()| draft.publish(target)).map_err(storage)
}

pub(super) fn copy(campaign: &Connection, target: &Path) -> Result<(), Error> {
    publish(draft(campaign, target)?, target)
}

pub(super) fn folder(campaign: &Path) -> PathBuf {
    file::with_suffix(campaign, "-backups")
}

fn place_for(campaign: &Path, name: &str) -> Result<PathBuf, Error> {
    let folder = folder(campaign);
    fs::create_dir_all(&folder).map_err(file::cannot_create)?;
    file::make_private(&folder);
    Ok(folder.join(name))
}

/// Where to keep a new file, whose name says what it is and when it was made.
pub(super) fn dated_place(campaign: &Path, label: &str, extension: &str) -> Result<PathBuf, Error> {
    let stem = format!("{label} {}", local_time(SystemTime::now(), "%Y-%m-%d %H%M%S")?);
    let mut place = place_for(campaign, &format!("{stem}.{extension}"))?;
    let mut number = 1;
    while place.exists() {
        number += 1;
        place.set_file_name(format!("{stem} ({number}).{extension}"));
    }
    Ok(place)
}

/// SQLite knows the time zone, which the standard library does not.
fn local_time(time: SystemTime, format: &str) -> Result<String, Error> {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs_f64();
    let query = "SELECT strftime(?1, ?2, 'unixepoch', 'localtime')";
    Ok(Connection::open_in_memory()
        .map_err(from_sqlite)?
        .query_row(query, (format, seconds), |row| row.get(0))
        .map_err(from_sqlite)?)
}

/// It is never pruned.
pub(super) fn keep_before_upgrade(campaign: &Path, format: i32) -> Result<(), Error> {
    let keep =
        || copy(&file::open(campaign)?.connection, &place_for(campaign, &format!("format {format}.{EXTENSION}"))?);
    keep().map_err(|error| {
        storage(format!("it is of an older format, and no backup could be made before upgrading it: {error}"))
    })
}

pub(super) fn keep_routine(connection: &Connection, campaign: &Path, revision: u64) -> Result<(), Error> {
    if revision < WORTH_KEEPING {
        return Ok(());
    }
    draft::sweep(&folder(campaign));
    let mut kept = newest_first(campaign);
    kept.retain(|(_, path)| name_of(path).starts_with(&format!("{ROUTINE} ")));
    if kept.iter().any(|(made, _)| made.elapsed().is_ok_and(|age| age < INTERVAL)) {
        return Ok(());
    }
    copy(connection, &dated_place(campaign, ROUTINE, EXTENSION)?)?;
    kept.iter().skip(KEPT - 1).try_for_each(|(_, old)| fs::remove_file(old)).map_err(storage)
}

fn newest_first(campaign: &Path) -> Vec<(SystemTime, PathBuf)> {
    let files = fs::read_dir(folder(campaign)).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        files.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path()))).collect();
    files.sort_by_key(|file| Reverse(file.clone()));
    files
}

fn name_of(backup: &Path) -> String {
    backup.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The newest first.
pub fn list_backups(campaign: &Path) -> Vec<Backup> {
    let describe = |(made, path): (SystemTime, PathBuf)| {
        let contents = Store::existing(&path).read(|transaction| {
            let last_command = transaction.entries(1)?.pop().map(|(_, entry)| entry.command);
            Ok(Contents { participants: transaction.state()?.scene.participants().len(), last_command })
        });
        let made = local_time(made, "%Y-%m-%d %H:%M").unwrap_or_default();
        Backup { name: name_of(&path), made, contents: contents.ok(), path }
    };
    let is_campaign = |(_, path): &(SystemTime, PathBuf)| path.extension().is_some_and(|end| end == EXTENSION);
    newest_first(campaign).into_iter().filter(is_campaign).map(describe).collect()
}

impl Backup {
    /// Whether to suggest it. One that a restore replaced is a campaign that the GM chose to leave.
    pub fn is_suggested(&self) -> bool {
        self.contents.is_some() && !self.name.starts_with(REPLACED)
    }

    pub fn summary(&self) -> String {
        let Some(Contents { participants, last_command }) = &self.contents else {
            return "It cannot be read.".to_owned();
        };
        let last = last_command.as_ref().map(|command| format!("; ends with: {command}")).unwrap_or_default();
        wilddie_language::phrases::count(*participants as i64, "participant") + &last
    }
}
