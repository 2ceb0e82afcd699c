//! The GM's own templates: a folder with a file for each, in the format of `export`.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use wilddie_rules::ruleset::Ruleset;
use wilddie_sheets::{Block, MAX_BYTES};

use crate::shelf::file_in;
use crate::store::Draft;
use crate::{Code, Error};

const EXTENSION: &str = "toml";

/// A name can reach no file outside it.
pub struct Folder(pub PathBuf);

fn failed(file: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::new(Code::Storage, error.to_string()).at(file.display())
}

impl Folder {
    fn file(&self, name: &str) -> Result<PathBuf, Error> {
        file_in(&self.0, name, EXTENSION, "a template")
    }

    pub fn names(&self) -> Vec<String> {
        let name = |file: PathBuf| {
            let name = file.file_stem()?.to_str()?;
            (self.file(name).ok()? == file && file.is_file()).then(|| name.to_owned())
        };
        let mut names: Vec<String> =
            fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(|file| name(file.path())).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    /// The name as the folder has it. Case is passed over, as some file systems do.
    pub fn find(&self, typed: &str) -> Option<String> {
        self.names().into_iter().find(|name| name.to_lowercase() == typed.to_lowercase())
    }

    pub fn read(&self, name: &str, rules: &Ruleset) -> Result<Vec<Block>, Error> {
        let (file, mut bytes) = (self.file(name)?, Vec::new());
        let opened = fs::File::open(&file).map_err(failed(&file))?;
        opened.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed(&file))?;
        let import = wilddie_sheets::read(&bytes, rules);
        Ok(import.map_err(|error| Error::new(Code::BadImport, error.to_string()).at(file.display()))?.blocks)
    }

    /// A crash leaves the old file or the new one.
    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let file = self.file(name)?;
        let write = || {
            fs::create_dir_all(&self.0)?;
            let draft = Draft::beside(&file)?;
            fs::write(draft.path(), text)?;
            draft.publish(&file)
        };
        write().map_err(failed(&file))
    }

    pub fn delete(&self, name: &str) -> Result<(), Error> {
        let file = self.file(name)?;
        fs::remove_file(&file).map_err(failed(&file))
    }
}
