//! Reading and changing the house rules.

use std::path::Path;

use clap::{Args, Subcommand};
use wilddie_rules::house_rules::Preset;

use crate::value;

#[derive(Clone, Debug, Args)]
#[command(after_help = "Examples:\n  rules healing\n  rules use stock\n  rules use our-table.toml\n  \
    rules set wild-one drop\n  rules set charts.wounds.3.from 9\n  rules reset charts\n  rules export --all")]
pub struct RulesArgs {
    #[command(subcommand)]
    pub change: Option<RulesChange>,
    /// Only the charts with all of these words: a topic, a key, or anything in them
    #[arg(value_name = "WORD")]
    pub search: Vec<String>,
}

#[derive(Clone, Debug, Subcommand)]
pub enum RulesChange {
    /// Change one setting
    Set {
        /// An option's name, or a key with dots. Rows are counted from 1
        #[arg(id = "rule_key", value_name = "KEY")]
        key: String,
        /// A figure or word; a list or table in TOML; or `none`, to take the setting away
        #[arg(allow_hyphen_values = true)]
        value: String,
    },
    /// Give one setting, a whole chart or everything its preset's value again
    Reset {
        #[arg(id = "rule_key", value_name = "KEY", required_unless_present = "all")]
        key: Option<String>,
        /// Every setting
        #[arg(long, conflicts_with = "rule_key")]
        all: bool,
    },
    /// Play by a preset, with the table's changes to it; or by a rules file
    #[command(
        after_help = "The presets are house, stock, opend6-space, opend6-adventure, opend6-fantasy and minimal.\n\
                      Going over to another game converts every sheet, and `undo` takes that back."
    )]
    Use {
        #[arg(value_name = "PRESET|FILE")]
        rules: String,
        /// Say what going over to a preset would change, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Print the table's changes as a rules file
    Export {
        /// Every setting, changed or not
        #[arg(long)]
        all: bool,
    },
}

impl RulesArgs {
    pub fn reads_only(&self) -> bool {
        matches!(self.change, None | Some(RulesChange::Export { .. } | RulesChange::Use { dry_run: true, .. }))
    }

    /// The file that the terminal must read into the request's sources.
    pub fn file(&self) -> Option<&Path> {
        match &self.change {
            Some(RulesChange::Use { rules, .. }) if value::word::<Preset>(rules).is_err() => Some(Path::new(rules)),
            _ => None,
        }
    }
}
