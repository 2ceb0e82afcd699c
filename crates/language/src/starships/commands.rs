use clap::{Args, Subcommand};
use wilddie_dice::Rating;
use wilddie_rules::checks::Effort;
use wilddie_rules::combat::CombatCommand;
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::sheet::SensorMode;
use wilddie_rules::starships::{Arcs, Outlet, Reroute, Scan, ShipCommand, Source};

use super::{JumpArgs, RouteArgs, side};
use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::phrases::capitalized;
use crate::printer::{Printer, Words};
use crate::roster::gear::carried;
use crate::value::{self, optional, parse, word};
use crate::{Error, names};

const SHIELDS: &str = "shields";

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum ShipVerb {
    /// Raise a starship's shields for this round
    #[command(after_help = "Examples:\n  shields Kite back\n  shields Kite front=1D back=2D")]
    Shields {
        who: String,
        /// front, back, left or right. Arcs that are named without dice share them evenly
        #[arg(required = true, value_name = "ARC=CODE")]
        arcs: Vec<String>,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Look for other ships with a starship's sensors
    #[command(after_help = "Examples:\n  scan Kite Dart focus --range 30\n  scan Kite passive")]
    Scan(ScanArgs),
    /// Fight a tractor beam, or someone's hold
    Escape {
        who: String,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Turn a tractor beam off, or let go of someone. Name either end of the hold
    Release { who: String },
    /// Shut down a starship's generator before it explodes
    ShutDown { who: String },
    /// Give a starship a route, which its navigator can then plot
    #[command(after_help = "Example:\n  route Kite 16h --difficulty easy")]
    Route {
        who: String,
        /// Of the trip at a multiplier of 1
        duration: String,
        #[command(flatten)]
        route: RouteArgs,
    },
    /// Plot a jump to hyperspace
    #[command(after_help = "Examples:\n  jump Kite 16h\n  jump Kite 2d --hasty --finish\n  jump Kite stop")]
    Jump(JumpArgs),
    /// Take all power from some of a starship's systems, and share it among others
    #[command(after_help = "Examples:\n  reroute Dromond tractor turbolaser=1D front=1D+2\n  reroute Dromond none")]
    Reroute {
        who: String,
        /// Weapons, or `shields`, with commas between them. `none` puts all power back
        #[arg(value_name = "FROM")]
        from: String,
        /// More damage for each emplacement of a weapon, or more shields for an arc
        #[arg(value_name = "TO=CODE")]
        to: Vec<String>,
        #[command(flatten)]
        effort: EffortArgs,
    },
}

#[derive(Clone, Debug, Args)]
pub struct ScanArgs {
    pub who: String,
    /// Leave it out to sweep for every ship of another side, hidden or not
    #[arg(value_name = "TARGET")]
    pub target: String,
    /// passive, scan, search or focus
    pub mode: Option<String>,
    /// In Space units [default: what the map or a chase says, or else within reach]
    #[arg(long, value_name = "N")]
    pub range: Option<String>,
    /// Where a sweep in search mode looks [default: front]
    #[arg(long)]
    pub arc: Option<String>,
    /// Added to the difficulty: 5 if the target's sensors are passive, 10 for a mask or a planet, 15 if it runs silent,
    /// 20 among asteroids
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, allow_hyphen_values = true)]
    #[arg(value_parser = clap::value_parser!(i32).range(-1000..=1000))]
    pub modifier: i32,
    /// Added besides to the difficulty of identifying it: 5 for a decoy, 10 for jamming
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    #[arg(value_parser = clap::value_parser!(i32).range(0..=1000))]
    pub to_identify: i32,
    #[command(flatten)]
    pub effort: EffortArgs,
}

