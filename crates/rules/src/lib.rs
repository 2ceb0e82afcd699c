//! The rules of the D6 System: attacks, wounds, stuns and timers, with no I/O, no wall clock and no randomness but
//! the seed that you give.
//!
//! ```
//! use wilddie_rules::{Character, Table};
//!
//! let mut table = Table::new(7);
//! table.add(Character::new("Rhea").important().with("blaster", "6D")?.with_blaster("5D")?)?;
//! table.add(Character::new("Thug"))?;
//!
//! while table.health("Thug")?.conscious {
//!     for roll in table.attack("Rhea", "Thug", "short")? {
//!         println!("{} {} = {}", roll.name, roll.code, roll.total);
//!     }
//!     table.wait(5)?;
//! }
//! assert!(table.attack("Thug", "Rhea", "short").is_err());
//! assert_eq!(table.health("Rhea")?.status, "healthy");
//! # Ok::<(), wilddie_rules::Error>(())
//! ```
//!
//! What this page lists keeps working in every later release.

#[macro_use]
mod named;
#[macro_use]
mod settings;

mod advancement;
mod belongings;
mod chance;
mod check;
mod clock;
mod combat;
mod command;
mod difficulty;
mod effect;
mod entity;
mod event;
mod facade;
mod follow_up;
mod force;
mod harm;
mod healing;
mod house_rules;
mod movement;
mod new_rules;
mod participant;
mod place;
mod play;
mod points;
mod referee;
mod refusal;
mod repair;
mod roll;
mod roster;
mod ruleset;
mod scene;
mod sheet;
mod span;
mod stage;
mod structure;
mod timed_penalty;
mod vehicle;

pub use facade::{Character, Error, Health, RollMade, Table};

/// What most participants do not have is left out of what is stored.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What wilddie's other crates build on. **Internal:** any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::advancement::*;
    pub use crate::belongings::Item;
    pub use crate::chance::*;
    pub use crate::check::{Against, Check, CombinedCheck, Effort};
    pub use crate::clock::*;
    pub use crate::combat::*;
    pub use crate::command::*;
    pub use crate::difficulty::*;
    pub use crate::effect::*;
    pub use crate::entity::*;
    pub use crate::event::*;
    pub use crate::force::*;
    pub use crate::harm::*;
    pub use crate::healing::*;
    pub use crate::house_rules::*;
    pub use crate::movement::*;
    pub use crate::participant::*;
    pub use crate::place::*;
    pub use crate::play::*;
    pub use crate::referee::{Authority, apply};
    pub use crate::refusal::*;
    pub use crate::repair::*;
    pub use crate::roll::*;
    pub use crate::roster::*;
    pub use crate::ruleset::*;
    pub use crate::scene::*;
    pub use crate::sheet::*;
    pub use crate::structure::*;
    pub use crate::timed_penalty::*;
    pub use crate::vehicle::*;
}
