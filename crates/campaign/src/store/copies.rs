//! What making, listing and restoring backups needs to know of the tables.

use std::rc::Rc;

use rusqlite::Connection;

use super::{Transaction, damaged, format, from_sqlite};
use crate::{Error, FixedHost, Host};

/// Enough to tell one backup from another.
#[derive(Clone, Debug)]
pub struct Contents {
    pub participants: usize,
    pub last_command: Option<String>,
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
    let [present, restored] = [present, restored].map(|connection| Transaction { connection, host });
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
