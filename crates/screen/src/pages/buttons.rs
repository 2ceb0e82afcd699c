//! Buttons that are made from typed commands. One that the rules would refuse is greyed. It can still be pressed, so
//! that the GM hears why and may overrule them.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control};
use wilddie_language::phrases::{capitalized, without_commands};
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;

use super::{Screen, Selection};

pub(super) fn reason(message: &str) -> String {
    capitalized(&without_commands(message))
}

/// `key` is the digit that presses it.
pub(super) fn choice_button(choice: &ChoiceView, key: Option<usize>) -> Markup {
    let has_odds = choice.barred.is_none()
        && matches!(
            choice.control,
            Control::FirstAid | Control::Raise(_) | Control::UrgentPower | Control::Land | Control::ShipButton
        );
    html! {
        button.barred[choice.barred.is_some()] type="button" data-line=(choice.line)
            title=[choice.barred.as_deref().map(reason)] aria-keyshortcuts=[key] data-odds[has_odds] {
            @if let Some(key) = key { kbd aria-hidden="true" { (key) } }
            (choice.label)
            @if has_odds { span.chances data-keep aria-hidden="true" {} }
        }
    }
}

impl Screen {
    pub(super) fn line(&self, command: impl Into<Command>) -> String {
        self.snapshot.printer().print(&command.into()).map(|words| words.line()).unwrap_or_default()
    }

    /// The line for a whole selection, from the command for one of its members.
    pub(super) fn line_for<C: Into<Command>>(&self, who: &Selection, command: impl Fn(Id) -> C) -> String {
        let lead = Id(who.lead().id);
        let words = self.snapshot.printer().for_chooser(lead, Some(who.name)).print(&command(lead).into());
        words.map(|words| words.line()).unwrap_or_default()
    }

    pub(super) fn button(&self, label: &str, command: impl Into<Command>) -> Markup {
        let command = command.into();
        let barred = self.snapshot.why_not(&command);
        choice_button(&ChoiceView::button(label, self.line(command), barred), None)
    }

    pub(super) fn button_for<C: Into<Command>>(
        &self,
        who: &Selection,
        label: &str,
        command: impl Fn(Id) -> C,
    ) -> Markup {
        let barred = self.snapshot.why_not(&Command::each(who.members.iter().map(|member| command(Id(member.id)))));
        choice_button(&ChoiceView::button(label, self.line_for(who, command), barred), None)
    }
}
