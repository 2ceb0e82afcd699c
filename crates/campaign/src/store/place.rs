//! Where a campaign is kept, and the transactions on it. A file is opened anew for each, so that one which has been
//! moved or replaced in the meantime is noticed.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, TransactionBehavior};

use super::{Transaction, backups, file, format, from_sqlite, naming, storage};
use crate::Error;

pub enum Store {
    File(CampaignFile),
    /// It is never saved, and has no connection until it is first used.
    Memory(Option<Connection>),
}

pub struct CampaignFile {
    path: PathBuf,
    /// It is known to have been written, so its absence is a loss and not a new campaign.
    must_exist: bool,
    /// This store made the file, so it is empty because it is new.
    made_it: bool,
}

impl Store {
    pub fn at(path: &Path) -> Store {
        Store::File(CampaignFile { path: path.to_owned(), must_exist: false, made_it: false })
    }

    pub fn existing(path: &Path) -> Store {
        Store::File(CampaignFile { path: path.to_owned(), must_exist: true, made_it: false })
    }

    pub fn in_memory() -> Store {
        Store::Memory(None)
    }

    /// Like one in memory, but SQLite moves it to a temporary file if it grows large.
    pub fn scratch() -> Result<Store, Error> {
        Ok(Store::Memory(Some(Connection::open("").map_err(from_sqlite)?)))
    }

    pub fn must_exist(&self) -> bool {
        matches!(self, Store::File(file) if file.must_exist)
    }

    pub fn is_unwritten(&self) -> bool {
        matches!(self, Store::File(file) if file.is_unwritten())
    }

    /// Sees one moment of the campaign, and holds no write lock. One that was never written reads as empty.
    pub fn read<T>(&mut self, work: impl FnOnce(&Transaction) -> Result<T, Error>) -> Result<T, Error> {
        match self {
            Store::File(file) if file.is_unwritten() => Store::in_memory().write(work),
            Store::File(file) => file.read(work).map_err(|error| naming(error, &file.path)),
            Store::Memory(_) => self.write(work),
        }
    }

    /// All of the work is on the disk when this returns, or none of it.
    pub fn write<T>(&mut self, work: impl FnOnce(&Transaction) -> Result<T, Error>) -> Result<T, Error> {
        match self {
            Store::File(file) => file.write(work).map_err(|error| naming(error, &file.path)),
            Store::Memory(kept) => {
                let connection = kept.take().map_or_else(Connection::open_in_memory, Ok).map_err(from_sqlite)?;
                let transaction = kept.insert(connection).transaction().map_err(from_sqlite)?;
                format::bring_up_to_date(&transaction, None)?;
                let done = work(&Transaction(&transaction))?;
                transaction.commit().map_err(from_sqlite)?;
                Ok(done)
            }
        }
    }

    /// A whole and consistent copy, in a file that does not exist yet.
    pub fn copy_to(&mut self, target: &Path) -> Result<(), Error> {
        if target.exists() {
            return Err(Error::bad_value(format!("{} already exists; choose a new name", target.display())));
        }
        self.read(|_| Ok(()))?;
        let copied = match self {
            Store::File(source) if !source.is_unwritten() => backups::copy(&source.open()?.connection, target),
            Store::Memory(Some(connection)) => backups::copy(connection, target),
            _ => return Store::at(target).write(|_| Ok(())),
        };
        copied.map_err(|error| naming(error, target))
    }
}

impl CampaignFile {
    fn is_unwritten(&self) -> bool {
        !self.must_exist && !self.path.exists()
    }

    fn open(&self) -> Result<file::Opened, Error> {
        if self.must_exist && !self.path.exists() {
            return Err(storage(
                "it has been moved or deleted; put it back, or go back to a backup on the screen or with `wilddie restore`",
            ));
        }
        file::open(&self.path)
    }

    /// Answers with its format.
    fn check(&mut self, transaction: &Connection) -> Result<i32, Error> {
        let may_be_empty = !self.must_exist && (self.made_it || !backups::folder(&self.path).is_dir());
        file::check_length(transaction, &self.path, may_be_empty)?;
        let format = format::of(transaction)?;
        if format != format::BLANK {
            self.must_exist = true;
            file::make_private(&self.path);
        }
        Ok(format)
    }

    fn read<T>(&mut self, work: impl FnOnce(&Transaction) -> Result<T, Error>) -> Result<T, Error> {
        let mut opened = self.open()?;
        let transaction = opened.connection.transaction().map_err(from_sqlite)?;
        match self.check(&transaction)? {
            format::BLANK => Store::in_memory().write(work),
            _ => work(&Transaction(&transaction)),
        }
    }

    fn write<T>(&mut self, work: impl FnOnce(&Transaction) -> Result<T, Error>) -> Result<T, Error> {
        if self.is_unwritten() {
            file::create(&self.path)?;
            self.made_it = true;
        }
        let mut opened = self.open()?;
        let transaction =
            opened.connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(from_sqlite)?;
        if self.check(&transaction)? == format::BLANK {
            file::make_private(&self.path);
        }
        format::bring_up_to_date(&transaction, Some(&self.path))?;
        let (done, revision) = (work(&Transaction(&transaction))?, Transaction(&transaction).revision()?);
        transaction.commit().map_err(from_sqlite)?;
        self.must_exist = true;
        // The command is safe already, so a backup that cannot be made is left to the next one.
        backups::keep_routine(&opened.connection, &self.path, revision).ok();
        Ok(done)
    }
}
