//! A ship at a glance: its arcs, its systems, and who is at each station. The GM and the phones share it.

use maud::{Markup, html};
use wilddie_campaign::view::{Bridge, Rating, Seat, Station, Status};
use wilddie_language::phrases::{capitalized, spoken};
use wilddie_rules::sheet::FireArc;

use crate::pages::controls::select_as;

pub fn arc_label(arc: FireArc, dice: Rating) -> Markup {
    html! {
        span.sr-only { "Shields: " } small { (capitalized(arc.into())) } " "
        b { @if dice > Rating::ZERO { (dice) } @else { "–" } }
    }
}

/// Pip by pip, for a list to choose from.
pub(super) fn codes_up_to(most: Rating) -> Vec<String> {
    /// No list is longer than this, however strong the ship is.
    const MOST_PIPS: i32 = 36;
    (1..=most.in_pips().min(MOST_PIPS)).map(|pips| Rating::from_pips(pips).to_string()).collect()
}

/// A field for the dice on each arc. `name` gives the field's name.
pub fn shares(shields: Rating, name: impl Fn(FireArc) -> String) -> Markup {
    let codes = codes_up_to(shields);
    let codes = || [("", "–".to_owned())].into_iter().chain(codes.iter().map(|code| (code.as_str(), code.clone())));
    html! { .shares { @for arc in FireArc::SIDES { (select_as(&capitalized(arc.into()), &name(arc), codes())) } } }
}

/// `arc` draws one side, with the dice that are up on it.
pub fn card(bridge: &Bridge, arc: impl Fn(FireArc, Rating) -> Markup) -> Markup {
    html! {
        .ship role="group" aria-label=(bridge.name) {
            .arcs role="group" aria-label="Shields" {
                @for (side, dice) in bridge.arcs { (arc(side, dice)) }
                .hull.hurt[bridge.status != Status::Undamaged] title=(spoken(bridge.status)) {
                    small { "Hull" } b { (bridge.hull) }
                }
            }
            dl.gauges {
                @if bridge.status != Status::Undamaged { div.hurt { dt { "Hull" } dd { (spoken(bridge.status)) } } }
                @for gauge in &bridge.systems { div.(gauge.plight) { dt { (gauge.label) } dd { (gauge.reading) } } }
            }
            dl.crew {
                @for station in
                    bridge.stations.iter().filter(|one| one.seat != Seat::Copilot || !one.sitters.is_empty()) {
                    div { dt { (capitalized(station.seat.into())) } dd { (sitters(station)) } }
                }
            }
            @for alert in &bridge.alerts { p.alert { (alert) } }
        }
    }
}

fn sitters(station: &Station) -> Markup {
    html! {
        @for (place, (name, is_fit)) in station.sitters.iter().enumerate() {
            @if place > 0 { ", " }
            @if *is_fit { (name) } @else { s { (name) } span.sr-only { " (down)" } }
        }
        @match &station.falls_to {
            Some(name) => { " " i title="The station is empty, and falls to them" { (name) } },
            None if station.sitters.is_empty() => i { "nobody" },
            None => {},
        }
    }
}
