//! The odds of a command, found by running the rules once for each way that its dice can fall; and those of a whole
//! fight, found by playing it many times.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

mod answers;
mod endings;
mod forecast;
mod inside;
mod path;
mod plan;
mod progress;
mod run;
pub mod sim;
mod states;
mod table;
mod walker;
mod what_if;

pub use endings::{Budget, NoOdds, Outlook, Success, endings};
pub use forecast::{Fate, Forecast, forecast};
pub use inside::{Inside, forecast_inside};
pub use progress::Progress;
pub use table::{Cell, table};
pub use walker::Attempt;
pub use what_if::{WhatIf, what_ifs};
