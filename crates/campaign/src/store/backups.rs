//! Copies of a campaign. Those that nobody asked for go in a folder beside it, named after it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::{open, storage};
use crate::Error;

const KEPT: usize = 5;
/// Longer than an evening, so that those kept reach back over several.
const INTERVAL: Duration = Duration::from_secs(6 * 3600);
/// A campaign with fewer changes than this is somebody trying things out.
const WORTH_KEEPING: u64 = 20;
const ROUTINE: &str = "auto ";

/// A whole and consistent copy. It gets its name only once it is complete.
pub fn copy(campaign: &Connection, target: &Path) -> Result<(), Error> {
    let target = std::path::absolute(target).map_err(storage)?;
    let partial = tempfile::Builder::new().prefix(".partial").tempfile_in(target.parent().unwrap_or(&target));
    let partial = partial.map_err(|error| storage(format!("no file can be made there ({})", error.kind())))?;
    campaign.execute("VACUUM INTO ?1", [partial.path().to_string_lossy()])?;
    partial.as_file().sync_all().map_err(storage)?;
    partial.persist(target).map(drop).map_err(storage)
}

pub fn folder(campaign: &Path) -> PathBuf {
    let mut name = campaign.as_os_str().to_owned();
    name.push("-backups");
    name.into()
}

fn keep(campaign: &Path, name: impl FnOnce(&Connection) -> rusqlite::Result<String>) -> Result<(), Error> {
    let (connection, folder) = (open(campaign)?, folder(campaign));
    fs::create_dir_all(&folder).map_err(storage)?;
    copy(&connection, &folder.join(format!("{}.wilddie", name(&connection)?)))
}

/// It is never pruned.
pub fn keep_before_upgrade(campaign: &Path, format: i32) -> Result<(), Error> {
    keep(campaign, |_| Ok(format!("format {format}"))).map_err(|error| {
        storage(format!("it is of an older format, and no backup could be made before upgrading it: {error}"))
    })
}

pub fn keep_routine(campaign: &Path, revision: u64) -> Result<(), Error> {
    if revision < WORTH_KEEPING {
        return Ok(());
    }
    let files = fs::read_dir(folder(campaign)).into_iter().flatten().flatten();
    let routine = files.filter(|file| file.file_name().to_string_lossy().starts_with(ROUTINE));
    let mut kept: Vec<_> =
        routine.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path()))).collect();
    if kept.iter().any(|(made, _)| made.elapsed().is_ok_and(|age| age < INTERVAL)) {
        return Ok(());
    }
    let now = "SELECT ?1 || strftime('%Y-%m-%d %H%M%S', 'now', 'localtime')";
    keep(campaign, |connection| connection.query_row(now, [ROUTINE], |row| row.get(0)))?;
    kept.sort();
    kept.iter().rev().skip(KEPT - 1).try_for_each(|(_, old)| fs::remove_file(old)).map_err(storage)
}
