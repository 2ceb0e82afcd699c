//! A building as a diagram of neighbours, and the forms that build one.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Kind, SiteView, Status};
use wilddie_language::phrases::{percent, spoken};

use super::Screen;
use super::controls::*;
use super::roster::ladder;

/// More than this are left to the roster.
const MOST_DRAWN: usize = 40;
const CARD: (usize, usize) = (180, 92);
const GAP: (usize, usize) = (22, 10);

type Section<'a> = (&'a EntityView, &'a SiteView);

fn own_name(part: &EntityView) -> &str {
    part.name.rsplit('/').next().unwrap_or(&part.name)
}

/// Each column holds the sections that are one step further from the first.
fn columns<'a>(sections: &[Section<'a>]) -> Vec<Vec<Section<'a>>> {
    let (mut left, mut columns) = (sections.to_vec(), Vec::<Vec<Section>>::new());
    while !left.is_empty() {
        let last = columns.last().cloned().unwrap_or_default();
        let adjoins = |(_, site): &mut Section| last.iter().any(|(near, _)| site.next_to.contains(&near.name));
        let next: Vec<Section> = left.extract_if(.., adjoins).collect();
        columns.push(if next.is_empty() { vec![left.remove(0)] } else { next });
    }
    columns
}

impl Screen {
    fn parts_of<'a>(&'a self, building: &'a str, kind: Kind) -> impl Iterator<Item = Section<'a>> {
        let parts = self.on_stage().filter_map(|one| Some((one, one.site.as_ref()?)));
        parts.filter(move |(part, site)| site.building == building && part.sheet.kind == kind)
    }

    pub(super) fn buildings(&self) -> Markup {
        let buildings: Vec<&EntityView> = self.on_stage().filter(|one| one.sheet.kind == Kind::Structure).collect();
        let chosen = self.actor().and_then(|actor| actor.single()).filter(|one| one.site.is_some());
        let shown = chosen.and_then(|part| {
            buildings.iter().find(|one| part.site.as_ref().is_some_and(|site| site.building == one.name))
        });
        html! {
            section #building.view aria-labelledby="view-title" {
                @match shown.or(buildings.first()) {
                    None => {
                        .heading { h2 #view-title { "Building" } }
                        .scroll.padded {
                            (self.new_building()) .buttons { (button("Play the sample siege", &["sample", "siege"])) }
                        }
                    }
                    Some(building) => {
                        .heading {
                            h2 #view-title { (building.name) }
                            span.state { (building.sheet.scale) " scale · " (building.tags.join(" · ")) }
                            (opens(&format!("sheet/{}", building.id), "Sheet"))
                            @for other in buildings.iter().filter(|other| other.id != building.id) {
                                button type="button" data-actor=(other.name) { (other.name) }
                            }
                            (opens("building", "+ Building"))
                        }
                        .scroll.padded {
                            (self.diagram(building, chosen))
                            @match chosen.filter(|part| part.id != building.id) {
                                Some(part) => .stack id={ "part-" (part.id) } {
                                    .buttons { h3 { (part.name) } (self.site_buttons(part)) } (self.site_actions(part))
                                },
                                None => { p.hint { "Pick a section or a door." } (self.extend(building)) }
                            }
                        }
                    }
                }
            }
        }
    }

    fn diagram(&self, building: &EntityView, chosen: Option<&EntityView>) -> Markup {
        let columns = columns(&self.parts_of(&building.name, Kind::Section).take(MOST_DRAWN).collect::<Vec<_>>());
        let tallest = columns.iter().map(Vec::len).max().unwrap_or(1);
        let placed = columns.iter().enumerate().flat_map(|(column, sections)| {
            let top = (tallest - sections.len()) * (CARD.1 + GAP.1) / 2;
            sections
                .iter()
                .enumerate()
                .map(move |(row, section)| (*section, column * (CARD.0 + GAP.0), top + row * (CARD.1 + GAP.1)))
        });
        let placed: Vec<(Section, usize, usize)> = placed.collect();
        let (width, height) = (columns.len() * (CARD.0 + GAP.0) - GAP.0, tallest * (CARD.1 + GAP.1) - GAP.1);
        html! {
            .diagram {
                svg width=(width) height=(height) role="group" aria-label="Sections and their neighbours" {
                    @for (place, ((_, site), x, y)) in placed.iter().enumerate() {
                        @for (_, to_x, to_y) in
                            placed[..place].iter().filter(|((near, _), ..)| site.next_to.contains(&near.name)) {
                            line x1=(x + CARD.0 / 2) y1=(y + CARD.1 / 2) x2=(to_x + CARD.0 / 2) y2=(to_y + CARD.1 / 2)
                                {}
                        }
                    }
                    @for (section, x, y) in &placed {
                        foreignObject x=(x) y=(y) width=(CARD.0) height=(CARD.1) { (self.card(*section, chosen)) }
                    }
                }
            }
        }
    }

