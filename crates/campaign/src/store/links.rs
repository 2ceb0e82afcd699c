//! The players' links. They stand outside the journal, so that no undo brings a revoked one back.

use wilddie_rules::participant::{Id, Role};
use wilddie_rules::scene::Scene;

use super::{Transaction, format, from_sqlite};
use crate::Error;

pub struct Link {
    pub token: String,
    /// `None` is the table view.
    pub who: Option<Id>,
}

impl Link {
    /// It sleeps while its character is gone, or is no longer a player's.
    pub fn is_valid(&self, scene: &Scene) -> bool {
        self.who.is_none_or(|who| scene.get(who).is_some_and(|one| one.casting.role == Role::Pc))
    }
}

impl Transaction<'_> {
    pub fn links(&self) -> Result<Vec<Link>, Error> {
        if format::of(self.connection)? < format::FIRST_WITH_LINKS {
            return Ok(Vec::new());
        }
        let mut query = self
            .connection
            .prepare_cached("SELECT token, who FROM links ORDER BY who NULLS LAST")
            .map_err(from_sqlite)?;
        let link = |row: &rusqlite::Row| Ok(Link { token: row.get(0)?, who: row.get::<_, Option<u32>>(1)?.map(Id) });
        query.query_map([], link).map_err(from_sqlite)?.collect::<Result<_, _>>().map_err(from_sqlite)
    }

    pub fn add_link(&self, link: &Link) -> Result<(), Error> {
        self.connection
            .execute("INSERT INTO links VALUES (?1, ?2)", (&link.token, link.who.map(|who| who.0)))
            .map_err(from_sqlite)?;
        self.count_revision()
    }

    pub fn revoke_link(&self, link: &Link) -> Result<(), Error> {
        self.connection.execute("DELETE FROM links WHERE token = ?1", [&link.token]).map_err(from_sqlite)?;
        self.count_revision()
    }

    /// Undoing an `add` frees its id, and the next to get that must not get the link with it.
    pub(super) fn revoke_orphaned_links(&self) -> Result<(), Error> {
        let orphans = "DELETE FROM links
            WHERE who IS NOT NULL AND NOT EXISTS (SELECT 1 FROM facts WHERE key = 'participant/' || who)";
        self.connection.prepare_cached(orphans).map_err(from_sqlite)?.execute([]).map_err(from_sqlite)?;
        Ok(())
    }

    fn count_revision(&self) -> Result<(), Error> {
        self.connection.execute("UPDATE head SET revision = revision + 1", []).map_err(from_sqlite)?;
        Ok(())
    }
}
