use clap::{Args, Subcommand};
use wilddie_rules::checks::{Against, Aim, Check, CheckCommand, CombinedCheck, Contest, NewEffect};
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Luck;
use wilddie_rules::sheet::{SkillId, skill_key};

use super::effort::{EffortArgs, PaceArgs, effort, pace};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words, as_duration, merge};
use crate::value::{optional, parse, word};
use crate::{Error, value};

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum CheckVerb {
    /// Roll a skill or attribute
    #[command(after_help = "Examples:\n  check Rhea search moderate\n  check heroes perception 12 --free\n  \
                            check Rhea con --against g1 --against-skill willpower\n  \
                            check Rhea security easy --on Inn/window --careful\n  check heroes sneak --against sentries --against-skill search\n  check Rhea search --secret\n  \
        check guards lifting 20 --leader Officer")]
    Check(Box<CheckArgs>),
    /// Roll some dice
    #[command(after_help = "Examples:\n  roll 4D+2 --vs difficult\n  roll 3D -r roll=w6,w2,3,4")]
    Roll {
        #[arg(required = true)]
        code: Vec<String>,
        #[arg(long, value_name = "DIFFICULTY")]
        vs: Option<String>,
        /// complication, drop or off
        #[arg(long, value_name = "MODE")]
        wild: Option<String>,
    },
    /// Spend a Force Point, which doubles someone's own dice for the round, or outside a fight for one action
    #[command(visible_aliases = ["fate-point", "hero-point"])]
    ForcePoint { who: String },
    /// In Minimal OpenD6, spend a Hero Point to make a wound a level less, once in a fight
    FleshWound { who: String },
    /// Put a modifier of your own on someone
    #[command(after_help = "Examples:\n  effect Rhea poison -1D --for 10m\n  effect Bo scope +1D --on blaster\n  \
                            effect Rhea poison --end")]
    Effect {
        who: String,
        label: String,
        #[arg(allow_hyphen_values = true, required_unless_present = "end")]
        code: Option<String>,
        /// A skill, an attribute, damage, resistance or initiative [default: every skill and attribute]
        #[arg(long, value_name = "SKILL")]
        on: Option<String>,
        /// [default: until it is ended]
        #[arg(long = "for", value_name = "DURATION")]
        lasting: Option<String>,
        #[arg(long, conflicts_with_all = ["code", "on", "lasting"])]
        end: bool,
    },
}

#[derive(Clone, Debug, Args)]
pub struct CheckArgs {
    pub who: String,
    pub skill: String,
    /// A number or a level, such as moderate or heroic+10
    pub difficulty: Option<String>,
    /// The GM calls for it, so it is not an action
    #[arg(long)]
    pub free: bool,
    /// The players are told nothing of it, and it is not an action
    #[arg(long, conflicts_with = "leader")]
    pub secret: bool,
    /// In place of a difficulty: they roll against it, and lose a tie. Several roll once each
    #[arg(long, value_name = "WHO", conflicts_with_all = ["difficulty", "on"])]
    pub against: Option<String>,
    /// What they roll [default: the same skill]
    #[arg(long, value_name = "SKILL", requires = "against")]
    pub against_skill: Option<String>,
    /// The door, section or building that it opens or works, whose jam and ionization count
    #[arg(long, value_name = "TARGET")]
    pub on: Option<String>,
    #[command(flatten)]
    pub pace: PaceArgs,
    /// Combine their efforts into one roll, under this leader
    #[arg(long, value_name = "WHO", conflicts_with = "free")]
    pub leader: Option<String>,
    /// Of the leader's command roll, in place of the rules' own
    #[arg(long, value_name = "DIFFICULTY", requires = "leader")]
    pub command_difficulty: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

impl Interpreter<'_> {
    pub(crate) fn checks(&self, verb: &CheckVerb) -> Result<Command, Error> {
        match verb {
            CheckVerb::Check(args) => self.check(args),
            CheckVerb::Roll { code, vs, wild } => {
                let (code, difficulty, wild) = (parse(&code.join(" "))?, optional(vs, parse)?, optional(wild, word)?);
                Ok(CheckCommand::Roll { code, difficulty, wild }.into())
            }
            CheckVerb::ForcePoint { who } => self.each_being(who, |who| Ok(CheckCommand::ForcePoint(who))),
            CheckVerb::FleshWound { who } => Ok(CheckCommand::FleshWound(self.being(who)?).into()),
            CheckVerb::Effect { who, label, code, on, lasting, .. } => {
                let label = value::name(label)?;
                let Some(modifier) = optional(code, parse)? else {
                    return self.each(who, |who| Ok(CheckCommand::EndEffect(who, label.clone())));
                };
                let seconds = optional(lasting, |lasting| value::duration(lasting, self.rules))?;
                let effect = NewEffect { label, modifier, on: on.as_deref().map(aim).unwrap_or_default(), seconds };
                self.each(who, |who| Ok(CheckCommand::Effect(who, effect.clone())))
            }
        }
    }

