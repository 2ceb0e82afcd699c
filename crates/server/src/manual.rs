//! The route of the manual, which the screen's help opens.

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::routing::get;
use wilddie_screen::Refusal;
use wilddie_screen::pages::Frame;

use crate::app::{App, State};
use crate::failure::Problem;
use crate::jobs::send;

pub fn routes() -> Router<Arc<App>> {
    let file = async |app: State, Path(name): Path<String>| {
        app.manual.file(&Frame::served(), &name).map(send).ok_or_else(|| Problem(Refusal::not_found()))
    };
    Router::new().route("/manual/{name}", get(file))
}
