//! Writes the man pages and shell completions of a release archive into the folder that is named.

use std::fs;
use std::path::PathBuf;

use clap::{CommandFactory, ValueEnum};
use clap_complete::Shell;
use wilddie_language::line::Line;

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("name the folder to write into"));
    let [man, completions] = ["man", "completions"].map(|name| folder.join(name));
    [&man, &completions].into_iter().try_for_each(fs::create_dir_all)?;
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut Line::command(), "wilddie", &completions)?;
    }
    clap_mangen::generate_to(Line::command(), man)
}
