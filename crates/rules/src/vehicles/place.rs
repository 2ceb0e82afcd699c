//! Who is aboard what.

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use super::event::{VehicleEvent, VehicleRefusal};
use crate::buildings::CannotWork;
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::movement::Immobile;
use crate::participant::{Casting, Id, Participant};
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::sheet::Kind;
use crate::starships::CannotFly;

named! {
    pub enum Seat { Pilot, Copilot, Gunner, Shields, Sensors, Navigator, Passenger }
}

impl Seat {
    pub const ALL: [Seat; 7] =
        [Seat::Pilot, Seat::Copilot, Seat::Gunner, Seat::Shields, Seat::Sensors, Seat::Navigator, Seat::Passenger];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    /// A vehicle, a section of a building, or a creature that is ridden.
    pub at: Id,
    pub seat: Seat,
    /// Too far from where it is hit to be hurt, short of its destruction.
    #[serde(default)]
    pub safe: bool,
    /// In a section: the dice that cover takes off the debris, and whether they are right where it is struck.
    #[serde(default)]
    pub shelter: Rating,
    #[serde(default)]
    pub at_impact: bool,
}

impl Place {
    pub(crate) fn in_section(at: Id) -> Place {
        Place { at, seat: Seat::Passenger, safe: false, shelter: Rating::ZERO, at_impact: false }
    }
}

impl<'a> Entity<'a> {
    pub fn other(&self, who: Id) -> Option<Entity<'a>> {
        self.scene.get(who).map(|participant| Entity::new(self.scene, self.rules, participant))
    }

    /// What it is in, or on.
    pub fn host(&self) -> Option<Entity<'a>> {
        self.other(self.condition.place?.at)
    }

    pub fn may_hold_others(&self) -> bool {
        !self.sheet.kind().is_being() || self.sheet.kind() == Kind::Creature
    }

    /// Whether `who` can be put in or on it, in that seat.
    pub fn can_hold(&self, who: Entity, seat: Seat) -> bool {
        let is_rider = who.sheet.kind().is_being() && who.occupants().next().is_none();
        match self.sheet.kind() {
            Kind::Section => !who.sheet.kind().is_site() && seat == Seat::Passenger,
            Kind::Vehicle => is_rider,
            Kind::Creature => is_rider && who.id != self.id && self.conveyance().id == self.id,
            _ => false,
        }
    }

    /// What it is in or on, unless the other is there too.
    pub fn host_apart_from(&self, other: &Participant) -> Option<Entity<'a>> {
        self.host().filter(|host| !host.is_dead() && other.condition.place.is_none_or(|place| place.at != host.id))
    }

    pub fn occupants(&self) -> impl Iterator<Item = Entity<'a>> + use<'a> {
        let Entity { scene, rules, participant } = *self;
        let inside =
            scene.participants().filter(move |one| one.condition.place.is_some_and(|place| place.at == participant.id));
        inside.map(move |one| Entity::new(scene, rules, one))
    }

    pub fn seated(&self, seat: Seat) -> impl Iterator<Item = Entity<'a>> + use<'a> {
        self.occupants().filter(move |one| one.condition.place.is_some_and(|place| place.seat == seat))
    }

    /// A copilot flies while the pilot's seat is empty, or the pilot is down.
    pub fn pilot(&self) -> Option<Entity<'a>> {
        let own =
            matches!(self.sheet.kind(), Kind::Vehicle | Kind::Creature).then(|| self.seated(Seat::Pilot).next())?;
        own.filter(Entity::is_stirring).or_else(|| self.seated(Seat::Copilot).find(Entity::is_stirring)).or(own)
    }

    /// Any vehicle can have a copilot, and only a starship the other stations.
    pub fn has_seat(&self, seat: Seat) -> bool {
        match seat {
            Seat::Pilot | Seat::Gunner | Seat::Passenger => true,
            Seat::Copilot => self.is_vehicle(),
            Seat::Shields | Seat::Sensors | Seat::Navigator => self.is_starship(),
        }
    }

    /// Who gets out when it is told to: of a vehicle, the living who are aboard.
    pub fn leavers(&self) -> Vec<Id> {
        match self.is_vehicle() {
            true => self.occupants().filter(|one| !one.is_dead()).map(|one| one.id).collect(),
            false => vec![self.id],
        }
    }

    /// Whatever moves when it does.
    pub fn conveyance(&self) -> Entity<'a> {
        self.host().filter(|host| !host.sheet.kind().is_site()).unwrap_or(*self)
    }
}

