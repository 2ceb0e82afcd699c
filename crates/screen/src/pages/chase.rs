//! The track, and each runner's choice of speed.

use maud::{Markup, html};
use wilddie_campaign::view::{ChaseView, EntityView, RunnerView, Seat};
use wilddie_language::flag;
use wilddie_language::movement::ChaseArgs;
use wilddie_language::phrases::spoken;
use wilddie_language::vehicles::PutArgs;

use super::Screen;
use super::attack::{dodging, reaction};
use super::controls::*;
use super::moving::{RAMMING_SPEEDS, speed_buttons, usual_speed_first};
use super::roster::ladder;

/// More than this move from the roster, or by themselves.
const MOST_LANES: usize = 12;
const WIDTH: f64 = 780.0;
const LANE: f64 = 20.0;

impl Screen {
    pub(super) fn chase(&self) -> Markup {
        html! {
            section #chase.view aria-labelledby="view-title" {
                .heading {
                    h2 #view-title { "Chase" }
                    @if let Some(chase) = &self.view.chase {
                        span.state {
                            "round " (chase.round)
                            @if !chase.endings().is_empty() { " · ends " (chase.endings().join(" or ")) }
                        }
                        (button("The rest move on", &["next", "round"]))
                        (button("End the chase", &["chase", "end"]))
                    }
                }
                .scroll.padded {
                    @match &self.view.chase {
                        Some(chase) => (self.running(chase)),
                        None => (self.start_chase()),
                    }
                }
            }
        }
    }

    /// Whoever could be in a chase: alone, or as a group.
    fn movers(&self) -> Vec<(&str, String)> {
        let free = || {
            self.on_stage().filter(|one| {
                one.site.is_none() && !one.dead && one.place.as_ref().is_none_or(|place| place.seat == Seat::Passenger)
            })
        };
        let mut groups: Vec<&str> = free().filter_map(|one| one.group.as_deref()).collect();
        groups.dedup();
        let (vehicles, others): (Vec<_>, Vec<_>) = free().partition(|one| one.sheet.vehicle.is_some());
        let singles = vehicles.into_iter().chain(others).map(|one| (one.name.as_str(), one.name.clone()));
        singles.chain(groups.into_iter().map(|group| (self.handles.group(group), format!("every {group}")))).collect()
    }

    fn start_chase(&self) -> Markup {
        let movers = self.movers();
        let side = |name| self.select(name).map(|one| &one.lead().side);
        let mut pursuers: Vec<_> = movers.iter().collect();
        pursuers.sort_by_key(|(name, _)| (side(name) == side(movers[0].0), *name == movers[0].0));
        let more = || [("", "–".to_owned())].into_iter().chain(movers.clone());
        html! {
            @if movers.len() < 2 {
                p.hint { "A chase needs two who can move. Add them on the Table, or try the sample." }
                .buttons { (button("Play the sample chase", &["sample", "chase"])) }
            } @else {
                form #start-chase data-command="chase" autocomplete="off" {
                    .row {
                        (select_as("The quarry", "word", movers.clone()))
                        (select_as("Chased by", "word", pursuers.into_iter().cloned()))
                        (select_as("And by", "word", more()))
                    }
                    .row {
                        (field("Gap, in meters", flag!(ChaseArgs.gap), "0"))
                        (select("Terrain", flag!(ChaseArgs.terrain), DIFFICULTIES))
                        (select("Starting speed", flag!(ChaseArgs.speed), usual_speed_first().chain([""])))
                    }
                    .row {
                        (field(
                            "Or a course: where each stretch begins",
                            flag!(ChaseArgs.course),
                            "0=easy,600=difficult,900=18",
                        ))
                    }
                    .row {
                        (tick("Ends when caught", flag!(ChaseArgs.caught)))
                        (field("Ends at a lead of", flag!(ChaseArgs.escape), "meters"))
                        (field("Ends at the line", flag!(ChaseArgs.finish), "meters")) button.primary { "Start" }
                    }
                }
            }
        }
    }

    fn running(&self, chase: &ChaseView) -> Markup {
        // By age and not by place, so that the buttons stay where they are when the lead changes.
        let mut rows: Vec<&RunnerView> = chase.runners.iter().take(MOST_LANES).collect();
        rows.sort_by_key(|runner| self.select(&runner.name).map(|one| one.lead().id));
        let runners = || chase.runners.iter().map(|runner| (runner.name.as_str(), runner.name.clone()));
        let in_chase = |name: &str| chase.runners.iter().any(|runner| runner.name == name);
        let is_off_track = |name: &str| {
            let is_off = |one: &EntityView| {
                !in_chase(&one.name) && !one.place.as_ref().is_some_and(|place| in_chase(&place.name))
            };
            self.select(name).is_some_and(|joiners| joiners.any(is_off))
        };
        let joiners: Vec<_> = self.movers().into_iter().filter(|(name, _)| is_off_track(name)).collect();
        let riders =
            || self.named(|one| in_chase(&one.name) || one.place.as_ref().is_some_and(|place| in_chase(&place.name)));
        let fire = html! {
            .row {
                (select_as("Who", "word", riders()))
                (select_as("Fires at", "word", riders().collect::<Vec<_>>().into_iter().rev())) (reaction(false))
            }
        };
        let ram = html! {
            .row {
                (select_as("Who", "word", runners().rev())) (select_as("Rams", "word", runners()))
                (select("At", "word", RAMMING_SPEEDS)) (dodging())
            }
            (self.ram_options("chase-ramming"))
        };
        html! {
            (track(chase))
            @for runner in rows { (self.runner(runner)) }
            details.drawer #chase-fire name="chase" {
                summary { "Fire" } (action("chase-attack", &["attack"], "Attack", fire))
            }
            details.drawer #chase-ram name="chase" { summary { "Ram" } (action("chase-ramming", &["ram"], "Ram", ram)) }
            details.drawer #chase-ground name="chase" {
                summary { "Terrain, the gap, and who joins" }
                (errand("chase-terrain", &["chase"], "Change", html! {
                    (level("The whole track", flag!(ChaseArgs.terrain), "as it is"))
                    (exact_difficulty("Or a number", flag!(ChaseArgs.terrain)))
                    (field("Or a stretch", flag!(ChaseArgs.course), "900=difficult"))
                }))
                (errand(
                    "chase-gap",
                    &["chase"],
                    "Set",
                    required("The quarry's lead, in meters", flag!(ChaseArgs.gap), "50"),
                ))
                @if !joiners.is_empty() {
                    (errand("chase-join", &["chase"], "Join", html! {
                        (select_as("Who joins", "word", joiners))
                        (select("As", flag!(ChaseArgs.role), ["pursuer", "quarry"]))
                        (field("Meters behind the last of them", flag!(ChaseArgs.gap), "0"))
                    }))
                }
            }
        }
    }

    /// For a vehicle that has nobody to drive it.
    fn pilot_picker(&self, runner: &EntityView) -> Markup {
        let steers = |one: &EntityView| {
            one.place.as_ref().is_some_and(|place| place.name == runner.name && place.seat == Seat::Pilot)
        };
        let crewless = runner.sheet.vehicle.as_ref().is_some_and(|vehicle| vehicle.crew_skill.is_none());
        let seat = html! {
            (select_as("Who takes the controls", "word", self.named(|one| one.sheet.is_being && one.conscious)))
            input type="hidden" name="word" value=(runner.name);
        };
        html! {
            @if crewless && !self.on_stage().any(steers) {
                (errand(&format!("pilot-{}", runner.id), &["put", flag!(PutArgs.seat), "pilot"], "Seat", seat))
            }
        }
    }

    fn runner(&self, runner: &RunnerView) -> Markup {
        let Some(entity) = self.select(&runner.name).map(|selection| selection.lead()) else { return html! {} };
        let remarks: Vec<String> =
            entity.tags.iter().cloned().chain(entity.timers.iter().map(|timer| timer.summary())).collect();
        html! {
            article.runner id={ "runner-" (entity.id) } {
                .buttons {
                    h3 { (runner.name) }
                    span.state.(entity.plight()) { (ladder(entity)) " " span.status { (spoken(entity.status)) } }
                    small {
                        (runner.position) " m"
                        @if let Some(behind) = runner.behind() { ", " (behind) }
                        " · " (spoken(&runner.terrain))
                        @for remark in &remarks { " · " (remark) }
                    }
                    @if runner.moved {
                        span.badge { "has moved" }
                    } @else if !entity.dead {
                        (button("Let it choose", &["drive", &runner.name]))
                    }
                }
                @if !runner.moved && !entity.dead {
                    @let choices = self.snapshot.speed_choices(&runner.name);
                    @let is_stuck = choices.iter().all(|choice| choice.risk.is_err());
                    @if let Some(Err(why)) = choices.last().map(|choice| &choice.risk).filter(|_| is_stuck) {
                        p.why-not { (why) "." }
                    } @else {
                        (speed_buttons(&runner.name, runner.speed, &choices))
                    }
                    (self.pilot_picker(entity))
                    details.more {
                        summary { "With a maneuver" }
                        (self.move_form(&format!("move-{}", entity.id), entity, &runner.name))
                    }
                }
            }
        }
    }
}

