//! No device on the network can ask so often that the GM's screen has to wait.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use axum::extract::{ConnectInfo, Request};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::app::State;
use crate::failure::{Problem, ServerCode};

const PER_SECOND: u32 = 200;

/// The requests of each address in the present second.
#[derive(Default)]
pub struct Throttle {
    since: Option<Instant>,
    counts: HashMap<IpAddr, u32>,
}

impl Throttle {
    fn admits(&mut self, from: IpAddr, now: Instant) -> bool {
        if self.since.is_none_or(|since| now - since >= Duration::from_secs(1)) {
            *self = Throttle { since: Some(now), counts: HashMap::new() };
        }
        let count = self.counts.entry(from).or_default();
        *count += 1;
        *count <= PER_SECOND
    }
}

pub async fn limit(app: State, ConnectInfo(from): ConnectInfo<SocketAddr>, request: Request, next: Next) -> Response {
    if app.throttle.lock().await.admits(from.ip(), Instant::now()) {
        return next.run(request).await;
    }
    let message = format!("a device may ask {PER_SECOND} times a second; wait a moment");
    ([(header::RETRY_AFTER, "1")], Problem::new(ServerCode::TooFast, message)).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_holds_up_only_its_own_address_and_only_for_that_second() {
        let (mut throttle, now) = (Throttle::default(), Instant::now());
        let [loud, quiet] = [1, 2].map(|host| IpAddr::from([192, 168, 0, host]));
        assert_eq!((0..1000).filter(|_| throttle.admits(loud, now)).count(), 200);
        assert!(throttle.admits(quiet, now));
        assert!(throttle.admits(loud, now + Duration::from_secs(1)));
    }
}
