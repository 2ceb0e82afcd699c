//! The host that serves the screen, the players' pages and the API over HTTP: its listeners, guards and threads.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod api;
mod app;
mod assets;
mod campaigns;
mod extract;
mod failure;
mod guard;
mod guests;
mod jobs;
mod key;
mod lan;
mod lane;
mod listener;
mod open;
mod place;
mod players;
mod screen;
mod server;
mod throttle;

pub use failure::error_codes;
pub use server::{Config, Server};
