use wilddie_dice::Rating;

use super::{Arcs, JumpOrder, Reroute, Route, Scan};
use crate::chance::Chance;
use crate::checks::Effort;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::{Id, Participant};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::{FireArc, SensorMode, ShipSheet};
use crate::vehicles::{Place, Seat, VehicleCommand};

/// Each names a ship, or anyone aboard it. Whoever has the station does it.
#[derive(Clone, Debug, PartialEq)]
pub enum ShipCommand {
    Shields(Id, Arcs, Effort),
    Reroute(Id, Reroute, Effort),
    Scan(Scan),
    Escape(Id),
    Release(Id),
    ShutDown(Id),
    Route(Id, Route),
    Jump(Id, JumpOrder),
    StopJump(Id),
    /// Runs the clock until the ship comes out.
    FinishJump(Id),
}

impl ShipCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Shields(who, ..) | Self::Reroute(who, ..) | Self::ShutDown(who) | Self::Escape(who) => {
                Scope::actor(*who)
            }
            Self::Scan(scan) => Scope::actor(scan.who).with(scan.targets.iter().copied()),
            Self::Jump(who, order) if order.finish => Scope::anyone().by(*who).moving_clock(true),
            Self::Jump(who, _) => Scope::actor(*who),
            Self::FinishJump(_) => Scope::anyone().moving_clock(true),
            Self::Release(_) | Self::Route(..) | Self::StopJump(_) => Scope::anyone(),
        }
    }

    pub(crate) fn effort_mut(&mut self) -> Option<&mut Effort> {
        match self {
            Self::Shields(.., effort)
            | Self::Reroute(.., effort)
            | Self::Scan(Scan { effort, .. })
            | Self::Jump(_, JumpOrder { effort, .. }) => Some(effort),
            _ => None,
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Shields(who, arcs, effort) => referee.raise_shields_now(*who, arcs, effort),
            Self::Reroute(who, order, effort) => referee.reroute(*who, order, effort),
            Self::Scan(scan) => referee.scan(scan),
            Self::Escape(who) => referee.escape(*who),
            Self::Release(who) => referee.release(*who),
            Self::ShutDown(who) => referee.shut_down(*who),
            Self::Route(who, route) => referee.give_route(*who, *route),
            Self::Jump(who, order) => referee.plot_jump(*who, order),
            Self::StopJump(who) => referee.stop_jump(*who),
            Self::FinishJump(who) => referee.wait_out_jump(*who),
        }
    }
}

/// The ship itself is offered what each of its stations can do, and someone aboard what has fallen to them.
pub(crate) fn offer(who: Entity, target: Option<Entity>, offers: &mut Offers) {
    let ship = who.conveyance();
    if who.is_dead() || ship.is_dead() || !ship.is_vehicle() {
        return;
    }
    let is_ship = who.id == ship.id;
    let works = |station| is_ship || ship.operator(station).is_some_and(|operator| operator.id == who.id);
    offers.for_all(ship.holder().is_some() && works(Seat::Pilot), ShipCommand::Escape(ship.id));
    let holds = |one: &Participant| one.condition.vehicle.held.as_ref().is_some_and(|hold| hold.by == ship.id);
    offers.for_all(works(Seat::Gunner) && who.scene.on_stage().any(holds), ShipCommand::Release(ship.id));
    let Some(sheet) = ship.participant.sheet.ship() else { return };
    offers.for_all(ship.is_overloading(), ShipCommand::ShutDown(who.id));
    if works(Seat::Navigator) {
        offer_jumps(ship, offers);
    }
    for station in ship.stations().into_iter().filter(|_| who.is_conscious()) {
        let is_free = station == Seat::Gunner || ship.on_duty(station).is_none();
        let Some(place) = who.condition.place.filter(|place| place.seat != station && is_free) else { continue };
        // Where nobody flies the ship, taking the controls is offered for any vehicle.
        offers.for_all(
            station != Seat::Pilot || ship.pilot().is_some_and(|pilot| pilot.is_stirring()),
            VehicleCommand::Put(who.id, Some(Place { seat: station, ..place })),
        );
    }
    if ship.is_in_hyperspace() {
        return;
    }
    if works(Seat::Shields) && ship.shields() > Rating::ZERO {
        let raise = |arcs: &[FireArc]| ShipCommand::Shields(ship.id, ship.shields_over(arcs), Effort::default());
        FireArc::SIDES.into_iter().for_each(|arc| offers.add(raise(&[arc]), true));
        offers.for_all(ship.shields().in_pips() > 1, raise(&FireArc::SIDES));
    }
    let restore = ShipCommand::Reroute(ship.id, Reroute::default(), Effort::default());
    offers.for_all(works(Seat::Shields) && ship.ship_state().routing.is_some(), restore);
    for &mode in sheet.sensors.keys().filter(|_| works(Seat::Sensors)) {
        match target.map(|target| target.conveyance().id).filter(|&target| target != ship.id) {
            _ if mode != SensorMode::Focus => offers.add(ShipCommand::Scan(Scan::new(ship.id, Vec::new(), mode)), true),
            Some(target) => offers.add(ShipCommand::Scan(Scan::new(ship.id, vec![target], mode)), true),
            None => {}
        }
    }
}

fn offer_jumps(ship: Entity, offers: &mut Offers) {
    let (jump, has_drive) = (&ship.ship_state().jump, ship.sheet.ship().is_some_and(ShipSheet::has_hyperdrive));
    let backup = ship.hyperdrive(false).is_err() && ship.hyperdrive(true).is_ok();
    let order = |hasty| ShipCommand::Jump(ship.id, JumpOrder { hasty, backup, ..JumpOrder::default() });
    offers.for_all(has_drive && jump.is_none(), order(false));
    offers.for_all(has_drive && !ship.is_in_hyperspace(), order(true));
    offers.for_all(jump.is_some(), ShipCommand::StopJump(ship.id));
}
