//! Every being and vehicle in these tests is invented for them.

mod book;
mod bounds;
mod doubts;
mod files;
mod foundry;
mod json;
mod limits;
mod maps;
mod opend6;
mod other_layouts;
mod own_format;
mod quirks;
mod ships;
mod slips;
mod starships;
mod tables;
mod vehicles;
mod workbooks;

use std::ops::Deref;

use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{Protection, Sheet, Supplies};
use wilddie_sheets::{Block, Import, ImportError};

const PARAGRAPHS: &str = include_str!("fixtures/paragraphs.txt");
const BOOK: &str = include_str!("fixtures/book.txt");
const RUN_TOGETHER: &str = include_str!("fixtures/run-together.txt");
const VEHICLES: &str = include_str!("fixtures/vehicles.txt");
const STARSHIP: &str = include_str!("fixtures/starship.txt");
const SMALL_CRAFT: &str = include_str!("fixtures/small-craft.txt");

/// A block that reads as its sheet, which is what most tests are about.
#[derive(Debug, PartialEq)]
struct Imported(Block);

impl Imported {
    fn supplies(&self) -> &Supplies {
        &self.0.supplies
    }
}

impl Deref for Imported {
    type Target = Sheet;

    fn deref(&self) -> &Sheet {
        &self.0.sheet
    }
}

fn try_read(file: impl AsRef<[u8]>) -> Result<Import, ImportError> {
    wilddie_sheets::read(file.as_ref(), Ruleset::house())
}

fn read(file: impl AsRef<[u8]>) -> Import {
    try_read(file).unwrap()
}

/// One sheet of a file that must draw no warning.
fn clean(text: &str, place: usize) -> Imported {
    let mut import = read(text);
    assert_eq!(import.warnings, []);
    Imported(import.blocks.remove(place))
}

/// The first sheet of a file, and all its warnings.
fn warned(file: impl AsRef<[u8]>) -> (Imported, String) {
    let mut import = read(file);
    (Imported(import.blocks.remove(0)), list(import.warnings))
}

fn names(import: &Import) -> Vec<&str> {
    import.blocks.iter().map(|block| block.name.as_deref().unwrap_or("")).collect()
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn attributes(sheet: &Sheet) -> String {
    list(sheet.ratings().attributes.iter().map(|(name, rating)| format!("{} {rating}", &name[..3])))
}

fn skills(sheet: &Sheet) -> String {
    list(sheet.ratings().skills.iter().map(|(name, skill)| format!("{name} {}", skill.rating)))
}

fn weapons(sheet: &Sheet) -> String {
    list(sheet.weapons.iter().map(|weapon| format!("{} {} ({})", weapon.name, weapon.damage, weapon.class)))
}

fn protection(protection: Protection) -> String {
    format!("{}/{}", protection.physical, protection.energy)
}
