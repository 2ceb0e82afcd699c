//! Attacks, and the rounds that they happen in.

mod actions;
mod ambush;
mod attack;
mod blast;
mod combined;
mod cover;
mod fight;
mod initiative;
mod range;
mod reaction;
mod weapon;

pub use actions::{Bolt, Departure, OnlyAction, Round, Shot};
pub use attack::{Attack, CalledShot};
pub use blast::{Throw, Victim};
pub use combined::CombinedFire;
pub use cover::{Cover, Light, Shelter, Size, Smoke};
pub use fight::{Fight, FightStart, Turn};
pub use initiative::Initiative;
pub use range::{Band, Meters, Range, RangeError, Ranges};
pub use reaction::{React, Reaction, ReactionKind};
pub use weapon::Arm;
