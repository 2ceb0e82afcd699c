//! The routes of the players' pages. The token in the path is the only key, and nothing but a `PlayerView` and errors
//! that were worded for players goes out.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Path};
use axum::http::StatusCode;
use axum::response::sse::{Event, KeepAlive};
use axum::response::{Html, IntoResponse, Response, Sse};
use axum::routing::{get, post};
use axum::{Router, middleware};
use maud::Markup;
use serde::Deserialize;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::WatchStream;
use wilddie_campaign::Code;
use wilddie_campaign::Error;
use wilddie_campaign::players::{Deed, PATH};
use wilddie_screen::pages;

use crate::app::{App, MAX_PAGES, State};
use crate::extract::Body;
use crate::failure::{Problem, ServerCode};
use crate::guard;
use crate::open::OpenCampaign;

const MAX_BODY_BYTES: usize = 2048;
/// A deed waits so long for an open question. Then the phone asks again, before its browser gives up.
const PATIENCE: Duration = Duration::from_secs(20);

pub fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route(&format!("{PATH}{{token}}"), get(page))
        .route(&format!("{PATH}{{token}}/events"), get(events))
        .route(&format!("{PATH}{{token}}/deeds"), post(deed))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard::limit_rate))
}

pub fn stranger() -> Response {
    let page = pages::notice("wilddie", "Scan the code that your GM shows you.");
    (StatusCode::NOT_FOUND, Html(page.into_string())).into_response()
}

async fn render(app: &App, token: String) -> Result<Markup, Problem> {
    let open = app.campaign();
    let (name, mark, own) = (open.name(), open.mark(), token.clone());
    let page =
        open.with(move |campaign| Ok(campaign.view_for(&own).map(|view| pages::phone(&view, &name, &mark)))).await?;
    match page {
        Ok(_) => app.guests.welcome(&token, open.path()),
        Err(Error { code: Code::BadLink, .. }) if app.guests.belongs_elsewhere(&token, open.path()) => {
            let message =
                "the GM has another campaign open. Your link is still good, and this page comes back by itself";
            return Err(Error::new(Code::BadLink, message).into());
        }
        Err(_) => {}
    }
    Ok(page?)
}

async fn page(app: State, Path(token): Path<String>) -> Response {
    let (status, view) = match render(&app, token).await {
        Ok(view) => (StatusCode::OK, view),
        Err(problem) => (problem.status, pages::shut_out(&problem.failure.error.message)),
    };
    (status, Html(pages::phone_page(view).into_string())).into_response()
}

/// The page, whenever it differs. A change that the player cannot see sends nothing, not even a sign of life.
async fn events(axum::extract::State(app): State, Path(token): Path<String>) -> Result<Response, Problem> {
    render(&app, token.clone()).await?;
    let crowded = |_| Problem::new(ServerCode::TooManyPages, format!("at most {MAX_PAGES} pages can be open"));
    let permit = app.pages.clone().try_acquire_owned().map_err(crowded)?;
    let visit = app.guests.visit(&token);
    let renderings =
        WatchStream::new(app.version.subscribe()).then(move |_| {
            let (app, token) = (app.clone(), token.clone());
            async move {
                render(&app, token).await.unwrap_or_else(|problem| pages::shut_out(&problem.failure.error.message))
            }
        });
    let mut shown = String::new();
    let changes = renderings.filter_map(move |page| {
        let _held_while_open = (&permit, &visit);
        (page.0 != shown).then(|| {
            shown = page.0;
            Ok::<_, Infallible>(Event::default().data(&shown))
        })
    });
    Ok(Sse::new(changes).keep_alive(KeepAlive::default()).into_response())
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct DeedBody {
    deed: Deed,
    /// The same deed sent again with this is done once.
    key: String,
}

/// While a question is open, deeds wait in the order in which they came, so that two phones at once both count.
async fn deed(
    app: State,
    open: OpenCampaign,
    Path(token): Path<String>,
    Body(body): Body<DeedBody>,
) -> Result<StatusCode, Problem> {
    let attempt = async || {
        let (token, DeedBody { deed, key }) = (token.clone(), body.clone());
        if !app.has_open(&open) {
            return Err(Problem::campaign_changed());
        }
        open.with(move |campaign| Ok(campaign.act_for(&token, &deed, &key))).await
    };
    let must_wait =
        |done: &Result<(), wilddie_campaign::Error>| done.as_ref().is_err_and(|error| error.code == Code::QuestionOpen);
    let mut versions = app.version.subscribe();
    let mut done = attempt().await?;
    if must_wait(&done) {
        let deadline = tokio::time::Instant::now() + PATIENCE;
        if let Ok(_first_in_line) = tokio::time::timeout_at(deadline, app.line.lock()).await {
            while must_wait(&done) && tokio::time::timeout_at(deadline, versions.changed()).await.is_ok() {
                done = attempt().await?;
            }
        }
    }
    app.changed.notify_one();
    Ok(done.map(|()| StatusCode::NO_CONTENT)?)
}
