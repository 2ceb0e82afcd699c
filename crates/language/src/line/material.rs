//! Sheets on their way in, on their way out, and in the library.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, ValueEnum};

use crate::roster::CastArgs;

#[derive(Clone, Debug, Default, Args)]
pub struct ImportArgs {
    /// Show what was understood, and add nobody
    #[arg(long)]
    pub dry_run: bool,
    /// In place of the block's own name
    #[arg(long)]
    pub name: Option<String>,
    /// Rewrite a block of another D6 game in this game's attributes and skills
    #[arg(long)]
    pub convert: bool,
    /// Leave out the block with this number; the first is 1
    #[arg(long, value_name = "N")]
    pub skip: Vec<usize>,
    /// The kind to add, in place of what the block suggests
    #[arg(long)]
    pub kind: Option<String>,
    #[command(flatten)]
    pub cast: CastArgs,
}

#[derive(Clone, Debug, Default, Args)]
#[command(after_help = "Examples:\n  export -o everyone.toml\n  export Rhea --format text\n  \
                        export heroes -o party.html\n  export foes -o foes.html --secrets\n  export --scenes -o adventure.toml\n  export --format log")]
pub struct ExportArgs {
    /// Names, groups or sides [default: everyone]
    #[arg(value_name = "WHO")]
    pub who: Vec<String>,
    /// [default: by the file's extension, else toml]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// A new file, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Whole scenes for another GM, with their maps, notes and countdowns; the names are then of scenes
    #[arg(long)]
    pub scenes: bool,
    /// Keep the GM's notes, and those whom the players cannot see, in html, text and csv too
    #[arg(long)]
    pub secrets: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// Whole sheets, to import again
    Toml,
    /// The same in JSON
    Json,
    /// Stat blocks
    Text,
    /// A table for a spreadsheet
    Csv,
    /// Sheets to print
    Html,
    /// The log, in Markdown
    Log,
    /// The JSON Schema of toml and json
    Schema,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Text => "txt",
            Format::Log => "md",
            Format::Schema => "schema.json",
            other => other.into(),
        }
    }

    /// Whether it is for people to read, and so may be handed to the players.
    pub fn is_handout(self) -> bool {
        matches!(self, Format::Html | Format::Text | Format::Csv)
    }

    pub fn of_file(file: &Path) -> Option<Format> {
        let extension = file.extension()?;
        Format::value_variants().iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

#[derive(Clone, Debug, Args)]
#[command(after_help = "Examples:\n  library\n  library add dock guard --count 6\n  \
                        library add arc pike --to Rhea\n  library save Rhea\n  library save --as \"Dock ambush\"")]
pub struct LibraryArgs {
    #[command(subcommand)]
    pub verb: Option<LibraryVerb>,
}

#[derive(Clone, Debug, Subcommand)]
pub enum LibraryVerb {
    /// List what the library holds
    List {
        /// Only what has all of these words in its name, kind or description
        words: Vec<String>,
    },
    /// Add a template or a scene to the campaign, or give a weapon or armor
    Add {
        #[arg(required = true, value_name = "TEMPLATE")]
        template: Vec<String>,
        /// Who gets a weapon or armor
        #[arg(long, value_name = "WHO", conflicts_with_all = ["dry_run", "name", "kind", "count", "side", "scene", "pc", "important", "hidden"])]
        to: Option<String>,
        #[command(flatten)]
        how: ImportArgs,
    },
    /// Keep someone, or the scene being played, for any campaign
    Save {
        /// A name, a group or a side [default: the scene, without the party]
        #[arg(value_name = "WHO")]
        who: Option<String>,
        /// Its name in the library [default: its own]
        #[arg(long = "as", value_name = "NAME")]
        name: Option<String>,
        /// Write over one of that name
        #[arg(long)]
        replace: bool,
    },
    /// Keep a template for new characters
    #[command(after_help = "The terms are those of `create`, and about=TEXT.\n\nExample:\n  library template Sniper \
                      template=soldier drop=grenade sneak=+1D")]
    Template(RecipeArgs),
    /// Keep a species for new characters
    #[command(
        after_help = "Terms: an attribute's least and most, any (for all of them), move, dice (for attributes, with \
                      a player character's 6D),\nskill-dice, most-on-a-skill, kind and about\n\nExample:\n  library species Ogre strength=3D/6D move=9/11"
    )]
    Species(RecipeArgs),
    /// Take one of your own out of the library, for good
    Delete {
        #[arg(required = true, value_name = "TEMPLATE")]
        template: Vec<String>,
    },
}

#[derive(Clone, Debug, Args)]
pub struct RecipeArgs {
    pub name: String,
    #[arg(value_name = "TERM=VALUE")]
    pub terms: Vec<String>,
    /// Write over one of that name
    #[arg(long)]
    pub replace: bool,
}

impl LibraryArgs {
    pub fn changes_campaign(&self) -> bool {
        matches!(&self.verb, Some(LibraryVerb::Add { how, .. }) if !how.dry_run)
    }

    pub fn changes_library(&self) -> bool {
        matches!(
            self.verb,
            Some(
                LibraryVerb::Save { .. }
                    | LibraryVerb::Template(_)
                    | LibraryVerb::Species(_)
                    | LibraryVerb::Delete { .. }
            )
        )
    }
}
