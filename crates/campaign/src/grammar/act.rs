//! The commands that change the campaign.

use clap::{Args, Subcommand};

use super::{
    AttackArgs, CareVerb, CheckArgs, EffortArgs, FightVerb, HitArgs, InitiativeArgs, MoveVerb, SiteVerb, ThrowArgs,
};

const STATS: &str = "\
Stats:
  any attribute or skill    strength=3D first-aid=5D blaster:rifle=6D (=none removes it)
  blaster=+2D               over its attribute; likewise credits=+200 or strength=+1 adds to what is there
  weapon=5D                 a blaster; see `give` for anything else
  armor=+2D/+1D             physical/energy; also armor-dexterity=-1D and natural-armor=+1D/0
  character-points=5        also force-points, dark-side-points, credits, move and value
  status=wounded            the GM's word; also conscious=yes, stuns=0 and prone=yes
  cover=1/2                 stays until changed; also cover-strength=3D, smoke=thick and light=poor
  scale=speeder             also cyborg=yes and tough=yes
  medpacs=2                 counted only once it is set
  suit=lightly-damaged      a Mareen's; also cosmetic=2, inside=no and natural-resistance=1D
  shields=1D                a droid's or a suit's; a structure may have physical/energy, as 1D/3D
  shard=wounded             a Shard-droid's; for any critically damaged droid, obliterated=yes
  speed=high                also load=12 (medium objects), and in a chase position=120
  of a vehicle              body, maneuverability, shields, crew-skill, crew-gunnery, fire-control, skill, cover, flying
  of a structure            layout, material, quality, condition, structure, armor, shields, shields-against, powered,
                            vacuum; of a section, next-to; of a door, in; of someone inside, trapped
  name=Tam                  also side, group, role (extra, important, pc), hidden, scene and note";

