//! Copies of a campaign. Those that nobody asked for go in a folder beside it, named after it.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::Connection;
use wilddie_campaign::Error;
use wilddie_campaign::store::copies::{self, INTERVAL, KEPT, WORTH_KEEPING};
use wilddie_campaign::store::errors::{from_sqlite, storage};

use crate::draft::{self, Draft};
use crate::file::{self, EXTENSION};
use crate::rollback;
use crate::suffix::with_suffix;

const ROUTINE: &str = "auto";
pub const REPLACED: &str = "replaced";

/// A whole and consistent copy, without the players' links.
pub fn draft(campaign: &Connection, target: &Path) -> Result<Draft, Error> {
    let draft = Draft::beside(target).map_err(file::cannot_create)?;
    campaign.execute("VACUUM INTO ?1", [draft.path().to_string_lossy()]).map_err(from_sqlite)?;
    let copy = file::open(draft.path())?;
    // A draft needs no journal, and is synced when it is published.
    copy.connection.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF").map_err(from_sqlite)?;
    copies::remove_links(&copy.connection)?;
    Ok(draft)
}

/// A journal that an earlier file of that name has left would be played back into this one.
pub fn publish(draft: Draft, target: &Path) -> Result<(), Error> {
    rollback::discard(target).and_then(|()| draft.publish(target)).map_err(storage)
}

pub fn copy(campaign: &Connection, target: &Path) -> Result<(), Error> {
    publish(draft(campaign, target)?, target)
}

pub fn folder(campaign: &Path) -> PathBuf {
    with_suffix(campaign, "-backups")
}

fn place_for(campaign: &Path, name: &str) -> Result<PathBuf, Error> {
    let folder = folder(campaign);
    fs::create_dir_all(&folder).map_err(file::cannot_create)?;
    file::make_private(&folder);
    Ok(folder.join(name))
}

/// Where to keep a new file, whose name says what it is and when it was made.
pub fn dated_place(campaign: &Path, label: &str, extension: &str) -> Result<PathBuf, Error> {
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
pub fn local_time(time: SystemTime, format: &str) -> Result<String, Error> {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs_f64();
    let query = "SELECT strftime(?1, ?2, 'unixepoch', 'localtime')";
    let connection = Connection::open_in_memory().map_err(from_sqlite)?;
    connection.query_row(query, (format, seconds), |row| row.get(0)).map_err(from_sqlite)
}

/// It is never pruned.
pub fn keep_before_upgrade(campaign: &Path, format: i32) -> Result<(), Error> {
    let keep =
        || copy(&file::open(campaign)?.connection, &place_for(campaign, &format!("format {format}.{EXTENSION}"))?);
    keep().map_err(|error| {
        storage(format!("it is of an older format, and no backup could be made before upgrading it: {error}"))
    })
}

pub fn keep_routine(connection: &Connection, campaign: &Path, revision: u64) -> Result<(), Error> {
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

pub fn newest_first(campaign: &Path) -> Vec<(SystemTime, PathBuf)> {
    let files = fs::read_dir(folder(campaign)).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        files.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path()))).collect();
    files.sort_by_key(|file| Reverse(file.clone()));
    files
}

pub fn name_of(backup: &Path) -> String {
    backup.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
