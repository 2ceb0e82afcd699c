//! A route for each of the screen's scripts and styles.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use wilddie_screen::assets;

use crate::app::App;

pub fn routes() -> Router<Arc<App>> {
    assets::ALL.iter().fold(Router::new(), |router, asset| {
        router.route(asset.path, get(async move || ([(header::CONTENT_TYPE, asset.content_type)], asset.text)))
    })
}
