//! A progress bar for a simulation that takes a while. It shows only in a terminal.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use wilddie_campaign::Progress;

const TICK: Duration = Duration::from_millis(300);
const STEPS: f64 = 1000.0;

pub fn showing<T>(progress: &Progress, work: impl FnOnce() -> T) -> T {
    let (working, ended) = channel::<()>();
    std::thread::scope(|scope| {
        // With no thread to spare, the work goes on without a bar.
        let _bar = std::thread::Builder::new().spawn_scoped(scope, move || {
            let style = ProgressStyle::with_template("{bar:40} {percent}%, {eta} left").expect("the template is valid");
            let bar = ProgressBar::new(STEPS as u64).with_style(style);
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((progress.share() * STEPS) as u64);
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work()
    })
}
