//! The Odds view: how dangerous the scene is, and the charts of a roll or a hit.

use std::collections::BTreeSet;

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Role, SimView};
use wilddie_language::checks::CheckVerb;
use wilddie_language::combat::CombatVerb;
use wilddie_language::line::{OddsOf, Query, SimArgs, TableArgs};
use wilddie_language::phrases::{count, percent, spoken};
use wilddie_language::{flag, verb};

use super::Screen;
use super::attack::{RANGES, range_or};
use super::charts::{bar, columns};
use super::controls::*;
use super::odds::fate;
use super::panel::drawer;

const BREAKING: [(&str, &str); 4] =
    [("", "never"), ("25", "with a quarter down"), ("50", "with half down"), ("75", "with three quarters down")];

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
    fn usual_range(&self) -> &'static str {
        if self.view.map.is_some() { "as the map has it" } else { "short" }
    }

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
                        "odds-hit", "Damage against resistance", false, inquiry(
                            "inquire-hit", &[verb!(Query::Odds), verb!(OddsOf::Table)], hit,
                        ),
                    ))
                }
            }
        }
    }

    /// Those who would fight in a prepared scene, or else in the one being played.
    fn fighters<'a>(&'a self, scene: Option<&'a str>) -> impl Iterator<Item = &'a EntityView> {
        let is_there = move |one: &&EntityView| match scene {
            Some(scene) => one.scene.as_deref().is_none_or(|own| own == scene),
            None => one.on_stage,
        };
        self.view.participants.iter().filter(is_there).filter(|one| one.site.is_none())
    }

    /// Whether the party is there, with someone to fight.
    pub(super) fn has_foes(&self, scene: Option<&str>) -> bool {
        let party: Vec<&str> = self.fighters(scene).filter(|one| one.role == Role::Pc).map(|one| &*one.side).collect();
        !party.is_empty() && self.fighters(scene).any(|one| !party.contains(&&*one.side) && !one.dead)
    }

    /// The page's script fills it in, and again whenever `fingerprint` changes.
    pub(super) fn verdict(&self, scene: Option<&str>, fingerprint: u64) -> Markup {
        // A simulation would have the party fight on foot, or adrift in space, beside the craft that is meant for them.
        let party: Vec<&str> = self.fighters(scene).filter(|one| one.role == Role::Pc).map(|one| &*one.side).collect();
        let awaits_crew = |one: &&EntityView| {
            let is_crewless = one.sheet.vehicle.as_ref().is_some_and(|vehicle| vehicle.crew_skill.is_none());
            is_crewless && one.occupants.is_empty() && one.scene.is_some() && !one.dead && party.contains(&&*one.side)
        };
        if let Some(craft) = self.fighters(scene).find(awaits_crew) {
            return html! { span.scene-danger.hint { "The danger shows once someone is aboard " (craft.name) "." } };
        }
        html! {
            span.scene-danger data-scene=[scene] data-of=(fingerprint) {
                output id={ "danger-" (scene.unwrap_or_default().replace(' ', "-")) "-" (scene.is_some()) } data-keep
                    aria-label="Danger" aria-live="off" {}
            }
        }
    }

    /// For a prepared scene, or else for the one being played.
    pub(super) fn sim_form(&self, scene: Option<&str>) -> Markup {
        let fighters = || self.fighters(scene);
        let mut groups: Vec<&str> = fighters().filter_map(|one| one.group.as_deref()).collect();
        groups.dedup();
        let sides: BTreeSet<&str> = fighters().map(|one| &*one.side).collect();
        let sizes = groups.iter().map(|group| (format!("group:{group}=1..12"), format!("1 to 12 of {group}")));
        let ranges = (format!("range={}", RANGES.map(|(band, _)| band).join(",")), "each range".to_owned());
        let sweeps: Vec<_> = [(String::new(), "nothing".to_owned())].into_iter().chain(sizes).chain([ranges]).collect();
        let party: Vec<&str> = fighters().filter(|one| one.role == Role::Pc).map(|one| &*one.side).collect();
        let mut foes: Vec<_> = fighters()
            .filter(|one| !party.is_empty() && !party.contains(&&*one.side) && !one.dead)
            .map(|one| (one.name.as_str(), one.group.clone().unwrap_or(one.name.clone())))
            .collect();
        foes.dedup_by(|one, other| one.1 == other.1);
        html! {
            form.sim id=(if scene.is_some() { "sim-there" } else { "sim" }) data-sim=(verb!(Query::Sim))
                autocomplete="off" {
                input type="hidden" name=(flag!(SimArgs.scene)) value=[scene];
                .row {
                    (range_or(self.usual_range()))
                    (optional("First", flag!(SimArgs.first), sides))
                    (select_as(
                        "Vary",
                        flag!(SimArgs.vary),
                        sweeps.iter().map(|(value, text)| (value.as_str(), text.clone())),
                    ))
                    button.primary { "Simulate" }
                }
                @if !foes.is_empty() {
                    .row {
                        (select_as("Make it fair: how many", "fair", foes))
                        (chosen("For a fight that is", "danger", wilddie_campaign::DANGERS, "risky"))
                        button name="proposes" { "Propose" }
                    }
                }
                details.more {
                    summary { "Tactics and trials" }
                    .row {
                        (select("Dodge", flag!(SimArgs.dodge), ["skilled", "never", "always"]))
                        (select("Target", flag!(SimArgs.target), ["random", "focus"]))
                        (select("Weapon", flag!(SimArgs.weapon), ["in-hand", "strongest"]))
                        (select_as(
                            "Spend Character Points",
                            flag!(SimArgs.points),
                            [
                                ("never", "never"),
                                ("attack", "on attacks"),
                                ("resist", "to resist damage"),
                            ].map(|(on, words)| (on, words.to_owned())),
                        ))
                        (select("Chase speed", flag!(SimArgs.speed), ["prudent", "fastest"]))
                    }
                    .row {
                        (select_as(
                            &self.say("spend Force Points"),
                            flag!(SimArgs.force_points),
                            ["never", "when-hurt", "at-once"].map(|when| (when, spoken(when))),
                        ))
                        (select_as(
                            "Extras flee",
                            flag!(SimArgs.extras_run_at),
                            BREAKING.map(|(percent, words)| (percent, words.to_owned())),
                        ))
                        (usually("For grenades, meters between foes", flag!(SimArgs.spacing), "3"))
                    }
                    .row {
                        (tick("Throw grenades", flag!(SimArgs.grenades)))
                        (tick("Give first aid", flag!(SimArgs.medpacs)))
                        (tick(&self.say("Use Force powers"), flag!(SimArgs.powers)))
                    }
                    .row {
                        (usually("Attacks a round", flag!(SimArgs.actions), "1"))
                        (usually("Trials", flag!(SimArgs.trials), "10000"))
                        (usually("Most rounds", flag!(SimArgs.rounds), "50"))
                    }
                }
                .buttons.sim-running data-keep hidden {
                    progress aria-label="Trials played" max="1" value="0" {}
                    button.sim-cancel type="button" { "Cancel" }
                }
                // A verdict goes as soon as anything changes that it rests on.
                output.sim-result id={ "verdict-" (scene.is_some()) (self.snapshot.fingerprint()) } data-keep {}
            }
        }
    }
}

pub fn verdict(sim: &SimView) -> Markup {
    let grade = match sim.danger() {
        "easy" => "success",
        "manageable" => "grade-1",
        "risky" => "grade-2",
        "a toss-up" => "grade-3",
        "deadly" => "grade-4",
        "overwhelming" => "grade-5",
        _ => "grade-0",
    };
    html! { span title=(sim.verdict) { i.(grade) {} (sim.verdict) } }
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
            @if let Some(proposal) = &sim.proposal {
                .proposal {
                    p.chance { b { (proposal.text) } }
                    @if let Some(command) = &proposal.command {
                        .buttons { button.primary type="button" data-line=(command) { "Make it " (proposal.count) } }
                        p.hint { "As the scene stands:" }
                    }
                }
            }
            p.chance { b { (sim.verdict) } }
            @if let Some(note) = sim.note() { p.hint { (note) } }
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
