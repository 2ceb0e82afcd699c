//! The words for a campaign that cannot be read or written. The host adds where it is kept.

use rusqlite::ErrorCode;

use crate::{Code, Error};

pub fn storage(cause: impl std::fmt::Display) -> Error {
    Error::new(Code::Storage, cause.to_string())
}

pub fn damaged(cause: impl std::fmt::Display) -> Error {
    storage(format!("it is damaged ({cause}); go back to a backup, on the screen or with `wilddie restore`"))
}

pub fn not_a_campaign() -> Error {
    Error::new(Code::NotACampaign, "it is not a wilddie campaign, and was left as it is; name another file")
}

const FULL: &str = "the disk is full; nothing was changed, so make room and try again";
const FAILED: &str = "the disk failed to read or write it; nothing was changed, so check for room and try again";

/// Some systems tell of a full disk only as a write that failed.
pub fn may_be_for_want_of_room(error: &Error) -> bool {
    [FULL, FAILED].contains(&error.message.as_str())
}

pub fn from_sqlite(error: rusqlite::Error) -> Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase) => not_a_campaign(),
        Some(ErrorCode::DatabaseCorrupt) => damaged(error),
        Some(ErrorCode::DatabaseBusy) => {
            Error::new(Code::Busy, "another program keeps it locked; close that and try again")
        }
        Some(ErrorCode::DiskFull) => storage(FULL),
        Some(ErrorCode::SystemIoFailure) => storage(FAILED),
        Some(ErrorCode::ReadOnly) => storage("it cannot be written; check the permissions of the file and its folder"),
        Some(ErrorCode::CannotOpen) => {
            storage("it cannot be opened; check that it is a file, in a folder that you may use")
        }
        _ => storage(error),
    }
}
