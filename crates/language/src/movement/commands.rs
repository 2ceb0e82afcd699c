use clap::{Args, Subcommand};
use wilddie_dice::Rating;
use wilddie_rules::checks::Difficulty;
use wilddie_rules::combat::{React, ReactionKind};
use wilddie_rules::command::Command;
use wilddie_rules::movement::{Collision, Gait, Gravity, Maneuver, Move, MovementCommand, Ram, Travel};
use wilddie_rules::participant::Id;

use super::chase::ChaseArgs;
use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::phrases::capitalized;
use crate::printer::{Printer, Words, as_duration};
use crate::value::{optional, parse, word};
use crate::{Error, names, value};

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum MovementVerb {
    /// Move for a round, on foot or by vehicle
    #[command(after_help = "Examples:\n  move Rhea high moderate\n  move Skiff all-out --maneuver jump=12\n  \
                            move Rhea cruising difficult --swim")]
    Move {
        who: String,
        #[command(flatten)]
        leg: LegArgs,
        /// In a chase, stop swimming or climbing
        #[arg(long, conflicts_with_all = ["swim", "climb"])]
        run: bool,
        #[arg(long, conflicts_with = "climb")]
        swim: bool,
        #[arg(long)]
        climb: bool,
    },
    /// Let someone pick their own speed and move: the fastest that an average roll would manage
    Drive { who: String },
    /// Ram with a vehicle
    #[command(after_help = "Example:\n  ram Skiff Truck high easy --dodge")]
    Ram {
        who: String,
        target: String,
        #[command(flatten)]
        leg: LegArgs,
        /// The target dodges
        #[arg(long, overrides_with = "full_dodge")]
        dodge: bool,
        /// The same, as the target's only action
        #[arg(long)]
        full_dodge: bool,
    },
    /// Have someone hit something at the speed that they are going
    Collide {
        who: String,
        #[arg(value_name = "TARGET")]
        other: Option<String>,
        /// head-on, t-bone or sideswipe
        #[arg(long)]
        angle: Option<String>,
        /// In place of their own
        #[arg(long)]
        speed: Option<String>,
        /// What a soft obstacle takes off the damage
        #[arg(long, value_name = "CODE")]
        give: Option<String>,
    },
    /// Have someone fall
    Fall {
        who: String,
        meters: String,
        /// low or high
        #[arg(long, default_value = "standard")]
        gravity: String,
    },
    /// Go a long way, with the clock running
    #[command(after_help = "Examples:\n  travel heroes cruising 9h --terrain moderate\n  travel Skiff all-out 1h")]
    Travel {
        who: String,
        speed: String,
        duration: String,
        #[arg(long, value_name = "DIFFICULTY", default_value = "very-easy")]
        terrain: String,
        /// March with no breaks
        #[arg(long)]
        forced: bool,
        /// Make each roll against fatigue so many levels harder
        #[arg(long, value_name = "LEVELS", default_value_t = 0, allow_hyphen_values = true)]
        #[arg(value_parser = clap::value_parser!(i32).range(-5..=5))]
        arduous: i32,
    },
    /// Start a chase, change it, join it, or with `end` end it
    #[command(after_help = "Examples:\n  chase Skiff bikes --gap 300 --terrain moderate --escape 1000\n  \
                            chase --course 0=easy,600=difficult\n  chase end")]
    Chase(Box<ChaseArgs>),
}

#[derive(Clone, Debug, Args)]
pub struct LegArgs {
    /// stopped, cautious, cruising, high or all-out
    pub speed: String,
    /// A level or a number [default: the chase's, or that of their last move]
    #[arg(value_name = "DIFFICULTY")]
    pub terrain: Option<String>,
    /// What it adds to the difficulty, or a name: bootlegger-turn, extreme-climb, extreme-dive, extreme-turn, jump,
    /// loop or rotate, with =N for more than the least
    #[arg(long)]
    pub maneuver: Option<String>,
    /// Go only part of the distance
    #[arg(long, visible_alias = "units")]
    pub meters: Option<String>,
    /// There is nothing to hit
    #[arg(long)]
    pub clear: bool,
    /// What a collision would be with
    #[arg(long, value_name = "TARGET", conflicts_with = "clear")]
    pub into: Option<String>,
    /// What a soft obstacle takes off the damage
    #[arg(long, value_name = "CODE")]
    pub give: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

impl Interpreter<'_> {
    pub(crate) fn movement(&self, verb: &MovementVerb) -> Result<Command, Error> {
        Ok(Command::Movement(match verb {
            MovementVerb::Move { who, leg, run, swim, climb } => {
                let gaits = [(*run, Gait::Run), (*swim, Gait::Swim), (*climb, Gait::Climb)];
                let gait = gaits.into_iter().find_map(|(chosen, gait)| chosen.then_some(gait));
                return self.each_mover(who, |who| Ok(MovementCommand::Move(Move { gait, ..self.leg(who, leg)? })));
            }
            MovementVerb::Drive { who } => return self.each_mover(who, |who| Ok(MovementCommand::Drive(who))),
            MovementVerb::Fall { who, meters, gravity } => {
                return self.each_mover(who, |who| Ok(MovementCommand::Fall(who, parse(meters)?, word(gravity)?)));
            }
            MovementVerb::Ram { who, target, leg, dodge, full_dodge } => MovementCommand::Ram(Box::new(Ram {
                run: self.leg(self.one(who)?, leg)?,
                target: self.target(target)?,
                react: (*dodge || *full_dodge).then(|| React::new(ReactionKind::Dodge, *full_dodge)),
            })),
            MovementVerb::Collide { who, other, angle, speed, give } => MovementCommand::Collide(Collision {
                who: self.one(who)?,
                with: optional(other, |other| self.target(other))?,
                speed: optional(speed, word)?,
                angle: optional(angle, word)?,
                give: optional(give, parse::<Rating>)?.unwrap_or_default().pool(),
            }),
            MovementVerb::Travel { who, speed, duration, terrain, forced, arduous } => {
                MovementCommand::Travel(Travel {
                    party: self.movers(who)?,
                    speed: word(speed)?,
                    seconds: value::duration(duration, self.rules)?,
                    terrain: parse(terrain)?,
                    forced: *forced,
                    arduous: *arduous,
                })
            }
            MovementVerb::Chase(args) if args.who == ["end"] => MovementCommand::EndChase,
            MovementVerb::Chase(args) => MovementCommand::Chase(self.chase(args)?),
        }))
    }

