//! What an empty campaign shows: the choice of a game, and the ways to begin.

use maud::{Markup, html};
use wilddie_language::line::Verb;
use wilddie_language::{games, verb};

use super::Screen;
use super::controls::{line, opens};
use super::frame::logo;

/// It opens the view that the sample is for.
pub(super) fn sample(scene: &str, view: &str, is_first_choice: bool) -> Markup {
    html! {
        button.primary[is_first_choice] type="button" data-line=(line(&[verb!(Verb::Sample), scene])) data-view=(view) {
            "Play the sample " (if scene == "space" { "in space" } else { scene })
        }
    }
}

impl Screen {
    /// A sample scene brings a party and a map of its own, which would clash with any that are there.
    pub(super) fn sample_if_blank(&self, scene: &str, view: &str) -> Markup {
        let is_blank = self.view.participants.is_empty() && self.view.map.is_none();
        html! { @if self.rules().game.star_wars && is_blank { .buttons { (sample(scene, view, false)) } } }
    }

    pub(super) fn welcome(&self) -> Markup {
        html! {
            .scroll.welcome #welcome {
                (logo())
                h2 { "Welcome to wilddie" }
                p {
                    "It keeps every wound, stun and timer of a D6 fight, "
                    "shows the odds before you roll, and can undo anything."
                }
                h3 { "Which game does your table play?" }
                (self.games())
                p.hint { (games::about(self.snapshot.preset())) }
                .buttons {
                    @if self.rules().game.star_wars {
                        (sample("adventure", "", true))
                        @for (scene, view) in [("fight", "map"), ("chase", "chase"), ("siege", "map"), ("space", "")] {
                            (sample(scene, view, false))
                        }
                    } @else {
                        (sample("fight", "", true))
                    }
                }
                .buttons {
                    (opens("make", "Make a character"))
                    (opens("add", "Paste a stat block"))
                    (opens("campaigns", "Restore a backup"))
                }
                (self.edition.where_it_is_saved())
            }
        }
    }
}
