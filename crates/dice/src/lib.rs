//! Die codes, the wild die, exact distributions and seeded faces.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod distribution;
mod hand;
mod pool;
mod rating;
mod seed;
mod throw;
mod typed;

pub use distribution::Distribution;
pub use hand::{Hand, WildMode};
pub use pool::{CodeError, MAX_DICE, MAX_PIPS, Pool};
pub use rating::Rating;
pub use seed::Seed;
pub use throw::Throw;
pub use typed::{MAX_TOTAL, Typed, TypedError};
