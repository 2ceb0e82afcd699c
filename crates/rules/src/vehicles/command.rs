use super::place::Place;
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
    let leavers = who.leavers();
    let has_somewhere_to_leave = who.is_vehicle() || who.host().is_some();
    offers.for_gm(
        has_somewhere_to_leave && !leavers.is_empty(),
        Command::each(leavers.into_iter().map(VehicleCommand::Eject)),
    );
    if who.is_vehicle() && !who.is_dead() {
        let flying = who.condition.vehicle.flying;
        offers.for_gm(flying || who.speed() > Speed::Stopped, VehicleCommand::Land(who.id, None, Effort::default()));
        offers.add(RosterCommand::Edit(who.id, vec![Edit::Flying(!flying)]), false);
    }
}