/// Each rider takes a host that nobody else steers, in order, and any who are left over ride along. It is empty if no
/// host is free.
pub fn mount_up(riders: &[Id], hosts: &[Entity], seat: Option<Seat>) -> Vec<(Id, Id, Seat)> {
    let seat = seat.unwrap_or(Seat::Pilot);
    let can_be_steered = |host: &Entity| !host.is_dead() && host.pilot().is_none_or(|pilot| riders.contains(&pilot.id));
    let free: Vec<&Entity> = hosts.iter().filter(|host| seat != Seat::Pilot || can_be_steered(host)).collect();
    let seats = std::iter::repeat_n(seat, free.len()).chain(std::iter::repeat(Seat::Passenger));
    riders.iter().zip(free.iter().cycle()).zip(seats).map(|((&who, host), seat)| (who, host.id, seat)).collect()
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The GM's word. A new pilot takes the seat from the old, and the vehicle goes over to their side.
    pub fn put(&mut self, who: Id, place: Option<Place>) -> Result<(), Halt> {
        let (old, new) = (self.scene[who].condition.place.map(|old| old.at), place.map(|new| new.at));
        let is_gone = |&ship: &Id| old != new && self.entity(ship).is_in_hyperspace();
        if let Some(ship) = old.into_iter().chain(new).find(is_gone) {
            self.refuse_if(ship, Some(CannotFly::InHyperspace))?;
        }
        let Some(place) = place else { return self.alight(who) };
        let in_section = self.scene[place.at].sheet.kind() == Kind::Section;
        if !self.entity(place.at).can_hold(self.entity(who), place.seat) {
            return Err(VehicleRefusal::CannotHold { host: place.at, who }.into());
        }
        if !self.entity(place.at).has_seat(place.seat) {
            return Err(VehicleRefusal::NoSuchStation { host: place.at, seat: place.seat }.into());
        }
        let most = self.rules.structure.most_shelter;
        self.refuse_if(who, (place.shelter > most).then_some(CannotWork::TooMuchShelter { most }))?;
        let boards = self.entity(who).host().is_some_and(|old| old.id != place.at && !old.sheet.kind().is_site());
        if boards {
            self.get_out(who);
        }
        let was_in = self.scene.whereabouts(&self.scene[who]).clone();
        let (was_here, old_pilot) = (
            self.scene.is_on_stage(&self.scene[who]),
            self.entity(place.at).seated(Seat::Pilot).next().map(|old| old.id),
        );
        if let Some(old) = old_pilot.filter(|_| place.seat == Seat::Pilot)
            && let Some(old) = &mut self.participant(old).condition.place
        {
            old.seat = Seat::Passenger;
        }
        let condition = &mut self.participant(who).condition;
        if condition.place.replace(place).is_none_or(|old| old.at != place.at) {
            condition.trapped = None;
        }
        if !in_section {
            self.hand_over_position(who, place);
        }
        self.tell(who, || VehicleEvent::Placed(place));
        self.follow_pilot(place.at, who);
        self.bring_token_to(who, place.at, was_in);
        if was_here {
            self.mention_absence(who);
        }
        Ok(())
    }

    /// A vehicle or a mount is on its pilot's side, and goes from scene to scene as they do.
    pub(crate) fn follow_pilot(&mut self, host: Id, who: Id) {
        if self.entity(host).pilot().is_none_or(|pilot| pilot.id != who) {
            return;
        }
        let Casting { side, scene, .. } = self.scene[who].casting.clone();
        self.send_to(host, scene);
        let own = &mut self.participant(host).casting;
        if std::mem::replace(&mut own.side, side.clone()) != side {
            self.tell(host, || VehicleEvent::JoinsSide(side));
        }
    }

    /// A runner who boards brings the vehicle into the chase. One who takes its controls says whether it flees.
    fn hand_over_position(&mut self, who: Id, place: Place) {
        let own = self.scene[who].condition.motion.clone();
        self.leave_track(who);
        let host = &mut self.participant(place.at).condition.motion;
        if own.position.is_some() && (host.position.is_none() || place.seat == Seat::Pilot) {
            (host.position, host.quarry) = (host.position.or(own.position), own.quarry);
        }
    }

    /// Getting out, as an action.
    pub fn eject(&mut self, who: Id) -> Result<(), Halt> {
        self.refuse_if(who, self.scene[who].condition.trapped.map(|_| Immobile::Trapped))?;
        self.refuse_if(who, self.scene[who].condition.held_by.map(Immobile::Grappled))?;
        self.refuse_if(who, self.entity(who).conveyance().is_in_hyperspace().then_some(CannotFly::InHyperspace))?;
        if self.scene[who].condition.place.is_some() {
            self.take_actions(who, 1, None)?;
        }
        self.alight(who)
    }

    fn alight(&mut self, who: Id) -> Result<(), Halt> {
        self.entity(who).host().ok_or_else(|| refused(who, Immobile::NotAboard))?;
        self.get_out(who);
        Ok(())
    }

    /// They stay in the scene that they were carried to, and in a chase go on from where they got out.
    pub(crate) fn get_out(&mut self, who: Id) {
        let (entity, Some(host)) = (self.entity(who), self.entity(who).host()) else { return };
        let (at, motion) = (host.id, host.condition.motion.clone());
        let scene = entity.casting.scene.as_ref().and(self.scene.scene_of(&entity)).cloned();
        let participant = self.participant(who);
        participant.casting.scene = scene;
        let condition = &mut participant.condition;
        (condition.place, condition.trapped) = (None, None);
        if motion.position.is_some() {
            (condition.motion.position, condition.motion.quarry) = (motion.position, motion.quarry);
        }
        self.tell(who, || VehicleEvent::Alights(at));
        self.take_token_from(who, at);
    }
}
