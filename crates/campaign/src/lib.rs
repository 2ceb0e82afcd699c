//! The campaign: its journal, questions and undo, and what the GM and the players are shown.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod amend;
mod campaign;
mod campaign_name;
mod choices;
mod complete;
mod compound;
mod export;
mod house_rules;
mod import;
mod invocation;
mod library;
mod odds;
mod odds_table;
pub mod players;
mod recovery;
pub mod sample;
mod shelf;
mod sim;
mod speeds;
mod store;
pub mod view;

pub use campaign::{Campaign, Snapshot};
pub use complete::Completions;
pub use house_rules::MAX_BYTES as MAX_RULES_BYTES;

pub use shelf::{Shelf, data_folder};
pub use store::{Backup, Restored, can_be_restored, examine, latest_backup, list_backups, restore};
pub use view::Reply;
pub use wilddie_language::{Code, Error, Request, Source};
pub use wilddie_odds::Progress;
pub use wilddie_rules::play::Asking;
pub use wilddie_sheets::MAX_BYTES as MAX_FILE_BYTES;
