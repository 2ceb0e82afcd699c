use super::{BarrierKind, Bearing, Point};
use crate::combat::Meters;
use crate::participant::Id;
use crate::sheet::Name;

/// What happened to someone on the map.
#[derive(Clone, Debug)]
pub enum MapEvent {
    /// By the GM's hand. `None` is off the map.
    Placed(Option<Point>),
    Arrives(Point),
    /// It has moved, but along no path.
    TokenStays,
    Swings {
        is_open: bool,
    },
    /// What the map says of the attack that it is making.
    Measures(Bearing),
    /// Of its grenade. A miss has its meters and the face of its direction die.
    Lands {
        at: Point,
        scatter: Option<(i32, i32)>,
        is_stopped: bool,
    },
    /// A wall is between it and a blast.
    Sheltered,
    Enclosed {
        rooms: usize,
        doors: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MapRefusal {
    AlreadyDrawn(Name),
    /// A spot was given for a section or a door that has no plan.
    NotDrawn(Id),
    SpotOffTheWall(Id, Meters),
    NoRooms,
}

/// Why someone cannot go along a path, throw at a point, or touch something.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotGo {
    Blocked {
        by: BarrierKind,
        at: Point,
    },
    TooFar {
        meters: Meters,
        most: Meters,
    },
    /// For work with the hands, in a fight.
    OutOfReach,
    /// The GM cannot overrule these.
    OffTheMap,
    InAChase,
    AlreadyThere,
}

impl CannotGo {
    pub fn can_be_overruled(&self) -> bool {
        matches!(self, CannotGo::Blocked { .. } | CannotGo::TooFar { .. } | CannotGo::OutOfReach)
    }
}
