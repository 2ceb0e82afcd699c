//! A vehicle's plain numbers: Move, Space, Cover and Cost.

use wilddie_rules::combat::Cover;

use super::Reader;
use crate::layout::Entry;
use crate::reader::money;
use crate::text::Span;

impl Reader<'_> {
    pub(super) fn vehicle_move(&mut self, entry: Entry) {
        // OpenD6 gives both at once: `6 (space), 350 (atmosphere)`.
        let value = entry.value();
        let in_space = value.capture(pattern!(r"(\d+)\s\(space"));
        let in_air = value.capture(pattern!(r"(\d[\d,]*)\s\(atmos"));
        self.vehicle.space = in_space.and_then(number).map(|(space, _)| space).or(self.vehicle.space);
        match in_air.or(in_space.is_none().then_some(value)).and_then(number) {
            Some((movement, digits)) => {
                self.sheet.movement = movement;
                self.keep_rest(entry, digits);
            }
            None if in_space.is_some() || (self.vehicle.space.is_some() && super::is_none(value)) => {
                self.sheet.movement = 0
            }
            None => {
                let why = format!("gives no meters a round, so the Move is {}", self.sheet.movement);
                self.leave_out(entry.whole, &why);
            }
        }
    }

    pub(super) fn space(&mut self, entry: Entry) {
        match number(entry.value()) {
            Some((space, digits)) => {
                self.vehicle.space = Some(space);
                self.keep_rest(entry, digits);
            }
            None => self.no_figure(entry),
        }
    }

    pub(super) fn cover(&mut self, entry: Entry) {
        let word = entry.value().find(pattern!(r"^[\w/]+"));
        let cover = word.and_then(|word| match word.text.to_lowercase().as_str() {
            "none" | "no" | "0" => Some(Cover::None),
            "1/4" | "¼" | "quarter" => Some(Cover::Quarter),
            "1/2" | "½" | "half" => Some(Cover::Half),
            "3/4" | "¾" => Some(Cover::ThreeQuarters),
            "full" => Some(Cover::Full),
            _ => None,
        });
        self.vehicle.cover = cover;
        match word.filter(|_| cover.is_some()) {
            Some(_) if entry.heading.is_empty() => {}
            Some(word) => self.keep_rest(entry, word),
            None => self.leave_out(entry.whole, "is not none, 1/4, 1/2, 3/4 or full"),
        }
    }

    pub(super) fn cost(&mut self, entry: Entry) {
        let value = entry.value();
        let new = value.capture(pattern!(r"(\d[\d,.]*(?:\s?[a-z]+)??)(?:\s(?:credits|cr))?\s?\(?new\b"));
        let is_used = entry.heading.has(pattern!("used")) || value.has(pattern!(r"^[\d,.]+(\s?[a-z]+){0,2}\s?\(?used"));
        // Of `2-3 million (new)`, the second figure alone is no price.
        let new = new.filter(|&new| !value.before(new).has(pattern!(r"\d\s?(-|to)\s?$")));
        let price = new.unwrap_or(value);
        match if money::is_rounded(price) { money::rounded(price) } else { number(price) } {
            _ if new.is_none() && is_used => self.vehicle_remark(entry),
            Some((price, digits)) => {
                self.sheet.value = Some(price);
                self.keep_rest(entry, if digits.start == value.start { digits } else { value.head(0) });
            }
            None => self.no_figure(entry),
        }
    }

    /// `Not for sale` is an answer, and `4O,000` is a misprint.
    fn no_figure(&mut self, entry: Entry) {
        if entry.value().has(pattern!(r"\d")) || money::is_rounded(entry.value()) {
            self.leave_out(entry.whole, "has no readable figure");
        } else {
            self.note(entry.whole);
        }
    }
}

/// The whole number that a value starts with, and its digits. A speed by the hour is no Move.
pub fn number(value: Span<'_>) -> Option<(u32, Span<'_>)> {
    let digits = value.find(pattern!(r"^(\d{1,3}(,\d{3})+|\d+)"))?;
    let rest = value.after(digits);
    let is_part = rest.has(pattern!(r"^(\w|[.,'-]\d| \d{3}\b|\s?(km|kph|mph|d\b|thousand|million|billion))"));
    let has_unit = rest.has(pattern!(r"^(m|cr)\b"));
    Some((digits.text.replace(',', "").parse().ok().filter(|_| has_unit || !is_part)?, digits))
}
