//! What each route does. Every function names its method and path.
//!
//! The routes under `/ui` are for the screen's own scripts, and may change with any release. A host adds those that
//! only it can answer: `/ui/campaigns/…`, `/ui/sim/progress`, `/ui/sim/cancel` and `/ui/lan`.

pub mod commands;
pub mod material;
pub mod odds;
pub mod rules;
pub mod screen;
