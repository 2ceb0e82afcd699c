//! The scripts and styles, which are part of the binary.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::get;

use crate::app::App;

macro_rules! assets {
    ($($kind:literal: $($name:literal)+;)+) => {
        [$($((concat!("/assets/", $name), $kind, include_str!(concat!("../assets/", $name)))),+),+]
    };
}

pub fn routes() -> Router<Arc<App>> {
    let assets = assets! {
        "text/css; charset=utf-8": "base.css" "players.css" "screen.css" "rules.css";
        "image/svg+xml": "icon.svg";
        "text/javascript; charset=utf-8":
            "adding.js" "campaigns.js" "command-bar.js" "commands.js" "dom.js" "doubles.js" "downloads.js" "forms.js" "keys.js"
            "library.js" "main.js" "morph.js" "notice.js" "phone.js" "rules.js" "screen.js" "server.js" "sim.js"
            "stream.js";
    };
    assets.into_iter().fold(Router::new(), |router, (path, kind, text)| {
        router.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], text)))
    })
}
