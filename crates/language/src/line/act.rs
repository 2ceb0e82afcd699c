//! The verbs that change the campaign, by topic.
//!
//! Each topic defers its verbs' options until they are used. Built all at once and unoptimized, they would take most
//! of the 1 MB of stack that Windows and a browser give.

use clap::Subcommand;
use wilddie_rules::combat::CombatCommand;
use wilddie_rules::command::Command;

use crate::Error;
use crate::buildings::BuildingVerb;
use crate::checks::CheckVerb;
use crate::combat::CombatVerb;
use crate::force::ForceVerb;
use crate::harm::HarmVerb;
use crate::healing::HealingVerb;
use crate::interpreter::Interpreter;
use crate::map::MapVerb;
use crate::movement::MovementVerb;
use crate::phrases::spoken;
use crate::roster::RosterVerb;
use crate::rounds::RoundVerb;
use crate::starships::ShipVerb;
use crate::vehicles::VehicleVerb;

#[derive(Clone, Debug, Subcommand)]
pub enum Act {
    #[command(flatten)]
    Combat(CombatVerb),
    #[command(flatten)]
    Harm(HarmVerb),
    #[command(flatten)]
    Check(CheckVerb),
    #[command(flatten)]
    Round(RoundVerb),
    #[command(flatten)]
    Healing(HealingVerb),
    #[command(flatten)]
    Movement(MovementVerb),
    #[command(flatten)]
    Vehicle(VehicleVerb),
    #[command(flatten)]
    Ship(ShipVerb),
    #[command(flatten)]
    Building(BuildingVerb),
    #[command(flatten)]
    Force(ForceVerb),
    #[command(flatten)]
    Map(MapVerb),
    #[command(flatten)]
    Roster(RosterVerb),
}

impl Interpreter<'_> {
    pub fn command(&mut self, act: &Act) -> Result<Command, Error> {
        let command = match act {
            Act::Combat(verb) => self.combat(verb),
            Act::Harm(verb) => self.harm(verb),
            Act::Check(verb) => self.checks(verb),
            Act::Round(verb) => self.rounds(verb),
            Act::Healing(verb) => self.healing(verb),
            Act::Movement(verb) => self.movement(verb),
            Act::Vehicle(verb) => self.vehicles(verb),
            Act::Ship(verb) => self.starships(verb),
            Act::Building(verb) => self.buildings(verb),
            Act::Force(verb) => self.force(verb),
            Act::Map(verb) => self.map(verb),
            Act::Roster(verb) => self.roster(verb),
        }?;
        // In a volley, such a shot is held.
        if let Command::Combat(CombatCommand::Attack(attack)) = &command
            && self.entity(attack.target).is_dead()
        {
            let target = self.entity(attack.target);
            self.warnings.push(format!("{} was already {}", target.name, spoken(target.status())));
        }
        Ok(command)
    }
}
