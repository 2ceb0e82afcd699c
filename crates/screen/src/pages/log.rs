//! What has happened, the question that is open, and second thoughts on the last entry.

use maud::{Markup, html};
use wilddie_campaign::view::{EntryView, PendingView};
use wilddie_language::flag;
use wilddie_language::line::Amend;
use wilddie_language::phrases::{capitalized, clock, count, list};
use wilddie_language::report::{Line, Report, RollLine};

use super::Screen;
use super::controls::*;

impl Screen {
    pub(super) fn log(&self) -> Markup {
        let (entries, pending) = (&self.snapshot.log.entries, self.view.pending.as_ref());
        html! {
            section #log aria-labelledby="log-title" {
                .heading { h2 #log-title { "Log" } }
                #entries.scroll tabindex="0" role="region" aria-label="What has happened" {
                    @if entries.len() == self.focus.log_entries() {
                        p #earlier.hint { button.link type="button" data-earlier { "Show earlier entries" } }
                    }
                    @if entries.is_empty() && pending.is_none() { p.hint { "Every roll and result shows here." } }
                    @for (place, entry) in entries.iter().enumerate() {
                        (self.entry(entry, pending.is_none() && place + 1 == entries.len()))
                    }
                    @if let Some(pending) = pending {
                        article #unfinished.entry.last {
                            (lines(&pending.report, false)) footer { code { (pending.command) } }
                        }
                    }
                }
                @if let Some(pending) = pending { (question(pending)) }
            }
        }
    }

    fn entry(&self, entry: &EntryView, last: bool) -> Markup {
        let amendable = last && entry.can_amend;
        let thrown = ["throw ", "place "].iter().any(|verb| entry.command.starts_with(verb));
        let victims = self.on_stage().map(|entity| (entity.name.as_str(), entity.name.clone()));
        html! {
            article.entry.last[last].amended[entry.amended] id={ "entry-" (entry.id) } {
                @if !entry.amended { (report(&entry.report, amendable)) }
                @if amendable && thrown {
                    (errand("place", &["place"], "Move", html! {
                        (select_as("Really was", "key", victims)) (required("Meters from the blast", "value", "3"))
                    }))
                }
                footer {
                    code title=(clock(entry.time)) { (entry.command) }
                    @if entry.amended { span { "amended below" } }
                    @if amendable { span.tip { "Point at a roll to correct it" } }
                    @if last { (button("Undo this", &["undo"])) }
                }
            }
        }
    }
}

/// A long one is told in short, with its rolls folded beneath.
fn report(report: &Report, amendable: bool) -> Markup {
    html! {
        @if report.summary.is_empty() {
            (lines(report, amendable))
        } @else {
            @if let Some(Line::Heading(text)) = report.lines.first() { h3 { (text) } }
            @for (tone, text) in &report.summary { p.says.(<&str>::from(tone)) { (text) } }
            details.more.rolls { summary { (count(report.rolls().count() as i64, "roll")) } (lines(report, amendable)) }
        }
    }
}

fn lines(report: &Report, amendable: bool) -> Markup {
    html! {
        @for line in &report.lines {
            @match line {
                Line::Heading(text) => h3 { (text) },
                Line::Says(tone, text) => p.says.(<&str>::from(tone)) { (text) },
                Line::Roll(rolled) => (roll(rolled, amendable)),
            }
        }
    }
}

fn die(face: u8, kind: &str, dropped: bool) -> Markup {
    html! { i.die.(kind).dropped[dropped] data-face=(face) {} }
}

pub(super) fn roll(roll: &RollLine, amendable: bool) -> Markup {
    html! {
        .roll {
            span.name { (roll.label()) }
            span.code { (roll.shown_code()) }
            span.dice role="img" aria-label=(roll.sum()) {
                @for &face in &roll.wild { (die(face, "wild", roll.dropped)) }
                @for (place, &face) in roll.plain.iter().enumerate() {
                    (die(face, "plain", roll.dropped_die == Some(place)))
                }
                @for &face in &roll.bought { (die(face, "bought", false)) }
                @if roll.has_faces() && roll.pips != 0 { span { (format!("{:+}", roll.pips)) } }
                @if roll.typed && !roll.has_faces() { span.hint { "real dice" } }
                @for extra in &roll.extra { span.extra { "+" (extra) } }
            }
            b.total { (roll.total) }
            span.verdict.good[roll.succeeded() == Some(true)].hurt[roll.wild_one] { (roll.verdict()) }
            @if amendable && roll.name != "extra" { (corrections(&roll.reference)) }
            .under {
                @if roll.parts.len() > 1 { span.parts { (roll.parts.join(", ")) } }
                @if amendable { (second_thoughts(roll)) }
            }
        }
    }
}

fn second_thoughts(roll: &RollLine) -> Markup {
    let reference = roll.reference.as_str();
    html! {
        @if let Some(roller) = roll.roller.as_ref().filter(|_| roll.points_open > 0) {
            (button("Spend a point", &["spend", roller, "1", flag!(Amend::Spend.on), reference]))
        }
        @match roll.other_total {
            Some(total) if roll.dropped => (button(
                &format!("Keep the 1: {total}"), &["amend", reference, flag!(Amend::Amend.wild), "complication"],
            )),
            Some(total) => (button(
                &format!("Drop the 1: {total}"), &["amend", reference, flag!(Amend::Amend.wild), "drop"],
            )),
            None => {},
        }
    }
}

/// They show when the pointer or the keyboard is on their roll.
fn corrections(reference: &str) -> Markup {
    html! {
        span.corrections role="group" aria-label={ "Correct " (reference) } {
            @for bonus in ["-1D", "+1D", "+1"] {
                (button(bonus, &["amend", reference, flag!(Amend::Amend.bonus), bonus]))
            }
            button type="button" data-draft={ "amend -r " (line(&[reference])) "=" } title="Type this roll's total"
                aria-label="Retype" {
                "="
            }
        }
    }
}

fn question(pending: &PendingView) -> Markup {
    let id = pending.id.to_string();
    html! {
        form.question id={ "question-" (id) } data-command=(line(&["answer", &id, "--"])) autocomplete="off"
            aria-labelledby="question-text" {
            p #question-text { (pending.question) }
            .buttons {
                @if let Some((default, others)) = pending.answers.split_first() {
                    input name="word" data-first
                        placeholder={ "Type " (list(pending.answers.iter().map(String::as_str), "or")) }
                        aria-label="Your answer";
                    button.primary type="button" data-line=(line(&["answer", &id, default])) { (capitalized(default)) }
                    @for answer in others { (button(&capitalized(answer), &["answer", &id, answer])) }
                } @else {
                    input name="word" data-first placeholder="Total, or Enter to roll"
                        aria-label="The total of the real dice";
                    button.primary { "Roll or enter" }
                }
                (button("Finish for me", &["answer", &id, "auto"]))
                (button("Cancel", &["cancel"]))
            }
        }
    }
}