impl Interpreter<'_> {
    pub(crate) fn starships(&self, verb: &ShipVerb) -> Result<Command, Error> {
        match verb {
            ShipVerb::Shields { who, arcs, effort: args } => {
                self.each_mover(who, |who| Ok(ShipCommand::Shields(who, self.arcs(who, arcs)?, effort(args)?)))
            }
            ShipVerb::Scan(args) => self.each_mover(&args.who, |who| self.scan(who, args).map(ShipCommand::Scan)),
            ShipVerb::Escape { who, effort: args } => {
                let effort = effort(args)?;
                self.each_mover(who, |who| self.escape(who, effort))
            }
            ShipVerb::Release { who } => self.each_mover(who, |who| {
                let condition = &self.scene[who].condition;
                Ok(match condition.holding.map(|_| who).or(condition.held_by) {
                    Some(holder) => Command::from(CombatCommand::LetGo(holder)),
                    None => ShipCommand::Release(who).into(),
                })
            }),
            ShipVerb::ShutDown { who } => self.each_mover(who, |who| Ok(ShipCommand::ShutDown(who))),
            ShipVerb::Route { who, duration, route } => {
                self.each_mover(who, |who| Ok(ShipCommand::Route(who, self.new_route(duration, route)?)))
            }
            ShipVerb::Jump(args) => self.jump(args),
            ShipVerb::Reroute { who, from, to, effort: args } => {
                self.each_mover(who, |who| Ok(ShipCommand::Reroute(who, self.reroute(who, from, to)?, effort(args)?)))
            }
        }
    }

    fn arcs(&self, who: Id, typed: &[String]) -> Result<Arcs, Error> {
        let arcs = typed.iter().map(|arc| side(arc.split('=').next().unwrap_or(arc))).collect::<Result<Vec<_>, _>>()?;
        if let Some((_, twice)) = arcs.iter().enumerate().find(|(place, arc)| arcs[..*place].contains(arc)) {
            return Err(Error::bad_value(format!("the {twice} arc is named twice; give each arc once")));
        }
        if typed.iter().all(|arc| !arc.contains('=')) {
            // An arc that is left with no pip stays in the order, so that the rules can say what is amiss.
            let shares = self.entity(who).conveyance().shields_over(&arcs);
            return Ok(arcs.into_iter().map(|arc| (arc, shares.get(&arc).copied().unwrap_or_default())).collect());
        }
        arcs.into_iter().zip(typed).map(|(arc, typed)| Ok((arc, parse(value::pair(typed)?.1)?))).collect()
    }

    fn scan(&self, who: Id, args: &ScanArgs) -> Result<Scan, Error> {
        let (targets, mode) = match &args.mode {
            Some(mode) => (names::several(self.scene, &args.target)?, word(mode)?),
            None => (Vec::new(), word(&args.target)?),
        };
        if targets.is_empty() && mode == SensorMode::Focus {
            return Err(Error::bad_value("focus takes in only a small area; name a target before it"));
        }
        // Those aboard a ship are found with it.
        let mut targets: Vec<Id> = targets.into_iter().map(|target| self.entity(target).conveyance().id).collect();
        targets.sort();
        targets.dedup();
        if targets.contains(&self.entity(who).conveyance().id) {
            return Err(Error::bad_value("a ship does not scan itself; name another"));
        }
        Ok(Scan {
            range: optional(&args.range, parse)?,
            arc: optional(&args.arc, side)?,
            modifier: args.modifier,
            to_identify: args.to_identify,
            effort: effort(&args.effort)?,
            ..Scan::new(who, targets, mode)
        })
    }

    fn reroute(&self, who: Id, from: &str, to: &[String]) -> Result<Reroute, Error> {
        if from.eq_ignore_ascii_case("none") && to.is_empty() {
            return Ok(Reroute::default());
        }
        let ship = self.entity(who).conveyance();
        let weapon = |typed: &str| carried(&ship, typed.trim()).map(|place| ship.sheet.weapons[place].name.clone());
        let source = |typed: &str| match value::kebab(typed).as_str() {
            SHIELDS => Ok(Source::Shields),
            _ => weapon(typed).map(Source::Weapon),
        };
        let outlet = |typed: &String| {
            let (name, dice) = value::last_pair(typed)?;
            let outlet = side(name).map(Outlet::Shields).or_else(|_| weapon(name).map(Outlet::Weapon))?;
            Ok((outlet, parse(dice)?))
        };
        // A weapon's own name may hold a comma.
        let from =
            source(from).map(|only| vec![only]).or_else(|_| from.split(',').map(source).collect::<Result<_, _>>())?;
        let order = Reroute { from, to: to.iter().map(outlet).collect::<Result<_, Error>>()? };
        let has_twice = order.from.iter().enumerate().any(|(place, one)| order.from[..place].contains(one))
            || order
                .to
                .iter()
                .enumerate()
                .any(|(place, (one, _))| order.to[..place].iter().any(|(other, _)| other == one));
        if has_twice { Err(Error::bad_value("a system is named twice; name each once")) } else { Ok(order) }
    }
}

