//! Copies of a campaign. They are made in memory, so a backup can be downloaded even when the storage is full.

use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB};
use wilddie_campaign::store::copies::{check_length, not_a_backup, remove_links};
use wilddie_campaign::store::errors::from_sqlite;
use wilddie_campaign::store::format;
use wilddie_campaign::store::packed_library::{self, PackedLibrary};
use wilddie_campaign::{Campaign, Error, FixedHost};

fn in_memory() -> Result<Connection, Error> {
    Connection::open_in_memory().map_err(from_sqlite)
}

pub fn write_over(from: &Connection, to: &mut Connection) -> Result<(), Error> {
    Backup::new(from, to).and_then(|backup| backup.step(-1)).map(drop).map_err(from_sqlite)
}

/// Like the program's backups, it has no links, not even in the pages that are free.
pub fn backup_of(campaign: &Connection) -> Result<Connection, Error> {
    let mut copy = in_memory()?;
    write_over(campaign, &mut copy)?;
    remove_links(&copy)?;
    copy.execute_batch("VACUUM").map_err(from_sqlite)?;
    Ok(copy)
}

pub fn blank() -> Result<Connection, Error> {
    let campaign = in_memory()?;
    format::bring_up_to_date(&campaign)?;
    Ok(campaign)
}

pub fn to_bytes(mut database: Connection) -> Result<Vec<u8>, Error> {
    database.serialize(MAIN_DB).map(|bytes| bytes.to_vec()).map_err(from_sqlite)
}

pub fn from_bytes(bytes: &[u8]) -> Result<Connection, Error> {
    let mut database = in_memory()?;
    database.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), false).map_err(from_sqlite)?;
    Ok(database)
}

/// A copy of the present format, if every page of the campaign is sound.
pub fn restored(campaign: &Connection) -> Result<Connection, Error> {
    let mut trial = in_memory()?;
    write_over(campaign, &mut trial)?;
    Campaign::new(trial, FixedHost::default()).examine()?;
    let copy = backup_of(campaign)?;
    format::bring_up_to_date(&copy)?;
    Ok(copy)
}

pub fn uploaded(bytes: &[u8]) -> Result<(Connection, PackedLibrary), Error> {
    let read = || {
        let campaign = from_bytes(bytes)?;
        check_length(&campaign, || bytes.len() as u64, false)?;
        let copy = restored(&campaign)?;
        packed_library::take_out(&copy).map(|library| (copy, library))
    };
    read().map_err(not_a_backup)
}
