//! What a scene has besides its cast, so that it can be carried to another campaign.

use std::sync::Arc;

use super::RosterRefusal;
use crate::chance::Chance;
use crate::event::Log;
use crate::map::{Map, Point, Token, WallKind, Zone};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::rounds::{Countdown, Start};
use crate::scene::Scene;
use crate::sheet::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preparation {
    pub name: Name,
    pub in_space: bool,
    pub notes: Vec<Name>,
    /// Each is to start with this scene.
    pub countdowns: Vec<Countdown>,
    pub walls: Vec<(Name, WallKind, Vec<Point>)>,
    pub zones: Vec<Zone>,
}

impl Scene {
    pub fn preparation(&self, name: &Name) -> Preparation {
        let map = self.world.maps.get(name);
        let walls = map.into_iter().flat_map(|map| map.scenery.walls());
        let notes = self.notes.iter().filter(|note| note.scene.as_ref() == Some(name));
        Preparation {
            name: name.clone(),
            in_space: self.world.space.contains(name),
            notes: notes.map(|note| note.text.clone()).collect(),
            countdowns: self
                .world
                .countdowns
                .iter()
                .filter(|one| one.waits_in().or(one.home.as_ref()) == Some(name))
                .cloned()
                .collect(),
            walls: walls.map(|wall| (wall.name.clone(), wall.kind, wall.points.clone())).collect(),
            zones: map.map(|map| map.dressing.zones.clone()).unwrap_or_default(),
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Play stays where it is. The tokens are those of its cast.
    pub(super) fn prepare_scene(&mut self, scene: &Preparation, tokens: &[(Id, Token)]) -> Result<(), Halt> {
        let Preparation { name, in_space, notes, countdowns, walls, zones } = scene;
        if *in_space {
            self.set_in_space(name, true);
        }
        let is_known =
            |text: &Name| self.scene.notes.iter().any(|note| note.text == *text && note.scene.as_ref() == Some(name));
        let notes: Vec<&Name> = notes.iter().filter(|text| !is_known(text)).collect();
        notes.into_iter().try_for_each(|text| self.take_note(text, Some(name)))?;
        for countdown in countdowns {
            self.set_countdown(&Countdown { start: Start::InScene(name.clone()), ..countdown.clone() })?;
        }
        tokens.iter().for_each(|&(who, token)| self.participant(who).condition.token = Some(token));
        if walls.is_empty() && zones.is_empty() {
            return Ok(());
        }
        if self.scene.world.maps.get(name).is_some_and(|map| !map.is_blank()) {
            return Err(RosterRefusal::SceneHasMap(name.clone()).into());
        }
        let mut map = Map::default();
        for (name, kind, points) in walls {
            Arc::make_mut(&mut map.scenery).add(name.clone(), *kind, points.clone());
        }
        map.dressing.zones = zones.clone();
        Limit::WallSegments.allows(map.scenery.segments())?;
        Limit::Doors.allows(walls.iter().filter(|(_, kind, _)| kind.opens()).count())?;
        Limit::Zones.allows(zones.len())?;
        zones.iter().try_for_each(|zone| Limit::Corners.allows(zone.outline.len()))?;
        Arc::make_mut(&mut self.scene.world_mut().maps).insert(name.clone(), map);
        Ok(())
    }
}
