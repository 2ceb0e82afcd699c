//! The Map view: the board with its tools, and under it whoever is not on it yet.

mod board;
mod marks;
mod setup;
mod tools;

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Kind, Role};
use wilddie_language::map::MapVerb;
use wilddie_language::verb;

pub(super) use board::{Board, TokenLook};

use super::controls::{line, opens};
use super::roster::same_group;
use super::{MOST_CHOICES, Screen};

impl Screen {
    pub(super) fn map(&self) -> Markup {
        let drawing = self.snapshot.drawing();
        let board = Board {
            drawing: &drawing,
            // The view is fitted anew when this changes.
            subject: format!("{} {} {:?}", self.shelf.mark, self.view.scene, drawing.frame),
            campaign: &self.shelf.mark,
            under: self.underlay(&drawing),
            marks: self.map_marks(&drawing),
        };
        html! {
            section #map aria-labelledby="view-title" {
                .heading { h2 #view-title.sr-only { "Map" } (self.map_tools()) (opens("map", "Import, print…")) }
                (board)
                #map-bar {
                    p #map-hint role="status" data-keep {}
                    (self.tool_options())
                    span #map-confirm data-keep {}
                }
                (self.tray())
            }
            (self.panel())
        }
    }

    /// Whether the Building view has anything to show that the map lacks.
    pub(super) fn needs_building_view(&self) -> bool {
        self.undrawn_buildings().next().is_some() || self.on_stage().all(|one| one.site.is_none())
    }

    pub(super) fn undrawn_buildings(&self) -> impl Iterator<Item = &EntityView> {
        self.on_stage().filter(|one| one.sheet.kind == Kind::Structure && one.at.is_none())
    }

    /// Each of those who are off the map is a tool that puts them on it. A group that is on it can be picked as one.
    fn tray(&self) -> Markup {
        let is_loose = |one: &&EntityView| one.site.is_none() && self.conveyance(one).is_none();
        let everyone: Vec<&EntityView> = self.on_stage().filter(is_loose).collect();
        let (mut absent, mut groups) = (Vec::new(), Vec::new());
        let deploy = |one: &EntityView, name: &str, title: &str| {
            ("deploy", one.id, title.to_owned(), line(&[verb!(MapVerb::Deploy), name]))
        };
        let party: Vec<_> = everyone.iter().filter(|one| one.role == Role::Pc).collect();
        if let [first, _, ..] = party[..] {
            // An empty vehicle is placed by itself, so that it does not end up indoors.
            let goes = |one: &&&EntityView| one.side == first.side && (one.sheet.is_being || !one.occupants.is_empty());
            if everyone.iter().filter(goes).all(|one| one.at.is_none()) {
                let names: Vec<&str> = everyone.iter().filter(goes).map(|one| one.name.as_str()).collect();
                let command = line(&[verb!(MapVerb::Deploy), &names.join(",")]);
                absent.push(("deploy", 0, format!("all the {}", first.side), command));
            }
        }
        for unit in everyone.chunk_by(same_group) {
            let group = unit[0].group.as_deref().zip(self.group_of(unit[0])).filter(|_| unit.len() > 1);
            match group {
                Some((title, name)) if unit.iter().all(|one| one.at.is_none()) => {
                    absent.push(deploy(unit[0], name, &format!("{title} ×{}", unit.len())))
                }
                _ => {
                    groups.extend(group);
                    absent.extend(
                        unit.iter()
                            .filter(|one| one.at.is_none() && !one.dead)
                            .map(|one| deploy(one, &one.name, &one.name)),
                    );
                }
            }
        }
        for (one, site) in
            self.on_stage().filter(|one| one.at.is_none()).filter_map(|one| Some((one, one.site.as_ref()?)))
        {
            let is_begun = self.select(&site.building).is_some_and(|whole| whole.lead().at.is_some());
            match one.sheet.kind {
                Kind::Structure => absent.push(deploy(one, &one.name, &one.name)),
                Kind::Section if is_begun => {
                    absent.push(("room", one.id, one.name.clone(), line(&[verb!(MapVerb::Room), &one.name])))
                }
                Kind::Door if is_begun => {
                    absent.push(("door", one.id, one.name.clone(), line(&[verb!(MapVerb::Door), &one.name])))
                }
                _ => {}
            }
        }
        html! {
            #tray tabindex="0" role="group" aria-label="Groups, and those not on the map" {
                (opens("add", "+ Add")) (opens("building", "+ Building"))
                @if !absent.is_empty() { small { "Not on the map" } }
                @for (tool, id, title, command) in absent.iter().take(MOST_CHOICES) {
                    label.waiting id={ "tray-" (id) } {
                        input type="radio" name="tool" value=(tool) data-command=(command)
                            data-hint=(tools::hint_for(tool, title));
                        (title)
                    }
                }
                @if !groups.is_empty() { small { "Pick a whole group" } }
                @for (title, name) in groups.into_iter().take(MOST_CHOICES) {
                    button type="button" data-actor=(name)
                        aria-pressed=(self.actor().is_some_and(|actor| actor.name == name)) {
                        (title)
                    }
                }
            }
        }
    }
}
