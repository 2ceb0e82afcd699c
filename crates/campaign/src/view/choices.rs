use wilddie_language::printer::Printer;
use wilddie_rules::buildings::BuildingCommand;
use wilddie_rules::checks::CheckCommand;
use wilddie_rules::combat::{Arm, CombatCommand, ReactionKind, Throw};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::force::{ForceCommand, Raise, Tempo};
use wilddie_rules::harm::HarmCommand;
use wilddie_rules::healing::HealingCommand;
use wilddie_rules::movement::{MovementCommand, Speed};
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::rounds::RoundCommand;
use wilddie_rules::sheet::{FireArc, Name};
use wilddie_rules::starships::ShipCommand;
use wilddie_rules::vehicles::{Seat, VehicleCommand};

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
    /// The commonest choices each have a digit of their own, whichever others are on offer.
    pub digit: Option<usize>,
}

/// How a page offers a choice. Most need only a button, and the rest have options to fill in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Button,
    /// One that is seldom wanted, and so stands a step away.
    RareButton,
    Declare(u32),
    /// `weapon` is what an attack has to call it.
    Attack {
        weapon: String,
        is_melee: bool,
        can_stun: bool,
    },
    /// With the name of what is thrown.
    Throw(Name),
    Check,
    /// Help for the target, such as a medpac.
    FirstAid,
    Raise(Name),
    /// A button for a power that cannot wait.
    UrgentPower,
    DarkSide,
    DropPower,
    /// These two are against a target, and seldom wanted.
    Aim,
    Grapple,
    Deflect,
    Move(Speed),
    Ram,
    /// A button, and a form for a difficulty of the GM's own.
    Land,
    /// Buttons that a chase also shows beside the runner.
    TakeOver,
    GetOut,
    /// A change of station aboard a starship.
    Station,
    /// With the arc, if it is for only one.
    Shields(Option<FireArc>),
    Scan,
    Jump,
    /// A button that the ship's own panel shows too, such as breaking free.
    ShipButton,
}

impl ChoiceView {
    pub fn button(label: &str, line: String, barred: Option<String>) -> ChoiceView {
        ChoiceView { label: label.to_owned(), line, barred, control: Control::Button, digit: None }
    }

    /// `None` for a command that no line can say.
    pub(crate) fn new(printer: Printer, command: &Command, barred: Option<String>) -> Option<ChoiceView> {
        let words = printer.print(command)?;
        let (control, digit) = (Control::of(printer, command), digit(command));
        Some(ChoiceView { label: words.label(), line: words.line(), barred, control, digit })
    }
}

fn digit(command: &Command) -> Option<usize> {
    Some(match &command.steps()[0] {
        Command::Combat(CombatCommand::React(_, react)) => match (react.kind?, react.full) {
            (ReactionKind::Dodge, false) => 1,
            (ReactionKind::Dodge, true) => 2,
            (ReactionKind::Parry, _) => 3,
        },
        Command::Combat(CombatCommand::Stand(_) | CombatCommand::Prone(_)) => 4,
        Command::Check(CheckCommand::ForcePoint(_)) => 5,
        Command::Round(RoundCommand::Delay(_)) => 6,
        _ => return None,
    })
}

/// The next roll of a slow raising, or the answer to a blow.
fn cannot_wait(who: Entity, raise: &Raise) -> bool {
    raise.tempo == Tempo::NextSkill || who.scene.power(who.rules, &raise.power).is_some_and(|power| power.after_a_blow)
}

/// Nobody wants to step out into space from a ship that may last.
fn is_safer_aboard(who: Entity) -> bool {
    who.starship().is_some_and(|ship| ship.is_in_space() && !ship.is_dead() && ship.condition.vehicle.doom.is_none())
}

impl Control {
    /// Whether one click is all that it takes, and it is wanted often.
    pub fn is_button(&self) -> bool {
        matches!(
            self,
            Control::Button
                | Control::UrgentPower
                | Control::Land
                | Control::TakeOver
                | Control::GetOut
                | Control::ShipButton
        )
    }

    fn of(printer: Printer, command: &Command) -> Control {
        match &command.steps()[0] {
            Command::Vehicle(VehicleCommand::Put(_, Some(place))) if place.seat != Seat::Pilot => Control::Station,
            Command::Vehicle(VehicleCommand::Put(..)) => Control::TakeOver,
            Command::Ship(ShipCommand::Shields(_, arcs, _)) => {
                Control::Shields(arcs.keys().next().copied().filter(|_| arcs.len() == 1))
            }
            Command::Ship(ShipCommand::Scan(_)) => Control::Scan,
            Command::Ship(ShipCommand::Jump(..)) => Control::Jump,
            Command::Ship(_) => Control::ShipButton,
            Command::Vehicle(VehicleCommand::Eject(who)) if is_safer_aboard(printer.entity(*who)) => {
                Control::RareButton
            }
            Command::Vehicle(VehicleCommand::Eject(_)) => Control::GetOut,
            Command::Round(RoundCommand::Declare(_, actions)) => Control::Declare(*actions),
            Command::Combat(CombatCommand::Aim { .. }) => Control::Aim,
            Command::Combat(CombatCommand::Attack(attack)) if attack.holds => Control::Grapple,
            Command::Combat(CombatCommand::Attack(attack)) => Control::Attack {
                weapon: printer.weapon(attack.gunner.unwrap_or(attack.who), attack.who, attack.arm).unwrap_or_default(),
                is_melee: printer.entity(attack.who).is_melee(attack.arm),
                can_stun: match attack.arm {
                    Arm::Carried(place) => printer.entity(attack.who).sheet.weapons[place].can_stun(),
                    Arm::Usual | Arm::Brawl => true,
                },
            },
            Command::Combat(CombatCommand::Throw(Throw { who, arm: Arm::Carried(place), .. })) => {
                Control::Throw(printer.entity(*who).sheet.weapons[*place].name.clone())
            }
            Command::Combat(CombatCommand::Leave(..)) | Command::Harm(HarmCommand::Locate(_)) => Control::RareButton,
            Command::Roster(RosterCommand::Edit(_, edits)) if matches!(edits[..], [Edit::Flying(_)]) => {
                Control::RareButton
            }
            Command::Building(BuildingCommand::Free { helper, who, .. }) if helper != who => Control::FirstAid,
            Command::Check(CheckCommand::Check(_)) => Control::Check,
            Command::Healing(HealingCommand::Tend(_)) => Control::FirstAid,
            Command::Force(ForceCommand::Raise(raise)) if cannot_wait(printer.entity(raise.who), raise) => {
                Control::UrgentPower
            }
            Command::Force(ForceCommand::CallOnTheDarkSide { .. }) => Control::DarkSide,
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
