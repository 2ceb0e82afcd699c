//! A starship on the GM's panel: the ship at a glance, and a form for each station.

mod card;
mod forms;

pub(super) use card::{arc_label, card, shares};
pub(super) use forms::against_ship;

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, EntityView, Rating, Seat};
use wilddie_language::phrases::without_commands;
use wilddie_rules::participant::Id;
use wilddie_rules::roster::RosterCommand;
use wilddie_rules::sheet::FireArc;
use wilddie_rules::starships::ShipCommand;

use super::Screen;
use super::buttons::choice_button;
use super::controls::opens;
use super::focus::Selection;
use super::panel::drawer;

impl Screen {
    /// The ship that the selection is, or is aboard. Each arc is a button that puts all the shields there.
    pub(super) fn ship(&self, actor: &Selection) -> Markup {
        let Some((ship, bridge)) = actor.single().and_then(|one| self.ship_of(one).zip(self.snapshot.bridge(one.id)))
        else {
            return html! {};
        };
        let choices = self.snapshot.choices(&ship.name, &[ship.id], None);
        let arc = |arc: FireArc, dice: Rating| match choices
            .iter()
            .find(|choice| choice.control == Control::Shields(Some(arc)))
        {
            Some(choice) => html! {
                button.arc.(<&str>::from(arc)).up[dice > Rating::ZERO] type="button" data-line=(choice.line) data-odds {
                    (arc_label(arc, dice)) span.chances data-keep aria-hidden="true" {}
                }
            },
            None => html! { span.arc.(<&str>::from(arc)) { (arc_label(arc, dice)) } },
        };
        // What is somebody else's to do is here too, so that an emergency needs no search for whose it is.
        let own = self.choices(actor);
        let is_urgent = |choice: &&ChoiceView| {
            choice.control == Control::ShipButton && own.iter().all(|other| other.label != choice.label)
        };
        let in_space =
            RosterCommand::SceneInSpace { name: self.view.scene.as_str().into(), in_space: true, goes_there: false };
        let lacks = ship.sheet.vehicle.iter().flat_map(|vehicle| &vehicle.ship).flat_map(|ship| &ship.to_add);
        let lacks: Vec<String> = lacks.map(|lack| without_commands(lack)).collect();
        html! {
            (card(&bridge, arc))
            @if choices.iter().any(|choice| matches!(choice.control, Control::Shields(_)) && choice.barred.is_none()) {
                p.hint.under-ship { "Click a side to raise the shields there. It shows the chance." }
            }
            @if bridge.stations.iter().all(|station| station.sitters.is_empty() && station.falls_to.is_none()) {
                p.caution { "It has no crew. Seat someone below, or give it a nameless crew." }
            }
            .buttons {
                @for choice in choices.iter().filter(is_urgent) { (choice_button(choice, None)) }
                @if bridge.is_jumping && (bridge.is_in_hyperspace || self.view.round.is_none()) {
                    (self.until_it_arrives(ship))
                }
                @if bridge.is_in_hyperspace && ship.scene.is_none() { (opens("scenes", "Choose where it arrives…")) }
                @if !bridge.is_in_space && !bridge.is_jumping { (self.button("Move this scene into space", in_space)) }
            }
            @if !lacks.is_empty() {
                p.caution {
                    "Still to add: " (lacks.join("; ")) ". " (opens(&format!("sheet/{}", ship.id), "Open its sheet"))
                }
            }
        }
    }

    pub(super) fn until_it_arrives(&self, ship: &EntityView) -> Markup {
        self.button(&format!("Wait until {} arrives", ship.name), ShipCommand::FinishJump(Id(ship.id)))
    }

    fn ship_of<'a>(&'a self, one: &'a EntityView) -> Option<&'a EntityView> {
        Some(self.conveyance(one).unwrap_or(one)).filter(|ship| ship.ship().is_some() && !ship.dead)
    }

    /// The drawer of one's own station starts open.
    pub(super) fn stations(&self, actor: &Selection, id: &dyn Fn(&str) -> String) -> Markup {
        let lead = actor.lead();
        let Some((ship, bridge)) = self.ship_of(lead).zip(self.snapshot.bridge(lead.id)) else { return html! {} };
        let name = if lead.id == ship.id { actor.name } else { &ship.name };
        let has = |seat| bridge.stations.iter().any(|station| station.seat == seat);
        let is_own = |seat| lead.place.as_ref().is_some_and(|place| place.seat == seat);
        let is_here = ship.ship().is_some_and(|ship| !ship.hyperspace);
        html! {
            @if has(Seat::Shields) && is_here {
                (drawer(&id("shields"), "Share out the shields", false, forms::shields(name, &bridge, self.rules())))
            }
            @if has(Seat::Sensors) && is_here {
                (drawer(&id("sensors"), "Use the sensors", is_own(Seat::Sensors), self.sensors(name, ship)))
            }
            @if has(Seat::Navigator) && is_here {
                (drawer(
                    &id("jump"),
                    "Jump to hyperspace",
                    is_own(Seat::Navigator),
                    forms::jump(name, ship, &bridge, self.rules()),
                ))
            }
            @if actor.single().is_some() { (drawer(&id("crew"), "A nameless crew", false, self.nameless_crew(ship))) }
            @if is_here && let Some(form) = forms::power(name, ship, &bridge, self.rules()) {
                (drawer(&id("power"), "Reroute power", false, form))
            }
        }
    }
}
