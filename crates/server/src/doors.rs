//! The three listeners, and which routes each of them has.

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::{Extension, Router, middleware};
use wilddie_screen::routes::table::MAX_BODY_BYTES;
use wilddie_screen::{Refusal, assets as lists};

use crate::app::App;
use crate::failure::Problem;
use crate::{api, assets, campaigns, guard, keys, manual, network, players, screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    /// On 127.0.0.1, with everything.
    Own,
    /// On the local network, with the players' pages, and the screen while a tablet has a key to it.
    Wifi,
    /// On 127.0.0.1 for a tunnel or a proxy, with the players' pages alone.
    Public,
}

impl Door {
    pub fn router(self, app: Arc<App>) -> Router {
        let gm = || screen::routes().merge(campaigns::routes()).merge(manual::routes());
        let behind_a_key = match self {
            Door::Own => gm()
                .merge(api::routes())
                .merge(network::routes())
                .fallback(async || Problem(Refusal::not_found()))
                .method_not_allowed_fallback(async || Problem::wrong_method())
                .layer(middleware::from_fn_with_state(app.clone(), keys::require_own)),
            Door::Wifi => gm()
                .fallback(async || players::stranger())
                .layer(middleware::from_fn_with_state(app.clone(), keys::require_tablet)),
            Door::Public => Router::new().fallback(async || players::stranger()),
        };
        behind_a_key
            .merge(players::routes(&app))
            .merge(assets::routes(lists::SHARED))
            .merge(assets::routes(if self == Door::Public { &[] } else { lists::GM }))
            .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
            .layer(middleware::from_fn_with_state(app.clone(), guard::require_own_site))
            .layer(Extension(self))
            .with_state(app)
    }
}
