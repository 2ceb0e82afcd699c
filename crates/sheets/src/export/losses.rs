//! What differs between a sheet and the same sheet written out and read back.

use std::collections::BTreeSet;

use serde_json::Value;
use wilddie_rules::ruleset::Ruleset;

use super::phrases;
use crate::document::Participant;
use crate::{Billing, Block};

pub fn warning(block: &Block, text: &str, format: &str, rules: &Ruleset) -> Option<String> {
    let name = block.title();
    let what = match crate::read(text.as_bytes(), rules).as_ref().map(|import| &import.blocks[..]) {
        Ok([read]) => {
            let mut lost = BTreeSet::new();
            compare("", &figures(block, rules), &figures(read, rules), &mut lost);
            let lost: Vec<String> = lost.into_iter().collect();
            (!lost.is_empty()).then(|| format!("does not give back the same {}", lost.join(", ")))?
        }
        _ if block.sheet.kind().is_site() => "shows a building, but cannot be imported as one".to_owned(),
        _ => "does not read back as this sheet".to_owned(),
    };
    Some(format!("{name}: {format} {what}; TOML and JSON hold everything"))
}

/// The sheet, the role and the place, with whatever follows from the rules spelt out, so that only real differences
/// show.
fn figures(block: &Block, rules: &Ruleset) -> Value {
    let (sheet, skills) = (&block.sheet, &rules.skills);
    let mut plain = Block {
        billing: Billing { role: block.billing.role, place: block.billing.place.clone(), ..Billing::default() },
        ..block.clone()
    };
    if let Some(being) = plain.sheet.being_mut() {
        let written = sheet.ratings();
        being.ratings.attributes = phrases::attributes(sheet, rules);
        for (name, skill) in &mut being.ratings.skills {
            skill.advanced = skill.is_advanced(skills, name);
            skill.attribute = written.find(skills, name).and_then(|found| written.attribute_behind(skills, &found));
        }
    }
    serde_json::json!(Participant::new(&plain))
}

fn compare(path: &str, written: &Value, read: &Value, lost: &mut BTreeSet<String>) {
    match (written, read) {
        _ if written == read => {}
        (Value::Object(own), Value::Object(other)) => {
            for key in own.keys().chain(other.keys()) {
                let inner = format!("{path} {}", key.replace('_', " "));
                compare(inner.trim(), &written[key], &read[key], lost);
            }
        }
        (Value::Array(own), Value::Array(other)) if path == "weapons" && own.len() == other.len() => {
            for (written, read) in own.iter().zip(other) {
                compare(&format!("{}'s", written["name"].as_str().unwrap_or("weapon")), written, read, lost);
            }
        }
        _ => drop(lost.insert(path.to_owned())),
    }
}
