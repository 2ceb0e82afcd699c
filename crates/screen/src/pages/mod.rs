//! The pages. The whole screen is one function of the campaign and of what the GM has in focus; the browser
//! merges each new rendering into the old.
//!
//! A control is made from a typed command, or from a verb that the compiler checks. It carries the printed line: a
//! button in `data-line`, a form in `data-command` plus its fields.

mod adding;
mod attack;
mod belongings;
mod building;
mod buttons;
mod campaigns;
mod charts;
mod chase;
mod check;
mod controls;
mod danger;
mod dialogs;
mod docs;
mod focus;
mod force;
mod hit;
mod icons;
mod invites;
mod log;
mod moving;
mod odds;
mod panel;
mod phone;
mod question;
mod quick;
mod recovery;
mod report;
mod roster;
mod rules;
mod scenes;
mod sheet;
mod site;
mod state;
mod throw;
mod top;
mod track;
mod volley;

use maud::{DOCTYPE, Markup, html};
use wilddie_campaign::Snapshot;
use wilddie_campaign::view::{CampaignView, EntityView, GearView};
use wilddie_language::crowds::Handles;

pub use adding::preview;
pub use campaigns::{BackupView, ShelfView};
pub use danger::simulation;
pub use docs::{ErrorCode, docs};
pub use focus::Focus;
use focus::Selection;
pub use invites::Network;
pub use odds::{odds, odds_in_short, odds_table, why_not};
pub use phone::{phone, phone_page, shut_out};
pub use rules::rule_editor;

const MOST_CHOICES: usize = 60;

pub struct Screen {
    view: CampaignView,
    gear: GearView,
    handles: Handles,
    snapshot: Snapshot,
    focus: Focus,
    shelf: ShelfView,
    network: Network,
    version: String,
}

impl Screen {
    pub fn new(snapshot: Snapshot, focus: Focus, shelf: ShelfView, network: Network, version: String) -> Screen {
        let (view, gear, handles) = (snapshot.view(), snapshot.gear(), snapshot.handles());
        Screen { view, gear, handles, snapshot, focus, shelf, network, version }
    }

    pub fn render(&self) -> Markup {
        let turn = format!("{:?} {:?} {:?}", self.view.round, self.view.turn, self.view.action);
        html! {
            #screen data-version=(self.version) data-turn=(turn) data-campaign=(self.shelf.open)
                data-mark=(self.shelf.mark) data-waiting[self.view.pending.is_some()] {
                (self.top())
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

    fn with_id(&self, id: u32) -> Option<&EntityView> {
        self.view.participants.iter().find(|entity| entity.id == id)
    }

    /// Those on stage who pass a test, as the choices of a list.
    fn named(&self, test: impl Fn(&EntityView) -> bool) -> impl Iterator<Item = (&str, String)> {
        self.on_stage().filter(move |one| test(one)).take(MOST_CHOICES).map(|one| (one.name.as_str(), one.name.clone()))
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
                @for sheet in crate::assets::style_sheets() { link rel="stylesheet" href=(sheet); }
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
            form #command-bar autocomplete="off" {
                ul #suggestions role="listbox" aria-label="Suggestions" hidden {}
                label for="command" { kbd { "/" } span.sr-only { "Command" } }
                input #command role="combobox" aria-expanded="false" aria-controls="suggestions"
                    aria-autocomplete="list" spellcheck="false" autocapitalize="off"
                    placeholder="Type a command, such as: attack Rhea g1 medium";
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
