//! A campaign's file, and the transactions on it. The file is opened anew for each, so that one which has been moved
//! or replaced in the meantime is noticed.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rusqlite::{Connection, TransactionBehavior};
use wilddie_campaign::store::errors::{from_sqlite, storage};
use wilddie_campaign::store::{self, Storage, Work, copies, format};
use wilddie_campaign::{Campaign, Error};

use crate::computer::Computer;
use crate::file::{self, naming};
use crate::{backups, check_file_name};

/// Once any of its clones has seen the file, none of them makes it anew.
#[derive(Clone)]
pub struct CampaignFile {
    path: PathBuf,
    /// It is known to have been written, so its absence is a loss and not a new campaign.
    must_exist: Arc<AtomicBool>,
    /// This clone made the file, so it is empty because it is new.
    made_it: bool,
    computer: Computer,
}

impl CampaignFile {
    /// The file is made on the first write.
    pub fn at(path: &Path) -> CampaignFile {
        CampaignFile {
            path: path.to_owned(),
            must_exist: Arc::default(),
            made_it: false,
            computer: Computer::default(),
        }
    }

    /// One that is known to have been written. If it has gone, that is an error, and no new one is made.
    pub fn existing(path: &Path) -> CampaignFile {
        CampaignFile { must_exist: Arc::new(true.into()), ..CampaignFile::at(path) }
    }

    /// With a seed, the same commands in the same order throw the same dice.
    pub fn seeded(self, seed: Option<u64>) -> CampaignFile {
        CampaignFile { computer: Computer { next_seed: seed.map(|seed| Arc::new(seed.into())) }, ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it has been seen to exist.
    pub fn must_exist(&self) -> bool {
        self.must_exist.load(Relaxed)
    }

    /// This is false for two that were made apart, even for the same path.
    pub fn is_clone_of(&self, other: &CampaignFile) -> bool {
        Arc::ptr_eq(&self.must_exist, &other.must_exist)
    }

    /// Nothing is opened until the campaign is used.
    pub fn campaign(&self) -> Campaign {
        Campaign::new(self.clone(), self.computer.clone())
    }

    /// Makes the file now, if it does not exist.
    pub fn create(&self) -> Result<(), Error> {
        self.clone().write(Box::new(|_| Ok(())))
    }

    /// A whole and consistent copy, in a file that does not exist yet.
    pub fn back_up(&self, target: &Path) -> Result<(), Error> {
        check_file_name(target)?;
        if target.exists() {
            return Err(Error::bad_value(format!("{} already exists; choose a new name", target.display())));
        }
        self.clone().read(Box::new(|_| Ok(())))?;
        if self.is_unwritten() {
            return CampaignFile::at(target).create();
        }
        backups::copy(&self.open()?.connection, target).map_err(|error| naming(error, target))
    }

    fn is_unwritten(&self) -> bool {
        !self.must_exist() && !self.path.exists()
    }

    fn open(&self) -> Result<file::Opened, Error> {
        if self.must_exist() && !self.path.exists() {
            return Err(storage(
                "it has been moved or deleted; put it back, or go back to a backup on the screen or with \
                 `wilddie restore`",
            ));
        }
        file::open(&self.path)
    }

    /// Answers with its format.
    fn check(&self, transaction: &Connection) -> Result<i32, Error> {
        let may_be_empty = !self.must_exist() && (self.made_it || !backups::folder(&self.path).is_dir());
        copies::check_length(transaction, || file::size(&self.path), may_be_empty)?;
        let format = format::of(transaction)?;
        if format != format::BLANK {
            self.must_exist.store(true, Relaxed);
            file::make_private(&self.path);
        }
        Ok(format)
    }

    fn read_file(&self, work: Work) -> Result<(), Error> {
        let mut opened = self.open()?;
        let transaction = opened.connection.transaction().map_err(from_sqlite)?;
        match self.check(&transaction)? {
            format::BLANK => read_as_empty(work),
            _ => work(&transaction),
        }
    }

    fn write_file(&mut self, work: Work) -> Result<(), Error> {
        if self.is_unwritten() {
            file::create(&self.path)?;
            self.made_it = true;
        }
        let mut opened = self.open()?;
        let transaction =
            opened.connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(from_sqlite)?;
        match self.check(&transaction)? {
            format::BLANK => file::make_private(&self.path),
            format::CURRENT => {}
            // The transaction holds the write lock, so the backup is of just what is then changed.
            older => backups::keep_before_upgrade(&self.path, older)?,
        }
        format::bring_up_to_date(&transaction)?;
        work(&transaction)?;
        let revision = store::revision(&transaction)?;
        transaction.commit().map_err(from_sqlite)?;
        self.must_exist.store(true, Relaxed);
        // The command is safe already, so a backup that cannot be made is left to the next one.
        backups::keep_routine(&opened.connection, &self.path, revision).ok();
        Ok(())
    }
}

fn read_as_empty(work: Work) -> Result<(), Error> {
    Connection::open_in_memory().map_err(from_sqlite)?.read(work)
}

impl Storage for CampaignFile {
    /// It holds no write lock. One that was never written reads as empty.
    fn read(&mut self, work: Work) -> Result<(), Error> {
        if self.is_unwritten() {
            return read_as_empty(work);
        }
        self.read_file(work).map_err(|error| naming(error, &self.path))
    }

    fn write(&mut self, work: Work) -> Result<(), Error> {
        self.write_file(work).map_err(|error| naming(error, &self.path))
    }

    /// SQLite keeps a database with no name in memory, and moves it to a temporary file if it grows large.
    fn scratch(&self) -> Result<Option<Connection>, Error> {
        self.is_unwritten().then(|| Connection::open("")).transpose().map_err(from_sqlite)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_write_shuts_no_reader_out_and_leaves_one_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("busy.wilddie");
        let write_and_look = |writer: &Connection| {
            writer.execute("INSERT INTO pictures VALUES (1, 'image/png', randomblob(30000000))", []).unwrap();
            let reader = Connection::open(&path).unwrap();
            reader.busy_timeout(std::time::Duration::ZERO).unwrap();
            assert_eq!(reader.query_row("SELECT count(*) FROM pictures", [], |row| row.get(0)), Ok(0));
            Ok(())
        };
        CampaignFile::at(&path).create().unwrap();
        CampaignFile::at(&path).write(Box::new(write_and_look)).unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_grows_while_it_is_being_opened_is_not_taken_for_one_that_is_cut_short() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("growing.wilddie");
        CampaignFile::at(&path).create().unwrap();
        let (mut reader, writer) = (Connection::open(&path).unwrap(), Connection::open(&path).unwrap());
        writer.busy_timeout(std::time::Duration::ZERO).unwrap();
        let size_and_then_a_write = || {
            let size = file::size(&path);
            writer.execute("INSERT INTO facts VALUES ('long', zeroblob(99999))", []).unwrap_err();
            size
        };
        copies::check_length(&reader.transaction().unwrap(), size_and_then_a_write, false).unwrap();
    }
}
