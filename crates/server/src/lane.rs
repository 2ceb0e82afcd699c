//! A thread for one kind of long work, so that it never takes one of those that commands and phones need.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

/// It does one job at a time, so however many are asked for, they take the memory of one.
pub struct Lane(mpsc::Sender<Job>);

impl Lane {
    pub fn start(name: &str) -> io::Result<Lane> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let work = move || queue.into_iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))));
        std::thread::Builder::new().name(name.to_owned()).spawn(work).map(|_| Lane(jobs))
    }

    /// Work whose asker has gone before its turn is never begun. The answer is an error if the work panics.
    pub fn queue<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> oneshot::Receiver<T> {
        let (asker, answer) = oneshot::channel();
        let job = move || {
            if !asker.is_closed() {
                asker.send(work()).ok();
            }
        };
        self.0.send(Box::new(job)).ok();
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_nobody_waits_for_is_not_begun_and_a_panic_does_not_close_the_lane() {
        let (lane, (release, held), (begun, was_begun)) =
            (Lane::start("test").unwrap(), mpsc::channel::<bool>(), mpsc::channel());
        let first = lane.queue(move || assert!(held.recv().unwrap(), "it is told to fail"));
        drop(lane.queue(move || begun.send(())));
        let last = lane.queue(|| 6);
        release.send(false).unwrap();
        assert!(first.blocking_recv().is_err());
        assert_eq!(last.blocking_recv(), Ok(6));
        assert!(was_begun.try_recv().is_err());
    }
}
