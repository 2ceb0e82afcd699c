//! The host that runs the screen with no server: in a web worker, with its campaigns in the browser's storage.
//!
//! Only `bindings` is particular to the browser. The rest works on any folder, and is tested on one.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod aside;
mod backups;
#[cfg(target_arch = "wasm32")]
mod bindings;
mod browser;
mod copies;
mod database;
mod keeper;
mod place;
mod request;
mod shelf;

pub use aside::Aside;
pub use database::Files;
pub use keeper::{Answer, Keeper};
pub use request::Request;
