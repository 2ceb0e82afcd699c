//! Skill rolls, and the points and modifiers that go into them.

mod check;
mod command;
mod contest;
mod difficulty;
mod effect;
mod event;
mod points;
mod timed_penalty;

pub(crate) use check::unaided;
pub use check::{Against, Check, CombinedCheck, Effort};
pub use command::CheckCommand;
pub(crate) use command::offer;
pub use contest::Contest;
pub use difficulty::{Difficulty, DifficultyError, Level, Levels};
pub use effect::{Aim, Effect, NewEffect};
pub use event::{CannotRoll, CheckEvent, CheckRefusal};
pub use timed_penalty::{TimedPenalty, Trouble};
