//! Who may ask: only wilddie's own pages, for the GM's routes only with the GM's key, and no phone too often.

use std::net::SocketAddr;
use std::time::Instant;

use axum::extract::{ConnectInfo, Request};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use subtle::ConstantTimeEq;
use wilddie_screen::pages;

use crate::app::{App, State};
use crate::failure::{Problem, ServerCode};
use crate::throttle::PER_SECOND;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

fn text(request: &Request, name: HeaderName) -> Option<&str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}

/// The Host check stops DNS rebinding. The Origin check stops other sites, and other ports of this machine.
pub async fn require_own_site(app: State, request: Request, next: Next) -> Response {
    let host = text(&request, header::HOST).unwrap_or_default().to_lowercase();
    let (name, port) = host.rsplit_once(':').unwrap_or((&host, "80"));
    let is_own =
        ["127.0.0.1", "localhost"].contains(&name) || app.lan.get().is_some_and(|lan| lan.ip().to_string() == name);
    let mut response = if !is_own || port != app.port.to_string() {
        Problem::new(ServerCode::WrongHost, "use the address that wilddie printed").into_response()
    } else if text(&request, header::ORIGIN).is_some_and(|origin| origin != format!("http://{host}")) {
        Problem::new(ServerCode::WrongOrigin, "only wilddie's own pages may call it").into_response()
    } else {
        next.run(request).await
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

impl App {
    fn is_key(&self, offered: &str) -> bool {
        offered.as_bytes().ct_eq(self.key.as_bytes()).into()
    }
}

/// The link that wilddie opens carries the key. It is exchanged for a cookie, and leaves the address bar.
pub async fn require_key(app: State, cookies: CookieJar, request: Request, next: Next) -> Response {
    // Browsers share cookies between ports, so each server has a name of its own.
    let name = format!("wilddie-{}", app.port);
    let front_page = request.method() == Method::GET && request.uri().path() == "/";
    let linked = request.uri().query().and_then(|query| query.strip_prefix("key="));
    if front_page && linked.is_some_and(|key| app.is_key(key)) {
        let cookie =
            Cookie::build((name, app.key.clone())).path("/").http_only(true).same_site(SameSite::Lax).permanent();
        return (cookies.add(cookie), Redirect::to("/")).into_response();
    }

    let bearer = text(&request, header::AUTHORIZATION).and_then(|value| value.split_once(' '));
    let bearer = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, key)| key);
    if bearer.or(cookies.get(&name).map(Cookie::value)).is_some_and(|key| app.is_key(key)) {
        next.run(request).await
    } else if front_page {
        let page =
            pages::notice("This is the GM's screen", "Open it with the link that wilddie printed when it started.");
        (StatusCode::UNAUTHORIZED, Html(page.into_string())).into_response()
    } else {
        let problem = Problem::new(
            ServerCode::Unauthorized,
            "open the link that wilddie printed, or send its key as a Bearer token",
        );
        ([(header::WWW_AUTHENTICATE, "Bearer")], problem).into_response()
    }
}

pub async fn limit_rate(
    app: State,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    if app.throttle.lock().await.admits(from.ip(), Instant::now()) {
        return next.run(request).await;
    }
    let message = format!("a device may ask {PER_SECOND} times a second; wait a moment");
    ([(header::RETRY_AFTER, "1")], Problem::new(ServerCode::TooFast, message)).into_response()
}
