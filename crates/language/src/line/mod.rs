//! The one grammar, for the shell, the prompt, scripts, the screen and the HTTP API.
//!
//! Values stay text here. Most can only be judged against the campaign, and a wrong one is a refusal, not a
//! mistake of usage.

mod act;
mod evening;
mod help;
mod map;
mod material;
mod odds;
mod request;
mod rules;
mod serve;

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};
use wilddie_rules::referee::Authority;

pub use act::Act;
pub use evening::{CreateArgs, Evening, LogArgs, SessionVerb};
pub use map::{MapArgs, MapChange};
pub use material::{ExportArgs, Format, ImportArgs, LibraryArgs, LibraryVerb, RecipeArgs};
pub use odds::{OddsOf, SimArgs, TableArgs};
pub use request::Request;
pub(crate) use request::starts_with_negative_point;
pub use rules::{RulesArgs, RulesChange};
pub use serve::{Invite, RestoreArgs, ServeArgs};

pub use crate::words::{join, quote, split};

const EXAMPLES: &str = "\
Examples:
  wilddie                                    open the GM's screen
  wilddie demo                               watch a sample fight
  wilddie import guard.txt --count 6         add six from a stat block
  wilddie add character Rhea strength=3D blaster=5D weapon=4D --pc
  wilddie attack g1-3 Rhea --range medium    three guards fire
  wilddie hit Rhea 5D -r resistance=14       with real dice
  wilddie odds attack Rhea g1                before rolling
  wilddie sim                                how dangerous is this fight?
  wilddie undo

`wilddie help COMMAND` explains one command.";

#[derive(Clone, Debug, Parser)]
#[command(name = "wilddie", version, about = "The referee for the D6 System", after_help = EXAMPLES)]
#[command(args_override_self = true, max_term_width = 120)]
pub struct Line {
    #[command(subcommand)]
    pub verb: Option<Verb>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// The campaign file [default: $WILDDIE_CAMPAIGN, else one in your data folder]
    #[arg(short, long, global = true, value_name = "FILE")]
    pub campaign: Option<PathBuf>,
    /// Answer with one JSON object, and ask no questions
    #[arg(long, global = true)]
    pub json: bool,
    /// Fix the faces of each named roll
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// A roll made with real dice: attack=14, Rhea.resistance=9w1, or faces, as in damage=w6,w2,3,4
    #[arg(short, long = "roll", global = true, value_name = "NAME=TOTAL")]
    pub rolls: Vec<String>,
    /// Answer a question in advance: stay-awake, react, shields, character-point, wild-one, go-on or ignite
    #[arg(long = "choose", global = true, value_name = "NAME=ANSWER")]
    pub choices: Vec<String>,
    /// Do it though the rules say no; the log records that
    #[arg(long, global = true)]
    pub overrule: bool,
}

impl Options {
    pub fn authority(&self) -> Authority {
        if self.overrule { Authority::GameMaster } else { Authority::Rules }
    }
}

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum Verb {
    #[command(flatten)]
    Act(Act),
    #[command(flatten)]
    Amend(Amend),
    #[command(flatten)]
    Query(Query),
    #[command(flatten)]
    History(History),
    #[command(flatten)]
    Invite(Invite),
    #[command(flatten)]
    Evening(Evening),
    /// Add a sample scene, or a whole adventure
    Sample {
        #[arg(value_parser = ["adventure", "fight", "chase", "siege", "space"], default_value = "fight")]
        scene: String,
    },
    /// Templates and prepared scenes, kept across campaigns; by itself, list them
    Library(LibraryArgs),
    /// Show the map of this scene, or import, share or clear it
    Map(MapArgs),
    #[command(flatten)]
    Host(Host),
}

/// Second thoughts: a command runs again, and so does all that came after it, with every other die unchanged.
#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum Amend {
    /// Spend Character Points on a roll of the last command, or of an earlier one in this round
    #[command(
        after_help = "Examples:\n  spend Rhea 1\n  spend Rhea 2 --on resistance#2 -r extra=7\n  spend Bo --entry 41"
    )]
    Spend {
        who: String,
        #[arg(value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=20))]
        points: u8,
        /// Which of their rolls; `resistance#2` is the second of that name [default: their last]
        #[arg(long, value_name = "ROLL")]
        on: Option<String>,
        #[command(flatten)]
        which: EntryArgs,
    },
    /// Correct the last command, or an earlier one in this round: a forgotten modifier, a wild 1, a mistyped roll or a
    /// wrong option
    #[command(after_help = "Examples:\n  amend Rhea.resistance --bonus +1\n  amend attack --wild drop\n  \
                            amend -r attack=12\n  amend -- --range long --cover 1/2")]
    Amend {
        /// The roll to change, as NAME, WHO.NAME or NAME#2 [default: the first that fits]
        roll: Option<String>,
        /// Add this to the roll
        #[arg(long, value_name = "CODE", allow_hyphen_values = true)]
        bonus: Option<String>,
        /// Rule on its wild 1: drop, or complication
        #[arg(long, value_name = "RULING")]
        wild: Option<String>,
        /// To drop the wild 1 of a typed total: the highest of its other dice
        #[arg(long, value_name = "FACE", requires = "wild", value_parser = clap::value_parser!(u8).range(1..=6))]
        highest: Option<u8>,
        #[command(flatten)]
        which: EntryArgs,
        /// Options to add to the command itself
        #[arg(last = true, value_name = "OPTIONS")]
        more: Vec<String>,
    },
    /// After a throw: say how far someone really was from the blast
    #[command(after_help = "Example:\n  place g1=1 g2=7")]
    Place {
        #[arg(required = true, value_name = "TARGET=METERS")]
        victims: Vec<String>,
        #[command(flatten)]
        which: EntryArgs,
    },
}

