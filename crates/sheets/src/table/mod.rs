//! Tables with a row for each being or vehicle. `delimited`, `markdown` and `workbook` cut a file into rows, `column`
//! knows the headings, and `row` hands each row's figures to the reader of stat blocks.

mod column;
mod delimited;
mod figures;
mod hidden_rows;
mod markdown;
mod row;
mod workbook;

use wilddie_rules::ruleset::Ruleset;

use crate::limits::{MAX_BLOCKS, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TEXT};
use crate::text::{has_code, quoted, without_ligatures};
use crate::{Import, ImportError, Place, read_prose};
use column::Header;
pub use delimited::defuse;

/// A row that has something in it.
struct Row {
    place: Place,
    /// Trimmed, and up to the last that is filled.
    cells: Vec<String>,
    hidden: bool,
}

impl Row {
    fn new(place: Place) -> Row {
        Row { place, cells: Vec::new(), hidden: false }
    }

    /// `row` is counted from 1, and `column` from 0.
    fn fill(&mut self, row: usize, column: usize, text: &str) -> Result<(), ImportError> {
        if text.len() > MAX_TEXT {
            return Err(ImportError::LongCell(row));
        }
        let text =
            text.trim_matches(|letter: char| letter.is_whitespace() || "\u{200b}\u{feff}\u{1a}".contains(letter));
        if text.is_empty() {
            return Ok(());
        }
        if row > MAX_ROWS || column >= MAX_COLUMNS {
            return Err(ImportError::FarCell { row, column: column + 1 });
        }
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = without_ligatures(text);
        Ok(())
    }

    fn quoted(&self) -> String {
        quoted(&self.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(", "))
    }
}

/// Reads the rows under each header into `import`, and says whether there was any header.
fn read_rows(rows: &[Row], rules: &Ruleset, import: &mut Import) -> Result<bool, ImportError> {
    if rows.iter().map(|row| row.cells.len()).sum::<usize>() > MAX_CELLS {
        return Err(ImportError::TooManyCells);
    }
    let mut header = None;
    for row in rows.iter().filter(|row| !row.cells.is_empty()) {
        match (Header::new(&row.cells, &rules.skills), &header) {
            (Some(next), _) => header = Some(next),
            (None, _) if row.hidden => {
                import.warnings.push(row.place.warning(format!("{} is hidden, so it is skipped", row.quoted())))
            }
            (None, Some(header)) => import.blocks.extend(row::read(row, header, rules, &mut import.warnings)),
            (None, None) if row.cells.iter().any(|cell| has_code(cell)) => import
                .warnings
                .push(row.place.warning(format!("{} is under no headings, so it is skipped", row.quoted()))),
            (None, None) => {}
        }
        if import.blocks.len() > MAX_BLOCKS {
            return Err(ImportError::TooManyBlocks);
        }
    }
    Ok(header.is_some())
}

fn unless_empty(import: Import, has_table: bool) -> Result<Import, ImportError> {
    match (import.blocks.is_empty(), has_table) {
        (false, _) => Ok(import),
        (true, true) => Err(ImportError::NoRows(import.warnings.into_iter().next())),
        (true, false) => Err(ImportError::NoStatBlock),
    }
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn read_workbook(bytes: &[u8], rules: &Ruleset) -> Result<Import, ImportError> {
    let (mut import, mut has_table) = (Import::default(), false);
    for rows in workbook::worksheets(bytes, &mut import.warnings)? {
        has_table |= read_rows(&rows, rules, &mut import)?;
    }
    // What was passed over may be why nothing was found.
    has_table |= !import.warnings.is_empty();
    unless_empty(import, has_table)
}

/// Text is a table from end to end, or else stat blocks with any Markdown tables between them.
pub fn read_among_prose(text: &str, rules: &Ruleset) -> Result<Import, ImportError> {
    let (mut import, mut has_table) = (Import::default(), false);
    let (tables, prose) = markdown::part(text, &rules.skills)?;
    if let Some(rows) = delimited::rows(&prose, &rules.skills)?.filter(|_| tables.is_empty()) {
        has_table = read_rows(&rows, rules, &mut import)?;
        // A sentence that lists attributes passes for a header, but has no rows under it.
        return match import.blocks.is_empty().then(|| read_prose(text, rules)).transpose()? {
            Some(blocks) if !blocks.blocks.is_empty() => Ok(blocks),
            _ => unless_empty(import, has_table),
        };
    }
    for rows in &tables {
        has_table |= read_rows(rows, rules, &mut import)?;
    }
    let rest = read_prose(&prose, rules)?;
    import.blocks.extend(rest.blocks);
    import.warnings.extend(rest.warnings);
    unless_empty(import, has_table)
}
