//! One `KEY=VALUE` or `KEY~TEXT`, held against an answer.

use serde_json::Value;

const TOLERANCE: f64 = 1e-9;

pub fn check(answer: &Value, claim: &str) -> Result<(), String> {
    let split = claim.find(['=', '~']).ok_or_else(|| format!("{claim} is not KEY=VALUE or KEY~TEXT"))?;
    let (key, expected) = (&claim[..split], &claim[split + 1..]);
    let found = look_up(answer, key)?;
    let holds = match &claim[split..=split] {
        "=" => agrees(found, expected),
        _ => !found.is_null() && found.to_string().contains(expected),
    };
    if holds { Ok(()) } else { Err(format!("{key} is {found}, which does not fit {claim}")) }
}

fn look_up<'a>(answer: &'a Value, key: &str) -> Result<&'a Value, String> {
    let path: Vec<&str> = key.split('.').collect();
    match path[..] {
        [roll, field @ ("code" | "total" | "difficulty")] if roll != "error" => roll_field(answer, None, roll, field),
        [who, roll, field @ ("code" | "total" | "difficulty")] => roll_field(answer, Some(who), roll, field),
        _ => Ok(answer.pointer(&format!("/{}", path.join("/"))).unwrap_or(&Value::Null)),
    }
}

fn roll_field<'a>(answer: &'a Value, who: Option<&str>, roll: &str, field: &str) -> Result<&'a Value, String> {
    let rolls = answer["rolls"].as_array().ok_or("the answer has no list of rolls")?;
    let (name, nth) = roll.strip_suffix(']').and_then(|roll| roll.split_once('[')).unwrap_or((roll, "1"));
    let index = nth.parse::<usize>().ok().and_then(|nth| nth.checked_sub(1)).ok_or("rolls are counted from 1")?;
    let mut fitting = rolls.iter().filter(|roll| roll["name"] == name && who.is_none_or(|who| roll["who"] == who));
    match fitting.nth(index) {
        // Here `none` says that no such roll was made.
        None => Ok(&Value::Null),
        Some(made) => made.get(field).ok_or_else(|| format!("the {roll} roll has no {field}")),
    }
}

fn agrees(found: &Value, expected: &str) -> bool {
    match found {
        Value::Null => expected == "none",
        Value::Bool(found) => expected.parse() == Ok(*found),
        Value::Number(found) => {
            found.as_f64().zip(expected.parse::<f64>().ok()).is_some_and(|(a, b)| (a - b).abs() < TOLERANCE)
        }
        Value::String(found) => {
            found == expected || die_code(found).is_some_and(|code| Some(code) == die_code(expected))
        }
        Value::Array(_) | Value::Object(_) => false,
    }
}

/// Dice and pips, so that `+2` agrees with `0D+2`. It is apart from the parser under test.
fn die_code(text: &str) -> Option<(i32, i32)> {
    let pips = |text: &str| text.parse().ok().filter(|_| text.starts_with(['+', '-']));
    match text.split_once(['D', 'd']) {
        Some((dice, "")) => Some((dice.parse().ok()?, 0)),
        Some((dice, rest)) => Some((dice.parse().ok()?, pips(rest)?)),
        None => Some((0, pips(text)?)),
    }
}
