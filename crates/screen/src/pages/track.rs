//! The track of a chase: each runner's lane, and the terrain, which is changed on the track itself.

use maud::{Markup, html};
use wilddie_campaign::view::ChaseView;
use wilddie_language::movement::{ChaseArgs, MovementVerb};
use wilddie_language::phrases::{length, spoken, unit_name};
use wilddie_language::{flag, verb};
use wilddie_rules::starships::Unit;

use super::controls::*;

pub(super) const MOST_LANES: usize = 12;
const MOST_AHEAD: usize = 2;
const WIDTH: f64 = 480.0;
const LANE: f64 = 20.0;

fn grade(terrain: &str) -> String {
    format!("grade-{}", DIFFICULTIES.iter().position(|level| terrain.starts_with(level)).unwrap_or(2))
}

/// Where a stretch begins, and what it is like.
pub(super) fn stretch(label: &str, is_needed: bool) -> Markup {
    joined(
        flag!(ChaseArgs.course),
        "=",
        html! {
            label.field { span { (label) } input type="number" min="0" name="part" required[is_needed] data-from; }
            (level("It is", "part", "difficult"))
        },
    )
}

/// Its summary names what lies ahead of the leader.
fn terrain(chase: &ChaseView) -> Markup {
    let lead = chase.runners.iter().map(|runner| runner.position).fold(f64::MIN, f64::max);
    let ahead = chase.course.iter().filter(|stretch| stretch.from > lead).take(MOST_AHEAD);
    let ahead: Vec<String> =
        ahead.map(|one| format!("{} from {}", spoken(&one.terrain), length(one.from, chase.unit))).collect();
    html! {
        details.more #new-stretch {
            summary { @if ahead.is_empty() { "Change the terrain" } @else { "Ahead: " (ahead.join(", ")) } }
            .buttons.stretches role="group" aria-label="The terrain" {
                @for one in &chase.course { (known_stretch(one.from, chase.unit, &one.terrain)) }
            }
            (errand(
                "chase-terrain",
                &[verb!(MovementVerb::Chase)],
                "Add",
                stretch(&format!("New terrain from, in {}", unit_name(chase.unit)), true),
            ))
        }
    }
}

fn known_stretch(from: f64, unit: Unit, terrain: &str) -> Markup {
    let own = Some(terrain).filter(|own| !DIFFICULTIES.contains(own));
    let parts = html! {
        input type="hidden" name="part" value=(from);
        (chosen(&format!("From {}", length(from, unit)), "part", DIFFICULTIES.into_iter().chain(own), terrain))
    };
    html! {
        form.(grade(terrain)) id={ "stretch-" (from) } data-command=(verb!(MovementVerb::Chase)) data-saves {
            (joined(flag!(ChaseArgs.course), "=", parts))
        }
    }
}

pub(super) fn track(chase: &ChaseView) -> Markup {
    let ((from, to), lanes) = (chase.span(), chase.runners.len().min(MOST_LANES));
    let x = |meters: f64| (12.0 + (meters - from) / (to - from) * (WIDTH - 12.0)).clamp(0.0, WIDTH);
    let height = 22.0 + LANE * lanes as f64;
    let ends = chase.course.iter().skip(1).map(|next| next.from).chain([f64::MAX]);
    html! {
        .track data-start=(from - 12.0 / (WIDTH - 12.0) * (to - from)) data-end=(to)
            title="Click where new terrain begins" {
            svg viewBox={ "0 0 " (WIDTH) " " (height) } role="img"
                aria-label="The track; each runner's place is listed below" {
                @for (stretch, end) in chase.course.iter().zip(ends).filter(
                    |(stretch, end)| x(*end) > x(stretch.from),
                ) {
                    @let left = if stretch.from <= from { 0.0 } else { x(stretch.from) };
                    rect class=(grade(&stretch.terrain)) x=(left) width=(x(end) - left) height=(height) {}
                    @if x(end) - left > 80.0 { text.ground x=(left + 5.0) y="13" { (spoken(&stretch.terrain)) } }
                }
                @if let Some(line) = chase.finish.filter(|&line| line < to) {
                    path.finish d={ "M" (x(line)) " 0v" (height) } {}
                }
                @for (lane, runner) in chase.runners.iter().take(lanes).enumerate() {
                    @let (at, y) = (x(runner.position), 30.0 + LANE * lane as f64);
                    @let is_flipped = at > WIDTH * 0.5;
                    path.lane d={ "M0 " (y) "H" (at) } {}
                    path.marker.quarry[runner.quarry] d={ "M" (at + 7.0) " " (y) "l-14 -7v14z" } {}
                    text x=(if is_flipped { at - 12.0 } else { at + 12.0 }) y=(y + 4.0)
                        text-anchor=(if is_flipped { "end" } else { "start" }) { (runner.name) }
                }
            }
        }
        (terrain(chase))
    }
}
