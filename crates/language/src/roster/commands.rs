use clap::{Args, Subcommand};
use wilddie_rules::command::Command;
use wilddie_rules::participant::{Casting, Id, Participant};
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::sheet::Sheet;

use super::advancement::{AdventureVerb, study_word};
use super::{gear, stats};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::value::word;
use crate::{Error, value};

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum RosterVerb {
    /// Add a participant
    Add {
        /// character, creature, droid, shard, shard-droid, mareen, vehicle, structure, section or door
        kind: String,
        name: String,
        #[command(flatten)]
        stats: NewStats,
        #[command(flatten)]
        cast: CastArgs,
    },
    /// Change anything about someone
    Set {
        who: String,
        #[command(flatten)]
        stats: ChangedStats,
    },
    /// Take someone out of the campaign
    Remove { who: String },
    /// Keep someone, a group or a side from the players' pages, until they attack
    Hide { who: String },
    /// Let the players see someone, a group or a side
    Reveal { who: String },
    /// Hand over a weapon, armor or other gear: from the stock list (see `gear`), or defined on the spot
    #[command(
        after_help = "Terms for a weapon: damage, class (blaster, ranged, grenade, melee, lightsaber, natural), \
        skill, range,\n  difficulty, max, deals (normal, stun, ion, tractor), nature (physical, energy), stun-setting, rings, \
        scale, count, ammo, fire-rate, status, value; on a vehicle, fire-control, arc, crew; on a starship, space-range, mounts,\n  linked, missile\nTerms for armor: armor, dexterity, value\nTerms for other gear: bonus, on\nTerms for a cybernetic part: internal, status\n\nExamples:\n  give Rhea blaster-rifle\n  \
        give Bo grenade count=3\n  give Bo \"boarding axe\" damage=STR+2D difficulty=moderate\n  \
        give Rhea \"flak coat\" armor=+1D/+2\n  give Rhea comlink\n  give Rhea scope bonus=+1D on=search\n  give Rhea knife --paid-by Rhea"
    )]
    Give {
        who: String,
        /// The item's name, then any terms as TERM=VALUE
        #[arg(required = true)]
        item: Vec<String>,
        /// It is plain gear, though its name is like one on the stock list
        #[arg(long)]
        gear: bool,
        /// It is a cybernetic part
        #[arg(long, conflicts_with = "gear")]
        cybernetic: bool,
        /// Take its price from their credits
        #[arg(long, value_name = "WHO")]
        paid_by: Option<String>,
        /// In place of its own price
        #[arg(long, value_name = "CREDITS")]
        cost: Option<String>,
    },
    /// Pass a belonging or credits from one to another
    #[command(after_help = "Examples:\n  hand Rhea Bo blaster pistol\n  hand Rhea Bo credits=50")]
    Hand {
        who: String,
        #[arg(value_name = "TARGET")]
        to: String,
        #[arg(required = true, value_name = "BELONGING")]
        item: Vec<String>,
    },
    /// Make a group so many, by adding copies of its first member or removing its last
    Resize {
        who: String,
        #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2000))]
        count: u32,
    },
    /// Take a weapon, armor or other gear away
    Take {
        who: String,
        #[arg(required = true, value_name = "BELONGING")]
        item: Vec<String>,
    },
    /// Make a weapon the one that attacks use unless told otherwise
    Wield {
        who: String,
        #[arg(required = true)]
        weapon: Vec<String>,
    },

    /// Give or take points and credits
    #[command(after_help = "Example:\n  award heroes cp=5 credits=200\n  award Kay dsp=1 fp=-1")]
    Award {
        who: String,
        /// cp, fp, dsp or credits
        #[arg(required = true, value_name = "WHAT=N")]
        awards: Vec<String>,
    },
    /// Spend Character Points on a pip of a skill or attribute, on `move`, on `force-sensitive` or on a power
    Improve {
        who: String,
        #[arg(required = true)]
        skill: Vec<String>,
        /// They have one. A new Force skill needs it, and under the stock rules an old one costs half as much
        #[arg(long)]
        teacher: bool,
    },
    /// End an adventure
    Adventure {
        #[command(subcommand)]
        verb: AdventureVerb,
    },
    /// Go to a scene. The party comes along, and everyone else waits where they are
    Scene {
        #[arg(required = true, value_name = "SCENE")]
        name: Vec<String>,
        /// It is in space, where starships move and shoot in Space units
        #[arg(long, group = "where")]
        space: bool,
        /// It no longer is
        #[arg(long, group = "where")]
        no_space: bool,
        /// Only say so, and do not go there
        #[arg(long, requires = "where")]
        stay: bool,
    },
    /// Write a note to yourself
    Note {
        #[arg(required = true)]
        text: Vec<String>,
        /// It belongs to this scene, and is shown when play gets there
        #[arg(long)]
        scene: Option<String>,
    },
}

// The help of these two is slow to make. Here, it is made only for a line that has their verb.
#[derive(Clone, Debug, Args)]
#[command(after_help = format!("{}\n\nExample:\n  add character Guard blaster=4D weapon=5D --count 6", stats::help()))]
pub struct NewStats {
    #[arg(value_name = "STAT=VALUE")]
    stats: Vec<String>,
}

#[derive(Clone, Debug, Args)]
#[command(after_help = format!("{}\n\nExample:\n  set g1-3 cover=1/2", stats::help()))]
pub struct ChangedStats {
    #[arg(required = true, value_name = "STAT=VALUE")]
    stats: Vec<String>,
}

