//! Who may ask: only wilddie's own pages, and no player too often.

use std::net::SocketAddr;
use std::time::Instant;

use axum::Extension;
use axum::extract::{ConnectInfo, Path, Request};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use wilddie_screen::{HostCode, pages};

use crate::app::{App, State};
use crate::doors::Door;
use crate::failure::Problem;
use crate::throttle::Asker;

const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("x-robots-tag"), "noindex"),
];

pub fn text(request: &Request, name: HeaderName) -> Option<&str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}

impl App {
    /// The origins of the pages that come in by a door. One that has been closed has none.
    fn origins(&self, door: Door) -> Vec<String> {
        let network = self.network.borrow();
        match door {
            Door::Own => ["127.0.0.1", "localhost"].map(|name| format!("http://{name}:{}", self.port)).to_vec(),
            Door::Wifi => network.wifi.iter().map(|wifi| wifi.url()).collect(),
            Door::Public => network.online.iter().map(|online| online.url.to_string()).collect(),
        }
    }
}

/// The Host check stops DNS rebinding. The Origin check stops other sites, and other ports of this machine.
pub async fn require_own_site(app: State, Extension(door): Extension<Door>, request: Request, next: Next) -> Response {
    let (scheme, usual_port) = if door == Door::Public { ("https", ":443") } else { ("http", ":80") };
    let plain = |origin: &str| origin.strip_suffix(usual_port).unwrap_or(origin).to_lowercase();
    let asked = plain(&format!("{scheme}://{}", text(&request, header::HOST).unwrap_or_default()));
    let mut response = if !app.origins(door).iter().any(|own| plain(own) == asked) {
        let advice = match door {
            Door::Public => {
                "this is not the public address that wilddie was given, or the proxy changes the Host header"
            }
            Door::Own | Door::Wifi => "use the address that wilddie printed",
        };
        if text(&request, header::ACCEPT).is_some_and(|kinds| kinds.starts_with("text/html")) {
            let page = pages::notice("wilddie does not answer at this address", &format!("Tell the GM: {advice}."));
            (StatusCode::FORBIDDEN, Html(page.into_string())).into_response()
        } else {
            Problem::new(HostCode::WrongHost, advice).into_response()
        }
    } else if text(&request, header::ORIGIN).is_some_and(|origin| origin != asked) {
        Problem::new(HostCode::WrongOrigin, "only wilddie's own pages may call it").into_response()
    } else {
        next.run(request).await
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

pub async fn limit_rate(
    app: State,
    Extension(door): Extension<Door>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    Path(token): Path<String>,
    request: Request,
    next: Next,
) -> Response {
    let asker = match door {
        Door::Own | Door::Wifi => Asker::Device(from.ip()),
        Door::Public if app.tokens.borrow().contains(&token) => Asker::Link(token),
        Door::Public => Asker::Stranger,
    };
    let message = format!("wilddie takes {} requests a second from each player; wait a moment", asker.per_second());
    if app.throttle.lock().await.admits(asker, Instant::now()) {
        return next.run(request).await;
    }
    ([(header::RETRY_AFTER, "1")], Problem::new(HostCode::TooFast, message)).into_response()
}