#[derive(Clone, Debug, Args)]
pub struct EntryArgs {
    /// An earlier command of this round, by its number in the log [default: the last]
    #[arg(long, value_name = "N")]
    pub entry: Option<u64>,
}

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum Query {
    /// Show the roster, or one sheet
    Show {
        #[arg(value_name = "WHO")]
        name: Option<String>,
    },
    /// Work out the odds of a command without doing it
    #[command(after_help = "Examples:\n  odds roll 4D+2 --vs moderate\n  odds attack Rhea g1 --range long\n  \
                            odds hit Rhea 4D --times 4\n  odds table --damage 4D..6D")]
    Odds {
        #[command(subcommand)]
        of: OddsOf,
        /// Repeat it this often, with no time passing
        #[arg(long, global = true, value_name = "N", default_value_t = 1)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=100))]
        times: u32,
    },
    /// Play the scene to its end many times, and say how dangerous it is; nothing changes
    #[command(after_help = "Examples:\n  sim\n  sim --range medium --dodge always\n  sim --vary guards=2..12\n  sim \
                      --scene Docks --fair thugs --danger risky")]
    Sim(SimArgs),
    /// Compare the ways to mend each casualty: chance, risk, time and cost
    #[command(after_help = "Examples:\n  recovery\n  recovery Rhea --by Imre")]
    Recovery {
        /// [default: everyone here who is hurt or damaged]
        who: Option<String>,
        /// Who does the work [default: whoever of their side has the best chance]
        #[arg(long, value_name = "WHO")]
        by: Option<String>,
    },
    /// Turn a Move into speeds, or km/h into a Move
    #[command(after_help = "Examples:\n  speeds 100\n  speeds Skiff\n  speeds 290kmh --at high")]
    Speeds {
        /// A Move, someone who has one, or a figure that ends in kmh
        #[arg(value_name = "WHO")]
        of: String,
        /// The speed that the km/h are at
        #[arg(long, value_name = "SPEED", default_value = "all-out")]
        at: String,
    },
    /// Give the range, cover and arcs between two on the map
    Measure {
        #[arg(value_name = "WHO")]
        from: String,
        #[arg(value_name = "TARGET")]
        to: String,
    },
    /// Read the recap of the last session
    Recap {
        /// The one that is safe to read out
        #[arg(long)]
        players: bool,
    },
    /// List the stock weapons and armor, and the Force powers
    Gear,
    /// Show the charts and options that the table plays by, or change them
    Rules(RulesArgs),
    /// Write out sheets, or the log
    Export(ExportArgs),
}

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum History {
    /// Take back the last command, or the one that is waiting for an answer
    Undo,
    /// Do again what was last undone
    Redo,
    /// Read what has happened
    #[command(after_help = "Examples:\n  log 50\n  log --find \"Rhea wounded\"\n  log --session 2")]
    Log(LogArgs),
    /// Answer the open question
    Answer {
        id: u64,
        /// A choice, a total or faces; `roll` leaves this roll to wilddie, and `auto` all that remain
        value: Vec<String>,
    },
    /// Give up the command that is waiting for an answer
    Cancel,
}

/// What touches the GM's own machine, and so is for the terminal only.
#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum Host {
    /// Add participants from stat blocks, tables, or the files of other tools
    #[command(after_help = "Examples:\n  import guard.txt --count 6\n  import - --dry-run")]
    Import {
        /// Text, CSV, TSV, xlsx, Markdown, JSON or TOML; `-` is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        how: ImportArgs,
    },
    /// Run a script of commands, one to a line: all of them, or on an error none
    Run {
        /// `-` is standard input
        file: PathBuf,
    },
    /// Play at a prompt, with history and completion
    Play,
    /// Watch a sample fight; nothing is saved
    Demo,
    /// Open the GM's screen in the browser; bare `wilddie` does the same
    Serve(ServeArgs),
    /// Copy the campaign to a new file
    Backup { file: PathBuf },
    /// Put a backup in the campaign's place, and keep what was there; by itself, list the backups
    Restore(RestoreArgs),
}

/// With every option built, for looking through. Parsing builds only those of the verb that it meets.
pub fn tree() -> clap::Command {
    let mut tree = Line::command();
    tree.build();
    tree
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_grammar_is_consistent() {
        <super::Line as clap::CommandFactory>::command().debug_assert();
    }
}
