//! A starship's stations, and what befalls it.

mod commands;
mod events;
mod jump;
mod location;

pub use commands::{ScanArgs, ShipVerb};
pub(crate) use events::cannot_fly;
pub use events::{drive_fault, routing};
pub use jump::{JumpArgs, RouteArgs};
pub(crate) use location::{location, side};
