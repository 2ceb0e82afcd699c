//! The keys to the GM's routes: one for this computer, and one for a tablet. Neither opens the other's door.

use std::io::{self, Write};
use std::path::Path;

use axum::extract::Request;
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use subtle::ConstantTimeEq;
use wilddie_screen::{HostCode, pages};

use crate::app::{App, State};
use crate::failure::Problem;
use crate::{guard, players};

const KEY_BYTES: usize = 24;

pub fn make() -> io::Result<String> {
    let mut bytes = [0; KEY_BYTES];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// Where the file cannot be written, the key lasts only as long as the server.
pub fn load_or_make(file: Option<&Path>) -> io::Result<String> {
    let is_key = |key: &String| key.len() == KEY_BYTES * 2 && key.bytes().all(|digit| digit.is_ascii_hexdigit());
    if let Some(kept) = file.and_then(|file| std::fs::read_to_string(file).ok()).filter(is_key) {
        return Ok(kept);
    }
    let key = make()?;
    if let Some(file) = file {
        keep(file, &key).ok();
    }
    Ok(key)
}

/// By way of a temporary file, which only its owner can read.
fn keep(file: &Path, key: &str) -> io::Result<()> {
    let folder = file.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut private = tempfile::NamedTempFile::new_in(folder)?;
    private.write_all(key.as_bytes())?;
    private.persist(file)?;
    Ok(())
}

/// Browsers share cookies between ports, so each server has a name of its own.
fn cookie_name(app: &App) -> String {
    format!("wilddie-{}", app.port)
}

fn is_front_page(request: &Request) -> bool {
    request.method() == Method::GET && request.uri().path() == "/"
}

fn linked_key(request: &Request) -> Option<&str> {
    request.uri().query().and_then(|query| query.strip_prefix("key=")).filter(|_| is_front_page(request))
}

/// A link carries the key. It is exchanged for a cookie, and leaves the address bar. Without the key this is `None`.
async fn admit(app: &App, key: &str, cookies: CookieJar, request: Request, next: Next) -> Option<Response> {
    let is_key = |offered: &str| bool::from(offered.as_bytes().ct_eq(key.as_bytes()));
    if linked_key(&request).is_some_and(is_key) {
        let cookie = Cookie::build((cookie_name(app), key.to_owned()));
        let cookie = cookie.path("/").http_only(true).same_site(SameSite::Lax).permanent();
        return Some((cookies.add(cookie), Redirect::to("/")).into_response());
    }
    let bearer = guard::text(&request, header::AUTHORIZATION).and_then(|value| value.split_once(' '));
    let bearer = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, key)| key);
    let has_key = bearer.or(cookies.get(&cookie_name(app)).map(Cookie::value)).is_some_and(is_key);
    if has_key { Some(next.run(request).await) } else { None }
}

fn shut_out(is_front_page: bool, advice: &str) -> Response {
    if is_front_page {
        let page = pages::notice("This is the GM's screen", advice);
        return (StatusCode::UNAUTHORIZED, Html(page.into_string())).into_response();
    }
    ([(header::WWW_AUTHENTICATE, "Bearer")], Problem::new(HostCode::Unauthorized, advice)).into_response()
}

pub async fn require_own(app: State, cookies: CookieJar, request: Request, next: Next) -> Response {
    let is_page = is_front_page(&request);
    let advice = match is_page {
        true => "Open it with the link that wilddie printed when it started.",
        false => "open the link that wilddie printed, or send its key as a Bearer token",
    };
    admit(&app, &app.key, cookies, request, next).await.unwrap_or_else(|| shut_out(is_page, advice))
}

impl App {
    pub fn tablet_key(&self) -> Option<String> {
        self.network.borrow().wifi.as_ref()?.tablet_key.clone()
    }
}

/// A device that never had a key is not told that there is a screen to be found.
pub async fn require_tablet(app: State, cookies: CookieJar, request: Request, next: Next) -> Response {
    let is_page = is_front_page(&request);
    let had_key = cookies.get(&cookie_name(&app)).is_some() || linked_key(&request).is_some();
    if let Some(key) = app.tablet_key()
        && let Some(response) = admit(&app, &key, cookies, request, next).await
        // A request that waits for news can outlast its key.
        && app.tablet_key() == Some(key)
    {
        return response;
    }
    let advice = "This tablet's key has ended. On the computer, open Players and make a new code for your tablet.";
    if had_key { shut_out(is_page, advice) } else { players::stranger() }
}
