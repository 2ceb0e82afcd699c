//! The pages. The whole screen is one function of the campaign and of what the GM has in focus; the browser
//! merges each new rendering into the old.
//!
//! A control says which command it sends: a button in `data-line`, a form in `data-command` plus its fields.

mod adding;
mod attack;
mod building;
mod campaigns;
mod charts;
mod chase;
mod check;
mod controls;
mod danger;
mod dialogs;
mod docs;
mod gear;
mod hit;
mod invites;
mod log;
mod moving;
mod odds;
mod panel;
mod phone;
mod quick;
mod recovery;
mod roster;
mod rules;
mod sheet;
mod site;
mod top;

use maud::{DOCTYPE, Markup, html};
use serde::Deserialize;
use wilddie_campaign::Snapshot;
use wilddie_campaign::view::{CampaignView, EntityView, GearView};
use wilddie_language::crowds::Handles;

pub use adding::preview;
pub use campaigns::{BackupView, ShelfView};
pub use danger::simulation;
pub use docs::{ErrorCode, docs};
pub use odds::{odds, odds_table, why_not};
pub use phone::{phone, phone_page, shut_out};
pub use rules::rule_editor;

const MOST_CHOICES: usize = 60;
const LOG_PAGE: usize = 25;
const MAX_LOG_ENTRIES: usize = 1000;

/// What one tab is looking at. It lives in the browser.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Focus {
    /// A participant's name or a group's. Without one, whoever has the turn.
    actor: Option<String>,
    target: Option<String>,
    dialog: Option<String>,
    /// What stands beside the log, in place of the roster and the actions.
    view: Option<String>,
    /// Groups that are folded when they would be open, or the other way round.
    flipped: Vec<String>,
    /// How many more pages of the log have been asked for.
    earlier: usize,
}

impl Focus {
    pub fn shows_campaigns(&self) -> bool {
        self.dialog.as_deref() == Some("campaigns")
    }

    pub fn log_entries(&self) -> usize {
        self.earlier.saturating_add(1).saturating_mul(LOG_PAGE).min(MAX_LOG_ENTRIES)
    }
}

pub struct Screen {
    view: CampaignView,
    gear: GearView,
    handles: Handles,

    snapshot: Snapshot,
    focus: Focus,
    shelf: ShelfView,
    version: String,
    /// What the players' links start with, once phones can reach them.
    lan: Option<String>,
}

/// One participant, or a group, under the name that commands know it by.
struct Selection<'a> {
    name: &'a str,
    members: Vec<&'a EntityView>,
}

impl<'a> Selection<'a> {
    /// Whose sheet speaks for the group: the first who can act.
    fn lead(&self) -> &'a EntityView {
        self.members.iter().find(|member| member.cannot_act.is_none()).unwrap_or(&self.members[0])
    }

    /// What people call it.
    fn title(&self) -> &'a str {
        let first = self.members[0];
        first.group.as_deref().filter(|_| first.name != self.name).unwrap_or(self.name)
    }

    fn single(&self) -> Option<&'a EntityView> {
        (self.members.len() == 1).then(|| self.members[0])
    }

    fn any(&self, test: impl Fn(&EntityView) -> bool) -> bool {
        self.members.iter().any(|member| test(member))
    }
}

impl Screen {
    pub fn new(snapshot: Snapshot, focus: Focus, shelf: ShelfView, version: String) -> Screen {
        let (view, gear, handles) = (snapshot.view(), snapshot.gear(), snapshot.handles());
        Screen { view, gear, handles, snapshot, focus, shelf, version, lan: None }
    }

    pub fn on_network(self, lan: Option<String>) -> Screen {
        Screen { lan, ..self }
    }

    pub fn render(&self) -> Markup {
        let turn = format!("{:?} {:?} {:?}", self.view.round, self.view.turn, self.view.action);
        html! {
            #screen data-version=(self.version) data-turn=(turn) data-campaign=(self.shelf.open)
                data-mark=(self.shelf.mark) {
                (self.top())
                (self.tabs())
                main {
                    @match self.focus.view.as_deref() {
                        Some("recovery") => (self.recovery()),
                        Some("rules") => (self.rules_view()),
                        Some("odds") => (self.odds_view()),
                        Some("chase") => (self.chase()),
                        Some("building") => (self.buildings()),
                        _ => { (self.roster()) (self.panel()) },
                    }
                    (self.log())
                }
                (self.dialog())
            }
        }
    }

    fn on_stage(&self) -> impl Iterator<Item = &EntityView> {
        self.view.participants.iter().filter(|entity| entity.on_stage)
    }

    /// Those on stage who pass a test, as the choices of a list.
    fn named(&self, test: impl Fn(&EntityView) -> bool) -> impl Iterator<Item = (&str, String)> {
        self.on_stage().filter(move |one| test(one)).take(MOST_CHOICES).map(|one| (one.name.as_str(), one.name.clone()))
    }

    fn select<'a>(&'a self, name: &'a str) -> Option<Selection<'a>> {
        let members: Vec<&EntityView> = match self.view.participants.iter().find(|entity| entity.name == name) {
            Some(entity) => vec![entity],
            None => self.on_stage().filter(|entity| self.group_of(entity) == Some(name)).collect(),
        };
        (!members.is_empty()).then_some(Selection { name, members })
    }

    /// What commands call its group.
    fn group_of<'a>(&'a self, entity: &'a EntityView) -> Option<&'a str> {
        entity.group.as_deref().map(|group| self.handles.group(group))
    }

    /// What commands call whoever has the turn.
    fn turn(&self) -> Option<&str> {
        let turn = self.view.turn.as_deref()?;
        Some(if self.view.acting.len() > 1 { self.handles.group(turn) } else { turn })
    }

    fn actor(&self) -> Option<Selection<'_>> {
        [self.focus.actor.as_deref(), self.turn()].into_iter().flatten().find_map(|name| self.select(name))
    }

    fn target(&self) -> Option<Selection<'_>> {
        let target = self.select(self.focus.target.as_deref()?)?;
        let is_acting =
            |entity: &EntityView| self.actor().is_some_and(|actor| actor.any(|member| member.id == entity.id));
        (!target.any(is_acting)).then_some(target)
    }
}

fn document(title: &str, class: &str, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="/assets/icon.svg";
                link rel="stylesheet" href="/assets/base.css";
                link rel="stylesheet" href="/assets/screen.css";
                link rel="stylesheet" href="/assets/rules.css";
                link rel="stylesheet" href="/assets/players.css";
            }
            body class=(class) { (body) }
        }
    }
}

/// What the GM types, and what is said in answer, stand outside the part that is rendered again.
pub fn front_page(screen: Markup) -> Markup {
    let body = html! {
        (screen)
        footer {
            #notice role="alert" {}
            ul #suggestions role="listbox" aria-label="Suggestions" hidden {}
            form #command-bar autocomplete="off" {
                label for="command" { kbd { "/" } span.sr-only { "Command" } }
                input #command role="combobox" aria-expanded="false" aria-controls="suggestions"
                    aria-autocomplete="list"
                    spellcheck="false" autocapitalize="off"
                        placeholder="Type a command, such as: attack g1-3 Rhea --range medium";
                #command-odds {}
                span #connection role="status" {}
            }
            #announcer.sr-only aria-live="polite" {}
        }
        script type="module" src="/assets/main.js" {}
    };
    document("wilddie", "gm", body)
}

pub fn notice(title: &str, text: &str) -> Markup {
    document(title, "prose", html! { main { h1 { (title) } p { (text) } } })
}
