//! The dialogs, and the smaller of their contents.

use maud::{Markup, html};
use wilddie_campaign::view::Role;
use wilddie_language::flag;
use wilddie_language::line::{ExportArgs, LibraryVerb};
use wilddie_language::phrases::{clock, list};
use wilddie_language::rounds::{FightVerb, InitiativeArgs};

use super::Screen;
use super::controls::*;
use super::panel::award;

impl Screen {
    pub(super) fn dialog(&self) -> Markup {
        let Some(name) = self.focus.dialog.as_deref() else { return html! {} };
        let sheet = self.view.participants.iter().find(|entity| name == format!("sheet/{}", entity.id));
        let (title, wide, content) = match (name, sheet) {
            (_, Some(entity)) => (entity.name.as_str(), true, self.sheet(entity)),
            ("add", _) => ("Add to the roster", true, self.adding()),
            ("campaigns", _) => ("Campaigns", false, self.campaigns()),
            ("scenes", _) => ("Scenes and notes", false, self.scenes()),
            ("fight", _) => ("The fight", false, self.fight()),
            ("options", _) => ("Options", false, self.options()),
            ("gear", _) => ("The stock list", false, self.stock()),
            ("wait", _) => ("Let time pass", false, wait()),
            ("power", _) => ("Define a Force power", false, power()),
            ("medicine", _) => ("Define a medicine", false, self.medicines()),
            ("building", _) => ("A new building", true, self.new_building()),
            ("players", _) => ("Players", true, self.invites()),
            ("help", _) => ("Keys", false, help()),
            _ => return html! {},
        };
        html! {
            dialog.wide[wide] id={ "dialog-" (name) } aria-labelledby="dialog-title" {
                .heading {
                    h2 #dialog-title { (title) }
                    button type="button" data-dialog="" aria-label="Close" { "✕" }
                }
                #dialog-notice data-keep role="alert" {}
                .stack { (content) }
            }
        }
    }

    fn sides(&self) -> Vec<&str> {
        let mut sides: Vec<&str> =
            self.on_stage().filter(|entity| entity.site.is_none()).map(|entity| entity.side.as_str()).collect();
        sides.dedup();
        sides
    }

    fn fight(&self) -> Markup {
        let side = |label, name, none: &str| {
            select_as(
                label,
                name,
                [("", none.to_owned())].into_iter().chain(self.sides().into_iter().map(|side| (side, side.to_owned()))),
            )
        };
        let fighters = || self.named(|one| one.site.is_none() && !one.dead);
        let order = html! {
            (side("Who goes first", flag!(InitiativeArgs.first), "roll for it"))
            (tick("The winner goes last", flag!(InitiativeArgs.winner_last)))
        };
        html! {
            .stack data-closes {
                @if self.view.round.is_some() {
                    (errand("initiative", &["initiative"], "New initiative", order))
                    (errand("order", &["order"], "Move", html! {
                                            (select_as("In the order, move", "word", fighters()))
                                            (select("To", "word", ["after", "before"]))
                                            (select_as(
                                                "The turn of", "word", fighters().collect::<Vec<_>>().into_iter().rev(),
                                            ))
                                        }))
                                        .buttons { (button("End the fight", &["fight", "end"])) }
                } @else {
                    (errand("fight", &["fight", "start"], "Start", html! {
                        (side("Taken by surprise", flag!(FightVerb::Start.surprise), "nobody")) (order)
                    }))
                }
            }
        }
    }

    fn scenes(&self) -> Markup {
        html! {
            ul.items data-closes {
                @for scene in &self.view.scenes {
                    @let cast = self.view.participants.iter().filter(|entity| entity.scene.as_ref() == Some(scene));
                    li {
                        span { b { (scene) } " " (list(cast.map(|entity| entity.name.as_str()), "and")) }
                        @if *scene == self.view.scene {
                            span.badge { "playing" }
                        } @else {
                            (button("Go there", &["scene", scene]))
                        }
                    }
                }
            }
            div data-closes {
                (errand("scene", &["scene"], "Go there", required("A new scene; the party comes along", "word", "")))
            }
            @if let Some(player) = self.on_stage().find(|entity| entity.role == Role::Pc) {
                h3 { "Award each of " (player.side) }
                (award("award-party", self.handles.side(&player.side)))
            }
            (saving(
                "save-scene",
                &["library", "save"],
                "Keep this scene, without the party, in the library as",
                &self.view.scene,
            ))
            h3 { "Notes" }
            (errand("dialog-note", &["note", "--"], "Keep", required("New note", "word", "")))
            @for note in self.view.notes.iter().rev() { p.note { small { (clock(note.time)) } (note.text) } }
        }
    }

