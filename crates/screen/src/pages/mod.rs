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
mod countdowns;
mod crew;
mod danger;
mod dialogs;
mod docs;
mod edition;
mod evening;
mod focus;
mod force;
mod frame;
mod games;
mod help;
mod hit;
mod icons;
mod invites;
mod log;
mod maker;
mod manual;
mod map;
mod moving;
mod network;
mod new_power;
mod newcomers;
mod odds;
mod odds_tab;
mod panel;
mod phone;
mod power_form;
mod qr;
mod question;
mod quick;
mod recovery;
mod report;
mod roster;
mod rules;
mod scenes;
mod sheet;
mod ship;
mod simulation;
mod site;
mod state;
mod throw;
mod top;
mod track;
mod volley;
mod welcome;

use focus::Selection;
use maud::{Markup, html};
use wilddie_campaign::Snapshot;
use wilddie_campaign::view::{CampaignView, EntityView, GearView};
use wilddie_language::crowds::Handles;
use wilddie_rules::ruleset::Ruleset;

pub use adding::preview;
pub use campaigns::{BackupView, ShelfView};
pub use docs::{ErrorCode, docs};
pub use edition::{Durability, Edition, Keeping};
pub use focus::Focus;
pub use frame::{Frame, notice, starting};
pub use maker::form as maker;
pub use manual::Manual;
pub use network::{Network, OnlineView, USUAL_PUBLIC_PORT, WifiView};
pub use odds::{odds, odds_in_short, odds_table, why_not};
pub use phone::{phone, shut_out};
pub use rules::rule_editor;
pub use simulation::{simulation, verdict};

const MOST_CHOICES: usize = 60;

pub struct Screen {
    view: CampaignView,
    gear: GearView,
    handles: Handles,
    snapshot: Snapshot,
    focus: Focus,
    shelf: ShelfView,
    edition: Edition,
    version: String,
}

impl Screen {
    fn rules(&self) -> &Ruleset {
        self.snapshot.ruleset()
    }

    /// One of our own labels, in the words of the game.
    fn say(&self, phrase: &str) -> String {
        wilddie_language::games::label(&self.rules().game.words, phrase)
    }

    pub fn new(snapshot: Snapshot, focus: Focus, shelf: ShelfView, edition: Edition, version: String) -> Screen {
        let (view, gear, handles) = (snapshot.view(), snapshot.gear(), snapshot.handles());
        Screen { view, gear, handles, snapshot, focus, shelf, edition, version }
    }

    pub fn render(&self) -> Markup {
        let turn = format!("{:?} {:?} {:?} {:?}", self.view.scene, self.view.round, self.view.turn, self.view.action);
        html! {
            #screen data-version=(self.version) data-turn=(turn) data-campaign=(self.shelf.open)
                data-mark=(self.shelf.mark)
                data-recap=[self.snapshot.recap().filter(
                    |_| self.snapshot.is_between_sessions()
                ).map(|recap| recap.number)] data-waiting[self.view.pending.is_some()] {
                (self.top())
                main {
                    @match self.focus.view.as_deref() {
                        Some("recovery") => (self.recovery()),
                        Some("rules") => (self.rules_view()),
                        Some("odds") => (self.odds_view()),
                        Some("chase") => (self.chase()),
                        Some("building") if self.needs_building_view() => (self.buildings()),
                        Some("map" | "building") => (self.map()),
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

    /// Each group of two or more among these, as a choice of a list.
    fn crowds<'a>(&'a self, members: impl Iterator<Item = &'a EntityView>) -> Vec<(&'a str, String)> {
        let groups: Vec<&str> = members.filter_map(|one| one.group.as_deref()).collect();
        let several = groups.chunk_by(PartialEq::eq).filter(|same| same.len() > 1);
        several.map(|same| (self.handles.group(same[0]), format!("every {} ({})", same[0], same.len()))).collect()
    }

    /// Those on stage who pass a test, as the choices of a list.
    fn named(&self, test: impl Fn(&EntityView) -> bool) -> impl Iterator<Item = (&str, String)> {
        self.on_stage().filter(move |one| test(one)).take(MOST_CHOICES).map(|one| (one.name.as_str(), one.name.clone()))
    }
}
