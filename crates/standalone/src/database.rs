//! A SQLite file that stays open, as nobody else can reach the browser's files while this worker has them.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use rusqlite::{Connection, OpenFlags, Params, Row};
use wilddie_campaign::store::errors::{damaged, from_sqlite, may_be_for_want_of_room, storage};
use wilddie_campaign::store::{Storage, Work, format};
use wilddie_campaign::{Code, Error};

/// Where SQLite's files are.
pub trait Files {
    /// What SQLite opens it by.
    fn path(&self, name: &str) -> PathBuf;
    /// It is no error if there is no such file.
    fn remove(&self, name: &str) -> Result<(), Error>;
}

#[derive(Clone)]
pub struct Database {
    path: PathBuf,
    may_create: bool,
    connection: Rc<RefCell<Option<Connection>>>,
}

impl Database {
    /// Nothing is opened until it is used.
    pub fn existing(path: PathBuf) -> Database {
        Database { path, may_create: false, connection: Rc::default() }
    }

    pub fn at(path: PathBuf) -> Database {
        Database { may_create: true, ..Database::existing(path) }
    }

    fn open(&self) -> Result<Connection, Error> {
        let create = if self.may_create { OpenFlags::SQLITE_OPEN_CREATE } else { OpenFlags::empty() };
        let connection = Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE | create)
            .map_err(|_| storage("the browser no longer has its file; go back to a backup"))?;
        // With the lock kept, the journal is not made anew for each command.
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL").map_err(from_sqlite)?;
        if !self.may_create && format::of(&connection)? == format::BLANK {
            return Err(damaged("it is empty"));
        }
        Ok(connection)
    }

    /// After trouble with the file it is opened anew, which takes back whatever was half written.
    pub fn with<T>(&self, work: impl FnOnce(&mut Connection) -> Result<T, Error>) -> Result<T, Error> {
        let mut slot = self.connection.borrow_mut();
        let done = slot.take().map_or_else(|| self.open(), Ok).and_then(|connection| work(slot.insert(connection)));
        slot.take_if(|_| done.as_ref().is_err_and(|error| error.code == Code::Storage));
        done.map_err(for_a_browser)
    }

    pub fn sql<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        self.with(|connection| work(connection).map_err(from_sqlite))
    }

    pub fn change(&self, statement: &str, values: impl Params) -> Result<(), Error> {
        self.sql(|connection| connection.execute(statement, values)).map(drop)
    }

    pub fn rows<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        self.sql(|connection| connection.prepare_cached(query)?.query_map(values, read)?.collect())
    }

    pub fn close(&self) {
        self.connection.take();
    }
}

fn for_a_browser(error: Error) -> Error {
    let full = "this browser's storage is full, so nothing was changed. Click the campaign's name and download a \
                backup. Then delete another campaign, or free some space on this device";
    if may_be_for_want_of_room(&error) { storage(full) } else { error }
}

impl Storage for Database {
    fn read(&mut self, work: Work) -> Result<(), Error> {
        self.with(|connection| connection.read(work))
    }

    fn write(&mut self, work: Work) -> Result<(), Error> {
        self.with(|connection| connection.write(work))
    }
}
