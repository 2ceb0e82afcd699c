//! What every request shares: which campaign is open, and word of when it changes.

use std::net::SocketAddrV4;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::{Mutex, Notify, Semaphore, watch};
use wilddie_campaign::{Campaign, Code, Error, Progress, Request, Shelf};

use crate::failure::Problem;
use crate::players::MAX_PAGES;
use crate::throttle::Throttle;

/// How often to look for a change that another process has made.
const POLL: Duration = Duration::from_millis(200);

pub struct App {
    pub port: u16,
    pub key: String,
    pub shelf: Shelf,
    remember: bool,
    open: watch::Sender<PathBuf>,
    /// The open campaign's name and revision.
    pub version: watch::Sender<String>,
    /// The last to be started.
    pub simulation: watch::Sender<Arc<Progress>>,
    /// Spares the watcher its wait.
    pub changed: Notify,
    /// Where the players' pages are, once they are on the network.
    pub lan: OnceLock<SocketAddrV4>,
    pub throttle: Mutex<Throttle>,
    /// One for each open page of a player's.
    pub pages: Arc<Semaphore>,
    /// Deeds queue for this while a question is open.
    pub line: Mutex<()>,
}

/// Cancels a simulation when its request ends, as it does when the client goes away.
pub struct Running(Arc<Progress>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub type State = axum::extract::State<Arc<App>>;

pub fn version(name: &str, revision: u64) -> String {
    format!("{revision} {name}").escape_default().to_string()
}

impl App {
    pub fn new(campaign: PathBuf, remember: bool, port: u16, key: String) -> App {
        let shelf = Shelf::new(campaign.parent().unwrap_or(&campaign));
        let (version, simulation, changed, lan, throttle, line) = Default::default();
        let (open, pages) = (watch::Sender::new(campaign), Arc::new(Semaphore::new(MAX_PAGES)));
        App { port, key, shelf, remember, open, version, simulation, changed, lan, throttle, pages, line }
    }

    /// A new simulation cancels the one before it, so that they can never take every thread from the table.
    pub fn supervise(&self, request: &Request) -> Running {
        if request.is_simulation() {
            self.simulation.send_replace(request.progress.clone()).cancel();
        }
        Running(request.progress.clone())
    }

    /// What a player's link starts with.
    pub fn lan_url(&self) -> Option<String> {
        self.lan.get().map(|address| format!("http://{address}"))
    }

    pub fn campaign_name(&self) -> String {
        Shelf::name_of(&self.open.borrow())
    }

    /// Each piece of work has a connection and a thread of its own, so slow odds hold up nothing else.
    pub async fn with_campaign<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Campaign) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Problem> {
        let path = self.open.borrow().clone();
        let done = tokio::task::spawn_blocking(move || work(&mut Campaign::at(&path))).await;
        Ok(done.map_err(|error| Error::new(Code::Storage, error.to_string()))??)
    }

    pub async fn switch_to(&self, name: &str) -> Result<(), Problem> {
        let path = self.shelf.existing(name)?;
        let candidate = path.clone();
        self.with_campaign(move |_| Campaign::at(&candidate).snapshot(0).map(drop)).await?;
        if self.remember {
            self.shelf.remember(name)?;
        }
        self.open.send_replace(path);
        Ok(())
    }

    pub async fn watch(self: Arc<App>) {
        loop {
            let name = self.campaign_name();
            // A file that cannot be read counts as a change too, so that open pages ask and are told why.
            let now = self.with_campaign(Campaign::revision).await.map(|revision| version(&name, revision));
            let now = now.unwrap_or_else(|_| "unreadable".to_owned());
            self.version.send_if_modified(|known| std::mem::replace(known, now.clone()) != now);
            tokio::time::timeout(POLL, self.changed.notified()).await.ok();
        }
    }
}
