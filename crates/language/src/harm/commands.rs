use clap::{Args, Subcommand};
use wilddie_dice::MAX_TOTAL;
use wilddie_rules::checks::Effort;
use wilddie_rules::command::Command;
use wilddie_rules::harm::{Amount, DamageType, HarmCommand, Hit, Nature};

use crate::checks::BoostArgs;
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::roster::implanted;
use crate::starships::side;
use crate::value::{optional, parse, word};
use crate::{Error, value};

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum HarmVerb {
    /// Deal damage that needs no attack roll
    #[command(after_help = "Examples:\n  hit Rhea 5D\n  hit Rhea 19 -r resistance=11\n  hit g1-3 4D --stun")]
    Hit(HitArgs),

    /// Roll where a wound landed
    Locate { who: String },
    /// Turn a killing blow into a permanent injury (with the severe-injuries option on)
    #[command(after_help = "Example:\n  maim Officer incapacitated lost the right hand")]
    Maim {
        who: String,
        /// wounded, heavily-wounded or incapacitated
        status: String,
        #[arg(required = true)]
        injury: Vec<String>,
    },
    /// Let the dead speak once more
    LastWords {
        who: String,
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Have a Mareen climb out of its suit
    LeaveSuit { who: String },
    /// Have a Mareen climb into its suit
    EnterSuit { who: String },
}

#[derive(Clone, Debug, Args)]
pub struct HitArgs {
    pub target: String,
    /// A code, or a final total
    pub damage: String,
    #[arg(long, overrides_with = "ion")]
    pub stun: bool,
    #[arg(long)]
    pub ion: bool,
    /// Physical rather than energy damage
    #[arg(long)]
    pub physical: bool,
    /// The attacker's: a name from `rules scales`, or its dice or number
    #[arg(long, allow_hyphen_values = true)]
    pub scale: Option<String>,
    /// The side of a starship that is struck: front, back, left or right [default: front]
    #[arg(long, value_name = "ARC")]
    pub from: Option<String>,
    /// A wound finds a part that the armor does not cover, and so spares the armor
    #[arg(long)]
    pub uncovered: bool,
    /// A wound damages this cybernetic part
    #[arg(long)]
    pub part: Option<String>,
    /// It is meant to open a wall
    #[arg(long)]
    pub breach: bool,
    /// Where on the map a wall is struck [default: the middle of its longest side]
    #[arg(long, value_name = "X,Y")]
    pub spot: Option<String>,
    #[command(flatten, next_help_heading = "For the target's resistance")]
    pub boost: BoostArgs,
}

impl Interpreter<'_> {
    pub(crate) fn harm(&self, verb: &HarmVerb) -> Result<Command, Error> {
        let text = |words: &[String]| value::text(&words.join(" "));
        match verb {
            HarmVerb::Hit(args) => self.hit(args),
            HarmVerb::Locate { who } => self.each_being(who, |who| Ok(HarmCommand::Locate(who))),
            HarmVerb::Maim { who, status, injury } => {
                Ok(HarmCommand::Maim { who: self.one(who)?, status: word(status)?, injury: text(injury)? }.into())
            }
            HarmVerb::LastWords { who, text: words } => Ok(HarmCommand::LastWords(self.one(who)?, text(words)?).into()),
            HarmVerb::LeaveSuit { who } => self.each(who, |who| Ok(HarmCommand::Hatch { who, inside: false })),
            HarmVerb::EnterSuit { who } => self.each(who, |who| Ok(HarmCommand::Hatch { who, inside: true })),
        }
    }

    pub(crate) fn hit(&self, args: &HitArgs) -> Result<Command, Error> {
        let amount = match args.damage.parse::<i32>() {
            Ok(total @ 0..=MAX_TOTAL) => Amount::Total(total),
            Ok(_) => return Err(Error::bad_value(format!("a damage total is from 0 to {MAX_TOTAL}"))),
            Err(_) => Amount::Code(parse(&args.damage)?),
        };
        let deals = if args.stun {
            DamageType::Stun
        } else if args.ion {
            DamageType::Ion
        } else {
            DamageType::Normal
        };
        let spot = optional(&args.spot, parse)?;
        self.each(&args.target, |target| {
            Ok(HarmCommand::Hit(Hit {
                deals,
                nature: if args.physical { Nature::Physical } else { Nature::Energy },
                scale: optional(&args.scale, |scale| value::scale(scale, self.rules))?.unwrap_or_default(),
                uncovered: args.uncovered,
                part: optional(&args.part, |typed| implanted(&self.scene[target], typed))?,
                force_point: args.boost.force_point,
                hero_points: args.boost.hero_points,
                character_points: args.boost.character_points,
                bonus: optional(&args.boost.bonus, parse)?.unwrap_or_default(),
                breach: args.breach,
                from: optional(&args.from, side)?,
                spot,
                ..Hit::new(self.entity(target).face_towards(spot).id, amount)
            }))
        })
    }
}

impl Printer<'_> {
    pub(crate) fn harm(&self, command: &HarmCommand) -> Words {
        match command {
            HarmCommand::Hit(hit) => self.hit(hit),
            HarmCommand::Locate(who) => self.by("locate", *who).labelled("Hit location"),
            HarmCommand::Maim { who, status, injury } => self.by("maim", *who).word(status).word(injury),
            HarmCommand::LastWords(who, words) => self.by("last-words", *who).word(words),
            HarmCommand::Hatch { who, inside: true } => self.by("enter-suit", *who).labelled("Enter the suit"),
            HarmCommand::Hatch { who, inside: false } => self.by("leave-suit", *who).labelled("Leave the suit"),
        }
    }

    fn hit(&self, hit: &Hit) -> Words {
        let amount = match hit.amount {
            Amount::Code(code) => code.to_string(),
            Amount::Total(total) => total.to_string(),
        };
        let &Hit { force_point, hero_points, character_points, bonus, .. } = hit;
        self.by("hit", hit.target)
            .word(amount)
            .flag("--stun", hit.deals == DamageType::Stun)
            .flag("--ion", hit.deals == DamageType::Ion)
            .flag("--physical", hit.nature == Nature::Physical)
            .unless_usual("--scale", hit.scale)
            .option("--from", hit.from)
            .flag("--uncovered", hit.uncovered)
            .option("--part", hit.part.map(|place| &self.scene[hit.target].sheet.cybernetics()[place].name))
            .flag("--breach", hit.breach)
            .option("--spot", hit.spot)
            .effort(Effort { force_point, hero_points, character_points, bonus, actions: None })
    }
}
