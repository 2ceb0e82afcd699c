//! The odds of a command, found by running the rules once for each way that its dice can fall.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod forecast;
mod walker;

pub use forecast::{Budget, Fate, Forecast, Outlook, Success, endings, forecast};
pub use walker::Attempt;
