//! The dialogs, and the smaller of their contents.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Role};
use wilddie_language::games;
use wilddie_language::line::{ExportArgs, LibraryVerb, Query};
use wilddie_language::phrases::capitalized;
use wilddie_language::rounds::{FightVerb, InitiativeArgs, RoundVerb};
use wilddie_language::{flag, verb};
use wilddie_rules::rounds::RoundCommand;

use super::Screen;
use super::controls::*;
use super::edition::backup_button;
use super::focus::Selection;
use super::icons::Icon;
use super::roster::same_group;

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;

impl Screen {
    pub(super) fn dialog(&self) -> Markup {
        let Some(name) = self.focus.dialog.as_deref() else { return html! {} };
        let (kind, subject) = name.split_once('/').unwrap_or((name, ""));
        let one = subject.parse().ok().and_then(|id| self.with_id(id));
        let (powers, define) = (self.say("Force powers"), self.say("Define a Force power"));
        let last_session =
            self.snapshot.recap().map(|recap| format!("Session {} in short", recap.number)).unwrap_or_default();
        let (title, wide, content) = match (kind, one) {
            ("sheet", Some(one)) => (one.name.as_str(), true, self.sheet(&Selection::of(one))),
            ("group", Some(one)) => (one.group.as_deref().unwrap_or(&one.name), true, self.group_sheet(one)),
            ("powers", Some(one)) => (&*powers, true, self.all_powers(one)),
            ("raise", _) if let Some((power, form)) = self.raise(subject) => (power, false, form),
            ("scene", _) => (subject, true, self.prepared(subject)),
            ("add", _) => ("Add to the roster", true, self.adding(subject)),
            ("make", _) => ("Make a player character", true, self.new_character()),
            ("application", _) if let Some(form) = self.application(subject) => ("A new character", true, form),
            ("evening", _) => ("Close the evening", false, self.closing()),
            ("recap", _) if let Some(recap) = self.snapshot.recap() => (&*last_session, false, self.recap(recap)),
            ("history", _) => ("Search the log", true, self.history(subject)),
            ("campaigns", _) => ("Campaigns", false, self.campaigns()),
            ("game", _) if let Ok(preset) = subject.parse() => (games::title(preset), false, self.switching_to(preset)),
            ("game", _) => ("Which game does the table play?", true, self.choose_game()),
            ("scenes" | "prepare", _) => ("Scenes and notes", false, self.scenes()),
            ("fight", _) => ("The fight", false, self.fight()),
            ("options", _) => ("Options", false, self.options()),
            ("gear", _) => ("The stock list", false, self.stock()),
            ("wait", _) => ("Let time pass", false, self.wait()),
            ("power", learner) => (&*define, false, self.new_power(learner)),
            ("medicine", _) => ("Define a medicine", false, self.medicines()),
            ("building", _) => ("A new building", true, self.new_building("")),
            ("map", _) => ("The map", false, self.map_dialog()),
            ("players", _) => ("Players", true, self.invites()),
            ("help", _) => ("Help", false, self.help()),
            _ => return html! {},
        };
        html! {
            dialog.wide[wide] id={ "dialog-" (name.replace(' ', "-")) } aria-labelledby="dialog-title" {
                .heading {
                    h2 #dialog-title { @if kind == "raise" { (capitalized(title)) } @else { (title) } }
                    button type="button" data-dialog="" aria-label="Close" { (Icon::Close) }
                }
                    .stack.scroll tabindex="-1" { (content) }
                    #dialog-notice data-keep role="alert" {}
            }
        }
    }

    /// A group that waits in another scene has no name that commands know, so its members are listed.
    fn group_sheet(&self, member: &EntityView) -> Markup {
        let is_fellow =
            |one: &&EntityView| one.id == member.id || (same_group(one, &member) && one.scene == member.scene);
        let members: Vec<&EntityView> = self.view.participants.iter().filter(is_fellow).collect();
        let list = members.iter().map(|one| one.name.as_str()).collect::<Vec<_>>().join(",");
        self.sheet(&Selection { name: self.group_of(member).filter(|_| member.on_stage).unwrap_or(&list), members })
    }

    fn sides(&self) -> Vec<&str> {
        let mut sides: Vec<&str> =
            self.on_stage().filter(|entity| entity.site.is_none()).map(|entity| entity.side.as_str()).collect();
        sides.dedup();
        sides
    }

