//! The choices that take one click.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, EntityView};

use super::{Screen, Selection};

impl Screen {
    /// What the rules offer the selection, against the target if there is one.
    pub(super) fn choices(&self, actor: &Selection) -> Vec<ChoiceView> {
        let lead = actor.lead().id;
        let others = actor.members.iter().map(|member| member.id).filter(|&member| member != lead);
        let members: Vec<u32> = [lead].into_iter().chain(others).collect();
        self.snapshot.choices(actor.name, &members, self.target().map(|target| target.lead().id))
    }
}

pub(super) fn choice_button(choice: &ChoiceView) -> Markup {
    html! {
        button.barred[choice.barred.is_some()] type="button" data-line=(choice.line)
            title=(choice.barred.as_ref().unwrap_or(&choice.line)) { (choice.label) }
    }
}

/// A barred button is greyed, and can still be pressed, so that the GM hears why and may overrule the rules.
pub(super) fn quick(lead: &EntityView, choices: &[ChoiceView]) -> Markup {
    let declared = lead.actions_declared.max(lead.actions_taken).max(1);
    let counts = choices.iter().filter_map(|choice| match choice.control {
        Control::Declare(actions) => Some((actions, choice)),
        _ => None,
    });
    html! {
        @if counts.clone().next().is_some() {
            span.counter role="group" aria-label="Declare actions" {
                span { "Actions" }
                @for (actions, choice) in counts {
                    button type="button" data-line=(choice.line) aria-pressed=(actions == declared)
                        aria-label=(choice.label) { (actions) }
                }
            }
        }
        @for choice in choices.iter().filter(|choice| matches!(choice.control, Control::Button | Control::Land)) {
                    (choice_button(choice))
                }
    }
}
