//! What `help` says on its own: every command, under its topic.

use clap::{Command, CommandFactory, Subcommand};

use super::{Amend, Evening, History, Invite, Line, Query};
use crate::buildings::BuildingVerb;
use crate::checks::CheckVerb;
use crate::combat::CombatVerb;
use crate::force::ForceVerb;
use crate::harm::HarmVerb;
use crate::healing::HealingVerb;
use crate::map::MapVerb;
use crate::movement::MovementVerb;
use crate::roster::RosterVerb;
use crate::rounds::RoundVerb;
use crate::starships::ShipVerb;
use crate::vehicles::VehicleVerb;

const THE_REST: &str = "Files and the program";

pub(super) fn overview() -> String {
    type HasVerb = fn(&str) -> bool;
    let topics: [(&str, HasVerb); 17] = [
        ("The roster", RosterVerb::has_subcommand),
        ("Rolls", CheckVerb::has_subcommand),
        ("Turns and time", RoundVerb::has_subcommand),
        ("Combat", CombatVerb::has_subcommand),
        ("Harm", HarmVerb::has_subcommand),
        ("Healing and repairs", HealingVerb::has_subcommand),
        ("Movement and chases", MovementVerb::has_subcommand),
        ("The map", |verb| MapVerb::has_subcommand(verb) || ["map", "measure"].contains(&verb)),
        ("Vehicles", VehicleVerb::has_subcommand),
        ("Starships", ShipVerb::has_subcommand),
        ("Buildings", BuildingVerb::has_subcommand),
        ("The Force", ForceVerb::has_subcommand),
        ("Second thoughts", Amend::has_subcommand),
        ("Undo, the log and questions", History::has_subcommand),
        ("Looking things up", Query::has_subcommand),
        ("Characters and sessions", Evening::has_subcommand),
        ("Players", Invite::has_subcommand),
    ];
    let topic_of =
        |verb: &Command| topics.iter().find(|(_, has)| has(verb.get_name())).map_or(THE_REST, |(topic, _)| topic);
    let (grammar, mut list) = (Line::command(), String::new());
    for topic in topics.iter().map(|(topic, _)| *topic).chain([THE_REST]) {
        list += &format!("{topic}:\n");
        for verb in grammar.get_subcommands().filter(|verb| topic_of(verb) == topic) {
            list += &format!("  {:<13}{}\n", verb.get_name(), verb.get_about().unwrap_or_default());
        }
        list.push('\n');
    }
    let template =
        format!("{{about}}\n\nUsage: {{usage}}\n\n{list}Options for every command:\n{{options}}{{after-help}}");
    grammar.help_template(template).render_help().to_string().trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_listed_once_under_its_topic() {
        let help = overview();
        for verb in Line::command().get_subcommands() {
            assert_eq!(help.matches(&format!("\n  {:<13}", verb.get_name())).count(), 1, "{}", verb.get_name());
            assert!(verb.get_about().is_some(), "nothing says what {} does", verb.get_name());
        }
        assert!(help.contains("\nVehicles:\n  put "));
    }
}
