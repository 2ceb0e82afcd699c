//! What making, listing and restoring backups needs to know of the tables.

use std::rc::Rc;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::types::Value;
use wilddie_language::phrases::count;

use super::{Transaction, damaged, format, from_sqlite};
use crate::{Code, Error, FixedHost, Host};

/// How many automatic backups a campaign has.
pub const KEPT: usize = 5;
/// The time between them is longer than an evening, so that those kept reach back over several.
pub const INTERVAL: Duration = Duration::from_secs(6 * 3600);
/// A campaign with fewer changes than this is somebody trying things out.
pub const WORTH_KEEPING: u64 = 20;

/// Enough to tell one backup from another.
#[derive(Clone, Debug)]
pub struct Contents {
    pub participants: usize,
    pub last_command: Option<String>,
}

impl Contents {
    pub fn summary(&self) -> String {
        let last = self.last_command.as_ref().map(|command| format!("; ends with: {command}")).unwrap_or_default();
        count(self.participants as i64, "participant") + &last
    }
}

impl Transaction<'_> {
    pub fn contents(&self) -> Result<Contents, Error> {
        let last_command = self.entries(1)?.pop().map(|(_, entry)| entry.command);
        Ok(Contents { participants: self.state()?.scene.participants().len(), last_command })
    }

    pub fn examine(&self) -> Result<(), Error> {
        let verdict: String =
            self.connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).map_err(from_sqlite)?;
        if verdict != "ok" {
            return Err(damaged(verdict));
        }
        self.entries(1).and(self.state()).map(drop)
    }
}

/// SQLite takes an emptied file for a new one, and fills in zeros for a last page that is cut short.
pub fn check_length(campaign: &Connection, size: impl FnOnce() -> u64, may_be_empty: bool) -> Result<(), Error> {
    let pragma = |name| campaign.pragma_query_value(None, name, |row| row.get::<_, u32>(0).map(u64::from));
    let needed = pragma("page_count").map_err(from_sqlite)? * pragma("page_size").map_err(from_sqlite)?;
    // The transaction has its lock only now, and until then a writer could make the file grow.
    let size = size();
    let cut_short = if size == 0 { !may_be_empty } else { size < needed };
    if cut_short { Err(damaged("its end is missing")) } else { Ok(()) }
}

/// What to say of a file that was given on the screen as a backup, and that has this trouble.
pub fn not_a_backup(trouble: Error) -> Error {
    match trouble.code {
        Code::NewerFormat => {
            Error::new(Code::NewerFormat, "that backup is from a newer wilddie; update this one first")
        }
        _ => Error::new(Code::NotACampaign, "that file is not a wilddie backup, or is damaged"),
    }
}

/// The present alone, in memory. Odds and simulations need no more, so a long history does not slow them.
pub fn without_history(campaign: &Connection) -> Result<Connection, Error> {
    let copy = Connection::open_in_memory().map_err(from_sqlite)?;
    format::bring_up_to_date(&copy)?;
    let copy_rows = |select: &str, write: &str| {
        let (mut rows, mut write) = (campaign.prepare_cached(select)?, copy.prepare(write)?);
        rows.query_map([], |row| Ok((row.get::<_, Value>(0)?, row.get::<_, Value>(1)?)))?
            .try_for_each(|row| write.execute(row?).map(drop))
    };
    copy_rows("SELECT key, body FROM facts", "INSERT INTO facts VALUES (?1, ?2)").map_err(from_sqlite)?;
    copy_rows("SELECT revision, pending FROM head", "UPDATE head SET revision = ?1, pending = ?2")
        .map_err(from_sqlite)?;
    Ok(copy)
}

/// A link that is revoked later must not live on in a backup. Receipts hold links too.
pub fn remove_links(copy: &Connection) -> Result<(), Error> {
    if format::of(copy)? < format::FIRST_WITH_LINKS {
        return Ok(());
    }
    copy.execute_batch("PRAGMA secure_delete = ON; BEGIN; DELETE FROM links; DELETE FROM receipts; COMMIT;")
        .map_err(from_sqlite)
}

/// The links that work now go on working, where the backup has the same character. It answers with their number.
pub fn carry_links_over(present: &Connection, restored: &Connection) -> Result<usize, Error> {
    format::bring_up_to_date(restored)?;
    let host: &Rc<dyn Host> = &(Rc::new(FixedHost::default()) as _);
    let [present, restored] = [present, restored].map(|connection| Transaction::new(connection, host));
    let (now, then) = (present.state()?.scene, restored.state()?.scene);
    let is_same = |who| now.get(who).zip(then.get(who)).is_some_and(|(now, then)| now.name == then.name);
    let mut links = present.links()?;
    links.retain(|link| link.who.is_none_or(is_same));
    links.iter().try_for_each(|link| restored.add_link(link))?;
    // Open pages know a change by the revision, and questions are numbered by it, so it never goes back.
    let advance = "UPDATE head SET revision = max(revision, ?1) + 1";
    restored.connection.execute(advance, [present.revision()? as i64]).map_err(from_sqlite)?;
    Ok(links.len())
}