    pub(crate) fn check(&self, args: &CheckArgs) -> Result<Command, Error> {
        let skill = SkillId::new(&args.skill);
        let opponents = optional(&args.against, |who| self.beings(who))?.unwrap_or_default();
        let opposing = args.against_skill.as_deref().map_or_else(|| skill.clone(), SkillId::new);
        let difficulty = optional(&args.difficulty, parse)?.map(Against::Difficulty);
        let against = match opponents[..] {
            [only] => Some(Against::Opponent(only, opposing.clone())),
            _ => difficulty,
        };
        let (effort, on) = (effort(&args.effort)?, optional(&args.on, |site| self.worked(site))?);

        let rollers = self.beings(&args.who)?;
        if opponents.iter().any(|opponent| rollers.contains(opponent)) {
            return Err(Error::bad_value("the opponent must be someone who is not making the roll"));
        }
        let (free, pace) = (args.free || args.secret, pace(&args.pace));
        let check = |who| Check { who, skill: skill.clone(), against: against.clone(), effort, free, pace, on };
        let checks = rollers.into_iter().map(check);
        Ok(match &args.leader {
            None if opponents.len() > 1 => {
                CheckCommand::Contest(Box::new(Contest { checks: checks.collect(), opponents, skill: opposing })).into()
            }
            Some(_) if opponents.len() > 1 => {
                return Err(Error::bad_value("a combined action is against one opponent"));
            }
            None => Command::each(checks.map(CheckCommand::Check)),
            Some(leader) => CheckCommand::CombinedCheck(Box::new(CombinedCheck {
                leader: self.being(leader)?,
                checks: checks.collect(),
                difficulty: optional(&args.command_difficulty, parse)?,
            }))
            .into(),
        })
    }

    fn worked(&self, typed: &str) -> Result<Id, Error> {
        let site = &self.scene[self.one(typed)?];
        let wrong = || format!("{} is a {}; --on takes a door, a section or a building", site.name, site.sheet.kind());
        site.sheet.kind().is_site().then_some(site.id).ok_or_else(|| Error::bad_value(wrong()))
    }
}

fn aim(text: &str) -> Aim {
    Aim::named(&skill_key(text))
}

impl Printer<'_> {
    pub(crate) fn checks(&self, command: &CheckCommand) -> Option<Words> {
        Some(match command {
            CheckCommand::Roll { code, difficulty, wild } => {
                Words::new("roll").word(code).option("--vs", *difficulty).option("--wild", *wild)
            }
            CheckCommand::Check(check) => self.check(check),
            CheckCommand::CombinedCheck(work) => merge(work.checks.iter().map(|check| self.check(check)).collect())?
                .option("--leader", [self.name(work.leader)])
                .option("--command-difficulty", work.difficulty),
            CheckCommand::Contest(contest) => merge(contest.checks.iter().map(|check| self.check(check)).collect())?
                .option("--against", [self.names(&contest.opponents)])
                .option("--against-skill", [&contest.skill]),
            CheckCommand::ForcePoint(who) => self.by("force-point", *who).labelled(match self.rules.options.luck {
                Luck::Force => self.say("Force Point"),
                Luck::Fate => self.say("Force Point, for the whole round"),
                Luck::Hero => self.say("Force Point, for a clue or a lucky find"),
            }),
            CheckCommand::FleshWound(who) => self.by("flesh-wound", *who).labelled("Just a flesh wound"),
            CheckCommand::Effect(who, NewEffect { label, modifier, on, seconds }) => self
                .by("effect", *who)
                .word(label)
                .word(modifier)
                .option("--on", on.word())
                .option("--for", seconds.map(as_duration)),
            CheckCommand::EndEffect(who, label) => self.by("effect", *who).word(label).flag("--end", true),
        })
    }

    fn check(&self, check: &Check) -> Words {
        let words = self.by("check", check.who).word(&check.skill);
        let words = match &check.against {
            None => words,
            Some(Against::Difficulty(difficulty)) => words.word(difficulty),
            Some(Against::Opponent(who, skill)) => {
                words.option("--against", [self.name(*who)]).option("--against-skill", [skill])
            }
        };
        words
            .flag("--free", check.free)
            .option("--on", check.on.map(|site| self.name(site)))
            .pace(check.pace)
            .effort(check.effort)
    }
}
