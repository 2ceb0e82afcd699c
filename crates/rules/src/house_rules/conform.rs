//! Holds settings against their shape, and gives each its one spelling.

use std::ops::RangeInclusive;

use toml::{Table, Value};
use wilddie_dice::{Pool, Rating};

use super::patch::is_none;
use super::*;
use crate::checks::Difficulty;
use crate::combat::Ranges;
use crate::force::Needs;
use crate::ruleset::Price;
use crate::sheet::{Damage, Scale, skill_key};

pub const MOST_NAME_LETTERS: usize = 40;

impl Shape {
    pub(super) fn conform(&self, value: &Value, key: &Key) -> Result<Value, Fault> {
        let unfit = || Flaw::Unfit { found: value.clone(), wanted: self.clone() }.at(key);
        match (self.present(), value) {
            (Shape::Record(fields), Value::Table(table)) => record(fields, table, key).map(Value::Table),
            (Shape::Named(spelling, item), Value::Table(table)) => named(*spelling, item, table, key).map(Value::Table),
            (Shape::Chart(row), Value::Array(rows)) => chart(row, rows, key).map(Value::Array),
            (Shape::List(length, item), Value::Array(items)) => list(length, item, items, key).map(Value::Array),
            (Shape::List(length, item), _) if self.is_cell() => {
                let text = plain(value).ok_or_else(unfit)?;
                let items: Vec<Value> =
                    text.split(',').filter(|item| !item.trim().is_empty()).map(Value::from).collect();
                list(length, item, &items, key).map(Value::Array)
            }
            (shape, _) => plain(value).and_then(|text| shape.read(text.trim())).ok_or_else(unfit),
        }
    }

    fn read(&self, text: &str) -> Option<Value> {
        let small = |code: &Pool| code.dice.abs() <= MOST_RULE_DICE && code.pips.abs() <= MOST_RULE_PIPS;
        let code = || text.parse().ok().filter(small);
        let is_text = (1..=MOST_LETTERS).contains(&text.chars().count()) && !text.contains(char::is_control);
        let signed = |code: Pool| if code.is_zero() { code.to_string() } else { code.signed() };
        Some(match self {
            Shape::Switch | Shape::Flag => match &*hyphened(text) {
                "yes" | "y" | "true" | "on" => true.into(),
                "no" | "n" | "false" | "off" => false.into(),
                _ => return None,
            },
            Shape::Whole(range) => text.parse().ok().filter(|number| range.contains(number)).map(Value::Integer)?,
            Shape::Fraction(range) => text.parse().ok().filter(|number| range.contains(number)).map(Value::Float)?,
            Shape::Dice => code().filter(|code| code.dice >= 0 && code.in_pips() >= 0)?.to_string().into(),
            Shape::Penalty => signed(code().filter(|code| code.dice <= 0 && code.in_pips() <= 0)?).into(),
            Shape::Modifier => signed(code()?).into(),
            Shape::Rating => text.parse().ok().filter(|rating: &Rating| small(&rating.pool()))?.to_string().into(),
            Shape::Scale => {
                match text.parse::<Scale>().ok().filter(|scale| scale.in_pips().abs() <= 3 * MOST_RULE_DICE)? {
                    scale if text.parse::<i32>().is_ok() && scale != Scale::PERSON => {
                        scale.in_pips().to_string().into()
                    }
                    scale => scale.to_string().into(),
                }
            }
            Shape::Difficulty => text.parse::<Difficulty>().ok()?.to_string().into(),
            Shape::Needs => Some(text).filter(|_| is_text)?.parse::<Needs>().ok()?.to_string().into(),
            Shape::Text => Some(text).filter(|_| is_text)?.into(),
            Shape::Price => text.parse::<Price>().ok()?.to_string().into(),
            Shape::Ranges => text.parse::<Ranges>().ok()?.to_string().into(),
            Shape::Damage => {
                let fits = |damage: &Damage| damage.outer_rings.len() < MOST_ROWS && damage.codes().all(|c| small(&c));
                text.parse().ok().filter(fits)?.to_string().into()
            }
            Shape::Word(words) => (*words.iter().find(|word| same_word(word, text))?).into(),
            Shape::Name(spelling) => spelling.spell(text)?.into(),
            _ => return None,
        })
    }
}

/// Whatever was typed on a command line is text, so every figure may come as text.
pub(super) fn plain(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Integer(number) => Some(number.to_string()),
        Value::Float(number) => Some(number.to_string()),
        Value::Boolean(switch) => Some(switch.to_string()),
        _ => None,
    }
}

