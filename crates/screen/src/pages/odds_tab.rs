//! The Odds tab: how dangerous the scene is, and the charts of a roll or a hit.

use maud::{Markup, html};
use wilddie_language::checks::CheckVerb;
use wilddie_language::combat::CombatVerb;
use wilddie_language::line::{OddsOf, Query, TableArgs};
use wilddie_language::{flag, verb};

use super::Screen;
use super::attack::range_or;
use super::controls::*;
use super::panel::drawer;

/// A form that changes nothing, and answers as it is filled in.
fn inquiry(id: &str, words: &[&str], fields: Markup) -> Markup {
    html! {
        form.inquiry id=(id) data-command=(line(words)) autocomplete="off" {
            .row { (fields) }
            output.odds-slot data-keep {}
        }
    }
}

fn filled(label: &str, name: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input name=(name) value=(value); } }
}

impl Screen {
    pub(super) fn odds_view(&self) -> Markup {
        let charts = ["character", "droid", "vehicle", "structure"]
            .into_iter()
            .filter(|&chart| chart != "droid" || self.rules().game.machines);
        let roll = html! { (filled("Dice", "word", "4D+2")) (filled("Difficulty", flag!(CheckVerb::Roll.vs), "15")) };
        let hit = html! {
            (filled("Damage", flag!(TableArgs.damage), "5D")) (filled("Resistance", flag!(TableArgs.resistance), "3D"))
            (select("Chart", flag!(TableArgs.chart), charts))
        };
        let named = |test: fn(&_) -> bool| self.named(test).collect::<Vec<_>>();
        let (attackers, targets) = (named(|one| one.can_act), named(|one| !one.dead));
        let attack = html! {
            (select_as("Who", "word", attackers.clone())) (select_as("Attacks", "word", targets.into_iter().rev()))
            (range_or(self.usual_range()))
            (number("Times", flag!(Query::Odds.times), 1))
        };
        html! {
            section #odds.view aria-labelledby="view-title" {
                .heading { h2 #view-title { "Odds" } span.state { "nothing here changes the campaign" } }
                .scroll.padded {
                    (drawer("odds-sim", "How dangerous is this fight?", true, self.sim_form(None)))
                    @if !attackers.is_empty() {
                        (drawer(
                            "odds-attack",
                            "An attack, and what a point or a dodge would change",
                            false,
                            inquiry("inquire-attack", &[verb!(Query::Odds), verb!(CombatVerb::Attack)], attack),
                        ))
                    }
                    (drawer(
                        "odds-roll",
                        "A roll",
                        false,
                        inquiry("inquire-roll", &[verb!(Query::Odds), verb!(CheckVerb::Roll)], roll),
                    ))
                    (drawer(
                        "odds-hit",
                        "Damage against resistance",
                        false,
                        inquiry("inquire-hit", &[verb!(Query::Odds), verb!(OddsOf::Table)], hit),
                    ))
                }
            }
        }
    }
}
