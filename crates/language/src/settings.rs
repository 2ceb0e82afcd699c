//! The settings of a rule set in words: their names, their values, and what is wrong with them.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use toml::Value;
use wilddie_rules::house_rules::{
    Fault, Flaw, Key, MOST_NAME_LETTERS, MOST_RULE_DICE, NONE, Shape, Spelling, same_word,
};
use wilddie_rules::ruleset::{Luck, Ruleset};

use crate::phrases::{capitalized, count, span, spoken};
use crate::value::{did_you_mean, nearest};

const MOST_QUOTED: usize = 60;
const LINE: usize = 100;

#[derive(Deserialize)]
struct Words {
    topics: IndexMap<String, Vec<String>>,
    names: IndexMap<String, String>,
    notes: IndexMap<String, String>,
    values: IndexMap<String, String>,
    #[serde(rename = "only-with")]
    only_with: IndexMap<String, Vec<String>>,
}

static WORDS: LazyLock<Words> =
    LazyLock::new(|| toml::from_str(include_str!("settings.toml")).expect("the built-in words are valid TOML"));

/// By the longest ending of the key that is listed.
fn look_up(words: &'static IndexMap<String, String>, key: &Key) -> Option<&'static str> {
    (0..key.0.len()).find_map(|skipped| words.get(&key.0[skipped..].join("."))).map(String::as_str)
}

pub fn topics() -> impl Iterator<Item = &'static str> {
    WORDS.topics.keys().map(String::as_str)
}

pub fn topic(key: &Key) -> &'static str {
    let holder = WORDS.topics.iter().find(|(_, sections)| key.0.first().is_some_and(|first| sections.contains(first)));
    holder.map_or("Other", |(topic, _)| topic)
}

/// Whether the game has no use for a setting, so that the pages leave it out.
pub fn is_idle(key: &str, rules: &Ruleset) -> bool {
    let features = [
        ("star-wars", rules.game.star_wars),
        ("starships", rules.game.starships),
        ("machines", rules.game.machines),
        ("no-defense", rules.combat.defense.is_none()),
        ("hero-points", rules.options.luck == Luck::Hero),
        ("packs", !rules.healing.medpac.field_aid),
        ("tanks", !rules.healing.tank.time.is_empty()),
        ("surgery", !rules.healing.surgery.difficulty.is_empty()),
    ];
    let mut idle = features.into_iter().filter(|(_, has)| !has).flat_map(|(feature, _)| &WORDS.only_with[feature]);
    idle.any(|start| {
        let mut steps = key.split('.');
        start.split('.').all(|wanted| steps.next().is_some_and(|step| wanted == step || wanted == "*"))
    })
}

/// What it is called among its neighbours.
pub fn heading(key: &Key) -> String {
    let own = || capitalized(&spoken(key.0.last().map_or("", String::as_str)));
    look_up(&WORDS.names, key).map_or_else(own, str::to_owned)
}

/// What a table is called. One with no name of its own borrows that of the table that it is in.
pub fn title(key: &Key) -> String {
    match (WORDS.names.get(&key.0.join(".")), key.0.split_last()) {
        (None, Some((_, parent @ [_, ..]))) => {
            let parent = title(&Key(parent.to_vec()));
            format!("{parent}{} {}", if parent.contains(':') { "," } else { ":" }, heading(key).to_lowercase())
        }
        _ => heading(key),
    }
}

pub fn full_title(key: &Key) -> String {
    match key.0.split_last() {
        Some((_, parent @ [_, ..])) => format!("{} › {}", title(&Key(parent.to_vec())), heading(key)),
        _ => heading(key),
    }
}

pub fn column(table: &Key, column: &Key) -> String {
    if column.0.is_empty() { String::new() } else { heading(&Key([&table.0[..], &column.0[..]].concat())) }
}

pub fn note(key: &Key) -> &'static str {
    WORDS.notes.get(&key.0.join(".")).map_or("", String::as_str)
}

/// As TOML, with a line for each row of a chart.
pub fn in_rows(value: &Value) -> String {
    match value.as_array() {
        Some(rows) if !rows.iter().all(Value::is_str) && value.to_string().len() > LINE => {
            format!("[\n{}]", rows.iter().map(|row| format!("  {row},\n")).collect::<String>())
        }
        _ => value.to_string(),
    }
}

/// As `rules set` takes it.
pub fn typed(shape: &Shape, value: Option<&Value>) -> String {
    match value {
        None if *shape == Shape::Flag => "no".to_owned(),
        None => NONE.to_owned(),
        Some(Value::String(text)) => text.clone(),
        Some(Value::Boolean(on)) => if *on { "yes" } else { "no" }.to_owned(),
        Some(Value::Float(number)) => number.to_string(),
        Some(Value::Array(items)) if shape.is_cell() => {
            items.iter().map(|item| typed(shape, Some(item))).collect::<Vec<_>>().join(", ")
        }
        Some(Value::Table(entries)) if matches!(shape, Shape::Named(..)) => {
            let entry = |(name, entry): (&String, _)| format!("  {} = {entry},\n", Value::from(name.as_str()));
            format!("{{\n{}}}", entries.iter().map(entry).collect::<String>())
        }
        Some(other) => in_rows(other),
    }
}

