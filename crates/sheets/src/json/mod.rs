//! Files in JSON, told apart by their keys.

mod fields;
mod foundry;
mod toolkit;

use serde_json::Value;
use wilddie_rules::ruleset::Ruleset;

use crate::limits::{MAX_BLOCKS, MAX_OBJECTS};
use crate::{Import, ImportError, document};

pub fn is_json(text: &str) -> bool {
    pattern!(r#"^\s*(//[^\n]*\s*)*((\[\s*)*\{\s*["}]|\[\s*\]|(\[\s*){4})"#).is_match(text.as_bytes())
}

/// A file holds one sheet, a list of them, or one to a line as Foundry's older compendiums do.
pub fn read(text: &str, rules: &Ruleset) -> Result<Import, ImportError> {
    if text.matches(['{', '[']).count() > MAX_OBJECTS {
        return Err(ImportError::TooManyObjects);
    }
    let values = serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>();
    let values = values.map_err(|error| match error.to_string() {
        message if message.starts_with("recursion limit") => ImportError::TooDeep,
        message => ImportError::BadJson(message),
    })?;
    match &values[..] {
        [own] if own.get("wilddie").is_some() => return document::read_json(text, own, rules),
        // What `export --json` prints has the file inside it.
        [reply] if let Some(Value::String(file)) = reply.get("export") => return crate::read(file.as_bytes(), rules),
        _ => {}
    }

    let sheets: Vec<&Value> =
        values.iter().flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)).collect();
    if sheets.len() > MAX_BLOCKS {
        return Err(ImportError::TooManyBlocks);
    }
    let (mut import, mut refusal) = (Import::default(), None);
    for (number, sheet) in (1..).zip(sheets) {
        let mut report = fields::Report::new(sheet, number, &mut import.warnings);
        if toolkit::is_character(sheet) {
            import.blocks.push(toolkit::read(sheet, rules, &mut report));
        } else if foundry::is_actor(sheet) {
            import.blocks.push(foundry::read(sheet, rules, &mut report));
        } else if foundry::pack::is_item(sheet) {
            import.items.extend(foundry::pack::read(sheet, rules, &mut report));
        } else {
            report.warn("it is no OpenD6 being, vehicle, weapon or power, so it is skipped");
            refusal.get_or_insert_with(|| stranger(sheet));
        }
    }
    if import.blocks.is_empty() && import.items.is_empty() {
        Err(refusal.unwrap_or(ImportError::OtherJson))
    } else {
        Ok(import)
    }
}

fn stranger(value: &Value) -> ImportError {
    let has = |key| value.get(key).is_some();
    if has("version") && (has("attrs") || has("npcs") || (has("info") && has("kind"))) {
        ImportError::CharacterGenerator
    } else if has("type") && (has("system") || has("data")) {
        ImportError::OtherFoundry(format!(
            "document of the type {}",
            crate::text::quoted(&fields::text(value, "/type"))
        ))
    } else {
        ImportError::OtherJson
    }
}
