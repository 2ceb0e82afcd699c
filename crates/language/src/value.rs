//! Single values: codes, words of the game, durations and the GM's own text.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use strum::VariantNames;
use wilddie_dice::{Pool, Rating};
use wilddie_rules::ruleset::{Ruleset, Scaling};
use wilddie_rules::sheet::{Name, Protection, Scale, SkillId, skill_key};

use crate::{Error, names};

pub const MAX_NAME: usize = 60;
const MAX_MOVE: u32 = 100_000;
const MAX_TEXT: usize = 2000;
const MAX_NUMBER: u32 = 1_000_000_000;

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, Error> {
    text.parse().map_err(Error::bad_value)
}

pub fn optional<T>(text: &Option<String>, read: impl Fn(&str) -> Result<T, Error>) -> Result<Option<T>, Error> {
    text.as_deref().map(read).transpose()
}

/// `none` is how a value is taken away.
pub fn or_none<T>(text: &str, read: impl Fn(&str) -> Result<T, Error>) -> Result<Option<T>, Error> {
    if text.eq_ignore_ascii_case("none") { Ok(None) } else { read(text).map(Some) }
}

pub fn kebab(text: &str) -> String {
    text.trim().to_lowercase().replace([' ', '_'], "-")
}

/// One of a closed set of words.
pub fn word<T: FromStr + VariantNames>(text: &str) -> Result<T, Error> {
    kebab(text).parse().map_err(|_| not_one_of(text, T::VARIANTS.iter().copied()))
}

pub fn not_one_of<'a>(text: &str, choices: impl IntoIterator<Item = &'a str>) -> Error {
    Error::bad_value(format!("\"{text}\" is not one of: {}", choices.into_iter().collect::<Vec<_>>().join(", ")))
}

/// The entry of one of the rules' lists that is meant.
pub fn listed<'a, T>(list: &'a BTreeMap<Name, T>, typed: &str) -> Result<(&'a Name, &'a T), Error> {
    let (entries, known): (Vec<_>, Vec<&str>) = (list.iter().collect(), list.keys().map(|name| &**name).collect());
    Ok(entries[names::pick(typed, &known, || not_one_of(typed, known.iter().copied()).message)?])
}

pub fn yes_or_no(text: &str) -> Result<bool, Error> {
    match kebab(text).as_str() {
        "yes" | "y" | "true" | "on" => Ok(true),
        "no" | "n" | "false" | "off" => Ok(false),
        _ => Err(not_one_of(text, ["yes", "no"])),
    }
}

pub fn number(text: &str) -> Result<u32, Error> {
    let number = text.trim().parse().ok().filter(|&number| number <= MAX_NUMBER);
    number.ok_or_else(|| Error::bad_value(format!("\"{text}\" is not a whole number from 0 to {MAX_NUMBER}")))
}

pub fn movement(text: &str) -> Result<u32, Error> {
    let movement = text.trim().parse().ok().filter(|&movement| movement <= MAX_MOVE);
    movement
        .ok_or_else(|| Error::bad_value(format!("\"{text}\" is not a Move; give whole meters from 0 to {MAX_MOVE}")))
}

/// A number, or with a sign in front a change to the old one.
pub fn number_over(old: u32, text: &str) -> Result<u32, Error> {
    if !has_sign(text) {
        return number(text);
    }
    let new = old.checked_add_signed(signed_number(text.trim())?);
    number(
        &new.ok_or_else(|| Error::bad_value(format!("it is only {old}, so {text} would leave less than nothing")))?
            .to_string(),
    )
}

/// A code, or with a sign in front so much more or less than the base.
pub fn rating_over(base: Rating, text: &str) -> Result<Rating, Error> {
    if !has_sign(text) {
        return parse(text);
    }
    match base.in_pips() + parse::<Pool>(text)?.in_pips() {
        ..0 => Err(Error::bad_value(format!("it starts from {base}, so {text} would leave less than nothing"))),
        pips => Ok(Rating::from_pips(pips)),
    }
}

pub fn has_sign(text: &str) -> bool {
    text.trim_start().starts_with(['+', '-', '−'])
}

pub fn signed_number(text: &str) -> Result<i32, Error> {
    match text.strip_prefix(['-', '−']) {
        Some(digits) => Ok(-number(digits)?.cast_signed()),
        None => Ok(number(text)?.cast_signed()),
    }
}

pub fn pair(text: &str) -> Result<(&str, &str), Error> {
    let pair = text.split_once('=').filter(|(key, _)| !key.is_empty());
    pair.ok_or_else(|| Error::bad_value(format!("\"{text}\" needs the form NAME=VALUE, with no spaces around the =")))
}

