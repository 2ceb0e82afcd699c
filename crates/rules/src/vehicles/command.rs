use super::place::{Place, Seat};
use crate::chance::Chance;
use crate::checks::{Difficulty, Effort};
use crate::choices::Offers;
use crate::command::{Command, Scope};
use crate::entity::Entity;
use crate::event::Log;
use crate::movement::Speed;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roster::{Edit, RosterCommand};

#[derive(Clone, Debug, PartialEq)]
pub enum VehicleCommand {
    /// With no place, it takes them out of where they are.
    Put(Id, Option<Place>),
    Eject(Id),
    Land(Id, Option<Difficulty>, Effort),
}

impl VehicleCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Put(_, Some(_)) => Scope::anyone(),
            Self::Put(who, None) | Self::Eject(who) => Scope::actor(*who),
            Self::Land(who, ..) => Scope::actor(*who).on([*who]),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Put(who, place) => referee.put(*who, *place),
            Self::Eject(who) => referee.eject(*who),
            Self::Land(who, difficulty, effort) => referee.land(*who, *difficulty, effort),
        }
    }
}

pub(crate) fn offer(who: Entity, _: Option<Entity>, offers: &mut Offers) {
    if who.is_dead() {
        let leavers = if who.is_vehicle() { who.leavers() } else { Vec::new() };
        return offers.for_gm(!leavers.is_empty(), Command::each(leavers.into_iter().map(VehicleCommand::Eject)));
    }
    let vehicle = who.conveyance();
    if let Some(place) = who.condition.place.filter(|_| vehicle.id != who.id && !vehicle.is_dead()) {
        let needs_pilot = vehicle.pilot().map_or(!vehicle.has_nameless_pilot(), |pilot| !pilot.is_stirring());
        let takes_over = VehicleCommand::Put(who.id, Some(Place { seat: Seat::Pilot, ..place }));
        offers.for_all(needs_pilot && place.seat != Seat::Pilot && who.is_stirring(), takes_over);
    }
    let steers = vehicle.id == who.id || vehicle.pilot().is_some_and(|pilot| pilot.id == who.id);
    let is_under_way = vehicle.condition.vehicle.flying || vehicle.speed() > Speed::Stopped;
    offers.for_all(
        steers && vehicle.is_vehicle() && !vehicle.is_dead() && is_under_way && !vehicle.is_in_space(),
        VehicleCommand::Land(vehicle.id, None, Effort::default()),
    );
    let leavers = who.leavers();
    let has_somewhere_to_leave = who.is_vehicle() || (who.host().is_some() && !who.stands_in_room());
    offers.for_all(
        has_somewhere_to_leave && !leavers.is_empty(),
        Command::each(leavers.into_iter().map(VehicleCommand::Eject)),
    );
    if who.is_vehicle() && !who.is_in_space() {
        let flying = who.condition.vehicle.flying;
        offers.add(RosterCommand::Edit(who.id, vec![Edit::Flying(!flying)]), false);
    }
}
