//! The fields of a request, whose faults are told in the same shape as all others.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use wilddie_screen::{HostCode, Refusal};

use crate::app::App;
use crate::failure::Problem;
use crate::open::OpenCampaign;

/// In it a page sends the mark of the campaign that it showed when it was clicked.
const CAMPAIGN_HEADER: &str = "wilddie-campaign";

/// A JSON body.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T> FromRequest<S> for Body<T>
where
    axum::Json<T>: FromRequest<S, Rejection = JsonRejection>,
{
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, Problem> {
        match axum::Json::from_request(request, state).await {
            Ok(axum::Json(body)) => Ok(Body(body)),
            Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(Problem::new(HostCode::TooLarge, "that is more than this route takes; /docs gives the limits"))
            }
            Err(rejection) => Err(Problem::bad_request(rejection.body_text())),
        }
    }
}

/// The query of a URL.
pub struct Query<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Query<T>, Problem> {
        axum::extract::Query::try_from_uri(&request.uri).map(|query| Query(query.0)).map_err(Problem::bad_request)
    }
}

impl FromRequestParts<Arc<App>> for OpenCampaign {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<OpenCampaign, Problem> {
        let open = app.campaign();
        match request.headers.get(CAMPAIGN_HEADER) {
            Some(meant) if *meant != open.mark() => Err(Problem(Refusal::campaign_changed())),
            _ => Ok(open),
        }
    }
}
