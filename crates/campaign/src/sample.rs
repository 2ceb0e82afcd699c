//! A sample scene, to try things on.

use crate::{Error, Request, script};

const CAST: &str = include_str!("../samples/cantina.txt");
const FIGHT: &str = include_str!("../samples/cantina-fight.txt");

/// Adds a party and its foes.
pub fn cast() -> Result<Vec<(String, Request)>, Error> {
    script::parse("the sample", CAST.as_bytes(), None)
}

/// A few rounds between them, with the same dice every time.
pub fn fight() -> Result<Vec<(String, Request)>, Error> {
    script::parse("the sample fight", FIGHT.as_bytes(), Some(1))
}
