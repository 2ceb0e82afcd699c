//! What every request shares: which campaign is open, and word of when it changes.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, Notify, watch};
use wilddie_campaign::{Campaign, Progress};
use wilddie_disk::Shelf;
use wilddie_screen::pages::Manual;
use wilddie_screen::routes::screen::version;

use crate::failure::Problem;
use crate::guests::Guests;
use crate::lane::Lane;
use crate::network::Network;
use crate::open::{OpenCampaign, blocking};
use crate::throttle::Throttle;

/// How often to look for a change that another process has made.
const POLL: Duration = Duration::from_millis(200);

pub struct App {
    pub port: u16,
    pub key: String,
    pub manual: Manual<'static>,
    pub shelf: Shelf,
    remember: bool,
    open: watch::Sender<OpenCampaign>,
    /// For `odds`, for the odds that the screen shows unasked, and for `sim`. None of them waits for another.
    pub odds: Lane,
    pub glances: Lane,
    pub simulations: Lane,
    pub verdicts: Lane,
    /// The open campaign's name and revision.
    pub version: watch::Sender<String>,
    /// The last to be started.
    pub simulation: watch::Sender<Arc<Progress>>,
    /// Spares the watcher its wait.
    pub changed: Notify,
    pub network: watch::Sender<Network>,
    /// Those of the open campaign's links, so that strangers are told apart without asking the file.
    pub tokens: watch::Sender<HashSet<String>>,
    pub guests: Guests,
    pub throttle: Mutex<Throttle>,
    /// Deeds queue for this while a question is open.
    pub line: Mutex<()>,
}

pub type State = axum::extract::State<Arc<App>>;

impl App {
    pub fn new(
        campaign: OpenCampaign,
        remember: bool,
        port: u16,
        key: String,
        manual: Manual<'static>,
    ) -> io::Result<App> {
        let (version, simulation, changed, network, tokens, throttle, line) = Default::default();
        Ok(App {
            shelf: Shelf::new(campaign.path().parent().unwrap_or(campaign.path())),
            open: watch::Sender::new(campaign),
            odds: Lane::start("odds")?,
            glances: Lane::start("glances")?,
            simulations: Lane::start("simulations")?,
            verdicts: Lane::start("verdicts")?,
            guests: Guests::default(),
            port,
            key,
            manual,
            remember,
            version,
            simulation,
            changed,
            network,
            tokens,
            throttle,
            line,
        })
    }

    pub fn campaign(&self) -> OpenCampaign {
        self.open.borrow().clone()
    }

    /// False once another campaign has been opened, or a backup restored, even under the same name.
    pub fn has_open(&self, campaign: &OpenCampaign) -> bool {
        self.open.borrow().file.is_clone_of(&campaign.file)
    }

    pub async fn switch_to(&self, name: &str) -> Result<(), Problem> {
        let next = OpenCampaign::new(&self.shelf.existing(name)?, false);
        let candidate = next.clone();
        blocking(move || candidate.check()).await?;
        if self.remember {
            self.shelf.remember(name)?;
        }
        self.open(next);
        Ok(())
    }

    /// Whatever was waiting to be done in the campaign that was open is dropped.
    pub fn open(&self, campaign: OpenCampaign) {
        self.open.send_replace(campaign);
        self.changed.notify_one();
    }

    pub async fn watch(&self) -> ! {
        loop {
            let open = self.campaign();
            // A file that cannot be read counts as a change too, so that open pages ask and are told why.
            let now = version(&open.name(), open.with(Campaign::revision).await.ok());
            if *self.version.borrow() != now {
                self.tokens.send_replace(open.with(Campaign::tokens).await.into_iter().flatten().collect());
                self.version.send_replace(now);
            }
            tokio::time::timeout(POLL, self.changed.notified()).await.ok();
        }
    }
}
