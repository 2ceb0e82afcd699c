//! What a route answers with, in the terms of HTTP but of no particular server.

use maud::Markup;
use serde::Serialize;
use wilddie_campaign::Code;
use wilddie_campaign::store::StoredPicture;

use crate::{HostCode, Refusal};

pub struct Response {
    pub status: u16,
    pub content_type: &'static str,
    /// The browser must save it, and never show it.
    pub is_attachment: bool,
    pub body: Vec<u8>,
}

impl Response {
    pub(crate) fn text(content_type: &'static str, body: String) -> Response {
        Response { status: 200, content_type, is_attachment: false, body: body.into_bytes() }
    }

    /// Only the three kinds that are imported are sent as pictures, whatever a campaign's file says.
    pub fn picture(picture: Option<StoredPicture>) -> Response {
        let known = |one: &StoredPicture| {
            ["image/png", "image/jpeg", "image/webp"].into_iter().find(|kind| *kind == one.media_type)
        };
        match picture.and_then(|picture| Some((known(&picture)?, picture.bytes))) {
            Some((content_type, body)) => Response { status: 200, content_type, is_attachment: false, body },
            None => Refusal::new(HostCode::NotFound, "there is no such picture").into(),
        }
    }

    pub fn html(page: Markup) -> Response {
        Response::text("text/html; charset=utf-8", page.into_string())
    }

    pub fn json(value: &impl Serialize) -> Response {
        Response::text("application/json", serde_json::to_string(value).expect("a view has only strings for keys"))
    }
}

/// The HTTP status of a failure.
pub fn status(code: Code) -> u16 {
    match code {
        Code::Help | Code::Usage | Code::BadRequest => 400,
        Code::TerminalOnly | Code::BadLink => 403,
        Code::QuestionOpen | Code::StaleAnswer => 409,
        Code::BadValue
        | Code::UnknownName
        | Code::AmbiguousName
        | Code::UnknownRoll
        | Code::Refused { .. }
        | Code::OneSide
        | Code::NotNow
        | Code::Doubtful
        | Code::NothingToUndo
        | Code::NothingToRedo
        | Code::NothingToAmend
        | Code::BadImport
        | Code::Cancelled
        | Code::NotACampaign
        | Code::NewerFormat => 422,
        Code::Storage => 500,
        Code::Busy => 503,
    }
}
