//! Showing and changing the rules that a campaign plays by.

mod charts;
mod file;
mod switch;
mod take_over;

use take_over::take_over;
use toml::Value;
use wilddie_language::line::{RulesArgs, RulesChange, join};
use wilddie_language::phrases::{count, list};
use wilddie_language::report::Report;
use wilddie_language::settings::{self, typed};
use wilddie_language::value;
use wilddie_rules::house_rules::{HouseRules, Key, Preset, Shape, same_word};
use wilddie_rules::ruleset::Ruleset;

use crate::store::{Entry, State, Transaction};
use crate::view::{Done, Reply, RulesView, SettingView};
use crate::{Code, Error, Request, Snapshot};

pub use file::MAX_BYTES;

/// An option goes by its own name too.
fn key(text: &str) -> Result<Key, Error> {
    let (key, option) = (Key::dotted(text), Key::dotted(&format!("options.{text}")));
    let shape = Ruleset::whole_shape();
    match key.shape(shape) {
        _ if key.0.len() > file::MAX_DEPTH => Err(Error::bad_value("no key has so many parts; `rules` lists them")),
        Ok(_) => Ok(key),
        Err(_) if option.shape(shape).is_ok() => Ok(option),
        Err(fault) => Err(fault.into()),
    }
}

/// Lists and tables are written as in a file. Anything else is left for its key's shape to read.
fn typed_value(text: &str) -> Result<Value, Error> {
    if !text.trim_start().starts_with(['[', '{']) {
        return Ok(text.into());
    }
    let unreadable =
        |error: toml::de::Error| Error::bad_value(format!("that is not a TOML value: {}", error.message()));
    text.trim().parse().map_err(unreadable)
}

impl Snapshot {
    /// With the charts that fit every word of the search.
    pub fn rules(&self, search: &str) -> Result<RulesView, Error> {
        view(&self.state, search)
    }

    pub fn setting(&self, text: &str) -> Result<SettingView, Error> {
        let (key, rules) = (key(text)?, &self.state.house_rules);
        let shape = key.shape(Ruleset::whole_shape())?;
        Ok(SettingView {
            title: settings::full_title(&key),
            value: typed(shape, key.find(&rules.settings()?)),
            usual: typed(shape, key.find(rules.preset.settings())),
            takes: settings::takes(shape),
            choices: settings::choices(shape),
            is_table: !shape.is_cell(),
            key: key.to_string(),
        })
    }

    /// As a file that `rules use` reads.
    pub fn rules_file(&self, in_full: bool) -> String {
        file::write(&self.state.house_rules, in_full)
    }

    /// The keys that could follow what has been typed up to its last dot.
    pub(crate) fn rule_keys(&self, partial: &str) -> Vec<String> {
        let settings = self.state.house_rules.settings();
        let inside = |key: Key| -> Option<Vec<Key>> {
            let steps: Vec<String> =
                match (key.shape(Ruleset::whole_shape()).ok()?.present(), key.find(settings.as_ref().ok()?)) {
                    (Shape::Record(fields), _) => fields.iter().map(|(name, _)| name.clone()).collect(),
                    (_, Some(Value::Table(entries))) => entries.keys().cloned().collect(),
                    (_, Some(Value::Array(rows))) => (1..=rows.len()).map(|row| row.to_string()).collect(),
                    _ => Vec::new(),
                };
            Some(steps.into_iter().map(|step| key.join(step)).collect())
        };
        match partial.rsplit_once('.') {
            Some((parent, _)) => inside(Key::dotted(parent)).iter().flatten().map(Key::to_string).collect(),
            None => {
                let options = RulesView::new(&self.state.rules).options.into_iter().map(|option| option.key);
                options.chain(inside(Key::default()).iter().flatten().map(Key::to_string)).collect()
            }
        }
    }
}

fn view(state: &State, search: &str) -> Result<RulesView, Error> {
    let rules = &state.house_rules;
    let (settings, usual) = (rules.settings()?, rules.preset.settings());
    let mut view = RulesView::new(&state.rules);
    (view.preset, view.search) = (rules.preset.to_string(), search.to_owned());
    view.changes = charts::changes(rules, &settings);
    view.charts = charts::lay_out(&settings, usual);
    charts::fit_to_game(&mut view.charts, &state.rules);
    view.options.retain(|option| !settings::is_idle(&format!("options.{}", option.key), &state.rules));
    view.charts.retain(|chart| chart.fits(search));
    Ok(view)
}

