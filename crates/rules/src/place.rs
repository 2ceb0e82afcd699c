//! Who is aboard what.

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use crate::being::Being;
use crate::chance::Chance;
use crate::event::{Fact, Log};
use crate::movement::{Immobile, Speed};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal, Unable, refused};
use crate::sheet::Kind;

named! {
    pub enum Seat { Pilot, Gunner, Passenger }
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

impl<'a> Being<'a> {
    pub fn other(&self, who: Id) -> Option<Being<'a>> {
        self.scene.get(who).map(|participant| Being::new(self.scene, self.rules, participant))
    }

    /// What it is in, or on.
    pub fn host(&self) -> Option<Being<'a>> {
        self.other(self.condition.place?.at)
    }

    pub fn may_hold_others(&self) -> bool {
        !self.sheet.kind.is_being() || self.sheet.kind == Kind::Creature
    }

    pub fn occupants(&self) -> impl Iterator<Item = Being<'a>> + use<'a> {
        let Being { scene, rules, participant } = *self;
        let inside = scene
            .participants()
            .iter()
            .filter(move |one| one.condition.place.is_some_and(|place| place.at == participant.id));
        inside.map(move |one| Being::new(scene, rules, one))
    }

    pub fn seated(&self, seat: Seat) -> impl Iterator<Item = Being<'a>> + use<'a> {
        self.occupants().filter(move |one| one.condition.place.is_some_and(|place| place.seat == seat))
    }

    pub fn pilot(&self) -> Option<Being<'a>> {
        matches!(self.sheet.kind, Kind::Vehicle | Kind::Creature).then(|| self.seated(Seat::Pilot).next())?
    }

    /// Whatever moves when it does.
    pub fn conveyance(&self) -> Being<'a> {
        self.host().filter(|host| !host.sheet.kind.is_site()).unwrap_or(*self)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The GM's word. A new pilot takes the seat from the old, and the vehicle goes over to their side.
    pub fn put(&mut self, who: Id, place: Option<Place>) -> Result<(), Halt> {
        let Some(place) = place else { return self.alight(who) };
        let (being, host) = (self.being(who), self.being(place.at));
        let (rider, in_section) =
            (being.sheet.kind.is_being() && being.occupants().next().is_none(), host.sheet.kind == Kind::Section);
        let fits = match host.sheet.kind {
            Kind::Section => !being.sheet.kind.is_site() && place.seat == Seat::Passenger,
            Kind::Vehicle => rider,
            Kind::Creature => rider && who != place.at && host.conveyance().id == host.id,
            _ => false,
        };
        if !fits {
            return Err(Refusal::CannotHold { host: place.at, who }.into());
        }
        let most = self.rules.structure.most_shelter;
        self.object(who, (place.shelter > most).then_some(Unable::TooMuchShelter { most }))?;
        let (being, host) = (self.being(who), self.being(place.at));
        if place.seat == Seat::Pilot {
            let (old, casting) = (host.pilot().map(|old| old.id), being.casting.clone());
            if let Some(old) = old.and_then(|old| self.participant(old).condition.place.as_mut()) {
                old.seat = Seat::Passenger;
            }
            let own = &mut self.participant(place.at).casting;
            (own.side, own.scene) = (casting.side, casting.scene);
        }
        let condition = &mut self.participant(who).condition;
        if condition.place.replace(place).is_none_or(|old| old.at != place.at) {
            condition.trapped = None;
        }
        if !in_section {
            (condition.motion.position, condition.motion.speed) = (None, Speed::Stopped);
        }
        self.tell(who, || Fact::Placed(place));
        Ok(())
    }

    /// Getting out, as an action.
    pub fn eject(&mut self, who: Id) -> Result<(), Halt> {
        self.object(who, self.scene[who].condition.trapped.map(|_| Immobile::Trapped.into()))?;
        if self.scene[who].condition.place.is_some() {
            self.take_actions(who, 1, None)?;
        }
        self.alight(who)
    }

    /// In a chase, they go on from where they got out.
    fn alight(&mut self, who: Id) -> Result<(), Halt> {
        let host = self.being(who).host().ok_or_else(|| refused(who, Immobile::NotAboard))?;
        let (at, position, quarry) = (host.id, host.condition.motion.position, host.condition.motion.quarry);
        let condition = &mut self.participant(who).condition;
        (condition.place, condition.trapped) = (None, None);
        if position.is_some() {
            (condition.motion.position, condition.motion.quarry) = (position, quarry);
        }
        self.tell(who, || Fact::Alights(at));
        Ok(())
    }

    /// After a removal or a change of scene: nobody stays in what is no longer with them.
    pub fn mend_places(&mut self) {
        let parted = |being: &Being| {
            being.condition.place.is_some()
                && being.host().is_none_or(|host| being.scene.is_on_stage(being) && !being.scene.is_on_stage(&host))
        };
        let beings = self.scene.participants().iter().map(|one| self.being(one.id));
        for who in beings.filter(parted).map(|being| being.id).collect::<Vec<_>>() {
            let condition = &mut self.participant(who).condition;
            (condition.place, condition.trapped) = (None, None);
        }
    }
}
