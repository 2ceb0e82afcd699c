//! Reads plain-text stat blocks into sheets.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.
//!
//! A file passes through three stages:
//!
//! 1. `text` takes off the markup and the accidents of copying, and remembers each line's number.
//! 2. `layout` finds the labels, which cut the text into fields and the fields into blocks.
//! 3. `reader` turns each field into figures on a sheet.
//!
//! One rule holds throughout: a figure is read right, or it is kept as a note with a warning. None is guessed.
//!
//! ```
//! use wilddie_rules::internal::Ruleset;
//!
//! let text = "Dock Guard: All stats are 2D except: blaster 3D+1. Move: 9. Blaster pistol (4D).";
//! let import = wilddie_sheets::read(text.as_bytes(), Ruleset::house())?;
//! assert_eq!(import.blocks[0].name.as_deref(), Some("Dock Guard"));
//! assert_eq!(import.blocks[0].sheet.movement, 9);
//! # Ok::<(), wilddie_sheets::ImportError>(())
//! ```

#[macro_use]
mod pattern;

mod import;
mod layout;
mod reader;
mod text;

use wilddie_rules::internal::Ruleset;

pub use import::{Block, Import, ImportError, MAX_BLOCKS, MAX_BYTES, Warning};
use layout::Part;
use text::Page;

/// Reads every stat block in a file.
pub fn read(bytes: &[u8], rules: &Ruleset) -> Result<Import, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    refuse_other_formats(&text)?;

    let mut import = Import { blocks: Vec::new(), warnings: Vec::new() };
    if malformed {
        let line = text::lines(&text).position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
        let message = "some bytes are not valid text and were replaced; save the file as UTF-8".to_owned();
        import.warnings.push(Warning { line, message });
    }

    let page = Page::new(&text);
    for part in layout::parts(&page, &rules.skills)? {
        match part {
            Part::Being(being) => import.blocks.push(reader::read(&being, &page, rules, &mut import.warnings)),
            Part::Vehicle(vehicle) => {
                import.blocks.push(reader::vehicle::read(&vehicle, &page, rules, &mut import.warnings))
            }
            Part::Stray(text) => import.warnings.push(page.warning(text, "is in no stat block, so it is skipped")),
        }
    }
    if import.blocks.is_empty() {
        return Err(ImportError::NoStatBlock);
    }
    import.warnings.sort_by_key(|warning| warning.line);
    import.warnings.dedup();
    Ok(import)
}

fn refuse_other_formats(text: &str) -> Result<(), ImportError> {
    if text.trim().is_empty() {
        Err(ImportError::Empty)
    } else if text.contains('\0') || text.starts_with("%PDF-") || text.starts_with(r"{\rtf") {
        Err(ImportError::NotText)
    } else if pattern!(r#"^\s*(\[\s*)*\{\s*["}]"#).is_match(text.as_bytes()) {
        Err(ImportError::Json)
    } else {
        Ok(())
    }
}
