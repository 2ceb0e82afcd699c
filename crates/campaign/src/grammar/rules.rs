//! Reading and changing the house rules.

use std::path::Path;

use clap::{Args, Subcommand};

/// List the table's options, or change one
#[derive(Clone, Debug, Args)]
#[command(after_help = "Examples:\n  rules\n  rules set wild-one drop")]
pub struct RulesArgs {
    #[command(subcommand)]
    pub change: Option<RulesChange>,
}

#[derive(Clone, Debug, Subcommand)]
pub enum RulesChange {
    /// Change an option
    Set {
        #[arg(value_name = "OPTION")]
        key: String,
        value: String,
    },
}

impl RulesArgs {
    pub fn reads_only(&self) -> bool {
        self.change.is_none()
    }

    /// The file that the terminal must read into the request's sources.
    pub fn file(&self) -> Option<&Path> {
        None
    }
}
