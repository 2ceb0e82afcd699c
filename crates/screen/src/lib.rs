//! The GM's screen and the players' pages. None holds a rule: all send the same commands as the terminal.
//!
//! **Internal to wilddie.** Any release may change this crate; depend on `wilddie-rules` instead.

pub mod assets;
pub mod pages;
