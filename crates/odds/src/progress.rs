use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// For another thread to watch a simulation, or to stop that or the working out of odds.
#[derive(Debug, Default)]
pub struct Progress {
    played: AtomicU64,
    planned: AtomicU64,
    cancelled: AtomicBool,
    watcher: OnceLock<fn(f64)>,
}

impl Progress {
    pub fn plan(&self, trials: u64) {
        self.planned.store(trials, Relaxed);
    }

    pub(crate) fn count(&self, trials: u64) {
        self.played.fetch_add(trials, Relaxed);
        if let Some(tell) = self.watcher.get() {
            tell(self.share());
        }
    }

    /// For a host with no second thread to look from. It is told the share after each batch of trials.
    pub fn watch(&self, tell: fn(f64)) {
        self.watcher.get_or_init(|| tell);
    }

    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.played.load(Relaxed) as f64 / self.planned.load(Relaxed).max(1) as f64
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
