//! The weapons and powers of a compendium. A power's figures stand only in its description, laid out as books do.

use regex::bytes::Regex;
use serde_json::Value;
use wilddie_rules::force::Power;
use wilddie_rules::house_rules::MOST_LETTERS;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{Kind, skill_key};

use super::{item_name, payload, weapon};
use crate::Item;
use crate::json::fields::{Report, text};
use crate::text::spelt_number;

pub fn is_item(document: &Value) -> bool {
    (document["type"] == "weapon"
        && payload(document).get("damage").is_some_and(|damage| damage.get("score").is_some()))
        || document["type"] == "manifestation"
}

pub fn read(item: &Value, rules: &Ruleset, report: &mut Report) -> Option<Item> {
    if item["type"] == "weapon" {
        return weapon::carried(item, Kind::Character, rules, report).map(|weapon| Item::Weapon(Box::new(weapon)));
    }
    let prose = crate::json::fields::plain(&text(payload(item), "/description"));
    let power = Power::from_settings(settings(&prose, report)).ok().filter(|power| power.needs().next().is_some());
    if power.is_none() {
        report.warn("its description gives no difficulty for control, sense or alter, so it is skipped");
    }
    Some(Item::Power(skill_key(&item_name(item)).into(), Box::new(power?)))
}

/// What stands under a heading, up to the next.
fn under<'a>(prose: &'a str, heading: &Regex) -> Option<&'a str> {
    let rest = &prose[heading.find(prose.as_bytes())?.end()..];
    let next = pattern!(
        r"(?i)(control|sense|alter)\sdifficulty\s?:|(effect|warning|time\sto\suse|required\spowers?|note)\s?:"
    );
    Some(rest[..next.find(rest.as_bytes()).map_or(rest.len(), |next| next.start())].trim())
}

fn settings(prose: &str, report: &mut Report) -> Vec<(String, String)> {
    let has = |text: &str, pattern: &Regex| pattern.is_match(text.as_bytes());
    let rolls = [
        ("control", pattern!(r"(?i)control\sdifficulty\s?:")),
        ("sense", pattern!(r"(?i)sense\sdifficulty\s?:")),
        ("alter", pattern!(r"(?i)alter\sdifficulty\s?:")),
    ];
    let rolls: Vec<_> =
        rolls.into_iter().filter_map(|(skill, heading)| Some((skill, under(prose, heading)?))).collect();
    let mut settings = Vec::new();
    for &(skill, words) in &rolls {
        let levels = pattern!(r"(?i)\b((very\s)?(easy|difficult)|moderate|heroic)\b").find_iter(words.as_bytes());
        let mut parts: Vec<String> = levels.map(|level| words[level.range()].to_lowercase()).collect();
        parts.dedup();
        if has(words, pattern!(r"(?i)\b(control\sor\sperception|perception\sor\scontrol)")) {
            parts.push(
                if has(words, pattern!(r"(?i)\b(plus|add(s|ed|ing)?)\b")) { "+opposed" } else { "opposed" }.into(),
            );
        }
        if parts.is_empty() {
            report.warn(format!("its {skill} difficulty names no level, so it is taken as moderate"));
            parts.push("moderate".into());
        }
        settings.push((skill, parts.join("; ")));
    }
    for (key, word) in [("proximity", pattern!("(?i)proximity")), ("relationship", pattern!("(?i)relationship"))] {
        let skills: Vec<&str> = rolls.iter().filter(|(_, words)| has(words, word)).map(|&(skill, _)| skill).collect();
        settings.extend((!skills.is_empty()).then(|| (key, skills.join(","))));
    }
    let is_kept_up = has(prose, pattern!(r"(?i)(may|can|must)\sbe\skept\s.{0,3}up"));
    let is_dark =
        under(prose, pattern!(r"(?i)warning\s?:")).is_some_and(|words| has(words, pattern!(r"(?i)dark\sside\spoint")));
    settings.extend([("kept-up", is_kept_up.to_string()), ("dark", is_dark.to_string())]);
    if let Some(words) = under(prose, pattern!(r"(?i)time\sto\suse\s?:")) {
        let time = time_to_use(&words.to_lowercase());
        if time.is_none() {
            report.warn("its time to use cannot be read, so it works at once");
        }
        settings.extend(time);
    }
    let effect = under(prose, pattern!(r"(?i)effect\s?:")).and_then(|words| words.split_inclusive(". ").next());
    settings.extend(
        effect.filter(|words| !words.is_empty()).map(|words| ("summary", words.chars().take(MOST_LETTERS).collect())),
    );
    settings.into_iter().map(|(key, text)| (key.to_owned(), text)).collect()
}

fn time_to_use(words: &str) -> Option<(&'static str, String)> {
    let found = pattern!(r"(\w+)\s(round|minute|hour|day)").find(words.as_bytes())?;
    let (number, unit) = words[found.range()].split_once(' ')?;
    let number: u64 = number.parse::<u16>().ok().map(u32::from).or_else(|| spelt_number(number))?.into();
    let (key, length) = match unit {
        "round" => ("takes-rounds", 1),
        "minute" => ("takes-seconds", 60),
        "hour" => ("takes-seconds", 3600),
        _ => ("takes-seconds", 86_400),
    };
    // One round is what any power takes.
    Some((key, if number * length > 1 { (number * length).to_string() } else { "none".into() }))
}
