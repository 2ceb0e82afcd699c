//! The paths of the routes that every host answers alike.

use serde::de::DeserializeOwned;
use wilddie_campaign::{Code, Error, MAX_FILE_BYTES, MAX_MAP_BYTES, MAX_RULES_BYTES};

use super::screen::Place;
use super::{commands, map, material, odds, rules, screen};
use crate::Job;

pub const MAX_BODY_BYTES: usize = 256 * 1024;
/// Text can double in size as JSON.
pub const MAX_IMPORT_BYTES: usize = 2 * MAX_FILE_BYTES;

/// What a request gives.
pub struct Call {
    /// What follows the `?` of its URL.
    pub query: String,
    pub body: Vec<u8>,
}

impl Call {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_slice(&self.body).map_err(unreadable)
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_urlencoded::from_str(&self.query).map_err(unreadable)
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(Code::BadRequest, format!("the request cannot be read: {cause}"))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// For downloads, which change nothing.
    Get,
    Post,
}

type Begin = fn(Call, Box<dyn Place>) -> Result<Job, Error>;

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    pub max_bytes: usize,
    pub job: Begin,
}

const fn post(path: &'static str, job: Begin) -> Route {
    Route { method: Method::Post, path, max_bytes: MAX_BODY_BYTES, job }
}

const fn get(path: &'static str, job: Begin) -> Route {
    Route { method: Method::Get, ..post(path, job) }
}

impl Route {
    const fn up_to(self, max_bytes: usize) -> Route {
        Route { max_bytes, ..self }
    }
}

pub const ALL: &[Route] = &[
    post("/ui/screen", |call, place| Ok(screen::redraw(call.json()?, place))),
    post("/ui/command", |call, place| commands::send(call.json()?, place)),
    post("/ui/complete", |call, _| Ok(commands::complete(call.json()?))),
    post("/ui/chances", |call, _| Ok(odds::chances(call.json()?))),
    post("/ui/odds", |call, _| Ok(odds::glance(call.json()?))),
    post("/ui/sim", |call, _| odds::simulate(call.json()?)),
    post("/ui/verdict", |call, _| Ok(odds::verdict(call.json()?))),
    post("/ui/import", |call, _| material::import(call.json()?, None)).up_to(MAX_IMPORT_BYTES),
    post("/ui/preview", |call, _| Ok(material::preview(call.json()?))).up_to(MAX_IMPORT_BYTES),
    post("/ui/library/preview", |call, _| Ok(material::preview_template(call.json()?))),
    post("/ui/maker", |call, _| Ok(material::maker(call.json()?))),
    post("/ui/map/import", |call, _| map::import(call.query()?, call.body)).up_to(MAX_MAP_BYTES),
    post("/ui/map/preview", |call, _| Ok(map::preview(call.json()?))),
    get("/ui/map/picture", |call, _| Ok(map::picture(call.query()?))),
    get("/ui/export", |call, _| material::export(call.query()?)),
    get("/ui/rules/download", |call, _| Ok(rules::download(call.query()?))),
    // It has room to spare, so that a file that is a little too large is told the limit.
    post("/ui/rules/load", |call, _| rules::load(call.query()?, call.body)).up_to(4 * MAX_RULES_BYTES),
    post("/ui/rules/editor", |call, _| Ok(rules::editor(call.json()?))),
];
