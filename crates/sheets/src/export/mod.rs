//! Sheets as files.
//!
//! TOML and JSON hold everything. A stat block and CSV are for people, and hold less. Rather than keep a list of what
//! they lose, each is read back as it is written, and any difference becomes a warning.

mod losses;
mod phrases;
mod stat_block;
mod table;

use wilddie_rules::ruleset::Ruleset;

use crate::Block;
use crate::document::{Document, is_crowded_toml};
use crate::limits::{MAX_BLOCKS, MAX_BYTES, MAX_OBJECTS};

pub struct Export {
    pub text: String,
    /// What importing it would not give back.
    pub warnings: Vec<String>,
}

impl Export {
    fn new(text: String, blocks: &[Block], mut warnings: Vec<String>) -> Export {
        if blocks.len() > MAX_BLOCKS || text.len() > MAX_BYTES {
            let most = format!("{MAX_BLOCKS} participants and {} MiB", MAX_BYTES >> 20);
            warnings.push(format!("one import takes at most {most}; to import this again, export it side by side"));
        }
        Export { text, warnings }
    }
}

pub fn toml(blocks: &[Block]) -> Export {
    adventure(blocks, &[])
}

pub fn adventure(blocks: &[Block], scenes: &[crate::Prepared]) -> Export {
    let text =
        toml::to_string(&Document::of_adventure(blocks, scenes)).expect("a document is tables with strings for keys");
    let mut file = Export::new(text, blocks, Vec::new());
    if file.warnings.is_empty() && is_crowded_toml(&file.text) {
        file.warnings.push(format!(
            "one import takes about {MAX_OBJECTS} values, and this has more; to import it again, export fewer scenes \
             or sheets at a time, and send a map with thousands of walls as its own file"
        ));
    }
    file
}

/// A weapon or a power by itself, as the library keeps it.
pub fn item(item: &crate::Item) -> String {
    toml::to_string(&Document::of_item(item)).expect("a document is tables with strings for keys")
}

pub fn json(blocks: &[Block]) -> Export {
    let text = serde_json::to_string_pretty(&Document::new(blocks)).expect("a document has strings for keys");
    Export::new(text + "\n", blocks, Vec::new())
}

/// The JSON Schema of both the TOML and the JSON.
pub fn schema() -> String {
    format!("{:#}\n", schemars::schema_for!(Document).as_value())
}

pub fn stat_blocks(blocks: &[Block], rules: &Ruleset) -> Export {
    let texts: Vec<String> = blocks.iter().map(|block| stat_block::write(block, rules)).collect();
    let lost =
        blocks.iter().zip(&texts).filter_map(|(block, text)| losses::warning(block, text, "a stat block", rules));
    Export::new(texts.join("\n"), blocks, lost.collect())
}

pub fn csv(blocks: &[Block], rules: &Ruleset) -> Export {
    let alone = |block| table::write(std::slice::from_ref(block), rules);
    let lost = blocks.iter().filter_map(|block| losses::warning(block, &alone(block), "CSV", rules));
    Export::new(table::write(blocks, rules), blocks, lost.collect())
}