    fn leg(&self, who: Id, args: &LegArgs) -> Result<Move, Error> {
        Ok(Move {
            terrain: optional(&args.terrain, parse)?,
            maneuver: optional(&args.maneuver, |text| self.maneuver(text))?,
            meters: optional(&args.meters, parse)?,
            clear: args.clear,
            obstacle: optional(&args.into, |other| self.target(other))?,
            give: optional(&args.give, parse::<Rating>)?.unwrap_or_default().pool(),
            effort: effort(&args.effort)?,
            ..Move::new(who, word(&args.speed)?)
        })
    }

    pub(crate) fn maneuver(&self, text: &str) -> Result<Maneuver, Error> {
        let added = |text: &str| match parse(text.trim_start_matches('+'))? {
            Difficulty::Number(added) => Ok(Some(added)),
            Difficulty::Level(..) => Err(Error::bad_value("a maneuver adds a number, such as 6")),
        };
        if !text.starts_with(char::is_alphabetic) {
            return Ok(Maneuver { name: None, added: added(text)? });
        }
        let (name, number) = text.split_once(['=', '+']).map_or((text, None), |(name, number)| (name, Some(number)));
        let known: Vec<&str> = self.rules.movement.maneuvers.keys().map(|name| &**name).collect();
        let place =
            names::pick(name, &known, || format!("\"{name}\" is not a number, or one of {}", known.join(", ")))?;
        Ok(Maneuver { name: Some(known[place].into()), added: number.map(added).transpose()?.flatten() })
    }
}

impl Words {
    pub(crate) fn maneuver(self, maneuver: Option<&Maneuver>) -> Words {
        let spelt = |Maneuver { name, added }: &Maneuver| {
            let parts = name.iter().map(ToString::to_string).chain(added.map(|added| added.to_string()));
            parts.collect::<Vec<_>>().join("=")
        };
        self.option("--maneuver", maneuver.map(spelt))
    }
}

impl Printer<'_> {
    pub(crate) fn movement(&self, command: &MovementCommand) -> Words {
        match command {
            MovementCommand::Move(order) => self
                .leg(self.by("move", order.who), order)
                .flag("--run", order.gait == Some(Gait::Run))
                .flag("--swim", order.gait == Some(Gait::Swim))
                .flag("--climb", order.gait == Some(Gait::Climb))
                .labelled(capitalized(order.speed.into())),
            MovementCommand::Drive(who) => self.by("drive", *who),
            MovementCommand::Ram(ram) => self
                .leg(self.by("ram", ram.run.who).word(self.name(ram.target)), &ram.run)
                .flag("--dodge", ram.react.is_some_and(|react| !react.full))
                .flag("--full-dodge", ram.react.is_some_and(|react| react.full)),
            MovementCommand::Collide(Collision { who, with, speed, angle, give }) => self
                .by("collide", *who)
                .words(with.map(|other| self.name(other)))
                .option("--speed", *speed)
                .option("--angle", *angle)
                .unless_usual("--give", *give),
            MovementCommand::Fall(who, meters, gravity) => self
                .by("fall", *who)
                .word(meters)
                .option("--gravity", Some(gravity).filter(|gravity| **gravity != Gravity::Standard)),
            MovementCommand::Travel(travel) => Words::new("travel")
                .words([self.names(&travel.party), travel.speed.to_string(), as_duration(travel.seconds)])
                .option("--terrain", [travel.terrain])
                .flag("--forced", travel.forced)
                .unless_usual("--arduous", travel.arduous),
            MovementCommand::Chase(order) => self.chase(order),
            MovementCommand::EndChase => Words::new("chase end"),
        }
    }

    fn leg(&self, words: Words, order: &Move) -> Words {
        words
            .word(order.speed)
            .words(order.terrain)
            .maneuver(order.maneuver.as_ref())
            .option("--meters", order.meters)
            .flag("--clear", order.clear)
            .option("--into", order.obstacle.map(|other| self.name(other)))
            .unless_usual("--give", order.give)
            .effort(order.effort)
    }
}
