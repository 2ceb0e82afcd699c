//! Figures, lists and times as they read in a sentence.

use wilddie_rules::ruleset::{Ruleset, Scaling};
use wilddie_rules::sheet::{Protection, Scale};
use wilddie_rules::starships::Unit;

use crate::value::is_unprintable;

const LISTED: usize = 8;

/// A word of the game as it reads in a sentence: `heavily wounded`.
pub fn spoken(word: impl ToString) -> String {
    word.to_string().replace('-', " ")
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

pub fn count(number: impl Into<i64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// `a, b and c`; a long list is cut short.
pub fn list<'a>(items: impl IntoIterator<Item = &'a str>, conjunction: &str) -> String {
    match items.into_iter().collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        [only] => (*only).to_owned(),
        all if all.len() > LISTED => {
            format!("{} {conjunction} {} others", all[..LISTED - 1].join(", "), all.len() + 1 - LISTED)
        }
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// In its two largest units: `2 d 3 h`, `4 min`.
pub fn span(seconds: u64) -> String {
    let units = [(seconds / 86_400, "d"), (seconds / 3600 % 24, "h"), (seconds / 60 % 60, "min"), (seconds % 60, "s")];
    let largest = units.iter().skip_while(|(amount, _)| *amount == 0).take(2).filter(|(amount, _)| *amount > 0);
    let words: Vec<String> = largest.map(|(amount, unit)| format!("{amount} {unit}")).collect();
    if words.is_empty() { "0 s".to_owned() } else { words.join(" ") }
}

/// By its name, or by its figure if it has none.
pub fn scale_name(rules: &Ruleset, scale: Scale) -> String {
    let figure =
        || if rules.options.scaling == Scaling::Number { scale.in_pips().to_string() } else { scale.to_string() };
    rules.scales.iter().find(|(_, dice)| **dice == scale).map_or_else(figure, |(name, _)| name.to_string())
}

/// As `set` takes it. Only Star Wars tells two equal figures apart, and a static Soak counts armor in pips.
pub fn protection(protection: Protection, rules: &Ruleset) -> String {
    match protection {
        Protection { physical, energy } if physical == energy && !rules.game.star_wars => {
            if rules.has_static_defenses() { format!("+{}", physical.in_pips()) } else { physical.pool().signed() }
        }
        _ => protection.to_string(),
    }
}

/// `850 m`, `12.4 km`.
pub fn distance(meters: f64) -> String {
    if meters < 2000.0 { format!("{meters:.0} m") } else { format!("{:.1} km", meters / 1000.0) }
}

/// `12.5 m`, or in space `3 units`.
pub fn length(figure: impl ToString, unit: Unit) -> String {
    match (figure.to_string(), unit) {
        (figure, Unit::Meters) => format!("{figure} m"),
        (figure, Unit::Space) if figure == "1" => "1 unit".to_owned(),
        (figure, Unit::Space) => format!("{figure} units"),
    }
}

/// As a label says it.
pub fn unit_name(unit: Unit) -> &'static str {
    match unit {
        Unit::Meters => "meters",
        Unit::Space => "units",
    }
}

/// `Day 1, 00:04:35`.
pub fn clock(seconds: u64) -> String {
    format!("Day {}, {:02}:{:02}:{:02}", seconds / 86_400 + 1, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60)
}

/// `26%`, with more care near the ends, where rounding would promise too much.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        ..1e-10 => "0%".to_owned(),
        ..0.1 => "<0.1%".to_owned(),
        percent if percent > 100.0 - 1e-10 => "100%".to_owned(),
        99.9.. => ">99.9%".to_owned(),
        percent @ (..1.0 | 99.0..) => format!("{percent:.1}%"),
        percent => format!("{percent:.0}%"),
    }
}

/// A message for someone who pressed a button. Advice that names a command or an option always stands in brackets or
/// after a semicolon, and is left out.
pub fn without_commands(message: &str) -> String {
    let names_one = |text: &str| text.contains(['`', '=']) || text.contains(" --") || text.contains(" -r ");
    let aside = message.split_once(" (").and_then(|(start, rest)| Some((start, rest.split_once(')')?)));
    let text = match aside {
        Some((start, (aside, end))) if names_one(aside) => format!("{start}{end}"),
        _ => message.to_owned(),
    };
    let clauses = text.split("; ").enumerate().filter(|(place, clause)| *place == 0 || !names_one(clause));
    clauses.map(|(_, clause)| clause).collect::<Vec<_>>().join("; ")
}

/// Users' text with nothing left in it that a terminal would obey. Line ends stay.
pub fn printable(text: &str) -> String {
    text.replace(|letter| letter != '\n' && is_unprintable(letter), "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::without_commands;

    #[test]
    fn advice_that_names_a_command_is_left_out_and_other_advice_stays() {
        for (message, plain) in [
            ("Bo is prone; `stand` gets him up", "Bo is prone"),
            ("it is too late (see `rest`); ask the GM", "it is too late; ask the GM"),
            ("the roll is now 3D; add the total with -r check=9", "the roll is now 3D"),
            ("Bo (a droid) cannot; try --overrule", "Bo (a droid) cannot"),
        ] {
            assert_eq!(without_commands(message), plain);
        }
    }
}