/// A lane for each runner, over the stretches of terrain.
fn track(chase: &ChaseView) -> Markup {
    let ((from, to), lanes) = (chase.span(), chase.runners.len().min(MOST_LANES));
    let x = |meters: f64| (12.0 + (meters - from) / (to - from) * (WIDTH - 12.0)).clamp(0.0, WIDTH);
    let height = 22.0 + LANE * lanes as f64;
    let ends = chase.course.iter().skip(1).map(|next| next.from).chain([f64::MAX]);
    let grade = |terrain: &str| DIFFICULTIES.iter().position(|level| terrain.starts_with(level)).unwrap_or(2);
    html! {
        svg.track viewBox={ "0 0 " (WIDTH) " " (height) } role="img"
            aria-label="The track; each runner's position is listed below it" {
            @for (stretch, end) in chase.course.iter().zip(ends).filter(|(stretch, end)| x(*end) > x(stretch.from)) {
                @let (left, width) = (if stretch.from <= from { 0.0 } else { x(stretch.from) }, x(end));
                rect class={ "grade-" (grade(&stretch.terrain)) } x=(left) width=(width - left) height=(height) {}
                @if width - left > 60.0 {
                    text.ground x=(left + 5.0) y="13" {
                        (spoken(&stretch.terrain))
                        @if stretch.from > from { " from " (stretch.from) " m" }
                    }
                }
            }
            @if let Some(line) = chase.finish.filter(|&line| line < to) {
                path.finish d={ "M" (x(line)) " 0v" (height) } {}
            }
            @for (lane, runner) in chase.runners.iter().take(lanes).enumerate() {
                @let (at, y) = (x(runner.position), 30.0 + LANE * lane as f64);
                @let flipped = at > WIDTH * 0.7;
                path.lane d={ "M0 " (y) "H" (at) } {}
                path.marker.quarry[runner.quarry] d={ "M" (at + 7.0) " " (y) "l-14 -7v14z" } {}
                text x=(if flipped { at - 12.0 } else { at + 12.0 }) y=(y + 4.0)
                    text-anchor=(if flipped { "end" } else { "start" }) {
                    (runner.name) " · " (runner.speed)
                }
            }
        }
    }
}
