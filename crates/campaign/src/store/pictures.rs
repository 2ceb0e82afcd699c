//! The pictures of maps. Each is stored once, outside the journal, and a map refers to it by its number.

use rusqlite::OptionalExtension;

use super::{Transaction, from_sqlite};
use crate::Error;

pub struct StoredPicture {
    pub media_type: String,
    pub bytes: Vec<u8>,
}

impl Transaction<'_> {
    pub fn picture(&self, number: u32) -> Result<Option<StoredPicture>, Error> {
        let read = |row: &rusqlite::Row| Ok(StoredPicture { media_type: row.get(0)?, bytes: row.get(1)? });
        self.connection
            .query_row("SELECT media_type, bytes FROM pictures WHERE id = ?1", [number], read)
            .optional()
            .map_err(from_sqlite)
    }

    /// It answers with the picture's number, which is that of an earlier one with the same bytes.
    pub fn keep_picture(&self, media_type: &str, bytes: &[u8]) -> Result<u32, Error> {
        let same = "SELECT id FROM pictures WHERE length(bytes) = length(?1) AND bytes = ?1";
        if let Some(number) =
            self.connection.query_row(same, [bytes], |row| row.get(0)).optional().map_err(from_sqlite)?
        {
            return Ok(number);
        }
        let insert = "INSERT INTO pictures (media_type, bytes) VALUES (?1, ?2) RETURNING id";
        self.connection.query_row(insert, (media_type, bytes), |row| row.get(0)).map_err(from_sqlite)
    }

    /// Each picture's number and size, the oldest first.
    pub fn picture_sizes(&self) -> Result<Vec<(u32, u32)>, Error> {
        let mut query =
            self.connection.prepare("SELECT id, length(bytes) FROM pictures ORDER BY id").map_err(from_sqlite)?;
        let rows = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?))).map_err(from_sqlite)?;
        rows.collect::<Result<_, _>>().map_err(from_sqlite)
    }

    pub fn drop_picture(&self, number: u32) -> Result<(), Error> {
        self.connection.execute("DELETE FROM pictures WHERE id = ?1", [number]).map(drop).map_err(from_sqlite)
    }
}