/// For a key that starts with someone's name, which may hold a = of its own.
pub fn last_pair(text: &str) -> Result<(&str, &str), Error> {
    pair(text).map(|first| text.rsplit_once('=').unwrap_or(first))
}

/// Values with commas between them, where `2..12` is every one from the first to the last.
pub fn series(text: &str, read: impl Fn(&str) -> Result<i32, Error>) -> Result<Vec<i32>, Error> {
    const MOST: usize = 100;
    let mut values = Vec::new();
    for part in text.split(',') {
        let (first, last) = part.split_once("..").unwrap_or((part, part));
        let span = read(first.trim())?..=read(last.trim())?;
        if span.is_empty() {
            return Err(Error::bad_value(format!("\"{part}\" runs backwards; give the lower end first")));
        }
        values.extend(span.take(MOST + 1));
        if values.len() > MOST {
            return Err(Error::bad_value(format!("\"{text}\" is too many values; give at most {MOST}")));
        }
    }
    Ok(values)
}

/// Physical and energy, as `+2D/+1D`; one code stands for both.
pub fn protection(text: &str) -> Result<Protection, Error> {
    let (physical, energy) = text.split_once('/').unwrap_or((text, text));
    Ok(Protection { physical: parse(physical)?, energy: parse(energy)? })
}

/// By its name, or by how far it is from character scale.
pub fn scale(text: &str, rules: &Ruleset) -> Result<Scale, Error> {
    let named = rules.scales.get(kebab(text).as_str()).copied();
    // Where scale is in dice, a bare 2 could be meant as 2D.
    let is_doubtful = rules.options.scaling == Scaling::Dice
        && text.trim().parse().is_ok_and(|number: u32| number > 0)
        && !has_sign(text);
    let figure = if rules.options.scaling == Scaling::Dice { "dice, such as 2D" } else { "a number, such as 6 or -3" };
    let unfit = || {
        Error::bad_value(format!(
            "{}; or give {figure}",
            not_one_of(text, rules.scales.keys().map(|name| &**name)).message
        ))
    };
    named.or_else(|| text.parse().ok().filter(|_| !is_doubtful)).ok_or_else(unfit)
}

/// In seconds.
pub fn duration(text: &str, rules: &Ruleset) -> Result<u64, Error> {
    let unreadable =
        || Error::bad_value(format!("\"{text}\" is not a duration; write one like 30s, 2m, 1h30m, 3d or 4r"));
    let lower = text.to_lowercase();
    let (mut rest, mut seconds) = (lower.trim(), 0_u64);
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).ok_or_else(unreadable)?);
        let (unit, after) = after.split_at(after.find(|letter: char| letter.is_ascii_digit()).unwrap_or(after.len()));
        let unit = match unit.trim() {
            "s" | "sec" | "second" | "seconds" => 1,
            "r" | "round" | "rounds" => rules.time.round,
            "m" | "min" | "minute" | "minutes" => 60,
            "h" | "hour" | "hours" => 3600,
            "d" | "day" | "days" => 24 * 3600,
            "w" | "week" | "weeks" => 7 * 24 * 3600,
            _ => return Err(unreadable()),
        };
        seconds = seconds.saturating_add(u64::from(digits.parse::<u32>().map_err(|_| unreadable())?) * unit);
        rest = after;
    }
    if seconds == 0 { Err(unreadable()) } else { Ok(seconds) }
}

/// Letters that would let text pose as something else in a terminal or on a page.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn tidy(text: &str, most: usize) -> Result<Name, Error> {
    let tidy = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if tidy.is_empty() || tidy.chars().count() > most || tidy.contains(is_unprintable) {
        return Err(Error::bad_value(format!("give from 1 to {most} characters, and no control characters")));
    }
    Ok(tidy.into())
}

pub fn name(text: &str) -> Result<Name, Error> {
    let name = tidy(text, MAX_NAME).map_err(|error| Error::bad_value(format!("for a name, {error}")))?;
    if name.starts_with('-') {
        return Err(Error::bad_value(format!("\"{name}\" cannot be a name, because it starts with -")));
    }
    Ok(name)
}

pub fn text(text: &str) -> Result<Name, Error> {
    tidy(text, MAX_TEXT)
}

/// The choice most like what was typed, if any is close.
pub fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(MAX_NAME).collect();
    let scored = choices.into_iter().map(|choice| (strsim::jaro_winkler(&typed, &choice.to_lowercase()), choice));
    scored.filter(|(score, _)| *score > 0.8).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, choice)| choice)
}

pub fn did_you_mean<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, choices).map(|choice| format!("; did you mean {choice}?")).unwrap_or_default()
}

pub fn skill(text: &str) -> Result<SkillId, Error> {
    name(&skill_key(text)).map(|name| SkillId::new(&name))
}
