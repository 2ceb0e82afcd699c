//! Odds and simulations. A refusal is an answer like any other here, and is shown where the figures would be.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use wilddie_campaign::{Asking, Code, Error, Reply};
use wilddie_language::Request;
use wilddie_language::phrases::{capitalized, without_commands};

use super::commands::{Typed, for_a_control, parse};
use crate::{Job, Queue, Response, pages};

const MOST_CONTROLS: usize = 60;
/// With one seed, the same scene always gets the same verdict.
const SEED: u64 = 1;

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

#[derive(Deserialize)]
pub struct Control {
    line: String,
    /// Whether it has a place for its odds.
    odds: bool,
}

#[derive(Serialize)]
struct Chances {
    barred: Option<String>,
    odds: String,
}

/// `POST /ui/chances`. For each control as it is now filled in: why it would be refused, or else its odds in short.
pub fn chances(mut controls: Vec<Control>) -> Job {
    controls.truncate(MOST_CONTROLS);
    Job::stoppable(Queue::Glances, move |campaign, progress| {
        let snapshot = campaign.snapshot(0)?;
        let of = |control: &Control| {
            let request = match parse(&control.line) {
                Ok(request) => Request { progress: progress.clone(), ..request },
                Err(error) => {
                    let barred = (!control.line.is_empty()).then(|| capitalized(&for_a_control(error).message));
                    return Chances { barred, odds: String::new() };
                }
            };
            let barred = snapshot.why_not_line(&request).map(|why| capitalized(&without_commands(&why)));
            let odds = match (control.odds && barred.is_none()).then(|| snapshot.glance(&request)) {
                Some(Ok(Some(Reply::Odds(odds)))) => pages::odds_in_short(&odds).into_string(),
                _ => String::new(),
            };
            Chances { barred, odds }
        };
        Ok(Response::json(&controls.iter().map(of).collect::<Vec<_>>()))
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
    let mut request = match parse(&typed.line) {
        Ok(request) if request.is_simulation() => request,
        Ok(_) => return Err(Error::new(Code::BadRequest, "this route takes only `sim`")),
        Err(error) => return Ok(Job::answered(Response::html(pages::why_not(&error.message)))),
    };
    request.line.options.seed.get_or_insert(SEED);
    Ok(Job::queued(Queue::Simulations, request, |campaign, request| {
        Ok(Response::html(match campaign.run(request, Asking::TakeDefaults) {
            Ok(Reply::Sim(sim)) => pages::simulation(&sim),
            Ok(_) => html! {},
            Err(error) => pages::why_not(&error.message),
        }))
    }))
}

#[derive(Deserialize)]
pub struct Prepared {
    /// By default, the one being played.
    scene: Option<String>,
}

/// `POST /ui/verdict`
pub fn verdict(Prepared { scene }: Prepared) -> Job {
    Job::stoppable(Queue::Verdicts, move |campaign, progress| {
        let sim = campaign.snapshot(0)?.verdict(scene.as_deref(), SEED, progress);
        Ok(Response::html(match sim {
            Ok(sim) => pages::verdict(&sim),
            Err(error) if error.code == Code::OneSide => {
                html! { "One side has nobody who can fight, on foot or in a vehicle." }
            }
            Err(error) => html! { (capitalized(&without_commands(&error.message))) "." },
        }))
    })
}
