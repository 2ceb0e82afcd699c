//! How the server runs, who else may come to it, and going back to a backup.

use std::net::Ipv4Addr;
use std::path::PathBuf;

use clap::{Args, Subcommand};

#[derive(Clone, Debug, Default, Args)]
pub struct ServeArgs {
    /// 0 takes any free port [default: 8606, or another if that is busy]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Print the link, and leave the browser alone
    #[arg(long)]
    pub no_open: bool,
    /// Let the players' phones reach their pages over the local network
    #[arg(long)]
    pub lan: bool,
    /// The same, on this one of the computer's addresses
    #[arg(long, value_name = "IP")]
    pub lan_address: Option<Ipv4Addr>,
    /// Also let a tablet on that network reach the GM's screen, by a link with a key of its own
    #[arg(long)]
    pub tablet: bool,
    /// Let players online reach their pages at this address, through your tunnel or proxy
    #[arg(long, value_name = "https://HOST")]
    pub public_url: Option<String>,
    /// The port on 127.0.0.1 that the tunnel or proxy forwards to [default: 8607]
    #[arg(long, value_name = "N", requires = "public_url")]
    pub public_port: Option<u16>,
}

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum Invite {
    /// Give players links to their characters' pages, and list all links
    #[command(after_help = "Examples:\n  invite\n  invite Rhea\n  invite --table\n  invite --new 3")]
    Invite {
        /// [default: every player character, and the table view]
        who: Option<String>,
        /// The read-only view for a TV
        #[arg(long)]
        table: bool,
        /// So many new players, who make their characters on their phones
        #[arg(long, value_name = "N", conflicts_with_all = ["who", "table"], value_parser = clap::value_parser!(u32).range(1..=12))]
        new: Option<u32>,
    },
    /// End a link for good; `invite` then makes a new one
    Revoke {
        #[arg(required_unless_present = "table")]
        who: Option<String>,
        /// The read-only view for a TV
        #[arg(long)]
        table: bool,
    },
}

#[derive(Clone, Debug, Args)]
#[command(after_help = "Examples:\n  restore\n  restore --latest\n  restore friday.wilddie")]
pub struct RestoreArgs {
    /// A file that `backup` wrote, or a name from the list
    pub file: Option<PathBuf>,
    /// The newest automatic backup that is whole
    #[arg(long, conflicts_with = "file")]
    pub latest: bool,
}
