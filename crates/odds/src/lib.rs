//! The odds of a command, found by running the rules once for each way that its dice can fall; and those of a whole
//! fight, found by playing it many times.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod answers;
mod forecast;
pub mod sim;
mod table;
mod walker;
mod what_if;

pub use forecast::{Budget, Fate, Forecast, Outlook, Success, endings, forecast};
pub use table::{Cell, table};
pub use walker::Attempt;
pub use what_if::{WhatIf, what_ifs};
