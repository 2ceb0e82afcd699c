//! The commands for moving, vehicles and chases.

use clap::{Args, Subcommand};

use super::EffortArgs;

#[derive(Clone, Debug, Subcommand)]
pub enum MoveVerb {
    /// Move for a round, on foot or by vehicle
    #[command(after_help = "Examples:\n  move Rhea high moderate\n  move Skiff all-out --maneuver jump=12\n  \
                            move Rhea cruising difficult --swim")]
    Move {
        who: String,
        #[command(flatten)]
        leg: LegArgs,
        /// In a chase, stop swimming or climbing
        #[arg(long, conflicts_with_all = ["swim", "climb"])]
        run: bool,
        #[arg(long, conflicts_with = "climb")]
        swim: bool,
        #[arg(long)]
        climb: bool,
    },
    /// Let someone pick their own speed and move: the fastest that an average roll would manage
    Drive { who: String },
    /// Ram with a vehicle
    #[command(after_help = "Example:\n  ram Skiff Truck high easy --dodge")]
    Ram {
        who: String,
        target: String,
        #[command(flatten)]
        leg: LegArgs,
        /// The target dodges
        #[arg(long, overrides_with = "full_dodge")]
        dodge: bool,
        /// The same, as the target's only action
        #[arg(long)]
        full_dodge: bool,
    },
    /// Crash-land a vehicle, or bring it to a stop at once
    Land {
        who: String,
        /// [default: the rules' own, or the terrain's if that is harder]
        #[arg(long)]
        difficulty: Option<String>,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Have someone hit something at the speed that they are going
    Collide {
        who: String,
        #[arg(value_name = "TARGET")]
        other: Option<String>,
        /// head-on, t-bone or sideswipe
        #[arg(long)]
        angle: Option<String>,
        /// In place of their own
        #[arg(long)]
        speed: Option<String>,
        /// What a soft obstacle takes off the damage
        #[arg(long, value_name = "CODE")]
        give: Option<String>,
    },
    /// Have someone fall
    Fall {
        who: String,
        meters: String,
        /// low or high
        #[arg(long, default_value = "standard")]
        gravity: String,
    },
    /// Go a long way, with the clock running
    #[command(after_help = "Examples:\n  travel heroes cruising 9h --terrain moderate\n  travel Skiff all-out 1h")]
    Travel {
        who: String,
        speed: String,
        duration: String,
        #[arg(long, value_name = "DIFFICULTY", default_value = "very-easy")]
        terrain: String,
        /// March with no breaks
        #[arg(long)]
        forced: bool,
        /// Make each roll against fatigue so many levels harder
        #[arg(long, value_name = "LEVELS", default_value_t = 0, allow_hyphen_values = true)]
        #[arg(value_parser = clap::value_parser!(i32).range(-5..=5))]
        arduous: i32,
    },
    /// Start a chase, change it, join it, or with `end` end it
    #[command(after_help = "Examples:\n  chase Skiff bikes --gap 300 --terrain moderate --escape 1000\n  \
                            chase --course 0=easy,600=difficult\n  chase end")]
    Chase(Box<ChaseArgs>),
    /// Put someone in a vehicle, on a mount or in a section; `out` takes them out
    #[command(after_help = "Examples:\n  put Rhea Skiff --as pilot\n  put Rhea out")]
    Put(PutArgs),
    /// Get out of a vehicle, as an action
    Eject { who: String },
}

#[derive(Clone, Debug, Args)]
pub struct LegArgs {
    /// stopped, cautious, cruising, high or all-out
    pub speed: String,
    /// A level or a number [default: the chase's, or that of their last move]
    #[arg(value_name = "DIFFICULTY")]
    pub terrain: Option<String>,
    /// What it adds to the difficulty, or a name: bootlegger-turn, extreme-climb, extreme-dive, extreme-turn, jump,
    /// loop or rotate, with =N for more than the least
    #[arg(long)]
    pub maneuver: Option<String>,
    /// Go only part of the distance
    #[arg(long)]
    pub meters: Option<String>,
    /// There is nothing to hit
    #[arg(long)]
    pub clear: bool,
    /// What a collision would be with
    #[arg(long, value_name = "TARGET", conflicts_with = "clear")]
    pub into: Option<String>,
    /// What a soft obstacle takes off the damage
    #[arg(long, value_name = "CODE")]
    pub give: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

#[derive(Clone, Debug, Args)]
pub struct ChaseArgs {
    /// The quarry, then the pursuers
    pub who: Vec<String>,
    /// What those who are named are to a running chase: pursuer or quarry [default: pursuer]
    #[arg(long = "as", value_name = "ROLE", requires = "who")]
    pub role: Option<String>,
    /// The quarry's lead; for those who join, how far they are behind the last
    #[arg(long, value_name = "METERS")]
    pub gap: Option<String>,
    /// For the whole track [default: very-easy]
    #[arg(long, value_name = "DIFFICULTY")]
    pub terrain: Option<String>,
    /// Where each stretch of terrain begins
    #[arg(long, value_name = "METERS=DIFFICULTY", value_delimiter = ',')]
    pub course: Vec<String>,
    /// The speed of everyone named, or with nobody named of every runner [default: their own]
    #[arg(long)]
    pub speed: Option<String>,
    /// It ends when a pursuer draws level
    #[arg(long)]
    pub caught: bool,
    /// It ends when the quarry leads by this much
    #[arg(long, value_name = "METERS")]
    pub escape: Option<String>,
    /// It ends when someone gets this far
    #[arg(long, value_name = "METERS")]
    pub finish: Option<String>,
}

#[derive(Clone, Debug, Args)]
pub struct PutArgs {
    pub who: String,
    #[arg(value_name = "TARGET")]
    pub place: String,
    /// pilot, gunner or passenger [default: the seat that they have, else passenger; on a mount with no rider, pilot]
    #[arg(long = "as", value_name = "SEAT")]
    pub seat: Option<String>,
    /// Out of harm's way, unless the vehicle is destroyed
    #[arg(long)]
    pub safe: bool,
    /// In a section: the dice that cover takes off the debris
    #[arg(long, value_name = "CODE")]
    pub shelter: Option<String>,
    /// In a section: right where it is struck, for more damage
    #[arg(long)]
    pub at_impact: bool,
}
