//! Skill rolls, points and effects.

mod commands;
mod effort;
mod events;

pub use commands::{CheckArgs, CheckVerb};
pub use effort::{BoostArgs, EffortArgs, PaceArgs};
pub(crate) use effort::{effort, pace};
pub use events::effect_on;

pub(crate) use events::cannot_roll;
