//! The players' links that have been used since the server started, and which of them a page is open on.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use wilddie_campaign::players::PATH;
use wilddie_screen::HostCode;

use crate::failure::Problem;

/// How many pages can wait for news at once, and how many of them on one link.
const MAX_PAGES: usize = 200;
const MAX_PAGES_OF_A_LINK: usize = 40;
/// A page that has had its news asks again within this time.
const GRACE: Duration = Duration::from_secs(3);

/// Only links that were valid get in, so a stranger cannot make it grow.
#[derive(Clone, Default)]
pub struct Guests(Arc<Mutex<HashMap<String, Guest>>>);

struct Guest {
    campaign: PathBuf,
    waiting: usize,
    last_seen: Instant,
}

/// It lasts as long as a page waits for news.
pub struct Visit(Guests, String);

impl Guests {
    fn all(&self) -> MutexGuard<'_, HashMap<String, Guest>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn welcome(&self, token: &str, campaign: &Path) {
        let new = Guest { campaign: PathBuf::new(), waiting: 0, last_seen: Instant::now() };
        self.all().entry(token.to_owned()).or_insert(new).campaign = campaign.to_owned();
    }

    pub fn belongs_elsewhere(&self, token: &str, open: &Path) -> bool {
        self.all().get(token).is_some_and(|guest| guest.campaign != open)
    }

    /// A link that has not been welcomed yet is answered at once, and is not counted.
    pub fn visit(&self, token: &str) -> Result<Option<Visit>, Problem> {
        let mut guests = self.all();
        let is_full = guests.values().map(|guest| guest.waiting).sum::<usize>() >= MAX_PAGES;
        let Some(guest) = guests.get_mut(token) else { return Ok(None) };
        if is_full || guest.waiting >= MAX_PAGES_OF_A_LINK {
            let message = format!("at most {MAX_PAGES} pages can be open, and {MAX_PAGES_OF_A_LINK} on one link");
            return Err(Problem::new(HostCode::TooManyPages, message));
        }
        guest.waiting += 1;
        Ok(Some(Visit(self.clone(), token.to_owned())))
    }

    /// The paths of their links.
    pub fn connected(&self) -> Vec<String> {
        let is_there = |guest: &Guest| guest.waiting > 0 || guest.last_seen.elapsed() < GRACE;
        self.all().iter().filter(|(_, guest)| is_there(guest)).map(|(token, _)| format!("{PATH}{token}")).collect()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if let Some(guest) = self.0.all().get_mut(&self.1) {
            (guest.waiting, guest.last_seen) = (guest.waiting.saturating_sub(1), Instant::now());
        }
    }
}
