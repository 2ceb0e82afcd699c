//! The GM's screen, the players' pages and the HTTP API. None holds a rule: all send the same commands as the terminal.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod api;
mod app;
mod assets;
mod campaigns;
mod export;
mod failure;
mod guard;
mod house_rules;
mod key;
mod lan;
mod lane;
mod open;
mod players;
mod screen;
mod server;
mod throttle;

pub use server::{Config, Server};
