//! What comes before and after an evening's play: making characters, and closing the session.

use clap::{Args, Subcommand};

const TERMS: &str = "\
Terms, each of which changes what came before it:
  template=NAME        start from a template; `create --list` shows them
  species=NAME         and bring the attributes into its ranges
  dexterity=3D+1       an attribute, or a Force skill
  blaster=+2D          the dice that a skill adds; without the sign, its whole code
  blaster:pistol=+1D   a specialization
  force-sensitive=yes
  power=NAME           a Force power or a spell
  buy=NAME             from the stock list
  gear=NAME            anything else, for nothing
  drop=NAME            take back a skill, a power, a purchase or a waiver
  credits=N            in place of the usual starting money
  waive=LIMIT          attribute-dice, attribute-range, skill-dice, skill-range, prerequisites, force, powers or credits

Examples:
  create Rhea template=scout
  create Rhea template=pilot dexterity=4D knowledge=2D buy=knife --dry-run";

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum Evening {
    /// Make a new player character within the game's limits
    #[command(after_help = TERMS)]
    Create(CreateArgs),
    /// Accept the character that a player has sent from a phone
    #[command(after_help = "The terms are those of `create`.\n\nExample:\n  approve \"New player 1\" waive=credits")]
    Approve {
        who: String,
        /// Your own changes to it
        #[arg(value_name = "TERM=VALUE")]
        changes: Vec<String>,
    },
    /// Send a character back to its player, to be changed
    Decline {
        who: String,
        /// What the player is told
        text: Vec<String>,
    },
    /// Close the evening
    Session {
        #[command(subcommand)]
        verb: SessionVerb,
    },
}

#[derive(Clone, Debug, Args)]
pub struct CreateArgs {
    #[arg(required_unless_present = "list")]
    pub name: Option<String>,
    #[arg(value_name = "TERM=VALUE")]
    pub terms: Vec<String>,
    /// Show the sheet and what is left to spend, and add nobody
    #[arg(long)]
    pub dry_run: bool,
    /// List the templates and the species
    #[arg(long, conflicts_with = "name")]
    pub list: bool,
}

#[derive(Clone, Debug, Subcommand)]
pub enum SessionVerb {
    /// Award each player character, and write the recaps
    #[command(
        after_help = "Examples:\n  session end cp=5 credits=200\n  session end cp=10 --adventure --conduct Kay=dramatic"
    )]
    End {
        /// cp, fp, dsp or credits
        #[arg(value_name = "WHAT=N")]
        awards: Vec<String>,
        /// End the adventure too, as `adventure end` does
        #[arg(long)]
        adventure: bool,
        /// How someone spent their Force Points, if not heroically
        #[arg(long = "conduct", value_name = "WHO=HOW", requires = "adventure")]
        verdicts: Vec<String>,
    },
}

#[derive(Clone, Debug, Args)]
pub struct LogArgs {
    /// How many commands, counted from the latest [default: 20, or with --session all]
    #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub count: Option<u32>,
    /// Only those with all of these words in them
    #[arg(long, value_name = "WORDS")]
    pub find: Option<String>,
    /// Only those of this session; the first is 1
    #[arg(long, value_name = "N")]
    pub session: Option<u32>,
}
