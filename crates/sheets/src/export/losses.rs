//! What differs between a sheet and the same sheet written out and read back.

use std::collections::BTreeSet;

use serde_json::Value;
use wilddie_rules::internal::Ruleset;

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
        _ => "of it cannot be imported".to_owned(),
    };
    Some(format!("{name}: {format} {what}; TOML and JSON hold everything"))
}

/// The sheet alone, without what changes no roll: a skill that is listed under its usual attribute.
fn figures(block: &Block, rules: &Ruleset) -> Value {
    let (mut block, skills) = (Block { billing: Billing::default(), ..block.clone() }, &rules.skills);
    for (name, skill) in &mut block.sheet.skills {
        let usual = skills.attribute_of(wilddie_rules::internal::broad_skill(name));
        skill.attribute.take_if(|listed| usual.is_some_and(|usual| skills.same(usual, listed)));
        skill.advanced |= skills.is_advanced(name);
    }
    serde_json::json!(Participant::new(&block))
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
