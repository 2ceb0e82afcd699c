//! The words of `throw`.

use clap::Args;
use wilddie_rules::combat::{Arm, Meters, React, ReactionKind, Throw, Victim};
use wilddie_rules::map::Point;
use wilddie_rules::participant::Id;

use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::roster::carried;
use crate::value::{optional, parse};
use crate::{Error, names};

#[derive(Clone, Debug, Args)]
pub struct ThrowArgs {
    pub who: String,
    pub weapon: String,
    /// Everyone near, with their distance from the spot aimed at
    #[arg(required_unless_present = "at", value_name = "TARGET=METERS")]
    pub victims: Vec<String>,
    /// A point of the map, or someone on it. The map then finds the range and the victims
    #[arg(long, value_name = "X,Y")]
    pub at: Option<String>,
    /// point-blank, short, medium, long, or meters [default: what the map or a chase says, or else short]
    #[arg(long)]
    pub range: Option<String>,
    /// Your own number or level, in place of the range's
    #[arg(long)]
    pub difficulty: Option<String>,
    /// Everyone near who is able dodges; one whose dodge beats the throw takes no damage
    #[arg(long)]
    pub dodge: bool,
    /// Someone's distance from where it really went off (see `place`)
    #[arg(long, value_name = "TARGET=METERS")]
    pub landed: Vec<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

impl Interpreter<'_> {
    pub(crate) fn throw(&self, args: &ThrowArgs) -> Result<Throw, Error> {
        let who = self.one(&args.who)?;
        let mut victims: Vec<Victim> = Vec::new();
        let aimed = args.victims.iter().map(|placed| (placed, false));
        for (placed, landed) in aimed.chain(args.landed.iter().map(|placed| (placed, true))) {
            let (targets, meters) = placed.rsplit_once('=').unwrap_or((placed, "0"));
            let meters: Meters = parse(meters)?;
            for who in names::several(self.scene, targets)?.into_iter().map(|who| self.face(who)) {
                let (from_aim, from_blast) = (meters, landed.then_some(meters));
                match victims.iter_mut().find(|victim| victim.who == who) {
                    Some(victim) => *victim = Victim { who, from_aim, from_blast },
                    None => victims.push(Victim { who, from_aim, from_blast }),
                }
            }
        }
        let arm = Arm::Carried(carried(&self.scene[who], &args.weapon)?);
        let (range, react) =
            (optional(&args.range, parse)?, args.dodge.then(|| React::new(ReactionKind::Dodge, false)));
        Ok(Throw {
            who,
            arm,
            at: optional(&args.at, |typed| self.point_of(who, arm, typed))?,
            range,
            difficulty: optional(&args.difficulty, parse)?,
            effort: effort(&args.effort)?,
            react,
            victims,
        })
    }

    fn point_of(&self, thrower: Id, arm: Arm, typed: &str) -> Result<Point, Error> {
        if typed.contains(',') && !typed.contains(char::is_alphabetic) {
            return parse(typed);
        }
        let target = self.entity(self.one(typed)?).face_towards(self.entity(thrower).at());
        let at = self.entity(thrower).throw_at(arm, target.id).at.or(target.at());
        at.ok_or_else(|| Error::bad_value(format!("{} is not on the map; give a point, such as 8,3", target.name)))
    }
}

impl Printer<'_> {
    pub(crate) fn throw(&self, throw: &Throw) -> Option<Words> {
        let Arm::Carried(place) = throw.arm else { return None };
        let grenade = &self.scene[throw.who].sheet.weapons[place].name;
        let placed = |who: Id, meters: Meters| format!("{}={meters}", self.name(who));
        let landed = throw.victims.iter().filter_map(|victim| Some(placed(victim.who, victim.from_blast?)));
        let words = self
            .by("throw", throw.who)
            .word(grenade)
            .words(throw.victims.iter().map(|victim| placed(victim.who, victim.from_aim)));
        let words = words
            .option("--at", throw.at)
            .option("--range", throw.range)
            .option("--difficulty", throw.difficulty)
            .flag("--dodge", throw.react.is_some())
            .option("--landed", landed);
        Some(words.effort(throw.effort).labelled(format!("Throw {grenade}")))
    }
}
