//! No device on the network can ask so often that the GM's screen has to wait.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

pub const PER_SECOND: u32 = 200;

/// The requests of each address in the present second.
#[derive(Default)]
pub struct Throttle {
    since: Option<Instant>,
    counts: HashMap<IpAddr, u32>,
}

impl Throttle {
    pub fn admits(&mut self, from: IpAddr, now: Instant) -> bool {
        if self.since.is_none_or(|since| now - since >= Duration::from_secs(1)) {
            *self = Throttle { since: Some(now), counts: HashMap::new() };
        }
        let count = self.counts.entry(from).or_default();
        *count += 1;
        *count <= PER_SECOND
    }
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
