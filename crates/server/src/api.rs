//! The routes that programs may rely on.

use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::HeaderMap;
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use axum::routing::get;
use axum::{Json, Router};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use tokio_stream::wrappers::WatchStream;
use tokio_stream::{Stream, StreamExt};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;
use wilddie_campaign::view::{CampaignView, Done, Failure};
use wilddie_campaign::{Asking, Campaign, Code, Error, MAX_FILE_BYTES, Reply, Request, Source};

use crate::app::{App, State};
use crate::failure::{Body, Problem};
use crate::open::OpenCampaign;
use wilddie_screen::pages;

const MAX_KEY_BYTES: usize = 200;
/// Text can double in size as JSON.
pub const IMPORT_LIMIT: DefaultBodyLimit = DefaultBodyLimit::max(2 * MAX_FILE_BYTES);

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
        .routes(routes!(import).layer(IMPORT_LIMIT))
        .routes(routes!(events))
        .split_for_parts();
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("key", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let document = serde_json::json!(document);
    let docs = pages::docs(&document);
    router.route("/docs", get(async move || docs)).route("/api/openapi.json", get(async move || Json(document)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CommandBody {
    /// As it would be typed at the prompt, such as `hit Rhea 5D`.
    line: String,
    /// Stop at players' rolls and at questions, and answer with `pending`.
    #[serde(default)]
    ask: bool,
    /// The same line with the same key is applied once. The `Idempotency-Key` header does the same.
    idempotency_key: Option<String>,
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
    let request = match parse(&body.line) {
        Err(Error { code: Code::Help, message }) => {
            return Ok(Json(serde_json::json!({ "help": message })).into_response());
        }
        request => request?,
    };
    let key = idempotency_key(&headers, body.idempotency_key, &body.line)?;
    let _running = app.supervise(&request);
    let asking = if body.ask { Asking::Ask } else { Asking::TakeDefaults };
    let lane = request.is_simulation().then_some(&app.simulations).or(request.asks_for_odds().then_some(&app.odds));
    let run = move |campaign: &mut Campaign| campaign.run_once(&request, asking, key.as_deref());
    let reply = match lane {
        Some(lane) => open.with_in(lane, run).await?,
        None => open.with(run).await?,
    };
    Ok(Json(reply).into_response())
}

pub fn parse(line: &str) -> Result<Request, Error> {
    let request = Request::from_text(line)?;
    if request.line.options.campaign.is_some() {
        return Err(Error::new(Code::TerminalOnly, "--campaign works only in the terminal"));
    }
    Ok(request)
}

fn idempotency_key(headers: &HeaderMap, in_body: Option<String>, line: &str) -> Result<Option<String>, Problem> {
    let in_header = headers.get("idempotency-key").map(|key| String::from_utf8_lossy(key.as_bytes()).into_owned());
    match in_body.or(in_header) {
        Some(key) if key.len() > MAX_KEY_BYTES => {
            Err(Problem::bad_request(format!("an idempotency key is at most {MAX_KEY_BYTES} bytes")))
        }
        key => Ok(key.map(|key| format!("{key}\n{line}"))),
    }
}

/// Read the campaign
///
/// The same as `show --json`.
#[utoipa::path(get, path = "/api/state", responses(
    (status = 200, description = "The whole campaign, but for its log", body = CampaignView),
    (status = "4XX", description = "The request was refused", body = Failure),
))]
async fn state(app: State) -> Result<Json<CampaignView>, Problem> {
    app.with_campaign(|campaign| Ok(Json(campaign.snapshot(0)?.view()))).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ImportBody {
    /// Stat blocks, a table, or a file in JSON or TOML.
    text: Option<String>,
    /// In place of `text`: the bytes of any file that `import` reads, such as a workbook, in Base64.
    base64: Option<String>,
    /// The options of `import`, such as `--count 6 --side foes` or `--dry-run`.
    #[serde(default)]
    pub options: String,
    /// The same text and options with the same key are applied once.
    idempotency_key: Option<String>,
}

impl ImportBody {
    pub fn request(self) -> Result<Request, Error> {
        let mut request = parse(&format!("import - {}", self.options))?;
        let (label, bytes) = match self.base64 {
            None => ("the text", self.text.unwrap_or_default().into_bytes()),
            Some(encoded) => {
                let bytes = BASE64_STANDARD.decode(encoded);
                ("the file", bytes.map_err(|error| Error::new(Code::Usage, format!("base64 is not valid: {error}")))?)
            }
        };
        request.sources = vec![Source { label: label.to_owned(), fallback_name: None, bytes }];
        Ok(request)
    }

    /// What makes two imports the same one, short enough to keep.
    fn digest(&self) -> String {
        let mut hasher = DefaultHasher::new();
        (&self.text, &self.base64, &self.options).hash(&mut hasher);
        format!("import {:016x}", hasher.finish())
    }
}

/// Import stat blocks
///
/// The same as `import -`, with the text in place of standard input.
#[utoipa::path(post, path = "/api/import", request_body = ImportBody, responses(
    (status = 200, description = "What was understood", body = Done),
    (status = "4XX", description = "Nothing was changed", body = Failure),
))]
async fn import(
    open: OpenCampaign,
    headers: HeaderMap,
    Body(mut body): Body<ImportBody>,
) -> Result<Json<Reply>, Problem> {
    let key = idempotency_key(&headers, body.idempotency_key.take(), &body.digest())?;
    if body.text.is_some() == body.base64.is_some() {
        return Err(Problem::bad_request("give either text or base64"));
    }
    let request = body.request()?;
    open.with(move |campaign| campaign.run_once(&request, Asking::TakeDefaults, key.as_deref()).map(Json)).await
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
