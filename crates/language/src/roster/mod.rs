//! Adding and changing participants, their gear and their scenes.

mod casting;
mod commands;
mod events;
mod gear;
mod stats;

pub use casting::WITH_THE_PARTY;
pub use commands::{CastArgs, RosterVerb};
pub(crate) use gear::{carried, implanted, repairable, weapon_fit};
pub use stats::Stat;