    fn campaigns(&self) -> Markup {
        html! {
            (self.shelf.others(html! {
                li {
                    span { b { (self.shelf.open) } " " span.badge { "open" } }
                    a.button href="/ui/campaigns/backup" download={ (self.shelf.open) " backup.wilddie" } {
                        "Download a backup"
                    }
                }
            }))
            @if !self.shelf.backups.is_empty() { (folded("Go back to an automatic backup", self.shelf.backups())) }
            h3 { "Export everyone" }
            (downloads(None))
            .buttons {
                (button("The log with all its secrets, in Markdown", &["export", flag!(ExportArgs.format), "log"]))
            }
        }
    }

    fn options(&self) -> Markup {
        html! {
            .option {
                span { "Light or dark, in this browser" }
                .counter role="group" aria-label="Theme" {
                    @for theme in ["auto", "light", "dark"] { button type="button" data-theme=(theme) { (theme) } }
                }
            }
            .buttons { (opens("gear", "The stock list")) (opens("power", "Define a Force power…")) }
        }
    }

    fn stock(&self) -> Markup {
        html! {
            dl tabindex="0" {
                @for weapon in &self.gear.weapons { dt { (weapon.name) } dd { (weapon.summary) } }
                @for armor in &self.gear.armor {
                    dt { (armor.name.as_deref().unwrap_or_default()) } dd { (armor.summary().unwrap_or_default()) }
                }
                @for power in &self.gear.powers { dt { (power.name) } dd { (power.summary) } }
            }
        }
    }
}

/// Of one participant, or of everyone.
pub(super) fn downloads(who: Option<&str>) -> Markup {
    let formats = [("To print", "html"), ("Stat block", "text"), ("CSV", "csv"), ("TOML", "toml"), ("JSON", "json")];
    let row = |title: &str, formats: &[(&str, &str)], flag: Option<&'static str>| {
        html! {
            .buttons role="group" aria-label=(title) {
                span.hint { (title) ":" }
                @for &(label, format) in formats {
                    (button(
                        label,
                        &["export"].into_iter().chain(who).chain([
                            flag!(ExportArgs.format), format,
                        ]).chain(flag).collect::<Vec<_>>(),
                    ))
                }
            }
        }
    };
    html! {
        (row("To hand out", &formats[..3], None))
        (row("With the GM's secrets", &formats, Some(flag!(ExportArgs.secrets))))
    }
}

pub(super) fn saving(id: &str, words: &[&str], label: &str, own_name: &str) -> Markup {
    errand(
        id,
        words,
        "Save",
        html! {
            (field(label, flag!(LibraryVerb::Save.name), own_name))
            (once(tick("Replace", flag!(LibraryVerb::Save.replace))))
        },
    )
}

fn wait() -> Markup {
    let usual = [
        ("A round", "1r"),
        ("1 minute", "1m"),
        ("2 minutes", "2m"),
        ("10 minutes", "10m"),
        ("30 minutes", "30m"),
        ("An hour", "1h"),
        ("A day", "1d"),
        ("A week", "1w"),
    ];
    html! {
        .stack data-closes {
            .buttons { @for (label, duration) in usual { (button(label, &["wait", duration])) } }
            (errand("wait", &["wait"], "Wait", required("Or as long as", "word", "1h30m")))
        }
    }
}

fn power() -> Markup {
    let difficulty = |label, name| select(label, name, [""].into_iter().chain(DIFFICULTIES));
    html! {
        form #power data-command="power" data-closes autocomplete="off" {
            .row { (required("Name", "word", "keen eye")) (select("Kept up", "kept-up=", ["no", "yes"])) }
            .row { (difficulty("Control", "control=")) (difficulty("Sense", "sense=")) (difficulty("Alter", "alter=")) }
            .row {
                (field("Modifier", "modifier=", "+1D")) (field("On", "on=", "search")) (field("For", "for=", "1m"))
                button.primary { "Define" }
            }
        }
    }
}

fn help() -> Markup {
    let keys = [
        ("a to z", "Pick who acts, by the letter on their row"),
        ("Shift + a to z", "Pick the target"),
        ("Enter", "Attack; or answer the open question with its default"),
        (".", "Next turn, or start the fight"),
        ("/", "Type a command. Tab completes, and ↑ and ↓ go through the history"),
        ("+", "Add to the roster"),
        ("Ctrl + Z", "Undo; with Shift, redo"),
        ("Esc", "Close, or clear the selection"),
    ];
    html! {
        dl { @for (key, does) in keys { dt { kbd { (key) } } dd { (does) } } }
        p {
            "Each entry in the log shows the command that did it. Type " code { "help" } " for them all, or read the "
            a href="/docs" { "HTTP API" } "."
        }
    }
}
