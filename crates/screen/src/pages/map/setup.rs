//! The dialog for a map as a whole, and the panel's forms for someone who is on it.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, WeaponView};
use wilddie_language::combat::{CombatVerb, ThrowArgs};
use wilddie_language::line::{MapChange, Verb};
use wilddie_language::map::{GoArgs, MapVerb};
use wilddie_language::roster::RosterVerb;
use wilddie_language::{flag, stat, verb};

use crate::pages::controls::*;
use crate::pages::moving::SPEEDS;
use crate::pages::{Screen, Selection};

const FILES: &str = ".dd2vtt,.uvtt,.df2vtt,.png,.jpg,.jpeg,.webp";

impl Screen {
    pub(in crate::pages) fn map_dialog(&self) -> Markup {
        let map = self.view.map.as_ref();
        let building = html! {
            (required("Its name", "word", "Tavern"))
            (chosen(
                "Walls of",
                flag!(MapChange::Building.material),
                self.gear.walls.iter().map(String::as_str),
                "masonry",
            ))
            (chosen(
                "Doors of",
                flag!(MapChange::Building.doors),
                self.gear.doors.iter().map(String::as_str),
                "wooden-door",
            ))
            button { "Make it a building" }
        };
        html! {
            h3 { "Import" }
            p.hint {
                "A Universal VTT file brings its walls, doors and picture. A plain picture is a background to draw on."
            }
            .row {
                label.field.wide {
                    span { "A map or a picture, up to 100 MB" } input #map-file type="file" accept=(FILES);
                }
                label.field.narrow {
                    span { "Meters a square" }
                    input #map-square type="number" min="0.1" step="any" placeholder="1.5";
                }
            }
            @if map.is_some_and(|map| !map.walls.is_empty()) {
                h3 { "Walls that take damage" }
                p.hint {
                    "Each room that the walls enclose becomes a section, which can be breached, burnt and brought down."
                }
                form.row #enclose data-command=(line(&[verb!(Verb::Map), verb!(MapChange::Building)])) data-closes
                    autocomplete="off" {
                    (building)
                }
            }
            @if let Some(map) = map {
                h3 { "The players" }
                p.hint { "They get the walls that their side has seen, and the tokens that it sees now." }
                .buttons {
                    @if map.shared {
                        (button("Stop sharing the picture", &[verb!(Verb::Map), verb!(MapChange::Unshare)]))
                    } @else if map.has_picture {
                        button type="button" data-line=(line(&[verb!(Verb::Map), verb!(MapChange::Share)]))
                            data-asks="The picture shows every room, also those that the players have not seen." {
                            "Share the picture"
                        }
                    }
                    (button("Forget what they have seen", &[verb!(Verb::Map), verb!(MapChange::Forget)]))
                }
                h3 { "The whole map" }
                .buttons data-closes {
                    button #print-map type="button" { "Print" }
                    @if map.has_picture {
                        (button(
                            "Remove the picture",
                            &[verb!(Verb::Map), verb!(MapChange::Clear), flag!(MapChange::Clear.picture)],
                        ))
                    }
                    (button("Clear the map", &[verb!(Verb::Map), verb!(MapChange::Clear)]))
                }
            }
        }
    }

    /// For a move with options. A plain one is a drag.
    pub(in crate::pages) fn go_form(&self, actor: &Selection) -> Markup {
        let fields = html! {
            .row {
                (required("To the point", "word", "8,3"))
                (optional("Speed", flag!(GoArgs.speed), SPEEDS))
                (level("Terrain", flag!(GoArgs.terrain), "as the map has it"))
            }
            (folded("Points and more", html! {
                (effort(self.rules()))
                .row { (field("A maneuver adds", flag!(GoArgs.maneuver), "6")) }
            }))
        };
        html! {
            .buttons { button type="button" data-view="map" data-tool="move" { "Drag on the map" } }
            (action("go", &[verb!(MapVerb::Go), actor.name, flag!(GoArgs.around)], "Go", fields))
        }
    }

    /// The board fills in the point.
    pub(in crate::pages) fn throw_on_map(&self, nth: usize, thrower: &EntityView, grenade: &WeaponView) -> Markup {
        let fields = html! {
            p { b { (grenade.name) } " " small { (grenade.summary) } }
            .row {
                button type="button" data-view="map" data-tool="throw" { "Aim on the map" }
                (required("At the point", flag!(ThrowArgs.at), "8,3"))
                (tick("They dodge", flag!(ThrowArgs.dodge)))
            }
            (folded("Points and more", effort(self.rules())))
        };
        action(&format!("grenade-{nth}"), &[verb!(CombatVerb::Throw), &thrower.name, &grenade.name], "Throw", fields)
    }

    /// Turning a vehicle on the spot, and lifting anyone off the map.
    pub(in crate::pages) fn token_buttons(&self, actor: &Selection) -> Markup {
        let set = |label: &str, stat: String| button(label, &[verb!(RosterVerb::Set), actor.name, &stat]);
        let vehicle = actor.single().filter(|one| one.sheet.vehicle.is_some());
        html! {
            @if let Some(facing) = vehicle.and_then(|one| one.facing) {
                (set("Turn left", format!("{}{}", stat!("facing"), (facing + 315) % 360)))
                (set("Turn right", format!("{}{}", stat!("facing"), (facing + 45) % 360)))
            }
            @let turns = actor.members.iter().all(|one| one.sheet.vehicle.is_some() && one.at.is_some());
            @if let Some(foe) = self.targets(actor).into_iter().find(|foe| turns && foe.at.is_some()) {
                (set(&format!("Face {}", foe.name), format!("{}{}", stat!("facing"), foe.name)))
            }
            @if actor.any(|one| one.at.is_some() && one.site.as_ref().is_none_or(|site| site.building == one.name)) {
                (set("Off the map", format!("{}none", stat!("at"))))
            }
        }
    }
}
