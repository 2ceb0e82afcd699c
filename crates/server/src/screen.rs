//! The paths of the routes that only the screen's own scripts call. What they do is in `wilddie-screen`.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::extract::rejection::BytesRejection;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use wilddie_campaign::MAX_RULES_BYTES;
use wilddie_screen::pages::Focus;
use wilddie_screen::routes::{commands, material, odds, rules, screen};

use crate::api::IMPORT_LIMIT;
use crate::app::{App, State};
use crate::extract::{Body, Query};
use crate::failure::Problem;
use crate::open::OpenCampaign;
use crate::place::FilePlace;

/// It has room to spare, so that a file that is a little too large is told the limit.
const RULES_LIMIT: DefaultBodyLimit = DefaultBodyLimit::max(4 * MAX_RULES_BYTES);

pub fn routes() -> Router<Arc<App>> {
    let preview = async |app: State, Body(body)| app.run(material::preview(body)).await;
    let preview_template = async |app: State, Body(body)| app.run(material::preview_template(body)).await;
    let download_rules = async |app: State, Query(query)| app.run(rules::download(query)).await;
    Router::new()
        .route("/", get(front_page))
        .route("/ui/screen", post(redraw))
        .route("/ui/command", post(command))
        .route("/ui/chances", post(async |app: State, Body(body)| app.run(odds::chances(body)).await))
        .route("/ui/complete", post(async |app: State, Body(body)| app.run(commands::complete(body)).await))
        .route("/ui/odds", post(async |app: State, Body(body)| app.run(odds::glance(body)).await))
        .route("/ui/sim", post(async |app: State, Body(body)| app.run(odds::simulate(body)?).await))
        .route("/ui/sim/progress", post(async |app: State| Json(app.simulation.borrow().share())))
        .route("/ui/sim/cancel", post(async |app: State| app.simulation.borrow().cancel()))
        .route("/ui/preview", post(preview).layer(IMPORT_LIMIT))
        .route("/ui/library/preview", post(preview_template))
        .route("/ui/export", get(async |app: State, Query(query)| app.run(material::export(query)?).await))
        .route("/ui/rules/file", post(load_rules).layer(RULES_LIMIT).get(download_rules))
        .route("/ui/rules/editor", post(async |app: State, Body(body)| app.run(rules::editor(body)).await))
}

async fn front_page(app: State) -> Result<Response, Problem> {
    let open = app.campaign();
    app.run_on(&open, screen::front_page(FilePlace::new(&app, &open))).await
}

async fn redraw(app: State, Body(focus): Body<Focus>) -> Result<Response, Problem> {
    let open = app.campaign();
    app.run_on(&open, screen::redraw(focus, FilePlace::new(&app, &open))).await
}

async fn command(app: State, open: OpenCampaign, Body(sent): Body<commands::Sent>) -> Result<Response, Problem> {
    app.run_on(&open, commands::send(sent)?).await
}

async fn load_rules(
    app: State,
    open: OpenCampaign,
    Query(upload): Query<rules::Upload>,
    bytes: Result<Bytes, BytesRejection>,
) -> Result<Response, Problem> {
    let bytes = bytes.map_err(|_| Problem::too_large())?;
    app.run_on(&open, rules::load(upload, bytes.to_vec())?).await
}
