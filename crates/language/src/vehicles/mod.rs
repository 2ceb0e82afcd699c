//! Getting in and out of vehicles, and what befalls them.

mod commands;
mod events;

pub use commands::{PutArgs, VehicleVerb};
pub use events::{doom, seat, system};
