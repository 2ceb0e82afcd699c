//! What a roller can put into any roll: points, a modifier, more actions, and more or less time.

use clap::Args;
use wilddie_rules::checks::Effort;
use wilddie_rules::healing::Pace;

use crate::Error;
use crate::printer::Words;
use crate::value::{optional, parse};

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
    /// Spend a Force Point first, or in OpenD6 a Fate Point on this roll
    #[arg(long, visible_alias = "fate-point")]
    pub force_point: bool,
    /// In Minimal OpenD6, spend so many Hero Points on this roll
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub hero_points: u8,
    /// Buy this many more dice
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub character_points: u8,
    /// Add this to the pool, or take it off
    #[arg(long, value_name = "CODE", allow_hyphen_values = true)]
    pub bonus: Option<String>,
}

#[derive(Clone, Debug, Args)]
pub struct PaceArgs {
    /// Half the time, with half the dice
    #[arg(long, conflicts_with = "careful")]
    pub rush: bool,
    /// Twice the time, with a bonus
    #[arg(long)]
    pub careful: bool,
    /// Double the time so often, from 1 to 3, for a die each
    #[arg(long, value_name = "N", conflicts_with_all = ["rush", "careful"], value_parser = clap::value_parser!(u8).range(1..=3))]
    pub prepare: Option<u8>,
}

pub(crate) fn effort(args: &EffortArgs) -> Result<Effort, Error> {
    let BoostArgs { force_point, hero_points, character_points, ref bonus } = args.boost;
    Ok(Effort {
        force_point,
        hero_points,
        character_points,
        actions: args.actions,
        bonus: optional(bonus, parse)?.unwrap_or_default(),
    })
}

pub(crate) fn pace(args: &PaceArgs) -> Pace {
    match args {
        PaceArgs { rush: true, .. } => Pace::Rushed,
        PaceArgs { careful: true, .. } => Pace::Careful,
        PaceArgs { prepare, .. } => Pace::PREPARED[usize::from(prepare.unwrap_or(0))],
    }
}

impl Words {
    pub(crate) fn effort(self, effort: Effort) -> Words {
        self.option("--actions", effort.actions)
            .flag("--force-point", effort.force_point)
            .unless_usual("--hero-points", effort.hero_points)
            .unless_usual("--character-points", effort.character_points)
            .unless_usual("--bonus", effort.bonus)
    }

    pub(crate) fn pace(self, pace: Pace) -> Words {
        self.flag("--rush", pace == Pace::Rushed)
            .flag("--careful", pace == Pace::Careful)
            .option("--prepare", Some(pace.doublings()).filter(|&doublings| doublings > 1))
    }
}
