//! Every row of the charts for movement and vehicles. Each is tried at both ends of its band.

mod moving;
mod vehicles;

use crate::charts::play;

const RUNNER: &str = "add character Ana running=6D strength=20D move=10 --important";
const SKIFF: &str = "add vehicle Skiff body=2D maneuverability=3D move=100 crew-skill=6D value=10000";
const SPEEDS: [&str; 4] = ["cautious", "cruising", "high", "all-out"];

/// The rolls for damage of so many dice that hurts nobody, and the claim that it had them.
fn harmless(dice: i32) -> String {
    if dice > 0 { format!(" -r resistance=999\n= damage.code={dice}D") } else { "\n= damage.code=none".to_owned() }
}

/// A hit on the skiff that beats its body by so much.
fn hit(margin: i32) -> String {
    format!("hit Skiff {} -r Skiff.resistance=10", 10 + margin)
}
