//! From a command to the line that would do the same. Each topic prints its own commands.
//!
//! The journal keeps lines and not commands, so the `Command` type is free to change.

use std::fmt::Display;

use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::line::starts_with_negative_point;
use crate::phrases::{capitalized, spoken};
use crate::words::join;

const UNITS: [(u64, &str); 3] = [(24 * 3600, "d"), (3600, "h"), (60, "m")];

#[derive(Clone, Copy)]
pub struct Printer<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) rules: &'a Ruleset,
    /// Whose choice is being printed. Labels are worded for them.
    pub(crate) chooser: Option<Id>,
    /// What to call the chooser, if not by name.
    alias: Option<&'a str>,
}

/// A command as a line, and as the label of a button.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    verb: &'static str,
    arguments: Vec<String>,
    options: Vec<(&'static str, Option<String>)>,
    label: Option<String>,
}

impl<'a> Printer<'a> {
    pub fn new(scene: &'a Scene, rules: &'a Ruleset) -> Printer<'a> {
        Printer { scene, rules, chooser: None, alias: None }
    }

    /// With an alias, such as the name of the chooser's group, the line is for all who go by it.
    pub fn for_chooser(self, who: Id, alias: Option<&'a str>) -> Printer<'a> {
        Printer { chooser: Some(who), alias, ..self }
    }

    /// `None` for what no line can say: a command that holds a sheet or an item, or a group's whose steps differ.
    pub fn print(&self, command: &Command) -> Option<Words> {
        match command {
            Command::Each(steps) => merge(steps.iter().map(|step| self.print(step)).collect::<Option<_>>()?),
            Command::Roster(command) => self.roster(command),
            Command::Check(command) => self.checks(command),
            Command::Round(command) => self.rounds(command),
            Command::Combat(command) => self.combat(command),
            Command::Harm(command) => Some(self.harm(command)),
            Command::Healing(command) => self.healing(command),
            Command::Movement(command) => Some(self.movement(command)),
            Command::Vehicle(command) => Some(self.vehicles(command)),
            Command::Ship(command) => Some(self.starships(command)),
            Command::Building(command) => Some(self.buildings(command)),
            Command::Force(command) => Some(self.force(command)),
            Command::Map(command) => self.map(command),
        }
    }

    pub fn entity(&self, who: Id) -> Entity<'a> {
        Entity::new(self.scene, self.rules, &self.scene[who])
    }

    pub(crate) fn name(&self, who: Id) -> &'a str {
        self.alias.filter(|_| self.chooser == Some(who)).unwrap_or(&self.scene[who].name)
    }

    pub(crate) fn names(&self, everyone: &[Id]) -> String {
        everyone.iter().map(|&who| self.name(who)).collect::<Vec<_>>().join(",")
    }

    /// A verb with the name that most lines start with.
    pub(crate) fn by(&self, verb: &'static str, who: Id) -> Words {
        Words::new(verb).word(self.name(who))
    }
}

/// One line for steps that differ only in who takes them.
pub(crate) fn merge(steps: Vec<Words>) -> Option<Words> {
    let first = steps.first()?.clone();
    if first.verb == "attack" {
        return merge_attacks(first, &steps);
    }
    let is_alike = |step: &Words| {
        (step.verb, step.arguments.get(1..), &step.options) == (first.verb, first.arguments.get(1..), &first.options)
    };
    let mut merged = steps.iter().all(is_alike).then(|| first.clone())?;
    *merged.arguments.first_mut()? = column(&steps, 0);
    Some(merged)
}

/// An attack takes pairs of attackers and targets. One attacker's shots may differ, as only the first spends a point.
fn merge_attacks(first: Words, steps: &[Words]) -> Option<Words> {
    let later = Words {
        options: first.options.iter().filter(|(flag, _)| *flag != "--force-point").cloned().collect(),
        ..first.clone()
    };
    let arguments = if steps.iter().all(|step| step.options == first.options) {
        steps.iter().flat_map(|step| step.arguments.clone()).collect()
    } else if steps[1..].iter().all(|step| step.options == later.options && step.arguments[0] == first.arguments[0]) {
        vec![first.arguments[0].clone(), column(steps, 1)]
    } else {
        return None;
    };
    Some(Words { arguments, ..first })
}

/// Each step's argument at this place, as a list.
fn column(steps: &[Words], place: usize) -> String {
    steps.iter().map(|step| step.arguments[place].as_str()).collect::<Vec<_>>().join(",")
}

/// In the largest unit that says it exactly.
pub(crate) fn as_duration(seconds: u64) -> String {
    let (length, unit) = UNITS.into_iter().find(|(length, _)| seconds.is_multiple_of(*length)).unwrap_or((1, "s"));
    format!("{}{unit}", seconds / length)
}

impl Words {
    pub(crate) fn new(verb: &'static str) -> Words {
        Words { verb, arguments: Vec::new(), options: Vec::new(), label: None }
    }

    pub(crate) fn word(self, word: impl Display) -> Words {
        self.words([word])
    }

    pub(crate) fn words(mut self, words: impl IntoIterator<Item = impl Display>) -> Words {
        self.arguments.extend(words.into_iter().map(|word| word.to_string()));
        self
    }

    /// A word such as `cost=80`, if there is a value.
    pub(crate) fn term(self, key: &str, value: Option<impl Display>) -> Words {
        self.words(value.map(|value| format!("{key}={value}")))
    }

    pub(crate) fn flag(mut self, flag: &'static str, is_on: bool) -> Words {
        self.options.extend(is_on.then_some((flag, None)));
        self
    }

    /// The flag is given once for each value.
    pub(crate) fn option(mut self, flag: &'static str, values: impl IntoIterator<Item = impl Display>) -> Words {
        self.options.extend(values.into_iter().map(|value| (flag, Some(value.to_string()))));
        self
    }

    /// An option that is left out while it has its usual value.
    pub(crate) fn unless_usual<T: Display + Default + PartialEq>(self, flag: &'static str, value: T) -> Words {
        self.option(flag, Some(value).filter(|value| *value != T::default()))
    }

    pub(crate) fn labelled(self, label: impl Into<String>) -> Words {
        Words { label: Some(label.into()), ..self }
    }

    /// Without a label of its own, it goes by its verb.
    pub fn label(&self) -> String {
        self.label.clone().unwrap_or_else(|| capitalized(&spoken(self.verb)))
    }

    pub fn to_words(&self) -> Vec<String> {
        let verb = self.verb.split(' ').map(str::to_owned);
        let options = self.options.iter().flat_map(|(flag, value)| match value {
            Some(value) if value.starts_with('-') => vec![format!("{flag}={value}")],
            value => [(*flag).to_owned()].into_iter().chain(value.clone()).collect(),
        });
        let arguments = self.arguments.iter().cloned();
        // After `--`, a word that starts with a hyphen is not taken for an option.
        match self.arguments.iter().any(|word| word.starts_with('-') && !starts_with_negative_point(word)) {
            true => verb.chain(options).chain(["--".to_owned()]).chain(arguments).collect(),
            false => verb.chain(arguments).chain(options).collect(),
        }
    }

    pub fn line(&self) -> String {
        join(&self.to_words())
    }
}
