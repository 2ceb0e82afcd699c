//! Loading and downloading rules files, and the editor of one setting. Requests give bytes, never paths.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, Query};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use maud::Markup;
use serde::Deserialize;
use wilddie_campaign::{Asking, MAX_RULES_BYTES, Reply, Request, Source};

use crate::app::{App, State};
use crate::failure::{Body, Problem};
use crate::open::OpenCampaign;
use wilddie_screen::pages;

pub fn routes() -> Router<Arc<App>> {
    // With room to spare, so that a file that is a little too large is told the limit.
    let limit = DefaultBodyLimit::max(4 * MAX_RULES_BYTES);
    Router::new().route("/ui/rules/file", post(load).layer(limit).get(download)).route("/ui/rules/editor", post(editor))
}

#[derive(Deserialize)]
struct Extent {
    #[serde(default)]
    all: bool,
}

async fn download(app: State, extent: Result<Query<Extent>, QueryRejection>) -> Result<impl IntoResponse, Problem> {
    let Query(Extent { all }) = extent.map_err(Problem::bad_request)?;
    let text = app.with_campaign(move |campaign| Ok(campaign.snapshot(0)?.rules_file(all))).await?;
    Ok(([(header::CONTENT_TYPE, "application/toml; charset=utf-8")], text))
}

#[derive(Deserialize)]
struct Upload {
    /// Only for messages and the log.
    name: String,
}

async fn load(
    open: OpenCampaign,
    upload: Result<Query<Upload>, QueryRejection>,
    bytes: Result<Bytes, BytesRejection>,
) -> Result<Json<Reply>, Problem> {
    let Query(Upload { name }) = upload.map_err(Problem::bad_request)?;
    let bytes = bytes.map_err(|_| Problem::too_large())?.to_vec();
    let mut request = Request::from_words(["rules", "use", name.trim_start_matches('-')].map(String::from).to_vec())?;
    request.sources = vec![Source { label: name, fallback_name: None, bytes }];
    open.with(move |campaign| campaign.run(&request, Asking::TakeDefaults).map(Json)).await
}

#[derive(Deserialize)]
struct Chosen {
    key: String,
}

async fn editor(app: State, Body(chosen): Body<Chosen>) -> Result<Markup, Problem> {
    app.with_campaign(move |campaign| Ok(pages::rule_editor(&campaign.snapshot(0)?.setting(&chosen.key)?))).await
}
