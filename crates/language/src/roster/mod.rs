//! Adding and changing participants, their gear and their scenes.

mod advancement;
mod casting;
mod commands;
mod events;
pub(crate) mod gear;
mod groups;
mod stats;
mod trade;

pub use advancement::award;
pub(crate) use advancement::cannot_learn;
pub use advancement::{AWARD_TERMS, AdventureVerb, study_word};
pub use casting::WITH_THE_PARTY;
pub use commands::{CastArgs, RosterVerb};
pub use gear::{PART_TERMS, WEAPON_TERMS};
pub(crate) use gear::{carried, implanted, repairable, weapon_fit};
pub use groups::{group_of, resized};
pub use stats::{Field, Stat};
