//! Drawing and erasing scenery and zones, and opening doors.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::shape::{area, distance, holds, legs};
use super::{Backdrop, Ground, Map, MapEvent, MapRefusal, Point, Wall, WallKind, Zone};
use crate::chance::Chance;
use crate::event::{Event, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::sheet::Name;

impl Map {
    /// The highest number that follows each word in a name, such as the 3 of `door 3`.
    fn numbers(&self) -> BTreeMap<String, u64> {
        let mut numbers = BTreeMap::new();
        for (word, number) in self.names().filter_map(|name| name.rsplit_once(' ')) {
            let last = numbers.entry(word.to_lowercase()).or_default();
            *last = number.parse::<u32>().map_or(*last, |number| u64::from(number).max(*last));
        }
        numbers
    }

    /// For something that is drawn without a name.
    pub fn next_name(&self, word: &str) -> Name {
        format!("{word} {}", self.numbers().get(word).unwrap_or(&0) + 1).into()
    }

    pub fn add_unnamed(&mut self, walls: impl IntoIterator<Item = (WallKind, Vec<Point>)>) {
        let (mut numbers, scenery) = (self.numbers(), Arc::make_mut(&mut self.scenery));
        for (kind, points) in walls {
            let number = numbers.entry(kind.word().to_owned()).or_default();
            *number += 1;
            scenery.add(format!("{} {number}", kind.word()).into(), kind, points);
        }
    }
}

impl WallKind {
    pub fn word(self) -> &'static str {
        if self == WallKind::Low { "low wall" } else { self.into() }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn ground(&self) -> Ground<'_> {
        Ground::new(&self.scene, self.rules)
    }

    pub(super) fn change_map<T>(&mut self, change: impl FnOnce(&mut Map) -> T) -> T {
        let world = self.scene.world_mut();
        let maps = Arc::make_mut(&mut world.maps);
        let answer = change(maps.entry(world.stage.clone()).or_default());
        maps.retain(|_, map| *map != Map::default());
        answer
    }

    fn claim_on_map(&self, name: &Name) -> Result<(), MapRefusal> {
        let mut names = self.scene.map().into_iter().flat_map(Map::names);
        names
            .find(|old| old.to_lowercase() == name.to_lowercase())
            .map_or(Ok(()), |old| Err(MapRefusal::AlreadyDrawn(old.clone())))
    }

    pub(super) fn draw_wall(&mut self, name: &Name, kind: WallKind, points: &[Point]) -> Result<(), Halt> {
        self.claim_on_map(name)?;
        self.change_map(|map| Arc::make_mut(&mut map.scenery).add(name.clone(), kind, points.to_vec()));
        self.note(|| Event::Map(SceneryEvent::Drawn(name.clone())));
        self.check_map_size()
    }

    pub(super) fn draw_zone(&mut self, zone: &Zone) -> Result<(), Halt> {
        self.claim_on_map(&zone.name)?;
        Limit::Corners.allows(zone.outline.len())?;
        self.change_map(|map| map.dressing.zones.push(zone.clone()));
        self.note(|| Event::Map(SceneryEvent::Drawn(zone.name.clone())));
        self.check_map_size()
    }

    fn check_map_size(&self) -> Result<(), Halt> {
        let Some(map) = self.scene.map() else { return Ok(()) };
        Limit::Zones.allows(map.dressing.zones.len())?;
        Limit::Doors.allows(map.scenery.walls().iter().filter(|wall| wall.kind.opens()).count())?;
        Ok(Limit::WallSegments.allows(map.scenery.segments())?)
    }

    pub(super) fn erase(&mut self, name: &Name) {
        self.change_map(|map| {
            if map.scenery.walls().iter().any(|wall| wall.name == *name) {
                Arc::make_mut(&mut map.scenery).retain(|wall| wall.name != *name);
            }
            map.dressing.zones.retain(|zone| zone.name != *name);
            map.dressing.open.remove(name);
        });
        self.note(|| Event::Map(SceneryEvent::Erased(name.clone())));
    }

    pub(super) fn swing(&mut self, door: &Name, is_open: bool) {
        self.change_map(
            |map| if is_open { map.dressing.open.insert(door.clone()) } else { map.dressing.open.remove(door) },
        );
        self.note(|| Event::Map(SceneryEvent::Swung { door: door.clone(), is_open }));
    }

    /// The same for a door of a building.
    pub(crate) fn swing_door(&mut self, door: Id, is_open: bool) {
        self.participant(door).condition.site.open = is_open;
        self.tell(door, || MapEvent::Swings { is_open });
    }

    pub(super) fn set_backdrop(&mut self, backdrop: Option<Backdrop>) {
        self.change_map(|map| map.dressing.backdrop = backdrop);
    }

    pub(super) fn replace_map(&mut self, new: &Map) -> Result<(), Halt> {
        self.change_map(|map| *map = new.clone());
        self.check_map_size()
    }

    /// Takes everything off the map. Buildings stay in the scene, and so does whoever is in them.
    pub(super) fn clear_map(&mut self) {
        self.change_map(|map| *map = Map::default());
        let drawn = self.scene.on_stage().filter(|one| one.is_on_map());
        for who in drawn.map(|one| one.id).collect::<Vec<_>>() {
            let one = self.participant(who);
            (one.condition.token, one.condition.site.gaps) = (None, Vec::new());
            self.erase_plan(who);
        }
    }
}

/// A change to the scenery or the zones.
#[derive(Clone, Debug)]
pub enum SceneryEvent {
    Drawn(Name),
    Erased(Name),
    Swung { door: Name, is_open: bool },
}

impl<'a> Ground<'a> {
    /// The name of the scenery that passes within a meter of a point, or else of the smallest zone around it.
    pub fn drawn_at(&self, point: Point) -> Option<&'a Name> {
        let away = |wall: &Wall| legs(&wall.points).map(|leg| distance(leg, point.coord()) as i64).min();
        let walls =
            self.map?.scenery.walls().iter().filter_map(|wall| Some((away(wall).filter(|&far| far <= 100)?, wall)));
        // A door is meant before the wall that it stands in.
        let wall = walls.min_by_key(|(far, wall)| far - if wall.kind.opens() { 2 } else { 0 });
        let zone = || {
            self.zones().iter().filter(|zone| holds(&zone.outline, point)).min_by_key(|zone| area(&zone.outline) as i64)
        };
        wall.map(|(_, wall)| &wall.name).or_else(|| Some(&zone()?.name))
    }
}
