//! The powers on a player's sheet.

use maud::{Markup, html};
use wilddie_campaign::players::{Character, Figure, OwnPower, PlayerView};
use wilddie_campaign::view::{Control, Plight};
use wilddie_language::games::raise_word;
use wilddie_language::phrases::{capitalized, percent};
use wilddie_rules::force::power_key;

use crate::pages::controls::folded;
use crate::pages::odds::why_not;
use crate::pages::power_form::{PowerForm, about};

pub(super) fn powers(view: &PlayerView, own: &Character) -> Markup {
    let dark_side: Vec<_> = own.choices.iter().filter(|choice| choice.control == Control::DarkSide).collect();
    html! {
        @for power in &own.powers { (one(view, own, power)) }
        @if !dark_side.is_empty() { (folded("The dark side", super::choices::buttons(&dark_side))) }
    }
}

fn one(view: &PlayerView, own: &Character, OwnPower { name, power, choice, friend, chances }: &OwnPower) -> Markup {
    let is_other = |one: &&Figure| one.plight != Plight::Dead && !one.is_out_of_reach && one.name != own.name;
    let mut people: Vec<&Figure> = view.figures.iter().filter(is_other).collect();
    people.sort_by_key(|one| (friend.as_deref() != Some(&one.name), one.friend != power.is_helpful()));
    let names = |list: &'_ [(String, String)]| list.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>();
    let (attributes, skills) = (names(&own.attributes), names(&own.skills));
    let helped = skills.iter().filter(|skill| power.rolls(&own.force_rules).all(|roll| **roll.skill != ***skill));
    let form = PowerForm {
        power,
        rules: &own.force_rules,
        is_on_phone: true,
        is_on_map: own.on_map.is_some(),
        people: people.iter().map(|one| one.name.as_str()).collect(),
        attributes: attributes.iter().map(String::as_str).collect(),
        skills: helped.chain(&attributes).chain(&own.untrained).map(String::as_str).collect(),
        has_dark_side: own.has_dark_side,
        has_dark_dice: own.has_dark_dice,
        counts_actions: view.round.is_some(),
    };
    // Its choice names no target, so for a power that needs one, only being unable to act at all counts.
    let barred = match &own.cannot_act {
        _ if !power.needs_target() => choice.barred.clone(),
        why => why.as_ref().map(|why| format!("{} {why}", own.name)),
    };
    html! {
        details.more.power id={ "power-" (power_key(name)) } name="power" {
            summary {
                (capitalized(name))
                @if let Some((at_once, _)) = chances { " " small.usual-chance { (percent(*at_once)) } }
            }
            form data-verb="choose" {
                (about(power, &own.force_rules))
                @if let Some((at_once, Some(slowly))) = chances {
                    p.usual-chance {
                        "As it stands: " b { (percent(*at_once)) } " in one round, " b { (percent(*slowly)) }
                        " with a roll a round."
                    }
                }
                @if let Some(why) = &barred { (why_not(why)) }
                .row { (form.target()) }
                (form.terms()) (super::choices::luck(own))
                button.primary.barred[barred.is_some()] name="choice" value=(choice.label) {
                    (raise_word(own.has_dark_side))
                }
            }
        }
    }
}
