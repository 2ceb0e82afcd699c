//! What the terminal and the server keep on this computer: campaign files, their backups and the library's folder.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod backups;
mod campaign_file;
mod campaign_name;
mod computer;
mod draft;
mod file;
mod library;
mod listing;
mod restore;
mod rollback;
mod shelf;
mod suffix;
mod windows;

pub use campaign_file::CampaignFile;
pub use computer::{data_folder, unsaved_campaign};
pub use listing::{Backup, list_backups};
pub use restore::{Restored, can_be_restored, examine, latest_backup, restore};
pub use shelf::Shelf;
pub use windows::check_file_name;
