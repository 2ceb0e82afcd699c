//! Buildings, fires and charges.

mod commands;
mod events;

pub use commands::{BuildingVerb, DemolishArgs};
