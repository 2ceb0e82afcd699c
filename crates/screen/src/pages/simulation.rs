//! What a simulation has found, in one line and in full.

use maud::{Markup, html};
use wilddie_campaign::view::{Danger, SimView};
use wilddie_language::phrases::{count, percent};

use super::charts::{bar, columns};
use super::odds::fate;

pub fn verdict(sim: &SimView) -> Markup {
    let grade = match sim.danger() {
        Danger::Easy => "success",
        Danger::Manageable => "grade-1",
        Danger::Risky => "grade-2",
        Danger::TossUp => "grade-3",
        Danger::Deadly => "grade-4",
        Danger::Overwhelming => "grade-5",
        Danger::Stalemate => "grade-0",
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
            @for note in sim.notes() { p.hint { (note) } }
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
