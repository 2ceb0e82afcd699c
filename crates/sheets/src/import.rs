//! What reading a file gives back.

use std::fmt;

use wilddie_rules::internal::Sheet;

/// The largest file that is read.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// The most stat blocks that one file may hold.
pub const MAX_BLOCKS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// In the file's order, and never empty.
    pub blocks: Vec<Block>,
    /// In the order of their lines.
    pub warnings: Vec<Warning>,
}

/// One character, creature, droid or vehicle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// At most 60 characters, none of them a control character.
    pub name: Option<String>,
    pub sheet: Sheet,
}

/// Something that was left out, or that the GM should check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the file is larger than {} MiB; split it, or copy out the stat blocks that you need", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file has more than {MAX_BLOCKS} stat blocks; split it into smaller files")]
    TooManyBlocks,
    #[error("the file is empty; give one that holds the text of a stat block")]
    Empty,
    #[error("the file is not plain text; copy the stat block out of it and save that as UTF-8 text")]
    NotText,
    #[error("the file is JSON, which cannot be imported; give the stat block as plain text")]
    Json,
    #[error(
        "no stat block was found; give text with attributes and their die codes, such as \"Dexterity 3D, blaster 4D, \
         Strength 2D\" or \"All stats are 2D except: blaster 4D\" (tables and CSV are not read)"
    )]
    NoStatBlock,
}
