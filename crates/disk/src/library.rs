//! The GM's own templates: a folder with a file for each, in the format of `export`.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use wilddie_campaign::{Code, Error, MAX_FILE_BYTES, Source, Templates, file_name};

use crate::draft::Draft;

const EXTENSION: &str = "toml";

/// A name can reach no file outside it.
pub struct Folder(pub PathBuf);

fn failed(file: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::new(Code::Storage, error.to_string()).at(file.display())
}

impl Folder {
    /// The file that a name stands for, which is always right inside the folder.
    fn file(&self, name: &str) -> Result<PathBuf, Error> {
        file_name::check_template(name)?;
        Ok(self.0.join(name).with_extension(EXTENSION))
    }
}

impl Templates for Folder {
    fn names(&self) -> Vec<String> {
        let name = |file: PathBuf| {
            let name = file.file_stem()?.to_str()?;
            (self.file(name).ok()? == file && file.is_file()).then(|| name.to_owned())
        };
        let mut names: Vec<String> =
            fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(|file| name(file.path())).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    fn read(&self, name: &str) -> Result<Source, Error> {
        let (file, mut bytes) = (self.file(name)?, Vec::new());
        let opened = fs::File::open(&file).map_err(failed(&file))?;
        opened.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed(&file))?;
        Ok(Source { label: file.display().to_string(), fallback_name: None, bytes })
    }

    /// A crash leaves the old file or the new one.
    fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let file = self.file(name)?;
        let write = || {
            fs::create_dir_all(&self.0)?;
            let draft = Draft::beside(&file)?;
            fs::write(draft.path(), text)?;
            draft.publish(&file)
        };
        write().map_err(failed(&file))
    }

    fn delete(&self, name: &str) -> Result<(), Error> {
        let file = self.file(name)?;
        fs::remove_file(&file).map_err(failed(&file))
    }
}
