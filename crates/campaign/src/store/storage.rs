//! Where a campaign is kept, and the transactions on it.

use std::rc::Rc;

use rusqlite::Connection;

use super::{Transaction, format, from_sqlite};
use crate::{Error, Host};

pub type Work<'a> = Box<dyn FnOnce(&Connection) -> Result<(), Error> + 'a>;

/// It runs work inside one transaction, on a database that has a campaign's tables.
pub trait Storage {
    /// The work sees one moment of the campaign, which may be of an older [`format`](mod@format).
    fn read(&mut self, work: Work) -> Result<(), Error>;

    /// The format is brought up to date first. All of the work is kept when this returns, or none of it.
    fn write(&mut self, work: Work) -> Result<(), Error>;

    /// An empty database on which to try a change first, where even a refused one would leave something behind.
    fn scratch(&self) -> Result<Option<Connection>, Error> {
        Ok(None)
    }
}

/// A connection that stays open, and that nobody else writes to. It may start out blank, so reading is writing.
impl Storage for Connection {
    fn read(&mut self, work: Work) -> Result<(), Error> {
        self.write(work)
    }

    fn write(&mut self, work: Work) -> Result<(), Error> {
        let transaction = self.transaction().map_err(from_sqlite)?;
        format::bring_up_to_date(&transaction)?;
        work(&transaction)?;
        transaction.commit().map_err(from_sqlite)
    }
}

/// A storage whose work gets a [`Transaction`], and can answer with a value.
pub(crate) struct Store {
    pub storage: Box<dyn Storage>,
    pub host: Rc<dyn Host>,
}

impl Store {
    pub fn read<T>(&mut self, work: impl FnOnce(&Transaction) -> Result<T, Error>) -> Result<T, Error> {
        transact(&self.host, work, |work| self.storage.read(work))
    }

    pub fn write<T>(&mut self, work: impl FnOnce(&Transaction) -> Result<T, Error>) -> Result<T, Error> {
        transact(&self.host, work, |work| self.storage.write(work))
    }

    /// So that a refused first command leaves no file behind.
    pub fn rehearse(&self, work: impl FnOnce(&Transaction) -> Result<(), Error>) -> Result<(), Error> {
        let Some(mut scratch) = self.storage.scratch()? else { return Ok(()) };
        transact(&self.host, work, |work| scratch.write(work))
    }
}

fn transact<T>(
    host: &Rc<dyn Host>,
    work: impl FnOnce(&Transaction) -> Result<T, Error>,
    run: impl FnOnce(Work) -> Result<(), Error>,
) -> Result<T, Error> {
    let mut answer = None;
    run(Box::new(|connection| work(&Transaction::new(connection, host)).map(|done| answer = Some(done))))?;
    Ok(answer.expect("a storage that succeeds has run its work"))
}
