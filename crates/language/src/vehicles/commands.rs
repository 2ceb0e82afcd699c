use std::collections::BTreeSet;

use clap::{Args, Subcommand};
use wilddie_rules::command::Command;
use wilddie_rules::movement::Speed;
use wilddie_rules::participant::Id;
use wilddie_rules::sheet::Kind;
use wilddie_rules::vehicles::{Place, Seat, VehicleCommand};

use super::seat;
use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::value::{optional, parse, word};
use crate::{Error, names, value};

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum VehicleVerb {
    /// Put someone in a vehicle, on a mount or in a section; `out` takes them out
    #[command(after_help = "Examples:\n  put Rhea Skiff --as pilot\n  put riders bikes\n  put Rhea out")]
    Put(PutArgs),
    /// Get out of a vehicle, as an action
    Eject { who: String },
    /// Crash-land a vehicle, or bring it to a stop at once
    Land {
        who: String,
        /// [default: the rules' own, or the terrain's if that is harder]
        #[arg(long)]
        difficulty: Option<String>,
        #[command(flatten)]
        effort: EffortArgs,
    },
}

#[derive(Clone, Debug, Args)]
pub struct PutArgs {
    pub who: String,
    #[arg(value_name = "TARGET")]
    pub place: String,
    /// pilot, copilot, gunner or passenger; on a starship, also shields, sensors or navigator [default: the seat that
    /// they have, else passenger; on a mount with no rider, pilot]
    #[arg(long = "as", value_name = "SEAT")]
    pub seat: Option<String>,
    /// Out of harm's way, unless the vehicle is destroyed
    #[arg(long)]
    pub safe: bool,
    /// In a section: the dice that cover takes off the debris
    #[arg(long, value_name = "CODE")]
    pub shelter: Option<String>,
    /// In a section: right where it is struck, for more damage
    #[arg(long)]
    pub at_impact: bool,
}

impl Interpreter<'_> {
    pub(crate) fn vehicles(&self, verb: &VehicleVerb) -> Result<Command, Error> {
        match verb {
            VehicleVerb::Put(args) => self.put(args),
            VehicleVerb::Eject { who } => {
                let named = names::several(self.scene, who)?.into_iter();
                let everyone: BTreeSet<Id> = named.flat_map(|one| self.entity(one).leavers()).collect();
                if everyone.is_empty() {
                    return Err(Error::bad_value(format!("nobody is aboard {who}")));
                }
                Ok(Command::each(everyone.into_iter().map(VehicleCommand::Eject)))
            }
            VehicleVerb::Land { who, difficulty, effort: args } => {
                Ok(VehicleCommand::Land(self.one(who)?, optional(difficulty, parse)?, effort(args)?).into())
            }
        }
    }

    fn mount_up(&self, args: &PutArgs, hosts: &[Id]) -> Result<Command, Error> {
        let hosts: Vec<_> = hosts.iter().map(|&host| self.entity(host)).collect();
        let seats = wilddie_rules::vehicles::mount_up(&self.beings(&args.who)?, &hosts, optional(&args.seat, word)?);
        if seats.is_empty() {
            return Err(Error::bad_value(format!("none of {} is free; give another seat with --as", args.place)));
        }
        let place = |at, seat| Place { at, seat, safe: args.safe, shelter: Default::default(), at_impact: false };
        Ok(Command::each(seats.into_iter().map(|(who, at, seat)| VehicleCommand::Put(who, Some(place(at, seat))))))
    }

    fn put(&self, args: &PutArgs) -> Result<Command, Error> {
        if ["out", "none"].contains(&value::kebab(&args.place).as_str()) {
            return self.each(&args.who, |who| Ok(VehicleCommand::Put(who, None)));
        }
        if let Ok(hosts @ [_, _, ..]) = names::several(self.scene, &args.place).as_deref()
            && hosts.iter().all(|&host| !self.scene[host].sheet.kind().is_site())
        {
            return self.mount_up(args, hosts);
        }
        let host = self.entity(self.target(&args.place)?);
        let shelter = optional(&args.shelter, parse)?.unwrap_or_default();
        let mut first = true;
        let put = |who: Id| {
            let rides = host.sheet.kind() == Kind::Creature && host.pilot().is_none() && std::mem::take(&mut first);
            let own = self.scene[who].condition.place.filter(|place| place.at == host.id).map(|place| place.seat);
            let seat = optional(&args.seat, word)?.or(own).unwrap_or(if rides { Seat::Pilot } else { Seat::Passenger });
            let place = Place { at: host.id, seat, safe: args.safe, shelter, at_impact: args.at_impact };
            Ok(VehicleCommand::Put(who, Some(place)))
        };
        if host.sheet.kind().is_site() { self.each_mover(&args.who, put) } else { self.each_being(&args.who, put) }
    }
}

impl Printer<'_> {
    pub(crate) fn vehicles(&self, command: &VehicleCommand) -> Words {
        match command {
            VehicleCommand::Put(who, None) => self.by("put", *who).word("out"),
            VehicleCommand::Put(who, Some(place)) => self
                .by("put", *who)
                .word(self.name(place.at))
                .option("--as", [place.seat])
                .flag("--safe", place.safe)
                .unless_usual("--shelter", place.shelter)
                .flag("--at-impact", place.at_impact)
                .labelled(match place.seat {
                    Seat::Pilot => "Take the controls".to_owned(),
                    Seat::Passenger => "Get in".to_owned(),
                    station => format!("Serve as {}", seat(station)),
                }),
            VehicleCommand::Eject(who) => {
                let label = if self.chooser == Some(*who) { "Get out" } else { "Everyone out" };
                let carrier = self.entity(*who).conveyance();
                let is_moving = carrier.speed() > Speed::Stopped && !carrier.is_in_space();
                self.by("eject", *who).labelled(format!("{label}{}", if is_moving { ", at speed" } else { "" }))
            }
            VehicleCommand::Land(who, difficulty, effort) => {
                let label = if self.scene[*who].condition.vehicle.flying { "Crash-land" } else { "Stop hard" };
                self.by("land", *who).option("--difficulty", *difficulty).effort(*effort).labelled(label)
            }
        }
    }
}
