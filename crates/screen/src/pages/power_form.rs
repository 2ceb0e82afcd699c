//! The fields that complete a power. The GM's dialog and a player's phone show the same ones.

use std::collections::BTreeMap;

use maud::{Markup, html};
use wilddie_language::flag;
use wilddie_language::force::{RaiseArgs, figures};
use wilddie_language::phrases::{capitalized, spoken};
use wilddie_rules::force::{Choosing, Power, PowerRoll};
use wilddie_rules::ruleset::ForceRules;
use wilddie_rules::sheet::Name;

use super::controls::{field, select_as, tick};

pub(super) struct PowerForm<'a> {
    pub power: &'a Power,
    pub rules: &'a ForceRules,
    /// A phone's fields are named without hyphens in front, and no two alike.
    pub is_on_phone: bool,
    pub is_on_map: bool,
    /// Whom it could be used on, the likeliest first.
    pub people: Vec<&'a str>,
    pub attributes: Vec<&'a str>,
    pub skills: Vec<&'a str>,
    /// Whether the game has one.
    pub has_dark_side: bool,
    pub has_dark_dice: bool,
    pub counts_actions: bool,
}

pub(super) fn about(power: &Power, force: &ForceRules) -> Markup {
    html! {
        @if let Some(summary) = &power.summary { p { (summary) } }
        p.hint { (capitalized(&figures(power, force))) "." }
    }
}

fn plainly<'a>(names: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = (&'a str, String)> {
    names.into_iter().map(|name| (name, if name.is_empty() { "nobody".to_owned() } else { name.to_owned() }))
}

impl PowerForm<'_> {
    fn name(&self, flag: &'static str) -> &'static str {
        if self.is_on_phone { flag.trim_start_matches('-') } else { flag }
    }

    fn situation(&self, nth: usize, PowerRoll { skill, needs, .. }: PowerRoll) -> Markup {
        let flag = flag!(RaiseArgs.difficulty);
        let name = if self.is_on_phone { format!("{}-{nth}", self.name(flag)) } else { flag.to_owned() };
        html! {
            label.field.wide {
                span { (capitalized(skill)) " is for" }
                select name=(name) {
                    @for one in &needs.situations {
                        option value={ (skill) "=" (one.difficulty) } {
                            @if let Some(when) = &one.when { (when) " – " }
                            (spoken(one.difficulty))
                        }
                    }
                }
            }
        }
    }

    /// The nearest first.
    fn by_name(&self, label: &str, flag: &'static str, chart: &BTreeMap<Name, i32>, is_measured: bool) -> Markup {
        let mut rows: Vec<_> = chart.iter().collect();
        rows.sort_by_key(|(_, adds)| **adds);
        let rows = rows.into_iter().map(|(name, adds)| (&**name, format!("{} (+{adds})", spoken(name))));
        let by_map = is_measured.then(|| ("", "as the map has it".to_owned()));
        select_as(label, self.name(flag), by_map.into_iter().chain(rows))
    }

    pub fn target(&self) -> Markup {
        let nobody = (!self.power.needs_target()).then_some("");
        let people = plainly(nobody.into_iter().chain(self.people.iter().copied()));
        html! { @if self.power.takes_target() { (select_as("On", self.name(flag!(RaiseArgs.target)), people)) } }
    }

    pub fn terms(&self) -> Markup {
        let power = self.power;
        let choices = if power.chooses == Some(Choosing::Attribute) { &self.attributes } else { &self.skills };
        let on = self.name(flag!(RaiseArgs.on));
        let further = if self.is_on_phone { 0 } else { power.chooses.map_or(0, |chooses| chooses.most() - 1) };
        html! {
            @for (nth, roll) in power.rolls(self.rules).enumerate().filter(|(_, roll)| roll.needs.is_open()) {
                .row { (self.situation(nth, roll)) }
            }
            .row {
                @if !power.proximity.is_empty() {
                    (self.by_name("Proximity", flag!(RaiseArgs.proximity), &self.rules.proximity, self.is_on_map))
                }
                @if !power.relationship.is_empty() {
                    (self.by_name("Relationship", flag!(RaiseArgs.relationship), &self.rules.relationship, false))
                }
                @if power.chooses.is_some() { (select_as("It helps", on, plainly(choices.iter().copied()))) }
                @for _ in 0..further { (super::controls::optional("And", on, choices.iter().copied())) }
                @if power.moves {
                    (field("Kilograms", self.name(flag!(RaiseArgs.kg)), "40"))
                    (select_as(
                        if self.has_dark_side { "Hurl it at, for a Dark Side Point" } else { "Hurl it at" },
                        self.name(flag!(RaiseArgs.hurl)),
                        plainly([""].into_iter().chain(self.people.iter().copied())),
                    ))
                }
            }
            .row {
                @if self.counts_actions && power.needs().count() > 1 {
                    (tick("One roll a round", self.name(flag!(RaiseArgs.slow))))
                }
                @if power.kept_up { (tick("Do not keep it up", self.name(flag!(RaiseArgs.once)))) }
                @if self.has_dark_dice {
                    (tick("Refuse the dark side's dice", self.name(flag!(RaiseArgs.refuse_dark))))
                }
            }
        }
    }
}
