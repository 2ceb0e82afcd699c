//! Attacks, reactions and stances.

mod attack;
mod commands;
mod events;
mod throw;

pub use attack::AttackArgs;
pub use commands::CombatVerb;
pub use throw::ThrowArgs;

pub(crate) use events::{cannot_fight, held_by};