/// As a chart shows it. What is not there is left blank.
pub fn shown(key: &Key, shape: &Shape, value: Option<&Value>) -> String {
    let unit = |unit: &str| key.0.iter().rev().take(2).any(|step| step.ends_with(unit));
    match (shape.present(), value) {
        (_, None) | (Shape::Flag, Some(Value::Boolean(false))) => String::new(),
        (_, Some(&Value::Integer(seconds))) if unit("seconds") => span(seconds.unsigned_abs()),
        (_, Some(&Value::Integer(minutes))) if unit("minutes") => span(minutes.unsigned_abs() * 60),
        (_, Some(&Value::Float(share))) if unit("share") => format!("{}%", (share * 1000.0).round() / 10.0),
        (Shape::Whole(range), Some(Value::Integer(levels))) if *range.start() == -5 => format!("{levels:+}"),
        (Shape::Word(_) | Shape::Difficulty | Shape::Needs | Shape::Name(Spelling::Hyphened), _) => {
            let word = typed(shape, value);
            WORDS.values.get(&word).cloned().unwrap_or_else(|| spoken(word))
        }
        (Shape::List(_, item), Some(Value::Array(items))) => {
            items.iter().map(|one| shown(key, item, Some(one))).collect::<Vec<_>>().join(", ")
        }
        _ => typed(shape, value),
    }
}

/// Empty where it takes more than a few words.
pub fn choices(shape: &Shape) -> Vec<String> {
    let words = match shape.present() {
        Shape::Switch | Shape::Flag => &["no", "yes"][..],
        Shape::Word(words) => words,
        _ => return Vec::new(),
    };
    let none = matches!(shape, Shape::Optional(_)).then_some(&NONE);
    words.iter().chain(none).map(|word| (*word).to_owned()).collect()
}

pub fn takes(shape: &Shape) -> String {
    let keys = |fields: &[(String, Shape)]| fields.iter().map(|(key, _)| &**key).collect::<Vec<_>>().join(", ");
    match shape {
        Shape::Switch | Shape::Flag => "yes or no".into(),
        Shape::Whole(range) => format!("a whole number from {} to {}", range.start(), range.end()),
        Shape::Fraction(range) => format!("a number from {} to {}", range.start(), range.end()),
        Shape::Dice | Shape::Rating => format!("a die code from 0D to {MOST_RULE_DICE}D, such as 2D+1"),
        Shape::Scale => {
            format!("dice above character scale, such as 2D, or a number from -{0} to {0}", 3 * MOST_RULE_DICE)
        }
        Shape::Penalty => format!("a penalty from 0D to -{MOST_RULE_DICE}D, such as -1D or -2"),
        Shape::Modifier => format!("a modifier from -{MOST_RULE_DICE}D to +{MOST_RULE_DICE}D, such as +1D or -2"),
        Shape::Difficulty => "a difficulty, such as easy, heroic+10 or a number up to 1000".into(),
        Shape::Needs => {
            "a difficulty, such as easy or 17; `opposed`; or parts such as \"easy: tame; difficult: wild; +opposed\""
                .into()
        }
        Shape::Text => format!("text of up to {} letters", wilddie_rules::house_rules::MOST_LETTERS),
        Shape::Price => "credits, or a share of the value up to 1000%".into(),
        Shape::Damage => format!("damage of at most {MOST_RULE_DICE}D, such as 5D, STR+1D or 5D/4D/3D/2D"),
        Shape::Ranges => "rising meters for short, medium and long range, such as 3-10/30/120".into(),
        Shape::Word(words) => format!("one of: {}", words.join(", ")),
        Shape::Name(_) => format!("a name of up to {MOST_NAME_LETTERS} letters, digits, spaces and hyphens"),
        Shape::Optional(shape) => format!("{}; or {NONE}", takes(shape)),
        Shape::Record(fields) => format!("a table with the keys {}", keys(fields)),
        Shape::Named(_, entry) => format!("a table of names, each with {}", takes(entry)),
        Shape::List(_, item) => format!("a list, each item {}", takes(item)),
        Shape::Chart(_) => "a list of rows, each such as { from = 4, result = … }".into(),
    }
}

fn quoted(text: &str) -> String {
    let cut: String = text.chars().take(MOST_QUOTED).collect();
    if cut.len() < text.len() { cut + "…" } else { cut }
}

