//! Universal VTT files and pictures.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use wilddie_rules::combat::Meters;
use wilddie_rules::map::{Point, WallKind};
use wilddie_sheets::maps::{MAX_MAP_BYTES, MapError, MapFile, read};

fn line(points: &[(f64, f64)]) -> Value {
    points.iter().map(|(x, y)| json!({ "x": x, "y": y })).collect()
}

/// Only the start of one, which is all that is read.
fn png(width: u32, height: u32) -> Vec<u8> {
    [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &width.to_be_bytes(), &height.to_be_bytes(), &[8, 2, 0, 0, 0]].concat()
}

fn shed() -> Value {
    json!({
        "format": 0.3,
        "resolution": { "map_origin": { "x": 10, "y": 20 }, "map_size": { "x": 6, "y": 4 }, "pixels_per_grid": 70 },
        "line_of_sight": [line(&[(11.0, 21.0), (11.0, 21.0), (13.0, 21.0)]), line(&[(9.0, 25.0), (9.0, 25.0)])],
        "portals": [
            { "position": { "x": 99, "y": 99 }, "bounds": line(&[(13.0, 21.0), (14.0, 21.0)]), "closed": true },
            { "bounds": line(&[(14.0, 21.0), (14.0, 22.0)]), "closed": false },
        ],
        "image": BASE64_STANDARD.encode(png(420, 280)),
    })
}

fn with(key: &str, value: Value) -> Vec<u8> {
    let mut file = shed();
    file[key] = value;
    file.to_string().into_bytes()
}

fn walls(bytes: &[u8]) -> Vec<(WallKind, Vec<Point>)> {
    match read(bytes, Meters::whole(2)) {
        Ok(MapFile::Walled { walls, .. }) => walls,
        _ => panic!("it is not read as a map with walls"),
    }
}

fn refusal(bytes: &[u8]) -> MapError {
    read(bytes, Meters::whole(2)).err().expect("it is refused")
}

#[test]
fn the_origin_becomes_zero_and_a_portal_is_where_its_bounds_are() {
    let bytes = shed().to_string().into_bytes();
    let Ok(MapFile::Walled { corner, walls, picture }) = read(&bytes, Meters::whole(2)) else { panic!() };
    assert_eq!(corner, Point(1200, 800));
    let expected = [
        (WallKind::Wall, vec![Point(200, 200), Point(600, 200)]),
        (WallKind::Door, vec![Point(600, 200), Point(800, 200)]),
        (WallKind::Window, vec![Point(800, 200), Point(800, 400)]),
    ];
    assert_eq!(walls, expected);
    let picture = picture.unwrap();
    assert_eq!((picture.media_type, &*picture.bytes), ("image/png", &*png(420, 280)));
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let clean = walls(shed().to_string().as_bytes());
    let pretty = serde_json::to_string_pretty(&shed()).unwrap().replace('\n', "\r\n");
    let variants = [
        format!("\u{feff}\r\n{pretty}\r\n").into_bytes(),
        [0xfeff].into_iter().chain(pretty.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        with("format", json!("9.9")),
        with("lights", json!([{ "range": 3 }])),
        with("objects_line_of_sight", Value::Null),
        with("image", json!("")),
        with("image", json!(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png(1, 1))))),
    ];
    variants.iter().for_each(|bytes| assert_eq!(walls(bytes), clean));
}

#[test]
fn objects_are_the_walls_of_a_file_that_has_no_others() {
    let mut file = shed();
    file["objects_line_of_sight"] = json!([line(&[(11.0, 23.0), (12.0, 23.0)])]);
    assert_eq!(walls(file.to_string().as_bytes())[1].0, WallKind::Object);
    file["line_of_sight"] = json!([]);
    assert_eq!(walls(file.to_string().as_bytes())[0], (WallKind::Wall, vec![Point(200, 600), Point(400, 600)]));
}

#[test]
fn a_crack_between_two_walls_is_closed() {
    let cracked = json!([line(&[(11.0, 23.0), (12.0, 23.0)]), line(&[(12.03, 22.0), (12.03, 24.0)])]);
    assert!(walls(&with("line_of_sight", cracked)).contains(&(WallKind::Wall, vec![Point(400, 600), Point(406, 600)])));
}

#[test]
fn a_plain_picture_keeps_its_proportion() {
    assert!(
        matches!(read(&png(400, 100), Meters::whole(2)), Ok(MapFile::Plain(picture)) if picture.proportion == 0.25)
    );
}

#[test]
fn a_broken_or_oversized_file_is_refused_for_what_is_wrong() {
    let whole = shed().to_string();
    let zigzag: Vec<(f64, f64)> = (0..20_002).map(|nth| (f64::from(nth), f64::from(nth % 2))).collect();
    assert!(matches!(refusal(b""), MapError::Unknown));
    assert!(matches!(refusal(b"PK\x03\x04 a zip"), MapError::Unknown));
    assert!(matches!(refusal(&whole.as_bytes()[..whole.len() / 2]), MapError::CutShort));
    assert!(matches!(refusal(b"{\"name\": \"Rhea\"}"), MapError::Malformed(why) if why.contains("resolution")));
    assert!(matches!(refusal(&with("portals", json!([{ "bounds": [] }]))), MapError::Malformed(_)));
    assert!(matches!(refusal(&with("image", json!("not base64"))), MapError::BadPicture));
    assert!(matches!(refusal(&with("image", json!(BASE64_STANDARD.encode("<svg/>")))), MapError::BadPicture));
    assert!(matches!(refusal(&png(0, 5)), MapError::BadPicture));
    assert!(matches!(refusal(&png(30_000, 30_000)), MapError::TooManyPixels));
    assert!(matches!(refusal(&with("line_of_sight", json!([line(&zigzag)]))), MapError::TooManyWalls));
    assert!(matches!(
        refusal(&with("line_of_sight", json!([line(&[(0.0, 0.0), (1e30, 0.0)])]))),
        MapError::OutOfBounds
    ));
    assert!(matches!(refusal(&with("resolution", json!({ "map_size": { "x": 0, "y": -1 } }))), MapError::OutOfBounds));
    assert!(matches!(refusal(&vec![b' '; MAX_MAP_BYTES + 1]), MapError::TooLarge));
}