    fn card(&self, (section, site): Section, chosen: Option<&EntityView>) -> Markup {
        let is_chosen = |part: &EntityView| chosen.is_some_and(|chosen| chosen.id == part.id);
        let doors =
            self.parts_of(&site.building, Kind::Door).filter(|(_, door)| door.within.as_ref() == Some(&section.name));
        let inside = section.occupants.iter().filter_map(|name| self.select(name)).map(|one| one.lead());
        let mark = |one: &EntityView| {
            if one.dead {
                " †"
            } else if one.trapped {
                " (trapped)"
            } else {
                ""
            }
        };
        let inside: Vec<String> = inside.map(|one| format!("{}{}", one.name, mark(one))).collect();
        let dangers = [
            site.fire.as_ref().map(|fire| format!("{fire} fire")),
            site.vented.then(|| "vacuum".to_owned()),
            self.snapshot.collapse_risk(&section.name).map(|risk| format!("falls {}", percent(risk))),
        ];
        html! {
            .room.(section.plight()).burning[site.burning] {
                button type="button" data-actor=(section.name) aria-pressed=(is_chosen(section)) {
                    span { b { (own_name(section)) } " " (ladder(section)) }
                    small title=(section.tags.join(" · ")) {
                        @if section.status != Status::Undamaged {
                            span.status { (spoken(section.status)) }
                            @if !section.dead { " · " }
                        }
                        @if !section.dead { (site.structure) }
                    }
                    small.risk { (dangers.into_iter().flatten().collect::<Vec<_>>().join(" · ")) }
                    span.inside title=(inside.join(", ")) { (inside.join(", ")) }
                }
                .doors {
                    @for (door, _) in doors {
                        button.(door.plight()) type="button" data-actor=(door.name) aria-pressed=(is_chosen(door))
                            title=(spoken(door.status)) {
                            b.status { (own_name(door)) @if door.status != Status::Undamaged { " !" } }
                        }
                    }
                }
            }
        }
    }

    pub(super) fn extend(&self, building: &EntityView) -> Markup {
        let sections = || {
            self.parts_of(&building.name, Kind::Section)
                .take(MOST_DRAWN)
                .map(|(one, _)| (one.name.as_str(), own_name(one).to_owned()))
        };
        let name = |label| {
            html! {
                label.field { span { (label) } input name="word" value={ (building.name) "/" } required; }
            }
        };
        html! {
            (errand("new-section", &["add", "section"], "Add", html! {
                (name("A new section")) (select_as("Next to", "next-to=", sections()))
            }))
            (errand("new-door", &["add", "door"], "Add", html! {
                (name("A new door or window")) (select_as("In", "in=", sections()))
                (select("Kind", "material=", self.gear.doors.iter().map(String::as_str)))
            }))
        }
    }

    pub(super) fn new_building(&self) -> Markup {
        let or_usual = |label, name, choices: &[String]| optional(label, name, choices.iter().map(String::as_str));
        html! {
            form #new-building data-command="add structure" data-closes autocomplete="off" {
                .row {
                    (required("Name", "word", "Depot")) (or_usual("Layout", "layout=", &self.gear.layouts))
                    (or_usual("Material", "material=", &self.gear.walls))
                    (self.scale("scale="))
                }
                .row {
                    (select("Quality", "quality=", ["", "shoddy", "engineered"]))
                    (field("Condition, in pips", "condition=", "0"))
                    (field("Armor", "armor=", "0D")) (field("Shields", "shields=", "0D"))
                    (select("Against", "shields-against=", ["", "energy", "physical"]))
                    button.primary { "Build" }
                }
            }
        }
    }
}
