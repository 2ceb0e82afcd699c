//! Tables, in each of the shapes that they are saved in.

use std::io::{Cursor, Write};

use wilddie_rules::sheet::{Kind, Scale};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

pub const CREW: &str = include_str!("fixtures/crew.csv");
const FLEET: &str = include_str!("fixtures/fleet.csv");

fn grid(table: &str) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(table.as_bytes());
    reader.into_records().map(|record| record.unwrap().iter().map(str::to_owned).collect()).collect()
}

fn delimited(table: &str, delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    grid(table).iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn markdown(table: &str) -> String {
    let mut lines: Vec<String> =
        grid(table).iter().map(|row| format!("| **{}** | {} |", row[0], row[1..].join(" | "))).collect();
    lines.insert(1, "|---|:-:|".to_owned());
    lines.join("\n")
}

/// The rows of a worksheet, as XML.
pub fn worksheet(table: &str) -> String {
    let row = |(number, row): (usize, &Vec<String>)| {
        let cells = ('A'..).zip(row).map(|(column, text)| match text.parse::<u32>() {
            Ok(figure) => format!(r#"<c r="{column}{number}"><v>{figure}</v></c>"#),
            Err(_) => format!(r#"<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>"#),
        });
        format!(r#"<row r="{number}">{}</row>"#, cells.collect::<String>())
    };
    (1..).zip(&grid(table)).map(row).collect()
}

pub fn workbook(worksheets: &[&str]) -> Vec<u8> {
    workbook_of(&worksheets.iter().map(|rows| ("", format!("<sheetData>{rows}</sheetData>"))).collect::<Vec<_>>())
}

/// Each worksheet is the attributes of its tab, and its XML.
pub fn workbook_of(worksheets: &[(&str, String)]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |write: &dyn Fn(usize) -> String| (0..worksheets.len()).map(write).collect::<String>();
    let sheets = each(&|n| format!(r#"<sheet name="Tab {n}" sheetId="{n}" r:id="s{n}" {}/>"#, worksheets[n].0));
    let links =
        each(&|n| format!(r#"<Relationship Id="s{n}" Type="{TYPES}/worksheet" Target="worksheets/s{n}.xml"/>"#));
    let main = format!(r#"<Relationship Id="w" Type="{TYPES}/officeDocument" Target="xl/workbook.xml"/>"#);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    add("_rels/.rels", format!("<Relationships>{main}</Relationships>"));
    add("xl/workbook.xml", format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{sheets}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    for (n, (_, xml)) in worksheets.iter().enumerate() {
        add(&format!("xl/worksheets/s{n}.xml"), format!("<worksheet>{xml}</worksheet>"));
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_row_is_a_being() {
    assert_eq!(names(&read(CREW)), ["Pell", "Orrin, the elder", "Loader Droid"]);
    let (pell, loader) = (clean(CREW, 0), clean(CREW, 2));
    assert_eq!(attributes(&pell), "dex 3D+1, kno 2D, mec 2D+2, per 3D, str 2D, tec 1D+2");
    assert_eq!(skills(&pell), "blaster 4D+2, con 4D");
    assert_eq!(weapons(&pell), "Blaster pistol 4D (blaster)");
    assert_eq!(protection(pell.armor().unwrap().protection), "1D/0D+1");
    assert_eq!(list(&pell.notes), "Owes Zoë money");
    assert_eq!((loader.kind(), loader.movement, loader.value), (Kind::Droid, 6, Some(1800)));
}

#[test]
fn a_row_is_a_vehicle() {
    let strider = clean(FLEET, 1);
    let figures = [
        strider.scale - Scale::PERSON,
        strider.vehicle().unwrap().body,
        strider.vehicle().unwrap().maneuverability,
        strider.shields.first(),
    ];
    assert_eq!((strider.kind(), strider.movement, list(figures).as_str()), (Kind::Vehicle, 18, "4D, 4D+1, 0D, 1D"));
    assert_eq!(weapons(&strider), "Levee laser 5D+1 (blaster)");
}

#[test]
fn the_way_it_is_saved_changes_nothing() {
    for table in [CREW, FLEET] {
        let (header, rows) = table.split_once('\n').unwrap();
        let files = [
            format!("sep=;\n{}", delimited(table, b';')).into_bytes(),
            format!("\u{feff}{}", delimited(table, b'\t')).encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("Our cast,,\n\n,,,\n{}\r\n,,\r\n{}", header.to_uppercase(), rows.replace('\n', ",,\r\n\r\n"))
                .into_bytes(),
            format!("```csv\n{table}```\n").into_bytes(),
            format!("# Our cast\n\n{}\n\nThat is all.\n", markdown(table)).into_bytes(),
            workbook(&[&worksheet(table)]),
        ];
        for (place, file) in files.iter().enumerate() {
            assert_eq!(read(file), read(table), "file {place}");
        }
    }
}

#[test]
fn tables_may_follow_one_another() {
    let both = [read(CREW).blocks, read(FLEET).blocks].concat();
    assert_eq!(read(format!("{CREW}\n{FLEET}")).blocks, both);
    assert_eq!(read(workbook(&[&worksheet(CREW), "", &worksheet(FLEET)])).blocks, both);
    assert_eq!(
        names(&read(format!("{}\n\nCook: All stats 2D.", markdown(FLEET)))),
        ["Reed Runner", "Bog Strider", "Cook"]
    );
}

#[test]
fn a_cell_may_have_a_line_for_each_item() {
    let sheet = clean("Name,AGI,PHY,Skills,Gear\nPell,3D,2D,\"dodge 4D\nlifting 3D\",\"sling\n(2D damage)\nrope\"", 0);
    assert_eq!(attributes(&sheet), "agi 3D, phy 2D");
    assert_eq!((skills(&sheet).as_str(), list(&sheet.gear).as_str()), ("dodge 4D, lifting 3D", "rope"));
    assert_eq!(weapons(&sheet), "sling 2D (ranged)");
}

#[test]
fn a_skill_or_a_weapons_figure_may_have_a_column() {
    let sheet = clean("Name,DEX,KNO,Blaster,Weapon,Damage,Range,Armor\nPell,3D,2D,4D,Zapper,4D,3-8/20/50,+1D/+2", 0);
    assert_eq!(skills(&sheet), "blaster 4D");
    assert_eq!(format!("{} {}", sheet.weapons[0].damage, sheet.weapons[0].ranges.unwrap()), "4D 3-8/20/50");
    assert_eq!(protection(sheet.armor().unwrap().protection), "1D/0D+2");
}

#[test]
fn a_heading_means_what_its_noun_does() {
    let row = "\nPell,3D,2D,dodge 4D,rope,Zapper,4D,+1D/+2";
    let plain = read(format!("Name,DEX,STR,Skills,Gear,Weapon,Damage,Armor{row}"));
    let headings = [
        "Name,DEX,STR,Trademark skills,Starting Gear,Primary weapon,Weapon Dmg,Worn armor",
        "Name,Dexterty,Strenght,Skills & Specializations,Gear carried,Weapon,Damage,Armor worn",
    ];
    for headings in headings {
        assert_eq!(read(format!("{headings}{row}")), plain, "{headings}");
    }
}

#[test]
fn a_number_is_read_in_any_shape_that_leaves_no_doubt() {
    let cost = |cell: &str| {
        let import = read(format!("Name;DEX;STR;Cost\nLoader;1D;5D;{cell}"));
        (import.blocks[0].sheet.value, import.warnings.len())
    };
    for cell in ["1800", "1,800", "1 800", "1\u{a0}800", "1800.00", "1800,0", "1.8E+03", "$1800"] {
        assert_eq!(cost(cell), (Some(1800), 0), "{cell}");
    }
    for cell in ["1.800", "1.000", "#DIV/0!", "18.5"] {
        assert_eq!(cost(cell), (None, 1), "{cell}");
    }
}

#[test]
fn a_shifted_row_is_skipped_and_named_as_a_spreadsheet_numbers_it() {
    let table = "Name,DEX,STR,Skills\n\nPell,3D,2D,\"con 4D\nhide 3D\"\nOrrin, the elder,2D,3D\nBo,2D,3D,con 4D, hide 3D\nVi,2D,con 4D";
    let import = read(table);
    assert_eq!(names(&import), ["Pell"]);
    assert_eq!(list(import.warnings.iter().map(|warning| &warning.place)), "row 4, row 5, row 6");
    assert!(import.warnings.iter().all(|warning| warning.message.ends_with("whether its cells have shifted")));
}

#[test]
fn a_quotation_mark_that_swallows_rows_is_refused() {
    assert_eq!(try_read("Name,DEX,STR,Notes\nPell,3D,2D,\"tall\nBo,2D,3D,short\n"), Err(ImportError::OpenQuote(2)));
}

#[test]
fn a_stat_block_may_have_its_attributes_in_a_table() {
    let across = "## Pell\n| DEX | STR |\n|---|---|\n| 3D | 2D |\n\n**Skills:** blaster 4D";
    let down =
        "## Pell\n| Attribute | Dice | Skills |\n|---|---|---|\n| Dexterity | 3D | blaster 4D |\n| Strength | 2D | |";
    for text in [across, down] {
        let import = read(text);
        let sheet = &import.blocks[0].sheet;
        assert_eq!(names(&import), ["Pell"]);
        assert_eq!((attributes(sheet).as_str(), skills(sheet).as_str()), ("dex 3D, str 2D", "blaster 4D"));
    }
}

#[test]
fn a_table_in_the_words_of_the_add_command_means_the_same() {
    let table =
        "name,dexterity,blaster,strength,perception,weapon,hidden\nSniper,3D,5D,2D,3D,4D+1,Yes\nHound,3D,,4D,2D,,no";
    let import = read(table);
    assert_eq!(import.warnings, []);
    let read: Vec<_> =
        import.blocks.iter().map(|one| (one.sheet.kind(), one.billing.hidden, weapons(&one.sheet))).collect();
    assert_eq!(
        read,
        [(Kind::Character, true, "blaster 4D+1 (blaster)".into()), (Kind::Creature, false, String::new())]
    );
    assert!(list(super::read(table.replace("Yes", "sort of")).warnings).contains("row 2"));
}
