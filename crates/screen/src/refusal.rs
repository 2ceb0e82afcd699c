//! Every failure has one shape, whether the rules, the file or the way to them caused it.

use strum::{EnumMessage, IntoEnumIterator};
use wilddie_campaign::view::{ErrorView, Failure};
use wilddie_campaign::{Code, Error};

use crate::pages::ErrorCode;
use crate::{Response, status};

/// The failures of a request that never reaches the campaign. Their words are never renamed, and the `/docs` page
/// shows each comment.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::EnumIter, strum::EnumMessage)]
#[strum(serialize_all = "kebab-case")]
pub enum HostCode {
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
    /// A player's device or link has asked too often in one second.
    TooFast,
    /// Too many of the players' pages are open.
    TooManyPages,
}

impl HostCode {
    fn status(self) -> u16 {
        match self {
            HostCode::Unauthorized => 401,
            HostCode::WrongHost | HostCode::WrongOrigin => 403,
            HostCode::NotFound => 404,
            HostCode::WrongMethod => 405,
            HostCode::CampaignChanged => 409,
            HostCode::TooLarge => 413,
            HostCode::TooFast | HostCode::TooManyPages => 429,
        }
    }
}

/// Every code that a host can answer with, in the order of their statuses.
pub fn error_codes() -> Vec<ErrorCode> {
    let shared =
        Code::of_failures().map(|code| ErrorCode { word: code.word(), status: status(code), meaning: code.meaning() });
    let own = HostCode::iter().map(|code| ErrorCode {
        word: code.into(),
        status: code.status(),
        meaning: code.get_documentation().unwrap_or_default(),
    });
    let mut codes: Vec<ErrorCode> = shared.chain(own).collect();
    codes.sort_by_key(|code| code.status);
    codes
}

pub struct Refusal {
    pub status: u16,
    pub failure: Failure,
}

impl Refusal {
    pub fn new(code: HostCode, message: impl ToString) -> Refusal {
        let word: &str = code.into();
        let error = ErrorView { code: word.to_owned(), message: message.to_string(), can_overrule: false };
        Refusal { status: code.status(), failure: Failure { error } }
    }

    pub fn not_found() -> Refusal {
        Refusal::new(HostCode::NotFound, "there is no such route; /docs lists them")
    }

    pub fn campaign_changed() -> Refusal {
        let message = "another campaign or a backup has been opened since, so that was not done";
        Refusal::new(HostCode::CampaignChanged, message)
    }

    pub fn too_large(max_bytes: usize) -> Refusal {
        let most = if max_bytes >= 1 << 20 { (max_bytes >> 20, "MiB") } else { (max_bytes >> 10, "KiB") };
        Refusal::new(HostCode::TooLarge, format!("that is too large; wilddie takes at most {} {} here", most.0, most.1))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal { status: status(error.code), failure: Failure::from(&error) }
    }
}

impl From<Refusal> for Response {
    fn from(refusal: Refusal) -> Response {
        Response { status: refusal.status, ..Response::json(&refusal.failure) }
    }
}
