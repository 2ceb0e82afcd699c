//! The parts that forms are made of. A field's `name` says how it joins the command: a `flag!` is an option, a `stat!`
//! a stat, `word` a word by itself, and `flag` a word that is an option. `words` are several, already quoted. Fields
//! named `part` are [`joined`] into one. `line` is a whole command, for the other fields to add to.
//!
//! Once a form has been sent, what was chosen in plain view stays, and what was typed or folded away is cleared.
//! `data-once` around a field has it cleared in any case, and `data-stays` has it kept. `data-needs` says what to tell
//! the GM if no field in it is filled in. A form with `data-saves` is sent as soon as a field is changed.

use maud::{Markup, PreEscaped, html};
use wilddie_campaign::view::ChoiceView;
use wilddie_language::checks::{BoostArgs, EffortArgs};
use wilddie_language::flag;
use wilddie_language::line::quote;
use wilddie_language::phrases::spoken;
use wilddie_rules::ruleset::{Luck, Ruleset};

pub const DIFFICULTIES: [&str; 6] = ["very-easy", "easy", "moderate", "difficult", "very-difficult", "heroic"];

pub fn line(words: &[&str]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// For what is the GM's word, and is not refused. The rules' own commands have buttons in `buttons.rs`.
pub fn button(label: &str, words: &[&str]) -> Markup {
    html! { button type="button" data-line=(line(words)) { (label) } }
}

pub fn opens(dialog: &str, label: &str) -> Markup {
    html! { button type="button" data-dialog=(dialog) { (label) } }
}

fn text_field(label: &str, name: &str, placeholder: &str, is_needed: bool) -> Markup {
    html! { label.field { span { (label) } input name=(name) placeholder=(placeholder) required[is_needed]; } }
}

/// An example is marked as one, so that it is not taken for what an empty field means.
fn such_as(example: &str) -> String {
    if example.is_empty() { String::new() } else { format!("e.g. {example}") }
}

/// Left empty, it is left out of the command.
pub fn field(label: &str, name: &str, example: &str) -> Markup {
    text_field(label, name, &such_as(example), false)
}

/// The same, showing what holds while it is empty.
pub fn usually(label: &str, name: &str, default: &str) -> Markup {
    text_field(label, name, default, false)
}

pub fn required(label: &str, name: &str, example: &str) -> Markup {
    text_field(label, name, &such_as(example), true)
}

/// Its fields named `part` make one value, which is left out while the first of them is empty.
pub fn joined(name: &str, separator: &str, parts: Markup) -> Markup {
    html! { span.contents data-name=(name) data-joins=(separator) { (parts) } }
}

/// A list of names, of which at least one has to be ticked.
pub fn any_of(legend: &str, ticks: Markup) -> Markup {
    html! {
        fieldset.members data-name="word" data-joins="," data-needs={ (legend) ": tick at least one." } {
            legend { (legend) } (ticks)
        }
    }
}

pub fn one_of_list(value: &str, label: &str, is_ticked: bool) -> Markup {
    html! {
        label.tick data-key=(value) { input type="checkbox" name="part" value=(value) checked[is_ticked]; (label) }
    }
}

/// A list that starts at the present value.
pub fn chosen<'a>(label: &str, name: &str, choices: impl IntoIterator<Item = &'a str>, own: &str) -> Markup {
    chosen_as(label, name, choices.into_iter().map(|choice| (choice, spoken(choice))), own)
}

pub fn chosen_as<'a>(
    label: &str,
    name: &str,
    choices: impl IntoIterator<Item = (&'a str, String)>,
    own: &str,
) -> Markup {
    html! {
        label.field {
            span { (label) }
            select name=(name) {
                @for (choice, text) in choices { option value=(choice) selected[choice == own] { (text) } }
            }
        }
    }
}

pub fn number(label: &str, name: &str, least: u32) -> Markup {
    html! { label.field.narrow { span { (label) } input type="number" min=(least) name=(name); } }
}

pub fn tick(label: &str, name: &str) -> Markup {
    html! { label.tick { input type="checkbox" name=(name) value=""; (label) } }
}

/// For a choice that would do harm if it were sent again by mistake.
pub fn once(field: Markup) -> Markup {
    html! { span.contents data-once { (field) } }
}

/// While one of the fields of a `group` is filled in, the others are turned off.
pub fn either(group: &str, fields: Markup) -> Markup {
    html! { span.contents data-either=(group) { (fields) } }
}

