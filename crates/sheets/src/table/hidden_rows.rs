//! Which rows of a worksheet are hidden or filtered out. The reader of cells does not say, so this reads the XML.

use std::collections::{BTreeSet, HashMap};
use std::error::Error;
use std::io::{BufReader, Cursor};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each worksheet's name, with the part of the archive that holds it.
pub fn parts(archive: &mut Archive) -> Result<Vec<(String, String)>> {
    let package = elements(archive, "_rels/.rels", "Relationship", ["Type", "Target"])?;
    let [_, main] = package.iter().find(|[kind, _]| kind.ends_with("/officeDocument")).ok_or("it has no workbook")?;
    let main = main.trim_start_matches('/');
    let (folder, file) = main.split_at(main.rfind('/').map_or(0, |slash| slash + 1));
    let links = elements(archive, &format!("{folder}_rels/{file}.rels"), "Relationship", ["Id", "Target"])?;
    let links: HashMap<String, String> = links.into_iter().map(Into::into).collect();
    let part = |[name, id]: [String; 2]| {
        let target = links.get(&id)?;
        Some((name, target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned)))
    };
    Ok(elements(archive, main, "sheet", ["name", "id"])?.into_iter().filter_map(part).collect())
}

/// Rows are counted from 1.
pub fn of(archive: &mut Archive, part: &str) -> Result<BTreeSet<usize>> {
    let (mut hidden, mut number) = (BTreeSet::new(), 0_usize);
    for [stated, is_hidden] in elements(archive, part, "row", ["r", "hidden"])? {
        number = stated.parse().unwrap_or(number.saturating_add(1));
        hidden.extend(matches!(is_hidden.as_str(), "1" | "true").then_some(number));
    }
    Ok(hidden)
}

/// Some attributes of each element of one name in a part. Those that it lacks are empty.
fn elements<const N: usize>(
    archive: &mut Archive,
    part: &str,
    name: &str,
    keys: [&str; N],
) -> Result<Vec<[String; N]>> {
    let mut reader = Reader::from_reader(BufReader::new(archive.by_name(part)?));
    let (mut found, mut buffer) = (Vec::new(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == name => {
                found.push(keys.map(|key| attribute(&tag, key).unwrap_or_default()));
            }
            Event::Eof => return Ok(found),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    let attribute = tag.attributes().with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == key)?;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
