//! Putting a backup in a campaign's place. What was there is kept among its backups.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::MAIN_DB;
use wilddie_campaign::store::errors::{from_sqlite, storage};
use wilddie_campaign::store::{copies, format, packed_library};
use wilddie_campaign::{Code, Error, Host};

use crate::computer::Computer;
use crate::draft::Draft;
use crate::file::{self, EXTENSION, naming};
use crate::suffix::with_suffix;
use crate::{Backup, CampaignFile, backups, list_backups, rollback};

#[derive(Debug, Default)]
pub struct Restored {
    /// Where the campaign as it was is kept, if there was one.
    pub replaced: Option<PathBuf>,
    /// How many of the players' links still work.
    pub links: usize,
}

/// Whether the trouble with a campaign is one that a backup would mend. Another program's file is never replaced.
pub fn can_be_restored(campaign: &Path, trouble: &Error) -> bool {
    match trouble.code {
        Code::Storage => !campaign.is_dir(),
        Code::NotACampaign => backups::folder(campaign).is_dir(),
        _ => false,
    }
}

/// The newest of the campaign's own backups that is whole.
pub fn latest_backup(campaign: &Path) -> Option<PathBuf> {
    list_backups(campaign)
        .into_iter()
        .filter(Backup::is_suggested)
        .map(|backup| backup.path)
        .find(|backup| examine(backup).is_ok())
}

pub fn restore(campaign: &Path, backup: &Path) -> Result<Restored, Error> {
    if !backup.is_file() {
        return Err(Error::bad_value("there is no such backup; `restore` lists them").at(backup.display()));
    }
    if backup.canonicalize().ok() == campaign.canonicalize().ok() {
        return Err(Error::bad_value("that is the campaign itself; name a backup of it").at(backup.display()));
    }
    examine(backup).map_err(|error| match error.code {
        Code::Storage => {
            storage("it is damaged or unreadable, so nothing was restored; try another").at(backup.display())
        }
        _ => error,
    })?;
    let is_whole = match examine(campaign) {
        Ok(()) => true,
        Err(trouble) if can_be_restored(campaign, &trouble) => false,
        Err(trouble)
            if trouble.code == Code::NotACampaign && campaign.extension().is_some_and(|end| end == EXTENSION) =>
        {
            false
        }
        Err(trouble) => return Err(trouble),
    };
    let replace = || {
        // A link to a campaign goes on leading to it.
        let place = campaign.canonicalize().unwrap_or(campaign.to_owned());
        place.parent().map_or(Ok(()), fs::create_dir_all).map_err(file::cannot_create)?;
        let draft = backups::draft(&file::open(backup)?.connection, &place)?;
        let templates = packed_library::take_out(&file::open(draft.path())?.connection)?;
        if !templates.is_empty() {
            templates.unpack(&*Computer::default().templates()?)?;
        }
        if is_whole {
            return write_over(campaign, &draft);
        }
        let replaced = campaign.exists().then(|| set_aside(campaign)).transpose()?;
        backups::publish(draft, &place)?;
        Ok(Restored { replaced, links: 0 })
    };
    replace().map_err(|error| naming(error, campaign))
}

/// Looks at every page, and not only at those that a command needs.
pub fn examine(campaign: &Path) -> Result<(), Error> {
    CampaignFile::existing(campaign).campaign().examine()
}

/// In one transaction, so that a server or a terminal that uses the campaign meanwhile only waits.
fn write_over(campaign: &Path, draft: &Draft) -> Result<Restored, Error> {
    let mut present = file::open(campaign)?;
    // The lock outlasts this transaction, so no command can come between the copy and the restoring.
    present.connection.execute_batch("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE").map_err(from_sqlite)?;
    format::bring_up_to_date(&present.connection)?;
    present.connection.execute_batch("COMMIT").map_err(from_sqlite)?;
    let links = copies::carry_links_over(&present.connection, &file::open(draft.path())?.connection)?;
    let replaced = backups::dated_place(campaign, backups::REPLACED, EXTENSION)?;
    backups::copy(&present.connection, &replaced)?;
    present.connection.restore(MAIN_DB, draft.path(), None::<fn(rusqlite::backup::Progress)>).map_err(from_sqlite)?;
    file::make_private(campaign);
    Ok(Restored { replaced: Some(replaced), links })
}

/// Byte for byte and with its journal, for whoever may yet get something out of it.
fn set_aside(campaign: &Path) -> Result<PathBuf, Error> {
    let (kept, journal) = (backups::dated_place(campaign, "damaged", "db")?, rollback::journal_of(campaign));
    let keep = |from: &Path, to: &Path| {
        let draft = Draft::beside(to)?;
        std::io::copy(&mut fs::File::open(from)?, &mut fs::File::create(draft.path())?)?;
        draft.publish(to)
    };
    let cannot = |error| storage(format!("it cannot be copied among its backups ({error}), so it was not replaced"));
    keep(campaign, &kept).map_err(cannot)?;
    if journal.exists() {
        keep(&journal, &with_suffix(&kept, "-journal")).map_err(cannot)?;
    }
    Ok(kept)
}
