//! Every setting of each preset changes play. `demonstrations.txt` says where to look.

use std::collections::BTreeMap;

use serde_json::json;
use toml::Value;
use wilddie_campaign::{Asking, Campaign, Code, Request};
use wilddie_language::settings::is_idle;
use wilddie_rules::house_rules::{Key, Preset, Shape, Spelling};
use wilddie_rules::ruleset::Ruleset;

const DEMONSTRATIONS: &str = include_str!("demonstrations.txt");

/// The key of every figure and word.
pub fn leaves(value: &Value, key: &Key) -> Vec<Key> {
    match value {
        Value::Table(table) => table.iter().flat_map(|(name, inner)| leaves(inner, &key.join(name))).collect(),
        Value::Array(rows) => (1_usize..).zip(rows).flat_map(|(row, inner)| leaves(inner, &key.join(row))).collect(),
        _ => vec![key.clone()],
    }
}

/// Values to try, the ends of each range among them.
pub fn alternatives(key: &Key, now: Option<&Value>) -> Vec<String> {
    let words: &[&str] = match key.shape(Ruleset::whole_shape()).unwrap().present() {
        Shape::Whole(range) => {
            let next = now.and_then(Value::as_integer).map(|now| now + 1);
            return next.into_iter().chain([*range.start(), *range.end()]).map(|number| number.to_string()).collect();
        }
        Shape::Fraction(range) => return vec![range.start().to_string(), range.end().to_string()],
        Shape::Switch | Shape::Flag => &["no", "yes"],
        Shape::Dice | Shape::Rating => &["50D", "0D", "+1", "1D-3"],
        Shape::Scale => &["50D", "0D", "-3"],
        Shape::Penalty => &["-50D-100", "0D"],
        Shape::Modifier => &["+50D+100", "-50D-100"],
        Shape::Difficulty => &["heroic+1000", "0"],
        Shape::Price => &["4294967295", "1000%", "0"],
        Shape::Damage => &["50D", "STR-50D", "0D/50D"],
        Shape::Ranges => &["0-0/0/0", "1000000/1000000/1000000"],
        Shape::Word(words) => return words.iter().chain(&["none"]).map(|word| (*word).to_owned()).collect(),
        Shape::Name(Spelling::Skill) => &["search", "juggling", "dodge", "strength", "none"],
        Shape::Name(_) => &["shutter", "timber", "bar", "main"],
        _ => &["[]", "{}", "none"],
    };
    words.iter().map(|word| (*word).to_owned()).collect()
}

/// A column of a chart is one setting, and so is a list.
fn setting_of(key: &Key) -> String {
    // A hut has one section, so its door has nowhere else to be.
    if key.to_string() == "structure.layouts.hut.doors.1.in" {
        return "structure.layouts.cantina.doors.in".to_owned();
    }
    Key(key.0.iter().filter(|step| step.parse::<usize>().is_err()).cloned().collect()).to_string()
}

/// The lines of the first demonstration whose pattern starts the key, after those that add whom it names.
fn demonstration(setting: &str) -> Option<Vec<String>> {
    let (cast, demonstrations) = DEMONSTRATIONS.split_once("\n== ")?;
    let script = demonstrations.split("\n== ").find_map(|demonstration| {
        let (patterns, script) = demonstration.split_once('\n')?;
        let steps = |pattern| str::split(pattern, '.').zip(setting.split('.').chain(std::iter::repeat("")));
        let pattern =
            patterns.split(' ').find(|&pattern| steps(pattern).all(|(own, step)| own == "*" || own == step))?;
        let blank = steps(pattern).find(|(own, _)| *own == "*").map_or("", |(_, step)| step);
        Some(script.replace('*', blank))
    })?;
    let is_named =
        |line: &&str| line.starts_with("add ") && line.split(' ').nth(2).is_some_and(|name| script.contains(name));
    Some(
        cast.lines().filter(is_named).chain(script.lines().filter(|line| !line.is_empty())).map(String::from).collect(),
    )
}

/// Each line, with whether its answer is compared.
struct Script(Vec<(bool, Request)>);

impl Script {
    fn new(lines: &[String]) -> Script {
        let step = |line: &String| {
            let mut request = Request::from_text(line.trim_start_matches('>')).expect(line);
            request.line.options.seed = Some(1);
            (line.starts_with('>'), request)
        };
        Script(lines.iter().map(step).collect())
    }

    /// `None` if a line that sets the scene is refused.
    fn play(&self, campaign: &mut Campaign) -> Option<Vec<serde_json::Value>> {
        let mut answers = Vec::new();
        for (compared, request) in &self.0 {
            match campaign.run(request, Asking::TakeDefaults) {
                Ok(reply) => answers.extend(compared.then(|| json!(reply))),
                Err(error) if *compared && error.code != Code::Storage => answers.push(json!(error.message)),
                Err(_) => return None,
            }
        }
        Some(answers)
    }
}

