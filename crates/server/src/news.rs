//! Keeping a page up to date. It asks what is new, and the answer waits until something is.
//!
//! Each answer is a whole response, so it gets through a proxy that holds back a stream until its end.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tokio::time::{Instant, timeout_at};

use crate::app::App;

/// Proxies give up on an idle request after 30 seconds or more. The page's script relies on this figure.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// In it goes what the page is to send as `seen` next time.
const TAG_HEADER: &str = "wilddie-news";

#[derive(Deserialize)]
pub struct Asked {
    /// Without it, the answer comes at once.
    pub seen: Option<String>,
}

/// `look` says how things stand. A change that leaves that as it was sends nothing, not even a sign of life.
pub async fn next<F>(app: &App, Asked { seen }: Asked, look: impl Fn() -> F) -> Response
where
    F: Future<Output = (StatusCode, String)>,
{
    let (mut versions, deadline) = (app.version.subscribe(), Instant::now() + LONGEST_WAIT);
    loop {
        let ((status, text), mut hasher) = (look().await, DefaultHasher::new());
        text.hash(&mut hasher);
        let tag = format!("{:016x}", hasher.finish());
        if seen.as_ref() != Some(&tag) || status != StatusCode::OK {
            return (status, [(TAG_HEADER, tag)], [(header::CONTENT_TYPE, "text/plain; charset=utf-8")], text)
                .into_response();
        } else if timeout_at(deadline, versions.changed()).await.is_err() {
            return (StatusCode::NO_CONTENT, [(TAG_HEADER, tag)]).into_response();
        }
    }
}
