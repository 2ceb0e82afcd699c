//! A player's station aboard a starship.

use maud::{Markup, html};
use wilddie_campaign::players::{Character, Figure};
use wilddie_campaign::view::{Bridge, ChoiceView, Control, Rating, Seat};
use wilddie_rules::sheet::FireArc;

use super::choices::{buttons, choose};
use crate::pages::controls::select_as;
use crate::pages::panel::drawer;
use crate::pages::ship::{arc_label, card, shares};

pub(super) fn at_a_glance(bridge: &Bridge) -> Markup {
    let arc = |arc: FireArc, dice: Rating| {
        html! {
            span.arc.(<&str>::from(arc)).up[dice > Rating::ZERO] { (arc_label(arc, dice)) }
        }
    };
    html! { h2 { (bridge.name) } (card(bridge, arc)) }
}

/// The controls of their own station, or else those of the stations that have fallen to them, each in a drawer.
pub(super) fn stations(own: &Character, targets: &[&Figure], are_own: bool) -> Markup {
    let Some((bridge, seat)) = &own.ship else { return html! {} };
    let stations = [
        (Seat::Shields, "Shields", shields(own, bridge)),
        (Seat::Sensors, "Sensors", sensors(own, targets)),
        (Seat::Navigator, "Jump to hyperspace", jump(own, bridge)),
    ];
    html! {
        @for (station, title, controls) in stations {
            @match controls.filter(|_| are_own == (station == *seat)) {
                Some(controls) if are_own => .station role="group" aria-label=(title) { (controls) },
                Some(controls) => (drawer(&format!("station-{station}"), title, false, controls)),
                None => {},
            }
        }
    }
}

pub(super) fn change_station(own: &Character) -> Markup {
    let stations: Vec<&ChoiceView> = own.choices.iter().filter(|choice| choice.control == Control::Station).collect();
    html! { @if !stations.is_empty() { (drawer("seats", "Take another station", false, buttons(&stations))) } }
}

fn shields(own: &Character, bridge: &Bridge) -> Option<Markup> {
    let choice = |arc| own.choices.iter().find(|choice| choice.control == Control::Shields(arc));
    choice(Some(FireArc::Front))?;
    Some(html! {
        form.arcs data-verb="choose" aria-label="All shields to one side" {
            @for (arc, dice, choice) in
                bridge.arcs.iter().filter_map(|&(arc, dice)| Some((arc, dice, choice(Some(arc))?))) {
                button.arc.(<&str>::from(arc)).up[dice > Rating::ZERO].barred[choice.barred.is_some()] name="choice"
                    value=(choice.label) {
                    (arc_label(arc, dice))
                }
            }
            .hull { small { "Shields" } b { (bridge.shields) } }
        }
        @if let Some(split) = choice(None) {
            form #split data-verb="choose" aria-label="Share out the shields" {
                (shares(bridge.shields, |arc| arc.to_string()))
                button.barred[split.barred.is_some()] name="choice" value=(split.label) { "Share them out" }
            }
        }
    })
}

fn sensors(own: &Character, targets: &[&Figure]) -> Option<Markup> {
    let sweeps: Vec<&ChoiceView> = own.choices.iter().filter(|choice| choice.control == Control::Scan).collect();
    let sides = FireArc::SIDES.map(|arc| (arc.into(), arc.to_string()));
    (!sweeps.is_empty() || own.focus.is_some()).then(|| {
        html! {
            form.row #sweep data-verb="choose" aria-label="Sweep for ships" {
                @for sweep in &sweeps { (choose(sweep)) }
                @if own.on_map.is_some() || own.is_in_chase { (select_as("Search to the", "arc", sides)) }
            }
            @if let Some(focus) = own.focus.as_ref().filter(|_| !targets.is_empty()) {
                form.row #focus data-verb="choose" {
                    (select_as(
                        "On one ship",
                        "target",
                        targets.iter().map(|one| (one.name.as_str(), one.name.clone())),
                    ))
                    (choose(focus))
                }
            }
        }
    })
}

fn jump(own: &Character, bridge: &Bridge) -> Option<Markup> {
    let ways: Vec<&ChoiceView> = own.choices.iter().filter(|choice| choice.control == Control::Jump).collect();
    (!ways.is_empty()).then(|| {
        html! {
            form #jump data-verb="choose" {
                @match &bridge.route {
                    Some(route) => {
                        p { (route) }
                        label.field {
                            span { "Extra hours make it easier; -3 saves three" }
                            input type="number" name="hours" min="-1000" max="1000" placeholder="0";
                        }
                        .quick { @for way in &ways { (choose(way)) } }
                    },
                    None => p.hint { "Ask the GM for a route, and then plot it here." },
                }
            }
        }
    })
}
