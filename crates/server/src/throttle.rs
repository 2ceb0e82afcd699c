//! Nobody on the network can ask so often that the GM's screen or another player has to wait.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

/// Whose allowance a request uses up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Asker {
    Device(IpAddr),
    /// Through a proxy all requests come from one address, so their links tell them apart.
    Link(String),
    /// All who come through a proxy without a link share one allowance.
    Stranger,
}

impl Asker {
    pub fn per_second(&self) -> u32 {
        match self {
            Asker::Device(_) => 200,
            Asker::Link(_) | Asker::Stranger => 50,
        }
    }
}

/// The requests of each asker in the present second.
#[derive(Default)]
pub struct Throttle {
    since: Option<Instant>,
    counts: HashMap<Asker, u32>,
}

impl Throttle {
    pub fn admits(&mut self, asker: Asker, now: Instant) -> bool {
        if self.since.is_none_or(|since| now - since >= Duration::from_secs(1)) {
            *self = Throttle { since: Some(now), counts: HashMap::new() };
        }
        let allowed = asker.per_second();
        let count = self.counts.entry(asker).or_default();
        *count += 1;
        *count <= allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_holds_up_only_its_own_asker_and_only_for_that_second() {
        let device = |host| Asker::Device(IpAddr::from([192, 168, 0, host]));
        let link = |token: &str| Asker::Link(token.to_owned());
        for (loud, quiet, allowed) in
            [(device(1), device(2), 200), (link("a"), link("b"), 50), (Asker::Stranger, link("a"), 50)]
        {
            let (mut throttle, now) = (Throttle::default(), Instant::now());
            assert_eq!((0..1000).filter(|_| throttle.admits(loud.clone(), now)).count(), allowed);
            assert!(throttle.admits(quiet, now));
            assert!(throttle.admits(loud, now + Duration::from_secs(1)));
        }
    }
}
