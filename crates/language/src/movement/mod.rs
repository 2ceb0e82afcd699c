//! Moves, journeys and chases.

mod chase;
mod commands;
mod events;

pub use chase::ChaseArgs;
pub use commands::{LegArgs, MovementVerb};
pub(crate) use events::immobile;
pub use events::terrain;
