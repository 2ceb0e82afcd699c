//! The campaign that the server has open. A request holds on to the one that it came for, whatever is opened meanwhile.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use wilddie_campaign::{Campaign, Code, Error};
use wilddie_disk::{CampaignFile, Shelf, can_be_restored};

use crate::app::App;
use crate::failure::Problem;
use crate::lane::Lane;

/// In it a page sends the mark of the campaign that it showed when it was clicked.
const HEADER: &str = "wilddie-campaign";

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

    /// False once another campaign has been opened, or a backup restored, even under the same name.
    pub fn is_still_open(&self, app: &App) -> bool {
        self.file.is_clone_of(&app.campaign().file)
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

impl FromRequestParts<Arc<App>> for OpenCampaign {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<OpenCampaign, Problem> {
        let open = app.campaign();
        match request.headers.get(HEADER) {
            Some(meant) if *meant != open.mark() => Err(Problem::campaign_changed()),
            _ => Ok(open),
        }
    }
}
