//! Attacks, hits, throws and reactions.

use wilddie_dice::MAX_TOTAL;
use wilddie_rules::internal::*;

use super::value::{self, optional, parse, word};
use super::{Interpreter, effort, gear, names};
use crate::grammar::{AttackArgs, EffortArgs, HitArgs, InitiativeArgs, ThrowArgs};
use crate::{Code, Error};

impl Interpreter<'_> {
    pub(super) fn attack(&self, args: &AttackArgs) -> Result<Command, Error> {
        if let Some(leader) = &args.leader {
            return self.combined_fire(leader, args);
        }
        let (more, odd) = args.more.as_chunks::<2>();
        if let [who] = odd {
            return Err(Error::new(Code::Usage, format!("\"{who}\" has no target; put names with spaces in quotes")));
        }
        let mut shots = Vec::new();
        for (who, targets) in
            std::iter::once((&args.who, &args.target)).chain(more.iter().map(|[who, target]| (who, target)))
        {
            let (attackers, mut targets) = (names::several(self.scene, who)?, names::several(self.scene, targets)?);
            // A vehicle that is named along with its crew is fired by them, once.
            let crewed = |&who: &Id| attackers.iter().any(|&one| self.mounted(one, &args.weapon) == Some(who));
            let attackers: Vec<Id> = attackers.iter().copied().filter(|who| !crewed(who)).collect();
            let standing = |&target: &Id| !Entity::new(self.scene, self.rules, &self.scene[target]).is_dead();
            if targets.iter().any(standing) {
                targets.retain(standing);
            }
            match attackers[..] {
                [who] => shots.extend(self.spread(who, &targets, args)?),
                _ => {
                    for (&who, &target) in attackers.iter().zip(targets.iter().cycle()) {
                        shots.push(self.shot(who, target, args)?);
                    }
                }
            }
        }
        Ok(Command::each(shots.into_iter().map(Command::Attack)))
    }

    /// One attacker takes an action for each target.
    fn spread(&self, who: Id, targets: &[Id], args: &AttackArgs) -> Result<Vec<Attack>, Error> {
        let mut shots = targets.iter().map(|&target| self.shot(who, target, args)).collect::<Result<Vec<_>, _>>()?;
        if let [first, _, ..] = &shots[..] {
            let actions =
                Entity::new(self.scene, self.rules, &self.scene[first.who]).actions_before(first) + shots.len() as u32;
            for (nth, shot) in shots.iter_mut().enumerate() {
                shot.effort.actions = shot.effort.actions.max(Some(actions));
                shot.effort.force_point &= nth == 0;
            }
        }
        Ok(shots)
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
        let (target, size) = (self.face(target), optional(&args.size, word)?);
        let struck = self.scene[target].sheet.kind;
        let has_mark = args.at.is_some() || struck == Kind::Door || (struck == Kind::Section && args.breach);
        if size.is_some() && !has_mark {
            return Err(Error::bad_value(
                "--size is for a door, for a wall with --breach, or for a weapon named with --at",
            ));
        }
        let called = |item: &str| {
            Ok(CalledShot { item: gear::carried(&self.scene[target], item)?, size: size.unwrap_or(Size::Medium) })
        };
        let vehicle = self.mounted(who, &args.weapon);
        let (who, gunner) = (vehicle.unwrap_or(who), vehicle.map(|_| who));
        Ok(Attack {
            gunner,
            arc: optional(&args.arc, word)?,
            arm: self.arm(who, &args.weapon)?,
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
            called: optional(&args.at, called)?,
            mark: size,
            breach: args.breach,
            control: optional(&args.control, parse)?,
            uncovered: args.uncovered,
            part: optional(&args.part, |part| gear::part(&self.scene[target], part))?,
            ..Attack::new(who, target)
        })
    }

    fn combined_fire(&self, leader: &str, args: &AttackArgs) -> Result<Command, Error> {
        let target = self.one(&args.target)?;
        let shooters = names::several(self.scene, &args.who)?.into_iter();
        Ok(Command::CombinedFire(Box::new(CombinedFire {
            leader: self.one(leader)?,
            shots: shooters.map(|who| self.shot(who, target, args)).collect::<Result<_, _>>()?,
            difficulty: optional(&args.command_difficulty, parse)?,
            on_damage: optional(&args.on_damage, parse)?.unwrap_or_default(),
        })))
    }

    fn arm(&self, who: Id, weapon: &Option<String>) -> Result<Arm, Error> {
        match weapon.as_deref() {
            None => Ok(Arm::Usual),
            Some(name) if ["brawl", "brawling"].contains(&value::kebab(name).as_str()) => Ok(Arm::Brawl),
            Some(name) => gear::carried(&self.scene[who], name).map(Arm::Carried),
        }
    }

    pub(super) fn hit(&self, args: &HitArgs) -> Result<Command, Error> {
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
        self.each(&args.target, |target| {
            Ok(Command::Hit(Hit {
                deals,
                nature: if args.physical { Nature::Physical } else { Nature::Energy },
                scale: optional(&args.scale, |scale| value::scale(scale, self.rules))?.unwrap_or_default(),
                uncovered: args.uncovered,
                part: optional(&args.part, |part| gear::part(&self.scene[target], part))?,
                force_point: args.boost.force_point,
                character_points: args.boost.character_points,
                bonus: optional(&args.boost.bonus, parse)?.unwrap_or_default(),
                breach: args.breach,
                ..Hit::new(self.face(target), amount)
            }))
        })
    }

    pub(super) fn throw(&self, args: &ThrowArgs) -> Result<Command, Error> {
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
        let arm = Arm::Carried(gear::carried(&self.scene[who], &args.weapon)?);
        let (range, react) =
            (optional(&args.range, parse)?, args.dodge.then(|| React::new(ReactionKind::Dodge, false)));
        Ok(Command::Throw(Throw { who, arm, range, effort: effort(&args.effort)?, react, victims }))
    }

    /// A vehicle that is named along with its pilot dodges once.
    pub(super) fn dodge(&self, who: &str, full: bool, in_person: bool, args: &EffortArgs) -> Result<Command, Error> {
        let react = React { effort: effort(args)?, ..React::new(ReactionKind::Dodge, full) };
        let mut dodgers = Vec::new();
        for who in names::several(self.scene, who)? {
            let dodger =
                if in_person { who } else { Entity::new(self.scene, self.rules, &self.scene[who]).dodger().id };
            if !dodgers.contains(&dodger) {
                dodgers.push(dodger);
            }
        }
        Ok(Command::each(dodgers.into_iter().map(|who| Command::React(who, react))))
    }

    pub(super) fn parry(
        &self,
        who: &str,
        full: bool,
        weapon: &Option<String>,
        args: &EffortArgs,
    ) -> Result<Command, Error> {
        let react = React { effort: effort(args)?, ..React::new(ReactionKind::Parry, full) };
        self.each_being(who, |who| Ok(Command::React(who, React { arm: self.arm(who, weapon)?, ..react })))
    }

    pub(super) fn initiative(&self, args: &InitiativeArgs) -> Result<Initiative, Error> {
        Ok(Initiative {
            first: optional(&args.first, |side| names::side(self.scene, side))?,
            winner_last: args.winner_last,
        })
    }
}
