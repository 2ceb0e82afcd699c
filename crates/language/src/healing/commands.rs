use clap::Subcommand;
use wilddie_rules::command::Command;
use wilddie_rules::healing::{HealingCommand, Manner, Medicine, Pace, Remedy};
use wilddie_rules::sheet::Name;

use super::tend::{BuildArgs, RepairArgs, TendArgs, WorkArgs};
use crate::checks::{BoostArgs, EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::value::{optional, parse, word};
use crate::{Error, names, value};

pub const MEDICINE_TERMS: [&str; 4] = ["bonus", "stamina", "time", "cost"];

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum HealingVerb {
    /// Start resting: a short rest clears stuns, and a long one earns a roll to heal
    #[command(after_help = "Examples:\n  rest heroes\n  rest Rhea --long\n  wait --for heroes")]
    Rest {
        who: String,
        /// For longer, with a bonus to the roll
        #[arg(long, overrides_with = "active")]
        long: bool,
        /// While working or adventuring, with a penalty to the roll
        #[arg(long)]
        active: bool,
    },
    /// Stop the death rolls of the mortally wounded, for a while
    Stabilize(TendArgs),
    /// Wake someone whom a wound or too many stuns put out
    Revive(TendArgs),
    /// Use one of the helper's medpacs
    #[command(visible_alias = "first-aid", after_help = "Examples:\n  medpac Imre Rhea\n  medpac Rhea Rhea --finish")]
    Medpac {
        #[command(flatten)]
        tend: TendArgs,
        /// Open only this compartment [default: each that is needed]
        #[arg(long, value_parser = ["wound", "stun"])]
        pack: Option<String>,
    },
    /// Put someone in a bacta tank, or a Shard in a tank of its mineral water
    Bacta(TendArgs),
    /// Operate, which starts a long recovery
    Surgery(TendArgs),
    /// Lay a Shard in the springs of its home world
    Springs {
        who: String,
        #[command(flatten)]
        work: WorkArgs,
    },
    /// Heal or mend by your own word, as for the Force or a jury-rig
    Heal {
        who: String,
        /// By how many levels
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
        levels: u8,
        /// All the way
        #[arg(long, conflicts_with = "levels")]
        fully: bool,
    },
    /// Define a medicine
    #[command(after_help = "Terms: bonus (to whoever treats the patient), stamina (to the patient's healing rolls), \
                            time (of rest and tanks), cost\n\nExample:\n  medicine knitwort stamina=+1D time=50% cost=80")]
    Medicine {
        name: String,
        #[arg(required = true, value_name = "TERM=VALUE")]
        terms: Vec<String>,
    },
    /// Give someone a medicine, which works until they are healthy
    Dose { who: String, medicine: String },
    /// Stop someone's treatments, repairs and rest
    Interrupt { who: String },

    /// Repair a droid, a suit, a vehicle, a cybernetic part, armor or a weapon
    #[command(after_help = "Examples:\n  repair Imre Clamp --staged --finish\n  repair Imre Rhea --item vest")]
    Repair(Box<RepairArgs>),
    /// Have a lightly damaged droid shut down and repair itself
    SelfRepair {
        who: String,
        /// Twice the time, with a bonus
        #[arg(long)]
        careful: bool,
        #[command(flatten)]
        work: WorkArgs,
    },
    /// Renew a droid's supplies for self-repair
    Mecpac(TendArgs),
    /// Restart a droid or a suit early
    Reboot(TendArgs),
    /// Install a Shard in a droid's body
    Install {
        #[command(flatten)]
        tend: TendArgs,
        /// The body is not of the model that it had
        #[arg(long)]
        other_model: bool,
    },
    /// Roll whether a Mareen can bear to leave its suit's looks unrepaired
    Compulsion {
        who: String,
        #[command(flatten)]
        boost: BoostArgs,
    },
    /// Have a Mareen build a new suit
    #[command(after_help = "Examples:\n  build-suit Fin --steps 3 --finish\n  build-suit Fry --mentor Fin")]
    BuildSuit(Box<BuildArgs>),
}

impl Interpreter<'_> {
    pub(crate) fn healing(&self, verb: &HealingVerb) -> Result<Command, Error> {
        let tend = match verb {
            HealingVerb::Stabilize(args) => self.tend(args, Remedy::Stabilize)?,
            HealingVerb::Revive(args) => self.tend(args, Remedy::Revive)?,
            HealingVerb::Medpac { tend, pack } => self.tend(tend, Remedy::Medpac(optional(pack, word)?))?,
            HealingVerb::Bacta(args) => self.tend(args, Remedy::Tank)?,
            HealingVerb::Surgery(args) => self.tend(args, Remedy::Surgery)?,
            HealingVerb::Springs { who, work } => self.work(who, who, Remedy::Springs, work)?,
            HealingVerb::Repair(args) => self.repair(args)?,
            HealingVerb::SelfRepair { who, careful, work } => {
                self.work(who, who, Remedy::SelfRepair(if *careful { Pace::Careful } else { Pace::Steady }), work)?
            }
            HealingVerb::Mecpac(args) => self.tend(args, Remedy::Mecpac)?,
            HealingVerb::Reboot(args) => self.tend(args, Remedy::Reboot)?,
            HealingVerb::Install { tend, other_model } => {
                self.tend(tend, Remedy::Install { other_model: *other_model })?
            }
            HealingVerb::BuildSuit(args) => self.build_suit(args)?,

            HealingVerb::Rest { who, long, active } => {
                let manner = match (long, active) {
                    (true, _) => Manner::Long,
                    (_, true) => Manner::Active,
                    _ => Manner::Normal,
                };
                return self.each_being(who, |who| Ok(HealingCommand::Rest(who, manner)));
            }
            HealingVerb::Heal { who, levels, fully } => {
                return self
                    .each(who, |who| Ok(HealingCommand::Heal { who, levels: if *fully { u8::MAX } else { *levels } }));
            }
            HealingVerb::Medicine { name, terms } => {
                return Ok(HealingCommand::DefineMedicine(value::name(&name.to_lowercase())?, medicine(terms)?).into());
            }
            HealingVerb::Dose { who, medicine } => return self.dose(who, medicine),
            HealingVerb::Interrupt { who } => return self.each(who, |who| Ok(HealingCommand::Interrupt(who))),
            HealingVerb::Compulsion { who, boost } => {
                let effort = effort(&EffortArgs { actions: None, boost: boost.clone() })?;
                return self.each(who, |who| Ok(HealingCommand::Compulsion(who, effort)));
            }
        };
        Ok(HealingCommand::Tend(Box::new(tend)).into())
    }

    fn dose(&self, who: &str, medicine: &str) -> Result<Command, Error> {
        let known: Vec<&str> = self.scene.world.medicines.keys().map(|name| &**name).collect();
        let missing = || format!("no medicine is called \"{medicine}\" (`medicine` defines one)");
        let medicine: Name = known[names::pick(medicine, &known, missing)?].into();
        self.each(who, |who| Ok(HealingCommand::Dose(who, medicine.clone())))
    }
}

