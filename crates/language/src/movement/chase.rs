//! The words of `chase`.

use clap::Args;
use wilddie_rules::movement::ChaseOrder;

use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::value::{optional, parse, word};
use crate::{Error, value};

#[derive(Clone, Debug, Args)]
pub struct ChaseArgs {
    /// The quarry, then the pursuers
    pub who: Vec<String>,
    /// What those who are named are to a running chase: pursuer or quarry [default: pursuer]
    #[arg(long = "as", value_name = "ROLE", requires = "who")]
    pub role: Option<String>,
    /// The quarry's lead; for those who join, how far they are behind the last
    #[arg(long, value_name = "METERS")]
    pub gap: Option<String>,
    /// For the whole track [default: very-easy]
    #[arg(long, value_name = "DIFFICULTY")]
    pub terrain: Option<String>,
    /// Where each stretch of terrain begins
    #[arg(long, value_name = "METERS=DIFFICULTY", value_delimiter = ',')]
    pub course: Vec<String>,
    /// The speed of everyone named, or with nobody named of every runner [default: their own]
    #[arg(long)]
    pub speed: Option<String>,
    /// It ends when a pursuer draws level
    #[arg(long)]
    pub caught: bool,
    /// It ends when the quarry leads by this much
    #[arg(long, value_name = "METERS")]
    pub escape: Option<String>,
    /// It ends when someone gets this far
    #[arg(long, value_name = "METERS")]
    pub finish: Option<String>,
}

impl Interpreter<'_> {
    pub(crate) fn chase(&self, args: &ChaseArgs) -> Result<ChaseOrder, Error> {
        let ChaseArgs { who, role, gap, terrain, course, speed, caught, escape, finish } = args;
        let figures = [gap, terrain, speed, escape, finish];
        if who.is_empty() && course.is_empty() && !caught && figures.iter().all(|figure| figure.is_none()) {
            return Err(Error::bad_value(
                "name the quarry and the pursuers, or say what to change in the running chase",
            ));
        }
        let mut named = who.iter().map(|who| self.movers(who));
        let stretch = |text: &String| value::pair(text).and_then(|(from, terrain)| Ok((parse(from)?, parse(terrain)?)));
        Ok(ChaseOrder {
            quarry: named.next().transpose()?.unwrap_or_default(),
            pursuers: named.collect::<Result<Vec<_>, _>>()?.concat(),
            joins_as: optional(role, word)?,
            gap: optional(gap, parse)?,
            terrain: optional(terrain, parse)?,
            course: course.iter().map(stretch).collect::<Result<_, _>>()?,
            speed: optional(speed, word)?,
            until_caught: *caught,
            escape: optional(escape, parse)?,
            finish: optional(finish, parse)?,
        })
    }
}

impl Printer<'_> {
    pub(crate) fn chase(&self, order: &ChaseOrder) -> Words {
        Words::new("chase")
            .words((!order.quarry.is_empty()).then(|| self.names(&order.quarry)))
            .words(order.pursuers.iter().map(|&who| self.name(who)))
            .option("--as", order.joins_as)
            .option("--gap", order.gap)
            .option("--terrain", order.terrain)
            .option("--course", order.course.iter().map(|(from, terrain)| format!("{from}={terrain}")))
            .option("--speed", order.speed)
            .flag("--caught", order.until_caught)
            .option("--escape", order.escape)
            .option("--finish", order.finish)
    }
}
