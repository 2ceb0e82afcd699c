//! Rounds, turns and the clock, and what ends as they pass.

mod actions;
mod clock;
mod command;
mod countdown;
mod delay;
mod event;
mod fight;
mod follow_up;
mod initiative;
mod new_rules;
mod reorder;
mod span;
mod timer;
mod turn_order;
mod wait;

pub use actions::{Bolt, Departure, OnlyAction, Round, Shot};
pub use clock::{RoundCount, Time};
pub use command::RoundCommand;
pub(crate) use command::offer;
pub use countdown::{Countdown, Start};
pub use event::{RoundEvent, RoundRefusal};
pub use fight::{Fight, FightStart};
pub use initiative::Initiative;
pub use new_rules::OldRules;
pub use reorder::Reorder;
pub(crate) use span::Span;
pub use timer::Timer;
pub use turn_order::Turn;
pub(crate) use wait::WaitFor;
