//! Buildings, fires and charges.

mod commands;
mod events;
mod stats;

pub use commands::{BuildingVerb, DemolishArgs};
