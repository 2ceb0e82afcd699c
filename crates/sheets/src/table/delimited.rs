//! CSV and its kin, whichever mark parts the cells.

use wilddie_rules::ruleset::Skills;

use super::Row;
use super::column::Header;
use crate::limits::MAX_COLUMNS;
use crate::text::lines;
use crate::{ImportError, Place};

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// How many rows of titles may stand above the header.
const MOST_TITLE_ROWS: usize = 50;
/// A spreadsheet takes a cell that starts with one of these for a formula. The last is what defuses it.
const FORMULA_SIGNS: [char; 11] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠', '\''];

/// A cell that every spreadsheet shows as text.
pub fn defuse(cell: &str) -> String {
    if cell.starts_with(FORMULA_SIGNS) { format!("'{cell}") } else { cell.to_owned() }
}

fn without_fuse(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Text in memory with rows of any length gives the reader nothing to fail on.
    reader.into_records().map_while(Result::ok)
}

/// `None` when no delimiter shows a header.
pub fn rows(text: &str, skills: &Skills) -> Result<Option<Vec<Row>>, ImportError> {
    let text = lines(text).collect::<Vec<_>>().join("\n");
    let is_header = |record: csv::StringRecord| {
        Header::new(&record.iter().take(MAX_COLUMNS).map(str::to_owned).collect::<Vec<_>>(), skills).is_some()
    };
    let shows_header = |&delimiter: &u8| records(&text, delimiter).take(MOST_TITLE_ROWS).any(is_header);
    let Some(delimiter) = DELIMITERS.into_iter().find(shows_header) else { return Ok(None) };

    let (mut rows, mut number) = (Vec::new(), 0);
    let mut records = records(&text, delimiter).peekable();
    while let Some(record) = records.next() {
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        let rest = &text[record.position().map_or(0, |position| position.byte() as usize)..];
        number += 1 + rest.len() - rest.trim_start_matches('\n').len();
        let runs_on = || record.iter().any(|cell| cell.contains('\n')) && rest.matches('"').count() % 2 == 1;
        if records.peek().is_none() && runs_on() {
            return Err(ImportError::OpenQuote(number));
        }
        let mut row = Row::new(Place::Row(number));
        for (column, cell) in record.iter().enumerate() {
            row.fill(number, column, without_fuse(cell))?;
        }
        rows.extend((!row.cells.is_empty()).then_some(row));
    }
    Ok(Some(rows))
}
