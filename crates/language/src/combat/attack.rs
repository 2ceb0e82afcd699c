//! The words of `attack`.

use clap::Args;
use wilddie_rules::combat::{
    Arm, Attack, CalledShot, CombatCommand, CombinedFire, Range, React, ReactionKind, Shelter, Size, share_out, spread,
};
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::sheet::{Kind, Mount};
use wilddie_rules::starships::Unit;

use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::roster::{carried, implanted, weapon_fit};
use crate::starships::{location, side};
use crate::value::{optional, parse, word};
use crate::{Code, Error, names, value};

const BARE_HANDS: [&str; 2] = ["brawl", "brawling"];

#[derive(Clone, Debug, Args)]
#[command(group = clap::ArgGroup::new("combined").multiple(true))]
pub struct AttackArgs {
    /// One attacker, or several: g1-3, a group or a side
    pub who: String,
    /// Several targets are shared out among the attackers
    pub target: String,
    /// More pairs of attackers and targets. A last word by itself is the range
    #[arg(value_name = "WHO TARGET")]
    pub more: Vec<String>,
    /// One that the attacker carries, or `brawl`; Skiff/blaster is the Skiff's [default: their first]
    #[arg(long)]
    pub weapon: Option<String>,
    /// Where the target lies from a vehicle: front, back, left or right
    #[arg(long)]
    pub arc: Option<String>,
    /// The side of a starship that is struck: front, back, left or right [default: what the map or a chase says, or
    /// else front]
    #[arg(long, value_name = "ARC")]
    pub from: Option<String>,
    /// That ship raises its shields there. In a fight, a nameless crew does so anyway, and a player is asked
    #[arg(long, overrides_with = "no_shields")]
    pub shields: bool,
    /// It does not
    #[arg(long)]
    pub no_shields: bool,
    /// Fire one barrel of a fire-linked weapon, for less damage
    #[arg(long)]
    pub unlinked: bool,
    /// Set it for stun
    #[arg(long)]
    pub stun: bool,
    /// point-blank, short, medium, long, or meters; in space, units [default: what the map or a chase says, or else
    /// short]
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
    /// Aim at a weapon that the target holds; under the stock rules at the head, heart, chest, arm, leg or hand; or at
    /// a starship's engines, thrusters, shields, hyperdrive, bridge or weapon
    #[arg(long, value_name = "ITEM")]
    pub at: Option<String>,
    /// Of that weapon, of a door, or of the spot to breach: medium (10 to 50 cm), small (1 to 10 cm) or tiny. Of a part
    /// of a starship: primary, subsection or specific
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
    /// Where on the map a wall is struck [default: its nearest point]
    #[arg(long, value_name = "X,Y")]
    pub spot: Option<String>,
    /// Combine the attackers' fire into one shot, under this leader
    #[arg(long, value_name = "WHO", conflicts_with = "more", group = "combined")]
    pub leader: Option<String>,
    /// Combine the fire of so many emplacements of a ship's weapon, or of `all`. Without a leader, its crew lead
    #[arg(long, value_name = "N", conflicts_with = "more", group = "combined")]
    pub guns: Option<String>,
    /// Of the leader's command roll, in place of the rules' own
    #[arg(long, value_name = "DIFFICULTY", requires = "combined")]
    pub command_difficulty: Option<String>,
    /// How much of the combined bonus goes on damage; the rest goes on the attack
    #[arg(long, value_name = "CODE", requires = "combined")]
    pub on_damage: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

impl Interpreter<'_> {
    pub(crate) fn attack(&self, args: &AttackArgs) -> Result<Command, Error> {
        // A last word with no target after it may be the range, as in `attack Rhea g1 medium`.
        if let (pairs, [last]) = args.more.as_chunks::<2>()
            && args.range.is_none()
            && last.parse::<Range>().is_ok()
        {
            let (more, range) = (pairs.as_flattened().to_vec(), Some(last.clone()));
            return self.attack(&AttackArgs { more, range, ..args.clone() });
        }
        if args.leader.is_some() || args.guns.is_some() {
            return Ok(CombatCommand::CombinedFire(Box::new(self.combined_fire(args)?)).into());
        }
        let (more, odd) = args.more.as_chunks::<2>();
        if let [who] = odd {
            return Err(Error::new(Code::Usage, format!("\"{who}\" has no target; put names with spaces in quotes")));
        }
        let mut shots = self.volley(&args.who, &args.target, args)?;
        for [who, targets] in more {
            shots.extend(self.volley(who, targets, args)?);
        }
        Ok(Command::each(shots.into_iter().map(CombatCommand::Attack)))
    }

