//! The options of a skill roll.

use clap::Args;

use super::PaceArgs;

#[derive(Clone, Debug, Args)]
pub struct CheckArgs {
    pub who: String,
    pub skill: String,
    /// A number or a level, such as moderate or heroic+10
    pub difficulty: Option<String>,
    /// The GM calls for it, so it is not an action
    #[arg(long)]
    pub free: bool,
    /// In place of a difficulty: they roll against it, and lose a tie
    #[arg(long, value_name = "WHO", conflicts_with_all = ["difficulty", "on"])]
    pub against: Option<String>,
    /// What they roll [default: the same skill]
    #[arg(long, value_name = "SKILL", requires = "against")]
    pub against_skill: Option<String>,
    /// The door, section or building that it opens or works, whose jam and ionization count
    #[arg(long, value_name = "TARGET")]
    pub on: Option<String>,
    #[command(flatten)]
    pub pace: PaceArgs,
    /// Combine their efforts into one roll, under this leader
    #[arg(long, value_name = "WHO", conflicts_with = "free")]
    pub leader: Option<String>,
    /// Of the leader's command roll, in place of the rules' own
    #[arg(long, value_name = "DIFFICULTY", requires = "leader")]
    pub command_difficulty: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

#[derive(Clone, Debug, Default, Args)]
pub struct EffortArgs {
    /// The roller's actions this round, in all
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub actions: Option<u32>,
    #[command(flatten)]
    pub boost: BoostArgs,
}

#[derive(Clone, Debug, Default, Args)]
pub struct BoostArgs {
    /// Spend a Force Point first
    #[arg(long)]
    pub force_point: bool,
    /// Buy this many more dice
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub character_points: u8,
    /// Add this to the pool, or take it off
    #[arg(long, value_name = "CODE", allow_hyphen_values = true)]
    pub bonus: Option<String>,
}
