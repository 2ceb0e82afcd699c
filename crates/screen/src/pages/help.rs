//! The Help dialog: the way to the manual, and the keys.

use maud::{Markup, html};

use super::Screen;

const KEYS: &[(&str, &str)] = &[
    ("a to z", "Pick who acts, by the letter on their row"),
    ("Shift + a to z", "Pick the target"),
    ("Enter", "Attack the target; or give the open question its usual answer"),
    ("0", "Make the attack that the panel proposes"),
    ("1 to 9", "Make the choice that shows this digit, such as a dodge"),
    (";", "Find any other action by its name"),
    (".", "Next turn, or start the fight"),
    ("/", "Type a command. Tab completes, and ↑ and ↓ go through the history"),
    ("+", "Add to the roster"),
    ("Arrows", "On the map, lead the token that has the keyboard. Space turns a corner, and Enter goes"),
    ("Ctrl + Z", "Undo; with Shift, redo"),
    ("Esc", "Close a dialog, cancel the open question, or clear the selection"),
];

/// In a tab of its own, so that play can go on beside it.
fn manual(page: &str, label: &str) -> Markup {
    html! { a.button href={ "manual/" (page) ".html" } target="_blank" { (label) } }
}

impl Screen {
    pub(super) fn help(&self) -> Markup {
        let (page, topic) = match self.focus.view.as_deref() {
            Some("map") => ("map", "About the map"),
            Some("chase") => ("vehicles", "About chases"),
            Some("building") => ("buildings", "About buildings"),
            Some("recovery") => ("recovery", "About healing and repair"),
            Some("odds") => ("odds", "About the odds"),
            Some("rules") => ("house-rules", "About house rules"),
            _ => ("screen", "About this screen"),
        };
        let has_api = self.edition.network().is_some_and(|network| network.is_own_computer);
        html! {
            .buttons { (manual("index", "The manual")) (manual(page, topic)) (manual("rules", "Find a rule")) }
            h3 { "Keys" }
            dl { @for (key, does) in KEYS { dt { kbd { (key) } } dd { (does) } } }
            p {
                "Each entry in the log shows the command that did it. Type " code { "help" } " for them all"
                @if has_api { ", or read the " a href="/docs" { "HTTP API" } } "."
            }
        }
    }
}
