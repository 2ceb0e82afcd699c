//! wilddie's own format, which is a promise, and what the other formats give back.

use wilddie_sheets::export;

use super::*;

const VERSION_1: &str = include_str!("fixtures/version-1.toml");

#[test]
fn a_file_of_version_1_keeps_every_figure() {
    let blocks = read(VERSION_1).blocks;
    let table = |text: &str| text.parse::<toml::Table>().unwrap();
    assert_eq!(table(&export::toml(&blocks).text), table(VERSION_1));
    assert_eq!(read(export::json(&blocks).text).blocks, blocks);
    assert_eq!(attributes(&blocks[0].sheet), "str 3D, dex 2D+2");
    assert_eq!((blocks[2].parts[2].within, &blocks[2].parts[0].next_to[..]), (Some(1), &[1][..]));
}

#[test]
fn a_word_may_be_typed_in_any_case() {
    let typed = VERSION_1.replace("\"vehicle\"", "\"VEHICLE\"").replace("\"heavily-damaged\"", "\"Heavily Damaged\"");
    assert_ne!(typed, VERSION_1);
    assert_eq!(read(&typed), read(VERSION_1));
    let json = export::json(&read(VERSION_1).blocks).text.replace("\"structure\"", "\"Structure\"");
    assert_eq!(read(json), read(VERSION_1));
    let error = try_read(typed.replace("VEHICLE", "BARGE")).unwrap_err().to_string();
    assert!(error.starts_with("line ") && error.contains("\"BARGE\" is not one of character, creature"), "{error}");
}

#[test]
fn the_committed_schema_is_current() {
    let committed = include_str!("../../sheets.schema.json").replace("\r\n", "\n");
    assert!(
        committed == export::schema(),
        "write `wilddie export --format schema` to crates/sheets/sheets.schema.json"
    );
}

#[test]
fn a_wrong_file_is_refused_with_the_place_and_the_cause() {
    let changes = [
        ("wilddie = 1", "wilddie = 2\nfuture = true", "from a newer wilddie"),
        ("tough = true", "tuogh = true", "line 17: unknown field `tuogh`"),
        ("body = \"4D\"", "body = \"4DX\"", "line 62: "),
        ("\"Hums.\"", "\"\\u001b[2J\"", "line 27: give one line of text"),
        ("within = \"pit\"", "within = \"attic\"", "Lock House: hatch: no other section is called attic"),
        ("\"heavily-damaged\"", "\"killed\"", "Ansa: flash bomb cannot be killed"),
        ("[1.5, 4.0]", "[4.0, nan]", "must be rising meters"),
        ("kind = \"vehicle\"", "kind = \"droid\"", "Barge: a vehicle has a table called vehicle"),
        ("kind = \"structure\"", "kind = \"door\"", "belongs among the parts of its building"),
    ];
    for (from, to, cause) in changes {
        let error = try_read(VERSION_1.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{to}: {error}");
    }
}

#[test]
fn what_a_stat_block_cannot_hold_is_named() {
    let warnings = export::stat_blocks(&read(VERSION_1).blocks, Ruleset::house()).warnings;
    for lost in ["medpacs", "cybernetics", "flash bomb's status", "role"] {
        assert!(warnings[0].starts_with("Ansa: ") && warnings[0].contains(lost), "{warnings:?}");
    }
    assert!(
        warnings[1].starts_with("Lock House: a stat block shows a building, but cannot be imported"),
        "{warnings:?}"
    );
}

#[test]
fn no_cell_can_become_a_formula() {
    let mut blocks = read("Pell: All stats 2D.").blocks;
    for text in ["=1+1", "+SUM(A1)", "@cmd", "'=quoted"] {
        (blocks[0].name, blocks[0].sheet.notes) = (Some(text.to_owned()), vec![format!("-{text}").into()]);
        let table = export::csv(&blocks, Ruleset::house()).text;
        let row = csv::Reader::from_reader(table.as_bytes()).into_records().next().unwrap().unwrap();
        assert!(row.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{table}");
        assert_eq!(read(table).blocks, blocks);
    }
}
