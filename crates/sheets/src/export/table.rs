//! Sheets as CSV, a row for each.

use indexmap::IndexMap;
use wilddie_rules::ruleset::Ruleset;

use super::phrases::{self, capitalized};
use crate::Block;
use crate::table::defuse;

type Row = IndexMap<String, String>;

/// The headings that are there even when no row fills them.
const FIRST: [&str; 5] = ["Name", "Kind", "Role", "Side", "Group"];

pub fn write(blocks: &[Block], rules: &Ruleset) -> String {
    let rows: Vec<(Row, Row)> = blocks.iter().map(|block| (opening(block, rules), rest(block, rules))).collect();
    let mut headings: Vec<&str> = FIRST.to_vec();
    let (openings, rests) = (rows.iter().map(|(opening, _)| opening), rows.iter().map(|(_, rest)| rest));
    for heading in openings.chain(rests).flat_map(Row::keys) {
        let is_filled = || rows.iter().any(|row| !cell(row, heading).is_empty());
        if !headings.contains(&heading.as_str()) && is_filled() {
            headings.push(heading);
        }
    }

    // Quotes keep a cell whole in a spreadsheet that parts cells at semicolons, where its tail could be a formula.
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    let records = rows.iter().map(|row| headings.iter().map(|heading| cell(row, heading)).collect());
    for record in [headings.clone()].into_iter().chain(records) {
        writer.write_record(record.into_iter().map(defuse)).expect("rows of one length go into memory");
    }
    let text = String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned();
    // Excel reads UTF-8 only after a byte order mark.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

fn cell<'a>((opening, rest): &'a (Row, Row), heading: &str) -> &'a str {
    opening.get(heading).or(rest.get(heading)).map_or("", String::as_str)
}

fn opening(block: &Block, rules: &Ruleset) -> Row {
    let (sheet, billing) = (&block.sheet, block.billing.clone());
    let (side, group) = (billing.side.unwrap_or_default(), billing.group.unwrap_or_default());
    let first = [block.title().to_owned(), sheet.kind().to_string(), billing.role.to_string(), side, group];
    let attributes =
        phrases::attributes(sheet, rules).into_iter().map(|(name, code)| (capitalized(&name), code.to_string()));
    FIRST.map(str::to_owned).into_iter().zip(first).chain(attributes).collect()
}

fn rest(block: &Block, rules: &Ruleset) -> Row {
    let skills =
        ("Skills", block.sheet.ratings().skills.iter().map(|skill| phrases::skill(skill, &rules.skills)).collect());
    let fields = [skills].into_iter().chain(phrases::fields(block, rules));
    let notes: Vec<String> = phrases::notes(&block.sheet).into_iter().chain(phrases::parts(&block.parts)).collect();
    let cells = fields.map(|(label, items)| (label, items.join(", "))).chain([("Notes", notes.join("\n"))]);
    cells.map(|(label, text)| (label.to_owned(), text)).collect()
}
