//! Attributes, and the skills and specializations over them. A stored `score` may be stale, so none is read.

use serde_json::Value;
use wilddie_rules::sheet::{Ratings, Skill, SkillId, skill_key};

use super::{item_name, items, payload};
use crate::json::fields::{Report, flag, text};

const USUAL: [(&str, &str); 6] = [
    ("agi", "agility"),
    ("kno", "knowledge"),
    ("mec", "mechanical"),
    ("per", "perception"),
    ("str", "strength"),
    ("tec", "technical"),
];
/// Those that most sheets leave at nothing. A world names the last four in its settings.
const RARE: [(&str, &str); 5] =
    [("met", "metaphysics"), ("ca1", "custom 1"), ("ca2", "custom 2"), ("ca3", "custom 3"), ("ca4", "custom 4")];

fn attribute_pips(actor: &Value, key: &str, report: &mut Report) -> i64 {
    report.sum(payload(actor), &[&format!("/attributes/{key}/base"), &format!("/attributes/{key}/mod")])
}

pub fn read(actor: &Value, ratings: &mut Ratings, report: &mut Report) {
    for (key, name) in USUAL.into_iter().filter(|(key, _)| payload(actor)["attributes"].get(key).is_some()) {
        let pips = attribute_pips(actor, key, report);
        if text(payload(actor), &format!("/attributes/{key}/base")).is_empty() {
            report.warn(format!("its {name} is not filled in; check it"));
        }
        ratings.set_attribute(name, report.rating(name, pips));
    }
    for (key, name) in RARE {
        let pips = attribute_pips(actor, key, report);
        if pips != 0 {
            ratings.set_attribute(name, report.rating(name, pips));
        }
    }

    let mut look_flat = Vec::new();
    for item in items(actor, &["skill", "specialization"]) {
        let (data, name) = (payload(item), item_name(item));
        let broad = text(data, "/skill");
        let key = match item["type"] == "specialization" && !broad.is_empty() {
            true if !skill_key(&name).starts_with(&format!("{}:", skill_key(&broad))) => format!("{broad}: {name}"),
            _ => name,
        };
        let (key, own) = (skill_key(&key), report.sum(data, &["/base", "/mod"]));
        // A player's sheet lists every skill of the game, most of them untrained.
        if own == 0 || key.is_empty() {
            continue;
        }
        let listed_under = text(data, "/attribute").to_lowercase();
        let skill = match USUAL.iter().chain(&RARE).find(|(key, _)| *key == listed_under) {
            _ if flag(data, "/isAdvancedSkill") == Some(true) => {
                Skill { advanced: true, ..Skill::new(report.rating(&key, own)) }
            }
            Some(&(attribute, name)) => {
                let base = attribute_pips(actor, attribute, report);
                let pips = base + own;
                look_flat.extend((base > 0).then(|| own >= base || text(data, "/total") == own.to_string()));
                let attribute = ratings.attributes.iter().map(|(listed, _)| listed).find(|listed| ***listed == *name);
                Skill { attribute: attribute.cloned(), ..Skill::new(report.rating(&key, pips)) }
            }
            None => {
                report.warn(format!("the skill \"{key}\" is over no known attribute, so it is left out"));
                continue;
            }
        };
        ratings.skills.insert(SkillId::new(&key), skill);
    }
    // Few skills double their attribute, so a sheet on which nearly all do was likely filled in another way.
    let flat = look_flat.iter().filter(|&&flat| flat).count();
    if flat > 0 && 4 * flat >= 3 * look_flat.len() {
        report.warn(
            "its skills are added to their attributes, but look like those of a world that uses flat skills, which \
             the file does not record; if it does, the totals are too high, so correct them with `set`",
        );
    }
}
