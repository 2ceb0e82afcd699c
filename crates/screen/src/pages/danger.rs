//! The Odds view: how dangerous the scene is, and the charts of a roll or a hit.

use maud::{Markup, html};
use wilddie_campaign::view::SimView;
use wilddie_language::checks::CheckVerb;
use wilddie_language::combat::AttackArgs;
use wilddie_language::flag;
use wilddie_language::line::{Query, SimArgs, TableArgs};
use wilddie_language::phrases::{count, percent};

use super::Screen;
use super::charts::{bar, columns};
use super::controls::*;
use super::odds::fate;
use super::panel::drawer;

/// A form that changes nothing, and answers as it is filled in.
fn inquiry(id: &str, words: &[&str], fields: Markup) -> Markup {
    html! {
        form.inquiry id=(id) data-command=(line(words)) autocomplete="off" {
            .row { (fields) }
            output.odds-slot data-keep {}
            .go { code data-keep {} }
        }
    }
}

fn filled(label: &str, name: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input name=(name) value=(value); } }
}

impl Screen {
    pub(super) fn odds_view(&self) -> Markup {
        let roll = html! { (filled("Dice", "word", "4D+2")) (filled("Difficulty", flag!(CheckVerb::Roll.vs), "15")) };
        let hit = html! {
            (filled("Damage", flag!(TableArgs.damage), "5D")) (filled("Resistance", flag!(TableArgs.resistance), "3D"))
            (select("Chart", flag!(TableArgs.chart), ["character", "droid", "vehicle", "structure"]))
        };
        let named = |test: fn(&_) -> bool| self.named(test).collect::<Vec<_>>();
        let (attackers, targets) = (named(|one| one.can_act), named(|one| !one.dead));
        let attack = html! {
            (select_as("Who", "word", attackers.clone())) (select_as("Attacks", "word", targets.into_iter().rev()))
            (select("Range", flag!(AttackArgs.range), ["", "point-blank", "short", "medium", "long"]))
            (number("Times", flag!(Query::Odds.times), 1))
        };
        html! {
            section #odds.view aria-labelledby="view-title" {
                .heading { h2 #view-title { "Odds" } span.state { "nothing here changes the campaign" } }
                .scroll.padded {
                    (drawer("odds-sim", "How dangerous is this fight?", true, self.sim_form()))
                    @if !attackers.is_empty() {
                        (drawer(
                            "odds-attack",
                            "An attack, and what a point or a dodge would change",
                            false,
                            inquiry("inquire-attack", &["odds", "attack"], attack),
                        ))
                    }
                    (drawer("odds-roll", "A roll", false, inquiry("inquire-roll", &["odds", "roll"], roll)))
                    (drawer(
                        "odds-hit", "Damage against resistance", false, inquiry("inquire-hit", &["odds", "table"], hit),
                    ))
                }
            }
        }
    }

    fn sim_form(&self) -> Markup {
        let mut groups: Vec<&str> =
            self.on_stage().filter(|one| one.site.is_none()).filter_map(|one| self.group_of(one)).collect();
        groups.dedup();
        let mut sides: Vec<&str> = self.on_stage().filter(|one| one.site.is_none()).map(|one| &*one.side).collect();
        sides.sort_unstable();
        sides.dedup();
        let sweeps = groups
            .iter()
            .map(|group| format!("{group}=1..12"))
            .chain(["range=point-blank,short,medium,long".to_owned()]);
        html! {
            form #sim autocomplete="off" {
                .row {
                    (select("Range", flag!(SimArgs.range), ["", "point-blank", "short", "medium", "long"]))
                    (select("First", flag!(SimArgs.first), [""].into_iter().chain(sides)))
                    label.field {
                        span { "Vary" }
                        input name=(flag!(SimArgs.vary)) list="sweeps"
                            placeholder={ (groups.first().unwrap_or(&"guards")) "=1..12" };
                        datalist #sweeps { @for sweep in sweeps { option value=(sweep) {} } }
                    }
                    button.primary { "Simulate" }
                }
                details.more {
                    summary { "Tactics and trials" }
                    .row {
                        (select("Dodge", flag!(SimArgs.dodge), ["skilled", "never", "always"]))
                        (select("Target", flag!(SimArgs.target), ["random", "focus"]))
                        (select("Weapon", flag!(SimArgs.weapon), ["in-hand", "strongest"]))
                        (select("Points on", flag!(SimArgs.points), ["never", "attack", "resist"]))
                        (select("Chase speed", flag!(SimArgs.speed), ["prudent", "fastest"]))
                    }
                    .row {
                        (field("Attacks a round", flag!(SimArgs.actions), "1"))
                        (field("Trials", flag!(SimArgs.trials), "10000"))
                        (field("Most rounds", flag!(SimArgs.rounds), "50"))
                    }
                }
                .buttons #sim-running data-keep hidden {
                    progress aria-label="Trials played" max="1" value="0" {}
                    button #sim-cancel type="button" { "Cancel" }
                }
                output #sim-result data-keep {}
            }
        }
    }
}

pub fn simulation(sim: &SimView) -> Markup {
    let colour = |side: &String| if *side == sim.party { "success" } else { "grade-4" };
    let wins: Vec<_> =
        sim.wins.iter().map(|(side, &share)| (colour(side), share)).chain([("grade-0", sim.undecided)]).collect();
    let lengths: Vec<_> =
        (1..).zip(&sim.lengths).map(|(rounds, &share)| (rounds.to_string(), "grade-1", share)).collect();
    let lengths = &lengths[..=lengths.iter().rposition(|&(.., share)| share >= 0.001).unwrap_or(0)];
    let won = |outcome: &SimView| outcome.wins.get(&sim.party).copied().unwrap_or(0.0);
    let sweep: Vec<_> = sim.sweep.iter().map(|one| (one.value.clone(), "success", won(&one.outcome))).collect();
    html! {
        .odds {
            p.chance { b { (sim.verdict) } }
            (bar(&wins))
            p.legend {
                @for (side, &share) in &sim.wins {
                    @let [low, high] = sim.intervals[side].map(|bound| format!("{:.1}", bound * 100.0));
                    span { i.(colour(side)) {} (side) " " b { (percent(share)) } " (" (low) " to " (high) ")" } " "
                }
                @if sim.undecided > 0.0 { span { i.grade-0 {} "undecided " b { (percent(sim.undecided)) } } }
            }
            @if let Some((first, last)) = sim.sweep.first().zip(sim.sweep.last()) {
                (columns(&format!("Won by {}, from {} to {}", sim.party, first.label, last.label), &sweep, Some(1.0)))
            }
            @if !sim.characters.is_empty() { p { b { "At the end" } } }
            @for one in &sim.characters {
                @let or_worse = [
                    ("unhurt", 1.0),
                    ("hurt", one.wounded),
                    ("out", one.out),
                    ("dying", one.dying),
                    ("dead", one.dead),
                    ("", 0.0),
                ];
                (fate(
                    Some(&one.name),
                    &or_worse.windows(2).map(|pair| (pair[0].0.to_owned(), pair[0].1 - pair[1].1)).collect(),
                    0.0,
                ))
            }
            (columns(
                &format!("Rounds: {:.1} on average, in {}", sim.rounds, count(sim.trials as i64, "trial")),
                lengths,
                None,
            ))
        }
    }
}
