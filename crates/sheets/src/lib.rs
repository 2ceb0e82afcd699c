//! Reads plain-text stat blocks into sheets.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod import;

use wilddie_rules::internal::Ruleset;

pub use import::{Block, Import, ImportError, MAX_BLOCKS, MAX_BYTES, Warning};

/// Reads every stat block in a file.
pub fn read(bytes: &[u8], _rules: &Ruleset) -> Result<Import, ImportError> {
    Err(if bytes.len() > MAX_BYTES { ImportError::TooLarge } else { ImportError::NoStatBlock })
}
