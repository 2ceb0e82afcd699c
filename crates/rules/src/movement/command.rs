use super::Speed;
use super::chase::ChaseOrder;
use super::collision::{Collision, Gravity};
use super::leg::Move;
use super::ram::Ram;
use super::travel::Travel;
use crate::chance::Chance;
use crate::choices::Offers;
use crate::combat::Meters;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;

#[derive(Clone, Debug, PartialEq)]
pub enum MovementCommand {
    Move(Move),
    /// A move at a speed of the mover's own choosing.
    Drive(Id),
    Ram(Box<Ram>),
    Collide(Collision),
    Fall(Id, Meters, Gravity),
    Travel(Travel),
    Chase(ChaseOrder),
    EndChase,
}

impl MovementCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Move(order) => Scope::actor(order.who).on([order.who].into_iter().chain(order.obstacle)),
            Self::Drive(who) => Scope::actor(*who).on([*who]),
            Self::Ram(ram) => Scope::default().on([ram.target, ram.run.who]),
            Self::Collide(collision) => Scope::default().on([collision.who].into_iter().chain(collision.with)),
            Self::Fall(who, ..) => Scope::default().on([*who]),
            Self::Travel(travel) => Scope::default().on(travel.party.iter().copied()).moving_clock(true),
            Self::Chase(_) | Self::EndChase => Scope::anyone(),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Move(order) => referee.make_move(order),
            Self::Drive(who) => referee.drive(*who),
            Self::Ram(ram) => referee.ram(ram),
            Self::Collide(collision) => referee.collide(collision),
            Self::Fall(who, meters, gravity) => referee.fall(*who, *meters, *gravity),
            Self::Travel(travel) => referee.travel(travel),
            Self::Chase(order) => referee.order_chase(order),
            Self::EndChase => referee.end_chase(),
        }
    }
}

/// The terrain is the chase's, or else that of the last move.
pub(crate) fn offer(who: Entity, target: Option<Entity>, offers: &mut Offers) {
    let mover = who.conveyance();
    let steers = mover.id == who.id || mover.pilot().is_some_and(|pilot| pilot.id == who.id);
    if !steers || who.is_dead() || who.sheet.kind().is_site() {
        return;
    }
    for speed in Speed::ALL {
        offers.add(MovementCommand::Move(Move::new(who.id, speed)), true);
    }
    if let Some(target) = target.filter(|target| mover.is_vehicle() && target.conveyance().id != mover.id) {
        let run = Move::new(who.id, mover.speed().clamp(Speed::Cautious, Speed::High));
        offers.add(MovementCommand::Ram(Box::new(Ram { run, target: target.id, react: None })), true);
    }
}