pub fn show(state: &State, args: &RulesArgs) -> Result<Reply, Error> {
    if let Some(RulesChange::Use { rules, .. }) = &args.change {
        let preset = preset(rules).ok_or_else(|| no_preset(rules))?;
        let said = switch::converted(state, preset, preset.ruleset())
            .1
            .into_iter()
            .chain(["Nothing was changed, as this is a dry run.".to_owned()]);
        return Ok(Reply::Done(Done::new(
            format!("rules use {preset} --dry-run"),
            Report::saying_all(said),
            Vec::new(),
        )));
    }
    let search = args.search.join(" ");
    let mut view = view(state, &search)?;
    if let Some(RulesChange::Export { all }) = args.change {
        (view.toml, view.charts) = (Some(file::write(&state.house_rules, all)), Vec::new());
    } else if view.charts.is_empty() && view.fitting_options().next().is_none() {
        let topics = settings::topics().map(str::to_lowercase).collect::<Vec<_>>().join(", ");
        return Err(Error::new(Code::UnknownName, format!("no rule fits \"{search}\"; the topics are {topics}")));
    }
    Ok(Reply::Rules(view))
}

pub fn change(transaction: &Transaction, request: &Request, args: &RulesArgs) -> Result<Reply, Error> {
    let state = transaction.state()?;
    let old = &state.house_rules;
    let (new, text) = match &args.change {
        Some(RulesChange::Set { key: text, value }) => {
            let key = key(text)?;
            one_changed(old.with(&key, typed_value(value)?)?, &key)?
        }
        Some(RulesChange::Reset { key: Some(text), .. }) => {
            let key = key(text)?;
            one_changed(old.reset(&key)?, &key)?
        }
        Some(RulesChange::Reset { key: None, .. }) => all_changed(HouseRules::of(old.preset))?,
        Some(RulesChange::Use { rules, dry_run: false }) => {
            let (new, text) = all_changed(match (request.sources.first(), preset(rules)) {
                (Some(source), _) => file::read(source)?,
                (None, Some(preset)) => kept_for(transaction, old, preset)?,
                (None, None) => {
                    let message = format!("{}; a file can be named only in the terminal", no_preset(rules).message);
                    return Err(Error::new(Code::TerminalOnly, message));
                }
            })?;
            let text = text + &fate_of_changes(&kept_for(transaction, old, new.preset)?, old, &new);
            (new, text)
        }
        Some(RulesChange::Export { .. } | RulesChange::Use { .. }) | None => return show(&state, args),
    };
    file::check_size(&new)?;
    let (mut report, mut changes) = take_over(transaction, &state, &new, transaction.seed_for(request)?)?;
    report.lines.splice(..0, Report::saying(text).lines);
    changes.push(transaction.rules_change(&new)?);

    let (command, at) = (join(&request.words), state.scene.world.now.0);
    let entry = Entry { command, at, report, ..Entry::default() };
    transaction.record(&entry, &changes)?;
    Ok(Reply::Done(Done::new(entry.command, entry.report, Vec::new())))
}

pub fn preset(name: &str) -> Option<Preset> {
    value::word(name).ok()
}

fn no_preset(name: &str) -> Error {
    value::not_one_of(name, Preset::all().map(Into::into))
}

/// Each preset keeps the changes that the table made to it.
fn kept_for(transaction: &Transaction, present: &HouseRules, preset: Preset) -> Result<HouseRules, Error> {
    if present.preset == preset {
        return Ok(present.clone());
    }
    Ok(transaction.last_rules_of(preset)?.unwrap_or_else(|| HouseRules::of(preset)))
}

/// What becomes of the changes that are no longer played by. `kept` is what the new rules' preset had until now.
fn fate_of_changes(kept: &HouseRules, old: &HouseRules, new: &HouseRules) -> String {
    let mut text = String::new();
    if kept != new && !kept.changes().is_empty() {
        text += &format!(" The file replaces the earlier changes to the {} rules; undo brings them back.", new.preset);
    }
    if old.preset != new.preset && !old.changes().is_empty() {
        text += &format!(" The changes to the {} rules are kept for when the table goes back to them.", old.preset);
    }
    text
}

fn one_changed(rules: HouseRules, key: &Key) -> Result<(HouseRules, String), Error> {
    let shape = key.shape(Ruleset::whole_shape())?;
    let value = typed(shape, key.find(&rules.settings()?));
    let text = match &key.0[..] {
        _ if !shape.is_cell() => format!("{}: changed.", settings::full_title(key)),
        [options, name] if same_word(options, "options") => format!("The option {name} is now {value}."),
        _ => format!("{} is now {value}.", settings::full_title(key)),
    };
    Ok((rules, text))
}

fn all_changed(rules: HouseRules) -> Result<(HouseRules, String), Error> {
    let changes = charts::changes(&rules, &rules.settings()?);
    let keys = list(changes.iter().map(|change| &*change.title), "and");
    let text = match changes.len() {
        0 => format!("The table plays by the {} rules, with no changes.", rules.preset),
        some => {
            format!("The table plays by the {} rules, with {}: {keys}.", rules.preset, count(some as i64, "change"))
        }
    };
    Ok((rules, text))
}