/// The first choice is the default.
pub fn select<'a>(label: &str, name: &str, choices: impl IntoIterator<Item = &'a str>) -> Markup {
    select_as(
        label,
        name,
        choices.into_iter().map(|choice| (choice, if choice.is_empty() { "–".to_owned() } else { spoken(choice) })),
    )
}

pub fn select_as<'a>(label: &str, name: &str, choices: impl IntoIterator<Item = (&'a str, String)>) -> Markup {
    let mut choices = choices.into_iter().peekable();
    let is_empty = choices.peek().is_none();
    html! {
        label.field {
            span { (label) }
            select name=(name) required[is_empty] {
                @if is_empty { option value="" { "none to choose" } }
                @for (value, text) in choices { option value=(value) { (text) } }
            }
        }
    }
}

/// It starts at no choice, which is left out of the command.
pub fn optional<'a>(label: &str, name: &str, choices: impl IntoIterator<Item = &'a str>) -> Markup {
    select(label, name, [""].into_iter().chain(choices))
}

/// A difficulty by its level. It starts at `usual`: a level, or else words for leaving it to the rules.
pub fn level(label: &str, name: &str, usual: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            select name=(name) data-level {
                @if !DIFFICULTIES.contains(&usual) { option value="" { (usual) } }
                @for level in DIFFICULTIES { option value=(level) selected[level == usual] { (spoken(level)) } }
            }
        }
    }
}

/// Once filled in, it takes the place of its form's `level`.
pub fn exact_difficulty(label: &str, name: &str) -> Markup {
    html! { label.field { span { (label) } input type="number" min="0" name=(name) data-exact; } }
}

/// Rare options, out of the way until they are wanted.
pub fn folded(summary: &str, fields: Markup) -> Markup {
    html! { details.more { summary { (summary) } (fields) } }
}

/// A choice of a few, all in view.
pub fn segments(label: &str, name: &str, choices: &[(&str, &str)], chosen: &str) -> Markup {
    html! {
        fieldset.segments {
            legend { (label) }
            div {
                @for (value, text) in choices {
                    label { input type="radio" name=(name) value=(value) checked[*value == chosen]; span { (text) } }
                }
            }
        }
    }
}

/// What a roller can put into any skill roll.
pub fn effort(rules: &Ruleset) -> Markup {
    html! { .row { (number("Actions", flag!(EffortArgs.actions), 1)) (boost(rules)) } }
}

/// The same, for a roll that is no action.
pub fn boost(rules: &Ruleset) -> Markup {
    let point = &rules.game.words.point;
    html! {
        @if rules.points.high_limit > 0 { (number("Char. Points", flag!(BoostArgs.character_points), 0)) }
        (field("Modifier", flag!(BoostArgs.bonus), "+1D"))
        @if rules.options.luck == Luck::Hero {
            (once(number(&format!("{point}s"), flag!(BoostArgs.hero_points), 0)))
        } @else {
            (once(tick(point, flag!(BoostArgs.force_point))))
        }
    }
}

/// A form that shows its odds.
pub fn action(id: &str, words: &[&str], go: &str, fields: Markup) -> Markup {
    form_with_odds(id, &line(words), go, fields)
}

/// The same, with fields that complete a choice.
pub fn choice_form(id: &str, choice: &ChoiceView, fields: Markup) -> Markup {
    form_with_odds(id, &choice.line, &choice.label, fields)
}

fn form_with_odds(id: &str, line: &str, go: &str, fields: Markup) -> Markup {
    html! {
        form id=(id) data-command=(line) autocomplete="off" {
            (fields)
            output.odds-slot data-keep {}
            .go { button.primary { (go) } }
        }
    }
}

/// A form on one row.
pub fn errand(id: &str, words: &[&str], go: &str, fields: Markup) -> Markup {
    html! { form.row id=(id) data-command=(line(words)) autocomplete="off" { (fields) button { (go) } } }
}

/// A form on one row, with its rare options below.
pub fn errand_with(id: &str, words: &[&str], go: &str, fields: Markup, rare: Markup) -> Markup {
    html! { form id=(id) data-command=(line(words)) autocomplete="off" { .row { (fields) button { (go) } } (rare) } }
}

/// For one element with an id, of which a page has many. The browser does not parse it again while it stays the same.
pub fn part(element: Markup) -> Markup {
    html! { (PreEscaped("<!--part-->")) (element) (PreEscaped("<!--end-->")) }
}
