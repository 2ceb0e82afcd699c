//! The routes that only the screen's own scripts call. Most are those of `wilddie-screen`'s table.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, RawQuery};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{MethodRouter, get, post};
use axum::{Extension, Json, Router};
use wilddie_screen::Refusal;
use wilddie_screen::routes::screen;
use wilddie_screen::routes::table::{self, Call, Method, Route};

use crate::app::{App, State};
use crate::doors::Door;
use crate::extract::Query;
use crate::failure::Problem;
use crate::news;
use crate::open::OpenCampaign;
use crate::place::FilePlace;

pub fn routes() -> Router<Arc<App>> {
    let shared = table::ALL.iter().fold(Router::new(), |router, route| router.route(route.path, handler(route)));
    shared
        .route("/", get(front_page))
        .route("/ui/news", get(version))
        .route("/ui/sim/progress", post(async |app: State| Json(app.simulation.borrow().share())))
        .route("/ui/sim/cancel", post(async |app: State| app.simulation.borrow().cancel()))
}

fn handler(route: &'static Route) -> MethodRouter<Arc<App>> {
    let answer = async move |app: State,
                             Extension(door),
                             open: OpenCampaign,
                             RawQuery(query),
                             body: Result<Bytes, BytesRejection>| {
        let body = body.map_err(|_| Problem(Refusal::too_large(route.max_bytes)))?.into();
        let call = Call { query: query.unwrap_or_default(), body };
        app.run_on(&open, (route.job)(call, FilePlace::boxed(&app, &open, door))?).await
    };
    let method = if route.method == Method::Get { get(answer) } else { post(answer) };
    method.layer(DefaultBodyLimit::max(route.max_bytes))
}

async fn front_page(app: State, Extension(door): Extension<Door>) -> Result<Response, Problem> {
    let open = app.campaign();
    app.run_on(&open, screen::front_page(FilePlace::boxed(&app, &open, door))).await
}

/// It also answers when the network changes, so that a tablet whose key was revoked goes blank at once.
async fn version(app: State, Query(asked): Query<news::Asked>) -> Response {
    let mut network = app.network.subscribe();
    let look = async || (StatusCode::OK, app.version.borrow().clone());
    tokio::select! {
        news = news::next(&app, asked, look) => news,
        _ = network.changed() => news::next(&app, news::Asked { seen: None }, look).await,
    }
}
