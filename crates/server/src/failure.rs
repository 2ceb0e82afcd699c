//! Every failure has one shape, whether the rules, the file or HTTP itself caused it.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use strum::{EnumMessage, IntoEnumIterator};
use wilddie_campaign::view::{ErrorView, Failure};
use wilddie_campaign::{Code, Error};
use wilddie_screen::pages::ErrorCode;
use wilddie_screen::status;

/// The failures that only a server has. Their words are never renamed, and the `/docs` page shows each comment.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::EnumIter, strum::EnumMessage)]
#[strum(serialize_all = "kebab-case")]
pub enum ServerCode {
    /// The key is missing or wrong.
    Unauthorized,
    /// The Host header is not the address that wilddie printed.
    WrongHost,
    /// The request comes from a page of another site.
    WrongOrigin,
    /// There is no such route.
    NotFound,
    /// The route takes another method.
    WrongMethod,
    /// Another campaign or a backup has been opened since the page was drawn.
    CampaignChanged,
    /// A body is at most 256 KiB, or for an import 4 MiB.
    TooLarge,
    /// A player's device has asked too often in one second.
    TooFast,
    /// Too many of the players' pages are open.
    TooManyPages,
}

impl ServerCode {
    fn status(self) -> u16 {
        match self {
            ServerCode::Unauthorized => 401,
            ServerCode::WrongHost | ServerCode::WrongOrigin => 403,
            ServerCode::NotFound => 404,
            ServerCode::WrongMethod => 405,
            ServerCode::CampaignChanged => 409,
            ServerCode::TooLarge => 413,
            ServerCode::TooFast | ServerCode::TooManyPages => 429,
        }
    }
}

/// Every code that the server can answer with, in the order of their statuses.
pub fn error_codes() -> Vec<ErrorCode> {
    let shared =
        Code::of_failures().map(|code| ErrorCode { word: code.word(), status: status(code), meaning: code.meaning() });
    let own = ServerCode::iter().map(|code| ErrorCode {
        word: code.into(),
        status: code.status(),
        meaning: code.get_documentation().unwrap_or_default(),
    });
    let mut codes: Vec<ErrorCode> = shared.chain(own).collect();
    codes.sort_by_key(|code| code.status);
    codes
}

pub fn status_code(status: u16) -> StatusCode {
    StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

pub struct Problem {
    pub status: StatusCode,
    pub failure: Failure,
}

impl Problem {
    pub fn new(code: ServerCode, message: impl ToString) -> Problem {
        let word: &str = code.into();
        let error = ErrorView { code: word.to_owned(), message: message.to_string(), can_overrule: false };
        Problem { status: status_code(code.status()), failure: Failure { error } }
    }

    pub fn not_found() -> Problem {
        Problem::new(ServerCode::NotFound, "there is no such route; /docs lists them")
    }

    pub fn wrong_method() -> Problem {
        Problem::new(ServerCode::WrongMethod, "that route takes another method; see /docs")
    }

    pub fn bad_request(message: impl ToString) -> Problem {
        Error::new(Code::BadRequest, message.to_string()).into()
    }

    pub fn campaign_changed() -> Problem {
        let message = "another campaign or a backup has been opened since, so that was not done";
        Problem::new(ServerCode::CampaignChanged, message)
    }

    pub fn too_large() -> Problem {
        Problem::new(ServerCode::TooLarge, "that is more than this route takes; /docs gives the limits")
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        Problem { status: status_code(status(error.code)), failure: Failure::from(&error) }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, axum::Json(self.failure)).into_response()
    }
}
