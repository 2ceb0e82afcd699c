//! Opening a campaign's file: private to its owner, synced in full, and only if it is whole.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use wilddie_campaign::store::errors::{from_sqlite, not_a_campaign, storage};
use wilddie_campaign::{Code, Error};

use crate::rollback;

pub const EXTENSION: &str = "wilddie";
/// Of 4 KB each.
const MOST_PAGES_HELD_BACK: i32 = 100_000;
const PATIENCE: Duration = Duration::from_secs(30);

/// Each open connection shares this. On Unix, closing any handle of a file frees all of the process's locks on it, so
/// a campaign is read past SQLite only while there is no connection.
static CONNECTIONS: RwLock<()> = RwLock::new(());

pub struct Opened {
    pub connection: Connection,
    _counted: RwLockReadGuard<'static, ()>,
}

/// It never makes the file.
pub fn open(path: &Path) -> Result<Opened, Error> {
    // As an absolute path, no name can be taken for `:memory:` or a URI.
    let path = std::path::absolute(path).map_err(storage)?;
    // SQLite takes a file of one byte for an empty database, and would write over it.
    if size(&path) == 1 {
        return Err(not_a_campaign());
    }
    if let Ok(_alone) = CONNECTIONS.try_write() {
        rollback::discard_if_foreign(&path).map_err(storage)?;
    }
    let _counted = CONNECTIONS.read().unwrap_or_else(PoisonError::into_inner);
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE).map_err(from_sqlite)?;
    connection.busy_timeout(PATIENCE).map_err(from_sqlite)?;
    // A plain sync on macOS leaves the data in the drive's cache.
    connection.pragma_update(None, "fullfsync", true).map_err(from_sqlite)?;
    // The extra sync is of the folder, without which a power cut could bring a rollback journal back.
    connection.pragma_update(None, "synchronous", "EXTRA").map_err(from_sqlite)?;
    // A write shuts readers out from the moment that it touches the file, so a long one is held back until its end.
    connection.pragma_update(None, "cache_spill", MOST_PAGES_HELD_BACK).map_err(from_sqlite)?;
    Ok(Opened { connection, _counted })
}

/// An empty file, unless another process has just made it. SQLite gives its journal the same permissions.
pub fn create(path: &Path) -> Result<(), Error> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(storage)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(cannot_create(error)),
        _ => Ok(()),
    }
}

/// Errors about the file say which file.
pub fn naming(error: Error, path: &Path) -> Error {
    match error.code {
        Code::Storage | Code::Busy | Code::NotACampaign | Code::NewerFormat => error.at(path.display()),
        _ => error,
    }
}

pub fn cannot_create(error: io::Error) -> Error {
    storage(format!("no file can be made there ({}); check the folder, and that the disk has room", error.kind()))
}

/// Takes a file or a folder back from all users. One that is shared with a group alone was meant to be.
#[cfg(unix)]
pub fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    if let Some(mode) = path.metadata().ok().map(|found| found.permissions().mode()).filter(|mode| mode & 0o007 != 0) {
        // Only its owner may change it, and some file systems have no permissions.
        fs::set_permissions(path, PermissionsExt::from_mode(mode & !0o077)).ok();
    }
}

/// A file has the permissions of its folder, and the data folder is the user's own.
#[cfg(not(unix))]
pub fn make_private(_: &Path) {}

/// 0 if there is no such file.
pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_connection_syncs_through_the_drives_cache() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let opened = super::open(file.path()).unwrap();
        let pragma = |name| opened.connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0)).unwrap();
        assert_eq!([pragma("fullfsync"), pragma("synchronous")], [1, 3]);
    }
}
