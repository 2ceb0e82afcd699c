//! The routes that only the screen's own scripts call. They may change with any release.

use std::sync::Arc;

use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use maud::{Markup, html};
use serde::Deserialize;
use wilddie_campaign::{
    Asking, Campaign, Code, Completions, Error, Reply, Request, Shelf, can_be_restored, list_backups,
};

use crate::api::{self, IMPORT_LIMIT, ImportBody};
use crate::app::{App, Running, State, version};
use crate::failure::{Body, Problem};
use crate::open::OpenCampaign;
use wilddie_screen::pages::{self, Focus, Screen, ShelfView};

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

/// A campaign that is damaged or gone gives way to its backups.
async fn render(app: &App, focus: Focus) -> Result<Markup, Problem> {
    let (open, lan, shelf) = (app.campaign(), app.lan_url(), Shelf::new(app.shelf.folder()));
    let shown = open.clone();
    open.with(move |campaign| match campaign.snapshot(focus.log_entries()) {
        Ok(snapshot) => {
            let version = version(&shown.name(), Some(snapshot.revision));
            let shelf = shelf_view(&shown, focus.shows_campaigns().then_some(&shelf));
            Ok(Screen::new(snapshot, focus, shelf, version).on_network(lan).render())
        }
        Err(trouble) if trouble.code == Code::NotACampaign || can_be_restored(&shown.path, &trouble) => {
            let (version, file) = (version(&shown.name(), campaign.revision().ok()), shown.path.display().to_string());
            Ok(shelf_view(&shown, Some(&shelf)).rescue(&version, &file, &trouble.message))
        }
        Err(error) => Err(error),
    })
    .await
}

/// The lists cost reading folders and files, so they are made only if there is a shelf to show.
fn shelf_view(open: &OpenCampaign, shelf: Option<&Shelf>) -> ShelfView {
    let (names, backups) = shelf.map(|shelf| (shelf.names(), list_backups(&open.path))).unwrap_or_default();
    ShelfView { open: open.name(), mark: open.mark(), names, backups }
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
    let why_not = |error: Error| match error.code {
        Code::Help | Code::Usage => html! {},
        _ => pages::why_not(&error.message),
    };
    let request = match api::parse(&typed.line) {
        Ok(request) => request,
        Err(error) => return Ok(why_not(error)),
    };
    let _running = Running::of(&request);
    let glance = move |campaign: &mut Campaign| {
        Ok(match campaign.snapshot(0)?.glance(&request) {
            Ok(Some(Reply::Odds(odds))) => pages::odds(&odds, typed.charts),
            Ok(Some(Reply::Table(table))) => pages::odds_table(&table, typed.charts),
            Ok(_) => html! {},
            Err(error) => why_not(error),
        })
    };
    app.campaign().with_in(&app.glances, glance).await
}

async fn simulate(app: State, Body(typed): Body<Typed>) -> Result<Markup, Problem> {
    let request = match api::parse(&typed.line) {
        Ok(request) if request.is_simulation() => request,
        Ok(_) => return Err(Problem::bad_request("this route takes only `sim`")),
        Err(error) => return Ok(pages::why_not(&error.message)),
    };
    let _running = app.supervise(&request);
    let simulate = move |campaign: &mut Campaign| {
        Ok(match campaign.run(&request, Asking::TakeDefaults) {
            Ok(Reply::Sim(sim)) => pages::simulation(&sim),
            Ok(_) => html! {},
            Err(error) => pages::why_not(&error.message),
        })
    };
    app.campaign().with_in(&app.simulations, simulate).await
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
