//! A mounted weapon's ranges, in which books mix meters and kilometers.

use wilddie_rules::combat::Ranges;
use wilddie_rules::starships::Unit;

use crate::text::Span;

/// The ranges that a value starts with, and the text that gave them.
pub fn read(value: Span<'_>, unit: Unit) -> Option<(Ranges, Span<'_>)> {
    let row =
        value.find(pattern!(r"^(\d[\d.,]*\s?(k?m)?\s?[-/]\s?){2,}\d([\d.,]*\d)?(\s?(k?m|(kilo)?met(er|re)s)\b)?"))?;
    let other_unit = match unit {
        Unit::Meters => value.after(row).has(pattern!(r"^\s(space\s)?units\b")),
        Unit::Space => row.has(pattern!("m")),
    };
    if other_unit || value.after(row).has(pattern!(r"^[\w/]|^\s(mi|miles|ft|feet|yards)\b")) {
        return None;
    }
    // Of `3-10/11-30/31-120`, only the first band's start matters.
    let mut figures = Vec::new();
    for (place, band) in row.find_all(pattern!("[^/]+")).into_iter().enumerate() {
        let ends = band.find_all(pattern!("[^-]+"));
        figures.extend(&ends[if place == 0 { 0 } else { ends.len().saturating_sub(1) }..]);
    }

    // In `50-400/1.2/2 km` the unit reaches back as far as the numbers keep falling.
    let (mut meters, mut in_km) = (Vec::<f64>::new(), false);
    for figure in figures.into_iter().rev().map(Span::trim) {
        let digits = figure.capture(pattern!(r"^(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)\s?[a-z]*$"))?;
        let number: f64 = digits.text.replace(',', "").parse().ok()?;
        let falls = meters.last().is_some_and(|&further| number * 1000.0 < further);
        in_km = figure.has(pattern!("k")) || (in_km && falls && !figure.has(pattern!("m")));
        meters.push(if in_km { number * 1000.0 } else { number });
    }
    let mut written = meters.iter().rev().map(f64::to_string).collect::<Vec<_>>().join("/");
    if row.has(pattern!("^[^/]*-")) {
        written = written.replacen('/', "-", 1);
    }
    let ranges = if unit == Unit::Space { Ranges::in_space(&written) } else { written.parse() };
    Some((ranges.ok()?, row))
}