#[derive(Clone, Debug, Subcommand)]
pub enum Act {
    /// Make an attack, or a squad's volley
    #[command(after_help = "Examples:\n  attack Rhea g1 --range 25 --cover 1/2\n  attack g1-3 Rhea --dodge\n  \
                            attack g1-2 Rhea g3-4 Bo\n  attack guards Rhea --leader Officer\n  \
                            attack Rhea g1 --weapon brawl --stun")]
    Attack(Box<AttackArgs>),
    /// Deal damage that needs no attack roll
    #[command(after_help = "Examples:\n  hit Rhea 5D\n  hit Rhea 19 -r resistance=11\n  hit g1-3 4D --stun")]
    Hit(HitArgs),
    /// Throw a grenade
    #[command(after_help = "Example:\n  throw Rhea grenade g1=0 g2=3 Bo=8 --range medium")]
    Throw(ThrowArgs),
    /// Roll a skill or attribute
    #[command(after_help = "Examples:\n  check Rhea search moderate\n  check heroes perception 12 --free\n  \
                            check Rhea con --against g1 --against-skill willpower\n  \
                            check Rhea security easy --on Inn/window --careful\n  check guards lifting 20 --leader Officer")]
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
    /// Declare how many actions someone takes this round
    Declare {
        who: String,
        #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        actions: u32,
    },
    /// Dodge every shot for the rest of the round; a pilot dodges with the vehicle
    Dodge {
        who: String,
        /// A pilot ducks the shots aimed at them, and leaves the vehicle open
        #[arg(long)]
        in_person: bool,
        /// As the round's only action: it adds to the difficulty
        #[arg(long)]
        full: bool,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Parry every blow for the rest of the round; in lightsaber combat, bolts too
    Parry {
        who: String,
        /// As the round's only action: it adds to the difficulty
        #[arg(long)]
        full: bool,
        /// What to parry with, or `brawl`
        #[arg(long)]
        weapon: Option<String>,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Spend a Force Point, which doubles someone's own dice for the round, or outside a fight for one action
    ForcePoint { who: String },
    /// Get up, as an action
    Stand { who: String },
    /// Drop to the ground, for free
    Prone { who: String },
    /// Flee or surrender
    Out {
        who: String,
        #[arg(long)]
        surrendered: bool,
    },
    /// Rejoin the fight
    Back { who: String },
    /// Keep someone, a group or a side from the players' pages, until they attack
    Hide { who: String },
    /// Let the players see someone, a group or a side
    Reveal { who: String },

    #[command(flatten)]
    Care(CareVerb),
    #[command(flatten)]
    Move(MoveVerb),
    #[command(flatten)]
    Site(SiteVerb),

    /// Raise a Force power
    #[command(after_help = "Example:\n  raise Kay lightsaber-combat")]
    Raise {
        who: String,
        power: String,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Stop keeping up a Force power
    Drop { who: String, power: String },
    /// Aim a bolt that a lightsaber has parried this round
    Deflect {
        who: String,
        target: String,
        /// point-blank, short, medium, long, or meters [default: what a chase says, or else that of the bolt]
        #[arg(long)]
        range: Option<String>,
        #[command(flatten)]
        effort: EffortArgs,
    },
    /// Define a Force power
    #[command(after_help = "Terms: control, sense and alter (difficulties), kept-up=yes, modifier=CODE, on=SKILL, \
                            for=DURATION\n\nExample:\n  power keen-eye sense=easy kept-up=yes modifier=+2D on=search")]
    Power {
        name: String,
        #[arg(required = true, value_name = "TERM=VALUE")]
        terms: Vec<String>,
    },

    /// Add a participant
    #[command(after_help = format!("{STATS}\n\nExample:\n  add character Guard blaster=4D weapon=5D --count 6"))]
    Add {
        /// character, creature, droid, shard, shard-droid, mareen, vehicle, structure, section or door
        kind: String,
        name: String,
        #[arg(value_name = "STAT=VALUE")]
        stats: Vec<String>,
        #[command(flatten)]
        cast: CastArgs,
    },
    /// Change anything about someone
    #[command(after_help = format!("{STATS}\n\nExample:\n  set g1-3 cover=1/2"))]
    Set {
        who: String,
        #[arg(required = true, value_name = "STAT=VALUE")]
        stats: Vec<String>,
    },
    /// Take someone out of the campaign
    Remove { who: String },
    /// Hand over a weapon, armor or other gear: from the stock list (see `gear`), or defined on the spot
    #[command(
        after_help = "Terms for a weapon: damage, class (blaster, ranged, grenade, melee, lightsaber, natural), \
        skill, range,\n  difficulty, max, deals (normal, stun, ion), nature (physical, energy), stun-setting, rings, \
        scale, count, status, value; on a vehicle, fire-control, arc, crew\nTerms for armor: armor, dexterity, value\nTerms for a cybernetic part: internal, status\n\nExamples:\n  give Rhea blaster-rifle\n  \
        give Bo grenade count=3\n  give Bo \"boarding axe\" damage=STR+2D difficulty=moderate\n  \
        give Rhea \"flak coat\" armor=+1D/+2\n  give Rhea comlink --gear"
    )]
    Give {
        who: String,
        /// The item's name, then any terms as TERM=VALUE
        #[arg(required = true)]
        item: Vec<String>,
        /// It is equipment with no rules of its own
        #[arg(long)]
        gear: bool,
        /// It is a cybernetic part
        #[arg(long, conflicts_with = "gear")]
        cybernetic: bool,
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
    /// Put a modifier of your own on someone
    #[command(after_help = "Examples:\n  effect Rhea poison -1D --for 10m\n  effect Bo scope +1D --on blaster\n  \
                            effect Rhea poison --end")]
    Effect {
        who: String,
        label: String,
        #[arg(allow_hyphen_values = true, required_unless_present = "end")]
        code: Option<String>,
        /// A skill, an attribute, damage or resistance [default: every skill and attribute]
        #[arg(long, value_name = "SKILL")]
        on: Option<String>,
        /// [default: until it is ended]
        #[arg(long = "for", value_name = "DURATION")]
        lasting: Option<String>,
        #[arg(long, conflicts_with_all = ["code", "on", "lasting"])]
        end: bool,
    },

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

    /// Give or take points and credits
    #[command(after_help = "Example:\n  award heroes cp=5 credits=200\n  award Kay dsp=1 fp=-1")]
    Award {
        who: String,
        /// cp, fp, dsp or credits
        #[arg(required = true, value_name = "WHAT=N")]
        awards: Vec<String>,
    },
    /// Raise a skill or attribute by a pip, for Character Points
    Improve {
        who: String,
        #[arg(required = true)]
        skill: Vec<String>,
    },
    /// Go to a scene. The party comes along, and everyone else waits where they are
    Scene {
        #[arg(required = true, value_name = "SCENE")]
        name: Vec<String>,
    },
    /// Write a note to yourself
    Note {
        #[arg(required = true)]
        text: Vec<String>,
    },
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
