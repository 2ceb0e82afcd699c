//! Two smugglers settle it: `cargo run -p wilddie-rules --example duel -- SEED`.

use wilddie_rules::{Character, Error, Table};

fn main() -> Result<(), Error> {
    let seed = std::env::args().nth(1).and_then(|seed| seed.parse().ok()).unwrap_or(1);
    let mut table = Table::new(seed);
    table.add(Character::new("Rhea").important().with("strength", "3D")?.with("blaster", "5D")?.with_blaster("4D")?)?;
    table.add(Character::new("Vosk").important().with("strength", "4D")?.with("blaster", "4D")?.with_blaster("4D")?)?;

    for (shooter, target) in [("Rhea", "Vosk"), ("Vosk", "Rhea")].into_iter().cycle() {
        match table.attack(shooter, target, "medium") {
            Ok(rolls) => {
                rolls.iter().for_each(|roll| println!("{shooter}'s shot: {} {} = {}", roll.name, roll.code, roll.total))
            }
            Err(why) => println!("{shooter} cannot shoot: {}", why.code()),
        }
        let health = table.health(target)?;
        println!("{target} is {}, at {}", health.status, health.penalty);
        if !health.conscious {
            break;
        }
        table.wait(5)?;
    }
    Ok(())
}
