//! The forms for moving, ramming, travelling and taking a seat.

use maud::{Markup, html};
use wilddie_campaign::view::{BeingView, SpeedChoice};
use wilddie_campaign::wording::{capitalized, percent, spoken};

use super::controls::*;
use super::{Screen, Selection};

pub(super) const SPEEDS: [&str; 4] = ["cautious", "cruising", "high", "all-out"];

pub(super) fn terrains(label: &str, name: &str, usual: &str) -> Markup {
    select_as(label, name, [("", usual.to_owned())].into_iter().chain(DIFFICULTIES.map(|level| (level, spoken(level)))))
}

/// A button for each speed, with its difficulty and its chance of a crash.
pub(super) fn speed_buttons(name: &str, now: &str, choices: &[SpeedChoice]) -> Markup {
    html! {
        .speeds role="group" aria-label={ "Move " (name) } {
            @for choice in choices {
                @let command = line(&["move", name, &choice.speed]);
                button.current[choice.speed == now] type="button" data-line=(command)
                    title=(choice.risk.as_ref().err().unwrap_or(&command)) aria-disabled=[choice.risk.is_err().then_some("true")] {
                    b { (capitalized(&choice.speed)) } small { (choice.meters) " m" }
                    @match choice.risk {
                        Ok(risk) => @match risk.difficulty {
                            Some(difficulty) => span title={ (percent(risk.fails)) " to miss the roll" } {
                                "needs " (difficulty) " · " span.risk[risk.crashes >= 0.05] { (percent(risk.crashes)) " crash" }
                            },
                            None => span { "no roll" },
                        },
                        Err(_) => span { "not now" },
                    }
                }
            }
        }
    }
}

impl Screen {
    pub(super) fn move_form(&self, id: &str, name: &str, on_foot: bool) -> Markup {
        let maneuvers = self.gear.maneuvers.iter().filter(|_| !on_foot).map(String::as_str);
        let fields = html! {
            .row {
                (select("Speed", "word", SPEEDS.iter().cycle().skip(1).take(SPEEDS.len()).copied().chain(["stopped"])))
                (terrains("Terrain", "word", "as it is"))
                label.field {
                    span { "Maneuver" }
                    input name="--maneuver" list={ (id) "-maneuvers" } placeholder=(if on_foot { "+6" } else { "jump=12" });
                    datalist id={ (id) "-maneuvers" } { @for maneuver in maneuvers { option value=(maneuver) {} } }
                }
            }
            .row {
                @if on_foot { (segments("Way", "flag", &[("", "Run"), ("--swim", "Swim"), ("--climb", "Climb")], "")) } @else { (tick("Nothing to hit", "--clear")) }
                (field("Only meters", "--meters", "")) (field("Soft obstacle", "--give", "1D"))
            }
            details.more { summary { "Points and more" } (effort()) }
        };
        action(id, &["move", name], "Move", fields)
    }

    pub(super) fn moving(&self, actor: &Selection) -> Markup {
        let (name, lead) = (actor.name, actor.lead());
        let aboard =
            lead.place.as_ref().filter(|place| self.select(&place.name).is_some_and(|host| host.lead().site.is_none()));
        let travel = html! {
            (select("Travel at", "word", SPEEDS.iter().cycle().skip(1).take(SPEEDS.len()).copied())) (required("For", "word", "3h"))
            (terrains("Over", "--terrain", "very easy")) (tick("Forced", "--forced"))
        };
        html! {
            @if aboard.is_none_or(|place| place.seat == "pilot") {
                (self.move_form("move", name, lead.sheet.vehicle.is_none() && aboard.is_none()))
                (errand("travel", &["travel", name], "Go", travel))
            }
            (errand("fall", &["fall", name], "Fall", html! { (required("Meters fallen", "word", "7")) (select("Gravity", "--gravity", ["standard", "low", "high"])) }))
            (errand("collide", &["collide", name], "Crash", html! {
                (select_as("Into", "word", [("", "the terrain".to_owned())].into_iter().chain(self.named(|one| one.id != lead.id && !one.sheet.is_being))))
                (select("At", "--speed", [""].into_iter().chain(SPEEDS))) (select("Angle", "--angle", ["", "head-on", "t-bone", "sideswipe"]))
            }))
            (self.seating(actor))
        }
    }

    fn seating(&self, actor: &Selection) -> Markup {
        let (name, lead) = (actor.name, actor.lead());
        let holds = |one: &BeingView| {
            one.sheet.kind == "section" || (lead.sheet.is_being && ["vehicle", "creature"].contains(&&*one.sheet.kind))
        };
        let hosts: Vec<_> = self.named(|one| one.id != lead.id && holds(one)).collect();
        html! {
            @if !hosts.is_empty() {
                (errand("put", &["put", name], "Put", html! { (select_as("In or on", "word", hosts)) (select("As", "--as", ["", "pilot", "gunner", "passenger"])) }))
            }
            @if lead.place.is_some() { .buttons { (button("Get out, as an action", &["eject", name])) (button("Take out", &["put", name, "out"])) } }
        }
    }

    pub(super) fn ram(&self, vehicle: &BeingView) -> Markup {
        let Some(target) = self.target().and_then(|target| target.single()) else {
            return html! { p.hint { "Pick a target: click its crosshair in the roster." } };
        };
        let fields = html! {
            .row { (select("Speed", "word", ["high", "cruising", "cautious"])) (terrains("Terrain", "word", "as it is")) (tick("It dodges", "--dodge")) }
        };
        action(&format!("ram-{}", target.id), &["ram", &vehicle.name, &target.name], "Ram", fields)
    }

    pub(super) fn vehicle_buttons(&self, vehicle: &BeingView) -> Markup {
        let (name, flying) = (vehicle.name.as_str(), vehicle.sheet.vehicle.as_ref().is_some_and(|one| one.flying));
        html! {
            @if vehicle.dodge.is_none() { (button("Dodge", &["dodge", name])) @if vehicle.actions_taken == 0 { (button("Full dodge", &["dodge", name, "--full"])) } }
            @if flying || vehicle.speed != "stopped" { (button(if flying { "Crash-land" } else { "Stop hard" }, &["land", name])) }
            (button(if flying { "On the ground" } else { "In the air" }, &["set", name, if flying { "flying=no" } else { "flying=yes" }]))
            @if !vehicle.occupants.is_empty() { (button("Everyone out", &["eject", name])) }
            (button("Remove", &["remove", name]))
        }
    }
}
