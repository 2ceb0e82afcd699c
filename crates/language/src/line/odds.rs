//! The words of `odds` and `sim`.

use clap::{Args, Subcommand, value_parser};

use super::act::Act;

#[derive(Clone, Debug, Subcommand)]
pub enum OddsOf {
    /// Every damage code against every resistance
    #[command(
        after_help = "Examples:\n  odds table --damage 4D,5D --resistance 2D..4D\n  odds table --chart vehicle --csv"
    )]
    Table(TableArgs),
    #[command(flatten)]
    Act(Act),
}

#[derive(Clone, Debug, Args)]
pub struct TableArgs {
    /// Codes with commas between them; 3D..5D is every pip from one to the other
    #[arg(long, value_name = "CODES", default_value = "3D,4D,5D,6D")]
    pub damage: String,
    #[arg(long, value_name = "CODES", default_value = "2D,3D,4D")]
    pub resistance: String,
    /// character, droid, vehicle or structure
    #[arg(long, default_value = "character")]
    pub chart: String,
    /// complication, drop or off [default: as the table plays]
    #[arg(long, value_name = "MODE")]
    pub wild: Option<String>,
    /// Print it for a spreadsheet
    #[arg(long)]
    pub csv: bool,
}

#[derive(Clone, Debug, Args)]
pub struct SimArgs {
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=100_000_000))]
    pub trials: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// A prepared scene, with the party in it [default: the one being played]
    #[arg(long)]
    pub scene: Option<String>,
    /// A fight that lasts longer is undecided
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..=1000))]
    pub rounds: u32,
    /// Try each of several values: guards=2..12, Rhea.blaster=4D..6D or range=short,long
    #[arg(long, value_name = "WHAT=VALUES")]
    pub vary: Option<String>,
    /// Propose how many of this group give the danger that is asked for
    #[arg(long, value_name = "WHO")]
    pub fair: Option<String>,
    /// easy, manageable, risky, toss-up or deadly
    #[arg(long, value_name = "LEVEL", default_value = "risky")]
    pub danger: String,
    /// A band, or meters [default: short, or what the chase says]
    #[arg(long)]
    pub range: Option<String>,
    /// The side that acts first [default: initiative is rolled]
    #[arg(long, value_name = "SIDE")]
    pub first: Option<String>,
    /// skilled (those whose average dodge beats the range), never or always
    #[arg(long, value_name = "WHO", default_value = "skilled")]
    pub dodge: String,
    /// random, or focus (a side fires on one foe until it falls)
    #[arg(long, value_name = "HOW", default_value = "random")]
    pub target: String,
    /// in-hand or strongest
    #[arg(long, value_name = "WHICH", default_value = "in-hand")]
    pub weapon: String,
    /// Attacks a round
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=10))]
    pub actions: u32,
    /// never, or a Character Point on each attack, or on each roll to resist
    #[arg(long, value_name = "ON", default_value = "never")]
    pub points: String,
    /// In a chase: prudent (what an average roll manages) or fastest
    #[arg(long, value_name = "HOW", default_value = "prudent")]
    pub speed: String,
    /// When important characters spend a Force Point on an attack: never, when-hurt or at-once
    #[arg(long, visible_aliases = ["fate-points"], value_name = "WHEN", default_value = "never")]
    pub force_points: String,
    /// Whoever has a grenade throws it, if it would catch two foes and no friend
    #[arg(long)]
    pub grenades: bool,
    /// For grenades off the map: how far apart those of a side stand
    #[arg(long, value_name = "METERS", default_value = "3", requires = "grenades")]
    pub spacing: String,
    /// Whoever has learnt first aid tends important friends who are dying or badly wounded
    #[arg(long, visible_alias = "first-aid")]
    pub medpacs: bool,
    /// Those with powers or spells raise the ones that help in a fight
    #[arg(long, visible_alias = "spells")]
    pub powers: bool,
    /// Extras run once so much of their side is down
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..=100))]
    pub extras_run_at: Option<u8>,
}
