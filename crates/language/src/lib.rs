//! The command language, and the words for what happened. It does no I/O.
//!
//! Each topic has a module, named as in `wilddie-rules`. Its `commands.rs` has the arguments of its verbs, reads them
//! into commands, and prints commands as lines. Its `events.rs` has the words for its events, and says who hears them.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

// Files, clocks, the environment, randomness and threads come from the host. See clippy.toml.
#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

pub mod buildings;
pub mod checks;
pub mod combat;
pub mod creation;
pub mod force;
pub mod games;
pub mod harm;
pub mod healing;
pub mod map;
pub mod movement;
pub mod roster;
pub mod rounds;
pub mod starships;
pub mod vehicles;

pub mod crowds;
mod error;
pub mod flags;
pub mod given_rolls;
pub mod interpreter;
pub mod line;
pub mod names;
pub mod narrator;
pub mod phrases;
pub mod printer;
pub mod refusal;
pub mod report;
pub mod rolls;
pub mod script;
pub mod settings;
pub mod sight;
pub mod source;
pub mod value;
pub mod witness;
mod words;

pub use error::{Code, Error};
pub use line::Request;
pub use source::Source;
