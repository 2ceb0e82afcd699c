//! The campaign: its journal, questions and undo, and what the GM and the players are shown.
//!
//! It opens nothing itself. A [`Campaign`] is handed its [`Storage`](store::Storage), and a [`Host`] for its seeds,
//! its threads and its library.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

// Files, clocks, the environment, randomness and threads come from the host. See clippy.toml.
#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod amend;
mod answer;
mod audience;
mod campaign;
mod choices;
mod complete;
mod compound;
pub mod creation;
mod doubts;
pub mod evening;
mod export;
pub mod file_name;
mod habits;
mod host;
mod house_rules;
mod import;
mod invocation;
mod library;
pub mod map;
mod odds;
mod odds_table;
pub mod players;
mod proposals;
mod recovery;
pub mod sample;
mod sim;
mod snapshot;
mod speeds;
pub mod store;
mod task;
pub mod view;

pub use campaign::Campaign;
pub use complete::Completions;
pub use host::{FixedHost, Host, Templates};
pub use house_rules::MAX_BYTES as MAX_RULES_BYTES;
pub use snapshot::Snapshot;
pub use view::Reply;
pub use wilddie_language::{Code, Error, Request, Source};
pub use wilddie_odds::Progress;
pub use wilddie_rules::play::Asking;
pub use wilddie_sheets::MAX_BYTES as MAX_FILE_BYTES;
pub use wilddie_sheets::maps::MAX_MAP_BYTES;
