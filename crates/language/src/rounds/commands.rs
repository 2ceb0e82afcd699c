use clap::{Args, Subcommand};
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::rounds::{Countdown, FightStart, Initiative, Reorder, RoundCommand, Start, Turn};

use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words, as_duration};
use crate::value::optional;
use crate::{Error, names, value};

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum RoundVerb {
    /// Start or end a fight
    #[command(after_help = "Examples:\n  fight start\n  fight start --surprise foes\n  fight end")]
    Fight {
        #[command(subcommand)]
        verb: FightVerb,
    },
    /// Settle anew which side goes first, and start the round's turns over
    Initiative(InitiativeArgs),
    /// Go on to the next turn, or with `round` to the next round
    Next {
        #[arg(value_parser = ["turn", "round"])]
        unit: Option<String>,
    },
    /// Let time pass
    Wait {
        /// Such as 30s, 2m, 1h30m, 3d, or 4r for rounds
        #[arg(required_unless_present = "patients")]
        duration: Vec<String>,
        /// Until their treatments or periods of rest have ended
        #[arg(long = "for", value_name = "WHO", conflicts_with = "duration")]
        patients: Option<String>,
    },
    /// Start a timer of your own
    #[command(after_help = "Examples:\n  countdown reinforcements 3r\n  countdown \"the tide\" 2h --scene Docks \
                      --shown\n  countdown reinforcements --stop")]
    Countdown {
        label: String,
        /// Such as 30s, 2m, 1h30m, 3d, or 4r for rounds
        #[arg(required_unless_present = "stop")]
        duration: Vec<String>,
        /// It starts when play gets to this scene
        #[arg(long)]
        scene: Option<String>,
        /// The players see it too
        #[arg(long)]
        shown: bool,
        #[arg(long, conflicts_with_all = ["duration", "shown"])]
        stop: bool,
    },
    /// Declare how many actions someone takes this round
    Declare {
        who: String,
        #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        actions: u32,
    },
    /// Put off someone's turn to the end of this round
    Delay { who: String },
    /// Move someone in the order of turns, for the rest of the fight
    #[command(after_help = "Example:\n  order Rhea after guards")]
    Order {
        who: String,
        #[arg(value_parser = ["before", "after"])]
        place: String,
        #[arg(value_name = "WHO")]
        other: String,
    },
}

#[derive(Clone, Debug, Subcommand)]
pub enum FightVerb {
    /// Roll initiative and start counting actions
    Start {
        #[command(flatten)]
        initiative: InitiativeArgs,
        /// The side that is taken by surprise
        #[arg(long, value_name = "SIDE")]
        surprise: Option<String>,
    },
    /// Stop counting turns and actions; wounds and timers stay
    End,
}

#[derive(Clone, Debug, Args)]
pub struct InitiativeArgs {
    /// This side goes first, with no roll
    #[arg(long, value_name = "SIDE")]
    pub first: Option<String>,
    /// The side that wins the roll goes last
    #[arg(long, conflicts_with = "first")]
    pub winner_last: bool,
}

