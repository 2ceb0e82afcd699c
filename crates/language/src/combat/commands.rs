use clap::Subcommand;
use wilddie_rules::combat::{Arm, Attack, CombatCommand, React, ReactionKind};
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::rounds::Departure;

use super::attack::AttackArgs;
use super::throw::ThrowArgs;
use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::roster::carried;
use crate::value::{optional, parse};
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
    /// Spend the round aiming. After 1, 3 or 7 rounds, the next shot at that target gains 1D, 2D or 3D
    Aim { who: String, target: String },
    /// Fill a weapon that counts its ammunition, as an action
    Reload {
        who: String,
        /// [default: the first that is not full]
        weapon: Option<String>,
    },
    /// Take hold of someone, who then cannot move or attack until they `escape`
    Grapple {
        who: String,
        target: String,
        /// Your own number or level
        #[arg(long)]
        difficulty: Option<String>,
        /// The target parries
        #[arg(long, overrides_with = "full_parry")]
        parry: bool,
        /// The same, as the target's only action
        #[arg(long)]
        full_parry: bool,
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
            CombatVerb::Aim { who, target } => {
                let target = self.target(target)?;
                self.each(who, |who| Ok(CombatCommand::Aim { who, target }))
            }
            CombatVerb::Reload { who, weapon } => self.each(who, |who| self.reload(who, weapon)),
            CombatVerb::Grapple { who, target, difficulty, parry, full_parry, effort: args } => {
                Ok(CombatCommand::Attack(Attack {
                    holds: true,
                    difficulty: optional(difficulty, parse)?,
                    react: (*parry || *full_parry).then(|| React::new(ReactionKind::Parry, *full_parry)),
                    effort: effort(args)?,
                    ..Attack::new(self.being(who)?, self.being(target)?)
                })
                .into())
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

    fn reload(&self, who: Id, typed: &Option<String>) -> Result<CombatCommand, Error> {
        let owner = self.entity(self.weapon_owner(who, typed));
        let weapons = &owner.sheet.weapons;
        let usual = weapons
            .iter()
            .position(|one| owner.shots_left(one) < one.ammo)
            .or(weapons.iter().position(|one| one.ammo.is_some()));
        let weapon = optional(typed, |typed| carried(&owner, typed))?.or(usual);
        let uncounted =
            || Error::bad_value(format!("{} has no weapon that counts its shots; give one ammo=N", owner.name));
        Ok(CombatCommand::Reload { who, owner: owner.id, weapon: weapon.ok_or_else(uncounted)? })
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
            CombatCommand::Aim { who, target } => self.by("aim", *who).word(self.name(*target)).labelled("Take aim"),
            CombatCommand::Reload { who, owner, weapon } => {
                let name = self.weapon(*who, *owner, Arm::Carried(*weapon))?;
                self.by("reload", *who).word(&name).labelled(format!("Reload {name}"))
            }
            CombatCommand::Escape(who, effort) => self.by("escape", *who).effort(*effort).labelled("Break the hold"),
            CombatCommand::LetGo(who) => self.by("release", *who).labelled("Release the hold"),
            CombatCommand::Stand(who) => self.by("stand", *who).labelled("Stand up"),
            CombatCommand::Prone(who) => self.by("prone", *who).labelled("Go prone"),
            CombatCommand::Leave(who, Departure::Fled | Departure::OutOfReach) => self.by("out", *who).labelled("Flee"),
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
