//! What a side has seen of the walls, and how they looked then.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rangemap::RangeMap;
use serde::{Deserialize, Serialize};

use super::point::length;
use super::shape::along;
use super::{Barrier, BarrierKind, Corridor, Ground, Map, Point, WallKind, rays};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::{Id, Participant, Role};
use crate::referee::Referee;
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::Name;

/// Each stretch that was seen, by the centimeters along its owner.
type Stretches = RangeMap<u64, BarrierKind>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    scenery: Stretches,
    parts: BTreeMap<Id, Stretches>,
}

impl Memory {
    pub fn knows(&self, part: Id) -> bool {
        self.parts.contains_key(&part)
    }

    fn note(&mut self, barrier: &Barrier, shares: [f64; 2]) {
        let [from, to] = shares.map(|share| (barrier.from + share * length(barrier.line.delta())).round() as u64);
        if from < to {
            let stretches = barrier.owner.part().map_or(&mut self.scenery, |part| self.parts.entry(part).or_default());
            stretches.insert(from..to, barrier.kind);
        }
    }

    /// The stretches of a barrier that were seen, as they were then.
    fn recall(&self, barrier: Barrier) -> impl Iterator<Item = (BarrierKind, [Point; 2])> {
        let stretches = barrier.owner.part().map_or(Some(&self.scenery), |part| self.parts.get(&part));
        let whole = length(barrier.line.delta());
        let own = barrier.from.round() as u64..(barrier.from + whole).round() as u64;
        let point = move |centimeters: u64, own: &std::ops::Range<u64>| match centimeters {
            _ if centimeters <= own.start => Point::near(barrier.line.start),
            _ if centimeters >= own.end => Point::near(barrier.line.end),
            _ => Point::near(along(barrier.line, (centimeters as f64 - barrier.from) / whole)),
        };
        let seen = stretches.filter(|_| !own.is_empty()).map(|stretches| stretches.overlapping(own.clone()));
        seen.into_iter().flatten().map(move |(range, kind)| (*kind, [point(range.start, &own), point(range.end, &own)]))
    }
}

impl Entity<'_> {
    /// Whether its side sees what it does.
    pub fn keeps_watch(&self) -> bool {
        self.token().is_some() && self.is_conscious() && (!self.is_vehicle() || self.has_nameless_pilot())
    }
}

impl Ground<'_> {
    pub fn memory(&self, side: &Name) -> Memory {
        self.map.and_then(|map| map.seen.get(side)).cloned().unwrap_or_default()
    }

    /// Adds what these see now, and answers with the ground that each has in view.
    pub fn look(&self, viewers: &[Entity], memory: &mut Memory) -> Vec<Vec<Point>> {
        let mut barriers = self.barriers(Corridor::EVERYWHERE);
        // A building that the GM keeps hidden is not seen until someone is inside it.
        let entered: Vec<Id> = viewers.iter().filter_map(|viewer| Some(viewer.room()?.building().id)).collect();
        let is_hidden = |part: &Participant| {
            part.casting.hidden && part.sheet.part_of().is_none_or(|whole| !entered.contains(&whole))
        };
        barriers.retain(|barrier| !barrier.owner.part().is_some_and(|part| is_hidden(&self.scene[part])));
        let eyes: BTreeSet<Point> = viewers.iter().filter_map(Entity::at).collect();
        let look = |eye: Point| {
            let view = rays::view(eye.coord(), &barriers);
            view.stretches.iter().for_each(|(barrier, shares)| memory.note(barrier, *shares));
            view.outline.into_iter().map(Point::near).collect()
        };
        eyes.into_iter().map(look).collect()
    }

    /// All the walls as this memory has them, in an order that tells nothing of how they were drawn.
    pub fn recall(&self, memory: &Memory) -> Vec<(BarrierKind, [Point; 2])> {
        let barriers = self.barriers(Corridor::EVERYWHERE).into_iter();
        let mut walls: Vec<_> = barriers.flat_map(|barrier| memory.recall(barrier)).collect();
        walls.iter_mut().for_each(|(_, ends)| ends.sort());
        walls.sort();
        walls.dedup();
        walls
    }
}

impl Map {
    /// A map of just these walls, for finding a way by what someone knows.
    pub fn of_walls(walls: &[(BarrierKind, [Point; 2])]) -> Map {
        let mut map = Map::default();
        let standing = walls.iter().filter(|(kind, _)| kind.blocks()).map(|(kind, ends)| match kind {
            BarrierKind::Low => (WallKind::Low, ends.to_vec()),
            BarrierKind::Door => (WallKind::Door, ends.to_vec()),
            BarrierKind::Window | BarrierKind::Hole => (WallKind::Window, ends.to_vec()),
            _ => (WallKind::Wall, ends.to_vec()),
        });
        map.add_unnamed(standing);
        map
    }
}

impl Scene {
    /// Each side with a player takes in what it sees after a command. Only those look again for whom anything is new.
    pub(crate) fn look_around(&mut self, before: &Scene, rules: &Ruleset) {
        let ground = Ground::new(self, rules);
        if ground.map.is_none() && ground.parts.is_empty() {
            return;
        }
        let is_as_it_was = |part: &Entity| before.get(part.id) == Some(part.participant);
        let has_same_walls = before.world.stage == self.world.stage
            && before.map() == self.map()
            && Ground::new(before, rules).parts.len() == ground.parts.len()
            && ground.parts.iter().all(is_as_it_was);
        let has_player = |scene: &Scene, side: &Name| {
            scene.on_stage().any(|one| one.casting.role == Role::Pc && one.casting.side == *side)
        };
        let has_looked = |one: &Entity| {
            let old = before.get(one.id).map(|old| Entity::new(before, rules, old));
            old.is_some_and(|old| {
                old.keeps_watch()
                    && (old.at(), &old.casting) == (one.at(), &one.casting)
                    && has_player(before, &old.casting.side)
            })
        };
        let mut seen = BTreeMap::new();
        for side in self.sides().into_iter().filter(|side| has_player(self, side)) {
            let friends = self.on_stage().filter(|one| one.casting.side == side && !one.casting.hidden);
            let viewers = friends.map(|one| Entity::new(self, rules, one)).filter(Entity::keeps_watch);
            let viewers: Vec<Entity> = viewers.filter(|one| !(has_same_walls && has_looked(one))).collect();
            if !viewers.is_empty() {
                let mut memory = ground.memory(&side);
                ground.look(&viewers, &mut memory);
                seen.extend((memory != ground.memory(&side)).then_some((side, memory)));
            }
        }
        if !seen.is_empty() {
            let map = Arc::make_mut(&mut self.world.maps).entry(self.world.stage.clone()).or_default();
            Arc::make_mut(&mut map.seen).append(&mut seen);
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// What was seen of a part says nothing once it has been drawn anew.
    pub(super) fn forget_part(&mut self, part: Id) {
        let knows = |map: &Map| map.seen.values().any(|memory| memory.knows(part));
        if self.scene.world.maps.values().any(knows) {
            for map in Arc::make_mut(&mut self.scene.world_mut().maps).values_mut().filter(|map| knows(map)) {
                Arc::make_mut(&mut map.seen).values_mut().for_each(|memory| drop(memory.parts.remove(&part)));
            }
        }
    }
}
