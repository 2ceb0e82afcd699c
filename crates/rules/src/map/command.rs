use super::{Backdrop, Go, Map, Point, WallKind, Zone};
use crate::chance::Chance;
use crate::command::Scope;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::Name;

/// All but a move are the GM's word, on the map of the scene being played.
#[derive(Clone, Debug, PartialEq)]
pub enum MapCommand {
    Go(Go),
    Wall(Name, WallKind, Vec<Point>),
    Zone(Zone),
    Erase(Name),
    /// Opens or shuts a door or a window of the scenery.
    Swing {
        door: Name,
        is_open: bool,
    },
    Backdrop(Option<Backdrop>),
    /// It takes the place of all the scenery, the zones and the picture.
    Replace(Map),
    Clear,
    /// The players' sides forget all that they have seen.
    Forget,
    /// Turns the enclosed rooms into the sections of a building that has just been added.
    Enclose {
        building: Id,
        door_material: Name,
    },
}

impl MapCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Go(go) => Scope::actor(go.who).on([go.who]),
            _ => Scope::anyone(),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Go(go) => referee.go(go)?,
            Self::Wall(name, kind, points) => referee.draw_wall(name, *kind, points)?,
            Self::Zone(zone) => referee.draw_zone(zone)?,
            Self::Erase(name) => referee.erase(name),
            Self::Swing { door, is_open } => referee.swing(door, *is_open),
            Self::Backdrop(backdrop) => referee.set_backdrop(*backdrop),
            Self::Replace(map) => referee.replace_map(map)?,
            Self::Clear => referee.clear_map(),
            Self::Forget => referee.change_map(|map| map.seen = Default::default()),
            Self::Enclose { building, door_material } => referee.enclose(*building, door_material)?,
        }
        Ok(())
    }
}
