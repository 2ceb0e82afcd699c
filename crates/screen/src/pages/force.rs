//! The forms for Force powers.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, EntityView};
use wilddie_language::force::{ForceVerb, POWER_TERMS};
use wilddie_language::{stat, verb};

use super::Screen;
use super::attack::range_or;
use super::controls::*;

impl Screen {
    pub(super) fn force(&self, being: &EntityView, choices: &[ChoiceView]) -> Markup {
        let summary = |name: &str| self.gear.powers.iter().find(|one| one.name == name).map_or("", |one| &one.summary);
        let down = choices.iter().filter_map(|choice| match &choice.control {
            Control::Raise(power) => Some((&**power, format!("{power} ({})", summary(power)))),
            _ => None,
        });
        let down: Vec<(&str, String)> = down.collect();
        html! {
            @if !down.is_empty() {
                @let fields = html! { .row { (select_as("Power", "word", down)) } (effort()) };
                (action("raise", &[verb!(ForceVerb::Raise), &being.name], "Raise", fields))
            }
            .buttons { (opens("power", "Define a power…")) }
        }
    }

    /// For someone who has parried a bolt this round.
    pub(super) fn deflect(&self, target: Option<&EntityView>, choices: &[ChoiceView]) -> Option<Markup> {
        let (choice, target) = (choices.iter().find(|choice| choice.control == Control::Deflect)?, target?);
        let usual = if self.view.chase.is_some() { "as the chase has it" } else { "that the bolt came from" };
        let fields = html! {
            p { "Send the bolt at " b { (target.name) } }
            .row { (range_or(usual)) }
            (folded("Points and more", effort()))
        };
        Some(choice_form(&format!("deflect-{}", target.id), choice, fields))
    }
}

pub(super) fn new_power() -> Markup {
    html! {
        form #power data-command=(verb!(ForceVerb::Power)) data-closes autocomplete="off" {
            .row {
                (required("Name", "word", "keen eye"))
                (select("Kept up", stat!("kept-up" in POWER_TERMS), ["no", "yes"]))
            }
            .row data-needs="Give it a difficulty for at least one of the three." {
                (optional("Control", stat!("control" in POWER_TERMS), DIFFICULTIES))
                (optional("Sense", stat!("sense" in POWER_TERMS), DIFFICULTIES))
                (optional("Alter", stat!("alter" in POWER_TERMS), DIFFICULTIES))
            }
            .row {
                (field("Modifier", stat!("modifier" in POWER_TERMS), "+1D"))
                (field("On", stat!("on" in POWER_TERMS), "search"))
                (field("For", stat!("for" in POWER_TERMS), "1m"))
                button.primary { "Define" }
            }
        }
    }
}
