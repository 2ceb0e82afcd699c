//! The question that a command is waiting on.

use maud::{Markup, html};
use wilddie_campaign::view::PendingView;
use wilddie_language::line::History;
use wilddie_language::phrases::{capitalized, list};
use wilddie_language::verb;

use super::controls::{button, line};

pub(super) fn question(pending: &PendingView) -> Markup {
    let (id, answers) = (pending.id.to_string(), pending.safest_first());
    let cancel = verb!(History::Cancel);
    let answer = |value: &str| line(&[verb!(History::Answer), &id, value]);
    let label = |value: &str| match value {
        "yes" if pending.is_about_time() => "Yes, go on".to_owned(),
        "no" if pending.is_about_time() => "No, stop there".to_owned(),
        _ => capitalized(value),
    };
    html! {
        form.question id={ "question-" (id) } data-command=(answer("--")) data-answers=(answers.join(" "))
            autocomplete="off" aria-labelledby="question-text" {
            p #question-text { (pending.question) }
            .row {
                @if let Some(usual) = answers.first() {
                    input name="word" data-first data-usual=(usual) aria-label="Your answer"
                        placeholder={ "Type " (list(answers.iter().copied(), "or")) };
                    @for value in &answers {
                        button.primary[value == usual] type="button" data-line=(if *value == cancel {
                            cancel.to_owned()
                        } else { answer(value) }) {
                            (label(value))
                        }
                    }
                } @else {
                    input name="word" data-first placeholder="Total, or Enter to roll"
                        aria-label="The total of the real dice";
                    button.primary { "Roll or enter" }
                }
            }
            .buttons {
                @if answers.is_empty() { label.tick { input #wild-one type="checkbox"; "The wild die showed 1" } }
                @if !pending.is_confirmation() { (button("Finish for me", &[verb!(History::Answer), &id, "auto"])) }
                @if !answers.contains(&cancel) { (button("Cancel", &[cancel])) }
            }
        }
    }
}