pub(super) fn source_name(source: &Source) -> &str {
    match source {
        Source::Weapon(name) => name,
        Source::Shields => SHIELDS,
    }
}

impl Interpreter<'_> {
    /// Someone aboard a starship who is in nobody's grip means the ship.
    fn escape(&self, who: Id, effort: Effort) -> Result<Command, Error> {
        let one = self.entity(who);
        if one.sheet.kind().is_being() && (one.condition.held_by.is_some() || !one.conveyance().is_vehicle()) {
            return Ok(CombatCommand::Escape(who, effort).into());
        }
        if effort != Effort::default() {
            return Err(Error::bad_value(
                "a ship fights a tractor beam with its hull, which takes no points or modifiers",
            ));
        }
        Ok(ShipCommand::Escape(who).into())
    }
}

impl Printer<'_> {
    pub(crate) fn starships(&self, command: &ShipCommand) -> Words {
        match command {
            ShipCommand::Shields(who, arcs, effort) => {
                let label = match arcs.keys().collect::<Vec<_>>()[..] {
                    [only] => format!("Shields to the {only}"),
                    _ => "Shields all round".to_owned(),
                };
                let shares = arcs.iter().map(|(arc, dice)| format!("{arc}={dice}"));
                self.by("shields", *who).words(shares).effort(*effort).labelled(label)
            }
            ShipCommand::Scan(scan) => self
                .by("scan", scan.who)
                .words((!scan.targets.is_empty()).then(|| self.names(&scan.targets)))
                .word(scan.mode)
                .option("--range", scan.range)
                .option("--arc", scan.arc)
                .unless_usual("--modifier", scan.modifier)
                .unless_usual("--to-identify", scan.to_identify)
                .effort(scan.effort)
                .labelled(capitalized(scan.mode.into())),
            ShipCommand::Escape(who) => self.by("escape", *who).labelled("Break free"),
            ShipCommand::Release(who) => self.by("release", *who).labelled("Let go"),
            ShipCommand::ShutDown(who) => self.by("shut-down", *who).labelled("Shut the generator down"),
            ShipCommand::Route(who, route) => self.by("route", *who).route(Some(*route)),
            ShipCommand::Jump(who, order) => self.jump(*who, order),
            ShipCommand::StopJump(who) => self.stop_jump(*who),
            ShipCommand::FinishJump(who) => self.finish_jump(*who),
            ShipCommand::Reroute(who, order, effort) if order.from.is_empty() => {
                self.by("reroute", *who).word("none").effort(*effort).labelled("Put the power back")
            }
            ShipCommand::Reroute(who, Reroute { from, to }, effort) => {
                let share = |(outlet, dice): &(Outlet, Rating)| match outlet {
                    Outlet::Weapon(name) => format!("{name}={dice}"),
                    Outlet::Shields(arc) => format!("{arc}={dice}"),
                };
                let from = from.iter().map(source_name).collect::<Vec<_>>().join(",");
                self.by("reroute", *who).word(from).words(to.iter().map(share)).effort(*effort)
            }
        }
    }
}
