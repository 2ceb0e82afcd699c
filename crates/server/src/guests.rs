//! The players' links that have been used since the server started, and which of them a page is open on.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use wilddie_campaign::players::PATH;

/// A page closes its stream now and then, and opens another within this time.
const GRACE: Duration = Duration::from_secs(3);

/// Only links that were valid get in, so a stranger cannot make it grow.
#[derive(Clone, Default)]
pub struct Guests(Arc<Mutex<HashMap<String, Guest>>>);

struct Guest {
    campaign: PathBuf,
    streams: usize,
    last_seen: Instant,
}

/// It lasts as long as a page's stream.
pub struct Visit(Guests, String);

impl Guests {
    fn all(&self) -> MutexGuard<'_, HashMap<String, Guest>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn welcome(&self, token: &str, campaign: &Path) {
        let new = Guest { campaign: PathBuf::new(), streams: 0, last_seen: Instant::now() };
        self.all().entry(token.to_owned()).or_insert(new).campaign = campaign.to_owned();
    }

    pub fn belongs_elsewhere(&self, token: &str, open: &Path) -> bool {
        self.all().get(token).is_some_and(|guest| guest.campaign != open)
    }

    pub fn visit(&self, token: &str) -> Visit {
        self.all().entry(token.to_owned()).and_modify(|guest| guest.streams += 1);
        Visit(self.clone(), token.to_owned())
    }

    /// The paths of their links.
    pub fn connected(&self) -> Vec<String> {
        let is_there = |guest: &Guest| guest.streams > 0 || guest.last_seen.elapsed() < GRACE;
        self.all().iter().filter(|(_, guest)| is_there(guest)).map(|(token, _)| format!("{PATH}{token}")).collect()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if let Some(guest) = self.0.all().get_mut(&self.1) {
            (guest.streams, guest.last_seen) = (guest.streams.saturating_sub(1), Instant::now());
        }
    }
}
