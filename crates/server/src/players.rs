//! The routes of the players' pages. The token in the path is the only key, and nothing but a `PlayerView` and errors
//! that were worded for players goes out.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Path};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use maud::Markup;
use serde::Deserialize;
use wilddie_campaign::map::Preview;
use wilddie_campaign::players::{Aim, Deed, PATH};
use wilddie_campaign::{Code, Error};
use wilddie_screen::Refusal;
use wilddie_screen::pages::{self, Frame};

use crate::app::{App, State};
use crate::extract::{Body, Query};
use crate::failure::{Problem, status_code};
use crate::open::OpenCampaign;
use crate::{guard, jobs, news};

/// The largest is a whole character.
const MAX_BODY_BYTES: usize = 4096;
/// A deed waits so long for an open question. Then the phone asks again, before its browser gives up.
const PATIENCE: Duration = Duration::from_secs(20);

pub fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route(&format!("{PATH}{{token}}"), get(page))
        .route(&format!("{PATH}{{token}}/news"), get(news))
        .route(&format!("{PATH}{{token}}/deeds"), post(deed))
        .route(&format!("{PATH}{{token}}/preview"), post(preview))
        .route(&format!("{PATH}{{token}}/maker"), post(maker))
        .route(&format!("{PATH}{{token}}/picture"), get(picture))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .route_layer(middleware::from_fn_with_state(app.clone(), guard::limit_rate))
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

/// The player's view, or else why there is none.
async fn view(app: &App, token: &str) -> (StatusCode, Markup) {
    match render(app, token.to_owned()).await {
        Ok(view) => (StatusCode::OK, view),
        Err(Problem(refusal)) => (status_code(refusal.status), pages::shut_out(&refusal.failure.error.message)),
    }
}

async fn page(app: State, Path(token): Path<String>) -> Response {
    let (status, view) = view(&app, &token).await;
    (status, Html(Frame::served().phone_page(view).into_string())).into_response()
}

async fn news(
    app: State,
    Path(token): Path<String>,
    Query(mut asked): Query<news::Asked>,
) -> Result<Response, Problem> {
    let visit = app.guests.visit(&token)?;
    asked.seen.take_if(|_| visit.is_none());
    let look = async || {
        let (status, view) = view(&app, &token).await;
        (status, view.into_string())
    };
    Ok(news::next(&app, asked, look).await)
}

async fn preview(
    open: OpenCampaign,
    Path(token): Path<String>,
    Body(aim): Body<Aim>,
) -> Result<Json<Preview>, Problem> {
    open.with(move |campaign| campaign.preview_for(&token, &aim)).await.map(Json)
}

async fn maker(
    open: OpenCampaign,
    Path(token): Path<String>,
    Body(choices): Body<wilddie_screen::routes::material::Choices>,
) -> Result<Html<String>, Problem> {
    open.with(move |campaign| Ok(Html(pages::maker(&campaign.maker_for(&token, &choices.terms)?, None).into_string())))
        .await
}

/// It is always that of the scene being played, and only once the GM has shared it.
async fn picture(open: OpenCampaign, Path(token): Path<String>) -> Result<Response, Problem> {
    let picture = open.with(move |campaign| campaign.picture_for(&token)).await?;
    Ok(jobs::send(wilddie_screen::Response::picture(picture)))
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
            return Err(Problem(Refusal::campaign_changed()));
        }
        open.with(move |campaign| Ok(campaign.act_for(&token, &deed, &key))).await
    };
    let must_wait = |done: &Result<(), Error>| done.as_ref().is_err_and(|error| error.code == Code::QuestionOpen);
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
