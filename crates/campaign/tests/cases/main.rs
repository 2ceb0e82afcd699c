//! The rules, as cases written in the command language. Each case starts with an empty campaign.
//!
//! ```text
//! == title          starts a case
//! COMMAND           must succeed, and use every roll that it types
//! ! COMMAND         must be refused, with a message and no change
//! ~ COMMAND         must succeed; undo must restore the state before it, and redo the state after
//! = CLAIM...        about the last answer, as `--json` gives it; after a refusal, `error.code` says why
//! ? NAME CLAIM...   about `show NAME`; the NAME * is the whole campaign
//! ```
//!
//! A claim is `KEY=VALUE`, or `KEY~TEXT` for a value that contains the text. A KEY is a JSON path such as
//! `weapons.0.count`, or `[WHO.]ROLL[N].FIELD` for the code, total or difficulty of the Nth roll of that name. The
//! VALUE `none` means absent.
//!
//! No claim may rest on a roll that the case does not type. Those come from a fixed seed; to check that a case
//! holds for other dice, set `WILDDIE_CASE_SEED` to any number.

mod charts;
mod claim;
mod crossings;
mod doubts;
mod games;
mod movement_charts;
mod powers;
mod preparing;
mod questions;
mod rules_files;
mod runner;
mod self_check;
mod structure_charts;
mod typing;

use std::fs;
use std::path::PathBuf;

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "cases", "files"].iter().collect()
}

fn play_file(name: &str) {
    let text = fs::read_to_string(folder().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
    let failures = runner::failures(name, &text);
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

macro_rules! case_files {
    ($($name:ident,)*) => {
        const LISTED: &[&str] = &[$(concat!(stringify!($name), ".case")),*];
        $(
            #[test]
            fn $name() {
                play_file(concat!(stringify!($name), ".case"));
            }
        )*
    };
}

case_files! {
    armor,
    between,
    campaign,
    chases,
    checks,
    combat_options,
    combined_fire,
    corrections,
    cover,
    cyborgs,
    dice,
    difficulty,
    droids,
    effects,
    force,
    force_effects,
    force_powers,
    forecasts,
    games,
    games_examples,
    grenades,
    gunners,
    healing,
    hiding,
    hit_location,
    house_rules,
    improvement,
    initiative,
    last_words,
    lingering,
    map,
    map_play,
    mareens,
    melee,
    minimum_damage,
    movement,
    odds,
    parting,
    points,
    presets,
    pursuit,
    rounds,
    scale,
    scenes,
    second_thoughts,
    severe_injuries,
    shards,
    sheets,
    sieges,
    spans,
    starship_charts,
    starship_crews,
    starship_examples,
    starship_jumps,
    starships,
    stock,
    stock_combat,
    structures,
    table,
    treatment,
    vehicles,
    visibility,
    wounds,
}

#[test]
fn every_case_file_is_listed() {
    let names = fs::read_dir(folder()).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let unlisted: Vec<String> = names.filter(|name| name.ends_with(".case") && !LISTED.contains(&&**name)).collect();
    assert!(unlisted.is_empty(), "add these to `case_files!`: {unlisted:?}");
}
