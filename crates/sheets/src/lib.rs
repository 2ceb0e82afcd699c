//! Stat blocks, tables and other tools' files, in and out.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.
//!
//! A file is known by what it holds, never by its name. `document` is wilddie's own format, `json` has other tools'
//! files, `table` has spreadsheets, and `export` writes. Plain text passes through three stages:
//!
//! 1. `text` takes off the markup and the accidents of copying, and remembers each line's number.
//! 2. `layout` finds the labels, which cut the text into fields and the fields into blocks.
//! 3. `reader` turns each field into figures on a sheet.
//!
//! One rule holds throughout: a figure is read right, or it is left out with a warning. None is guessed.
//!
//! ```
//! use wilddie_rules::ruleset::Ruleset;
//!
//! let text = "Dock Guard: All stats are 2D except: blaster 3D+1. Move: 9. Blaster pistol (4D).";
//! let import = wilddie_sheets::read(text.as_bytes(), Ruleset::house())?;
//! assert_eq!(import.blocks[0].name.as_deref(), Some("Dock Guard"));
//! assert_eq!(import.blocks[0].sheet.movement, 9);
//! # Ok::<(), wilddie_sheets::ImportError>(())
//! ```

#[macro_use]
mod pattern;

mod block;
mod document;
pub mod export;
mod import;
mod json;
mod layout;
pub mod limits;
pub mod maps;
mod reader;
mod table;
mod text;

use wilddie_rules::ruleset::Ruleset;

pub use block::{Berth, Billing, Block, BuildingPart};
pub use import::{Import, ImportError, Item, Place, Prepared, RecipeKind, Warning};
use layout::Part;
pub use limits::{MAX_BLOCKS, MAX_BYTES};
pub use reader::vehicle::follow_name;
use text::Page;

/// Reads everyone and everything in a file.
pub fn read(bytes: &[u8], rules: &Ruleset) -> Result<Import, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let wider = (!rules.game.star_wars).then(|| rules.for_reading());
    let rules = wider.as_ref().unwrap_or(rules);
    let mut import = if table::is_zip(bytes) { table::read_workbook(bytes, rules)? } else { read_text(bytes, rules)? };
    if import.blocks.len() > MAX_BLOCKS {
        return Err(ImportError::TooManyBlocks);
    }
    import.warnings.sort_by_key(|warning| warning.place.number());
    import.warnings.dedup();
    Ok(import)
}

fn read_text(bytes: &[u8], rules: &Ruleset) -> Result<Import, ImportError> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    // What is copied from a chat comes in a code fence. Its lines stay, so that the others keep their numbers.
    let unfenced = pattern!(r"(?mR)^```\w*[ \t]*$").replace_all(text.as_bytes(), &b""[..]);
    let text = String::from_utf8_lossy(&unfenced);
    let mut import = if text.trim().is_empty() {
        return Err(ImportError::Empty);
    } else if text.contains('\0') || text.starts_with("%PDF-") || text.starts_with(r"{\rtf") {
        return Err(ImportError::NotText);
    } else if json::is_json(&text) {
        json::read(&text, rules)?
    } else if document::is_toml(&text) {
        document::read_toml(&text, rules)?
    } else {
        table::read_among_prose(&text, rules)?
    };
    if malformed {
        let line = text::lines(&text).position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
        let message = "some bytes are not valid text and were replaced; save the file as UTF-8";
        import.warnings.insert(0, Place::Line(line).warning(message));
    }
    Ok(import)
}

/// The stat blocks in some text, of which there may be none.
fn read_prose(text: &str, rules: &Ruleset) -> Result<Import, ImportError> {
    let (page, mut import) = (Page::new(text), Import::default());
    for part in layout::parts(&page, &rules.skills)? {
        match part {
            Part::Entity(being) => import.blocks.push(reader::read(&being, &page, rules, &mut import.warnings)),
            Part::Vehicle(vehicle) => {
                import.blocks.push(reader::vehicle::read(&vehicle, &page, rules, &mut import.warnings))
            }
            Part::Stray(text) => import.warnings.push(page.warning(text, import::PROSE)),
        }
    }
    import.warnings.extend(page.respellings);
    Ok(import)
}
