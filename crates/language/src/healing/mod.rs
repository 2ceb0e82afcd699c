//! Treatments, repairs and rest.

mod commands;
mod events;
mod tend;

pub use commands::HealingVerb;
pub use commands::MEDICINE_TERMS;
pub use events::method;
pub(crate) use events::{barred, untreatable};
pub use tend::{BuildArgs, RepairArgs, TendArgs, WorkArgs};
