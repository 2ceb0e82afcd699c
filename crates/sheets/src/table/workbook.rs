//! The worksheets of an xlsx file. Cells are taken one by one, so a far-away cell costs no grid up to it.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::Row;
use crate::limits::{MAX_BYTES, MAX_COLUMNS, MAX_UNPACKED};
use crate::text::one_line;
use crate::{ImportError, Place};

/// Real workbooks have a few dozen.
const MOST_WORKSHEETS: usize = 200;

fn damaged(error: impl Display) -> ImportError {
    ImportError::BadWorkbook(one_line(&error.to_string()))
}

pub fn worksheets(bytes: &[u8]) -> Result<Vec<Vec<Row>>, ImportError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let listed = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = listed.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MOST_WORKSHEETS {
        return Err(ImportError::LargeWorkbook);
    }
    // Many cells can share one long string, and many worksheets one part, so what is read is counted too.
    let mut room = MAX_BYTES;
    let mut worksheets = Vec::new();
    for name in &names {
        let place = |row| match names.len() {
            1 => Place::Row(row),
            _ => Place::Named(format!("{}, row {row}", one_line(name))),
        };
        let (mut rows, mut last) = (Vec::<Row>::new(), 0);
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (number, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            let text = text(cell.get_value());
            // A filled cell brings with it the empty ones to its left.
            let cost = text.len() + if text.is_empty() { 1 } else { column.min(MAX_COLUMNS) / 2 };
            room = room.checked_sub(cost).ok_or(ImportError::LargeWorkbook)?;
            if !text.is_empty() && std::mem::replace(&mut last, number) != number {
                rows.push(Row::new(place(number)));
            }
            rows.last_mut().map(|row| row.fill(number, column, &text)).transpose()?;
        }
        worksheets.push(rows);
    }
    Ok(worksheets)
}

/// The sizes that an archive declares may be false, so it is unpacked to be measured.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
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
