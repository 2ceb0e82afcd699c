//! Getting in and out of vehicles, and what befalls them.

mod commands;
mod events;
mod stats;

pub use commands::{PutArgs, VehicleVerb};
pub use events::{doom, system};
