//! The Force: what a power is, raising it, what it does, and the dark side.

mod command;
mod conditions;
mod damage;
mod dark_side;
mod effects;
mod event;
mod lightsaber;
mod needs;
mod power;
mod raise;
mod raised;

pub use command::ForceCommand;
pub(crate) use command::offer;
pub use event::{CannotUsePower, ForceEvent, ForceRefusal};
pub use lightsaber::Deflect;
pub use needs::{Needs, Opposed, Situation};
pub use power::{Allegiance, Choosing, Harming, Heals, Ignores, Power, PowerRoll, Step, power_key};
pub use raise::{ForceState, Raise, Raising, Tempo, Terms};
pub use raised::Raised;
