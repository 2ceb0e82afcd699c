//! A folder of campaigns, known by name. A name can reach no file outside the folder, and none but a campaign.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use wilddie_language::value::MAX_NAME;

use crate::{Code, Error, campaign_name};

pub(crate) const EXTENSION: &str = "wilddie";
const FIRST: &str = "campaign";
/// Holds the name of the campaign that was last open.
const CURRENT: &str = "current.txt";

pub struct Shelf(PathBuf);

impl Shelf {
    pub fn new(folder: &Path) -> Shelf {
        Shelf(folder.to_owned())
    }

    pub fn folder(&self) -> &Path {
        &self.0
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
        if path.exists() || self.names().iter().any(|taken| taken.to_lowercase() == name.to_lowercase()) {
            return Err(Error::bad_value(format!("there is already a campaign called {name}; choose another name")));
        }
        Ok(path)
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

/// Where campaigns and the library are kept, unless a campaign is named.
pub fn data_folder() -> Result<PathBuf, Error> {
    let homeless =
        |_| Error::new(Code::Storage, "there is no home folder to keep a campaign in; name one with --campaign");
    Ok(etcetera::choose_base_strategy().map_err(homeless)?.data_dir().join("wilddie"))
}

pub(crate) fn fits_file_name(letter: char) -> bool {
    letter.is_alphanumeric() || " -_'()".contains(letter) || (!letter.is_ascii() && campaign_name::is_visible(letter))
}

/// The file that a name stands for, which is always right inside the folder.
pub(crate) fn file_in(folder: &Path, name: &str, extension: &str, what: &str) -> Result<PathBuf, Error> {
    let plain = name.chars().all(fits_file_name);
    // Windows takes these for devices, whatever their extension.
    let device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&name.to_lowercase().trim_end_matches(char::is_numeric));
    if !plain || device || name.is_empty() || name != name.trim() || name.chars().count() > MAX_NAME {
        return Err(Error::bad_value(format!("name {what} with up to {MAX_NAME} letters, digits, spaces and hyphens")));
    }
    Ok(folder.join(name).with_extension(extension))
}
