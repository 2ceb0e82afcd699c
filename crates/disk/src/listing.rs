//! A campaign's backups, described so that the GM can choose one.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use wilddie_campaign::store::copies::Contents;

use crate::CampaignFile;
use crate::backups::{REPLACED, local_time, name_of, newest_first};
use crate::file::EXTENSION;

/// One of the copies in a campaign's folder of backups.
#[derive(Clone, Debug)]
pub struct Backup {
    pub path: PathBuf,
    pub name: String,
    /// In local time, such as `2026-03-14 21:05`.
    pub made: String,
    /// `None` if it cannot be read.
    pub contents: Option<Contents>,
}

/// The newest first.
pub fn list_backups(campaign: &Path) -> Vec<Backup> {
    let describe = |(made, path): (SystemTime, PathBuf)| {
        let contents = CampaignFile::existing(&path).campaign().contents().ok();
        let made = local_time(made, "%Y-%m-%d %H:%M").unwrap_or_default();
        Backup { name: name_of(&path), made, contents, path }
    };
    let is_campaign = |(_, path): &(SystemTime, PathBuf)| path.extension().is_some_and(|end| end == EXTENSION);
    newest_first(campaign).into_iter().filter(is_campaign).map(describe).collect()
}

impl Backup {
    /// Whether to suggest it. One that a restore replaced is a campaign that the GM chose to leave.
    pub fn is_suggested(&self) -> bool {
        self.contents.is_some() && !self.name.starts_with(REPLACED)
    }

    pub fn summary(&self) -> String {
        self.contents.as_ref().map_or("It cannot be read.".to_owned(), Contents::summary)
    }
}
