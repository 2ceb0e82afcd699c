//! The campaign file: one SQLite database that holds the present state and a journal of how it came to be.

mod backups;
mod draft;
mod facts;
mod file;
mod format;
mod journal;
mod links;
mod place;
mod restore;
mod rollback;

use std::path::Path;

use rusqlite::{Connection, ErrorCode, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use backups::{Backup, list_backups};
pub use draft::Draft;
pub use facts::{Change, State};
pub use journal::Entry;
pub use links::Link;
pub use place::Store;
pub use restore::{Restored, can_be_restored, examine, latest_backup, restore};

use crate::{Code, Error};

/// How many idempotency keys are remembered.
const RECEIPTS: i64 = 1000;

/// An open transaction on a campaign that has its tables.
pub struct Transaction<'a>(&'a Connection);

impl Transaction<'_> {
    /// It grows with every change, an undo too.
    pub fn revision(&self) -> Result<u64, Error> {
        Ok(self
            .0
            .query_row("SELECT revision FROM head", [], |row| row.get::<_, i64>(0))
            .map_err(from_sqlite)?
            .unsigned_abs())
    }

    pub fn pending<T: DeserializeOwned>(&self) -> Result<Option<T>, Error> {
        let text: Option<String> =
            self.0.query_row("SELECT pending FROM head", [], |row| row.get(0)).map_err(from_sqlite)?;
        text.as_deref().map(decode).transpose()
    }

    pub fn set_pending(&self, pending: Option<&(impl Serialize + DeserializeOwned)>) -> Result<(), Error> {
        self.0
            .execute(
                "UPDATE head SET pending = ?1, revision = revision + 1",
                [pending.map(encode_readably).transpose()?],
            )
            .map_err(from_sqlite)?;
        Ok(())
    }

    /// The reply that a request with this key has already had.
    pub fn receipt(&self, key: &str) -> Result<Option<serde_json::Value>, Error> {
        let reply = self.0.query_row("SELECT reply FROM receipts WHERE key = ?1", [key], |row| row.get::<_, String>(0));
        reply.optional().map_err(from_sqlite)?.as_deref().map(decode).transpose()
    }

    pub fn keep_receipt(&self, key: &str, reply: &impl Serialize) -> Result<(), Error> {
        self.0
            .execute("INSERT INTO receipts (key, reply) VALUES (?1, ?2)", (key, encode(reply)?))
            .map_err(from_sqlite)?;
        self.0.execute("DELETE FROM receipts WHERE id <= last_insert_rowid() - ?1", [RECEIPTS]).map_err(from_sqlite)?;
        Ok(())
    }
}

/// What would not read back must never be written, or the campaign would not open again. Bonuses can add up to a
/// larger code than any that may be typed.
fn encode_readably<T: Serialize + DeserializeOwned>(value: &T) -> Result<String, Error> {
    let text = encode(value)?;
    let unreadable = |error: serde_json::Error| {
        let cause = error.to_string();
        Error::bad_value(format!("the result could not be kept: {}", cause.split(" at line ").next().unwrap_or(&cause)))
    };
    serde_json::from_str::<T>(&text).map_err(unreadable)?;
    Ok(text)
}

fn encode(value: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(value).map_err(storage)
}

fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(damaged)
}

fn storage(cause: impl std::fmt::Display) -> Error {
    Error::new(Code::Storage, cause.to_string())
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    storage(format!("it is damaged ({cause}); go back to a backup, on the screen or with `wilddie restore`"))
}

fn not_a_campaign() -> Error {
    Error::new(Code::NotACampaign, "it is not a wilddie campaign, and was left as it is; name another file")
}

/// Errors about the file say which file.
fn naming(error: Error, path: &Path) -> Error {
    match error.code {
        Code::Storage | Code::Busy | Code::NotACampaign | Code::NewerFormat => error.at(path.display()),
        _ => error,
    }
}

fn from_sqlite(error: rusqlite::Error) -> Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase) => not_a_campaign(),
        Some(ErrorCode::DatabaseCorrupt) => damaged(error),
        Some(ErrorCode::DatabaseBusy) => {
            Error::new(Code::Busy, "another program keeps it locked; close that and try again")
        }
        Some(ErrorCode::DiskFull) => storage("the disk is full; nothing was changed, so make room and try again"),
        Some(ErrorCode::SystemIoFailure) => {
            storage("the disk failed to read or write it; nothing was changed, so check for room and try again")
        }
        Some(ErrorCode::ReadOnly) => storage("it cannot be written; check the permissions of the file and its folder"),
        Some(ErrorCode::CannotOpen) => {
            storage("it cannot be opened; check that it is a file, in a folder that you may use")
        }
        _ => storage(error),
    }
}
