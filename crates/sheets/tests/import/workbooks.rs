//! What a workbook shows differently from how it stores it.

use super::tables::{workbook, workbook_of, worksheet};
use super::*;

const CAST: &str = "Side,Name,DEX,STR,Move\nfoes,Pell,3D,2D,9\n,Orrin,2D,,8\n,Bo,4D,3D,7";

#[test]
fn a_merged_cell_holds_for_all_its_rows() {
    let merged = r#"<mergeCells><mergeCell ref="A2:A9"/><mergeCell ref="C3:D3"/></mergeCells>"#;
    let file = workbook_of(&[("", format!("<sheetData>{}</sheetData>{merged}", worksheet(CAST)))]);
    assert_eq!(read(file), read(CAST.replace("\n,", "\nfoes,").replace("2D,,", "2D,2D,")));
}

#[test]
fn a_hidden_row_is_skipped_with_a_warning() {
    for hidden in ["1", "true"] {
        let rows = worksheet(CAST).replace(r#"<row r="3">"#, &format!(r#"<row r="3" hidden="{hidden}">"#));
        let import = read(workbook(&[&rows.replace(r#"<row r="4">"#, r#"<row r="4" hidden="0">"#)]));
        assert_eq!(names(&import), ["Pell", "Bo"]);
        assert_eq!(list(import.warnings), "row 3: \"Orrin, 2D, 8\" is hidden, so it is skipped");
    }
}

#[test]
fn a_hidden_worksheet_is_skipped_with_a_warning() {
    let sheet = |state| (state, format!("<sheetData>{}</sheetData>", worksheet(CAST)));
    let import = read(workbook_of(&[sheet(r#"state="hidden""#), sheet(""), sheet(r#"state="veryHidden""#)]));
    assert_eq!(names(&import), ["Pell", "Orrin", "Bo"]);
    assert_eq!(list(import.warnings.iter().map(|warning| &warning.place)), "Tab 0, Tab 2");
    let error = try_read(workbook_of(&[sheet(r#"state="hidden""#)])).unwrap_err().to_string();
    assert!(error.contains("the worksheet is hidden"), "{error}");
}

#[test]
fn a_formula_needs_its_stored_value() {
    let with_move = |cell| warned(workbook(&[&worksheet(CAST).replace("><v>9</v>", cell)]));
    assert_eq!(with_move("><f>4+5</f><v>9</v>"), warned(CAST));
    assert_eq!(with_move(r#" t="str"><f>""</f><v></v>"#).1, "");
    for cell in ["><f>4+5</f>", "><f>4+5</f><v/>", r#" t="str"><f>4+5</f>"#] {
        assert!(with_move(cell).1.starts_with("row 2: column 5 has a formula with no stored value"), "{cell}");
    }
}