#[derive(Clone, Debug, Default, Args)]
pub struct CastArgs {
    /// Use the longer wound ladder
    #[arg(long)]
    pub important: bool,
    /// Important, and their player throws real dice
    #[arg(long)]
    pub pc: bool,
    /// [default: heroes for a --pc, else foes]
    #[arg(long)]
    pub side: Option<String>,
    /// Add this many, numbered, as a group
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub count: Option<u32>,
    /// The players have not seen them yet
    #[arg(long)]
    pub hidden: bool,
    /// Have them wait in another scene
    #[arg(long)]
    pub scene: Option<String>,
}

impl Interpreter<'_> {
    pub(crate) fn roster(&mut self, verb: &RosterVerb) -> Result<Command, Error> {
        match verb {
            RosterVerb::Add { kind, name, stats, cast } => self.add(Sheet::new(word(kind)?), name, &stats.stats, cast),
            RosterVerb::Set { who, stats } => self.set(who, &stats.stats),
            RosterVerb::Remove { who } => self.each(who, |who| Ok(RosterCommand::Remove(who))),
            RosterVerb::Hide { who } => self.set(who, &["hidden=yes".to_owned()]),
            RosterVerb::Reveal { who } => self.set(who, &["hidden=no".to_owned()]),
            RosterVerb::Give { who, item, gear, cybernetic, paid_by, cost } => {
                let giving = gear::Giving { is_plain_gear: *gear, is_paid_for: paid_by.is_some() };
                let gifts = self.edit(who, |owner| {
                    if *cybernetic { self.implant(owner, item) } else { self.gift(owner, item, giving) }
                })?;
                match paid_by {
                    Some(payer) => self.paid_for(gifts, payer, cost),
                    None if cost.is_some() => Err(Error::bad_value("say who pays that cost; use --paid-by")),
                    None => Ok(gifts),
                }
            }
            RosterVerb::Hand { who, to, item } => self.hand(who, to, &item.join(" ")),
            RosterVerb::Resize { who, count } => {
                let members = super::group_of(self.scene, self.rules, who)?;
                if members.len() == *count as usize {
                    return Err(Error::bad_value(format!("there are {count} of them already")));
                }
                Ok(Command::each(super::resized(self.scene, &members, *count as usize)))
            }
            RosterVerb::Take { who, item } => {
                self.edit(who, |owner| gear::belonging(owner, &item.join(" ")).map(Edit::Discard))
            }
            RosterVerb::Wield { who, weapon } => {
                self.edit(who, |owner| gear::carried(owner, &weapon.join(" ")).map(Edit::Wield))
            }
            RosterVerb::Award { who, awards } => self.award(who, awards),
            RosterVerb::Improve { who, skill, teacher } => {
                let who = self.being(who)?;
                Ok(RosterCommand::Improve { who, study: self.study(who, &skill.join(" "))?, has_teacher: *teacher }
                    .into())
            }
            RosterVerb::Adventure { verb: AdventureVerb::End { verdicts } } => self.end_adventure(verdicts),
            RosterVerb::Scene { name, space, no_space, stay } => {
                let name = self.scene_name(&name.join(" "))?;
                let marked = (*space || *no_space).then(|| RosterCommand::SceneInSpace {
                    name: name.clone(),
                    in_space: *space,
                    goes_there: !stay,
                });
                Ok(marked.unwrap_or(RosterCommand::Scene(name)).into())
            }
            RosterVerb::Note { text, scene } => {
                let scene = value::optional(scene, |scene| self.scene_name(scene))?;
                Ok(RosterCommand::Note(value::text(&text.join(" "))?, scene).into())
            }
        }
    }

    fn edit(&self, typed: &str, edit: impl Fn(&Participant) -> Result<Edit, Error>) -> Result<Command, Error> {
        self.each(typed, |who| Ok(RosterCommand::Edit(who, vec![edit(&self.scene[who])?])))
    }
}

impl Printer<'_> {
    pub(crate) fn roster(&self, command: &RosterCommand) -> Option<Words> {
        Some(match command {
            RosterCommand::Add(_) | RosterCommand::Prepare(..) | RosterCommand::Pay { to: None, .. } => return None,
            RosterCommand::Pay { who, to: Some(to), credits } => {
                self.by("hand", *who).word(self.name(*to)).term("credits", Some(credits))
            }
            RosterCommand::HandOver { from, to, item } => return self.hand(*from, *to, *item),
            RosterCommand::Edit(who, edits) => return self.edit(*who, edits),
            RosterCommand::Remove(who) => self.by("remove", *who),
            RosterCommand::Scene(name) => Words::new("scene").word(name),
            RosterCommand::SceneInSpace { name, in_space, goes_there } => Words::new("scene")
                .word(name)
                .flag("--space", *in_space)
                .flag("--no-space", !in_space)
                .flag("--stay", !goes_there),
            RosterCommand::Note(text, scene) => Words::new("note").word(text).option("--scene", scene),
            RosterCommand::Award(who, award) => self.award(*who, award),
            RosterCommand::Improve { who, study, has_teacher } => {
                self.by("improve", *who).word(study_word(study)).flag("--teacher", *has_teacher)
            }
            RosterCommand::EndAdventure(verdicts) => Words::new("adventure end")
                .words(verdicts.iter().map(|&(who, conduct)| format!("{}={conduct}", self.name(who)))),
        })
    }

    /// Only the edits that are offered as choices have a line.
    fn edit(&self, who: Id, edits: &[Edit]) -> Option<Words> {
        let casting = &self.scene[who].casting;
        match edits {
            [Edit::Flying(true)] => Some(self.by("set", who).word("flying=yes").labelled("In the air")),
            [Edit::Flying(false)] => Some(self.by("set", who).word("flying=no").labelled("On the ground")),
            [Edit::Casting(new)] if *new == (Casting { hidden: !casting.hidden, ..casting.clone() }) => {
                Some(self.by(if new.hidden { "hide" } else { "reveal" }, who))
            }
            _ => None,
        }
    }
}
