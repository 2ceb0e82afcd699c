//! The backups that stay in the browser, and when the GM should download one that does not.

use std::time::Duration;

use rusqlite::Connection;
use wilddie_campaign::store::copies::{INTERVAL, KEPT, WORTH_KEEPING, carry_links_over};
use wilddie_campaign::store::{self, format};
use wilddie_campaign::{Campaign, Code, Error, FixedHost};
use wilddie_screen::pages::{BackupView, Durability, Keeping};

use crate::copies;
use crate::database::Database;
use crate::shelf::{Entry, Shelf};

const ROUTINE: &str = "auto";
const REPLACED: &str = "replaced";
/// A download is due again late in the same evening, or sooner if a great deal has happened.
const DOWNLOAD_AFTER: Duration = Duration::from_secs(3 * 3600);
const DOWNLOAD_AFTER_CHANGES: u64 = 200;

fn local_time(column: &str) -> String {
    format!("strftime('%Y-%m-%d %H:%M', {column}, 'unixepoch', 'localtime')")
}

impl Shelf {
    /// The newest comes first.
    pub fn backups(&self, entry: &Entry) -> Result<Vec<BackupView>, Error> {
        let query = format!(
            "SELECT kind || ' ' || rowid, {}, summary, kind != ?2 FROM backups WHERE campaign = ?1 ORDER BY rowid DESC",
            local_time("made")
        );
        self.index.rows(&query, (entry.id, REPLACED), |row| {
            let (name, made, summary, is_suggested) = row.try_into()?;
            Ok(BackupView { name, made, summary, is_suggested, is_readable: true })
        })
    }

    /// The last few of each kind are kept, as the GM has no way to delete one.
    fn keep(&self, entry: &Entry, kind: &str, campaign: &Database) -> Result<(), Error> {
        let copy = campaign.with(|campaign| copies::backup_of(campaign))?;
        let file = self.draft(&copy)?;
        let summary = Campaign::new(copy, FixedHost::default()).contents()?.summary();
        self.index
            .change("INSERT INTO backups VALUES (?1, ?2, ?3, unixepoch(), ?4)", (file, entry.id, kind, summary))?;
        let prune = "DELETE FROM backups WHERE rowid IN
            (SELECT rowid FROM backups WHERE campaign = ?1 AND kind = ?2 ORDER BY rowid DESC LIMIT -1 OFFSET ?3)";
        self.index.change(prune, (entry.id, kind, KEPT as i64))?;
        self.sweep()
    }

    pub fn keep_routine(&self, entry: &Entry, campaign: &Database) -> Result<(), Error> {
        let recent = "SELECT 1 FROM backups WHERE campaign = ?1 AND kind = ?2 AND unixepoch() - made BETWEEN 0 AND ?3";
        let is_recent =
            !self.index.rows(recent, (entry.id, ROUTINE, INTERVAL.as_secs() as i64), |_| Ok(()))?.is_empty();
        if is_recent || campaign.with(|campaign| store::revision(campaign))? < WORTH_KEEPING {
            return Ok(());
        }
        self.keep(entry, ROUTINE, campaign)
    }

    /// Any use of an older file upgrades it. One that cannot be read is left for the screen to tell of.
    pub fn keep_before_upgrade(&self, entry: &Entry, campaign: &Database) -> Result<(), Error> {
        match campaign.with(|campaign| format::of(campaign)) {
            Ok(older) if older < format::CURRENT => self.keep(entry, &format!("format {older}"), campaign),
            _ => Ok(()),
        }
    }

    /// A copy of the backup takes the campaign's place in one step. If the campaign can be read, it is kept first.
    pub fn go_back(&self, entry: &Entry, campaign: &Database, name: &str) -> Result<(), Error> {
        let query = "SELECT file FROM backups WHERE campaign = ?1 AND kind || ' ' || rowid = ?2";
        let found: Option<String> = self.index.rows(query, (entry.id, name), |row| row.get(0))?.pop();
        let backup = found.ok_or_else(|| Error::new(Code::UnknownName, "that backup is gone; choose another"))?;
        let restored: Connection = self.database(&backup).with(|backup| copies::restored(backup))?;
        if Campaign::new(campaign.clone(), FixedHost::default()).examine().is_ok() {
            campaign.with(|present| carry_links_over(present, &restored))?;
            self.keep(entry, REPLACED, campaign)?;
        }
        let replace =
            "UPDATE campaigns SET file = ?1, downloaded_revision = min(downloaded_revision, ?2) WHERE id = ?3";
        self.index.change(replace, (self.draft(&restored)?, store::revision(&restored)? as i64, entry.id))
    }

    pub fn note_download(&self, entry: &Entry, revision: u64) -> Result<(), Error> {
        let note = "UPDATE campaigns SET downloaded = unixepoch(), downloaded_revision = ?1 WHERE id = ?2";
        self.index.change(note, (revision as i64, entry.id))
    }

    pub fn keeping(&self, entry: &Entry, revision: u64, durability: Durability) -> Result<Keeping, Error> {
        let query = format!(
            "SELECT {}, unixepoch() - downloaded, downloaded_revision FROM campaigns WHERE id = ?1",
            local_time("downloaded")
        );
        let (downloaded, age, saved): (Option<String>, Option<i64>, i64) =
            self.index.rows(&query, [entry.id], |row| row.try_into())?.pop().unwrap_or_default();
        let changes_since = revision.saturating_sub(saved.unsigned_abs());
        let is_old = age.is_none_or(|age| age.unsigned_abs() >= DOWNLOAD_AFTER.as_secs());
        let is_backup_due = changes_since >= if is_old { WORTH_KEEPING } else { DOWNLOAD_AFTER_CHANGES };
        Ok(Keeping { durability, downloaded, changes_since, is_backup_due })
    }
}
