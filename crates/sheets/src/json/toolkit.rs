//! Characters saved by OpenD6 Toolkit. Skills are over their attribute, and gear is free text.

use serde_json::Value;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{BeingKind, BeingSheet, Details, Ratings, Sheet, Skill, SkillId, Supplies, skill_key};

use super::fields::{Report, flag, list, note, text};
use crate::limits::MAX_TEXT;
use crate::text::{Page, as_name};
use crate::{Block, reader};

const PROSE: [(&str, &str); 7] = [
    ("Species", "/species"),
    ("Height", "/height"),
    ("Weight", "/weight"),
    ("Appearance", "/appearance"),
    ("Background", "/background"),
    ("Currency", "/currency"),
    ("Notes", "/notes"),
];
const OPTIONS: [(&str, &str); 3] = [
    ("Advantages", "/advantages/items"),
    ("Complications", "/complications/items"),
    ("Special Abilities", "/specialAbilities/items"),
];

/// A game template has a list of attributes too, but no dice in it.
pub fn is_character(value: &Value) -> bool {
    list(value, "/attributes").iter().any(|attribute| attribute.get("dice").is_some())
}

fn pips(code: &Value, report: &mut Report) -> i64 {
    3 * report.sum(code, &["/dice", "/modifierDice"]) + report.sum(code, &["/pips", "/modifierPips"])
}

pub fn read(character: &Value, rules: &Ruleset, report: &mut Report) -> Block {
    let kind = if reader::is_droid(&text(character, "/species")) { BeingKind::Droid } else { BeingKind::Character };
    let mut ratings = Ratings::default();
    // Every skill of the template, trained or not, with its attribute and that attribute's pips.
    let mut listed: Vec<(String, SkillId, i64)> = Vec::new();
    for attribute in list(character, "/attributes") {
        let (name, base) = (SkillId::new(&text(attribute, "/name")), pips(attribute, report));
        if !name.is_empty() && (base != 0 || flag(attribute, "/isExtranormal") != Some(true)) {
            ratings.set_attribute(&name, report.rating(&name, base));
        }
        for skill in list(attribute, "/skills") {
            let (key, own) = (skill_key(&text(skill, "/name")), pips(skill, report));
            if own != 0 && !key.is_empty() {
                let skill = Skill { attribute: Some(name.clone()), ..Skill::new(report.rating(&key, base + own)) };
                ratings.skills.insert(key.as_str().into(), skill);
            }
            listed.push((key, name.clone(), base));
        }
    }
    for narrow in list(character, "/specializations") {
        let broad = skill_key(&text(narrow, "/skillName"));
        let key = skill_key(&format!("{broad}: {}", text(narrow, "/name")));
        let Some((_, attribute, base)) = listed.iter().find(|(skill, ..)| *skill == broad) else {
            report.warn(format!("the specialization \"{key}\" is of no skill on the sheet, so it is left out"));
            continue;
        };
        let pips = base + pips(narrow, report);
        let skill = Skill { attribute: Some(attribute.clone()), ..Skill::new(report.rating(&key, pips)) };
        ratings.skills.insert(SkillId::new(&key), skill);
    }

    let has_points = flag(character, "/health/useBodyPoints") == Some(true);
    let body_points = report.body_points(character, "/health/bodyPoints/max").filter(|_| has_points);
    let being = BeingSheet { kind, ratings, body_points, ..BeingSheet::default() };
    let mut sheet = Sheet { details: Details::Being(being), ..Sheet::new(kind.into()) };
    sheet.movement = report.tally(character, "/move").unwrap_or(sheet.movement);
    let supplies = Supplies {
        character_points: report.tally(character, "/characterPoints").unwrap_or_default(),
        force_points: report.tally(character, "/fatePoints").unwrap_or_default(),
        ..Supplies::default()
    };
    for (label, path) in PROSE {
        note(&mut sheet, label, &text(character, path));
    }
    for (label, path) in OPTIONS {
        let names: Vec<String> = list(character, path).iter().map(|option| text(option, "/name")).collect();
        note(&mut sheet, label, &names.join(", "));
    }
    let wounds = character.pointer("/health/wounds").and_then(Value::as_object);
    if wounds.is_some_and(|wounds| wounds.values().any(|wound| *wound == true)) {
        report.warn("its wounds are not imported; give them with `set`");
    }
    equipped(Block::new(as_name(&text(character, "/name")), sheet, supplies), character, rules, report)
}

fn equipped(block: Block, character: &Value, rules: &Ruleset, report: &mut Report) -> Block {
    let equipment = character["equipment"].as_str().unwrap_or_default();
    if equipment.len() > MAX_TEXT {
        report.warn(format!("its equipment is more than {MAX_TEXT} bytes, so it is left out"));
        return block;
    }
    let mut doubts = Vec::new();
    let block = reader::equip(block, &Page::new(equipment), rules, &mut doubts);
    doubts.into_iter().for_each(|doubt| report.warn(doubt.message));
    block
}
