//! The campaign file: one SQLite database that holds the present state and a journal of how it came to be.

mod backups;
mod facts;
mod format;
mod journal;
mod links;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use facts::{Change, State};
pub use journal::Entry;
pub use links::Link;

use crate::{Code, Error};

const PATIENCE: Duration = Duration::from_secs(30);
/// How many idempotency keys are remembered.
const RECEIPTS: i64 = 1000;

pub struct Store {
    /// `None` for a campaign that is never saved.
    path: Option<PathBuf>,
    /// `None` until the file exists.
    connection: Option<Connection>,
    /// This store made the file, so it is empty because it is new.
    made_it: bool,
}

/// An open transaction on a campaign that has its tables.
pub struct Book<'a>(&'a Connection);

impl Store {
    pub fn at(path: &Path) -> Store {
        Store { path: Some(path.to_owned()), connection: None, made_it: false }
    }

    pub fn in_memory() -> Store {
        Store { path: None, connection: None, made_it: false }
    }

    pub fn is_unwritten(&self) -> bool {
        self.connection.is_none() && self.path.as_ref().is_some_and(|path| !path.exists())
    }

    /// Sees one moment of the campaign, and holds no write lock. One that was never written reads as empty.
    pub fn read<T>(&mut self, work: impl FnOnce(&Book) -> Result<T, Error>) -> Result<T, Error> {
        if self.is_unwritten() {
            return Store::in_memory().write(work);
        }
        let (path, made_it) = (self.path.clone(), self.made_it);
        let transaction = self.connect()?.transaction().map_err(Error::from);
        let result = transaction.and_then(|transaction| {
            match whole(&transaction, path.as_deref(), made_it).and_then(|()| format::of(&transaction))? {
                format::BLANK => Store::in_memory().write(work),
                _ => work(&Book(&transaction)),
            }
        });
        result.map_err(|error| naming(error, path.as_deref()))
    }

    /// All of the work is on the disk when this returns, or none of it.
    pub fn write<T>(&mut self, work: impl FnOnce(&Book) -> Result<T, Error>) -> Result<T, Error> {
        self.made_it |= self.is_unwritten();
        let (path, made_it) = (self.path.clone(), self.made_it);
        let connection = self.connect()?;
        let result = (|| {
            // The extra sync is of the folder, without which a power cut could bring a rollback journal back.
            connection.pragma_update(None, "synchronous", "EXTRA")?;
            let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
            whole(&transaction, path.as_deref(), made_it)?;
            format::bring_up_to_date(&transaction, path.as_deref())?;
            let book = Book(&transaction);
            let (done, revision) = (work(&book)?, book.revision()?);
            transaction.commit()?;
            // The command is safe already, so a backup that cannot be made is left to the next one.
            if let Some(path) = &path {
                backups::keep_routine(path, revision).ok();
            }
            Ok(done)
        })();
        result.map_err(|error| naming(error, path.as_deref()))
    }

    /// A whole and consistent copy, in a file that does not exist yet.
    pub fn copy_to(&mut self, target: &Path) -> Result<(), Error> {
        if target.exists() {
            return Err(Error::bad_value(format!("{} already exists; choose a new name", target.display())));
        }
        if self.is_unwritten() {
            return Store::at(target).write(|_| Ok(()));
        }
        self.read(|_| Ok(()))?;
        backups::copy(self.connect()?, target).map_err(|error| naming(error, Some(target)))
    }

    fn connect(&mut self) -> Result<&mut Connection, Error> {
        let connection = match (self.connection.take(), &self.path) {
            (Some(connection), _) => connection,
            (None, None) => Connection::open_in_memory()?,
            (None, Some(path)) => open(path).map_err(|error| naming(error, Some(path)))?,
        };
        Ok(self.connection.insert(connection))
    }
}

/// SQLite takes an emptied file for a new one, and fills in zeros for a last page that is cut short.
fn whole(transaction: &Connection, path: Option<&Path>, is_new: bool) -> Result<(), Error> {
    let Some(path) = path else { return Ok(()) };
    let pragma = |name| transaction.pragma_query_value(None, name, |row| row.get::<_, u32>(0).map(u64::from));
    let (needed, size) = (pragma("page_count")? * pragma("page_size")?, path.metadata().map_err(storage)?.len());
    let cut_short = if size == 0 { !is_new && backups::folder(path).is_dir() } else { size < needed };
    if cut_short { Err(damaged("its end is missing")) } else { Ok(()) }
}

fn open(path: &Path) -> Result<Connection, Error> {
    // As an absolute path, no name can be taken for `:memory:` or a URI.
    let path = std::path::absolute(path).map_err(storage)?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(storage)?;
    }
    // SQLite takes a file of one byte for an empty database, and would write over it.
    if path.metadata().is_ok_and(|file| file.len() == 1) {
        return Err(not_a_campaign());
    }
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

impl Book<'_> {
    /// It grows with every change, an undo too.
    pub fn revision(&self) -> Result<u64, Error> {
        Ok(self.0.query_row("SELECT revision FROM head", [], |row| row.get::<_, i64>(0))?.unsigned_abs())
    }

    pub fn pending<T: DeserializeOwned>(&self) -> Result<Option<T>, Error> {
        let text: Option<String> = self.0.query_row("SELECT pending FROM head", [], |row| row.get(0))?;
        text.as_deref().map(decode).transpose()
    }

    pub fn set_pending(&self, pending: Option<&(impl Serialize + DeserializeOwned)>) -> Result<(), Error> {
        self.0.execute(
            "UPDATE head SET pending = ?1, revision = revision + 1",
            [pending.map(encode_readably).transpose()?],
        )?;
        Ok(())
    }

    /// The reply that a request with this key has already had.
    pub fn receipt(&self, key: &str) -> Result<Option<serde_json::Value>, Error> {
        let reply = self.0.query_row("SELECT reply FROM receipts WHERE key = ?1", [key], |row| row.get::<_, String>(0));
        reply.optional()?.as_deref().map(decode).transpose()
    }

    pub fn keep_receipt(&self, key: &str, reply: &impl Serialize) -> Result<(), Error> {
        self.0.execute("INSERT INTO receipts (key, reply) VALUES (?1, ?2)", (key, encode(reply)?))?;
        self.0.execute("DELETE FROM receipts WHERE id <= last_insert_rowid() - ?1", [RECEIPTS])?;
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
    storage(format!("it is damaged ({cause}); go back to a backup, such as those in the -backups folder beside it"))
}

fn not_a_campaign() -> Error {
    Error::new(Code::NotACampaign, "it is not a wilddie campaign, and was left as it is; name another file")
}

/// Errors about the file say which file.
fn naming(error: Error, path: Option<&Path>) -> Error {
    match (error.code, path) {
        (Code::Storage | Code::Busy | Code::NotACampaign | Code::NewerFormat, Some(path)) => error.at(path.display()),
        _ => error,
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Error {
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
            Some(ErrorCode::ReadOnly) => {
                storage("it cannot be written; check the permissions of the file and its folder")
            }
            Some(ErrorCode::CannotOpen) => {
                storage("it cannot be opened; check that it is a file, in a folder that you may use")
            }
            _ => storage(error),
        }
    }
}
