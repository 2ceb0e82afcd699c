use clap::Subcommand;
use wilddie_rules::command::Command;
use wilddie_rules::force::{Deflect, ForceCommand, Power, power_key};
use wilddie_rules::participant::Id;
use wilddie_rules::sheet::{Name, skill_key};

use super::raise::RaiseArgs;
use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::value::{optional, parse};
use crate::{Error, names, settings, value};

/// Those that the screen's form has. Any other key of a power in a rules file is a term too.
pub const POWER_TERMS: [&str; 21] = [
    "summary",
    "control",
    "sense",
    "alter",
    "skill",
    "difficulty",
    "kept-up",
    "dark",
    "takes",
    "for",
    "on-others",
    "modifier",
    "on",
    "ignores",
    "damage",
    "dice",
    "heals",
    "absorbs",
    "moves",
    "proximity",
    "relationship",
];

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum ForceVerb {
    /// Raise a Force power (`gear` lists them)
    #[command(
        visible_alias = "cast",
        after_help = "Examples:\n  raise Kay lightsaber-combat\n  raise Kay concentration --on blaster\n  \
        raise Kay affect-mind --target Guard --difficulty alter=moderate --proximity in-sight --slow\n  \
        raise Kay telekinesis --kg 40 --hurl Guard"
    )]
    Raise(Box<RaiseArgs>),
    /// Stop keeping up a Force power, or end one early
    Drop { who: String, power: String },
    /// Make a power last longer, at a Character Point a round
    Prolong {
        who: String,
        power: String,
        #[arg(default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
        rounds: u8,
    },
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
    /// Call on the dark side for a Force Point, which is spent at once. It costs a Dark Side Point either way
    CallDark {
        who: String,
        /// It is not meant to hurt anyone, which makes it harder
        #[arg(long)]
        harmless: bool,
    },
    /// Define a Force power
    #[command(after_help = "Terms: control, sense and alter, each a difficulty or `opposed`; for a spell, skill and \
        difficulty;\n  kept-up=yes, dark=yes, takes=DURATION, for=DURATION, on-others=yes, summary=TEXT;\n  \
        modifier=CODE and on=SKILL, ignores=pain, damage=energy and dice=CODE, heals=faster, absorbs=yes, moves=yes.\n\
        The manual's page on the Force has them all.\n\n\
        Examples:\n  power keen-eye sense=easy kept-up=yes modifier=+2D on=search\n  \
        power ember skill=magic difficulty=moderate damage=energy dice=4D")]
    Power {
        name: String,
        #[arg(required = true, value_name = "TERM=VALUE")]
        terms: Vec<String>,
        /// Also put it on their sheets
        #[arg(long, value_name = "WHO")]
        known_by: Option<String>,
    },
}

