//! Importing a map, its picture, and previews on it. Requests give bytes, never paths.

use serde::Deserialize;
use wilddie_campaign::map::Preview;
use wilddie_campaign::{Asking, Error, Request, Source};
use wilddie_language::line::{MapChange, Verb};
use wilddie_language::phrases::capitalized;
use wilddie_language::{flag, verb};

use super::commands::{Typed, for_a_control, parse, receipt_key, without_advice};
use crate::{Job, Response};

#[derive(Deserialize)]
pub struct Upload {
    /// It is only for messages and the log.
    name: String,
    square: Option<String>,
    idempotency_key: Option<String>,
}

/// `POST /ui/map/import?name=…`
pub fn import(Upload { name, square, idempotency_key }: Upload, bytes: Vec<u8>) -> Result<Job, Error> {
    let square = square.map(|meters| format!("{}={meters}", flag!(MapChange::Import.square)));
    let words = [verb!(Verb::Map), verb!(MapChange::Import), name.trim_start_matches('-')].map(String::from);
    let mut request = Request::from_words(words.into_iter().chain(square).collect())?;
    let key = receipt_key(idempotency_key, &name)?;
    request.sources = vec![Source { label: name, fallback_name: None, bytes }];
    Ok(Job::quick(move |campaign| {
        let reply = campaign.run_once(&request, Asking::TakeDefaults, key.as_deref()).map_err(for_a_control)?;
        Ok(Response::json(&without_advice(&reply)))
    }))
}

#[derive(Deserialize)]
pub struct Numbered {
    number: u32,
}

/// `GET /ui/map/picture?number=…`
pub fn picture(Numbered { number }: Numbered) -> Job {
    Job::quick(move |campaign| Ok(Response::picture(campaign.picture(number)?)))
}

/// `POST /ui/map/preview`. A drag asks for many, so it waits for no other odds.
pub fn preview(typed: Typed) -> Job {
    Job::quick(move |campaign| {
        let snapshot = campaign.snapshot(0)?;
        let barred =
            |error| Preview { text: capitalized(&for_a_control(error).message), is_barred: true, ..Preview::default() };
        Ok(Response::json(&parse(&typed.line).and_then(|request| snapshot.preview(&request)).unwrap_or_else(barred)))
    })
}
