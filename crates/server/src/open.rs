//! The campaign that the server has open. A request holds on to the one that it came for, whatever is opened meanwhile.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use wilddie_campaign::{Campaign, Code, Error};
use wilddie_disk::{CampaignFile, Shelf, can_be_restored};

use crate::failure::Problem;
use crate::lane::Lane;

#[derive(Clone)]
pub struct OpenCampaign {
    pub file: CampaignFile,
}

impl OpenCampaign {
    pub fn new(path: &Path, must_exist: bool) -> OpenCampaign {
        OpenCampaign { file: if must_exist { CampaignFile::existing(path) } else { CampaignFile::at(path) } }
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn name(&self) -> String {
        Shelf::name_of(self.path())
    }

    /// It tells campaigns apart without telling the players what they are called.
    pub fn mark(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.path().hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    /// One that a backup would mend can be opened, because the screen then offers its backups. This is its trouble.
    pub fn check(&self) -> Result<Option<Error>, Error> {
        match self.file.campaign().snapshot(0) {
            Err(error) if !can_be_restored(self.path(), &error) => Err(error),
            read => Ok(read.err()),
        }
    }

    /// For work that is soon done.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Campaign) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Problem> {
        let file = self.file.clone();
        blocking(move || work(&mut file.campaign())).await
    }

    pub async fn with_in<T: Send + 'static>(
        &self,
        lane: &Lane,
        work: impl FnOnce(&mut Campaign) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Problem> {
        let file = self.file.clone();
        Ok(lane.queue(move || work(&mut file.campaign())).await.map_err(broke_off)??)
    }
}

/// Runs work on files off the thread that answers requests.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Problem> {
    Ok(tokio::task::spawn_blocking(work).await.map_err(broke_off)??)
}

fn broke_off(cause: impl std::fmt::Display) -> Error {
    Error::new(Code::Storage, format!("the work broke off ({cause})"))
}
