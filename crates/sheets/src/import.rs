//! What reading a file gives back.

use std::fmt;

use wilddie_rules::force::Power;
use wilddie_rules::map::Token;
use wilddie_rules::roster::Preparation;
use wilddie_rules::sheet::{CountedWeapon, Name};

use crate::Block;
use crate::limits::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// In the file's order. A file with neither these nor items is refused.
    pub blocks: Vec<Block>,
    /// Weapons and powers that belong to nobody.
    pub items: Vec<Item>,
    /// What the scenes of an adventure have besides their casts.
    pub scenes: Vec<Prepared>,
    /// In the order of their lines or rows.
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Weapon(Box<CountedWeapon>),
    Power(Name, Box<Power>),
    /// For making characters, with its terms.
    Recipe(RecipeKind, Name, Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeKind {
    Template,
    Species,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prepared {
    pub scene: Preparation,
    /// By the names of the file's blocks.
    pub tokens: Vec<(String, Token)>,
}

impl Item {
    pub fn name(&self) -> &str {
        match self {
            Item::Weapon(counted) => &counted.weapon.name,
            Item::Power(name, _) | Item::Recipe(_, name, _) => name,
        }
    }
}

/// Something that was left out, or that the GM should check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub place: Place,
    pub message: String,
}

/// Lines and rows are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    Row(usize),
    /// Where lines mean little: an actor in a JSON file, or a row of one of several worksheets.
    Named(String),
}

impl Place {
    pub(crate) fn warning(&self, message: impl Into<String>) -> Warning {
        Warning { place: self.clone(), message: message.into() }
    }

    pub(crate) fn number(&self) -> Option<usize> {
        match self {
            Place::Line(number) | Place::Row(number) => Some(*number),
            Place::Named(_) => None,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Line(number) => write!(f, "line {number}"),
            Place::Row(number) => write!(f, "row {number}"),
            Place::Named(name) => f.write_str(name),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the file is larger than {} MiB; split it, or copy out the stat blocks that you need", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file has more than {MAX_BLOCKS} stat blocks; split it into smaller files")]
    TooManyBlocks,
    #[error("the stat block on line {0} has no line break within {MAX_TEXT} bytes; put each block on lines of its own")]
    LongBlock(usize),
    #[error("the file is empty; give one that holds the text of a stat block")]
    Empty,
    #[error("the file is not plain text; copy the stat block out and save it as UTF-8 text, or a table as xlsx or CSV")]
    NotText,
    #[error(
        "no stat block was found; give text with attributes and their die codes, such as \"Dexterity 3D, blaster 4D, \
         Strength 2D\" or \"All stats are 2D except: blaster 4D\", or a table with a row for each, under headings \
         such as Name, DEX and STR"
    )]
    NoStatBlock,

    #[error("the table has no row that can be read{}", .0.as_ref().map(|why| format!(" ({why})")).unwrap_or_default())]
    NoRows(Option<Warning>),
    #[error(
        "row {row} has something in column {column}, and a table has at most {MAX_ROWS} rows and {MAX_COLUMNS} \
         columns; delete that cell, or copy the table to a new file"
    )]
    FarCell { row: usize, column: usize },
    #[error("the table has more than {MAX_CELLS} cells; copy the rows and columns that you need to a new file")]
    TooManyCells,
    #[error("row {0} has a cell of more than {MAX_TEXT} bytes; shorten it")]
    LongCell(usize),
    #[error("row {0} has a quotation mark that is never closed, which swallows the rows below; close it")]
    OpenQuote(usize),
    #[error("the workbook holds more than {} MiB; copy the table to a new one, or save it as CSV", MAX_UNPACKED >> 20)]
    LargeWorkbook,
    #[error("the file is no xlsx workbook, or is damaged ({0}); save a table as xlsx or CSV, and unpack any archive")]
    BadWorkbook(String),

    #[error("the file is not valid JSON ({0}); export it again")]
    BadJson(String),
    #[error("the JSON is nested more than {MAX_DEPTH} deep, as no sheet is; export it again")]
    TooDeep,
    #[error("the file has more than {MAX_OBJECTS} objects or values; split it into smaller files")]
    TooManyObjects,
    #[error(
        "the file is from swd6-character-generator, which keeps species' minimums and its catalogue of gear out of \
         its files, so the totals cannot be worked out; copy the sheet from there as text"
    )]
    CharacterGenerator,
    #[error("the file is a Foundry {0}, with no OpenD6 attributes or toughness; export an actor of the OpenD6 system")]
    OtherFoundry(String),
    #[error(
        "the file is JSON, but no Foundry OpenD6 actor, OpenD6 Toolkit character or wilddie export; give the stat \
         block as plain text"
    )]
    OtherJson,

    #[error("the file is in version {0} of wilddie's format, which is from a newer wilddie; install that first")]
    NewerFormat(u64),
    #[error("{0}")]
    BadDocument(String),
}

pub(crate) const PROSE: &str = "is in no stat block, so it is skipped";

impl Warning {
    /// Whether it only says that some text is in no stat block.
    pub fn is_about_prose(&self) -> bool {
        self.message.ends_with(PROSE)
    }
}
