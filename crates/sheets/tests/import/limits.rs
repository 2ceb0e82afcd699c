//! Small files that would take much time or memory.

use wilddie_sheets::limits::*;

use super::tables::{CREW, workbook, worksheet};
use super::*;

#[test]
fn a_table_has_only_so_many_rows_and_columns() {
    let far_down = format!("{CREW}{}x", "\n".repeat(MAX_ROWS));
    assert_eq!(try_read(far_down), Err(ImportError::FarCell { row: MAX_ROWS + 5, column: 1 }));
    let far_across = format!("{CREW}{}x", ",".repeat(MAX_COLUMNS));
    assert_eq!(try_read(far_across), Err(ImportError::FarCell { row: 5, column: MAX_COLUMNS + 1 }));
    let full = format!("{CREW}{}", format!("{}x\n", ",".repeat(99)).repeat(MAX_CELLS / 100));
    assert_eq!(try_read(full), Err(ImportError::TooManyCells));
    assert_eq!(try_read(format!("{CREW}{}", "x".repeat(MAX_TEXT + 1))), Err(ImportError::LongCell(5)));
    assert_eq!(
        try_read(format!("Name,DEX,STR\n{}", "A,2D,2D\n".repeat(MAX_BLOCKS + 1))),
        Err(ImportError::TooManyBlocks)
    );
}

#[test]
fn a_far_away_cell_is_refused_unless_it_is_empty() {
    let with = |cell: &str| workbook(&[&format!(r#"{}<row r="1048576">{cell}</row>"#, worksheet(CREW))]);
    let far = ImportError::FarCell { row: 1_048_576, column: 16_384 };
    assert_eq!(try_read(with(r#"<c r="XFD1048576"><v>1</v></c>"#)), Err(far));
    assert_eq!(read(with(r#"<c r="XFD1048576"/>"#)), read(CREW));
}

#[test]
fn a_workbook_is_measured_unpacked() {
    let file = workbook(&[&" ".repeat(MAX_UNPACKED)]);
    assert!(file.len() < MAX_BYTES / 10);
    assert_eq!(try_read(file), Err(ImportError::LargeWorkbook));
}

#[test]
fn an_archive_that_is_no_workbook_is_refused() {
    let file = workbook(&[&worksheet(CREW)]);
    assert!(matches!(try_read(&file[..file.len() / 2]), Err(ImportError::BadWorkbook(_))));
}

#[test]
fn json_and_toml_nest_only_so_deep_and_so_often() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert_eq!(try_read(nested(MAX_DEPTH)), Err(ImportError::OtherJson));
    assert_eq!(try_read(nested(MAX_DEPTH + 1)), Err(ImportError::TooDeep));
    assert_eq!(try_read(format!("[{}]", "{},".repeat(MAX_OBJECTS))), Err(ImportError::TooManyObjects));
    assert!(matches!(try_read(format!("wilddie = 1\na = {}", nested(10_000))), Err(ImportError::BadDocument(_))));
}
