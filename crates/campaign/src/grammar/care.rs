//! The commands that heal and repair.

use clap::{Args, Subcommand};

use super::{BoostArgs, EffortArgs};

#[derive(Clone, Debug, Subcommand)]
pub enum CareVerb {
    /// Start resting: a short rest clears stuns, and a long one earns a roll to heal
    #[command(after_help = "Examples:\n  rest heroes\n  rest Rhea --long\n  wait --for heroes")]
    Rest {
        who: String,
        /// For longer, with a bonus to the roll
        #[arg(long, overrides_with = "active")]
        long: bool,
        /// While working or adventuring, with a penalty to the roll
        #[arg(long)]
        active: bool,
    },
    /// Stop the death rolls of the mortally wounded, for a while
    Stabilize(TendArgs),
    /// Wake someone whom a wound or too many stuns put out
    Revive(TendArgs),
    /// Use one of the helper's medpacs
    #[command(after_help = "Examples:\n  medpac Imre Rhea\n  medpac Rhea Rhea --finish")]
    Medpac {
        #[command(flatten)]
        tend: TendArgs,
        /// Open only this compartment [default: each that is needed]
        #[arg(long, value_parser = ["wound", "stun"])]
        pack: Option<String>,
    },
    /// Put someone in a bacta tank, or a Shard in a tank of its mineral water
    Bacta(TendArgs),
    /// Operate, which starts a long recovery
    Surgery(TendArgs),
    /// Lay a Shard in the springs of its home world
    Springs {
        who: String,
        #[command(flatten)]
        work: WorkArgs,
    },
    /// Heal or mend by your own word, as for the Force or a jury-rig
    Heal {
        who: String,
        /// By how many levels
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
        levels: u8,
        /// All the way
        #[arg(long, conflicts_with = "levels")]
        fully: bool,
    },
    /// Define a medicine
    #[command(after_help = "Terms: bonus (to whoever treats the patient), stamina (to the patient's healing rolls), \
                            time (of rest and tanks), cost\n\nExample:\n  medicine knitwort stamina=+1D time=50% cost=80")]
    Medicine {
        name: String,
        #[arg(required = true, value_name = "TERM=VALUE")]
        terms: Vec<String>,
    },
    /// Give someone a medicine, which works until they are healthy
    Dose { who: String, medicine: String },
    /// Stop someone's treatments, repairs and rest
    Interrupt { who: String },

    /// Repair a droid, a suit, a vehicle, a cybernetic part, armor or a weapon
    #[command(after_help = "Examples:\n  repair Imre Clamp --staged --finish\n  repair Imre Rhea --item vest")]
    Repair(Box<RepairArgs>),
    /// Have a lightly damaged droid shut down and repair itself
    SelfRepair {
        who: String,
        /// Twice the time, with a bonus
        #[arg(long)]
        careful: bool,
        #[command(flatten)]
        work: WorkArgs,
    },
    /// Renew a droid's supplies for self-repair
    Mecpac(TendArgs),
    /// Restart a droid or a suit early
    Reboot(TendArgs),
    /// Install a Shard in a droid's body
    Install {
        #[command(flatten)]
        tend: TendArgs,
        /// The body is not of the model that it had
        #[arg(long)]
        other_model: bool,
    },
    /// Have a Mareen climb out of its suit
    LeaveSuit { who: String },
    /// Have a Mareen climb into its suit
    EnterSuit { who: String },
    /// Roll whether a Mareen can bear to leave its suit's looks unrepaired
    Compulsion {
        who: String,
        #[command(flatten)]
        boost: BoostArgs,
    },
    /// Have a Mareen build a new suit
    #[command(after_help = "Examples:\n  build-suit Fin --steps 3 --finish\n  build-suit Fry --mentor Fin")]
    BuildSuit(Box<BuildArgs>),
}

#[derive(Clone, Debug, Args)]
pub struct TendArgs {
    pub helper: String,
    pub patient: String,
    #[command(flatten)]
    pub work: WorkArgs,
}

#[derive(Clone, Debug, Args)]
pub struct WorkArgs {
    /// Also run the clock to its end
    #[arg(long)]
    pub finish: bool,
    /// Your own number or level, in place of the chart's
    #[arg(long)]
    pub difficulty: Option<String>,
    /// How long it takes, in place of the chart's time
    #[arg(long, value_name = "DURATION")]
    pub time: Option<String>,
    /// What it costs, in place of the chart's price
    #[arg(long, value_name = "CREDITS")]
    pub cost: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

#[derive(Clone, Debug, Args)]
pub struct PaceArgs {
    /// Half the time, with half the dice
    #[arg(long, conflicts_with = "careful")]
    pub rush: bool,
    /// Twice the time, with a bonus
    #[arg(long)]
    pub careful: bool,
}

#[derive(Clone, Debug, Args)]
pub struct RepairArgs {
    #[command(flatten)]
    pub tend: TendArgs,
    /// A level easier, to mend one level
    #[arg(long)]
    pub staged: bool,
    #[command(flatten)]
    pub pace: PaceArgs,
    /// A suit's looks
    #[arg(long)]
    pub cosmetic: bool,
    /// Their armor, a weapon or a cybernetic part [default: the first thing that is damaged]
    #[arg(long, visible_alias = "part", value_name = "BELONGING", conflicts_with = "cosmetic")]
    pub item: Option<String>,
    /// Of a vehicle: moves, maneuverability, shields, drive or breakdown
    #[arg(long, conflicts_with_all = ["cosmetic", "item"])]
    pub system: Option<String>,
    /// In place of the usual one
    #[arg(long)]
    pub skill: Option<String>,
    /// Leave a droid slightly damaged, to save on parts
    #[arg(long, conflicts_with = "staged")]
    pub leave_superficial: bool,
}

#[derive(Clone, Debug, Args)]
pub struct BuildArgs {
    pub who: String,
    /// More steps are easier, and take longer [default: those of an unfinished suit, or else 1]
    #[arg(long, value_name = "N")]
    pub steps: Option<usize>,
    #[command(flatten)]
    pub pace: PaceArgs,
    /// Accept so many successes with a wild 1, each with a quirk, and do not spend time on them again
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub quirks: usize,
    /// Rent a habitat by the hour
    #[arg(long)]
    pub habitat: bool,
    /// For a first suit: it takes long, needs no rolls, and teaches the skill
    #[arg(long, value_name = "WHO", conflicts_with_all = ["steps", "rush", "careful", "quirks", "habitat"])]
    pub mentor: Option<String>,
    #[command(flatten)]
    pub work: WorkArgs,
}
