//! Who sits where in a vehicle, as a list in which each seat can be changed.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Role, Seat};
use wilddie_language::vehicles::{PutArgs, VehicleVerb};
use wilddie_language::{flag, verb};

use super::Screen;
use super::controls::{chosen_as, line};

const MOST_ROWS: usize = 12;

impl Screen {
    /// It lists those aboard, and the players and others of its side who could be. It starts open if nobody steers.
    pub(super) fn crew(&self, vehicle: &EntityView) -> Markup {
        let seat_of = |one: &EntityView| Some(one.place.as_ref().filter(|place| place.name == vehicle.name)?.seat);
        let could_board = |one: &EntityView| !one.dead && (one.side == vehicle.side || one.role == Role::Pc);
        let mut people: Vec<_> =
            self.on_stage().filter(|one| one.sheet.is_being && (seat_of(one).is_some() || could_board(one))).collect();
        people.sort_by_key(|one| (one.role != Role::Pc && seat_of(one).is_none(), one.id));
        let has_nameless_crew = vehicle.sheet.vehicle.as_ref().is_some_and(|vehicle| vehicle.crew_skill.is_some());
        let is_steered = has_nameless_crew || people.iter().any(|one| seat_of(one) == Some(Seat::Pilot));
        let seats = self.snapshot.seats_of(vehicle.id);
        let sit = |seat: Seat| line(&[&vehicle.name, flag!(PutArgs.seat), seat.into()]);
        let choices: Vec<(String, &str)> = seats.iter().map(|&seat| (sit(seat), seat.into())).collect();
        html! {
            @if !people.is_empty() && (!has_nameless_crew || !vehicle.occupants.is_empty()) {
                details.more.seats id={ "seats-" (vehicle.id) } open[!is_steered] {
                    summary { "Who is aboard" }
                    @for one in people.into_iter().take(MOST_ROWS) {
                        @let own = seat_of(one).map_or("out".to_owned(), sit);
                        @let choices = choices.iter().map(|(words, seat)| (words.as_str(), (*seat).to_owned()));
                        form id={ "seat-" (one.id) } data-command=(line(&[verb!(VehicleVerb::Put), &one.name]))
                            data-saves autocomplete="off" {
                            (chosen_as(
                                &one.name,
                                "words",
                                [("out", "not aboard".to_owned())].into_iter().chain(choices),
                                &own,
                            ))
                        }
                    }
                }
            }
        }
    }
}
