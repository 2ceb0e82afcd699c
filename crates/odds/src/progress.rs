use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// For another thread to watch a simulation, or to stop that or the working out of odds.
#[derive(Debug, Default)]
pub struct Progress {
    played: AtomicU64,
    planned: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn plan(&self, trials: u64) {
        self.planned.store(trials, Relaxed);
    }

    pub(crate) fn count(&self, trials: u64) {
        self.played.fetch_add(trials, Relaxed);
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
