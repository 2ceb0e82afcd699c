//! What happened, as facts. Putting them into words is somebody else's job.

use crate::buildings::BuildingEvent;
use crate::checks::CheckEvent;
use crate::combat::CombatEvent;
use crate::force::ForceEvent;
use crate::harm::{Body, HarmEvent};
use crate::healing::HealingEvent;
use crate::map::{MapEvent, SceneryEvent};
use crate::movement::{Ending, MovementEvent};
use crate::participant::Id;
use crate::play::Rolled;
use crate::refusal::Unable;
use crate::roster::RosterEvent;
use crate::rounds::{Countdown, RoundEvent, Time, Timer};
use crate::sheet::Name;
use crate::starships::ShipEvent;
use crate::vehicles::VehicleEvent;

pub trait Log {
    /// The event is built only if it will be kept.
    fn note(&mut self, event: impl FnOnce() -> Event);

    /// How many events it holds.
    fn noted(&self) -> usize {
        0
    }

    /// Drops the events of a command that was taken back.
    fn forget_after(&mut self, _noted: usize) {}
}

impl Log for Vec<Event> {
    fn note(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }

    fn noted(&self) -> usize {
        self.len()
    }

    fn forget_after(&mut self, noted: usize) {
        self.truncate(noted);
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
    SceneInSpace(Name, bool),
    /// With the scene that it is for, if that is not being played.
    Noted(Name, Option<Name>),
    CountdownSet(Countdown),
    CountdownStopped(Name),
    TimeIsUp(Countdown),
    Map(SceneryEvent),
    PowerDefined(Name),
    MedicineDefined(Name),

    FightStarts {
        surprised: Option<Name>,
    },
    SidesOrdered(Vec<Name>),
    FightEnds,
    AdventureEnds,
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
    /// The peril that a wait is about to ask about, and when it falls due.
    PerilAhead(Time, Timer),
    /// A wait was cut short for this participant's sake.
    WaitStopped(Id),
    /// They are hurt, and a long wait has done nothing for them.
    NotResting(Vec<Id>),
}

/// Something that one participant did or suffered, by topic.
#[derive(Clone, Debug, derive_more::From)]
pub enum Fact {
    Roster(RosterEvent),
    Check(CheckEvent),
    Round(RoundEvent),
    Combat(CombatEvent),
    Harm(Body, HarmEvent),
    Healing(HealingEvent),
    Movement(MovementEvent),
    Vehicle(VehicleEvent),
    Ship(ShipEvent),
    Building(BuildingEvent),
    Force(ForceEvent),
    Map(MapEvent),
}
