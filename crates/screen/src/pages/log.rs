//! What has happened, with second thoughts on any roll that is still in reach.

use maud::{Markup, html};
use wilddie_campaign::view::EntryView;
use wilddie_language::line::{Amend, EntryArgs, Options};
use wilddie_language::phrases::{clock, spoken};
use wilddie_language::report::RollLine;
use wilddie_language::{flag, verb};
use wilddie_rules::chance::Answer;

use super::Screen;
use super::controls::*;
use super::icons::Icon;
use super::question::question;
use super::report::report;

impl Screen {
    pub(super) fn log(&self) -> Markup {
        let (entries, pending) = (&self.snapshot.log.entries, self.view.pending.as_ref());
        let entries = &entries[entries.len().saturating_sub(self.focus.log_entries())..];
        html! {
            section #log aria-labelledby="log-title" {
                .heading {
                    h2 #log-title { "Log" }
                    @if !entries.is_empty() { button.link type="button" data-dialog="history//" { "Search" } }
                }
                #entries.scroll tabindex="0" role="region" aria-label="What has happened" {
                    @if entries.len() == self.focus.log_entries() {
                        p #earlier.hint { button.link type="button" data-earlier { "Show earlier entries" } }
                    }
                    @if entries.is_empty() && pending.is_none() { p.hint { "Every roll and result shows here." } }
                    @for (place, entry) in entries.iter().enumerate() {
                        (part(self.entry(entry, pending.is_none() && place + 1 == entries.len())))
                    }
                    @if let Some(pending) = pending {
                        article #unfinished.entry.last data-number=(pending.id) {
                            (report(&pending.report.lines, &[], &|_| html! {}))
                            footer { code { (pending.command) } }
                        }
                    }
                }
                @if let Some(pending) = pending { (question(pending)) }
            }
        }
    }

    fn entry(&self, entry: &EntryView, is_last: bool) -> Markup {
        let number = entry.origin.to_string();
        let thoughts = |roll: &RollLine| html! { @if entry.can_amend { (self.second_thoughts(roll, &number)) } };
        let victims = self.named(|one| !one.dead || one.sheet.is_being);
        html! {
            article.entry.last[is_last] id={ "entry-" (entry.origin) } data-number=(entry.id) {
                (report(&entry.report.lines, &entry.report.summary, &thoughts))
                @if entry.can_amend && entry.is_throw {
                    @let place = joined("word", "=", html! {
                        (select_as("Who", "part", victims)) (required("Meters from the blast", "part", "3"))
                    });
                    @let words = [verb!(Amend::Place), flag!(EntryArgs.entry), &number];
                    (folded(
                        "Someone else was in the blast", errand(&format!("place-{number}"), &words, "Put there", place),
                    ))
                }
                footer {
                    code title=(clock(entry.time)) { (wilddie_language::games::line(self.rules(), &entry.command)) }
                    @if entry.replayed { span { "played again" } }
                }
            }
        }
    }

    fn second_thoughts(&self, roll: &RollLine, entry: &str) -> Markup {
        let (reference, which) = (roll.reference.as_str(), [flag!(EntryArgs.entry), entry]);
        let amend = |label: &str, options: &[&str]| {
            button(label, &[&[verb!(Amend::Amend), reference], &which[..], options].concat())
        };
        let ruling = |answer: Answer| [flag!(Amend::Amend.wild), answer.into()];
        let has_points = |name: &&String| self.select(name).is_some_and(|one| one.lead().sheet.character_points > 0);
        let corrections = html! {
            .buttons {
                @for bonus in ["-1D", "+1D", "-1", "+1"] { (amend(bonus, &[flag!(Amend::Amend.bonus), bonus])) }
            }
            form.row data-command=(line(&[&[verb!(Amend::Amend)], &which[..]].concat())) autocomplete="off" {
                (joined(flag!(Options.rolls), "=", html! {
                    input type="hidden" name="part" value=(reference);
                    (required("The right total", "part", ""))
                }))
                button { "Correct" }
            }
        };
        html! {
            @if let Some(roller) = roll.roller.as_ref().filter(|_| roll.points_open > 0).filter(has_points) {
                (button(
                    "Spend a point",
                    &[&[verb!(Amend::Spend), roller, "1", flag!(Amend::Spend.on), reference], &which[..]].concat(),
                ))
            }
            @match roll.other_total {
                Some(_) if roll.dropped => (amend("Keep the 1", &ruling(Answer::Complication))),
                Some(_) => (amend("Drop the 1", &ruling(Answer::Drop))),
                None if roll.wild_one && self.view.options["wild-one"] != "drop" => details.correct {
                    summary { "Drop the 1" }
                    .counter role="group" aria-label="The highest die, which goes with it" {
                        span { "The highest die was" }
                        @for face in ["1", "2", "3", "4", "5", "6"] {
                            (amend(face, &[&ruling(Answer::Drop)[..], &[flag!(Amend::Amend.highest), face]].concat()))
                        }
                    }
                },
                None => {},
            }
            @if roll.name != "extra" {
                details.correct {
                    summary aria-label={ "Correct the " (spoken(&roll.name)) " roll" } title="Correct this roll" {
                        (Icon::Pencil)
                    }
                    (corrections)
                }
            }
        }
    }
}
