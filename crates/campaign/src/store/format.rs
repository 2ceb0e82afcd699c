//! The versions of the campaign file. An older one is read as it is, and brought up to date by its first write.

use rusqlite::Connection;

use super::errors::{from_sqlite, not_a_campaign};
use crate::{Code, Error};

/// "WDIE", which tells a campaign from any other SQLite file.
const APPLICATION_ID: i32 = 0x5744_4945;

/// Each takes a file from one format to the next. A step that has been released is never edited.
const STEPS: [&str; 4] = [
    "CREATE TABLE facts (key TEXT PRIMARY KEY, body TEXT NOT NULL) WITHOUT ROWID;
     CREATE TABLE journal (id INTEGER PRIMARY KEY AUTOINCREMENT, entry TEXT NOT NULL, changes TEXT NOT NULL);
     CREATE TABLE receipts (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, reply TEXT NOT NULL);
     CREATE TABLE head (revision INTEGER NOT NULL, last_done INTEGER NOT NULL, pending TEXT);
     INSERT INTO head VALUES (0, 0, NULL);",
    // From here on the rules may have a preset and changed charts, which a reader of format 1 would pass over.
    "CREATE TABLE links (token TEXT PRIMARY KEY, who INTEGER UNIQUE) WITHOUT ROWID;",
    // No table changes. A question may now hold later commands to run again, which a reader of format 2 would lose.
    "",
    // From here on the facts may hold maps. A number is never used twice, since the journal may still name it.
    "CREATE TABLE pictures (id INTEGER PRIMARY KEY AUTOINCREMENT, media_type TEXT NOT NULL, bytes BLOB NOT NULL);",
];

/// A file with nothing in it yet.
pub const BLANK: i32 = 0;
pub(super) const FIRST_WITH_LINKS: i32 = 2;
pub const CURRENT: i32 = STEPS.len() as i32;

/// Anything but a blank file or a campaign of a known format is refused.
pub fn of(connection: &Connection) -> Result<i32, Error> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (pragma("application_id").map_err(from_sqlite)?, pragma("user_version").map_err(from_sqlite)?) {
        (APPLICATION_ID, format @ 1..=CURRENT) => Ok(format),
        (APPLICATION_ID, format) if format > CURRENT => Err(Error::new(
            Code::NewerFormat,
            format!("it has format {format}, and this wilddie reads up to {CURRENT}; install a newer wilddie"),
        )),
        (0, 0) if pragma("schema_version").map_err(from_sqlite)? == 0 => Ok(BLANK),
        _ => Err(not_a_campaign()),
    }
}

pub fn bring_up_to_date(transaction: &Connection) -> Result<(), Error> {
    let format = of(transaction)?;
    if format == CURRENT {
        return Ok(());
    }
    STEPS[format as usize..].iter().try_for_each(|step| transaction.execute_batch(step)).map_err(from_sqlite)?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID).map_err(from_sqlite)?;
    transaction.pragma_update(None, "user_version", CURRENT).map_err(from_sqlite)
}
