//! Odds and simulations. A refusal is an answer like any other here, and is shown where the figures would be.

use maud::{Markup, html};
use serde::Deserialize;
use wilddie_campaign::{Asking, Code, Error, Reply};

use super::commands::{Typed, parse};
use crate::{Job, Queue, Response, pages};

#[derive(Deserialize)]
pub struct Glance {
    line: String,
    /// Whether there is room for charts.
    #[serde(default)]
    charts: bool,
}

/// `POST /ui/odds`
pub fn glance(Glance { line, charts }: Glance) -> Job {
    let request = match parse(&line) {
        Ok(request) => request,
        Err(error) => return Job::answered(Response::html(why_no_odds(error))),
    };
    Job::queued(Queue::Glances, request, move |campaign, request| {
        Ok(Response::html(match campaign.snapshot(0)?.glance(request) {
            Ok(Some(Reply::Odds(odds))) => pages::odds(&odds, charts),
            Ok(Some(Reply::Table(table))) => pages::odds_table(&table, charts),
            Ok(_) => html! {},
            Err(error) => why_no_odds(error),
        }))
    })
}

/// A line that is still being typed is no mistake yet.
fn why_no_odds(error: Error) -> Markup {
    match error.code {
        Code::Help | Code::Usage => html! {},
        _ => pages::why_not(&error.message),
    }
}

/// `POST /ui/sim`
pub fn simulate(typed: Typed) -> Result<Job, Error> {
    let request = match parse(&typed.line) {
        Ok(request) if request.is_simulation() => request,
        Ok(_) => return Err(Error::new(Code::BadRequest, "this route takes only `sim`")),
        Err(error) => return Ok(Job::answered(Response::html(pages::why_not(&error.message)))),
    };
    Ok(Job::queued(Queue::Simulations, request, |campaign, request| {
        Ok(Response::html(match campaign.run(request, Asking::TakeDefaults) {
            Ok(Reply::Sim(sim)) => pages::simulation(&sim),
            Ok(_) => html! {},
            Err(error) => pages::why_not(&error.message),
        }))
    }))
}
