//! The commands for buildings.

use clap::{Args, Subcommand};

use super::EffortArgs;

#[derive(Clone, Debug, Subcommand)]
pub enum SiteVerb {
    /// Set a shaped charge on a section or a door
    #[command(after_help = "Examples:\n  demolish Bo Depot/gate\n  demolish Bo Depot/gate --damage 9D --fuse 30s")]
    Demolish(Box<DemolishArgs>),
    /// Dig out someone who is trapped; they may try it themselves
    Free {
        helper: String,
        who: String,
        /// It acts at once in any case
        #[arg(long)]
        finish: bool,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Mark heavy activity in a section, which may bring it down at the end of the round
    Disturb { section: String },
    /// Set a section on fire, change how it burns, or let it spread
    Ignite {
        section: String,
        /// light, heavy or severe
        #[arg(default_value = "heavy")]
        blaze: String,
        /// Let the fire that is there reach every neighbour
        #[arg(long, conflicts_with = "blaze")]
        spread: bool,
    },
    /// Put out the fire in a section, or in a whole building
    Extinguish { section: String },
    /// Close an emergency bulkhead over a breach to vacuum
    Seal { section: String },
    /// Put something in a section whose fate matters; `take` removes it
    Fixture {
        section: String,
        #[arg(required = true)]
        name: Vec<String>,
        /// It takes less damage than something fragile
        #[arg(long)]
        sturdy: bool,
        /// What it resists with [default: the rules' own]
        #[arg(long, value_name = "CODE")]
        body: Option<String>,
    },
    /// Make a section or a door as new, as a project with your own time and cost
    #[command(after_help = "Example:\n  rebuild Depot/gate --time 5d --cost 3000")]
    Rebuild {
        section: String,
        #[arg(long, value_name = "DURATION")]
        time: String,
        #[arg(long, value_name = "CREDITS")]
        cost: Option<String>,
        /// Also run the clock to its end
        #[arg(long)]
        finish: bool,
    },
}

#[derive(Clone, Debug, Args)]
pub struct DemolishArgs {
    pub who: String,
    pub section: String,
    /// In place of the rules' own
    #[arg(long, value_name = "CODE")]
    pub damage: Option<String>,
    /// Before any upgrade, in place of the rules' own
    #[arg(long)]
    pub scale: Option<String>,
    /// In place of the rules' own
    #[arg(long)]
    pub difficulty: Option<String>,
    /// [default: it goes off at once]
    #[arg(long, value_name = "DURATION")]
    pub fuse: Option<String>,
    /// Keep to the lesser scale, however good the roll
    #[arg(long)]
    pub no_upgrade: bool,
    /// Count it as a breaching shot
    #[arg(long)]
    pub breach: bool,
    #[command(flatten)]
    pub effort: EffortArgs,
}
