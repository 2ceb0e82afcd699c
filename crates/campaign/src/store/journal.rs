//! What each command did. Entries after `head.last_done` have been undone, and wait to be redone.

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use wilddie_language::report::{Prompt, Report};
use wilddie_rules::participant::Id;
use wilddie_rules::play::Script;

use super::{Change, Transaction, decode, encode, encode_readably, from_sqlite};
use crate::Error;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// As it was typed.
    pub command: String,
    /// The campaign's clock when it was given.
    pub at: u64,
    pub report: Report,
    /// How to run it again with the same dice, if it threw any.
    #[serde(rename = "performance")]
    pub invocation: Option<Invocation>,
    /// How many entries before this one it replaces: the command that it amends, and earlier amendments of it.
    pub replaces: usize,
}

/// All that it takes to run a command again, with the same dice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Invocation {
    pub words: Vec<String>,
    pub script: Script,
    /// The player to whom a refusal would go, in place of the GM.
    #[serde(skip)]
    pub player: Option<Id>,
}

/// A command that is waiting for an answer. Nothing of it has been applied.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pending {
    pub id: u64,
    pub command: String,
    pub prompt: Prompt,
    /// What has happened so far.
    pub report: Report,
    #[serde(rename = "performance")]
    pub invocation: Invocation,
    pub replaces: usize,
}

impl Transaction<'_> {
    /// Makes the changes, and ends any chance to redo.
    pub fn record(&self, entry: &Entry, changes: &[Change]) -> Result<(), Error> {
        self.revoke_orphaned_links()?;
        self.make(changes)?;
        self.connection
            .execute("DELETE FROM journal WHERE id > (SELECT last_done FROM head)", [])
            .map_err(from_sqlite)?;
        self.connection
            .execute(
                "INSERT INTO journal (entry, changes) VALUES (?1, ?2)",
                (encode_readably(entry)?, encode(&changes)?),
            )
            .map_err(from_sqlite)?;
        self.move_head(self.connection.last_insert_rowid())
    }

    /// The latest first.
    pub fn entries(&self, count: usize) -> Result<Vec<(u64, Entry)>, Error> {
        self.leaf_through(count)?.collect()
    }

    /// The same, for a reader who may stop early.
    pub fn leaf_through(
        &self,
        count: usize,
    ) -> Result<impl Iterator<Item = Result<(u64, Entry), Error>> + use<>, Error> {
        Ok(self.latest("entry", count)?.into_iter().map(|(id, entry)| Ok((id.unsigned_abs(), decode(&entry)?))))
    }

    /// The changes of the last so many entries, the latest first.
    pub fn changes(&self, count: usize) -> Result<Vec<Change>, Error> {
        let entries = self.latest("changes", count)?.into_iter().map(|(_, changes)| decode::<Vec<Change>>(&changes));
        Ok(entries.collect::<Result<Vec<_>, _>>()?.concat())
    }

    pub fn undo(&self) -> Result<Option<Entry>, Error> {
        let Some((_, entry)) = self.entries(1)?.pop() else { return Ok(None) };
        self.unmake(&self.changes(1)?)?;
        self.move_head(self.latest("''", 2)?.get(1).map_or(0, |(id, _)| *id))?;
        Ok(Some(entry))
    }

    pub fn redo(&self) -> Result<Option<Entry>, Error> {
        let Some(id) = self.next_undone()? else { return Ok(None) };
        self.move_head(id)?;
        self.make(&self.changes(1)?)?;
        Ok(self.entries(1)?.pop().map(|(_, entry)| entry))
    }

    pub fn next_undone(&self) -> Result<Option<i64>, Error> {
        let query = "SELECT id FROM journal WHERE id > (SELECT last_done FROM head) ORDER BY id LIMIT 1";
        self.connection.query_row(query, [], |row| row.get(0)).optional().map_err(from_sqlite)
    }

    fn latest(&self, column: &'static str, count: usize) -> Result<Vec<(i64, String)>, Error> {
        let query = format!(
            "SELECT id, {column} FROM journal WHERE id <= (SELECT last_done FROM head) ORDER BY id DESC LIMIT ?1"
        );
        let mut query = self.connection.prepare_cached(&query).map_err(from_sqlite)?;
        let rows = query.query_map([count as i64], |row| Ok((row.get(0)?, row.get(1)?))).map_err(from_sqlite)?;
        rows.collect::<Result<_, _>>().map_err(from_sqlite)
    }

    fn move_head(&self, last_done: i64) -> Result<(), Error> {
        self.connection
            .execute("UPDATE head SET last_done = ?1, pending = NULL, revision = revision + 1", [last_done])
            .map_err(from_sqlite)?;
        Ok(())
    }
}
