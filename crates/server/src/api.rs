//! The routes that programs may rely on.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::HeaderMap;
use axum::response::sse::{Event, KeepAlive};
use axum::response::{Html, Response, Sse};
use axum::routing::get;
use axum::{Json, Router};
use tokio_stream::wrappers::WatchStream;
use tokio_stream::{Stream, StreamExt};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;
use wilddie_campaign::Reply;
use wilddie_campaign::view::{CampaignView, Done, Failure};
use wilddie_screen::routes::commands::{self, CommandBody};
use wilddie_screen::routes::material::{self, ImportBody};
use wilddie_screen::routes::table::MAX_IMPORT_BYTES;
use wilddie_screen::{error_codes, pages};

use crate::app::{App, State};
use crate::extract::Body;
use crate::failure::Problem;
use crate::open::OpenCampaign;

#[derive(OpenApi)]
#[openapi(
    info(title = "wilddie", description = "The referee for the D6 System. /docs lists the error codes and limits."),
    security(("key" = []))
)]
struct Document;

pub fn routes() -> Router<Arc<App>> {
    let (router, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(command))
        .routes(routes!(state))
        .routes(routes!(import).layer(DefaultBodyLimit::max(MAX_IMPORT_BYTES)))
        .routes(routes!(events))
        .split_for_parts();
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("key", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let document = serde_json::json!(document);
    let docs = Html(pages::docs(&document, &error_codes()).into_string());
    router.route("/docs", get(async move || docs)).route("/api/openapi.json", get(async move || Json(document)))
}

/// Run a command
///
/// It answers as `--json` does in the terminal. Commands that name a file are refused.
#[utoipa::path(post, path = "/api/commands", request_body = CommandBody, responses(
    (status = 200, description = "The reply; for `help`, an object with the key `help`", body = Reply),
    (status = "4XX", description = "Nothing was changed", body = Failure),
))]
async fn command(
    app: State,
    open: OpenCampaign,
    headers: HeaderMap,
    Body(body): Body<CommandBody>,
) -> Result<Response, Problem> {
    app.run_on(&open, commands::run(body, idempotency_key(&headers))?).await
}

fn idempotency_key(headers: &HeaderMap) -> Option<String> {
    headers.get("idempotency-key").map(|key| String::from_utf8_lossy(key.as_bytes()).into_owned())
}

/// Read the campaign
///
/// The same as `show --json`.
#[utoipa::path(get, path = "/api/state", responses(
    (status = 200, description = "The whole campaign, but for its log", body = CampaignView),
    (status = "4XX", description = "The request was refused", body = Failure),
))]
async fn state(app: State) -> Result<Response, Problem> {
    app.run(commands::state()).await
}

/// Import stat blocks
///
/// The same as `import -`, with the text in place of standard input.
#[utoipa::path(post, path = "/api/import", request_body = ImportBody, responses(
    (status = 200, description = "What was understood", body = Done),
    (status = "4XX", description = "Nothing was changed", body = Failure),
))]
async fn import(
    app: State,
    open: OpenCampaign,
    headers: HeaderMap,
    Body(body): Body<ImportBody>,
) -> Result<Response, Problem> {
    app.run_on(&open, material::import(body, idempotency_key(&headers))?).await
}

/// Hear of changes
///
/// A stream of server-sent events: one on connecting, and one whenever the campaign has changed, from wherever.
/// The data is an opaque version.
#[utoipa::path(get, path = "/api/events", responses(
    (status = 200, description = "The stream", content_type = "text/event-stream", body = String),
    (status = "4XX", description = "The request was refused", body = Failure),
))]
async fn events(app: State) -> Sse<impl Stream<Item = Result<Event, Infallible>>> {
    let versions = WatchStream::new(app.version.subscribe());
    Sse::new(versions.map(|version| Ok(Event::default().data(version)))).keep_alive(KeepAlive::default())
}
