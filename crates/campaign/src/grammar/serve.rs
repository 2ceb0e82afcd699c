//! How the server runs.

use clap::Args;

#[derive(Clone, Debug, Default, Args)]
pub struct ServeArgs {
    /// 0 takes any free port [default: 8606, or another if that is busy]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Print the link, and leave the browser alone
    #[arg(long)]
    pub no_open: bool,
}
