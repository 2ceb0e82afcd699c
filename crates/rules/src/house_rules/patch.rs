//! A patch merges tables key by key, replaces lists whole, and takes a setting away with the word `none`.

use toml::{Table, Value};

use super::same_word;

pub const NONE: &str = "none";

pub(super) fn is_none(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(NONE))
}

/// The word `none` stays, because only the shape knows whether that setting may go.
pub(super) fn overlay(base: &Table, patch: &Table) -> Table {
    let mut merged = base.clone();
    for (key, new) in patch {
        // A key that the patch spells in two ways is kept twice, to be refused.
        let first = patch.keys().find(|other| same_word(other, key)) == Some(key);
        match (base.iter().find(|(own, _)| first && same_word(own, key)), new) {
            (Some((key, Value::Table(old))), Value::Table(new)) => merged.insert(key.clone(), overlay(old, new).into()),
            (Some((key, _)), _) => merged.insert(key.clone(), new.clone()),
            (None, _) if first => merged.insert(key.clone(), new.clone()),
            (None, _) => merged.insert(format!("{key} "), new.clone()),
        };
    }
    merged
}

/// The least patch that makes one from the other.
pub(super) fn difference(from: &Table, to: &Table) -> Table {
    let old =
        |key: &str| from.get(key).or_else(|| from.iter().find(|(own, _)| same_word(own, key)).map(|(_, old)| old));
    let changed = to.iter().filter_map(|(key, new)| match (old(key), new) {
        (Some(old), _) if old == new => None,
        (Some(Value::Table(old)), Value::Table(new)) => Some((key.clone(), difference(old, new).into())),
        _ => Some((key.clone(), new.clone())),
    });
    let is_gone = |key: &&String| !to.contains_key(*key) && !to.keys().any(|kept| same_word(kept, key));
    changed.chain(from.keys().filter(is_gone).map(|key| (key.clone(), NONE.into()))).collect()
}
