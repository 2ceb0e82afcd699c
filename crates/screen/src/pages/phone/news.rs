//! What a player is asked, and what has happened to them.

use maud::{Markup, html};
use wilddie_campaign::players::{Character, PlayerView, Question, Sighting};
use wilddie_language::phrases::{capitalized, spoken};
use wilddie_language::report::{Line, RollLine};

use crate::pages::icons::Icon;
use crate::pages::report::report;

/// What happens to their ship happens to them.
fn concerns(sighting: &Sighting, own: &Character) -> bool {
    let (name, ship) = (own.name.as_str(), own.ship.as_ref().map(|(ship, _)| ship.name.as_str()));
    sighting.lines.iter().any(|line| match line {
        Line::Heading(text) | Line::Says(_, text) => {
            text.contains(name) || ship.is_some_and(|ship| text.contains(ship))
        }
        Line::Roll(roll) => roll.roller.as_deref() == Some(name),
    })
}

/// Their question, then their own results, then the latest of the others'. One of their own that can no longer be
/// changed is old news, and goes under that.
pub(super) fn news(view: &PlayerView, own: &Character) -> Markup {
    let theirs = view.log.iter().filter(|sighting| concerns(sighting, own)).enumerate();
    let theirs = theirs.filter(|(age, sighting)| *age == 0 || sighting.mark.is_some());
    let (open, old): (Vec<_>, Vec<_>) = theirs.map(|(_, one)| one).partition(|one| one.mark.is_some());
    html! {
        #news tabindex="0" role="region" aria-label="The latest" {
            @if let Some(question) = &view.question { (ask(question)) }
            (waiting(view))
            section #latest.card {
                @for one in open { (sighting(one, Some(own))) }
                @match view.log.first() {
                    Some(latest) if !concerns(latest, own) => {
                        (sighting(latest, None))
                        @if !old.is_empty() { p.hint.earlier { "Before that" } }
                    },
                    Some(_) => {},
                    None => p.hint { "Your rolls and their results will show here." },
                }
                @for one in old { (sighting(one, Some(own))) }
            }
        }
    }
}

pub(super) fn waiting(view: &PlayerView) -> Markup {
    html! { @if let Some(who) = &view.waiting_for { p #waiting.hint { "Waiting for " (who) "…" } } }
}

fn total_field(label: &str) -> Markup {
    html! { input name="value" inputmode="numeric" placeholder="Your total" aria-label=(label); }
}

fn wild_one() -> Markup {
    html! { label.tick { input type="checkbox" data-wild-one; "My wild die showed 1" } }
}

fn ask(question: &Question) -> Markup {
    html! {
        .question id={ "question-" (question.mark) } {
            form data-verb="answer" autocomplete="off" {
                input type="hidden" name="mark" value=(question.mark);
                p #question-text { (question.text) }
                @if question.answers.is_empty() {
                    .row { (total_field("The total of your real dice")) button.primary { "Roll or enter" } }
                    (wild_one())
                } @else {
                    .buttons {
                        @for answer in &question.answers {
                            button name="value" value=(answer) { (capitalized(answer)) }
                        }
                    }
                }
            }
            @if question.can_cancel {
                form data-verb="cancel" { button name="mark" value=(question.mark) { "Cancel" } }
            }
        }
    }
}

/// `reader` may have second thoughts on their own rolls.
pub(super) fn sighting(sighting: &Sighting, reader: Option<&Character>) -> Markup {
    let thoughts = |roll: &RollLine| match (reader, &sighting.mark) {
        (Some(own), Some(mark)) if roll.roller.as_ref() == Some(&own.name) => second_thoughts(roll, mark, own),
        _ => html! {},
    };
    html! { article.entry { (report(&sighting.lines, &[], &thoughts)) } }
}

fn second_thoughts(roll: &RollLine, mark: &str, own: &Character) -> Markup {
    let points = own.points.first().map_or(0, |(_, points)| *points);
    let which =
        html! { input type="hidden" name="mark" value=(mark); input type="hidden" name="roll" value=(roll.reference); };
    html! {
        @if roll.points_open > 0 && points > 0 {
            form.spend data-verb="spend" {
                (which) button aria-label={ "Spend a point on " (spoken(&roll.name)) } { "Spend a point" }
            }
        }
        @if roll.typed {
            details.correct {
                summary aria-label={ "Correct the " (spoken(&roll.name)) " roll" } { (Icon::Pencil) }
                form data-verb="correct" autocomplete="off" {
                    (which)
                    .row { (total_field("The right total")) button { "Correct" } }
                    (wild_one())
                }
            }
        }
    }
}