    fn volley(&self, who: &str, targets: &str, args: &AttackArgs) -> Result<Vec<Attack>, Error> {
        let (named, targets) = (names::several(self.scene, who)?, names::several(self.scene, targets)?);
        // A vehicle that is named along with its crew is fired by them, once.
        let is_crewed = |who: Id| named.iter().any(|&one| one != who && self.weapon_owner(one, &args.weapon) == who);
        let attackers: Vec<Id> = named.iter().copied().filter(|&who| !is_crewed(who)).collect();

        let pairs = share_out(self.scene, self.rules, &attackers, &targets).into_iter();
        let mut shots = pairs.map(|(who, target)| self.shot(who, target, args)).collect::<Result<Vec<_>, _>>()?;
        if attackers.len() == 1 {
            spread(self.scene, self.rules, &mut shots);
        }
        Ok(shots)
    }

    /// Whose weapon is meant: the one whose name fits better, and otherwise the usual one.
    pub(super) fn weapon_owner(&self, who: Id, weapon: &Option<String>) -> Id {
        let owners = self.entity(who).weapon_owners();
        let Some(typed) = weapon else { return owners[0].id };
        let fitting = owners.iter().filter_map(|owner| Some((weapon_fit(owner, typed)?, owner.id)));
        fitting.min_by_key(|(fit, _)| *fit).map_or(who, |(_, owner)| owner)
    }

    fn shot(&self, who: Id, target: Id, args: &AttackArgs) -> Result<Attack, Error> {
        let reactions = [
            (args.react, React::suitable(false)),
            (args.full_react, React::suitable(true)),
            (args.dodge, React::new(ReactionKind::Dodge, false)),
            (args.full_dodge, React::new(ReactionKind::Dodge, true)),
            (args.parry, React::new(ReactionKind::Parry, false)),
            (args.full_parry, React::new(ReactionKind::Parry, true)),
        ];
        let spot = optional(&args.spot, parse)?;
        let target = self.entity(target).face_towards(spot.or(self.entity(who).at())).id;
        let on_ship = args.at.as_deref().filter(|_| self.entity(target).is_starship());
        let location = on_ship.map(|part| location(&self.scene[target], part, &args.size)).transpose()?;
        let carries =
            |typed: &&str| self.scene[target].sheet.weapons.iter().any(|one| names::is_same_name(&one.name, typed));
        let body_part =
            args.at.as_deref().filter(|typed| !carries(typed) && location.is_none()).and_then(|typed| word(typed).ok());
        let (struck, size) =
            (self.scene[target].sheet.kind(), if location.is_some() { None } else { optional(&args.size, word)? });
        let has_mark = (args.at.is_some() && body_part.is_none())
            || struck == Kind::Door
            || (struck == Kind::Section && args.breach);
        if size.is_some() && !has_mark {
            return Err(Error::bad_value(
                "a size is for a door, a breach in a wall or a held weapon; add --breach or --at",
            ));
        }
        let called = |item: &str| {
            Ok(CalledShot { item: carried(&self.scene[target], item)?, size: size.unwrap_or(Size::Medium) })
        };
        let owner = self.weapon_owner(who, &args.weapon);
        let usual = self.entity(who).attack_with(owner, self.arm(owner, &args.weapon)?, target);

        Ok(Attack {
            arc: optional(&args.arc, word)?,
            from: optional(&args.from, side)?,
            shields: (args.shields || args.no_shields).then_some(args.shields),
            location,
            unlinked: args.unlinked,
            stun: args.stun,
            range: optional(&args.range, parse)?,
            difficulty: optional(&args.difficulty, parse)?,
            shelter: Shelter {
                cover: optional(&args.cover, word)?,
                strength: optional(&args.cover_strength, parse)?,
                smoke: optional(&args.smoke, word)?,
                light: optional(&args.light, word)?,
            },
            react: reactions.into_iter().find_map(|(chosen, react)| chosen.then_some(react)),
            effort: effort(&args.effort)?,
            body_part,
            called: if location.is_some() || body_part.is_some() { None } else { optional(&args.at, called)? },
            mark: size,
            breach: args.breach,
            spot,
            control: optional(&args.control, parse)?,
            uncovered: args.uncovered,
            part: optional(&args.part, |typed| implanted(&self.scene[target], typed))?,
            ..usual
        })
    }

    fn combined_fire(&self, args: &AttackArgs) -> Result<CombinedFire, Error> {
        let target = self.one(&args.target)?;
        let shooters = names::several(self.scene, &args.who)?.into_iter();
        let shots: Vec<Attack> = shooters.map(|who| self.shot(who, target, args)).collect::<Result<_, _>>()?;
        let guns = |text: &str| {
            if text.eq_ignore_ascii_case("all") { Ok(Mount::MOST_EMPLACEMENTS) } else { value::number(text) }
        };
        let own_leader = |shot: &Attack| {
            shot.gunner.or_else(|| Some(self.entity(shot.who).battery_leader()?.id)).unwrap_or(shot.who)
        };
        Ok(CombinedFire {
            leader: optional(&args.leader, |leader| self.one(leader))?
                .or(shots.first().map(own_leader))
                .unwrap_or(target),
            shots,
            guns: optional(&args.guns, guns)?,
            difficulty: optional(&args.command_difficulty, parse)?,
            on_damage: optional(&args.on_damage, parse)?.unwrap_or_default(),
        })
    }

