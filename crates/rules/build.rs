//! Turns the default rule set into JSON. Parsing its TOML would take a good part of every run of the program.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// Those of `HOUSE` in `preset.rs`. A test holds the two against each other.
const FILES: [&str; 9] = ["house", "care", "movement", "starships", "structures", "map", "force", "skills", "gear"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=presets");
    let text: String =
        FILES.iter().map(|name| fs::read_to_string(format!("presets/{name}.toml"))).collect::<Result<_, _>>()?;
    let json = serde_json::to_string(&text.parse::<toml::Table>()?)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("house.json"), json)?)
}
