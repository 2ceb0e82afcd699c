use std::fmt;

use toml::Value;

use super::{Fault, Flaw, Shape};

/// The way to one setting, such as `charts.wounds.2.from`. Rows are counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key(pub Vec<String>);

/// Keys and words are the same whatever their case, and with spaces or underscores for hyphens.
pub fn hyphened(word: &str) -> String {
    word.trim().to_lowercase().replace([' ', '_'], "-")
}

pub fn same_word(one: &str, other: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = char> {
        word.trim().chars().flat_map(char::to_lowercase).map(|letter| if " _".contains(letter) { '-' } else { letter })
    }
    letters(one).eq(letters(other))
}

/// The place of a row that a key counts from 1.
pub fn row_place(step: &str) -> Option<usize> {
    step.parse::<usize>().ok()?.checked_sub(1)
}

impl Key {
    pub fn dotted(text: &str) -> Key {
        Key(text.split('.').map(|step| step.trim().trim_matches('"').to_owned()).collect())
    }

    pub fn join(&self, step: impl ToString) -> Key {
        Key(self.0.iter().cloned().chain([step.to_string()]).collect())
    }

    pub fn find<'a>(&self, settings: &'a Value) -> Option<&'a Value> {
        self.0.iter().try_fold(settings, |value, step| match value {
            Value::Array(rows) => rows.get(row_place(step)?),
            _ => value.as_table()?.iter().find(|(key, _)| same_word(key, step)).map(|(_, value)| value),
        })
    }

    /// What may stand there, whether or not anything does.
    pub fn shape<'a>(&self, whole: &'a Shape) -> Result<&'a Shape, Fault> {
        self.0.iter().enumerate().try_fold(whole, |shape, (depth, step)| {
            let unknown = |known| Flaw::Unknown(known).at(&Key(self.0[..=depth].to_vec()));
            match shape.present() {
                Shape::Record(fields) => (fields.iter().find(|(key, _)| same_word(key, step)).map(|(_, shape)| shape))
                    .ok_or_else(|| unknown(fields.iter().map(|(key, _)| key.clone()).collect())),
                Shape::Named(_, item) | Shape::List(_, item) | Shape::Chart(item) => Ok(&**item),
                _ => Err(unknown(Vec::new())),
            }
        })
    }

    /// Its place among the settings, which is made if it is not there: a new entry, or a row after the last.
    pub(super) fn place<'a>(&self, settings: &'a mut Value, whole: &Shape) -> Result<&'a mut Value, Fault> {
        let (mut value, mut so_far) = (settings, Key::default());
        for step in &self.0 {
            so_far = so_far.join(step);
            let blank = match so_far.shape(whole)?.present() {
                Shape::List(..) | Shape::Chart(_) => Value::Array(Vec::new()),
                _ => Value::Table(toml::Table::new()),
            };
            value = match value {
                Value::Array(rows) => {
                    let place = row_place(step).filter(|&place| place <= rows.len());
                    let place = place.ok_or_else(|| Flaw::NoSuchRow { rows: rows.len() }.at(&so_far))?;
                    if place == rows.len() {
                        rows.push(blank);
                    }
                    &mut rows[place]
                }
                Value::Table(table) => {
                    let key = table.keys().find(|key| same_word(key, step)).unwrap_or(step).clone();
                    table.entry(key).or_insert(blank)
                }
                _ => return Err(Flaw::Unknown(Vec::new()).at(&so_far)),
            };
        }
        Ok(value)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|step| hyphened(step)).collect::<Vec<_>>().join("."))
    }
}