    pub(crate) fn arm(&self, who: Id, weapon: &Option<String>) -> Result<Arm, Error> {
        match weapon.as_deref() {
            None => Ok(Arm::Usual),
            Some(name) if BARE_HANDS.contains(&value::kebab(name).as_str()) => Ok(Arm::Brawl),
            Some(name) => carried(&self.scene[who], name).map(Arm::Carried),
        }
    }
}

impl Printer<'_> {
    pub(crate) fn attack(&self, attack: &Attack) -> Words {
        if attack.holds {
            let reacts = |full| attack.react.is_some_and(|react| react.full == full);
            let words =
                self.by("grapple", attack.who).word(self.name(attack.target)).option("--difficulty", attack.difficulty);
            return words.flag("--parry", reacts(false)).flag("--full-parry", reacts(true)).effort(attack.effort);
        }
        self.shot(attack, self.name(attack.gunner.unwrap_or(attack.who)))
    }

    pub(crate) fn combined_fire(&self, fire: &CombinedFire) -> Option<Words> {
        let shooters: Vec<Id> = fire.shots.iter().map(|shot| shot.gunner.unwrap_or(shot.who)).collect();
        let mut shots = fire.shots.iter().map(|shot| self.shot(shot, &self.names(&shooters)));
        let first = shots.next()?;
        let words = shots.all(|shot| shot.to_words() == first.to_words()).then_some(first)?;
        let led = words.option("--leader", [self.name(fire.leader)]).option("--command-difficulty", fire.difficulty);
        Some(led.option("--guns", fire.guns).unless_usual("--on-damage", fire.on_damage))
    }

    fn shot(&self, attack: &Attack, shooter: &str) -> Words {
        let (target, shelter) = (&self.scene[attack.target].sheet, attack.shelter);
        let reaction = attack.react.map(|react| match (react.kind, react.full) {
            (None, false) => "--react",
            (None, true) => "--full-react",
            (Some(ReactionKind::Dodge), false) => "--dodge",
            (Some(ReactionKind::Dodge), true) => "--full-dodge",
            (Some(ReactionKind::Parry), false) => "--parry",
            (Some(ReactionKind::Parry), true) => "--full-parry",
        });
        Words::new("attack")
            .words([shooter, self.name(attack.target)])
            .option("--weapon", self.weapon(attack.gunner.unwrap_or(attack.who), attack.who, attack.arm))
            .option("--arc", attack.arc)
            .option("--from", attack.from)
            .flag("--shields", attack.shields == Some(true))
            .flag("--no-shields", attack.shields == Some(false))
            .flag("--unlinked", attack.unlinked)
            .flag("--stun", attack.stun)
            .option("--range", attack.range)
            .option("--difficulty", attack.difficulty)
            .option("--cover", shelter.cover)
            .option("--cover-strength", shelter.strength)
            .option("--smoke", shelter.smoke)
            .option("--light", shelter.light)
            .flag(reaction.unwrap_or_default(), reaction.is_some())
            .option("--at", attack.called.map(|called| &target.weapons[called.item].name))
            .option(
                "--at",
                attack.location.map(|at| at.weapon.map_or(at.part.into(), |place| &*target.weapons[place].name)),
            )
            .option("--size", attack.location.and_then(|at| at.size))
            .option("--at", attack.body_part)
            .option("--size", attack.mark)
            .option("--control", attack.control)
            .flag("--uncovered", attack.uncovered)
            .option("--part", attack.part.map(|place| &target.cybernetics()[place].name))
            .flag("--breach", attack.breach)
            .option("--spot", attack.spot)
            .effort(attack.effort)
            .labelled(self.weapon_label(attack))
    }

    fn weapon_label(&self, attack: &Attack) -> String {
        let mounted =
            if attack.gunner.is_some() && self.entity(attack.who).unit() == Unit::Meters { ", mounted" } else { "" };
        match attack.arm {
            Arm::Usual => "Attack".to_owned(),
            Arm::Brawl => "bare hands".to_owned(),
            Arm::Carried(place) => {
                let weapon = &self.scene[attack.who].sheet.weapons[place];
                format!("{} ({}{mounted})", weapon.name, crate::games::damage(self.rules, &weapon.damage))
            }
        }
    }

    /// What `--weapon` has to say for `who` to use this one. It names the owner if the name alone could mean another.
    pub fn weapon(&self, who: Id, owner: Id, arm: Arm) -> Option<String> {
        let name = match arm {
            Arm::Usual => return None,
            Arm::Brawl => return Some(BARE_HANDS[0].to_owned()),
            Arm::Carried(place) => &self.scene[owner].sheet.weapons[place].name,
        };
        let owners = self.entity(who).weapon_owners();
        let others = owners.iter().filter(|other| other.id != owner).flat_map(|other| &other.participant.sheet.weapons);
        let is_shared =
            others.map(|weapon| &*weapon.name).chain(BARE_HANDS).any(|other| names::is_same_name(other, name));
        Some(if is_shared { format!("{}/{name}", self.scene[owner].name) } else { name.to_string() })
    }
}
