//! Running the screen's jobs, each on the thread for its kind.

use std::sync::Arc;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use wilddie_campaign::{Campaign, Progress};
use wilddie_screen::{Job, Queue};

use crate::app::App;
use crate::failure::{Problem, status_code};
use crate::open::OpenCampaign;

/// Cancels odds or a simulation when their request ends, as it does when the client goes away.
struct Running(Arc<Progress>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl App {
    /// Runs it on whichever campaign is open now. A change takes an [`OpenCampaign`] from its request instead.
    pub async fn run(&self, job: Job) -> Result<Response, Problem> {
        self.run_on(&self.campaign(), job).await
    }

    pub async fn run_on(&self, open: &OpenCampaign, job: Job) -> Result<Response, Problem> {
        let (queue, running) = (job.queue, Running(job.progress.clone()));
        let work = move |campaign: &mut Campaign| job.run(campaign);
        let answer = match queue {
            Queue::Quick => open.with(work).await,
            Queue::Glances => open.with_in(&self.glances, work).await,
            Queue::Odds => open.with_in(&self.odds, work).await,
            Queue::Verdicts => open.with_in(&self.verdicts, work).await,
            Queue::Simulations => {
                // A new simulation cancels the one before it, so that it need not wait for it.
                self.simulation.send_replace(running.0.clone()).cancel();
                open.with_in(&self.simulations, work).await
            }
        }?;
        Ok(send(answer))
    }
}

pub fn send(answer: wilddie_screen::Response) -> Response {
    let kind = [(header::CONTENT_TYPE, answer.content_type)];
    let attachment = answer.is_attachment.then_some([(header::CONTENT_DISPOSITION, "attachment")]);
    (status_code(answer.status), kind, attachment, answer.body).into_response()
}
