//! The map on a phone and in the table view.

use maud::{Markup, html};
use wilddie_campaign::map::Drawing;
use wilddie_campaign::players::{Character, PlayerView};
use wilddie_language::report::Line;

use crate::pages::map::{Board, TokenLook};

pub(super) fn board(view: &PlayerView, drawing: &Drawing, campaign: &str) -> Markup {
    let marks = html! {
        @for token in &drawing.tokens {
            @let figure = view.figures.iter().find(|figure| figure.name == token.name);
            (TokenLook {
                token,
                colour: if figure.is_some_and(|figure| figure.friend) { "side-party" } else { "side-1" },
                status: figure.map_or("", |figure| &figure.status),
                badge: html! {},
                is_prone: figure.is_some_and(|figure| figure.is_prone),
                is_acting: figure.is_some_and(|figure| figure.acting),
                is_picked: !token.strides.is_empty(),
                is_hidden: false,
                handles: None,
            })
        }
    };
    html! { (Board { drawing, subject: format!("{campaign} {:?}", drawing.frame), campaign, under: html! {}, marks }) }
}

/// A tap or a drag fills in the point, and the player then says go.
pub(super) fn aiming(view: &PlayerView, own: &Character) -> Markup {
    let latest = view.log.first().into_iter().flat_map(|sighting| &sighting.lines).filter_map(|line| match line {
        Line::Heading(text) | Line::Says(_, text) => Some(text.trim_end_matches('.')),
        Line::Roll(_) => None,
    });
    html! {
        #map-bar {
            p #map-latest {
                @if let Some(who) = &view.waiting_for { b { "Waiting for " (who) "… " } }
                (latest.collect::<Vec<_>>().join(" · "))
            }
            @if let Some(grenades) = &own.on_map {
                p #map-hint role="status" data-keep {}
                select #aim-with aria-label="What a tap on the map does" {
                    option value="move" { "Move" }
                    option value="climb" { "Climb" }
                    @for grenade in grenades { option value="throw" data-throw=(grenade) { "Throw " (grenade) } }
                }
                span #map-confirm data-keep {}
            }
        }
    }
}
