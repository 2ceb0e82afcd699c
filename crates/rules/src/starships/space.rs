//! Scenes in space, where distances are Space units.

use super::{CannotFly, ShipEvent};
use crate::chance::Chance;
use crate::checks::Difficulty;
use crate::combat::{Cover, Meters};
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::movement::Speed;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::Departure;
use crate::scene::Scene;
use crate::sheet::Name;

/// What a distance is counted in. Space units are kept as [`Meters`] too, since one scene never has both on its map or
/// its track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Meters,
    Space,
}

impl Unit {
    /// A part of a Space unit counts as one.
    pub(crate) fn rounded(self, distance: Meters) -> Meters {
        if self == Unit::Space { Meters::whole(f64::from(distance).ceil() as u32) } else { distance }
    }
}

impl Scene {
    /// That of the map and the chase of the scene being played.
    pub fn unit(&self) -> Unit {
        if self.world.space.contains(&self.world.stage) { Unit::Space } else { Unit::Meters }
    }
}

impl Entity<'_> {
    pub fn is_in_space(&self) -> bool {
        let space = &self.scene.world.space;
        !space.is_empty() && space.contains(self.scene.whereabouts(self))
    }

    /// That of its own moves and ranges. Someone who walks about inside a ship or a station still goes by meters.
    pub fn unit(&self) -> Unit {
        if self.is_vehicle() && self.is_in_space() { Unit::Space } else { Unit::Meters }
    }

    /// Whether it is out in space with nothing to move it there.
    pub(crate) fn is_adrift(&self) -> bool {
        let is_outside =
            || self.is_vehicle() || self.condition.token.is_some() || self.condition.motion.position.is_some();
        self.is_in_space() && !self.is_starship() && is_outside()
    }

    /// How far a whole move takes a starship in space. A part of a unit counts as one.
    pub(crate) fn units_at(&self, speed: Speed) -> Option<Meters> {
        let space = self.sheet.vehicle()?.space.filter(|_| self.is_in_space())?;
        Some(Meters::whole(1).times(self.rules.meters_a_round(space.into(), speed).ceil()))
    }

    /// Very easy space is empty, so a ship that goes out of control there hits nothing.
    pub(crate) fn is_in_open_space(&self, terrain: Difficulty) -> bool {
        self.is_in_space() && self.rules.number(terrain) <= self.rules.number(Difficulty::VERY_EASY)
    }

    /// Whether it is inside a ship's hull, and the other is not. Out of space, a ship with only part cover is open.
    pub fn is_sealed_off_from(&self, other: Entity) -> bool {
        let ship = self.starship().filter(|ship| ship.id != self.id && !ship.is_dead());
        let is_closed = |ship: Entity| {
            ship.is_in_space()
                || ship.sheet.vehicle().and_then(|hull| hull.cover).is_none_or(|cover| cover == Cover::Full)
        };
        ship.is_some_and(|ship| ship.id != other.conveyance().id && is_closed(ship))
    }

    /// The ship that parts the two by being in hyperspace. Nothing outside can touch it, or those aboard it.
    fn hyperspace_between(&self, other: Entity) -> Option<Id> {
        let (own, theirs) = (self.conveyance(), other.conveyance());
        [own, theirs].into_iter().find(|ship| own.id != theirs.id && ship.is_in_hyperspace()).map(|ship| ship.id)
    }

    /// Whether it has fled or been left behind, or a hull or hyperspace keeps the other from it.
    pub fn is_out_of_reach_of(&self, other: Entity) -> bool {
        self.condition.departed.is_some_and(Departure::is_gone)
            || self.is_sealed_off_from(other)
            || self.hyperspace_between(other).is_some()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(crate) fn set_in_space(&mut self, scene: &Name, in_space: bool) {
        let space = &mut self.scene.world_mut().space;
        _ = if in_space { space.insert(scene.clone()) } else { space.remove(scene) };
        self.note(|| Event::SceneInSpace(scene.clone(), in_space));
    }

    pub(crate) fn require_in_realspace(&mut self, who: Id, target: Id) -> Result<(), Halt> {
        match self.entity(who).hyperspace_between(self.entity(target)) {
            Some(ship) => self.refuse_if(ship, Some(CannotFly::InHyperspace)),
            None => Ok(()),
        }
    }

    pub(crate) fn set_particle_shields(&mut self, who: Id, are_up: bool) {
        self.ship_state(who).particle_shields_down = !are_up;
        self.tell(who, || ShipEvent::ParticleShields { are_up });
    }
}
