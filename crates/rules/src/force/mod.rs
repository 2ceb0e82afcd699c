//! Force powers: raising them, keeping them up, and lightsaber combat.

mod command;
mod event;
mod power;

pub use command::ForceCommand;
pub(crate) use command::offer;
pub use event::{CannotUsePower, ForceEvent, ForceRefusal};
pub use power::{Deflect, KeptUp, Power, Raise};
