//! Attacks, and the cover and reactions that stand in their way.

mod aim;
mod ambush;
mod ammo;
mod attack;
mod blast;
mod combined;
mod command;
mod cover;
mod defense;
mod event;
mod grapple;
mod measure;
mod range;
mod reaction;
mod resolve;
mod sides;
mod to_hit;
mod volley;
mod weapon;

pub use aim::Aiming;
pub use ammo::{FireRate, FireRateError, Fired};
pub use attack::{Attack, BodyPart, CalledShot};
pub use blast::{Throw, Victim, clock};
pub use combined::CombinedFire;
pub(crate) use combined::combined_dice;
pub use command::CombatCommand;
pub(crate) use command::offer;
pub use cover::{Cover, Light, Shelter, Size, Smoke};
pub use defense::StaticScores;
pub use event::{CannotFight, CombatEvent, CombatRefusal};
pub use range::{Band, Meters, Range, RangeError, Ranges};
pub use reaction::{Earlier, React, Reaction, ReactionKind};
pub use volley::{share_out, spread};
pub use weapon::Arm;
