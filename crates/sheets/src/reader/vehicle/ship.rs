//! The figures that only a starship has: its hyperdrives, its sensors and its model.

use wilddie_dice::Rating;
use wilddie_rules::sheet::{Multiplier, Sensor};

use super::{Reader, is_none};
use crate::layout::{Entry, Term, tidy_name};
use crate::text::Span;

impl Reader<'_> {
    pub(super) fn hyperdrive(&mut self, entry: Entry) {
        let (value, is_backup) = (entry.value(), entry.heading.has(pattern!("backup")));
        if is_none(value) {
            return;
        }
        let Some((multiplier, figure)) = multiplier(value) else {
            return self.leave_out(entry.whole, "has no readable multiplier, such as x2");
        };
        *(if is_backup { &mut self.vehicle.ship.backup } else { &mut self.vehicle.ship.hyperdrive }) = Some(multiplier);
        // Some blocks give both on one line: `x1 (backup x10)`.
        let rest = value.after(figure);
        let second = rest.find(pattern!(r"^[\s,;(]*backup:?\s?")).and_then(|label| self::multiplier(rest.after(label)));
        self.vehicle.ship.backup = second.map(|(backup, _)| backup).or(self.vehicle.ship.backup);
        if second.is_none() {
            self.keep_rest(entry, figure);
        }
    }

    /// A ship that is listed with an astromech is taken to have it aboard.
    pub(super) fn nav_computer(&mut self, entry: Entry) {
        let value = entry.value();
        self.vehicle.ship.lacks_nav_computer =
            value.has(pattern!(r"^(no|none)\b")) && !value.has(pattern!(r"astromech|droid|\br\d"));
        if !value.has(pattern!(r"^(yes|no|none)$")) {
            self.note(entry.whole);
        }
    }

    pub(super) fn sensors(&mut self, entry: Entry) {
        let modes =
            entry.whole.find_all(pattern!(r"\b(passive|scan|search|focus)\b[\s:|]*\d+\s?/\s?\+?(<figure>|[o0]d?\b)"));
        for written in &modes {
            let mode = written.find(pattern!("^[a-z]+")).and_then(|word| word.text.to_lowercase().parse().ok());
            let units = written
                .find(pattern!(r"\d+"))
                .and_then(|digits| digits.text.parse().ok())
                .filter(|&units| units <= Sensor::MOST_UNITS);
            let code = written.find(pattern!(r"/\s?\+?")).map_or(*written, |slash| written.after(slash));
            let dice = if code.has(pattern!("^[o0]d?$")) { Some(Rating::ZERO) } else { self.rating(*written, code) };
            match (mode, units, dice) {
                (Some(mode), Some(units), Some(dice)) => {
                    _ = self.vehicle.ship.sensors.insert(mode, Sensor { units, dice })
                }
                // Dice that cannot be read have had their warning.
                (.., None) => {}
                _ => self.leave_out(*written, "is not read as a sensor's range and dice, such as 25/1D"),
            }
        }
        match modes.last() {
            Some(&last) if entry.whole.after(last).trim().is_empty() => {}
            _ if entry.value().has(pattern!(r"\n.*<code>")) => self.vehicle_remark(entry),
            _ => self.note(entry.whole),
        }
    }

    /// The craft's name, if that holds all that the skill's specialization says, and otherwise the specialization.
    pub(super) fn model(&mut self, entries: &[Entry]) {
        let value_of = |term| entries.iter().find(|entry| entry.term == term).map(|entry| entry.value());
        let stated = entries.iter().find(|entry| entry.heading.has(pattern!("^model"))).map(|entry| entry.value());
        let narrow = value_of(Term::Skill)
            .and_then(|skill| skill.capture(pattern!(r"^[^:\n]+:\s?([^\n,;(]+)")))
            .and_then(tidy_name);
        let craft = stated.or(value_of(Term::Craft)).and_then(tidy_name);
        let holds_it =
            |craft: &String| narrow.as_ref().is_none_or(|narrow| craft.to_lowercase().contains(&narrow.to_lowercase()));
        self.vehicle.ship.model = craft.filter(|craft| stated.is_some() || holds_it(craft)).or(narrow).map(Into::into);
    }
}

fn multiplier(value: Span<'_>) -> Option<(Multiplier, Span<'_>)> {
    // Patterns see both "×" and "½" as "qq", so the text itself is what gets parsed.
    let figure = value.find(pattern!(r"^(class\s)?(x|qq)?\s?(\d+/\d+|\d*\.\d+|\d+|qq)x?"))?;
    let digits = figure.find(pattern!(r"(\d+/\d+|\d*\.\d+|\d+|qq)x?$"))?;
    let is_whole = !value.after(figure).has(pattern!(r"^(\w|[.,]\d)"));
    Some((digits.text.trim_end_matches(['x', 'X']).parse().ok().filter(|_| is_whole)?, figure))
}
