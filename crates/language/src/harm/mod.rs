//! Hits, and what they do.

mod commands;
mod events;

pub use commands::{HarmVerb, HitArgs};
pub use events::stun;

pub(crate) use events::cannot_use_hatch;
