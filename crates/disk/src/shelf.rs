//! A folder of campaigns, known by name. A name can reach no file outside the folder, and none but a campaign.

use std::path::{Path, PathBuf};

use wilddie_campaign::{Code, Error, file_name};

use crate::campaign_name;
use crate::file::EXTENSION;
use crate::{CampaignFile, backups, windows};

const FIRST: &str = "campaign";
/// Holds the name of the campaign that was last open.
const CURRENT: &str = "current.txt";

/// The folder that deleted campaigns go to.
const DELETED: &str = "deleted";

#[derive(Clone)]
pub struct Shelf(PathBuf);

impl Shelf {
    pub fn new(folder: &Path) -> Shelf {
        Shelf(folder.to_owned())
    }

    pub fn name_of(campaign: &Path) -> String {
        campaign_name::from_stem(&campaign.file_stem().unwrap_or_default().to_string_lossy())
    }

    pub fn names(&self) -> Vec<String> {
        let files = std::fs::read_dir(&self.0).into_iter().flatten().flatten().map(|file| file.path());
        let mut names: Vec<String> = files
            .filter(|file| self.path(&Shelf::name_of(file)).is_ok_and(|path| path == *file))
            .map(|file| Shelf::name_of(&file))
            .collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    pub fn existing(&self, name: &str) -> Result<PathBuf, Error> {
        Some(self.path(name)?)
            .filter(|path| path.is_file())
            .ok_or_else(|| Error::new(Code::UnknownName, format!("no campaign is called {name}")))
    }

    pub fn unused(&self, name: &str) -> Result<PathBuf, Error> {
        let path = self.path(name)?;
        file_name::check_unused(name, &self.names(), None)?;
        if path.exists() { Err(file_name::taken(name)) } else { Ok(path) }
    }

    pub fn rename(&self, campaign: &Path, name: &str) -> Result<(), Error> {
        let own = Shelf::name_of(campaign);
        if own.to_lowercase() != name.to_lowercase() {
            return move_with_backups(campaign, &self.unused(name)?);
        }
        file_name::check_unused(name, &self.names(), Some(&own))?;
        // Some file systems take a change of capitals for no change at all.
        let (meanwhile, path) = (self.unused("being renamed")?, self.path(name)?);
        move_with_backups(campaign, &meanwhile)?;
        move_with_backups(&meanwhile, &path)
            .inspect_err(|_| move_with_backups(&meanwhile, campaign).unwrap_or_default())
    }

    /// Nothing is erased: it goes to a folder of its own, from which it can be restored like a backup.
    pub fn discard(&self, campaign: &Path) -> Result<(), Error> {
        let bin = Shelf(self.0.join(DELETED));
        std::fs::create_dir_all(&bin.0)
            .map_err(|error| Error::new(Code::Storage, error.to_string()).at(bin.0.display()))?;
        let stem = campaign.file_stem().unwrap_or_default().to_string_lossy();
        let mut places = (1..).map(|nth| bin.0.join(format!("{stem} {nth}.{EXTENSION}")));
        let place = places.find(|place| !place.exists() && !backups::folder(place).exists());
        move_with_backups(campaign, &place.expect("there is no end to the numbers"))
    }

    /// The campaign that was last open, even if its file has gone since.
    pub fn remembered(&self) -> Option<PathBuf> {
        self.path(std::fs::read_to_string(self.0.join(CURRENT)).ok()?.trim()).ok()
    }

    /// The campaign of someone who has never chosen one.
    pub fn first(&self) -> PathBuf {
        self.0.join(FIRST).with_extension(EXTENSION)
    }

    pub fn remember(&self, name: &str) -> Result<(), Error> {
        let file = self.0.join(CURRENT);
        std::fs::write(&file, name).map_err(|error| Error::new(Code::Storage, error.to_string()).at(file.display()))
    }

    fn path(&self, name: &str) -> Result<PathBuf, Error> {
        Ok(self.0.join(format!("{}.{EXTENSION}", campaign_name::to_stem(name)?)))
    }
}

fn move_with_backups(from: &Path, to: &Path) -> Result<(), Error> {
    // Reading it first takes back a write that a crash cut short, whose journal would otherwise be left behind.
    match CampaignFile::existing(from).campaign().revision() {
        Err(error) if error.code == Code::Busy => return Err(error),
        _ => {}
    }
    let failed = |error: std::io::Error| Error::new(Code::Storage, error.to_string()).at(from.display());
    let (old, new) = (backups::folder(from), backups::folder(to));
    if new.exists() {
        return Err(Error::bad_value("the backups of an earlier campaign have that name; choose another"));
    }
    windows::rename(from, to).map_err(failed)?;
    if !old.exists() {
        return Ok(());
    }
    // A campaign is never parted from its backups.
    windows::rename(&old, &new).inspect_err(|_| windows::rename(to, from).unwrap_or_default()).map_err(failed)
}

#[cfg(test)]
mod tests {
    use super::{DELETED, Shelf};
    use crate::{CampaignFile, backups};

