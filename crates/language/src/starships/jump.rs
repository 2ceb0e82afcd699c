//! The words of `route` and `jump`.

use clap::Args;
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::starships::{JumpOrder, Route, ShipCommand};

use crate::Error;
use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words, as_duration};
use crate::value::{self, optional, parse};

const STOP: &str = "stop";
const WAIT: &str = "wait";

#[derive(Clone, Debug, Args)]
pub struct RouteArgs {
    /// Of the route, as a level or a number [default: moderate]
    #[arg(long)]
    pub difficulty: Option<String>,
    /// Added to the difficulty, for obstacles
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = clap::value_parser!(i32).range(-1000..=1000))]
    pub modifier: Option<i32>,
    /// How long the plotting takes: 30m between known systems, hours to a new one, 1d when lost [default: 1m]
    #[arg(long, value_name = "DURATION")]
    pub plotting: Option<String>,
}

#[derive(Clone, Debug, Args)]
pub struct JumpArgs {
    pub who: String,
    /// Of the trip at a multiplier of 1, or `stop` to give it up, or `wait` to run the clock to its end
    /// [default: that of the ship's route]
    pub duration: Option<String>,
    #[command(flatten)]
    pub route: RouteArgs,
    /// Take so many hours more, each for 1 off the difficulty, or with a minus so many less
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, allow_hyphen_values = true)]
    #[arg(value_parser = clap::value_parser!(i32).range(-1000..=1000))]
    pub hours: i32,
    /// Jump in one round, at twice the route's difficulty
    #[arg(long)]
    pub hasty: bool,
    /// Use the backup hyperdrive
    #[arg(long)]
    pub backup: bool,
    /// Also run the clock to the end of the trip
    #[arg(long)]
    pub finish: bool,
    #[command(flatten)]
    pub effort: EffortArgs,
}

impl Interpreter<'_> {
    /// The options change what they name, and leave the rest.
    pub(super) fn route(&self, base: Route, args: &RouteArgs) -> Result<Route, Error> {
        Ok(Route {
            difficulty: optional(&args.difficulty, parse)?.or(base.difficulty),
            plotting: optional(&args.plotting, |text| value::duration(text, self.rules))?.or(base.plotting),
            modifier: args.modifier.unwrap_or(base.modifier),
            ..base
        })
    }

    pub(super) fn new_route(&self, duration: &str, args: &RouteArgs) -> Result<Route, Error> {
        self.route(Route { seconds: value::duration(duration, self.rules)?, ..Route::default() }, args)
    }

    pub(super) fn jump(&self, args: &JumpArgs) -> Result<Command, Error> {
        if args.duration.as_deref().is_some_and(|word| word.eq_ignore_ascii_case(STOP)) {
            return self.each_mover(&args.who, |who| Ok(ShipCommand::StopJump(who)));
        }
        let waits = args.duration.as_deref().is_some_and(|word| word.eq_ignore_ascii_case(WAIT));
        if (args.finish || waits) && self.movers(&args.who)?.len() > 1 {
            return Err(Error::bad_value("only one ship's trip can be finished at once; name one, or use `wait`"));
        }
        if waits {
            return self.each_mover(&args.who, |who| Ok(ShipCommand::FinishJump(who)));
        }
        self.each_mover(&args.who, |who| {
            let known = self.entity(who).conveyance().ship_state().route.as_deref().copied();
            let route = match (&args.duration, known) {
                (Some(duration), _) => Some(self.new_route(duration, &args.route)?),
                (None, Some(known)) => Some(self.route(known, &args.route)?).filter(|route| *route != known),
                (None, None) => None,
            };
            let JumpArgs { hours, hasty, backup, finish, .. } = *args;
            Ok(ShipCommand::Jump(who, JumpOrder { route, hours, hasty, backup, finish, effort: effort(&args.effort)? }))
        })
    }
}

impl Words {
    pub(super) fn route(self, route: Option<Route>) -> Words {
        let Some(Route { seconds, difficulty, plotting, modifier }) = route else { return self };
        self.word(as_duration(seconds))
            .option("--difficulty", difficulty)
            .unless_usual("--modifier", modifier)
            .option("--plotting", plotting.map(as_duration))
    }
}

impl Printer<'_> {
    pub(super) fn jump(&self, who: Id, order: &JumpOrder) -> Words {
        let label = if order.hasty { "Jump in haste" } else { "Plot the jump" };
        self.by("jump", who)
            .route(order.route)
            .unless_usual("--hours", order.hours)
            .flag("--hasty", order.hasty)
            .flag("--backup", order.backup)
            .flag("--finish", order.finish)
            .effort(order.effort)
            .labelled(if order.backup { format!("{label}, on the backup") } else { label.to_owned() })
    }

    pub(super) fn finish_jump(&self, who: Id) -> Words {
        self.by("jump", who).word(WAIT)
    }

    pub(super) fn stop_jump(&self, who: Id) -> Words {
        let is_gone = self.entity(who).conveyance().is_in_hyperspace();
        self.by("jump", who).word(STOP).labelled(if is_gone { "Drop out of hyperspace" } else { "Stop plotting" })
    }
}