impl Interpreter<'_> {
    pub(crate) fn force(&self, verb: &ForceVerb) -> Result<Command, Error> {
        Ok(Command::Force(match verb {
            ForceVerb::Raise(args) => ForceCommand::Raise(self.raise(args)?),
            ForceVerb::Drop { who, power } => {
                let who = self.one(who)?;
                ForceCommand::DropPower(who, self.power(who, power)?)
            }
            ForceVerb::Prolong { who, power, rounds } => {
                let who = self.one(who)?;
                ForceCommand::Prolong(who, self.power(who, power)?, *rounds)
            }
            ForceVerb::Deflect { who, target, range, effort: args } => ForceCommand::Deflect(Deflect {
                who: self.one(who)?,
                target: self.target(target)?,
                range: optional(range, parse)?,
                effort: effort(args)?,
            }),
            ForceVerb::CallDark { who, harmless } => {
                ForceCommand::CallOnTheDarkSide { who: self.being(who)?, means_harm: !harmless }
            }
            ForceVerb::Power { name, terms, known_by } => {
                let (name, power) = (value::name(&skill_key(name))?, self.new_power(terms)?);
                let learners = known_by.as_ref().map(|who| self.beings(who)).transpose()?.unwrap_or_default();
                ForceCommand::DefinePower(name, Box::new(power), learners)
            }
        }))
    }

    /// A shortened name means one of the user's own powers or the table's, before it means one of the book's.
    pub(crate) fn power(&self, who: Id, typed: &str) -> Result<Name, Error> {
        let user = self.entity(who);
        let in_force = user.participant.condition.powers.iter().map(|up| &up.name);
        let learnt = user.powers_learnt().into_iter().chain(self.scene.own_powers(self.rules)).map(|(name, _)| name);
        let near: Vec<&Name> = in_force.chain(learnt).collect();
        self.power_called(typed).map_or_else(|| pick_power(typed, &near).or_else(|_| self.any_power(typed)), Ok)
    }

    pub(crate) fn any_power(&self, typed: &str) -> Result<Name, Error> {
        pick_power(typed, &self.scene.powers(self.rules).map(|(name, _)| name).collect::<Vec<_>>())
    }

    /// By its whole name.
    pub(crate) fn power_called(&self, typed: &str) -> Option<Name> {
        let key = power_key(typed);
        self.scene.powers(self.rules).map(|(name, _)| name).find(|name| power_key(name) == key).cloned()
    }

    fn new_power(&self, terms: &[String]) -> Result<Power, Error> {
        let mut settings = Vec::new();
        for term in terms {
            let (key, text) = value::pair(term)?;
            let seconds = || value::duration(text, self.rules).map(|seconds| seconds.to_string());
            settings.push(match value::kebab(key).as_str() {
                "for" => ("seconds".to_owned(), seconds()?),
                timed @ ("takes" | "again-after") => (format!("{timed}-seconds"), seconds()?),
                other => (other.to_owned(), text.to_owned()),
            });
        }
        let power = Power::from_settings(settings).map_err(|fault| Error::bad_value(settings::fault(&fault)))?;
        if power.skill.is_some() != power.difficulty.is_some() {
            return Err(Error::bad_value("give both the skill that it is cast with and a difficulty, or neither"));
        }
        if power.needs().next().is_none() {
            return Err(Error::bad_value(
                "a power needs a difficulty for control, sense or alter, such as sense=easy, or else both a skill and a \
                 difficulty",
            ));
        }
        Ok(power)
    }
}

fn pick_power(typed: &str, powers: &[&Name]) -> Result<Name, Error> {
    let keys: Vec<String> = powers.iter().map(|name| power_key(name)).collect();
    let missing = || format!("no power is called \"{typed}\" (`gear` lists them, and `power` defines one)");
    Ok(powers[names::pick(&power_key(typed), &keys.iter().map(String::as_str).collect::<Vec<_>>(), missing)?].clone())
}

impl Printer<'_> {
    pub(crate) fn force(&self, command: &ForceCommand) -> Words {
        match command {
            ForceCommand::DefinePower(name, power, learners) => {
                let terms = power.settings().into_iter().map(|(key, text)| format!("{key}={text}"));
                Words::new("power")
                    .word(name)
                    .words(terms)
                    .option("--known-by", (!learners.is_empty()).then(|| self.names(learners)))
            }
            ForceCommand::Raise(raise) => self.raise(raise),
            ForceCommand::DropPower(who, power) => self.by("drop", *who).word(power).labelled(format!("Drop {power}")),
            ForceCommand::Prolong(who, power, rounds) => {
                self.by("prolong", *who).word(power).word(rounds).labelled(format!("Prolong {power}"))
            }
            ForceCommand::Deflect(Deflect { who, target, range, effort }) => {
                self.by("deflect", *who).word(self.name(*target)).option("--range", *range).effort(*effort)
            }
            ForceCommand::CallOnTheDarkSide { who, means_harm } => self
                .by("call-dark", *who)
                .flag("--harmless", !means_harm)
                .labelled("Call on the dark side, for a Dark Side Point"),
        }
    }
}
