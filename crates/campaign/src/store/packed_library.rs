//! The GM's library in a backup. A browser may erase its library with its campaigns, so its backups carry that too,
//! in a table that no campaign reads.

use rusqlite::Connection;

use super::errors::{damaged, from_sqlite};
use crate::{Error, MAX_FILE_BYTES, Templates, file_name};

const MAX_TEMPLATES: usize = 10_000;

pub fn pack(backup: &Connection, library: &dyn Templates) -> Result<(), Error> {
    backup.execute_batch("CREATE TABLE library (name TEXT PRIMARY KEY, text TEXT NOT NULL)").map_err(from_sqlite)?;
    library.names().iter().try_for_each(|name| {
        let text = String::from_utf8_lossy(&library.read(name)?.bytes).into_owned();
        backup.execute("INSERT INTO library VALUES (?1, ?2)", (name, text)).map(drop).map_err(from_sqlite)
    })
}

/// Templates, each with its name.
pub struct PackedLibrary(Vec<(String, String)>);

/// Takes the library out of a copy of a backup, if it has one.
pub fn take_out(copy: &Connection) -> Result<PackedLibrary, Error> {
    if !copy.table_exists(None, "library").map_err(from_sqlite)? {
        return Ok(PackedLibrary(Vec::new()));
    }
    let read = || {
        let mut query = copy.prepare("SELECT name, text FROM library")?;
        query.query_map([], |row| row.try_into())?.take(MAX_TEMPLATES + 1).collect::<rusqlite::Result<Vec<_>>>()
    };
    let templates: Vec<(String, String)> = read().map_err(damaged)?;
    let is_sound =
        |(name, text): &(String, String)| file_name::check_template(name).is_ok() && text.len() <= MAX_FILE_BYTES;
    if templates.len() > MAX_TEMPLATES || !templates.iter().all(is_sound) {
        return Err(damaged("its library is not one that wilddie wrote"));
    }
    copy.execute_batch("DROP TABLE library").map_err(from_sqlite)?;
    Ok(PackedLibrary(templates))
}

impl PackedLibrary {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A template that the library has by that name is kept, as it may be the newer.
    pub fn unpack(self, library: &dyn Templates) -> Result<(), Error> {
        let taken: Vec<String> = library.names().iter().map(|name| name.to_lowercase()).collect();
        let mut missing = self.0.iter().filter(|(name, _)| !taken.contains(&name.to_lowercase()));
        missing.try_for_each(|(name, text)| library.write(name, text))
    }
}
