//! The top bar: the clock, the round, whose turn it is, and what falls due next.

use maud::{Markup, html};
use wilddie_campaign::view::Kind;
use wilddie_language::phrases::clock;

use super::Screen;
use super::controls::{button, button_unless, opens};

impl Screen {
    pub(super) fn tabs(&self) -> Markup {
        let casualties = self.on_stage().filter(|entity| entity.casualty).count();
        let tab = |view: &str, label: &str, count: usize| {
            html! {
                button type="button" data-view=(view)
                    aria-pressed=(self.focus.view.as_deref().unwrap_or_default() == view) {
                    (label) @if count > 0 { " " span.badge { (count) } }
                }
            }
        };
        let buildings = self.on_stage().filter(|one| one.sheet.kind == Kind::Structure).count();
        html! {
            nav #tabs aria-label="Views" {
                (tab("", "Table", 0))
                (tab("chase", "Chase", self.view.chase.as_ref().map_or(0, |chase| chase.runners.len())))
                (tab("building", "Building", buildings))
                (tab("recovery", "Recovery", casualties))
                (tab("odds", "Odds", 0))
                (tab("rules", "Rules", 0))
                button.aside type="button" data-dialog="players" { "Players…" }
            }
        }
    }

    pub(super) fn top(&self) -> Markup {
        let view = &self.view;
        let nothing_to_undo =
            (self.snapshot.log.entries.is_empty() && view.pending.is_none()).then_some("There is nothing to undo");
        html! {
            header #top {
                h1 { img src="/assets/icon.svg" alt="" width="24" height="24"; span.sr-only { "wilddie" } }
                nav.where aria-label="Campaign" {
                    button type="button" data-dialog="campaigns" title="Campaigns and backups" { (self.shelf.open) }
                    span aria-hidden="true" { "›" }
                    button type="button" data-dialog="scenes" title="Scenes and notes" { (view.scene) }
                }
                .now {
                    span.clock { (clock(view.time)) }
                    @if let Some(round) = view.round {
                        strong #round { "Round " (round) }
                        @if let Some(turn) = &view.turn {
                            strong #turn {
                                "▶ " (turn)
                                @if let Some(action @ 2..) = view.action { ", action " (action) }
                            }
                        }
                    }
                    @if let Some((entity, timer)) = view.next_due() {
                        span.due { (entity.name) ": " (timer.summary()) }
                    }
                }
                .tools role="group" aria-label="Time and history" {
                    @if view.round.is_some() {
                        button #next.primary type="button" data-line="next" title="next (the . key)" { "Next" }
                        (button("Next round", &["next", "round"]))
                        (opens("fight", "Fight…"))
                    } @else if view.chase.is_some() {
                        button #next.primary type="button" data-line="next round" title="next round (the . key)" {
                            "Next round"
                        }
                        (opens("fight", "Fight…"))
                    } @else if self.on_stage().next().is_some() {
                        button #next.primary type="button" data-line="fight start" title="fight start" { "Start fight" }
                        (opens("fight", "Ambush…"))
                    }
                    (opens("wait", "Wait…"))
                    (button_unless(nothing_to_undo, "Undo", &["undo"]))
                    (button_unless((!self.snapshot.can_redo).then_some("There is nothing to redo"), "Redo", &["redo"]))
                    (opens("options", "Options"))
                    button type="button" data-dialog="help" aria-label="Help" { "?" }
                }
            }
        }
    }
}
