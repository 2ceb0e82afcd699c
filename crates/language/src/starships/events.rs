//! What a starship did or suffered, and why it cannot do a thing.

use wilddie_dice::Rating;
use wilddie_rules::combat::Meters;
use wilddie_rules::participant::Id;
use wilddie_rules::starships::{CannotFly, DriveFault, Finding, JumpResult, Outlet, Reroute, ShipEvent, ShipRefusal};

use super::commands::source_name;
use crate::narrator::{Hearing, Narrator};
use crate::phrases::{count, length, list, span};
use crate::report::Line;
use crate::report::Tone::*;
use crate::vehicles::seat;

/// It follows "the hyperdrive".
pub fn drive_fault(fault: DriveFault) -> &'static str {
    match fault {
        DriveFault::Slowed => "needs twice as long to plot",
        DriveFault::Unreliable => "is unreliable",
        DriveFault::MainOut => "is out, but not its backup",
        DriveFault::BothOut => "is out, and so is any backup",
    }
}

/// Such as `from tractor to laser +1D and front shields +1D`.
pub fn routing(order: &Reroute) -> String {
    let share = |(outlet, dice): &(Outlet, Rating)| match outlet {
        Outlet::Weapon(name) => format!("{name} {}", dice.pool().signed()),
        Outlet::Shields(arc) => format!("{arc} shields {}", dice.pool().signed()),
    };
    let to: Vec<String> = order.to.iter().map(share).collect();
    format!(
        "from {} to {}",
        list(order.from.iter().map(source_name), "and"),
        list(to.iter().map(String::as_str), "and")
    )
}

/// It follows the ship's name, as it comes out.
fn emergence(result: JumpResult) -> &'static str {
    match result {
        JumpResult::Arrives | JumpResult::NoJump => "comes out of hyperspace where it meant to",
        JumpResult::DriveDamaged => "drops out of hyperspace short of its goal, and its drive burns out",
        JumpResult::Radiation => "arrives late, slowed by radiation",
        JumpResult::CutOut => "drops out of hyperspace short of its goal, to avoid a collision",
        JumpResult::OffCourse => "comes out of hyperspace in the wrong system",
        JumpResult::Parasites => "arrives days late, with parasites on its power cables",
        JumpResult::CloseCall => "arrives after a close call, with a system damaged",
        JumpResult::Collision => "hits something, and falls out of hyperspace",
    }
}

/// It follows a name.
pub(crate) fn cannot_fly(why: &CannotFly) -> String {
    match why {
        CannotFly::InHyperspace | CannotFly::AlreadyJumped => "is in hyperspace".into(),
        CannotFly::InSpace => "is in space, with nothing to land on".into(),
        CannotFly::NoPower => "has no power until it is repaired".into(),
        CannotFly::NoDrives => "cannot jump until its drives are repaired".into(),
        CannotFly::NoBattery => "has fewer than two of those guns left to fire together".into(),
        CannotFly::SealedIn => "is inside a ship, and can reach nothing outside but with its guns".into(),
        CannotFly::ShieldsAreUp => "already has its shields up for this round".into(),
        CannotFly::Drained(weapon) => format!("has taken the power from the {weapon}"),
        CannotFly::TooLargeToAim(weapon) => format!("cannot pick out a part of a smaller ship with the {weapon}"),
        CannotFly::AlreadyStruggled => "has already fought the beam this round".into(),
        CannotFly::AlreadyScanned => "has already used its sensors this round".into(),
        CannotFly::BeyondSensors { mode, reach } => {
            format!("can sense no further than {} in {mode} mode", count(*reach, "unit"))
        }
        CannotFly::NotAStarship => "is not a starship, or aboard one; a vehicle becomes one with space=6".into(),
        CannotFly::NobodyAt(station) => {
            format!("has nobody to work as {}; `put` someone in --as {station}, or set its crew-skill", seat(*station))
        }
        CannotFly::TooFewShields { has: Rating::ZERO } => "has no shields to raise".into(),
        CannotFly::TooFewShields { has } => format!("has only {has} of shields to share among its arcs"),
        CannotFly::NoSensors(mode) => {
            format!("has no {mode} mode on its sensors; set sensor-{mode}=25/1D gives it one")
        }
        CannotFly::NoHyperdrive { backup: false } => "has no hyperdrive; set hyperdrive=2 gives it one".into(),
        CannotFly::NoHyperdrive { backup: true } => "has no backup hyperdrive; set backup=10 gives it one".into(),
        CannotFly::HyperdriveOut { backup_works: true } => {
            "has only its backup hyperdrive until it is repaired; add --backup".into()
        }
        CannotFly::HyperdriveOut { .. } => "cannot jump until its hyperdrive is repaired".into(),
        CannotFly::NoRoute => {
            "has no route yet, which is for the GM to give; add the trip's duration, as in `jump Kite 16h`".into()
        }
        CannotFly::NotJumping => "is not plotting a jump".into(),
        CannotFly::NotHeld => "is not in a tractor beam".into(),
        CannotFly::NotOverloading => "has no overload to stop".into(),
        CannotFly::NothingRouted => "has all its power where it belongs".into(),
    }
}

