//! What happened, as facts. Putting them into words is somebody else's job.

use wilddie_dice::{Pool, Rating};

use crate::advancement::Award;
use crate::clock::Time;
use crate::combat::{Band, Departure, Meters, ReactionKind};
use crate::effect::Effect;
use crate::harm::{Body, DamageType, HarmEvent, Status};
use crate::healing::HealingEvent;
use crate::movement::{Ending, MovementEvent};
use crate::participant::Id;
use crate::place::Place;
use crate::play::Rolled;
use crate::refusal::Unable;
use crate::sheet::Name;
use crate::structure::BuildingEvent;
use crate::vehicle::VehicleEvent;

pub trait Log {
    /// The event is built only if it will be kept.
    fn note(&mut self, event: impl FnOnce() -> Event);
}

impl Log for Vec<Event> {
    fn note(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}

/// The log that keeps nothing.
pub struct Silence;

impl Log for Silence {
    fn note(&mut self, _: impl FnOnce() -> Event) {}
}

#[derive(Clone, Debug)]
pub enum Event {
    Rolled(Box<Rolled>),
    /// By how much the last test's roll beat what it was up against.
    Margin(i32),
    Overruled(Id, Unable),
    SitsOut(Id, Unable),
    About(Id, Fact),

    Added(Vec<Id>),
    SceneSet(Name),
    Noted(Name),
    PowerDefined(Name),
    MedicineDefined(Name),

    FightStarts {
        surprised: Option<Name>,
    },
    SidesOrdered(Vec<Name>),
    FightEnds,
    Chase {
        starts: bool,
    },
    ChaseTurns(Ending),
    ChaseEnds,
    RoundStarts(u64),
    /// Whoever acts now, and which of their actions it is. Nobody, when none can act.
    Turn {
        who: Vec<Id>,
        pass: u32,
    },
    /// The clock moves on to something that falls due.
    FallsDue(Time),
    TimePassed(u64),
    /// A wait was cut short for this participant's sake.
    WaitStopped(Id),
    /// They are hurt, and a long wait has done nothing for them.
    NotResting(Vec<Id>),
}

/// Something that one participant did or suffered.
#[derive(Clone, Debug)]
pub enum Fact {
    Edited,
    Removed,
    Given(Name),
    /// A new one takes the place of the one that it had by this name.
    Replaced(Name),
    /// The GM has changed its figures.
    Altered(Name),
    /// It has one more, and so many in all.
    Counts {
        item: Name,
        count: u32,
    },
    /// Armor that was worn is now carried.
    Stows(Name),
    Taken(Name),
    Wields(Name),
    Awarded(Award),
    Improved {
        skill: Name,
        to: Rating,
        cost: u32,
    },
    EffectStarts(Effect),
    EffectReplaced(Effect),
    EffectEnds(Name),

    Checks(Name),
    Contends {
        opponent: Id,
        wins: bool,
    },
    SpendsForcePoint {
        left: u32,
        for_the_round: bool,
    },
    SpendsCharacterPoints {
        spent: u8,
        left: u32,
    },
    /// Outside a fight or a chase, the clock or the scene moved on before the action that it was spent for.
    ForcePointUnused,
    /// A vehicle or a mount goes over to its pilot's side.
    JoinsSide(Name),
    /// A player character is apart from the party, in this scene.
    WaitsIn(Name),
    Declares(u32),
    Stands,
    FallsProne,
    Leaves(Departure),
    Returns,
    Revealed,

    Attacks {
        target: Id,
        weapon: Name,
        band: Option<Band>,
        stun: bool,
        at: Option<Name>,
    },
    Throws {
        weapon: Name,
        band: Band,
    },
    Leads {
        shooters: usize,
    },
    LeadsWork {
        workers: usize,
    },
    CombinedBonus(Pool),
    Reacts {
        kind: ReactionKind,
        full: bool,
        total: i32,
    },
    ReactionStands {
        kind: ReactionKind,
        full: bool,
        total: i32,
    },
    Misses,
    ParriesBolt,
    HitsCover,
    CoverHolds,
    CutsSelf,
    Scatters {
        meters: i32,
        direction: i32,
    },
    InBlast {
        distance: Meters,
        ring: Option<usize>,
    },
    DodgesBlast,
    ItemStruck {
        item: Name,
        status: Option<Status>,
    },

    Hit(DamageType),
    Suffers(Body, HarmEvent),
    Mends(HealingEvent),
    Moves(MovementEvent),
    Vehicle(VehicleEvent),
    Site(BuildingEvent),
    Placed(Place),
    Alights(Id),
    ClimbsIn,
    ClimbsOut,

    Raises(Name),
    PowerWorks {
        power: Name,
        kept_up: bool,
    },
    PowerFails(Name),
    PowerDrops(Name),
}