impl Spelling {
    /// Dots part keys, commas part lists, and a slash parts a building from its section.
    fn spell(self, text: &str) -> Option<String> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (name, marks) = match self {
            Spelling::AsWritten => (text, " -'()"),
            Spelling::Hyphened => (hyphened(&text), "-"),
            Spelling::Skill => (skill_key(&text), " :/'"),
        };
        let fits = name.starts_with(char::is_alphanumeric)
            && name.chars().count() <= MOST_NAME_LETTERS
            && name.chars().all(|letter| letter.is_alphanumeric() || marks.contains(letter));
        (fits && !same_word(&name, NONE)).then_some(name)
    }
}

fn count(found: usize, wanted: &RangeInclusive<usize>, key: &Key) -> Result<(), Fault> {
    if wanted.contains(&found) { Ok(()) } else { Err(Flaw::Count { found, wanted: wanted.clone() }.at(key)) }
}

fn record(fields: &[(String, Shape)], table: &Table, key: &Key) -> Result<Table, Fault> {
    let mut given = vec![None; fields.len()];
    for (name, value) in table {
        let exactly = fields.iter().position(|(field, _)| field == name);
        let Some(place) = exactly.or_else(|| fields.iter().position(|(field, _)| same_word(field, name))) else {
            return Err(Flaw::Unknown(fields.iter().map(|(field, _)| field.clone()).collect()).at(&key.join(name)));
        };
        if given[place].replace(value).is_some() {
            return Err(Flaw::Repeated.at(&key.join(name)));
        }
    }
    let mut record = Table::new();
    for ((name, shape), value) in fields.iter().zip(given) {
        match value.filter(|value| !is_none(value)) {
            Some(value) => _ = record.insert(name.clone(), shape.conform(value, &key.join(name))?),
            None if shape.is_optional() => {}
            None => return Err(Flaw::Missing.at(&key.join(name))),
        }
    }
    Ok(record)
}

fn named(spelling: Spelling, item: &Shape, table: &Table, key: &Key) -> Result<Table, Fault> {
    let entries: Vec<_> = table.iter().filter(|(_, value)| !is_none(value)).collect();
    count(entries.len(), &(0..=MOST_NAMES), key)?;
    let mut named = Table::new();
    for (name, value) in entries {
        let key = key.join(name);
        let unfit = || Flaw::Unfit { found: name.as_str().into(), wanted: Shape::Name(spelling) }.at(&key);
        let name = spelling.spell(name).ok_or_else(unfit)?;
        if named.keys().any(|other| same_word(other, &name)) {
            return Err(Flaw::Repeated.at(&key));
        }
        named.insert(name, item.conform(value, &key)?);
    }
    Ok(named)
}

fn list(length: &RangeInclusive<usize>, item: &Shape, items: &[Value], key: &Key) -> Result<Vec<Value>, Fault> {
    let kept = (1..).zip(items).filter(|(_, value)| !is_none(value));
    count(kept.clone().count(), length, key)?;
    kept.map(|(number, value): (usize, _)| item.conform(value, &key.join(number))).collect()
}

/// A band reaches up to the next. It may say so with `to`, which is checked and not kept.
fn chart(row: &Shape, rows: &[Value], key: &Key) -> Result<Vec<Value>, Fault> {
    let mut rows: Vec<Value> = rows.iter().filter(|row| !is_none(row)).cloned().collect();
    let ends: Vec<Option<Value>> = rows.iter_mut().map(|row| row.as_table_mut()?.remove("to")).collect();
    let rows = list(&(1..=MOST_ROWS), row, &rows, key)?;
    let starts: Vec<i64> = rows.iter().filter_map(|row| row.get("from")?.as_integer()).collect();
    for (place, (&start, end)) in starts.iter().zip(ends).enumerate() {
        let (own_end, next_start) = (key.join(place + 1).join("to"), key.join(place + 2).join("from"));
        let end = end.map(|end| Shape::Whole(-1000..=1000).conform(&end, &own_end)).transpose()?;
        match (end.and_then(|end| end.as_integer()), starts.get(place + 1).copied()) {
            (Some(end), _) if end < start => return Err(Flaw::EndsBeforeItStarts.at(&own_end)),
            (Some(end), None) => return Err(Flaw::Gap { from: end + 1, to: None }.at(&own_end)),
            (Some(end), Some(next)) if next > end + 1 => {
                return Err(Flaw::Gap { from: end + 1, to: Some(next - 1) }.at(&next_start));
            }
            (end, Some(from)) if from <= end.unwrap_or(start) => {
                return Err(Flaw::Overlap { from, reached: end.unwrap_or(start) }.at(&next_start));
            }
            _ => {}
        }
    }
    Ok(rows)
}
