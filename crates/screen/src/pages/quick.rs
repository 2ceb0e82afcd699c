//! The choices that take one click, or one digit.

use std::collections::HashSet;

use maud::{Markup, html};
use wilddie_campaign::view::{Bearing, ChoiceView, Control, Cover, EntityView, PowerView};
use wilddie_rules::force::Power;

use super::buttons::{choice_button, reason};
use super::{Screen, Selection};

/// Those below it belong to particular choices, none of which a part of a building has.
const FIRST_SPARE_DIGIT: usize = 7;
/// Someone with more powers than this finds them in their drawer.
const MOST_QUICK_POWERS: usize = 3;

impl Screen {
    /// What the rules offer the selection: against the GM's target, or else against the likeliest.
    pub(super) fn choices(&self, actor: &Selection) -> Vec<ChoiceView> {
        let lead = actor.lead().id;
        let others = actor.members.iter().map(|member| member.id).filter(|&member| member != lead);
        let members: Vec<u32> = [lead].into_iter().chain(others).collect();
        let mut choices = self.snapshot.choices(actor.name, &members, self.targets(actor).first().map(|one| one.id));
        // Help is offered only for someone whom the GM has picked.
        choices.retain(|choice| choice.control != Control::FirstAid || self.target().is_some());
        choices
    }

    /// The living members of the GM's target, or else the actor's foes.
    pub(super) fn targets(&self, actor: &Selection) -> Vec<&EntityView> {
        match self.target() {
            Some(target) => target.members.into_iter().filter(|one| !one.dead).collect(),
            None => self.foes(actor.lead()),
        }
    }

    /// A chase or the map sets the range only to those who are in it. The others need a crosshair, and a range.
    pub(super) fn foes(&self, of: &EntityView) -> Vec<&EntityView> {
        let mut foes: Vec<&EntityView> = self
            .snapshot
            .foes_of(of.id)
            .into_iter()
            .take(super::MOST_CHOICES)
            .filter_map(|foe| self.with_id(foe))
            .collect();
        if foes.iter().any(|foe| self.is_measured(of, foe)) {
            foes.retain(|foe| self.is_measured(of, foe));
            foes.sort_by_cached_key(|foe| {
                self.bearing(of, foe).map(|bearing| (bearing.cover == Cover::Full, bearing.meters))
            });
        }
        foes
    }

    pub(super) fn bearing(&self, from: &EntityView, to: &EntityView) -> Option<Bearing> {
        self.snapshot.bearing(from.id, to.id)
    }

    fn is_measured(&self, from: &EntityView, to: &EntityView) -> bool {
        (self.is_in_chase(from) && self.is_in_chase(to)) || (from.at.is_some() && to.at.is_some())
    }
}

/// The choices that declare a number of actions, each with its number.
pub(super) fn declarations(choices: &[ChoiceView]) -> impl Iterator<Item = (u32, &ChoiceView)> + Clone {
    choices.iter().filter_map(|choice| match choice.control {
        Control::Declare(actions) => Some((actions, choice)),
        _ => None,
    })
}

pub(super) fn declaring(lead: &EntityView, choices: &[ChoiceView]) -> Markup {
    let (declared, counts) = (lead.actions_declared.max(lead.actions_taken).max(1), declarations(choices));
    html! {
        @if counts.clone().next().is_some() {
            .counter role="group" aria-label="Declare actions" {
                span { "Actions this round" }
                @for (actions, choice) in counts {
                    button.barred[choice.barred.is_some()] type="button" data-line=(choice.line)
                        title=[choice.barred.as_deref().map(reason)] aria-pressed=(actions == declared)
                        aria-label=(choice.label) { (actions) }
                }
            }
        }
    }
}

/// Someone who cannot act is shown only what is open to them all the same.
pub(super) fn quick(lead: &EntityView, choices: &[ChoiceView], powers: &[PowerView]) -> Markup {
    let has_few =
        choices.iter().filter(|choice| matches!(choice.control, Control::Raise(_))).count() <= MOST_QUICK_POWERS;
    let is_plain = |power: &Power| !power.takes_target() && !power.moves && power.chooses.is_none();
    let is_one_click = |name: &str| {
        powers.iter().any(|one| one.name == name && (one.power.lightsaber || (has_few && is_plain(&one.power))))
    };
    let is_quick = |choice: &&ChoiceView| {
        let is_plain = choice.control.is_button() || matches!(choice.control, Control::FirstAid | Control::DropPower);
        let is_likely_power = matches!(&choice.control, Control::Raise(power) if is_one_click(power));
        (is_plain || is_likely_power) && (lead.cannot_act.is_none() || choice.barred.is_none())
    };
    let (mut spare, mut taken) = ((if lead.site.is_some() { 1 } else { FIRST_SPARE_DIGIT })..=9, HashSet::new());
    let mut digit = |choice: &ChoiceView| choice.digit.filter(|&own| taken.insert(own)).or_else(|| spare.next());
    let mut buttons: Vec<_> = choices.iter().filter(is_quick).map(|choice| (digit(choice), choice)).collect();
    buttons.sort_by_key(|(digit, _)| digit.unwrap_or(usize::MAX));
    html! {
        .buttons.quick role="group" aria-label="Quick actions" {
            @for (digit, choice) in buttons { (choice_button(choice, digit)) }
        }
    }
}

pub(super) fn rare(choices: &[ChoiceView]) -> Markup {
    html! {
        @for choice in choices.iter().filter(|one| one.control == Control::RareButton) { (choice_button(choice, None)) }
    }
}
