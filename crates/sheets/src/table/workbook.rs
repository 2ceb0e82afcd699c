//! The worksheets of an xlsx file. Cells are taken one by one, so a far-away cell costs no grid up to it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Dimensions, Reader, Sheet, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::Row;
use super::hidden_rows::{self, Archive};
use crate::limits::{MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED};
use crate::text::one_line;
use crate::{ImportError, Place, Warning};

/// Real workbooks have a few dozen.
const MOST_WORKSHEETS: usize = 200;

fn damaged(error: impl Display) -> ImportError {
    ImportError::BadWorkbook(one_line(&error.to_string()))
}

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;
/// The filled rows of a worksheet, by their numbers.
type Rows = BTreeMap<usize, Row>;

/// Many cells can share one long string, and many worksheets one part, so what is read is counted too.
struct Room(usize);

impl Room {
    fn take(&mut self, column: usize, text: &str) -> Result<(), ImportError> {
        // A filled cell brings with it the empty ones to its left.
        let cost = text.len() + if text.is_empty() { 1 } else { column.min(MAX_COLUMNS) / 2 };
        self.0 = self.0.checked_sub(cost).ok_or(ImportError::LargeWorkbook)?;
        Ok(())
    }
}

pub fn worksheets(bytes: &[u8], warnings: &mut Vec<Warning>) -> Result<Vec<Vec<Row>>, ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if sheets.len() > MOST_WORKSHEETS {
        return Err(ImportError::LargeWorkbook);
    }
    let parts = hidden_rows::parts(&mut archive).map_err(damaged)?;
    let (mut room, mut worksheets) = (Room(MAX_BYTES), Vec::new());
    for Sheet { name, visible, .. } in &sheets {
        if *visible != SheetVisible::Visible {
            warnings.push(Place::Named(one_line(name)).warning("the worksheet is hidden, so it is skipped"));
            continue;
        }
        let place = |row| match sheets.len() {
            1 => Place::Row(row),
            _ => Place::Named(format!("{}, row {row}", one_line(name))),
        };
        let (mut rows, unworked) = cells(&mut workbook, name, &place, &mut room)?;
        for merged in workbook.merge_cells_by_sheet_name(name).map_err(damaged)? {
            spread(merged, &mut rows, &mut room)?;
        }
        let part = parts.iter().find(|(sheet, _)| sheet == name).ok_or_else(|| damaged("a worksheet is missing"))?;
        let hidden = hidden_rows::of(&mut archive, &part.1).map_err(damaged)?;
        rows.iter_mut().for_each(|(number, row)| row.hidden = hidden.contains(number));
        warnings.extend(unworked.iter().filter(|(row, _)| !hidden.contains(row)).map(|(&row, &column)| {
            place(row).warning(format!(
                "column {} has a formula with no stored value, so it is read as empty; open the workbook in a \
                 spreadsheet and save it again",
                column + 1
            ))
        }));
        worksheets.push(rows.into_values().collect());
    }
    Ok(worksheets)
}

/// A worksheet's rows, and for each row the first column with a formula that was never worked out.
fn cells(
    workbook: &mut Workbook,
    name: &str,
    place: &dyn Fn(usize) -> Place,
    room: &mut Room,
) -> Result<(Rows, BTreeMap<usize, usize>), ImportError> {
    let (mut rows, mut unworked) = (Rows::new(), BTreeMap::new());
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let (number, column, text) = (cell.pos.0 as usize + 1, cell.pos.1 as usize, text(&cell.value));
        room.take(column, &text)?;
        if !text.is_empty() {
            rows.entry(number).or_insert_with(|| Row::new(place(number))).fill(number, column, &text)?;
        } else if cell.formula.is_some() && cell.value == DataRef::Empty && number <= MAX_ROWS {
            unworked.entry(number).or_insert(column);
        }
    }
    Ok((rows, unworked))
}

/// A merged cell holds for each of its rows that has anything else. Only a die code holds for all its columns too, as
/// a title or a list is merged to give it room.
fn spread(Dimensions { start, end }: Dimensions, rows: &mut Rows, room: &mut Room) -> Result<(), ImportError> {
    let (top, left) = (start.0 as usize + 1, start.1 as usize);
    let Some(text) = rows.get(&top).and_then(|row| row.cells.get(left)).cloned() else { return Ok(()) };
    let is_code = pattern!("(?i)^<code>$").is_match(text.as_bytes());
    let right = if is_code { (end.1 as usize).min(MAX_COLUMNS - 1) } else { left };
    for (&number, row) in rows.range_mut(top..).take_while(|(number, _)| **number <= end.0 as usize + 1) {
        for column in left..=right {
            room.take(column, &text)?;
            row.fill(number, column, &text)?;
        }
    }
    Ok(())
}

/// The sizes that an archive declares may be false, so it is unpacked to be measured.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), ImportError> {
    let mut room = MAX_UNPACKED as u64;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ImportError::LargeWorkbook)?;
    }
    Ok(())
}

fn text(value: &DataRef) -> String {
    match value {
        // A spreadsheet turns a cover of 1/2 into a date, whose number would pass for a figure.
        DataRef::DateTime(_) => "(a date)".to_owned(),
        other => Data::from(other.clone()).to_string(),
    }
}
