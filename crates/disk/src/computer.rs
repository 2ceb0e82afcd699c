//! This computer as a campaign's host: its random numbers, its cores and its data folder.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use etcetera::BaseStrategy;
use rusqlite::Connection;
use wilddie_campaign::store::errors::{from_sqlite, storage};
use wilddie_campaign::{Campaign, Code, Error, Host, Templates};

use crate::library::Folder;

/// It is odd, so no seed comes twice, and large, so that the runs of two small seeds do not overlap.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Default)]
pub struct Computer {
    /// Without one, each command's seed is random.
    pub(crate) next_seed: Option<Arc<AtomicU64>>,
}

impl Host for Computer {
    fn seed(&self) -> Result<u64, Error> {
        if let Some(next) = &self.next_seed {
            return Ok(next.fetch_add(SEED_STEP, Relaxed));
        }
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
    Ok(Campaign::new(Connection::open_in_memory().map_err(from_sqlite)?, Computer::default()))
}

/// Where campaigns and the library are kept, unless a campaign is named.
pub fn data_folder() -> Result<PathBuf, Error> {
    let homeless =
        |_| Error::new(Code::Storage, "there is no home folder to keep a campaign in; name one with --campaign");
    Ok(etcetera::choose_base_strategy().map_err(homeless)?.data_dir().join("wilddie"))
}
