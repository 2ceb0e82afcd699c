//! Force powers, and the dark side.

mod commands;
mod describe;
mod events;
mod raise;

pub use commands::{ForceVerb, POWER_TERMS};
pub use describe::figures;
pub(crate) use events::cannot_use_power;
pub use raise::{RaiseArgs, grams};
