//! One SQLite database, which holds the present state and a journal of how it came to be.
//!
//! What is public here is for a host that keeps that database somewhere.

pub mod copies;
pub mod errors;
mod facts;
pub mod format;
mod journal;
mod links;
mod maps;
pub mod packed_library;
mod pictures;
mod reach;
mod storage;

use std::cell::RefCell;
use std::rc::Rc;

use errors::{damaged, from_sqlite};
use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Host};

pub use facts::Habit;
pub(crate) use facts::{Change, Habits, State, ruleset};
pub(crate) use journal::{Entry, Invocation, Later, Pending, Task};
pub(crate) use links::Link;
pub use pictures::StoredPicture;
pub(crate) use reach::{Reach, Standing};
pub(crate) use storage::Store;
pub use storage::{Storage, Work};

/// How many idempotency keys are remembered.
const RECEIPTS: i64 = 1000;

/// It grows with every change, an undo too.
pub fn revision(connection: &Connection) -> Result<u64, Error> {
    let revision = connection.query_row("SELECT revision FROM head", [], |row| row.get(0));
    revision.map(i64::unsigned_abs).map_err(from_sqlite)
}

/// An open transaction on a campaign that has its tables.
pub(crate) struct Transaction<'a> {
    connection: &'a Connection,
    pub host: &'a Rc<dyn Host>,
    /// The state, once it has been read. Reading it for each line would make a script slow in a large campaign.
    known: RefCell<Option<State>>,
}

impl<'a> Transaction<'a> {
    fn new(connection: &'a Connection, host: &'a Rc<dyn Host>) -> Transaction<'a> {
        Transaction { connection, host, known: RefCell::default() }
    }

    pub fn revision(&self) -> Result<u64, Error> {
        revision(self.connection)
    }

    pub fn pending<T: DeserializeOwned>(&self) -> Result<Option<T>, Error> {
        let text: Option<String> =
            self.connection.query_row("SELECT pending FROM head", [], |row| row.get(0)).map_err(from_sqlite)?;
        text.as_deref().map(decode).transpose()
    }

    pub fn set_pending(&self, pending: Option<&(impl Serialize + DeserializeOwned)>) -> Result<(), Error> {
        self.connection
            .execute(
                "UPDATE head SET pending = ?1, revision = revision + 1",
                [pending.map(encode_readably).transpose()?],
            )
            .map_err(from_sqlite)?;
        Ok(())
    }

    /// The reply that a request with this key has already had.
    pub fn receipt(&self, key: &str) -> Result<Option<serde_json::Value>, Error> {
        let reply = self
            .connection
            .query_row("SELECT reply FROM receipts WHERE key = ?1", [key], |row| row.get::<_, String>(0));
        reply.optional().map_err(from_sqlite)?.as_deref().map(decode).transpose()
    }

    pub fn keep_receipt(&self, key: &str, reply: &impl Serialize) -> Result<(), Error> {
        self.connection
            .execute("INSERT INTO receipts (key, reply) VALUES (?1, ?2)", (key, encode(reply)?))
            .map_err(from_sqlite)?;
        self.connection
            .execute("DELETE FROM receipts WHERE id <= last_insert_rowid() - ?1", [RECEIPTS])
            .map_err(from_sqlite)?;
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
    serde_json::to_string(value).map_err(errors::storage)
}

fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(damaged)
}
