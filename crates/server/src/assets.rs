//! A route for each of the screen's scripts and styles.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use wilddie_screen::assets::{Asset, PATH};

use crate::app::App;

pub fn routes(assets: &'static [Asset]) -> Router<Arc<App>> {
    assets.iter().fold(Router::new(), |router, asset| {
        let send = async move || ([(header::CONTENT_TYPE, asset.content_type)], asset.text);
        router.route(&format!("{PATH}{}", asset.name), get(send))
    })
}
