//! Rules files: a format number, a preset, and a patch on it, in TOML.

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table, Value};
use wilddie_language::source::utf8;
use wilddie_language::value;
use wilddie_rules::house_rules::{Fault, HouseRules, Key, Preset, row_place, same_word};

use crate::{Code, Error, Source};

pub const MAX_BYTES: usize = 256 * 1024;
pub const MAX_DEPTH: usize = 8;
const FORMAT: i64 = 1;
const WIDTH: usize = 110;

pub fn read(source: &Source) -> Result<HouseRules, Error> {
    let label = &source.label;
    if source.bytes.len() > MAX_BYTES {
        return Err(Error::bad_value(format!("a rules file is at most {} KiB", MAX_BYTES >> 10)).at(label));
    }
    let text = utf8(&source.bytes).map_err(|why| Error::bad_value(why).at(label))?;
    let at = |offset: usize, error: Error| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        error.at(format!("{label}, line {line}"))
    };
    let not_toml = |error: toml::de::Error| {
        at(
            error.span().map_or(0, |span| span.start),
            Error::bad_value(format!("this is not TOML: {}", error.message())),
        )
    };
    let document = DeTable::parse(&text).map_err(not_toml)?;
    let document = Spanned::new(document.span(), DeValue::Table(document.into_inner()));
    if let Some(offset) = too_deep(&document, MAX_DEPTH) {
        return Err(at(offset, Error::bad_value(format!("a rules file nests at most {MAX_DEPTH} deep"))));
    }
    let at_key = |key: &str, error| at(locate(&document, &Key::dotted(key)).1, error);

    let mut patch: Table = text.parse().map_err(not_toml)?;
    if patch.is_empty() {
        return Err(Error::bad_value("it holds no rules; `rules export` prints a file to start from").at(label));
    }
    let mut take = |name| {
        let key = patch.keys().find(|key| same_word(key, name))?.clone();
        patch.remove(&key).map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    };
    match take("format").map_or(Ok(FORMAT), |format| format.parse()) {
        Ok(FORMAT) => {}
        Ok(newer) if newer > FORMAT => {
            let message = format!("format {newer} is from a newer wilddie; install that first");
            return Err(at_key("format", Error::new(Code::NewerFormat, message)));
        }
        _ => return Err(at_key("format", Error::bad_value(format!("write format = {FORMAT}")))),
    }
    let preset = take("preset").map_or(Ok(Preset::House), |name| value::word(&name));
    let preset = preset.map_err(|error| at_key("preset", error.at("preset")))?;
    HouseRules::patched(preset, &patch).map_err(|fault| at(blame(&document, &fault), fault.into()))
}

fn too_deep(value: &Spanned<DeValue>, room: usize) -> Option<usize> {
    let deeper = |inner| if room == 0 { Some(value.span().start) } else { too_deep(inner, room - 1) };
    match value.get_ref() {
        DeValue::Table(table) => table.values().find_map(deeper),
        DeValue::Array(items) => items.iter().find_map(deeper),
        _ => None,
    }
}

/// How many steps of the key the file lacks, and where the last that it has stands.
fn locate(document: &Spanned<DeValue>, key: &Key) -> (usize, usize) {
    let mut value = document;
    for (taken, step) in key.0.iter().enumerate() {
        let inner = match value.get_ref() {
            DeValue::Table(table) => table.iter().find(|(key, _)| same_word(key.get_ref(), step)).map(|(_, one)| one),
            DeValue::Array(items) => row_place(step).and_then(|place| items.get(place)),
            _ => None,
        };
        let Some(inner) = inner else { return (key.0.len() - taken, value.span().start) };
        value = inner;
    }
    (0, value.span().start)
}

/// Of two settings that disagree, the file may hold only one.
fn blame(document: &Spanned<DeValue>, fault: &Fault) -> usize {
    let places = [Some(fault.key.clone()), fault.other_key()].into_iter().flatten().map(|key| locate(document, &key));
    places.min_by_key(|&(lacking, offset)| (offset == 0, lacking)).map_or(0, |(_, offset)| offset)
}

pub fn write(rules: &HouseRules, in_full: bool) -> String {
    let mut text = format!("format = {FORMAT}\npreset = \"{}\"\n", rules.preset);
    let patch = if in_full { rules.in_full() } else { rules.changes().clone() };
    write_table(&mut text, "", &patch);
    text
}

/// Rules must fit in a file, or they could not be taken to another campaign.
pub fn check_size(rules: &HouseRules) -> Result<(), Error> {
    // A preset fills about a tenth of a file, so few rules need writing out in full.
    if write(rules, false).len() > MAX_BYTES / 4 && write(rules, true).len() > MAX_BYTES {
        return Err(Error::bad_value(format!("these rules would not fit in a file of {} KiB", MAX_BYTES >> 10)));
    }
    Ok(())
}

/// A row of a chart is a line, as in a book. The TOML crate would give each row a heading of its own.
fn write_table(text: &mut String, heading: &str, table: &Table) {
    let is_section = |value: &Value| {
        value.as_table().is_some_and(|inner| {
            heading.is_empty() || inner.values().all(Value::is_table) || value.to_string().len() > WIDTH
        })
    };
    let (sections, lines): (Vec<_>, Vec<_>) = table.iter().partition(|(_, value)| is_section(value));
    if !heading.is_empty() && (!lines.is_empty() || sections.is_empty()) {
        *text += &format!("\n[{heading}]\n");
    }
    for (key, value) in lines {
        *text += &format!("{} = {}\n", written_key(key), wilddie_language::settings::in_rows(value));
    }
    for (key, inner) in sections.into_iter().filter_map(|(key, value)| Some((written_key(key), value.as_table()?))) {
        write_table(text, &if heading.is_empty() { key } else { format!("{heading}.{key}") }, inner);
    }
}

fn written_key(key: &str) -> String {
    let bare = key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    if bare { key.to_owned() } else { Value::from(key).to_string() }
}
