//! Force powers.

mod commands;
mod events;

pub use commands::ForceVerb;

pub use commands::POWER_TERMS;
pub(crate) use events::cannot_use_power;
