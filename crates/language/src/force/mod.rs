//! Force powers.

mod commands;
mod events;

pub use commands::ForceVerb;
