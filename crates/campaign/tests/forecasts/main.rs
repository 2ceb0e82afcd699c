//! Simulations, tables of odds and what-ifs, through the command language.

mod odds;
mod sim;

use serde_json::{Value, json};
use wilddie_campaign::{Asking, Campaign, Error, Reply, Request};

const DUEL: &str =
    "add character Ana blaster=5D weapon=4D strength=3D dodge=6D character-points=9 force-points=1 --important --side a
                    add character Bo blaster=5D weapon=4D strength=3D --side b";

const SQUADS: &str =
    "add character Hero blaster=4D+1 weapon=4D strength=3D force-points=2 --count 3 --important --side a
                      add character Guard blaster=4D weapon=4D --count 6 --side b";

const DOGFIGHT: &str = "scene Void --space
    add vehicle Kite space=6 body=3D shields=2D maneuverability=1D crew-skill=5D hyperdrive=1 --side a
    give Kite laser damage=4D fire-control=1D space-range=1-3/12/25
    add vehicle Wasp space=9 body=2D maneuverability=1D crew-skill=4D --count 2 --side b
    give wasps laser damage=4D fire-control=1D space-range=1-3/12/25";

struct Table(Campaign);

impl Table {
    fn with(script: &str) -> Table {
        let mut table = Table(Campaign::in_memory());
        script.lines().for_each(|line| drop(table.ask(line)));
        table
    }

    fn run(&mut self, line: &str) -> Result<Reply, Error> {
        self.0.run(&Request::from_text(line)?, Asking::TakeDefaults)
    }

    fn ask(&mut self, line: &str) -> Value {
        json!(self.run(line).expect(line))
    }

    fn sim(&mut self, options: &str) -> Value {
        self.ask(&format!("sim --seed 1 --trials 600 --threads 1 {options}"))
    }

    fn wins(&mut self, side: &str, options: &str) -> f64 {
        number(&self.sim(options)["wins"][side])
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}
