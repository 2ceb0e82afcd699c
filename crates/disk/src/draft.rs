//! A file that gets its name only once it is complete, and that only its owner can read.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempPath;

use crate::windows;

const PREFIX: &str = ".partial";
const RANDOM_LETTERS: usize = 6;
/// Where a folder cannot be locked, a draft that nobody has written to for so long was left by a killed process.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

pub struct Draft {
    path: TempPath,
    /// It holds a shared lock, which tells other processes that a draft in this folder is in use.
    folder: Option<File>,
}

impl Draft {
    pub fn beside(target: &Path) -> io::Result<Draft> {
        let target = std::path::absolute(target)?;
        let place = target.parent().unwrap_or(&target);
        sweep(place);
        let folder = File::open(place).ok().filter(|folder| folder.lock_shared().is_ok());
        let path = tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS).tempfile_in(place)?;
        Ok(Draft { path: path.into_temp_path(), folder })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A crash leaves the old file or the new one.
    pub fn publish(self, target: &Path) -> io::Result<()> {
        File::options().write(true).open(&self.path)?.sync_all()?;
        // Keeping it takes away the mark of a temporary file, which Windows would not hurry to write.
        let path = self.path.keep()?;
        windows::rename(&path, target).inspect_err(|_| fs::remove_file(&path).unwrap_or_default())?;
        // Not every file system can sync a folder.
        self.folder.and_then(|folder| folder.sync_all().ok());
        Ok(())
    }
}

/// Removes the drafts that killed processes have left.
pub fn sweep(folder: &Path) {
    let lock = File::open(folder).ok().filter(|folder| folder.try_lock().is_ok());
    let is_abandoned = |draft: &PathBuf| {
        let age = draft.metadata().and_then(|found| found.modified()).ok().and_then(|written| written.elapsed().ok());
        lock.is_some() || age > Some(ABANDONED_AFTER)
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let drafts = files.filter(|file| file.file_name().to_str().is_some_and(is_draft)).map(|file| file.path());
    for draft in drafts.filter(is_abandoned) {
        fs::remove_file(draft).ok();
    }
}

fn is_draft(name: &str) -> bool {
    let random = name.strip_prefix(PREFIX).map(|rest| rest.trim_end_matches("-journal"));
    random.is_some_and(|random| random.len() == RANDOM_LETTERS && random.bytes().all(|one| one.is_ascii_alphanumeric()))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_draft_that_is_in_use_is_not_swept_away() {
        let folder = tempfile::tempdir().unwrap();
        let draft = Draft::beside(&folder.path().join("copy")).unwrap();
        sweep(folder.path());
        assert!(draft.path().exists());
    }
}
