//! The options of attacks and fights.

use clap::{Args, Subcommand};

use super::{BoostArgs, EffortArgs};

#[derive(Clone, Debug, Args)]
pub struct AttackArgs {
    /// One attacker, or several: g1-3, a group or a side
    pub who: String,
    /// Several targets are shared out among the attackers
    pub target: String,
    /// More pairs of attackers and targets
    #[arg(value_name = "WHO TARGET")]
    pub more: Vec<String>,
    /// One that the attacker carries, or `brawl`; Skiff/blaster is the Skiff's [default: their first]
    #[arg(long)]
    pub weapon: Option<String>,
    /// Where the target lies from a vehicle: front, back, left or right
    #[arg(long)]
    pub arc: Option<String>,
    /// Set it for stun
    #[arg(long)]
    pub stun: bool,
    /// point-blank, short, medium, long, or meters [default: short]
    #[arg(long)]
    pub range: Option<String>,
    /// Your own number or level, in place of the range's
    #[arg(long)]
    pub difficulty: Option<String>,
    /// 1/4, 1/2, 3/4, full or none, for this attack
    #[arg(long)]
    pub cover: Option<String>,
    /// What the cover resists with, so that a hit on it may pass through
    #[arg(long, value_name = "CODE")]
    pub cover_strength: Option<String>,
    /// light, thick or very-thick
    #[arg(long)]
    pub smoke: Option<String>,
    /// poor, moonlight or darkness
    #[arg(long)]
    pub light: Option<String>,
    /// The target reacts as suits the attack: a parry in melee and in lightsaber combat, else a dodge
    #[arg(long, overrides_with_all = ["full_react", "dodge", "full_dodge", "parry", "full_parry"])]
    pub react: bool,
    /// The same, as the target's only action
    #[arg(long, overrides_with_all = ["dodge", "full_dodge", "parry", "full_parry"])]
    pub full_react: bool,
    /// The target dodges, or in melee parries
    #[arg(long, overrides_with_all = ["full_dodge", "parry", "full_parry"])]
    pub dodge: bool,
    /// The same, as the target's only action
    #[arg(long, overrides_with_all = ["parry", "full_parry"])]
    pub full_dodge: bool,
    /// The target parries
    #[arg(long, overrides_with = "full_parry")]
    pub parry: bool,
    /// The same, as the target's only action
    #[arg(long)]
    pub full_parry: bool,
    /// Aim at a weapon that the target holds
    #[arg(long, value_name = "ITEM")]
    pub at: Option<String>,
    /// Of that weapon, of a door, or of the spot to breach: medium (10 to 50 cm), small (1 to 10 cm) or tiny
    #[arg(long)]
    pub size: Option<String>,
    /// The control dice to put on a lightsaber's damage, or take off it [default: all on]
    #[arg(long, value_name = "CODE", allow_hyphen_values = true)]
    pub control: Option<String>,
    /// A wound finds a part that the armor does not cover, and so spares the armor
    #[arg(long)]
    pub uncovered: bool,
    /// A wound damages this cybernetic part
    #[arg(long)]
    pub part: Option<String>,
    /// It is meant to open a wall
    #[arg(long)]
    pub breach: bool,
    /// Combine the attackers' fire into one shot, under this leader
    #[arg(long, value_name = "WHO", conflicts_with = "more")]
    pub leader: Option<String>,
    /// Of the leader's command roll, in place of the rules' own
    #[arg(long, value_name = "DIFFICULTY", requires = "leader")]
    pub command_difficulty: Option<String>,
    /// How much of the combined bonus goes on damage; the rest goes on the attack
    #[arg(long, value_name = "CODE", requires = "leader")]
    pub on_damage: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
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
    /// The attacker's: character, speeder, walker, starfighter, capital or death-star
    #[arg(long)]
    pub scale: Option<String>,
    /// A wound finds a part that the armor does not cover, and so spares the armor
    #[arg(long)]
    pub uncovered: bool,
    /// A wound damages this cybernetic part
    #[arg(long)]
    pub part: Option<String>,
    /// It is meant to open a wall
    #[arg(long)]
    pub breach: bool,
    #[command(flatten, next_help_heading = "For the target's resistance")]
    pub boost: BoostArgs,
}

#[derive(Clone, Debug, Args)]
pub struct ThrowArgs {
    pub who: String,
    pub weapon: String,
    /// Everyone near, with their distance from the spot aimed at
    #[arg(required = true, value_name = "TARGET=METERS")]
    pub victims: Vec<String>,
    /// point-blank, short, medium, long, or meters [default: what a chase says, or else short]
    #[arg(long)]
    pub range: Option<String>,
    /// Everyone near who is able dodges; one whose dodge beats the throw takes no damage
    #[arg(long)]
    pub dodge: bool,
    /// Someone's distance from where it really went off (see `place`)
    #[arg(long, value_name = "TARGET=METERS")]
    pub landed: Vec<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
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
