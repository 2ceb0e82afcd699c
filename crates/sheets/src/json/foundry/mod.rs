//! Actors of Foundry VTT's OpenD6 system. Every code is a number of pips.

mod armor;
mod class;
pub mod pack;
mod skills;
mod vehicle;
mod weapon;

use serde_json::Value;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{BeingKind, BeingSheet, CountedWeapon, Cybernetic, Details, Sheet, Supplies};

use super::fields::{Report, list, note, text};
use crate::text::{as_name, quoted};
use crate::{Block, reader};

/// The types of item that are read, and last those whose figures Foundry has already put on the actor.
#[rustfmt::skip]
const ITEM_TYPES: &[&str] = &[
    "skill", "specialization", "weapon", "vehicle-weapon", "starship-weapon", "armor", "gear", "vehicle-gear",
    "starship-gear", "specialability", "advantage", "disadvantage", "manifestation", "cybernetic",
    "character-template", "species-template",
];

/// The figures of an actor or an item are under `system`, and in older documents under `data`.
fn payload(document: &Value) -> &Value {
    document.get("system").filter(|system| system.is_object()).unwrap_or(&document["data"])
}

fn items<'a>(actor: &'a Value, types: &'a [&str]) -> impl Iterator<Item = &'a Value> {
    list(actor, "/items").iter().filter(|item| types.iter().any(|wanted| item["type"] == *wanted))
}

fn item_name(item: &Value) -> String {
    as_name(&text(item, "/name")).unwrap_or_else(|| text(item, "/type"))
}

/// The end of a translation key such as `OD6S.COVER_HALF`, in lower case.
fn label(data: &Value, path: &str, prefix: &str) -> String {
    let key = text(data, path).to_lowercase();
    key.rsplit('.').next().unwrap_or_default().trim_start_matches(prefix).replace('_', "-")
}

fn is_vehicle(actor: &Value) -> bool {
    (actor["type"] == "vehicle" || actor["type"] == "starship") && payload(actor).get("toughness").is_some()
}

pub fn is_actor(document: &Value) -> bool {
    let is_being = ["character", "npc", "creature"].iter().any(|kind| document["type"] == *kind);
    is_vehicle(document) || (is_being && payload(document).pointer("/attributes/agi").is_some())
}

pub fn read(actor: &Value, rules: &Ruleset, report: &mut Report) -> Block {
    let (mut sheet, supplies) = if is_vehicle(actor) {
        (vehicle::read(actor, rules, report), Supplies::default())
    } else {
        being(actor, rules, report)
    };
    let data = payload(actor);
    if data.get("scale").is_some() {
        sheet.scale = report.pips("its scale", data, "/scale/score").into();
    }
    for item in items(actor, &["gear", "vehicle-gear", "starship-gear"]) {
        sheet.gear.push(match report.number(payload(item), "/quantity") {
            Some(quantity @ 2..) => format!("{quantity} {}", item_name(item)).into(),
            _ => item_name(item).into(),
        });
    }
    for item in items(actor, &["specialability", "advantage", "disadvantage"]) {
        let description = text(payload(item), "/description");
        match description.is_empty() {
            true => sheet.notes.push(item_name(item).into()),
            false => note(&mut sheet, &item_name(item), &description),
        }
    }
    for item in list(actor, "/items").iter().filter(|item| !ITEM_TYPES.iter().any(|known| item["type"] == *known)) {
        let (name, kind) = (quoted(&item_name(item)), quoted(&text(item, "/type")));
        report.warn(format!("{name} is an item of the type {kind}, which is not read"));
    }
    note(&mut sheet, "Description", &text(data, "/description/content"));
    armor::report_other_effects(actor, &sheet, report);
    Block::new(as_name(&text(actor, "/name")), sheet, supplies)
}

fn being(actor: &Value, rules: &Ruleset, report: &mut Report) -> (Sheet, Supplies) {
    let data = payload(actor);
    let [name, template, species] = [(actor, "/name"), (data, "/chartype/content"), (data, "/species/content")]
        .map(|(value, path)| text(value, path));
    let kind = match [&name, &template, &species] {
        descriptions if descriptions.iter().any(|words| reader::is_droid(words)) => BeingKind::Droid,
        _ if actor["type"] == "creature" => BeingKind::Creature,
        _ => BeingKind::Character,
    };
    let (mut sheet, mut being) = (Sheet::new(kind.into()), BeingSheet { kind, ..BeingSheet::default() });
    skills::read(actor, &mut being.ratings, report);
    being.body_points = report.body_points(data, "/wounds/body_points/max");
    note(&mut sheet, "Type", &template);
    note(&mut sheet, "Species", &species);
    sheet.movement = report.tally(data, "/move/value").unwrap_or(sheet.movement);
    let mut tally = |path| report.tally(data, path).unwrap_or_default();
    let mut supplies = Supplies {
        character_points: tally("/characterpoints/value"),
        force_points: tally("/fatepoints/value"),
        credits: tally("/credits/value"),
        ..Supplies::default()
    };

    let mut weapons: Vec<&Value> = items(actor, &["weapon"]).collect();
    // The first is the one in hand.
    weapons.sort_by_key(|item| !armor::is_equipped(item));
    for item in weapons {
        match weapon::carried(item, sheet.kind(), rules, report) {
            Some(CountedWeapon { weapon, count }) => {
                supplies.weapons.set(sheet.weapons.len(), count);
                sheet.weapons.push(weapon);
            }
            None => sheet.gear.push(item_name(item).into()),
        }
    }
    being.armor = armor::wear(actor, &mut sheet.gear, report);
    being.powers = items(actor, &["manifestation"]).map(|power| item_name(power).to_lowercase().into()).collect();
    let part = |item| Cybernetic { name: item_name(item).into(), internal: false, status: None };
    being.cybernetics = items(actor, &["cybernetic"]).map(part).collect();
    if report.sum(data, &["/wounds/value", "/stuns/value"]) > 0 {
        report.warn("its wounds are not imported, as each world numbers them in its own way; give them with `set`");
    }
    (Sheet { details: Details::Being(being), ..sheet }, supplies)
}
