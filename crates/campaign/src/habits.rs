//! How each participant last attacked, so that the pages can propose the same again. No rule reads it.

use wilddie_language::printer::Printer;
use wilddie_rules::combat::CombatCommand;
use wilddie_rules::command::Command;
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::vehicles::VehicleCommand;

use crate::store::{Habit, Habits, State};

/// `state` is as it was before the command.
pub fn learn(habits: &mut Habits, State { scene, rules, .. }: &State, command: &Command) {
    for step in command.steps() {
        match step {
            Command::Combat(CombatCommand::Attack(attack)) => {
                let who = attack.gunner.unwrap_or(attack.who);
                let habit: &mut Habit = habits.entry(who).or_default();
                habit.weapon = Printer::new(scene, rules).weapon(who, attack.who, attack.arm);
                habit.stun = attack.stun;
                // A blow in between says nothing of how far away the targets of the next shot are.
                habit.range = attack.range.map(|range| range.to_string()).or(habit.range.take());
            }
            Command::Roster(RosterCommand::Edit(who, edits)) if matches!(edits[..], [Edit::Wield(_)]) => {
                habits.entry(*who).and_modify(|habit| habit.weapon = None);
            }
            // Another seat has other weapons at hand.
            Command::Vehicle(VehicleCommand::Put(who, _) | VehicleCommand::Eject(who)) => {
                habits.entry(*who).and_modify(|habit| habit.weapon = None);
            }
            Command::Roster(RosterCommand::Remove(who)) => drop(habits.remove(who)),
            _ => {}
        }
    }
}
