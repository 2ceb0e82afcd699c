//! The work that a route asks its host to do.

use std::sync::Arc;

use wilddie_campaign::{Campaign, Error, Progress, Request};

use crate::Response;

/// A host with threads keeps these apart, so that no kind of work waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    /// Commands and pages, which are soon done.
    Quick,
    /// The odds that the screen shows unasked.
    Glances,
    Odds,
    Simulations,
    /// The simulations that the screen runs unasked.
    Verdicts,
}

type Work = Box<dyn FnOnce(&mut Campaign) -> Result<Response, Error> + Send>;

pub struct Job {
    pub queue: Queue,
    /// The host cancels this when nobody waits for the answer any more.
    pub progress: Arc<Progress>,
    work: Work,
}

impl Job {
    pub(crate) fn quick(work: impl FnOnce(&mut Campaign) -> Result<Response, Error> + Send + 'static) -> Job {
        Job { queue: Queue::Quick, progress: Arc::default(), work: Box::new(work) }
    }

    /// For an answer that needs no campaign.
    pub(crate) fn answered(response: Response) -> Job {
        Job::quick(|_| Ok(response))
    }

    /// For work that the request's progress can stop.
    pub(crate) fn queued(
        queue: Queue,
        request: Request,
        work: impl FnOnce(&mut Campaign, &Request) -> Result<Response, Error> + Send + 'static,
    ) -> Job {
        Job { queue, progress: request.progress.clone(), work: Box::new(move |campaign| work(campaign, &request)) }
    }

    /// For work on several requests, which has to hand each of them the progress.
    pub(crate) fn stoppable(
        queue: Queue,
        work: impl FnOnce(&mut Campaign, &Arc<Progress>) -> Result<Response, Error> + Send + 'static,
    ) -> Job {
        let progress = Arc::<Progress>::default();
        Job { queue, progress: progress.clone(), work: Box::new(move |campaign| work(campaign, &progress)) }
    }

    pub fn run(self, campaign: &mut Campaign) -> Result<Response, Error> {
        (self.work)(campaign)
    }
}
