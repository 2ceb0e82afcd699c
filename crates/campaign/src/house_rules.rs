//! The options that a campaign has changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wilddie_rules::internal::{Options, Ruleset};

use crate::grammar::{RulesArgs, RulesChange, join};
use crate::interpret::value::{self, word, yes_or_no};
use crate::report::Report;
use crate::store::{Book, Entry, State};
use crate::view::{Done, Reply, RulesView};
use crate::{Error, Request, Snapshot};

/// Only what differs from the default rules is kept, so that a correction to those reaches every campaign.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct HouseRules {
    options: BTreeMap<String, String>,
}

/// One thing that a table can change.
pub struct Setting {
    pub key: &'static str,
    pub about: &'static str,
    pub choices: &'static [&'static str],
    pub get: fn(&Options) -> &'static str,
    set: fn(&mut Options, &str) -> Result<(), Error>,
}

macro_rules! switch {
    ($key:literal, $field:ident, $about:literal) => {
        Setting {
            key: $key,
            about: $about,
            choices: &["no", "yes"],
            get: |options| if options.$field { "yes" } else { "no" },
            set: |options, text| yes_or_no(text).map(|on| options.$field = on),
        }
    };
}

pub const SETTINGS: &[Setting] = &[
    Setting {
        key: "wild-one",
        about: "What a 1 on the wild die does: it counts and is flagged, drops with the highest die, or the GM is asked",
        choices: <wilddie_rules::internal::WildOne as strum::VariantNames>::VARIANTS,
        get: |options| options.wild_one.into(),
        set: |options, text| word(text).map(|ruling| options.wild_one = ruling),
    },
    switch!("initiative-each-round", initiative_each_round, "Roll initiative again at the start of every round"),
    switch!("lethal-stun", lethal_stun, "The wound from a heavy stun can take someone past incapacitated"),
    switch!(
        "minimum-blaster-damage",
        minimum_blaster_damage,
        "A blaster hit at least stuns a character who is not tough"
    ),
    switch!("severe-injuries", severe_injuries, "A killing blow may be turned into a permanent injury, with `maim`"),
    switch!(
        "structure-damage-adds-up",
        structure_damage_adds_up,
        "Hits on a section add up as on a vehicle, and it does not merely keep its worst"
    ),
    switch!(
        "doors-at-character-scale",
        doors_at_character_scale,
        "Doors and windows do not take their building's scale"
    ),
];

fn setting(key: &str) -> Result<&'static Setting, Error> {
    let found = SETTINGS.iter().find(|setting| setting.key == value::kebab(key));
    found.ok_or_else(|| value::not_one_of(key, SETTINGS.iter().map(|setting| setting.key)))
}

impl HouseRules {
    pub fn ruleset(&self) -> Result<Ruleset, Error> {
        let mut rules = Ruleset::house().clone();
        self.options.iter().try_for_each(|(key, text)| (setting(key)?.set)(&mut rules.options, text))?;
        Ok(rules)
    }

    /// Answers with the option and its value as they are now written.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(&'static str, &'static str), Error> {
        let (setting, mut options) = (setting(key)?, Ruleset::house().options.clone());
        (setting.set)(&mut options, text)?;
        let value = (setting.get)(&options);
        self.options.insert(setting.key.to_owned(), value.to_owned());
        Ok((setting.key, value))
    }
}

impl Snapshot {
    pub fn rules(&self) -> RulesView {
        RulesView::new(&self.state.rules)
    }
}

pub fn show(state: &State, _: &RulesArgs) -> Result<Reply, Error> {
    Ok(Reply::Rules(RulesView::new(&state.rules)))
}

pub fn change(book: &Book, request: &Request, args: &RulesArgs) -> Result<Reply, Error> {
    match &args.change {
        Some(RulesChange::Set { key, value }) => set_option(book, request, key, value),
        None => show(&book.state()?, args),
    }
}

fn set_option(book: &Book, request: &Request, key: &str, value: &str) -> Result<Reply, Error> {
    let State { scene, mut house_rules, .. } = book.state()?;
    let (key, value) = house_rules.set(key, value)?;
    let (command, report) = (join(&request.words), Report::saying(format!("The option {key} is now {value}.")));
    let entry = Entry { command, at: scene.world.now.0, report, performance: None, replaces: 0 };
    book.record(&entry, &[book.rules_change(&house_rules)?])?;
    Ok(Reply::Done(Done::new(entry.command, entry.report, Vec::new())))
}
