//! What a click or a drag on the board does. Each tool is a radio button with the start of the line that it sends.

use maud::{Markup, html};
use wilddie_language::combat::CombatVerb;
use wilddie_language::line::{MapChange, Verb};
use wilddie_language::map::{GoArgs, MapVerb};
use wilddie_language::phrases::spoken;
use wilddie_language::{flag, verb};

use crate::pages::Screen;
use crate::pages::controls::{DIFFICULTIES, line};

/// What to do next, with one of the tools that the tray has.
pub(super) fn hint_for(tool: &str, name: &str) -> String {
    match tool {
        "room" => format!("Drag out the room for {name}, or click each corner."),
        "door" => format!("Click the wall that {name} is in."),
        _ => format!("Click a place on the map for {name}."),
    }
}

/// `kind` tells the script how the tool is worked.
fn tool(label: &str, kind: &str, words: &[&str], hint: &str) -> Markup {
    html! {
        label id={ "tool-" (label.to_lowercase().replace(' ', "-")) } title=(hint) {
            input type="radio" name="tool" value=(kind) data-command=(line(words)) data-hint=(hint)
                checked[kind == "move"];
            span { (label) }
        }
    }
}

impl Screen {
    pub(super) fn map_tools(&self) -> Markup {
        let thrower =
            self.actor().and_then(|actor| actor.single()).filter(|one| one.at.is_some() && one.cannot_act.is_none());
        let grenade = thrower.and_then(|one| {
            one.sheet.weapons.iter().find(|weapon| !weapon.rings.is_empty() && weapon.count != Some(0))
        });
        let (wall, door) = (verb!(MapVerb::Wall), verb!(MapVerb::Door));
        let opening = match self.view.map {
            Some(_) => "Drag a token to move it by the rules, or click it to see its odds. Click a door to open it.",
            None => "Drop a map file or a picture here, or draw. Then put everyone on it, from the row below.",
        };
        html! {
            fieldset #tools.segments aria-label="Tools" {
                div {
                    (tool("Move", "move", &[verb!(MapVerb::Go)], opening))
                    (tool(
                        "Place",
                        "place",
                        &[verb!(MapVerb::Deploy)],
                        "Drag a token anywhere. No rule applies, and no time passes.",
                    ))
                    @if let Some((thrower, grenade)) = thrower.zip(grenade) {
                        (tool(
                            "Grenade",
                            "throw",
                            &[verb!(CombatVerb::Throw), &thrower.name, &grenade.name],
                            "Click where it is to land.",
                        ))
                    }
                }
                div {
                    (tool(
                        "Room",
                        "room",
                        &[verb!(MapVerb::Room)],
                        "Drag out a room of a building, or click each corner. Its walls can be breached.",
                    ))
                    (tool("Wall", "wall", &[wall], "Drag a wall, or click each corner. It cannot be damaged."))
                    (tool(
                        "Low wall",
                        "wall",
                        &[wall, flag!(MapVerb::Wall.low)],
                        "Drag a low wall. It gives half cover to whoever is close behind it.",
                    ))
                    (tool("Door", "door", &[door], "Click a wall to put a door in it."))
                    (tool(
                        "Window",
                        "door",
                        &[door, flag!(MapVerb::Door.window)],
                        "Click a wall to put a window in it.",
                    ))
                    (tool("Zone", "zone", &[verb!(MapVerb::Zone)], "Drag out an area, or click each corner."))
                    (tool(
                        "Erase",
                        "erase",
                        &[verb!(MapVerb::Erase)],
                        "Click a wall, a door, a zone, a token or a room's name.",
                    ))
                    @if self.view.map.as_ref().is_some_and(|map| map.has_picture && map.walls.is_empty()) {
                        (tool(
                            "Scale",
                            "scale",
                            &[verb!(Verb::Map), verb!(MapChange::Scale)],
                            "Drag along something on the picture whose length you know.",
                        ))
                    }
                }
            }
        }
    }

    /// Each shows only with its tool, and holds words to add to that tool's line.
    pub(super) fn tool_options(&self) -> Markup {
        let (terrain, smoke, light) =
            (flag!(MapVerb::Zone.terrain), flag!(MapVerb::Zone.smoke), flag!(MapVerb::Zone.light));
        html! {
            select data-for="move" aria-label="How they move" {
                @if self.view.in_space {
                    option value="" { "fly" }
                } @else {
                    option value="" { "run" }
                    option value=(flag!(GoArgs.climb)) { "climb" }
                    option value=(flag!(GoArgs.swim)) { "swim" }
                }
            }
            select data-for="zone" aria-label="What the zone is" {
                @for level in &DIFFICULTIES[1..] {
                    option value=(line(&[terrain, level])) selected[*level == "difficult"] {
                        (spoken(level)) " terrain"
                    }
                }
                @for level in ["light", "thick", "very-thick"] {
                    option value=(line(&[smoke, level])) { (spoken(level)) " smoke" }
                }
                @for (level, words) in [("poor", "poor light"), ("moonlight", "moonlight"), ("darkness", "darkness")] {
                    option value=(line(&[light, level])) { (words) }
                }
            }
            label.tick data-for="scale" {
                "It is" input type="number" min="0.1" step="any" value="5" aria-label="Its length in meters"; "m"
            }
        }
    }
}