    #[test]
    fn a_renamed_or_deleted_campaign_keeps_its_backups_and_replaces_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf::new(folder.path());
        let make = |name: &str| {
            let path = shelf.unused(name).unwrap();
            CampaignFile::at(&path).create().unwrap();
            std::fs::create_dir(backups::folder(&path)).unwrap();
            path
        };
        let (first, _) = (make("First"), make("Second"));
        assert!(shelf.rename(&first, "second").is_err());
        shelf.rename(&first, "third").unwrap();
        shelf.rename(&shelf.existing("third").unwrap(), "Third").unwrap();
        assert_eq!(shelf.names(), ["Second", "Third"]);

        shelf.discard(&shelf.existing("Third").unwrap()).unwrap();
        shelf.discard(&make("Third")).unwrap();
        assert_eq!(shelf.names(), ["Second"]);
        let bin = Shelf::new(&folder.path().join(DELETED));
        assert_eq!(bin.names(), ["Third 1", "Third 2"]);
        assert!(backups::folder(&bin.existing("Third 1").unwrap()).exists());
    }

    #[test]
    fn a_campaign_that_a_server_keeps_looking_at_is_renamed_and_restored_all_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf::new(folder.path());
        let [first, second, backup] = ["First", "Second", "Backup"].map(|name| shelf.unused(name).unwrap());
        for path in [&first, &backup] {
            CampaignFile::at(path).create().unwrap();
        }
        // It is opened as SQLite opens it, and held for longer than a server would.
        let while_open = |path: &std::path::Path, work: &dyn Fn()| {
            let open = rusqlite::Connection::open(path).unwrap();
            let closing = std::thread::spawn(move || {
                std::thread::sleep(std::time::Duration::from_millis(700));
                drop(open);
            });
            work();
            closing.join().unwrap();
        };
        while_open(&first, &|| shelf.rename(&first, "Second").unwrap());
        assert_eq!(shelf.names(), ["Backup", "Second"]);

        std::fs::write(&second, "damaged beyond repair").unwrap();
        while_open(&second, &|| drop(crate::restore(&second, &backup).unwrap()));
        crate::examine(&second).unwrap();
    }

    #[test]
    fn a_name_reads_back_as_it_was_typed() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf::new(folder.path());
        #[rustfmt::skip]
        let names = [
            "Star Wars: Ep. 2", "Rhea’s", "हिन्दी", "Who \"won\"?", "...and after.", "100% true", "a%3Ab", "a:b", "C:x",
            "Salt & Ash #2", "<*|*>", "v2.wilddie", "第二話\u{3000}夜", "🎲",
        ];
        for name in names {
            let path = shelf.unused(name).unwrap();
            let file = path.file_name().unwrap().to_str().unwrap();
            assert_eq!(path.parent(), Some(folder.path()));
            assert!(!file.contains(['<', '>', ':', '"', '|', '?', '*']) && !file.starts_with('.'), "{file}");
            CampaignFile::at(&path).create().unwrap();
            shelf.remember(name).unwrap();
            assert_eq!((Shelf::name_of(&path).as_str(), shelf.remembered()), (name, Some(path.clone())));
            assert!(shelf.names().contains(&name.to_owned()) && shelf.unused(&name.to_uppercase()).is_err(), "{name}");
        }
        assert_eq!(shelf.names().len(), names.len());
    }
}
