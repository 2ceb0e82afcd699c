//! Loading and downloading rules files, and the editor of one setting. Requests give bytes, never paths.

use serde::Deserialize;
use wilddie_campaign::{Asking, Error, Request, Source};

use crate::{Job, Response, pages};

#[derive(Deserialize)]
pub struct Extent {
    #[serde(default)]
    all: bool,
}

/// `GET /ui/rules/download?all=…`
pub fn download(Extent { all }: Extent) -> Job {
    Job::quick(move |campaign| {
        Ok(Response::text("application/toml; charset=utf-8", campaign.snapshot(0)?.rules_file(all)))
    })
}

#[derive(Deserialize)]
pub struct Upload {
    /// It is only for messages and the log.
    name: String,
}

/// `POST /ui/rules/load?name=…`
pub fn load(Upload { name }: Upload, bytes: Vec<u8>) -> Result<Job, Error> {
    let mut request = Request::from_words(["rules", "use", name.trim_start_matches('-')].map(String::from).to_vec())?;
    request.sources = vec![Source { label: name, fallback_name: None, bytes }];
    Ok(Job::quick(move |campaign| Ok(Response::json(&campaign.run(&request, Asking::TakeDefaults)?))))
}

#[derive(Deserialize)]
pub struct Chosen {
    key: String,
}

/// `POST /ui/rules/editor`
pub fn editor(chosen: Chosen) -> Job {
    Job::quick(move |campaign| Ok(Response::html(pages::rule_editor(&campaign.snapshot(0)?.setting(&chosen.key)?))))
}
