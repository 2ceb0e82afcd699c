//! Fights, turns and waiting.

mod commands;
mod events;

pub use commands::{FightVerb, InitiativeArgs, RoundVerb};
pub use events::time_left;
