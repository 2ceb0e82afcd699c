//! The walls that belong to no building, and so cannot be damaged.

use std::sync::OnceLock;

use rstar::RTree;
use serde::{Deserialize, Serialize};

use super::barrier::Openings;
use super::point::length;
use super::shape::legs;
use super::{Barrier, BarrierKind, Corridor, Owner, Point};
use crate::is_default;
use crate::sheet::Name;

named! {
    #[derive(Default)]
    pub enum WallKind {
        #[default]
        Wall,
        Low,
        /// The outline of a pillar or the like. It is a wall, but what it encloses is no room.
        Object,
        Door,
        Window,
    }
}

impl WallKind {
    pub fn opens(self) -> bool {
        matches!(self, WallKind::Door | WallKind::Window)
    }

    pub(super) fn when_shut(self) -> BarrierKind {
        match self {
            WallKind::Wall | WallKind::Object => BarrierKind::Wall,
            WallKind::Low => BarrierKind::Low,
            WallKind::Door => BarrierKind::Door,
            WallKind::Window => BarrierKind::Window,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wall {
    pub name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: WallKind,
    pub points: Vec<Point>,
    /// The length in centimeters of all that was drawn before it. It stays as it is when those are erased.
    from: u64,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Scenery {
    walls: Vec<Wall>,
    /// The length in centimeters of all that has ever been drawn.
    drawn: u64,
    #[serde(skip)]
    index: OnceLock<RTree<Barrier>>,
}

impl Scenery {
    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    pub fn segments(&self) -> usize {
        self.walls.iter().map(|wall| wall.points.len() - 1).sum()
    }

    pub(crate) fn add(&mut self, name: Name, kind: WallKind, points: Vec<Point>) {
        let from = self.drawn;
        self.drawn += legs(&points).map(|leg| length(leg.delta())).sum::<f64>().ceil() as u64;
        self.walls.push(Wall { name, kind, points, from });
        self.index.take();
    }

    pub(super) fn retain(&mut self, keeps: impl FnMut(&Wall) -> bool) {
        self.walls.retain(keeps);
        self.index.take();
    }

    /// Doors and windows are all shut here, and have taken the place of the walls that they stand in.
    pub(super) fn barriers(&self, within: Corridor) -> impl Iterator<Item = &Barrier> {
        self.index.get_or_init(|| self.indexed()).locate_with_selection_function(within)
    }

    fn indexed(&self) -> RTree<Barrier> {
        let doors = self.walls.iter().filter(|wall| wall.kind.opens());
        let (doors, mut all) = (Openings::new(doors.flat_map(|door| legs(&door.points))), Vec::new());
        for (place, wall) in self.walls.iter().enumerate() {
            for barrier in
                Barrier::each(legs(&wall.points), wall.kind.when_shut(), Owner::Scenery(place), wall.from as f64)
            {
                if wall.kind.opens() { all.push(barrier) } else { all.extend(barrier.without(&doors)) }
            }
        }
        RTree::bulk_load(all)
    }
}

/// A copy is made to be changed, so it goes without the index.
impl Clone for Scenery {
    fn clone(&self) -> Scenery {
        Scenery { walls: self.walls.clone(), drawn: self.drawn, index: OnceLock::new() }
    }
}

impl PartialEq for Scenery {
    fn eq(&self, other: &Scenery) -> bool {
        (self.drawn, &self.walls) == (other.drawn, &other.walls)
    }
}

impl Eq for Scenery {}
