//! Moving, on foot and by vehicle: a round at a time, in a chase, and over long distances.

mod chase;
mod collision;
mod command;
mod ending;
mod event;
mod leg;
mod mishap;
mod momentum;
mod pursuit;
mod ram;
mod travel;

use serde::{Deserialize, Serialize};

use crate::checks::{Difficulty, Level};
use crate::combat::Meters;
use crate::entity::Entity;
use crate::is_default;
use crate::rounds::Time;
use crate::ruleset::{Locomotion, Ruleset};

pub use chase::{Chase, ChaseOrder, ChaseRole};
pub use collision::{Angle, Collision, Gravity};
pub use command::MovementCommand;
pub(crate) use command::offer;
pub use ending::Ending;
pub use event::{Immobile, MovementEvent, MovementRefusal};
pub use leg::{Gait, Maneuver, Move};
pub use mishap::Mishap;
pub use ram::Ram;
pub use travel::{Strain, Travel};

named! {
    #[derive(Default, strum::FromRepr)]
    pub enum Speed {
        #[default]
        Stopped,
        Cautious,
        Cruising,
        High,
        AllOut,
    }
}

impl Speed {
    pub const ALL: [Speed; 5] = [Speed::Stopped, Speed::Cautious, Speed::Cruising, Speed::High, Speed::AllOut];

    fn shifted(self, levels: i32) -> Speed {
        Speed::from_repr((self as i32 + levels).max(0) as usize).unwrap_or(Speed::AllOut)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Motion {
    pub speed: Speed,
    /// How it is getting along the track of a chase.
    #[serde(skip_serializing_if = "is_default")]
    pub gait: Gait,
    /// The terrain of its last move.
    pub terrain: Option<Difficulty>,
    /// Along the track of the chase that it is in.
    pub position: Option<Meters>,
    /// It is chased, rather than chasing.
    pub quarry: bool,
    /// After a tumble or a spin.
    pub stalled_until: Option<Time>,
    /// It was at the controls in the crash that stalled it. For a vehicle, that is its nameless pilot.
    pub shaken: bool,
    /// After a failed roll against fatigue or strain.
    pub winded_until: Option<Time>,
    pub strains: Vec<Strain>,
}

impl Ruleset {
    pub fn meters_a_round(&self, movement: f64, speed: Speed) -> f64 {
        movement * self.movement.speeds.get(&speed).map_or(0.0, |stride| stride.moves)
    }

    pub fn kilometers_an_hour(&self, movement: f64, speed: Speed) -> f64 {
        self.meters_a_round(movement, speed) * 3.6 / self.time.round as f64
    }

    /// The shortest that a partial move may be, out of the whole distance at a speed.
    pub(crate) fn least_move(&self, whole: Meters, speed: Speed) -> Meters {
        if speed > Speed::Cautious { whole.times(self.movement.least_share) } else { Meters::ZERO }
    }

    /// The number to meet at this speed, or `None` when no roll is needed. A number keeps its place within its level.
    fn crossing(&self, terrain: Difficulty, speed: Speed) -> Option<i32> {
        let (stride, number) = (self.movement.speeds.get(&speed)?, self.number(terrain));
        let shift = if number <= self.number(self.movement.fair) { stride.fair } else { stride.hard }?;
        let level = self.difficulty.level_of(number);
        let shifted = number + self.number(level.shifted(shift)) - self.number(level);
        // Very Difficult is wider than its neighbors, so its low numbers would fall short of them.
        Some(if shift == 0 { number } else { shifted.max(self.least_of(level.shifted(shift))) })
    }

    /// The lowest number of a level's band.
    fn least_of(&self, level: Difficulty) -> i32 {
        match level {
            Difficulty::Level(Level::VeryEasy, _) => 1,
            Difficulty::Level(Level::Heroic, plus) => self.number(Difficulty::Level(Level::VeryDifficult, plus)) + 1,
            _ => self.number(level.shifted(-1)) + 1,
        }
    }
}

impl<'a> Entity<'a> {
    /// A new speed cap applies at once.
    pub fn speed(&self) -> Speed {
        self.condition.motion.speed.min(self.top_speed())
    }

    /// The number that it has to meet over this terrain, or `None` when no roll is needed.
    pub(crate) fn crossing(&self, terrain: Difficulty, speed: Speed) -> Option<i32> {
        let adds = if speed == Speed::AllOut { self.locomotion().all_out_adds } else { 0 };
        Some(self.rules.crossing(terrain, speed)? + adds)
    }

    pub fn gait(&self) -> Gait {
        self.condition.motion.gait
    }

    /// How far one whole move takes it.
    pub fn distance_at(&self, speed: Speed, gait: Gait) -> Meters {
        if let Some(units) = self.units_at(speed) {
            return units;
        }
        let divisor = if gait == Gait::Run || self.is_vehicle() { 1 } else { self.rules.movement.swimming_divisor };
        Meters::whole(1).times(self.rules.meters_a_round(self.movement() / f64::from(divisor), speed))
    }

    pub fn is_stalled(&self) -> bool {
        self.condition.motion.stalled_until.is_some_and(|until| until > self.now())
    }

    /// A stall costs a vehicle only its moves, unless its own pilot is shaken.
    pub fn is_reeling(&self) -> bool {
        self.is_stalled() && (!self.is_vehicle() || self.condition.motion.shaken)
    }

    fn locomotion(&self) -> &'a Locomotion {
        if self.is_vehicle() { &self.rules.movement.by_vehicle } else { &self.rules.movement.on_foot }
    }
}
