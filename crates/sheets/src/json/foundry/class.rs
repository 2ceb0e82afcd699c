//! What kind of weapon an item is. Its `subtype` is stored in the language of its world, so its figures may have to
//! tell.

use serde_json::Value;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{Kind, WeaponClass, skill_key};

use super::{item_name, label, payload};
use crate::json::fields::text;
use crate::reader::class_by_name;

enum Use {
    Swung,
    Shot,
    Exploded,
}

pub fn of(item: &Value, wielder: Kind, rules: &Ruleset) -> WeaponClass {
    let (data, name) = (payload(item), item_name(item));
    let (skill, named) = (skill_key(&text(data, "/stats/skill")), class_by_name(&name, &rules.gear));
    let subtype = label(data, "/subtype", "");
    let used = match subtype.as_str() {
        "melee" | "mêlée" => Use::Swung,
        "ranged" | "missile" | "thrown" => Use::Shot,
        "explosive" => Use::Exploded,
        _ => by_figures(data, &skill, named, rules),
    };
    let is_hurled = ["missile", "thrown"].contains(&subtype.as_str());
    match used {
        Use::Exploded => WeaponClass::Grenade,
        Use::Swung if skill == "lightsaber" || named == Some(WeaponClass::Lightsaber) => WeaponClass::Lightsaber,
        Use::Swung if wielder == Kind::Creature || rules.skills.same(&skill, "brawling") => WeaponClass::Natural,
        Use::Swung => WeaponClass::Melee,
        Use::Shot if text(data, "/damage/type") == "e" && !is_hurled => WeaponClass::Blaster,
        Use::Shot => WeaponClass::Ranged,
    }
}

fn by_figures(data: &Value, skill: &str, named: Option<WeaponClass>, rules: &Ruleset) -> Use {
    let is_filled = |path: &str| !["", "0"].contains(&text(data, path).as_str());
    let is_any_of = |names: &[&str]| names.iter().any(|name| rules.skills.same(skill, name));
    if is_filled("/blast_radius/1/range") || is_filled("/blast_radius/1/damage") || is_any_of(&["grenade"]) {
        Use::Exploded
    } else if is_any_of(&["melee combat", "brawling", "lightsaber"]) {
        Use::Swung
    } else if named == Some(WeaponClass::Grenade) {
        Use::Exploded
    } else if ["/range/short", "/range/medium", "/range/long"].into_iter().any(is_filled)
        || rules.skills.is_shooting(skill)
        || named.is_some_and(|class| !class.is_melee())
    {
        Use::Shot
    } else {
        Use::Swung
    }
}