    fn fight(&self) -> Markup {
        let fighters = || self.named(|one| one.site.is_none() && !one.dead);
        let rolled = [("", "the winner of the roll"), (flag!(InitiativeArgs.winner_last), "the loser of the roll")];
        let named = self.sides().into_iter().map(|side| (line(&[flag!(InitiativeArgs.first), side]), side));
        let ways: Vec<_> = rolled.map(|(words, text)| (words.to_owned(), text)).into_iter().chain(named).collect();
        let order = select_as("Who goes first", "words", ways.iter().map(|(words, text)| (&**words, text.to_string())));
        let nobody = [("", "nobody")].into_iter().chain(self.sides().into_iter().map(|side| (side, side)));
        let surprised = nobody.map(|(side, text)| (side, text.to_owned()));
        html! {
            .stack data-closes {
                @if self.view.round.is_some() {
                    (errand("initiative", &[verb!(RoundVerb::Initiative)], "New initiative", order))
                    (errand("order", &[verb!(RoundVerb::Order)], "Move", html! {
                        (select_as("In the order, move", "word", fighters()))
                        (select("To", "word", ["after", "before"]))
                        (select_as(
                            "The turn of", "word", fighters().collect::<Vec<_>>().into_iter().rev(),
                        ))
                    }))
                    .buttons { (self.button("End the fight", RoundCommand::EndFight)) }
                } @else {
                    (errand("fight", &[verb!(RoundVerb::Fight), verb!(FightVerb::Start)], "Start", html! {
                        (select_as("Taken by surprise", flag!(FightVerb::Start.surprise), surprised)) (order)
                    }))
                }
            }
        }
    }

    fn wait(&self) -> Markup {
        let usual = [
            ("A round", self.rules().time.round),
            ("1 minute", MINUTE),
            ("2 minutes", 2 * MINUTE),
            ("10 minutes", 10 * MINUTE),
            ("30 minutes", 30 * MINUTE),
            ("An hour", 60 * MINUTE),
            ("A day", DAY),
            ("A week", 7 * DAY),
        ];
        html! {
            .stack data-closes {
                .buttons { @for (label, seconds) in usual { (self.button(label, RoundCommand::Wait { seconds })) } }
                @for ship in self.on_stage().filter(|one| one.ship().is_some_and(|ship| ship.hyperspace)) {
                    .buttons { (self.until_it_arrives(ship)) }
                }
                (errand("wait", &[verb!(RoundVerb::Wait)], "Wait", required("Or as long as", "word", "1h30m")))
            } (self.countdowns(None))
        }
    }

    fn campaigns(&self) -> Markup {
        html! {
            (self.edition.safety())
            (self.shelf.others(&self.edition, html! {
                li {
                    span { b { (self.shelf.open) } " " span.badge { "open" } }
                    (backup_button(&self.shelf.open, "Download a backup"))
                }
            }))
            @if !self.shelf.backups.is_empty() { (folded("Go back to an automatic backup", self.shelf.backups())) }
            form #rename-campaign.row autocomplete="off" {
                (required("Another name for this campaign", "name", "")) button { "Rename" }
            }
            @if let Some(player) = self.on_stage().find(|one| one.role == Role::Pc) {
                h3 { "Export the party" }
                (downloads(Some(self.handles.side(&player.side))))
            }
            h3 { "Export everyone" }
            (downloads(None))
            .buttons {
                (button(
                    "The log with all its secrets, in Markdown",
                    &[verb!(Query::Export), flag!(ExportArgs.format), "log"],
                ))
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
            .buttons { (opens("gear", "The stock list")) (opens("power", &self.say("Define a Force power…"))) }
        }
    }

    fn stock(&self) -> Markup {
        html! {
            dl tabindex="0" {
                @for weapon in &self.gear.weapons { dt { (weapon.name) } dd { (weapon.summary) } }
                @for armor in &self.gear.armor {
                    dt { (armor.name.as_deref().unwrap_or_default()) } dd { (armor.summary().unwrap_or_default()) }
                }
                @for power in &self.gear.powers { dt { (power.name) } dd { (power.summary) ". " (power.description) } }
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
                        &[verb!(Query::Export)].into_iter().chain(who).chain([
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
    let name = usually(label, flag!(LibraryVerb::Save.name), own_name);
    errand(id, words, "Save", html! { (name) (once(tick("Replace", flag!(LibraryVerb::Save.replace)))) })
}
