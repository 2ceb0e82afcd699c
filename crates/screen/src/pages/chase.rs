//! Starting a chase, and each runner with its crew and its choice of speed.

use maud::{Markup, html};
use wilddie_campaign::view::{ChaseView, ChoiceView, Control, EntityView, RunnerView, Seat};
use wilddie_language::movement::{ChaseArgs, MovementVerb};
use wilddie_language::phrases::{length, spoken, unit_name};
use wilddie_language::vehicles::{PutArgs, VehicleVerb};
use wilddie_language::{flag, verb};
use wilddie_rules::movement::MovementCommand;
use wilddie_rules::participant::Id;

use super::Screen;
use super::buttons::choice_button;
use super::controls::*;
use super::moving::{speed_buttons, usual_speed_first};
use super::odds::why_not;
use super::roster::Marks;
use super::track::{MOST_LANES, stretch, track};

const MOST_CREW_SHOWN: usize = 8;

impl Screen {
    /// While a chase runs, the panel stands beside it, so that shots and rams are made as anywhere else.
    pub(super) fn chase(&self) -> Markup {
        let Some(chase) = &self.view.chase else {
            return html! {
                section #chase.view aria-labelledby="view-title" {
                    .heading { h2 #view-title { "Chase" } }
                    .scroll.padded { (self.start_chase()) (self.boarding()) }
                }
            };
        };
        html! {
            section #chase.broad aria-labelledby="view-title" {
                .heading {
                    h2 #view-title { "Chase" }
                    @if !chase.endings().is_empty() { small { "ends " (chase.endings().join(" or ")) } }
                    (self.button("End the chase", MovementCommand::EndChase))
                }
                .scroll.padded { (self.running(chase)) }
            }
            (self.panel())
        }
    }

    pub(super) fn is_in_chase(&self, one: &EntityView) -> bool {
        let name = &self.conveyance(one).unwrap_or(one).name;
        self.view.chase.iter().flat_map(|chase| &chase.runners).any(|runner| runner.name == *name)
    }

    fn in_units(&self, label: &str) -> String {
        format!("{label}, in {}", unit_name(self.view.unit()))
    }

    /// Whoever could join the track, with vehicles first.
    fn movers(&self) -> Vec<&EntityView> {
        let mut movers: Vec<&EntityView> =
            self.on_stage().filter(|one| one.could_run && !self.is_in_chase(one)).collect();
        movers.sort_by_key(|one| one.sheet.vehicle.is_none());
        movers.truncate(super::MOST_CHOICES);
        movers
    }

    fn start_chase(&self) -> Markup {
        let movers = self.movers();
        let [first, _, ..] = movers[..] else {
            return html! {
                p.hint { "A chase needs two who can move. Add them on the Table." }
                (self.sample_if_blank("chase", "chase"))
            };
        };
        // The party flees, by vehicle if anyone has one, unless the GM says otherwise.
        let fleeing = &movers.iter().find(|one| one.scene.is_none()).unwrap_or(&first).side;
        let is_one_side = movers.iter().all(|one| one.side == *fleeing);
        let ticks = |is_quarry: bool| {
            html! {
                @for one in &movers {
                    @let flees = if is_one_side { one.id == first.id } else { one.side == *fleeing };
                    @let rides = movers.iter().any(|other| other.side == one.side && other.sheet.vehicle.is_some());
                    @let is_in = is_one_side || !rides || one.sheet.vehicle.is_some();
                    (one_of_list(&one.name, &one.name, is_in && !one.hidden && flees == is_quarry))
                }
            }
        };
        html! {
            form #start-chase data-command=(verb!(MovementVerb::Chase)) autocomplete="off" {
                .side-by-side.sides { (any_of("The quarry", ticks(true))) (any_of("Chased by", ticks(false))) }
                .row {
                    (usually(&self.in_units("Gap"), flag!(ChaseArgs.gap), "0"))
                    (select("Terrain", flag!(ChaseArgs.terrain), DIFFICULTIES))
                    (select("Starting speed", flag!(ChaseArgs.speed), usual_speed_first().chain([""])))
                }
                .row { (stretch(&self.in_units("Other terrain from"), false)) }
                .row {
                    (tick("Ends when caught", flag!(ChaseArgs.caught)))
                    (field(&self.in_units("Ends at a lead of"), flag!(ChaseArgs.escape), if self.view.in_space {
                        "40"
                    } else { "1000" }))
                    (field(&self.in_units("Ends at the line"), flag!(ChaseArgs.finish), if self.view.in_space {
                        "100"
                    } else { "2000" }))
                    button.primary { "Start" }
                }
            }
        }
    }

    fn running(&self, chase: &ChaseView) -> Markup {
        let runners = chase.runners.iter().take(MOST_LANES);
        let mut rows: Vec<_> = runners.filter_map(|runner| Some((runner, self.select(&runner.name)?.lead()))).collect();
        // By age and not by place, so that the buttons stay where they are when the lead changes.
        rows.sort_by_key(|(_, entity)| entity.id);
        let (marks, joiners, verb) = (self.marks(), self.movers(), verb!(MovementVerb::Chase));
        html! {
            (track(chase))
            @for (runner, entity) in rows { (self.runner(runner, entity, chase.runners[0].position, &marks)) }
            details.drawer #chase-ground {
                summary { "The gap, and who joins" }
                (errand(
                    "chase-gap",
                    &[verb],
                    "Set",
                    required(&self.in_units("The quarry's lead"), flag!(ChaseArgs.gap), "50"),
                ))
                @if !joiners.is_empty() {
                    form #chase-join data-command=(verb) autocomplete="off" {
                        (any_of("Who joins", html! {
                            @for one in joiners { (one_of_list(&one.name, &one.name, false)) }
                        }))
                        .row {
                            (select("As", flag!(ChaseArgs.role), ["pursuer", "quarry"]))
                            (usually(&self.in_units("Behind the last of them"), flag!(ChaseArgs.gap), "0"))
                            button { "Join" }
                        }
                    }
                }
            }
        }
    }

    fn runner(&self, runner: &RunnerView, entity: &EntityView, lead: f64, marks: &Marks) -> Markup {
        let crew: Vec<&EntityView> = self.inside(entity).take(MOST_CREW_SHOWN).collect();
        html! {
            article.runner.side.(self.colour(&entity.side)) id={ "runner-" (entity.id) } {
                ul.units { (self.row(entity, false, marks)) @for member in &crew { (self.row(member, true, marks)) } }
                .row.spread {
                    small {
                        @if runner.quarry { b { "Quarry" } " · " }
                        (length(runner.position, self.view.unit()))
                        @if lead > runner.position {
                            ", " (length((lead - runner.position).round(), self.view.unit())) " behind the leader"
                        }
                        " · " (spoken(&runner.terrain))
                    }
                    @if runner.moved {
                        span.badge { "has moved" }
                    } @else if !entity.dead {
                        (self.button("Let it choose", MovementCommand::Drive(Id(entity.id))))
                    }
                }
                (self.emergencies(entity, &crew))
                @if !runner.moved && !entity.dead {
                    @let choices = self.snapshot.speed_choices(&runner.name);
                    @let is_stuck = choices.iter().all(|choice| choice.risk.is_err());
                    @match choices.last().map(|choice| &choice.risk).filter(|_| is_stuck) {
                        Some(Err(why)) => (why_not(why)),
                        _ => (speed_buttons(&runner.name, runner.speed, &choices)),
                    }
                    (self.pilot_picker(entity, &crew))
                }
            }
        }
    }

    /// Taking over from a fallen pilot, and saving a vehicle that is doomed or getting out of it.
    fn emergencies(&self, vehicle: &EntityView, crew: &[&EntityView]) -> Markup {
        let is_doomed = vehicle.dead || vehicle.timers.iter().any(|timer| timer.is_urgent);
        let choices = |one: &EntityView| self.snapshot.choices(&one.name, &[one.id], None).into_iter();
        html! {
            .buttons {
                @for member in crew {
                    @for choice in choices(member).filter(|choice| choice.control == Control::TakeOver) {
                        (choice_button(&ChoiceView {
                            label: format!("{} takes the controls", member.name), ..choice
                        }, None))
                    }
                }
                @if is_doomed && vehicle.sheet.vehicle.is_some() {
                    @for choice in choices(vehicle).filter(
                        |choice| matches!(choice.control, Control::Land | Control::GetOut | Control::ShipButton),
                    ) {
                        (choice_button(&choice, None))
                    }
                }
            }
        }
    }

    /// Until the chase starts, this tab has no panel in which to seat anyone.
    fn boarding(&self) -> Markup {
        let vehicles: Vec<_> = self.named(|one| one.sheet.vehicle.is_some() && !one.dead).collect();
        html! {
            @if !vehicles.is_empty() {
                @let fields = html! {
                    (select_as("Who boards", "word", self.named(|one| one.sheet.is_being && !one.dead)))
                    (select_as("The vehicle", "word", vehicles))
                    (select("As", flag!(PutArgs.seat), self.seats()))
                };
                details.drawer #boarding {
                    summary { "Put someone aboard" } (errand("board", &[verb!(VehicleVerb::Put)], "Put aboard", fields))
                }
            }
        }
    }

    /// For a vehicle that has nobody in it to drive it.
    fn pilot_picker(&self, runner: &EntityView, crew: &[&EntityView]) -> Markup {
        let is_crewless = runner.sheet.vehicle.as_ref().is_some_and(|vehicle| vehicle.crew_skill.is_none());
        let seat = html! {
            (select_as("Who takes the controls", "word", self.named(|one| one.sheet.is_being && one.conscious)))
            input type="hidden" name="word" value=(runner.name);
        };
        let words = [verb!(VehicleVerb::Put), flag!(PutArgs.seat), Seat::Pilot.into()];
        html! { @if is_crewless && crew.is_empty() { (errand(&format!("pilot-{}", runner.id), &words, "Seat", seat)) } }
    }
}
