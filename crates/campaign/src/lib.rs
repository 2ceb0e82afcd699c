//! The command language, the campaign file, undo, wording and views.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod amend;
mod campaign;
mod campaign_name;
mod complete;
mod compound;
mod error;
mod export;
pub mod grammar;
mod house_rules;
mod import;
mod interpret;
mod invocation;
mod library;
mod odds;
mod odds_table;
pub mod players;
mod recovery;
pub mod report;
pub mod sample;
pub mod script;
mod shelf;
mod sim;
mod source;
mod speeds;
mod store;
pub mod view;
pub mod wording;

pub use campaign::{Campaign, Snapshot};
pub use complete::Completions;
pub use error::{Code, Error};
pub use grammar::Request;
pub use house_rules::MAX_BYTES as MAX_RULES_BYTES;
pub use source::Source;

pub use shelf::{Shelf, data_folder};
pub use store::{Backup, Restored, can_be_restored, examine, latest_backup, list_backups, restore};
pub use view::Reply;
pub use wilddie_odds::Progress;
pub use wilddie_rules::internal::Asking;
pub use wilddie_sheets::MAX_BYTES as MAX_FILE_BYTES;
