//! Armor, and the active effects by which Foundry applies its penalty.

use serde_json::Value;
use wilddie_dice::Pool;
use wilddie_rules::sheet::{Armor, Name, Protection, Sheet};

use super::{item_name, items, payload};
use crate::json::fields::{Report, flag, list, text};
use crate::text::quoted;

/// The mode of an effect that adds to a figure.
const ADD: &str = "2";

pub fn is_equipped(item: &Value) -> bool {
    let data = payload(item);
    flag(data, "/equipped/value").or(flag(data, "/equipped")).unwrap_or(true)
}

fn changes(holder: &Value) -> impl Iterator<Item = &Value> {
    let active = list(holder, "/effects").iter().filter(|effect| flag(effect, "/disabled") != Some(true));
    active.flat_map(|effect| list(effect, "/changes"))
}

fn agility_modifier(change: &Value) -> Option<Pool> {
    let adds = text(change, "/key").ends_with(".attributes.agi.mod") && text(change, "/mode") == ADD;
    let pips = i32::from(text(change, "/value").parse::<i8>().ok().filter(|_| adds)?);
    Some(Pool { dice: pips / 3, pips: pips % 3 })
}

pub fn wear(actor: &Value, gear: &mut Vec<Name>, report: &mut Report) -> Option<Armor> {
    let mut worn = None;
    for item in items(actor, &["armor"]) {
        let (data, name) = (payload(item), item_name(item));
        if !is_equipped(item) || worn.is_some() {
            let why = if is_equipped(item) { "is a second armor, and a sheet holds one" } else { "is not equipped" };
            report.warn(format!("{} {why}; it is kept as gear", quoted(&name)));
            gear.push(name.into());
            continue;
        }
        if report.sum(data, &["/damaged"]) > 0 {
            report.warn(format!("{} is damaged, and is read as new", quoted(&name)));
        }
        worn = Some(Armor {
            protection: Protection {
                physical: report.pips(&name, data, "/pr"),
                energy: report.pips(&name, data, "/er"),
            },
            dexterity: changes(item).find_map(agility_modifier).unwrap_or_default(),
            value: report.tally(data, "/cost").filter(|&cost| cost > 0),
            name: name.into(),
        });
    }
    worn
}

/// The armor's penalty is on the item and again on the actor, and counts once. No other effect is applied.
pub fn report_other_effects(actor: &Value, sheet: &Sheet, report: &mut Report) {
    let penalty = sheet.armor().map(|armor| armor.dexterity);
    let holders = list(actor, "/items").iter().filter(|item| is_equipped(item)).chain([actor]);
    let others = holders.flat_map(changes).filter(|change| penalty.is_none() || agility_modifier(change) != penalty);
    let mut others: Vec<String> =
        others.map(|change| quoted(&format!("{} {}", text(change, "/key"), text(change, "/value")))).collect();
    others.sort();
    others.dedup();
    for effect in others {
        report.warn(format!("the active effect {effect} is not applied"));
    }
}
