//! What each route does. [`table`] gives their paths.
//!
//! The routes under `/ui` are for the screen's own scripts, and may change with any release. A host adds those that
//! only it can answer: `/ui/campaigns/…`, `/ui/sim/progress` and `/ui/sim/cancel`.

pub mod commands;
pub mod map;
pub mod material;
pub mod odds;
pub mod rules;
pub mod screen;
pub mod table;