/// A key is often right but for its section, so options and the settings of each section are tried too.
fn unknown(key: &Key, known: &[String]) -> String {
    let typed = key.0.last().map_or("", String::as_str);
    let fields = |shape: &'static Shape| if let Shape::Record(fields) = shape { &fields[..] } else { &[] };
    let mut elsewhere = fields(Ruleset::whole_shape())
        .iter()
        .flat_map(|(section, shape)| fields(shape).iter().map(move |(name, _)| (section, name.as_str())));
    let mut near: Vec<&str> = known.iter().map(String::as_str).collect();
    if key.0.len() == 1 {
        near.extend(elsewhere.clone().filter(|(section, _)| *section == "options").map(|(_, name)| name));
    }
    match elsewhere.find(|(_, name)| same_word(name, typed)) {
        _ if ["format", "preset"].contains(&typed) => "; in a file it stands above the first [heading]".into(),
        Some((section, name)) if key.0.len() <= 2 => format!("; did you mean {section}.{name}?"),
        _ if nearest(typed, near.iter().copied()).is_some() => did_you_mean(typed, near),
        _ if known.is_empty() => "; what comes before it is a single figure".into(),
        _ => format!("; the keys here are {}", known.join(", ")),
    }
}

pub fn fault(Fault { key, flaw }: &Fault) -> String {
    let cause = match &**flaw {
        Flaw::Unknown(known) => format!("there is no such key{}", unknown(key, known)),
        Flaw::NoSuchRow { rows } => format!("there is no such row; give 1 to {rows}, or {} for a new one", rows + 1),
        Flaw::Missing => "the rules cannot do without this; give it a value".into(),
        Flaw::Repeated => "this name is given twice".into(),
        Flaw::Unfit { found, wanted } => format!("{} will not do; give {}", quoted(&found.to_string()), takes(wanted)),
        Flaw::Count { found, wanted } => {
            format!("it has {}; give from {} to {}", count(*found as i64, "item"), wanted.start(), wanted.end())
        }
        Flaw::Overlap { from, reached } => {
            format!("the bands overlap: this one starts at {from}, but the one before it holds {reached}")
        }
        Flaw::Gap { from, to: Some(to) } if from == to => format!("the bands leave a gap: none holds {from}"),
        Flaw::Gap { from, to: Some(to) } => format!("the bands leave a gap: none holds {from} to {to}"),
        Flaw::Gap { from, to: None } => {
            format!("the bands leave a gap: none holds {from} or more; leave out the last `to`")
        }
        Flaw::EndsBeforeItStarts => "the band ends before it starts".into(),
        Flaw::Below(other) => format!("it must be higher than {other}"),
        Flaw::Unlisted { name, among } => format!("it needs \"{name}\", which is not among {among}"),
        Flaw::SkipsTwice(other) => format!("it leads to a rung that {other} skips; lead straight to where it ends"),
    };
    format!("{}: {cause}", quoted(&key.to_string()))
}

/// Not in the file of words, because every view of a campaign lists the options.
pub fn about_option(name: &str) -> &'static str {
    match name {
        "wild-one" => {
            "What a 1 on the wild die does: it counts and is flagged, drops with the highest die, the GM is asked, \
             or it is a plain 1"
        }
        "initiative-each-round" => "Roll initiative again at the start of every round",
        "lethal-stun" => "The wound from a heavy stun can take someone past incapacitated",
        "minimum-blaster-damage" => "A blaster hit at least stuns a character who is not tough",
        "severe-injuries" => "A killing blow may be turned into a permanent injury",
        "structure-damage-adds-up" => "Hits on a section add up as on a vehicle, and it does not merely keep its worst",
        "doors-at-character-scale" => "Doors and windows do not take their building's scale",
        "hyperdrive-start-up" => "A jump waits for the hyperdrive to start up, however quickly it is plotted",
        "capital-shield-overload" => "A die that is blown from a capital ship's shields may overload them",
        "points-on-initiative" => "Points can be spent on initiative",
        "leader-limit" => "A leader commands no more helpers than they have dice of command",
        "natural-weapons-are-armed" => "Claws and teeth count as weapons in an attack against a parry",
        "actions-thin-control-dice" => {
            "The penalty for several actions comes off the control dice on a lightsaber's damage"
        }
        "one-pip-an-adventure" => "Each skill, attribute and Move can rise only once between two adventures",
        "attribute-maximum" => "An attribute rises only if it rolls no higher than its species' maximum",
        "damage-system" => {
            "How harm to the living is counted: by wound levels, by Body Points, or by the levels that the Body \
             Points left stand for"
        }
        "luck" => "What a special point does: Force doubles a round, Fate doubles one roll, and Hero adds a flat bonus",
        "scaling" => "Whether a difference in scale adds dice or a flat number",
        "stunned-is-a-level" => "Stunned is the first wound level, so any further injury is a wound",
        "aim-adds-each-round" => "Each round of aiming adds a die, and not each doubling of the time",
        "specializations-follow" => {
            "Specializations rise with their skill, and cannot be improved at the same time as it"
        }
        "initiative" => "Who rolls initiative: the keenest of each side, or everyone",
        "resistance" => "What resists damage: the higher of strength and half stamina, or strength alone",
        "melee-damage" => {
            "What brawling and made weapons add: half the pips of lifting, full strength, or half the dice of \
             lifting rounded up"
        }
        "stun-limit" => "Whose dice count the stuns that knock someone out",
        "death-roll" => "What the dying roll, against the number of rolls so far",
        "healing-roll" => "What is rolled to heal by resting",
        "one-medpac-an-injury" => "After a medpac has worked, no other does until the patient is hurt again",
        _ => "",
    }
}
