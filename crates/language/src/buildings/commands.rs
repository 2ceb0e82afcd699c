use clap::{Args, Subcommand};
use wilddie_rules::buildings::{BuildingCommand, Demolition};
use wilddie_rules::command::Command;
use wilddie_rules::healing::{HealingCommand, Remedy, Tend};
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::sheet::{Fixture, Kind};

use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words, as_duration};
use crate::value::{optional, parse, word};
use crate::{Error, value};

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum BuildingVerb {
    /// Set a shaped charge on a section or a door
    #[command(after_help = "Examples:\n  demolish Bo Depot/gate\n  demolish Bo Depot/gate --damage 9D --fuse 30s")]
    Demolish(Box<DemolishArgs>),
    /// Dig out someone who is trapped; they may try it themselves
    Free {
        helper: String,
        who: String,
        /// It acts at once in any case
        #[arg(long)]
        finish: bool,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Mark heavy activity in a section, which may bring it down at the end of the round
    Disturb { section: String },
    /// Set a section on fire, change how it burns, or let it spread
    Ignite {
        section: String,
        /// light, heavy or severe
        #[arg(default_value = "heavy")]
        blaze: String,
        /// Let the fire that is there reach every neighbour
        #[arg(long, conflicts_with = "blaze")]
        spread: bool,
    },
    /// Put out the fire in a section, or in a whole building
    Extinguish { section: String },
    /// Close an emergency bulkhead over a breach to vacuum
    Seal { section: String },
    /// Put something in a section whose fate matters; `take` removes it
    Fixture {
        section: String,
        #[arg(required = true)]
        name: Vec<String>,
        /// It takes less damage than something fragile
        #[arg(long)]
        sturdy: bool,
        /// What it resists with [default: the rules' own]
        #[arg(long, value_name = "CODE")]
        body: Option<String>,
    },
    /// Make a section or a door as new, as a project with your own time and cost
    #[command(after_help = "Example:\n  rebuild Depot/gate --time 5d --cost 3000")]
    Rebuild {
        section: String,
        #[arg(long, value_name = "DURATION")]
        time: String,
        #[arg(long, value_name = "CREDITS")]
        cost: Option<String>,
        /// Also run the clock to its end
        #[arg(long)]
        finish: bool,
    },
}

#[derive(Clone, Debug, Args)]
pub struct DemolishArgs {
    pub who: String,
    pub section: String,
    /// In place of the rules' own
    #[arg(long, value_name = "CODE")]
    pub damage: Option<String>,
    /// Before any upgrade, in place of the rules' own
    #[arg(long)]
    pub scale: Option<String>,
    /// In place of the rules' own
    #[arg(long)]
    pub difficulty: Option<String>,
    /// [default: it goes off at once]
    #[arg(long, value_name = "DURATION")]
    pub fuse: Option<String>,
    /// Keep to the lesser scale, however good the roll
    #[arg(long)]
    pub no_upgrade: bool,
    /// Count it as a breaching shot
    #[arg(long)]
    pub breach: bool,
    /// Where on the map it goes [default: the point of the wall nearest to whoever sets it]
    #[arg(long, value_name = "X,Y")]
    pub spot: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

impl Interpreter<'_> {
    pub(crate) fn buildings(&self, verb: &BuildingVerb) -> Result<Command, Error> {
        Ok(Command::Building(match verb {
            BuildingVerb::Demolish(args) => BuildingCommand::Demolish(self.demolition(args)?),
            BuildingVerb::Free { helper, who, effort: args, .. } => {
                BuildingCommand::Free { helper: self.being(helper)?, who: self.one(who)?, effort: effort(args)? }
            }
            BuildingVerb::Disturb { section } => BuildingCommand::Disturb(self.section(section)?),
            BuildingVerb::Ignite { section, spread: true, .. } => BuildingCommand::SpreadFire(self.section(section)?),
            BuildingVerb::Ignite { section, blaze, .. } => {
                BuildingCommand::Ignite(self.section(section)?, word(blaze)?)
            }
            BuildingVerb::Extinguish { section } => BuildingCommand::Extinguish(self.one(section)?),
            BuildingVerb::Seal { section } => BuildingCommand::Seal(self.section(section)?),
            BuildingVerb::Fixture { section, name, sturdy, body } => {
                let (name, body) = (value::name(&name.join(" "))?, optional(body, parse)?);
                let fixture = Fixture { name, sturdy: *sturdy, body, status: None };
                return Ok(RosterCommand::Edit(self.section(section)?, vec![Edit::Furnish(fixture)]).into());
            }
            BuildingVerb::Rebuild { section, time, cost, finish } => {
                let part = self.part(section, &[Kind::Section, Kind::Door])?;
                let (seconds, cost) = (Some(value::duration(time, self.rules)?), optional(cost, value::number)?);
                let tend = Tend { seconds, cost, finish: *finish, ..Tend::new(part, part, Remedy::Rebuild) };
                return Ok(HealingCommand::Tend(Box::new(tend)).into());
            }
        }))
    }

    fn demolition(&self, args: &DemolishArgs) -> Result<Demolition, Error> {
        let (who, spot) = (self.being(&args.who)?, optional(&args.spot, parse)?);
        self.part(&args.section, &[Kind::Section, Kind::Door])?;
        Ok(Demolition {
            who,
            target: self.entity(self.one(&args.section)?).face_towards(spot.or(self.entity(who).at())).id,
            effort: effort(&args.effort)?,
            difficulty: optional(&args.difficulty, parse)?,
            damage: optional(&args.damage, parse)?,
            scale: optional(&args.scale, |scale| value::scale(scale, self.rules))?,
            fuse: optional(&args.fuse, |fuse| value::duration(fuse, self.rules))?,
            decline_upgrade: args.no_upgrade,
            breach: args.breach,
            spot,
        })
    }

    pub(crate) fn section(&self, typed: &str) -> Result<Id, Error> {
        self.part(typed, &[Kind::Section])
    }

    fn part(&self, typed: &str, kinds: &[Kind]) -> Result<Id, Error> {
        let part = &self.scene[self.target(typed)?];
        let wrong =
            || Error::bad_value(format!("{} is a {}; name a section of a building", part.name, part.sheet.kind()));
        kinds.contains(&part.sheet.kind()).then_some(part.id).ok_or_else(wrong)
    }
}

impl Printer<'_> {
    pub(crate) fn buildings(&self, command: &BuildingCommand) -> Words {
        match command {
            BuildingCommand::Disturb(section) => self.by("disturb", *section).labelled("Heavy activity"),
            BuildingCommand::Ignite(section, blaze) => {
                self.by("ignite", *section).word(blaze).labelled(format!("Start a {blaze} fire"))
            }
            BuildingCommand::SpreadFire(section) => {
                self.by("ignite", *section).flag("--spread", true).labelled("Spread")
            }
            BuildingCommand::Extinguish(site) => self.by("extinguish", *site).labelled("Put out"),
            BuildingCommand::Seal(section) => self.by("seal", *section).labelled("Close the bulkhead"),
            BuildingCommand::Demolish(order) => self
                .by("demolish", order.who)
                .word(self.name(order.target))
                .option("--damage", order.damage)
                .option("--scale", order.scale)
                .option("--difficulty", order.difficulty)
                .option("--fuse", order.fuse.map(as_duration))
                .flag("--no-upgrade", order.decline_upgrade)
                .flag("--breach", order.breach)
                .option("--spot", order.spot)
                .effort(order.effort),
            BuildingCommand::Free { helper, who, effort } => {
                let label =
                    if helper == who { "Heave free".to_owned() } else { format!("Dig out {}", self.name(*who)) };
                self.by("free", *helper).word(self.name(*who)).effort(*effort).labelled(label)
            }
        }
    }
}
