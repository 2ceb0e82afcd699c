//! Adding and changing participants, their gear and their scenes.

mod casting;
mod commands;
mod events;
pub(crate) mod gear;
mod stats;

pub use casting::WITH_THE_PARTY;
pub use commands::AWARD_TERMS;
pub use commands::{CastArgs, RosterVerb};
pub use gear::{PART_TERMS, WEAPON_TERMS};
pub(crate) use gear::{carried, implanted, repairable, weapon_fit};
pub use stats::{Field, Stat};
