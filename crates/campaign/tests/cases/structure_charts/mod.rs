//! Every row of the tables for buildings. The figures come from the rules' text, not from the preset.

mod hazards;
mod inside;
mod systems;
mod walls;

use crate::charts::play;

/// Walker scale and 4D, so it resists a character's weapon with 8D.
const HOUSE: &str = "add structure House scale=walker structure=4D";

const LIGHT: i32 = 4;
const HEAVY: i32 = 9;
const SEVERE: i32 = 13;
const DESTROYED: i32 = 16;

/// A physical hit that beats the resistance by this margin.
fn hit(target: &str, margin: i32) -> String {
    format!("hit {target} {} --physical -r resistance=20", 20 + margin)
}

fn occupied(placing: &str) -> String {
    format!(
        "{HOUSE}\nadd character Ana dexterity=3D acrobatics=4D stamina=4D --important\nput Ana House/main {placing}"
    )
}

/// A roll just short of its difficulty and one that meets it, with what follows from each.
fn edge<T>(difficulty: i32, failure: T, success: T) -> [(i32, T); 2] {
    [(difficulty - 1, failure), (difficulty, success)]
}