fn medicine(terms: &[String]) -> Result<Medicine, Error> {
    let mut medicine = Medicine::default();
    for term in terms {
        let (key, text) = value::pair(term)?;
        match value::kebab(key).as_str() {
            "bonus" => medicine.bonus = parse(text)?,
            "stamina" => medicine.stamina = parse(text)?,
            "cost" => medicine.cost = Some(value::number(text)?),
            "time" => {
                let percent = text.trim_end_matches('%').parse().ok().filter(|percent| (1..=100).contains(percent));
                let unreadable = || Error::bad_value("time is a share of the usual, from 1% to 100%");
                medicine.time = Some(percent.ok_or_else(unreadable)?);
            }
            _ => return Err(value::not_one_of(key, MEDICINE_TERMS)),
        }
    }
    Ok(medicine)
}

impl Printer<'_> {
    pub(crate) fn healing(&self, command: &HealingCommand) -> Option<Words> {
        Some(match command {
            HealingCommand::Rest(who, manner) => self
                .by("rest", *who)
                .flag("--long", *manner == Manner::Long)
                .flag("--active", *manner == Manner::Active),
            HealingCommand::Tend(tend) => self.tend(tend)?,
            HealingCommand::Interrupt(who) => self.by("interrupt", *who),
            HealingCommand::Heal { who, levels } => {
                self.by("heal", *who).option("--levels", Some(levels).filter(|levels| **levels > 1))
            }
            HealingCommand::DefineMedicine(name, medicine) => Words::new("medicine")
                .word(name)
                .term("bonus", Some(medicine.bonus))
                .term("stamina", Some(medicine.stamina))
                .term("time", medicine.time)
                .term("cost", medicine.cost),
            HealingCommand::Dose(who, medicine) => self.by("dose", *who).word(medicine),
            HealingCommand::Compulsion(who, effort) => {
                self.by("compulsion", *who).effort(*effort).labelled("Bear its looks")
            }
        })
    }
}
