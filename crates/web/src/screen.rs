//! The routes that only the screen's own scripts call. They may change with any release.

use std::sync::Arc;

use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use maud::{Markup, html};
use serde::Deserialize;
use wilddie_campaign::{Asking, Code, Completions, Error, Reply, Request};

use crate::api::{self, IMPORT_LIMIT, ImportBody};
use crate::app::{App, State, version};
use crate::failure::{Body, Problem};
use crate::pages::{self, Focus, Screen};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(front_page))
        .route("/ui/screen", post(async |app: State, Body(focus)| render(&app, focus).await))
        .route("/ui/odds", post(odds))
        .route("/ui/sim", post(simulate))
        .route("/ui/sim/progress", post(async |app: State| Json(app.simulation.borrow().share())))
        .route("/ui/sim/cancel", post(async |app: State| app.simulation.borrow().cancel()))
        .route("/ui/complete", post(complete))
        .route("/ui/preview", post(preview).layer(IMPORT_LIMIT))
        .route("/ui/library/preview", post(preview_template))
}

async fn front_page(app: State) -> Response {
    match render(&app, Focus::default()).await {
        Ok(screen) => pages::front_page(screen).into_response(),
        Err(Problem { status, failure }) => {
            (status, pages::notice("The campaign cannot be opened", &failure.error.message)).into_response()
        }
    }
}

async fn render(app: &App, focus: Focus) -> Result<Markup, Problem> {
    let (campaign_name, lan) = (app.campaign_name(), app.lan_url());
    let shelf = if focus.shows_campaigns() { app.shelf.names() } else { Vec::new() };
    app.with_campaign(move |campaign| {
        let snapshot = campaign.snapshot(focus.log_entries())?;
        let version = version(&campaign_name, snapshot.revision);
        Ok(Screen::new(snapshot, focus, campaign_name, shelf, version).on_network(lan).render())
    })
    .await
}

#[derive(Deserialize)]
struct Typed {
    line: String,
    /// Whether there is room for charts.
    #[serde(default)]
    charts: bool,
}

/// A refusal is an answer like any other here: it is shown where the odds would be. A line that is still being
/// typed is no mistake yet.
async fn odds(app: State, Body(typed): Body<Typed>) -> Result<Markup, Problem> {
    app.with_campaign(move |campaign| {
        let snapshot = campaign.snapshot(0)?;
        Ok(match api::parse(&typed.line).and_then(|request| snapshot.glance(&request)) {
            Ok(Some(Reply::Odds(odds))) => pages::odds(&odds, typed.charts),
            Ok(Some(Reply::Table(table))) => pages::odds_table(&table, typed.charts),
            Err(error) if !matches!(error.code, Code::Help | Code::Usage) => pages::why_not(&error.message),
            _ => html! {},
        })
    })
    .await
}

async fn simulate(app: State, Body(typed): Body<Typed>) -> Result<Markup, Problem> {
    let request = match api::parse(&typed.line) {
        Ok(request) if request.is_simulation() => request,
        Ok(_) => return Err(Problem::bad_request("this route takes only `sim`")),
        Err(error) => return Ok(pages::why_not(&error.message)),
    };
    let _running = app.supervise(&request);
    app.with_campaign(move |campaign| {
        Ok(match campaign.run(&request, Asking::TakeDefaults) {
            Ok(Reply::Sim(sim)) => pages::simulation(&sim),
            Ok(_) => html! {},
            Err(error) => pages::why_not(&error.message),
        })
    })
    .await
}

async fn complete(app: State, Body(typed): Body<Typed>) -> Result<Json<Completions>, Problem> {
    app.with_campaign(move |campaign| Ok(Json(campaign.snapshot(0)?.complete(&typed.line)))).await
}

async fn preview(app: State, Body(mut body): Body<ImportBody>) -> Result<Markup, Problem> {
    body.options.insert_str(0, "--dry-run ");
    dry_run(&app, body.request()).await
}

#[derive(Deserialize)]
struct Chosen {
    template: String,
}

async fn preview_template(app: State, Body(chosen): Body<Chosen>) -> Result<Markup, Problem> {
    let words = ["library", "add", "--dry-run", "--", &chosen.template];
    dry_run(&app, Request::from_words(words.map(str::to_owned).to_vec())).await
}

async fn dry_run(app: &App, request: Result<Request, Error>) -> Result<Markup, Problem> {
    app.with_campaign(move |campaign| {
        Ok(match request.and_then(|request| campaign.run(&request, Asking::TakeDefaults)) {
            Ok(Reply::Done(done)) => pages::preview(&done),
            Ok(_) => html! {},
            Err(error) => pages::why_not(&error.message),
        })
    })
    .await
}
