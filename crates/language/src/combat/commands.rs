use clap::Subcommand;
use wilddie_rules::combat::{CombatCommand, React, ReactionKind};
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::rounds::Departure;

use super::attack::AttackArgs;
use super::throw::ThrowArgs;
use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::{Error, names};

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum CombatVerb {
    /// Make an attack, or a squad's volley
    #[command(after_help = "Examples:\n  attack Rhea g1 --range 25 --cover 1/2\n  attack g1-3 Rhea --dodge\n  \
                            attack g1-2 Rhea g3-4 Bo\n  attack guards Rhea --leader Officer\n  \
                            attack Rhea g1 --weapon brawl --stun")]
    Attack(Box<AttackArgs>),
    /// Throw a grenade
    #[command(
        after_help = "Examples:\n  throw Rhea grenade g1=0 g2=3 Bo=8 --range medium\n  throw Rhea grenade --at 16,10"
    )]
    Throw(ThrowArgs),
    /// Dodge every shot for the rest of the round; a pilot dodges with the vehicle
    Dodge {
        who: String,
        /// A pilot ducks the shots aimed at them, and leaves the vehicle open
        #[arg(long)]
        in_person: bool,
        /// As the round's only action: it adds to the difficulty
        #[arg(long)]
        full: bool,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Parry every blow for the rest of the round; in lightsaber combat, bolts too
    Parry {
        who: String,
        /// As the round's only action: it adds to the difficulty
        #[arg(long)]
        full: bool,
        /// What to parry with, or `brawl`
        #[arg(long)]
        weapon: Option<String>,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Get up, as an action
    Stand { who: String },
    /// Drop to the ground, for free
    Prone { who: String },
    /// Flee or surrender
    Out {
        who: String,
        #[arg(long)]
        surrendered: bool,
    },
    /// Rejoin the fight
    Back { who: String },
}

impl Interpreter<'_> {
    pub(crate) fn combat(&self, verb: &CombatVerb) -> Result<Command, Error> {
        match verb {
            CombatVerb::Attack(args) => self.attack(args),
            CombatVerb::Throw(args) => Ok(CombatCommand::Throw(self.throw(args)?).into()),
            CombatVerb::Dodge { who, full, in_person, effort } => self.dodge(who, *full, *in_person, effort),
            CombatVerb::Parry { who, full, weapon, effort: args } => {
                let react = React { effort: effort(args)?, ..React::new(ReactionKind::Parry, *full) };
                self.each_being(who, |who| {
                    Ok(CombatCommand::React(who, React { arm: self.arm(who, weapon)?, ..react }))
                })
            }
            CombatVerb::Stand { who } => self.each_being(who, |who| Ok(CombatCommand::Stand(who))),
            CombatVerb::Prone { who } => self.each_being(who, |who| Ok(CombatCommand::Prone(who))),
            CombatVerb::Out { who, surrendered } => {
                let departure = if *surrendered { Departure::Surrendered } else { Departure::Fled };
                self.each(who, |who| Ok(CombatCommand::Leave(who, departure)))
            }
            CombatVerb::Back { who } => self.each(who, |who| Ok(CombatCommand::Return(who))),
        }
    }

    /// A vehicle that is named along with its pilot dodges once.
    pub(crate) fn dodge(&self, who: &str, full: bool, in_person: bool, args: &EffortArgs) -> Result<Command, Error> {
        let react = React { effort: effort(args)?, ..React::new(ReactionKind::Dodge, full) };
        let mut dodgers = Vec::new();
        for who in names::several(self.scene, who)? {
            let dodger = if in_person { who } else { self.entity(who).dodger().id };
            if !dodgers.contains(&dodger) {
                dodgers.push(dodger);
            }
        }
        Ok(Command::each(dodgers.into_iter().map(|who| CombatCommand::React(who, react))))
    }
}

impl Printer<'_> {
    pub(crate) fn combat(&self, command: &CombatCommand) -> Option<Words> {
        Some(match command {
            CombatCommand::Attack(attack) => self.attack(attack),
            CombatCommand::CombinedFire(fire) => self.combined_fire(fire)?,
            CombatCommand::Throw(throw) => self.throw(throw)?,
            CombatCommand::React(who, react) => self.reaction(*who, react),
            CombatCommand::Stand(who) => self.by("stand", *who).labelled("Stand up"),
            CombatCommand::Prone(who) => self.by("prone", *who).labelled("Go prone"),
            CombatCommand::Leave(who, Departure::Fled) => self.by("out", *who).labelled("Flee"),
            CombatCommand::Leave(who, Departure::Surrendered) => {
                self.by("out", *who).flag("--surrendered", true).labelled("Surrender")
            }
            CombatCommand::Return(who) => self.by("back", *who).labelled("Rejoin"),
        })
    }

    fn reaction(&self, who: Id, react: &React) -> Words {
        let ducks = self.entity(who).dodger().id != who;
        let words = match react.kind {
            Some(ReactionKind::Parry) => self.by("parry", who).option("--weapon", self.weapon(who, who, react.arm)),
            _ if ducks => self.by("dodge", who).flag("--in-person", true).labelled("Duck"),
            _ if react.full => self.by("dodge", who).labelled("Full dodge"),
            _ if self.chooser.is_some_and(|chooser| chooser != who) => {
                self.by("dodge", who).labelled(format!("Dodge with {}", self.name(who)))
            }
            _ => self.by("dodge", who),
        };
        words.flag("--full", react.full).effort(react.effort)
    }
}
