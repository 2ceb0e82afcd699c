//! The host that serves the screen, the players' pages and the API over HTTP: its listeners, guards and threads.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod addresses;
mod api;
mod app;
mod assets;
mod campaigns;
mod doors;
mod extract;
mod failure;
mod guard;
mod guests;
mod jobs;
mod keys;
mod lane;
mod listener;
mod manual;
mod network;
mod news;
mod open;
mod place;
mod players;
mod public_url;
mod screen;
mod server;
mod throttle;

pub use server::{Config, Server};
pub use wilddie_screen::pages::Manual;
