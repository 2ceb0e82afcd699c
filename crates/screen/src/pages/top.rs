//! The top of the screen: where the GM is, and under it the clock, the turn and what falls due next.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Role};
use wilddie_language::line::History;
use wilddie_language::phrases::{capitalized, clock, list};
use wilddie_language::verb;
use wilddie_rules::rounds::{FightStart, RoundCommand};

use super::controls::opens;
use super::frame::logo;
use super::icons::Icon;
use super::{Network, Screen};

impl Screen {
    pub(super) fn top(&self) -> Markup {
        html! {
            header #top data-ways=[self.edition.network().map(Network::open_ways)] {
                .where {
                    h1 { (logo()) span.sr-only { "wilddie" } }
                    nav aria-label="Campaign" {
                        button type="button" data-dialog="campaigns" title="Campaigns and backups" { (self.shelf.open) }
                        span aria-hidden="true" { "›" }
                        button type="button" data-dialog="scenes" title="Scenes and notes" { (self.view.scene) }
                    }
                    (self.tabs())
                    .aside {
                        (self.edition.reminder(&self.shelf.open))
                        @let waiting = self.snapshot.applicants().iter().filter(|one| one.applicant.is_sent).count();
                        button type="button" data-dialog="players" {
                            "Players" @if waiting > 0 { " " span.badge { (waiting) } }
                        }
                        (opens("options", "Options"))
                        button type="button" data-dialog="help" aria-label="Help" { "?" }
                    }
                }
                .when { (self.now()) (self.tools()) }
            }
        }
    }

    fn tabs(&self) -> Markup {
        // A building with a plan is shown on the map.
        let shown = self
            .focus
            .view
            .as_deref()
            .map_or("", |view| if view == "building" && !self.needs_building_view() { "map" } else { view });
        let tab = |view: &str, label: &str, count: usize| {
            html! {
                button type="button" data-view=(view)
                    aria-pressed=(shown == view) {
                    (label) @if count > 0 { " " span.badge { (count) } }
                }
            }
        };
        html! {
            nav #tabs aria-label="Views" {
                (tab("", "Table", 0))
                (tab("map", "Map", 0))
                (tab("chase", "Chase", self.view.chase.as_ref().map_or(0, |chase| chase.runners.len())))
                @if self.needs_building_view() {
                    (tab("building", "Building", self.undrawn_buildings().count()))
                }
                (tab("recovery", "Recovery", self.on_stage().filter(|one| one.casualty).count()))
                (tab("odds", "Odds", 0))
                (tab("rules", "Rules", 0))
            }
        }
    }

    fn now(&self) -> Markup {
        let view = &self.view;
        html! {
            .now {
                span.clock { (clock(view.time)) }
                @if let Some(round) = view.round.or(view.chase.as_ref().map(|chase| chase.round)) {
                    strong #round { "Round " (round) }
                }
                @if !view.beaten.is_empty() {
                    span #beaten {
                        (capitalized(&list(view.beaten.iter().map(String::as_str), "and"))) ": nobody is standing. "
                        (self.button("End the fight", RoundCommand::EndFight))
                    }
                } @else if let Some(turn) = self.turn().and(view.turn.as_ref()) {
                    strong #turn {
                        (Icon::Turn) (turn)
                        @if let Some(action @ 2..) = view.action { ", action " (action) }
                    }
                } @else if let Some(turn) = &view.turn {
                    span #turn-lost { (turn) " is out of the fight. Press Next." }
                }
                .ahead {
                    (self.next_countdown())
                    (self.next_timer())
                }
            }
        }
    }

    /// Other heroes in peril are named too, since the roster may be scrolled past them.
    fn next_timer(&self) -> Markup {
        let timers = self.view.timers_due();
        let Some((next, timer)) = timers.first() else { return html! {} };
        let is_in_peril = |hero: &&EntityView| timers.iter().any(|(one, timer)| one.id == hero.id && timer.is_urgent);
        let heroes = self.view.participants.iter().filter(|one| one.role == Role::Pc && one.id != next.id);
        let others: Vec<&str> = heroes.filter(is_in_peril).map(|hero| hero.name.as_str()).collect();
        html! {
            span.due.peril[timer.is_urgent] {
                (if timer.is_urgent { Icon::Peril } else { Icon::Timer }) (next.name) ": " (timer.summary())
                @if !others.is_empty() { ". Also in peril: " (others.join(", ")) }
            }
        }
    }

    fn tools(&self) -> Markup {
        let view = &self.view;
        let next = |label: &str, command: RoundCommand| {
            html! {
                button #next.primary type="button" data-line=(self.line(command)) aria-keyshortcuts="." { (label) }
            }
        };
        let history = |icon: Icon, label: &str, line: &str, is_open: bool| {
            let why_not = (!is_open).then(|| format!("There is nothing to {line}"));
            html! {
                button type="button" data-line=(line) aria-disabled=[why_not.as_ref().map(|_| "true")] title=[why_not] {
                    (icon) (label)
                }
            }
        };
        let can_undo = !self.snapshot.log.entries.is_empty() || view.pending.is_some();
        html! {
            .tools role="group" aria-label="Time and history" {
                @if view.round.is_some() {
                    (next("Next", RoundCommand::NextTurn))
                    button type="button" data-line=(self.line(RoundCommand::NextRound)) { "Next round" }
                    (opens("fight", "Fight…"))
                } @else if view.chase.is_some() {
                    (next("Next round", RoundCommand::NextRound))
                    (opens("fight", "Fight…"))
                } @else if self.on_stage().any(|one| one.stands && one.site.is_none()) {
                    (next("Start fight", RoundCommand::StartFight(FightStart::default())))
                    (opens("fight", "Ambush…"))
                }
                (opens("wait", "Wait…"))
                (history(Icon::Undo, "Undo", verb!(History::Undo), can_undo))
                (history(Icon::Redo, "Redo", verb!(History::Redo), self.snapshot.can_redo && view.pending.is_none()))
            }
        }
    }
}
