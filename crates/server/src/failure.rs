//! A refusal as an HTTP response.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use wilddie_campaign::{Code, Error};
use wilddie_screen::{HostCode, Refusal};

pub fn status_code(status: u16) -> StatusCode {
    StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

pub struct Problem(pub Refusal);

impl Problem {
    pub fn new(code: HostCode, message: impl ToString) -> Problem {
        Problem(Refusal::new(code, message))
    }

    pub fn wrong_method() -> Problem {
        Problem::new(HostCode::WrongMethod, "that route takes another method; see /docs")
    }

    pub fn bad_request(message: impl ToString) -> Problem {
        Error::new(Code::BadRequest, message.to_string()).into()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        Problem(error.into())
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (status_code(self.0.status), axum::Json(self.0.failure)).into_response()
    }
}
