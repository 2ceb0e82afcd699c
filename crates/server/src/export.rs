//! Exports as downloads.

use std::sync::Arc;

use axum::Router;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use serde::Deserialize;
use wilddie_language::line;
use wilddie_language::line::Verb;

use crate::api;
use crate::app::{App, State};
use crate::failure::Problem;

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/ui/export", get(download))
}

#[derive(Deserialize)]
struct Wanted {
    /// An `export` command.
    line: String,
}

/// Always an attachment, so that a printable sheet never runs as one of the screen's own pages.
async fn download(app: State, wanted: Result<Query<Wanted>, QueryRejection>) -> Result<impl IntoResponse, Problem> {
    let Query(wanted) = wanted.map_err(Problem::bad_request)?;
    let Some(Verb::Query(line::Query::Export(args))) = api::parse(&wanted.line)?.line.verb else {
        return Err(Problem::bad_request("this route takes only `export`"));
    };
    let export = app.with_campaign(move |campaign| campaign.export(&args)).await?;
    let headers = [(header::CONTENT_TYPE, "application/octet-stream"), (header::CONTENT_DISPOSITION, "attachment")];
    Ok((headers, export.export))
}
