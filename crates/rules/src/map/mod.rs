//! The battle map. A scene's [`Map`] has its scenery, each building has its floor plan on its own sheets, and each
//! participant has its [`Token`]. A [`Ground`] brings them together, and answers every question of geometry.

mod barrier;
mod bearing;
mod blast;
mod command;
mod drawing;
mod event;
mod gaps;
mod go;
mod ground;
mod memory;
mod mesh;
mod placing;
mod plans;
mod point;
mod rays;
mod rooms;
mod route;
mod scenery;
mod scope;
pub mod shape;
mod tokens;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use barrier::{Barrier, BarrierKind, Corridor, Owner};
pub use bearing::Bearing;
pub use command::MapCommand;
pub use drawing::SceneryEvent;
pub use event::{CannotGo, MapEvent, MapRefusal};
pub use gaps::Gap;
pub use go::Go;
pub use ground::Ground;
pub use memory::Memory;
pub use point::{Point, PointError};
pub use rooms::joints;
pub use scenery::{Scenery, Wall, WallKind};
pub use tokens::{SIZES, Token};

use crate::checks::Difficulty;
use crate::combat::{Light, Smoke};
use crate::participant::Participant;
use crate::scene::Scene;
use crate::sheet::Name;

/// By the name of the scene. Copies of a scene share them.
pub type Maps = Arc<BTreeMap<Name, Map>>;

/// Its three parts change at different rates, so a campaign stores each by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    pub scenery: Arc<Scenery>,
    pub dressing: Dressing,
    /// What each side with a player has seen.
    pub seen: Arc<BTreeMap<Name, Memory>>,
}

/// All of a map but its walls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dressing {
    pub zones: Vec<Zone>,
    /// The doors and windows of the scenery that stand open.
    pub open: BTreeSet<Name>,
    pub backdrop: Option<Backdrop>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub name: Name,
    pub outline: Vec<Point>,
    pub terrain: Option<Difficulty>,
    pub smoke: Option<Smoke>,
    pub light: Option<Light>,
}

/// The frame of an imported map, from 0,0 to its far corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backdrop {
    pub corner: Point,
    /// Its number among the campaign's pictures.
    pub picture: Option<u32>,
    /// The players get the picture too.
    pub is_shared: bool,
}

impl Map {
    pub fn is_blank(&self) -> bool {
        self.scenery.walls().is_empty() && self.dressing == Dressing::default()
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.scenery.walls().iter().map(|wall| &wall.name).chain(self.dressing.zones.iter().map(|zone| &zone.name))
    }
}

impl Scene {
    /// That of the scene being played.
    pub fn map(&self) -> Option<&Map> {
        self.world.maps.get(&self.world.stage)
    }

    /// Whether anything is drawn or placed in the scene being played.
    pub fn has_map(&self) -> bool {
        self.map().is_some_and(|map| !map.is_blank()) || self.on_stage().any(Participant::is_on_map)
    }
}

impl Participant {
    /// Whether it has a token or a floor plan of its own.
    fn is_on_map(&self) -> bool {
        self.condition.token.is_some() || !self.sheet.plan().is_empty()
    }
}
