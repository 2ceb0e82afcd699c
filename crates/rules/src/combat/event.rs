use super::range::{Band, Meters};
use super::reaction::ReactionKind;
use crate::harm::{DamageType, Status};
use crate::participant::Id;
use crate::rounds::Departure;
use crate::sheet::Name;

/// What someone did or suffered in an attack.
#[derive(Clone, Debug)]
pub enum CombatEvent {
    Stands,
    FallsProne,
    Leaves(Departure),
    Returns,
    Revealed,

    Attacks { target: Id, weapon: Name, band: Option<Band>, stun: bool, at: Option<Name> },
    Throws { weapon: Name, band: Band },
    Leads { shooters: usize },
    Reacts { kind: ReactionKind, full: bool, total: i32 },
    ReactionStands { kind: ReactionKind, full: bool, total: i32 },
    Misses,
    ParriesBolt,
    HitsCover,
    CoverHolds,
    CutsSelf,
    Scatters { meters: i32, direction: i32 },
    InBlast { distance: Meters, ring: Option<usize> },
    DodgesBlast,
    ItemStruck { item: Name, status: Option<Status> },

    Hit(DamageType),
}
