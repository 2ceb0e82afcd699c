//! What each command did. Entries after `head.last_done` have been undone, and wait to be redone.

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use wilddie_language::report::{Prompt, Report};
use wilddie_rules::participant::Id;
use wilddie_rules::play::Script;

use super::{Change, Transaction, decode, encode, encode_readably, from_sqlite};
use crate::Error;
use crate::evening::Highlights;

/// So many entries are read at a time, by a reader who may stop early.
const PAGE: usize = 32;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    /// As it was typed.
    pub command: String,
    /// The campaign's clock when it was given.
    pub at: u64,
    pub report: Report,
    /// How to run it again with the same dice. An import or a change of rules has none.
    #[serde(rename = "performance")]
    pub invocation: Option<Invocation>,
    /// How many entries before this one it replaces: the command that it amends, and all that came after.
    pub replaces: usize,
    /// The id of the entry that first ran its command. A page names the command by this, however often it is run again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<u64>,
    /// It was run again after an amendment, and is undone along with that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replayed: bool,
    /// A fight or a chase began with it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub starts_rounds: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ends_session: bool,
    #[serde(default, skip_serializing_if = "Highlights::is_empty")]
    pub highlights: Highlights,
}

impl Entry {
    pub fn of(command: &str, invocation: &Invocation) -> Entry {
        Entry { command: command.to_owned(), invocation: Some(invocation.clone()), ..Entry::default() }
    }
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
    pub prompt: Prompt,
    /// What has happened so far.
    pub report: Report,
    #[serde(flatten)]
    pub task: Task,
}

/// A command to be run, in place of the last `replaces` entries.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task {
    pub command: String,
    #[serde(rename = "performance")]
    pub invocation: Invocation,
    pub replaces: usize,
    pub origin: Option<u64>,
    /// What came after it, the earliest first.
    #[serde(default)]
    pub later: Vec<Later>,
    /// The player who set it going, and who may give it up.
    pub player: Option<Id>,
}

/// A command that is run again, because one before it was amended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Later {
    pub command: String,
    pub invocation: Invocation,
    pub origin: u64,
    /// What the table was told of it.
    pub title: String,
    pub results: Vec<String>,
}

fn decoded((id, entry): (i64, String)) -> Result<(u64, Entry), Error> {
    Ok((id.unsigned_abs(), decode(&entry)?))
}

impl Transaction<'_> {
    /// Makes the changes, and ends any chance to redo.
    pub fn record(&self, entry: &Entry, changes: &[Change]) -> Result<(), Error> {
        // Between the entries of a replay, someone who is about to be added again may be missing.
        if !entry.replayed {
            self.revoke_orphaned_links()?;
        }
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
        self.latest("entry", i64::MAX, count)?.into_iter().map(decoded).collect()
    }

    /// The same, for a reader who may stop early.
    pub fn leaf_through(&self) -> impl Iterator<Item = Result<(u64, Entry), Error>> {
        let (mut page, mut below) = (Vec::new().into_iter(), i64::MAX);
        std::iter::from_fn(move || {
            if page.len() == 0 {
                match self.latest("entry", below, PAGE) {
                    Ok(rows) => page = rows.into_iter(),
                    Err(error) => return Some(Err(error)),
                }
            }
            page.next().inspect(|(id, _)| below = *id).map(decoded)
        })
    }

    /// The changes of the last so many entries, the latest first.
    pub fn changes(&self, count: usize) -> Result<Vec<Change>, Error> {
        let entries =
            self.latest("changes", i64::MAX, count)?.into_iter().map(|(_, changes)| decode::<Vec<Change>>(&changes));
        Ok(entries.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Answers with the entry that the GM gave, and not with those that were replayed after it.
    pub fn undo(&self) -> Result<Option<Entry>, Error> {
        while let Some((id, entry)) = self.entries(1)?.pop() {
            self.unmake(&self.changes(1)?)?;
            self.move_head(self.latest("''", id as i64, 1)?.pop().map_or(0, |(id, _)| id))?;
            if !entry.replayed {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    pub fn redo(&self) -> Result<Option<Entry>, Error> {
        let mut first = None;
        while let Some((id, entry)) = self.next_undone()? {
            let entry: Entry = decode(&entry)?;
            if first.is_some() && !entry.replayed {
                break;
            }
            self.move_head(id)?;
            self.make(&self.changes(1)?)?;
            first.get_or_insert(entry);
        }
        Ok(first)
    }

    pub fn next_undone(&self) -> Result<Option<(i64, String)>, Error> {
        let query = "SELECT id, entry FROM journal WHERE id > (SELECT last_done FROM head) ORDER BY id LIMIT 1";
        self.connection.query_row(query, [], |row| Ok((row.get(0)?, row.get(1)?))).optional().map_err(from_sqlite)
    }

    fn latest(&self, column: &'static str, below: i64, count: usize) -> Result<Vec<(i64, String)>, Error> {
        let query = format!(
            "SELECT id, {column} FROM journal WHERE id <= min((SELECT last_done FROM head), ?2 - 1) ORDER BY id \
             DESC LIMIT ?1"
        );
        let mut query = self.connection.prepare_cached(&query).map_err(from_sqlite)?;
        let rows = query.query_map([count as i64, below], |row| Ok((row.get(0)?, row.get(1)?))).map_err(from_sqlite)?;
        rows.collect::<Result<_, _>>().map_err(from_sqlite)
    }

    fn move_head(&self, last_done: i64) -> Result<(), Error> {
        self.connection
            .execute("UPDATE head SET last_done = ?1, pending = NULL, revision = revision + 1", [last_done])
            .map_err(from_sqlite)?;
        Ok(())
    }
}
