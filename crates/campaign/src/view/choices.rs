use wilddie_language::printer::Printer;
use wilddie_rules::checks::CheckCommand;
use wilddie_rules::combat::CombatCommand;
use wilddie_rules::command::Command;
use wilddie_rules::force::ForceCommand;
use wilddie_rules::healing::HealingCommand;
use wilddie_rules::movement::{MovementCommand, Speed};
use wilddie_rules::rounds::RoundCommand;
use wilddie_rules::sheet::Name;
use wilddie_rules::vehicles::VehicleCommand;

/// Something that a participant can do now, as a page offers it.
#[derive(Clone, Debug)]
pub struct ChoiceView {
    /// No other choice against the same target has it, so a phone names a choice by it.
    pub label: String,
    /// The line that does it, with its default options.
    pub line: String,
    /// Why the rules refuse it.
    pub barred: Option<String>,
    pub control: Control,
}

/// How a page offers a choice. Most need only a button, and the rest have options to fill in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Button,
    Declare(u32),
    /// `weapon` is what an attack has to call it.
    Attack {
        weapon: String,
        is_melee: bool,
    },
    Throw,
    Check,
    FirstAid,
    Raise(Name),
    DropPower,
    Deflect,
    Move(Speed),
    Ram,
    /// A button, and a form for a difficulty of the GM's own.
    Land,
}

impl ChoiceView {
    /// `None` for a command that no line can say.
    pub(crate) fn new(printer: Printer, command: &Command, barred: Option<String>) -> Option<ChoiceView> {
        let words = printer.print(command)?;
        Some(ChoiceView { label: words.label(), line: words.line(), barred, control: Control::of(printer, command) })
    }
}

impl Control {
    fn of(printer: Printer, command: &Command) -> Control {
        match command {
            Command::Round(RoundCommand::Declare(_, actions)) => Control::Declare(*actions),
            Command::Combat(CombatCommand::Attack(attack)) => Control::Attack {
                weapon: printer.weapon(attack.gunner.unwrap_or(attack.who), attack.who, attack.arm).unwrap_or_default(),
                is_melee: printer.entity(attack.who).is_melee(attack.arm),
            },
            Command::Combat(CombatCommand::Throw(_)) => Control::Throw,
            Command::Check(CheckCommand::Check(_)) => Control::Check,
            Command::Healing(HealingCommand::Tend(_)) => Control::FirstAid,
            Command::Force(ForceCommand::Raise(raise)) => Control::Raise(raise.power.clone()),
            Command::Force(ForceCommand::DropPower(..)) => Control::DropPower,
            Command::Force(ForceCommand::Deflect(_)) => Control::Deflect,
            Command::Movement(MovementCommand::Move(order)) => Control::Move(order.speed),
            Command::Movement(MovementCommand::Ram(_)) => Control::Ram,
            Command::Vehicle(VehicleCommand::Land(..)) => Control::Land,
            _ => Control::Button,
        }
    }
}
