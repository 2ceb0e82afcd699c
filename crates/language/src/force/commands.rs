use clap::Subcommand;
use wilddie_rules::command::Command;
use wilddie_rules::force::{Deflect, ForceCommand, Power, Raise};
use wilddie_rules::sheet::{Name, skill_key};

use crate::checks::{EffortArgs, aim, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words, as_duration};
use crate::value::{optional, parse};
use crate::{Error, names, value};

pub const POWER_TERMS: [&str; 7] = ["control", "sense", "alter", "kept-up", "modifier", "on", "for"];

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum ForceVerb {
    /// Raise a Force power
    #[command(after_help = "Example:\n  raise Kay lightsaber-combat")]
    Raise {
        who: String,
        power: String,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Stop keeping up a Force power
    Drop { who: String, power: String },
    /// Aim a bolt that a lightsaber has parried this round
    Deflect {
        who: String,
        target: String,
        /// point-blank, short, medium, long, or meters [default: what a chase says, or else that of the bolt]
        #[arg(long)]
        range: Option<String>,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Define a Force power
    #[command(after_help = "Terms: control, sense and alter (difficulties), kept-up=yes, modifier=CODE, on=SKILL, \
                            for=DURATION\n\nExample:\n  power keen-eye sense=easy kept-up=yes modifier=+2D on=search")]
    Power {
        name: String,
        #[arg(required = true, value_name = "TERM=VALUE")]
        terms: Vec<String>,
    },
}

impl Interpreter<'_> {
    pub(crate) fn force(&self, verb: &ForceVerb) -> Result<Command, Error> {
        Ok(Command::Force(match verb {
            ForceVerb::Raise { who, power, effort: args } => {
                ForceCommand::Raise(Raise { who: self.being(who)?, power: self.power(power)?, effort: effort(args)? })
            }
            ForceVerb::Drop { who, power } => ForceCommand::DropPower(self.one(who)?, self.power(power)?),
            ForceVerb::Deflect { who, target, range, effort: args } => ForceCommand::Deflect(Deflect {
                who: self.one(who)?,
                target: self.target(target)?,
                range: optional(range, parse)?,
                effort: effort(args)?,
            }),
            ForceVerb::Power { name, terms } => {
                ForceCommand::DefinePower(value::name(&skill_key(name))?, self.new_power(terms)?)
            }
        }))
    }

    fn power(&self, typed: &str) -> Result<Name, Error> {
        let powers: Vec<&str> = self.scene.powers(self.rules).map(|(name, _)| &**name).collect();
        let missing = || format!("no power is called \"{typed}\" (`gear` lists them, and `power` defines one)");
        Ok(powers[names::pick(typed, &powers, missing)?].into())
    }

    fn new_power(&self, terms: &[String]) -> Result<Power, Error> {
        let mut power = Power::default();
        for term in terms {
            let (key, text) = value::pair(term)?;
            match value::kebab(key).as_str() {
                "control" => power.control = Some(parse(text)?),
                "sense" => power.sense = Some(parse(text)?),
                "alter" => power.alter = Some(parse(text)?),
                "kept-up" => power.kept_up = value::yes_or_no(text)?,
                "modifier" => power.modifier = parse(text)?,
                "on" => power.on = aim(text),
                "for" => power.seconds = Some(value::duration(text, self.rules)?),
                _ => return Err(value::not_one_of(key, POWER_TERMS)),
            }
        }
        if power.rolls().next().is_none() {
            return Err(Error::bad_value(
                "a power needs a difficulty for control, sense or alter; give one such as sense=easy",
            ));
        }
        Ok(power)
    }
}

impl Printer<'_> {
    pub(crate) fn force(&self, command: &ForceCommand) -> Option<Words> {
        Some(match command {
            // Only a rules file can say that a power is lightsaber combat.
            ForceCommand::DefinePower(_, Power { lightsaber: true, .. }) => return None,
            ForceCommand::DefinePower(name, power) => Words::new("power")
                .word(name)
                .term("control", power.control)
                .term("sense", power.sense)
                .term("alter", power.alter)
                .term("kept-up", power.kept_up.then_some("yes"))
                .term("modifier", Some(power.modifier))
                .term("on", power.on.word())
                .term("for", power.seconds.map(as_duration)),
            ForceCommand::Raise(Raise { who, power, effort }) => {
                self.by("raise", *who).word(power).effort(*effort).labelled(format!("Raise {power}"))
            }
            ForceCommand::DropPower(who, power) => self.by("drop", *who).word(power).labelled(format!("Drop {power}")),
            ForceCommand::Deflect(Deflect { who, target, range, effort }) => {
                self.by("deflect", *who).word(self.name(*target)).option("--range", *range).effort(*effort)
            }
        })
    }
}