impl Narrator<'_> {
    pub(crate) fn ship_event(&self, who: Id, event: &ShipEvent) -> Line {
        let name = self.name(who);
        // A nameless crew goes by the name of its ship.
        let own = |by: &Id| if *by == who { "its".to_owned() } else { format!("{name}'s") };
        let (tone, text) = match event {
            ShipEvent::AnglesShields { by, arcs } => {
                let shares: Vec<String> = arcs.iter().map(|(arc, dice)| format!("{dice} to the {arc}")).collect();
                let shares = list(shares.iter().map(String::as_str), "and");
                (Plain, format!("{} angles {} shields: {shares}.", self.name(*by), own(by)))
            }
            ShipEvent::Scans { by, mode } => {
                return Line::Heading(format!("{} works {} sensors, in {mode} mode", self.name(*by), own(by)));
            }
            ShipEvent::Plots { by, hasty, seconds } => {
                let whose = if *by == who { String::new() } else { format!(" for {name}") };
                let how = if *hasty { "hasty " } else { "" };
                return Line::Heading(format!(
                    "{} plots a {how}jump{whose}, which takes {}",
                    self.name(*by),
                    span(*seconds)
                ));
            }
            ShipEvent::Struggles(by) => {
                return Line::Heading(format!("{name} fights the tractor beam of {}", self.name(*by)));
            }
            ShipEvent::Reroutes { by } => {
                return Line::Heading(format!("{} reroutes {} power", self.name(*by), own(by)));
            }
            ShipEvent::GoesForSuit => return Line::Heading(format!("{name} goes for a survival suit")),
            ShipEvent::UnderFire(arc) => (Quiet, format!("{name} is under fire from the {arc}.")),
            ShipEvent::ShieldsUp(true) => (Good, format!("{name}'s shields are up for this round.")),
            ShipEvent::ShieldsUp(false) => (Hurt, format!("{name}'s shields do not come up.")),
            ShipEvent::ShieldsSurge => (Hurt, format!("The blown shields send a surge through {name}.")),
            ShipEvent::ParticleShields { are_up } => {
                (Plain, format!("{name}'s particle shields are {}.", if *are_up { "up" } else { "down" }))
            }
            ShipEvent::HyperdriveHit(Some(fault)) => (Hurt, format!("{name}'s hyperdrive {}.", drive_fault(*fault))),
            ShipEvent::HyperdriveHit(None) => (Plain, format!("{name} has no hyperdrive to lose.")),
            ShipEvent::DeadInSpace => (Grave, format!("{name}'s drives are destroyed, and it drifts.")),
            ShipEvent::ShutDown { by } => (
                Good,
                format!(
                    "{} shuts {} generator down in time. It has no power until that is replaced.",
                    self.name(*by),
                    own(by)
                ),
            ),
            ShipEvent::ShakesOff(_) => (Plain, format!("The beam cannot get a grip on {name}.")),
            ShipEvent::Seized(by) => (Grave, format!("{name} is caught in the tractor beam of {}.", self.name(*by))),
            ShipEvent::BreaksFree(_) => (Good, format!("{name} breaks free.")),
            ShipEvent::ReeledIn { by, units, left } => {
                let text = match (*units, *left) {
                    (Meters::ZERO, _) => format!("{name} is still held."),
                    (_, Meters::ZERO) => format!("{name} is hauled alongside {}.", self.name(*by)),
                    _ => format!("{name} is reeled in {}, with {left} to go.", length(*units, self.after.unit())),
                };
                (Hurt, text)
            }
            ShipEvent::Released => (Good, format!("The tractor beam lets go of {name}.")),
            ShipEvent::Finds { target, finding, has_code, is_news } => {
                let (target, tone) = (self.name(*target), if *is_news { Good } else { Quiet });
                match finding {
                    Finding::Nothing => (Secret, format!("They miss {target}.")),
                    Finding::Detected => (Secret, format!("They detect {target}, but cannot tell what it is.")),
                    Finding::Identified if *has_code => {
                        (tone, format!("They identify {target}, and read its transponder."))
                    }
                    Finding::Identified => (tone, format!("They identify {target}.")),
                }
            }
            ShipEvent::Contacts { unknown: 0, is_sweep: false, .. } => {
                (Plain, "The sensors miss what they look for.".to_owned())
            }
            ShipEvent::Contacts { unknown: 0, known: 0, .. } => (Plain, "The sensors show nothing.".to_owned()),
            ShipEvent::Contacts { unknown: 0, .. } => (Quiet, "The sensors show nothing else.".to_owned()),
            ShipEvent::Contacts { unknown, .. } => {
                (Plain, format!("The sensors show {}, not identified.", count(*unknown as i64, "contact")))
            }
            ShipEvent::HasRoute(seconds) => {
                (Plain, format!("{name} has a route to plot, of {} at x1.", span(*seconds)))
            }
            ShipEvent::Foreseen { result: JumpResult::NoJump, .. } => {
                (Secret, format!("As things stand, {name} will fail to jump."))
            }
            ShipEvent::Foreseen { result, lasts, .. } => (
                Secret,
                format!("As things stand, the trip takes {}, and {name} {}.", span(*lasts), emergence(*result)),
            ),
            ShipEvent::Rejudged { harder_by, is_held } => {
                let way = if *harder_by > 0 { "harder" } else { "easier" };
                let cause = if *is_held { ", with the tractor beam's roll" } else { "" };
                (Secret, format!("{name}'s jump is now {} {way}{cause}.", harder_by.abs()))
            }
            ShipEvent::JumpWaits => (Hurt, format!("{name} cannot jump until its controls answer again.")),
            ShipEvent::JumpFails(Some(why)) => {
                (Grave, format!("The jump fails: {name} {}.", crate::phrases::without_commands(&cannot_fly(why))))
            }
            ShipEvent::JumpFails(None) => (Grave, format!("{name} fails to jump, and has to plot again.")),
            ShipEvent::Jumps { planned } => {
                (Good, format!("{name} jumps to hyperspace, for a trip of {}.", span(*planned)))
            }
            ShipEvent::StopsJump { was_under_way: true } => (Plain, format!("{name} drops out of hyperspace.")),
            ShipEvent::StopsJump { .. } => (Plain, format!("{name} gives up the jump.")),
            ShipEvent::Emerges(result) => {
                (if *result == JumpResult::Arrives { Good } else { Hurt }, format!("{name} {}.", emergence(*result)))
            }
            ShipEvent::Ruptured => (Grave, format!("{name}'s hull is ruptured, and it can fly no further.")),
            ShipEvent::Suited(true) => (Good, format!("{name} is in a suit.")),
            ShipEvent::Suited(false) => (Grave, format!("{name} runs out of air. The GM decides what follows.")),
            ShipEvent::PowerRouted(Some((order, rounds))) => {
                let when = if *rounds > 0 { format!("in {}", count(*rounds, "round")) } else { "at once".to_owned() };
                (Good, format!("Power goes {}, {when}.", routing(order)))
            }
            ShipEvent::PowerRouted(None) => (Plain, "The power stays where it was.".to_owned()),
            ShipEvent::PowerRestored => (Plain, format!("{name}'s power is back where it belongs.")),
        };
        Line::Says(tone, text)
    }

    pub(crate) fn ship_hearing(&self, who: Id, event: &ShipEvent) -> Hearing {
        use ShipEvent::*;
        match event {
            Foreseen { .. } | Rejudged { .. } | Finds { finding: Finding::Nothing | Finding::Detected, .. } => {
                Hearing::Nobody
            }
            Plots { .. } => Hearing::InOutline(Plain, "is getting ready to jump".into()),
            Jumps { .. } => Hearing::InOutline(Plain, "jumps to hyperspace".into()),
            JumpFails(_) => Hearing::InOutline(Plain, "fails to jump".into()),
            DeadInSpace => Hearing::InOutline(Hurt, "is drifting".into()),
            ShieldsUp(true) => Hearing::Reworded(Line::Says(Quiet, format!("{}'s shields are up.", self.name(who)))),
            ShakesOff(_) | Seized(_) | Struggles(_) | BreaksFree(_) | ReeledIn { .. } | Released => Hearing::Everyone,
            UnderFire(_)
            | AnglesShields { .. }
            | ShieldsUp(false)
            | ShieldsSurge
            | ParticleShields { .. }
            | HyperdriveHit(_)
            | ShutDown { .. }
            | Scans { .. }
            | Finds { .. }
            | Contacts { .. }
            | HasRoute(_)
            | JumpWaits
            | StopsJump { .. }
            | Emerges(_)
            | Ruptured
            | GoesForSuit
            | Suited(_)
            | Reroutes { .. }
            | PowerRouted(_)
            | PowerRestored => Hearing::Friends,
        }
    }

    pub(crate) fn ship_refusal(&self, refusal: &ShipRefusal) -> String {
        match refusal {
            ShipRefusal::NoArcs => "give some dice to at least one arc".into(),
            ShipRefusal::NotLinked(weapon) => {
                format!("the {weapon} is not fire-linked; linked=4 says how many barrels it has")
            }
            ShipRefusal::TooManyHoursSaved { seconds } => {
                format!("the whole trip is only {}; save fewer hours", span(*seconds))
            }
            ShipRefusal::TripTooLong { most } => format!("that would take too long: the most is {}", span(*most)),
            ShipRefusal::NoOutlet => "the power has to go to some other weapon, or to an arc of the shields".into(),
            ShipRefusal::TooMuchPower { most } => format!("no system can take more than {most} of extra power"),
            ShipRefusal::TooLittlePower { frees, takes } => {
                format!("that takes {takes} of power, counting each emplacement, and frees only {frees}")
            }
        }
    }
}
