//! Buildings, fires and charges.

mod commands;
mod events;

pub use commands::{BuildingVerb, DemolishArgs};

pub(crate) use events::cannot_work;
