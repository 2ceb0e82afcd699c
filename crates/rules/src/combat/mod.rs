//! Attacks, and the cover and reactions that stand in their way.

mod ambush;
mod attack;
mod blast;
mod combined;
mod command;
mod cover;
mod event;
mod measure;
mod range;
mod reaction;
mod sides;
mod volley;
mod weapon;

pub use attack::{Attack, CalledShot};
pub use blast::{Throw, Victim};
pub use combined::CombinedFire;
pub(crate) use combined::combined_dice;
pub use command::CombatCommand;
pub(crate) use command::offer;
pub use cover::{Cover, Light, Shelter, Size, Smoke};
pub use event::{CannotFight, CombatEvent, CombatRefusal};
pub use range::{Band, Meters, Range, RangeError, Ranges};
pub use reaction::{React, Reaction, ReactionKind};
pub use volley::{share_out, spread};
pub use weapon::Arm;
