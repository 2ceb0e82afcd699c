//! The map as a whole: importing it, its picture, and clearing it.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

#[derive(Clone, Debug, Args)]
#[command(after_help = "Examples:\n  map\n  map import tavern.dd2vtt\n  map building Tavern --material timber\n  \
    map import sketch.png --width 40\n  map scale 2,3 8,3 10\n  map share")]
pub struct MapArgs {
    #[command(subcommand)]
    pub change: Option<MapChange>,
}

#[derive(Clone, Debug, Subcommand)]
pub enum MapChange {
    /// Take a Universal VTT file as this scene's map, or a plain picture as its background
    Import {
        /// .dd2vtt, .uvtt or .df2vtt; or PNG, JPEG or WebP
        file: PathBuf,
        /// The side of one square of a Universal VTT file [default: 1.5]
        #[arg(long, value_name = "METERS")]
        square: Option<String>,
        /// The width of a plain picture [default: 30]
        #[arg(long, value_name = "METERS", conflicts_with = "square")]
        width: Option<String>,
    },
    /// Scale the picture, by saying how far apart two points on it really are
    Scale {
        #[arg(value_name = "X,Y")]
        from: String,
        #[arg(value_name = "X,Y")]
        to: String,
        meters: String,
    },
    /// Turn the rooms that the walls enclose into a building, which can be breached, burnt and brought down
    Building {
        name: String,
        /// Of its walls, from the rules' list
        #[arg(long)]
        material: Option<String>,
        /// What its doors are made of, from the rules' list
        #[arg(long, value_name = "MATERIAL")]
        doors: Option<String>,
    },
    /// Send the picture to the players. It shows every room, whether or not they have seen it
    Share,
    /// Stop sending the picture to the players
    Unshare,
    /// Have the players' pages forget the walls that they have seen
    Forget,
    /// Take everything off the map. Nobody leaves the scene
    Clear {
        /// Only the picture
        #[arg(long)]
        picture: bool,
    },
}

impl MapArgs {
    /// The file that the terminal must read into the request's sources.
    pub fn file(&self) -> Option<&Path> {
        if let Some(MapChange::Import { file, .. }) = &self.change { Some(file) } else { None }
    }
}
