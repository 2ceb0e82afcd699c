//! Values in other tools' JSON, where a number may be a string, null or absent.

use serde_json::Value;
use wilddie_dice::Rating;
use wilddie_rules::refusal::Limit;
use wilddie_rules::sheet::Sheet;

use crate::limits::MAX_TEXT;
use crate::text::{as_name, one_line, quoted};
use crate::{Place, Warning};

/// No figure on a sheet is larger, and sums of a few stay far from overflow.
const LARGEST_NUMBER: f64 = 1e9;

/// On one line, and empty when there is none.
pub fn text(value: &Value, path: &str) -> String {
    match value.pointer(path) {
        Some(Value::String(text)) => one_line(&text[..text.floor_char_boundary(MAX_TEXT / 2)]),
        Some(Value::Number(number)) => number.as_f64().unwrap_or_default().to_string(),
        _ => String::new(),
    }
}

pub fn flag(value: &Value, path: &str) -> Option<bool> {
    value.pointer(path).and_then(|flag| flag.as_bool().or_else(|| flag.as_str()?.parse().ok()))
}

pub fn list<'a>(value: &'a Value, path: &str) -> &'a [Value] {
    value.pointer(path).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Prose that may be HTML, as one line of text.
pub fn plain(prose: &str) -> String {
    let untagged = pattern!(r"</?[a-zA-Z][^<>]*>").replace_all(prose.as_bytes(), &b" "[..]);
    one_line(&html_escape::decode_html_entities(&String::from_utf8_lossy(&untagged)))
}

/// Keeps such prose as a note.
pub fn note(sheet: &mut Sheet, label: &str, prose: &str) {
    let prose = plain(prose);
    if !prose.is_empty() {
        sheet.notes.push(format!("{label}: {prose}").into());
    }
}

/// Reads one sheet's numbers, and takes its warnings.
pub struct Report<'a> {
    place: Place,
    warnings: &'a mut Vec<Warning>,
}

impl<'a> Report<'a> {
    pub fn new(sheet: &Value, number: usize, warnings: &'a mut Vec<Warning>) -> Report<'a> {
        let name = as_name(&text(sheet, "/name")).unwrap_or_else(|| format!("entry {number}"));
        Report { place: Place::Named(name), warnings }
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.warnings.push(self.place.warning(message));
    }

    /// `None` when it is absent or empty, and with a warning when it is anything but a whole number.
    pub fn number(&mut self, value: &Value, path: &str) -> Option<i64> {
        let field = value.pointer(path).filter(|field| !field.is_null())?;
        let written = field.as_str().map_or_else(|| field.to_string(), |text| text.trim().to_owned());
        let number =
            written.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && number.abs() <= LARGEST_NUMBER);
        if number.is_none() && !written.is_empty() {
            let key = path.trim_start_matches('/').replace('/', ".");
            self.warn(format!("{key} is {} and not a whole number, so it is left out", quoted(&written)));
        }
        number.map(|number| number as i64)
    }

    pub fn tally(&mut self, value: &Value, path: &str) -> Option<u32> {
        let number = self.number(value, path)?;
        if number < 0 {
            self.warn(format!("{} is below 0, so it is left out", path.trim_start_matches('/').replace('/', ".")));
        }
        number.try_into().ok()
    }

    /// A sheet that has none of them says 0.
    pub fn body_points(&mut self, value: &Value, path: &str) -> Option<u32> {
        let points = self.tally(value, path).filter(|&points| points > 0)?;
        let fits = Limit::BodyPoints.allows(points as usize).is_ok();
        if !fits {
            self.warn(format!("{points} Body Points are too many, so they are left out"));
        }
        fits.then_some(points)
    }

    pub fn sum(&mut self, value: &Value, paths: &[&str]) -> i64 {
        paths.iter().filter_map(|path| self.number(value, path)).sum()
    }

    /// So many pips as a rating, with a warning if no rating is that.
    pub fn rating(&mut self, what: &str, pips: i64) -> Rating {
        let rating = Rating::from_pips(pips.clamp(0, i32::MAX.into()) as i32);
        if i64::from(rating.in_pips()) != pips {
            self.warn(format!("{what} is {pips} pips, which no sheet holds, so it is read as {rating}; check it"));
        }
        rating
    }

    /// The rating that one field gives in pips.
    pub fn pips(&mut self, what: &str, value: &Value, path: &str) -> Rating {
        let pips = self.sum(value, &[path]);
        self.rating(what, pips)
    }
}
