//! A building as a card for each section, and the forms that build one.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Kind, Plight, SiteView, Status};
use wilddie_language::phrases::{percent, spoken};
use wilddie_language::roster::{CastArgs, RosterVerb};
use wilddie_language::{flag, stat, verb};

use super::Screen;
use super::controls::*;
use super::icons::Icon;
use super::state::{headline, ladder, remarks};

/// More than this are left to the roster.
const MOST_DRAWN: usize = 40;

type Part<'a> = (&'a EntityView, &'a SiteView);

pub(super) fn without_building(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

pub(super) fn own_name(part: &EntityView) -> &str {
    without_building(&part.name)
}

impl Screen {
    fn parts_of<'a>(&'a self, building: &'a str, kind: Kind) -> impl Iterator<Item = Part<'a>> {
        let parts = self.on_stage().filter_map(|one| Some((one, one.site.as_ref()?)));
        parts.filter(move |(part, site)| site.building == building && part.sheet.kind == kind)
    }

    /// Those who are in it, or on it.
    pub(super) fn inside<'a>(&'a self, host: &'a EntityView) -> impl Iterator<Item = &'a EntityView> {
        host.occupants.iter().filter_map(|name| self.select(name)).map(|one| one.lead())
    }

    /// The panel stands beside it, with the actions of whatever is picked.
    pub(super) fn buildings(&self) -> Markup {
        let buildings: Vec<&EntityView> = self.undrawn_buildings().collect();
        let picked = self.actor().and_then(|actor| actor.single());
        let around = picked.and_then(|one| one.place.as_ref()).and_then(|place| self.select(&place.name));
        let site = picked.and_then(|one| one.site.as_ref()).or(around.and_then(|host| host.lead().site.as_ref()));
        let shown = site.and_then(|site| buildings.iter().find(|one| one.name == site.building));
        let Some(building) = shown.or(buildings.first()) else {
            return html! {
                section #building.view aria-labelledby="view-title" {
                    .heading { h2 #view-title { "Building" } }
                    .scroll.padded {
                        (self.new_building(""))
                        (self.sample_if_blank("siege", "map"))
                    }
                }
            };
        };
        html! {
            section #building.broad aria-labelledby="view-title" {
                .heading {
                    h2 #view-title { (building.name) }
                    (opens(&format!("sheet/{}", building.id), "Sheet"))
                    (opens("building", "+ Building"))
                }
                .scroll.padded {
                    .buttons {
                        p.remarks { (building.sheet.scale) " scale" (remarks(&building.tags)) }
                        @for other in buildings.iter().filter(|other| other.id != building.id) {
                            button type="button" data-actor=(other.name) { (other.name) }
                        }
                    }
                    @if self.on_stage().any(|one| one.sheet.kind == Kind::Structure && one.at.is_some()) {
                        p.hint {
                            "Buildings with a place on the map are "
                            button.link type="button" data-view="map" { "on the Map tab" } "."
                        }
                    }
                    .rooms {
                        @for section in self.parts_of(&building.name, Kind::Section).take(MOST_DRAWN) {
                            (self.room(section, picked))
                        }
                    }
                    details.drawer #extend { summary { "Add a section or a door" } (self.extend(building)) }
                }
            }
            (self.panel())
        }
    }

    fn room(&self, (section, site): Part, picked: Option<&EntityView>) -> Markup {
        let is_picked = |one: &EntityView| picked.is_some_and(|picked| picked.id == one.id);
        let doors =
            self.parts_of(&site.building, Kind::Door).filter(|(_, door)| door.within.as_ref() == Some(&section.name));
        let neighbours: Vec<&str> = site.next_to.iter().map(|name| without_building(name)).collect();
        let is_next_door = picked.is_some_and(|picked| site.next_to.contains(&picked.name));
        html! {
            .room.(section.plight()).burning[site.burning].near[is_next_door] id={ "room-" (section.id) } {
                button type="button" data-actor=(section.name) aria-pressed=(is_picked(section)) {
                    span.title { b { (own_name(section)) } (ladder(&section.ladder, section.status, None)) }
                    span.remarks {
                        (headline(section.plight(), &section.headline())) (remarks(&section.remarks()))
                        @if let Some(risk) = self.snapshot.collapse_risk(&section.name) {
                            " " span.remark.peril { "falls " (percent(risk)) }
                        }
                    }
                    @if !neighbours.is_empty() { small { "Next to " (neighbours.join(", ")) } }
                }
                .buttons.doors {
                    @for (door, _) in doors {
                        button.(door.plight()) type="button" data-actor=(door.name) aria-pressed=(is_picked(door)) {
                            (own_name(door))
                            @if door.status != Status::Undamaged { " " span.status { (spoken(door.status)) } }
                        }
                    }
                }
                .buttons.inside {
                    @for one in self.inside(section).take(MOST_DRAWN) {
                        button.(one.plight()) type="button" data-actor=(one.name) aria-pressed=(is_picked(one)) {
                            (one.name)
                            @if one.plight() != Plight::Fine { " " (headline(one.plight(), &one.headline())) }
                            @if one.trapped { " " span.remark.trapped { (Icon::Trapped) "trapped" } }
                        }
                    }
                }
            }
        }
    }

    fn extend(&self, building: &EntityView) -> Markup {
        let sections = || {
            let sections = self.parts_of(&building.name, Kind::Section).take(MOST_DRAWN);
            sections.map(|(one, _)| (one.name.as_str(), own_name(one).to_owned()))
        };
        let name = |label, example| {
            joined(
                "word",
                "/",
                html! { input type="hidden" name="part" value=(building.name); (required(label, "part", example)) },
            )
        };
        html! {
            (errand("new-section", &[verb!(RosterVerb::Add), Kind::Section.into()], "Add", html! {
                (name("A new section", "cellar")) (select_as("Next to", stat!("next-to"), sections()))
            }))
            (errand("new-door", &[verb!(RosterVerb::Add), Kind::Door.into()], "Add", html! {
                (name("A new door or window", "hatch")) (select_as("In", stat!("in"), sections()))
                (select("Kind", stat!("material"), self.gear.doors.iter().map(String::as_str)))
            }))
        }
    }

    /// `scene` is where it will stand, if not in this one.
    pub(super) fn new_building(&self, scene: &str) -> Markup {
        let or_usual = |label, name, choices: &[String]| optional(label, name, choices.iter().map(String::as_str));
        html! {
            form #new-building data-command=(line(&[verb!(RosterVerb::Add), Kind::Structure.into()])) data-closes
                autocomplete="off" {
                input type="hidden" name=(flag!(CastArgs.scene)) value=(scene);
                .row {
                    (required("Name", "word", "Depot")) (or_usual("Layout", stat!("layout"), &self.gear.layouts))
                    (or_usual("Material", stat!("material"), &self.gear.walls))
                    (self.scale(stat!("scale")))
                }
                .row {
                    (optional("Quality", stat!("quality"), ["shoddy", "engineered"]))
                    (usually("Condition, in pips", stat!("condition"), "0"))
                    (usually("Armor", stat!("armor"), "0D")) @if self.rules().game.machines {
                        (usually("Shields", stat!("shields"), "0D"))
                        (optional("Against", stat!("shields-against"), ["energy", "physical"]))
                    }
                    button.primary { "Build" }
                }
            }
        }
    }
}
