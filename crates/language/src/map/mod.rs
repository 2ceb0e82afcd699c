//! The battle map: moving along paths, and drawing on it.

mod commands;
mod events;
mod plans;
mod points;

pub use commands::{GoArgs, MapVerb};
pub(crate) use events::cannot_go;
pub use events::{barrier_name, surroundings};
pub use points::spelt;
pub(crate) use points::{outline, span};
