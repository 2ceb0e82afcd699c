//! Every failure has one shape, whether the rules, the file or HTTP itself caused it.

use axum::extract::rejection::JsonRejection;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use wilddie_campaign::view::{ErrorView, Failure};
use wilddie_campaign::{Code, Error};

pub struct Problem {
    pub status: StatusCode,
    pub failure: Failure,
}

impl Problem {
    pub fn new(status: StatusCode, code: &str, message: impl ToString) -> Problem {
        let error = ErrorView { code: code.to_owned(), message: message.to_string(), can_overrule: false };
        Problem { status, failure: Failure { error } }
    }

    pub fn not_found() -> Problem {
        Problem::new(StatusCode::NOT_FOUND, "not-found", "there is no such route; /docs lists them")
    }

    pub fn wrong_method() -> Problem {
        Problem::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", "that route takes another method; see /docs")
    }

    pub fn bad_request(message: impl ToString) -> Problem {
        Problem::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    pub fn campaign_changed() -> Problem {
        let message = "another campaign or a backup has been opened since, so that was not done";
        Problem::new(StatusCode::CONFLICT, "campaign-changed", message)
    }

    pub fn too_large() -> Problem {
        Problem::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "too-large",
            "that is more than this route takes; /docs gives the limits",
        )
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        let status = match error.code {
            Code::Help | Code::Usage => StatusCode::BAD_REQUEST,
            Code::TerminalOnly | Code::BadLink => StatusCode::FORBIDDEN,
            Code::QuestionOpen | Code::StaleAnswer => StatusCode::CONFLICT,
            Code::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Code::Storage => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Problem { status, failure: Failure::from(&error) }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, axum::Json(self.failure)).into_response()
    }
}

/// A JSON body, whose faults are told in the same shape as all others.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T> FromRequest<S> for Body<T>
where
    axum::Json<T>: FromRequest<S, Rejection = JsonRejection>,
{
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, Problem> {
        match axum::Json::from_request(request, state).await {
            Ok(axum::Json(body)) => Ok(Body(body)),
            Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Problem::too_large()),
            Err(rejection) => Err(Problem::bad_request(rejection.body_text())),
        }
    }
}