fn playing_by(preset: Preset, change: Option<(&Key, &str)>) -> Option<Campaign> {
    let mut campaign = Campaign::in_memory();
    let choose = (preset != Preset::House).then(|| format!("rules use {preset}"));
    for line in choose.into_iter().chain(change.map(|(key, value)| format!("rules set {key} {value}"))) {
        campaign.run(&Request::from_text(&line).unwrap(), Asking::TakeDefaults).ok()?;
    }
    Some(campaign)
}

fn assert_demonstrated(preset: Preset, wanted: impl Fn(&Key) -> bool) {
    let mut settings: BTreeMap<String, Vec<Key>> = BTreeMap::new();
    for key in leaves(preset.settings(), &Key::default()).into_iter().filter(wanted) {
        settings.entry(setting_of(&key)).or_default().push(key);
    }
    assert!(!settings.is_empty());
    let mut usual = BTreeMap::new();
    let mut failure = |(setting, keys): (&String, &Vec<Key>)| {
        let Some(lines) = demonstration(setting) else { return Some(format!("{setting} has no demonstration")) };
        let (script, before) = usual.entry(lines).or_insert_with_key(|lines| {
            let script = Script::new(lines);
            let [once, again] = [(); 2].map(|()| script.play(&mut playing_by(preset, None).unwrap()));
            assert_eq!(once, again, "{setting} differs with no change");
            (script, once)
        });
        let Some(before) = before else { return Some(format!("{setting}: a line that sets the scene is refused")) };
        let differs = |key: &Key, value: &str| {
            let after = playing_by(preset, Some((key, value))).and_then(|mut campaign| script.play(&mut campaign));
            after.is_some_and(|after| after != *before)
        };
        let matters = |key: &Key| {
            let now = key.find(preset.settings());
            let is_new = |value: &&String| match now {
                Some(Value::Boolean(on)) => *on != (*value == "yes"),
                now => now.and_then(Value::as_str) != Some(value),
            };
            alternatives(key, now).iter().filter(is_new).any(|value| differs(key, value))
        };
        // A list in which no item can be spared can still gain one.
        let last = keys.last().and_then(|key| key.0.split_last()).filter(|(step, _)| step.parse::<usize>().is_ok());
        let added = last.map(|(_, list)| Key(list.to_vec()).join(keys.len() + 1));
        (!keys.iter().chain(&added).any(matters)).then(|| format!("{setting} changes nothing"))
    };
    let failures: Vec<String> =
        settings.iter().filter_map(&mut failure).inspect(|failure| eprintln!("{failure}")).collect();
    assert!(failures.is_empty(), "{} of {} settings", failures.len(), settings.len());
}

/// These change only words and offers that no script here can reach.
fn is_for_pages(key: &Key) -> bool {
    ["game.starships", "game.words.droid", "game.words.power", "skills.roles.locks"].contains(&&*key.to_string())
}

/// In two halves, so that they run side by side.
#[test]
fn every_setting_up_to_m_changes_play() {
    assert_demonstrated(Preset::House, |key| key.0[0].as_str() < "m" && !is_for_pages(key));
}

#[test]
fn every_setting_from_m_on_changes_play() {
    assert_demonstrated(Preset::House, |key| key.0[0].as_str() >= "m" && !is_for_pages(key));
}

#[test]
fn every_setting_that_only_stock_has_changes_play() {
    assert_demonstrated(Preset::Stock, |key| key.find(Preset::House.settings()).is_none());
}

#[test]
fn every_setting_is_on_the_screen() {
    for preset in Preset::all() {
        let rules = playing_by(preset, None).unwrap().snapshot(0).unwrap().rules("").unwrap();
        let rows = rules.charts.iter().flat_map(|chart| &chart.rows);
        let mut shown: Vec<String> = rows.flat_map(|row| &row.figures).map(|figure| figure.key.clone()).collect();
        shown
            .extend(rules.options.iter().filter(|one| !one.about.is_empty()).map(|one| format!("options.{}", one.key)));
        shown.sort();
        let is_in_use = |key: &Key| !is_idle(&key.to_string(), preset.ruleset());
        for key in leaves(preset.settings(), &Key::default()).into_iter().filter(is_in_use) {
            let list = Key(key.0[..key.0.len() - 1].to_vec());
            assert!([&key, &list].iter().any(|key| shown.binary_search(&key.to_string()).is_ok()), "{key}");
        }
        assert!(rules.charts.iter().all(|chart| chart.topic != "Other"));
    }
}
