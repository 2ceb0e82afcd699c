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

mod draft;
mod facade;

// The other crates of wilddie build on these. They are hidden, because any release may change them.
#[doc(hidden)]
pub mod buildings;
#[doc(hidden)]
pub mod chance;
#[doc(hidden)]
pub mod checks;
#[doc(hidden)]
pub mod choices;
#[doc(hidden)]
pub mod combat;
#[doc(hidden)]
pub mod command;
#[doc(hidden)]
pub mod creation;
#[doc(hidden)]
pub mod entity;
#[doc(hidden)]
pub mod event;
#[doc(hidden)]
pub mod force;
#[doc(hidden)]
pub mod harm;
#[doc(hidden)]
pub mod healing;
#[doc(hidden)]
pub mod house_rules;
#[doc(hidden)]
pub mod map;
#[doc(hidden)]
pub mod movement;
#[doc(hidden)]
pub mod participant;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod referee;
#[doc(hidden)]
pub mod refusal;
#[doc(hidden)]
pub mod roll;
#[doc(hidden)]
pub mod roster;
#[doc(hidden)]
pub mod rounds;
#[doc(hidden)]
pub mod ruleset;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod sheet;
#[doc(hidden)]
pub mod starships;
#[doc(hidden)]
pub mod vehicles;

pub use facade::{Character, Error, Health, RollMade, Table};

/// What most participants do not have is left out of what is stored.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