impl Interpreter<'_> {
    pub(crate) fn rounds(&self, verb: &RoundVerb) -> Result<Command, Error> {
        Ok(Command::Round(match verb {
            RoundVerb::Fight { verb: FightVerb::Start { initiative, surprise } } => {
                RoundCommand::StartFight(FightStart {
                    unguided: false,
                    initiative: self.initiative(initiative)?,
                    surprised: optional(surprise, |side| names::side(self.scene, side))?,
                })
            }
            RoundVerb::Fight { verb: FightVerb::End } => RoundCommand::EndFight,
            RoundVerb::Initiative(initiative) => RoundCommand::Initiative(self.initiative(initiative)?),
            RoundVerb::Next { unit } if unit.as_deref() == Some("round") => RoundCommand::NextRound,
            RoundVerb::Next { .. } => RoundCommand::NextTurn,
            RoundVerb::Wait { patients: Some(patients), .. } => {
                RoundCommand::WaitFor(names::several(self.scene, patients)?)
            }
            RoundVerb::Wait { duration, .. } => {
                RoundCommand::Wait { seconds: value::duration(&duration.join(" "), self.rules)? }
            }
            RoundVerb::Countdown { label, duration, scene, shown, stop } => {
                let scene =
                    optional(scene, |scene| self.scene_name(scene))?.filter(|scene| *scene != self.scene.world.stage);
                if *stop {
                    return Ok(RoundCommand::StopCountdown(value::name(label)?, scene).into());
                }
                let seconds = value::duration(&duration.join(" "), self.rules)?;
                if seconds == 0 {
                    return Err(Error::bad_value("a countdown lasts at least a second"));
                }
                let start = scene.map_or(Start::At(self.scene.world.now), Start::InScene);
                RoundCommand::Countdown(Countdown {
                    name: value::name(label)?,
                    seconds,
                    start,
                    home: None,
                    is_shown: *shown,
                })
            }
            RoundVerb::Delay { who } => RoundCommand::Delay(names::several(self.scene, who)?),
            RoundVerb::Order { who, place, other } => {
                // A side has several turns, and the one at its near end is meant.
                let order = self.scene.turn_order(self.rules).into_iter().flat_map(|turn| turn.who);
                let (others, goes_after) = (names::several(self.scene, other)?, place == "after");
                let mut among = order.filter(|one| others.contains(one));
                let other = if goes_after { among.next_back() } else { among.next() }.unwrap_or(others[0]);
                RoundCommand::Reorder(Reorder { who: self.turn_holder(who)?, other, goes_after })
            }
            RoundVerb::Declare { who, actions } => {
                return self.each(who, |who| Ok(RoundCommand::Declare(who, *actions)));
            }
        }))
    }

    /// One participant, or the first of a group that shares a turn.
    fn turn_holder(&self, typed: &str) -> Result<Id, Error> {
        let named = names::several(self.scene, typed)?;
        let is_theirs = |turn: &Turn| named.iter().all(|who| turn.who.contains(who));
        if self.scene.turn_order(self.rules).iter().any(is_theirs) { Ok(named[0]) } else { self.one(typed) }
    }

    fn initiative(&self, args: &InitiativeArgs) -> Result<Initiative, Error> {
        Ok(Initiative {
            first: optional(&args.first, |side| names::side(self.scene, side))?,
            winner_last: args.winner_last,
        })
    }
}

impl Printer<'_> {
    pub(crate) fn rounds(&self, command: &RoundCommand) -> Option<Words> {
        let ordered = |verb, initiative: &Initiative| {
            Words::new(verb).option("--first", &initiative.first).flag("--winner-last", initiative.winner_last)
        };
        Some(match command {
            RoundCommand::StartFight(start) => {
                ordered("fight start", &start.initiative).option("--surprise", &start.surprised)
            }
            RoundCommand::Initiative(initiative) => ordered("initiative", initiative),
            RoundCommand::Countdown(one) => Words::new("countdown")
                .word(&one.name)
                .word(as_duration(one.seconds))
                .option("--scene", one.waits_in())
                .flag("--shown", one.is_shown),
            RoundCommand::StopCountdown(name, scene) => {
                Words::new("countdown").word(name).option("--scene", scene).flag("--stop", true)
            }
            RoundCommand::EndFight => Words::new("fight end"),
            RoundCommand::NextTurn => Words::new("next"),
            RoundCommand::NextRound => Words::new("next round"),
            RoundCommand::Declare(who, actions) => {
                self.by("declare", *who).word(actions).labelled(format!("Declare {actions}"))
            }
            RoundCommand::Delay(delayers) => Words::new("delay").word(self.names(delayers)),
            RoundCommand::Reorder(order) => self
                .by("order", order.who)
                .words([if order.goes_after { "after" } else { "before" }, self.name(order.other)]),
            RoundCommand::Wait { seconds } => Words::new("wait").word(as_duration(*seconds)),
            RoundCommand::WaitFor(patients) => Words::new("wait").option("--for", [self.names(patients)]),
            // It follows from a line that changes the rules.
            RoundCommand::TakeOverFrom(_) => return None,
        })
    }
}
