//! This computer as a campaign's host: its random numbers, its cores and its data folder.

use std::num::NonZero;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use rusqlite::Connection;
use wilddie_campaign::store::errors::{from_sqlite, storage};
use wilddie_campaign::{Campaign, Code, Error, Host, Templates};

use crate::library::Folder;

pub struct Computer;

impl Host for Computer {
    fn seed(&self) -> Result<u64, Error> {
        getrandom::u64().map_err(|error| storage(format!("the system gave no random numbers: {error}")))
    }

    fn threads(&self, asked_for: Option<usize>) -> usize {
        asked_for.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get))
    }

    fn templates(&self) -> Result<Box<dyn Templates>, Error> {
        let folder = data_folder().map_err(|_| storage("there is no home folder to keep a library in"))?;
        Ok(Box::new(Folder(folder.join("library"))))
    }
}

/// One that is kept in memory alone.
pub fn unsaved_campaign() -> Result<Campaign, Error> {
    Ok(Campaign::new(Connection::open_in_memory().map_err(from_sqlite)?, Computer))
}

/// Where campaigns and the library are kept, unless a campaign is named.
pub fn data_folder() -> Result<PathBuf, Error> {
    let homeless =
        |_| Error::new(Code::Storage, "there is no home folder to keep a campaign in; name one with --campaign");
    Ok(etcetera::choose_base_strategy().map_err(homeless)?.data_dir().join("wilddie"))
}
