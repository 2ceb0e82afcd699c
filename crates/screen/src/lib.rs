//! The GM's screen and the players' pages. None holds a rule: all send the same commands as the terminal.
//!
//! A route is a plain function from a request's fields to a [`Job`]. The host runs that job on its campaign, and
//! sends back the [`Response`].
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

// Files, clocks, the environment, randomness and threads come from the host. See clippy.toml.
#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

pub mod assets;
mod job;
pub mod pages;
mod refusal;
mod response;
pub mod routes;

pub use job::{Job, Queue};
pub use refusal::{HostCode, Refusal, error_codes};
pub use response::{Response, status};
