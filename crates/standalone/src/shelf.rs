//! The campaigns in the browser. Each is a file like the program's, and an index says which file has which name.
//!
//! A file is listed as a draft before it is written, and is a campaign or a backup only once it is whole. So a browser
//! that is killed halfway leaves a draft, which is swept away at the next start.

use std::rc::Rc;

use rusqlite::Connection;
use wilddie_campaign::file_name::{check_campaign, check_unused};
use wilddie_campaign::{Code, Error};

use crate::browser::random;
use crate::copies;
use crate::database::{Database, Files};

const INDEX: &str = "index";
const FIRST: &str = "campaign";
const MAX_CAMPAIGNS: usize = 100;

/// What users have stored must open in every later release, so a change to these tables needs a migration.
const TABLES: &str = "BEGIN;
    CREATE TABLE files (file TEXT PRIMARY KEY);
    CREATE TABLE campaigns (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, file TEXT NOT NULL, is_open INTEGER NOT NULL,
        downloaded INTEGER, downloaded_revision INTEGER NOT NULL);
    CREATE TABLE backups (
        file TEXT PRIMARY KEY, campaign INTEGER NOT NULL, kind TEXT NOT NULL, made INTEGER NOT NULL,
        summary TEXT NOT NULL);
    CREATE TABLE templates (name TEXT PRIMARY KEY, text TEXT NOT NULL);
    PRAGMA user_version = 1;
    COMMIT;";

pub struct Shelf {
    files: Rc<dyn Files>,
    pub index: Database,
}

/// One campaign of the index.
#[derive(Clone)]
pub struct Entry {
    pub id: i64,
    pub name: String,
    pub file: String,
}

impl Shelf {
    pub fn open(files: Rc<dyn Files>) -> Result<Shelf, Error> {
        let shelf = Shelf { index: Database::at(files.path(INDEX)), files };
        match shelf.index.rows("PRAGMA user_version", [], |row| row.get(0))?[..] {
            [0] => shelf.index.sql(|index| index.execute_batch(TABLES))?,
            [1] => {}
            _ => return Err(Error::new(Code::NewerFormat, "a newer wilddie has used it; go online and reload")),
        }
        if shelf.entries()?.is_empty() {
            shelf.add(FIRST, &copies::blank()?)?;
        }
        // With the storage full this may fail, and the campaigns must still open.
        shelf.sweep().ok();
        Ok(shelf)
    }

    /// The one that was last open comes first.
    pub fn entries(&self) -> Result<Vec<Entry>, Error> {
        let query = "SELECT id, name, file FROM campaigns ORDER BY is_open DESC, id";
        self.index.rows(query, [], |row| Ok(Entry { id: row.get(0)?, name: row.get(1)?, file: row.get(2)? }))
    }

    pub fn names(&self) -> Result<Vec<String>, Error> {
        let mut names: Vec<String> = self.entries()?.into_iter().map(|entry| entry.name).collect();
        names.sort_by_key(|name| name.to_lowercase());
        Ok(names)
    }

    pub fn find(&self, name: &str) -> Result<Entry, Error> {
        let found = self.entries()?.into_iter().find(|entry| entry.name == name);
        found.ok_or_else(|| Error::new(Code::UnknownName, format!("no campaign is called {name}")))
    }

    /// `own` is the name of the campaign that is to have it, which may change only its capitals.
    pub fn check_name(&self, name: &str, own: Option<&str>) -> Result<(), Error> {
        check_campaign(name).and_then(|()| check_unused(name, &self.names()?, own))
    }

    pub fn database(&self, file: &str) -> Database {
        Database::existing(self.files.path(file))
    }

    pub fn add(&self, name: &str, campaign: &Connection) -> Result<(), Error> {
        self.check_name(name, None)?;
        if self.entries()?.len() >= MAX_CAMPAIGNS {
            return Err(Error::bad_value(format!("a browser keeps up to {MAX_CAMPAIGNS} campaigns; delete one first")));
        }
        let add = "INSERT INTO campaigns (name, file, is_open, downloaded_revision) VALUES (?1, ?2, false, 0)";
        self.index.change(add, (name, self.draft(campaign)?))
    }

    pub fn remember(&self, entry: &Entry) -> Result<(), Error> {
        self.index.change("UPDATE campaigns SET is_open = (id = ?1)", [entry.id])
    }

    pub fn rename(&self, entry: &Entry, name: &str) -> Result<(), Error> {
        self.check_name(name, Some(&entry.name))?;
        self.index.change("UPDATE campaigns SET name = ?1 WHERE id = ?2", (name, entry.id))
    }

    /// The files go first, since a full storage may have no room for the change to the index until they have.
    pub fn erase(&self, entry: &Entry) -> Result<(), Error> {
        let backups = self.index.rows("SELECT file FROM backups WHERE campaign = ?1", [entry.id], |row| row.get(0))?;
        backups.iter().chain([&entry.file]).try_for_each(|file: &String| self.remove(file))?;
        self.index.change("DELETE FROM backups WHERE campaign = ?1", [entry.id])?;
        self.index.change("DELETE FROM campaigns WHERE id = ?1", [entry.id])?;
        self.sweep()
    }

    /// Writes a new file, and answers with its name. That is random, so that no file is ever written over.
    pub fn draft(&self, campaign: &Connection) -> Result<String, Error> {
        let file = format!("{:016x}.wilddie", random()?);
        self.index.change("INSERT INTO files VALUES (?1)", [&file])?;
        let written = Database::at(self.files.path(&file)).with(|draft| copies::write_over(campaign, draft));
        written.map(|()| file).inspect_err(|_| self.sweep().unwrap_or_default())
    }

    /// Removes each file that is neither a campaign nor a backup.
    pub fn sweep(&self) -> Result<(), Error> {
        let unused = "SELECT file FROM files EXCEPT SELECT file FROM campaigns EXCEPT SELECT file FROM backups";
        self.index.rows(unused, [], |row| row.get(0))?.iter().try_for_each(|file: &String| {
            self.remove(file)?;
            self.index.change("DELETE FROM files WHERE file = ?1", [file])
        })
    }

    fn remove(&self, file: &str) -> Result<(), Error> {
        self.files.remove(file).and_then(|()| self.files.remove(&format!("{file}-journal")))
    }
}
