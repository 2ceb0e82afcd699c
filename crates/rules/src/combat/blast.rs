//! Grenades: the throw, the scatter and the rings.

use wilddie_dice::Pool;

use super::event::{CombatEvent, CombatRefusal};
use super::{Arm, Attack, Band, Meters, Range, React, ReactionKind};
use crate::chance::Chance;
use crate::checks::{Difficulty, Effort, unaided};
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Blow;
use crate::map::{CannotGo, Ground, MapEvent, Point};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::RollName;
use crate::ruleset::Ruleset;
use crate::sheet::{Weapon, WeaponClass};

#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub who: Id,
    pub arm: Arm,
    /// The point of the map that it is thrown at. The map then finds the victims, besides any who are named.
    pub at: Option<Point>,
    /// By default what the map or a chase says of the spot aimed at, or else short.
    pub range: Option<Range>,
    /// The GM's own number, in place of that of the range.
    pub difficulty: Option<Difficulty>,
    pub effort: Effort,
    /// An order to every victim who is able.
    pub react: Option<React>,
    pub victims: Vec<Victim>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Victim {
    pub who: Id,
    /// From the spot aimed at. With no map to go by, a miss is taken to land further from everyone.
    pub from_aim: Meters,
    /// The GM's word on the distance from where it really went off.
    pub from_blast: Option<Meters>,
}

/// The hour that a face of the direction die stands for: 12 is long, and 6 is short.
pub fn clock(direction: i32) -> i32 {
    (2 * (direction - 1) - 1).rem_euclid(12) + 1
}

/// A grenade that has come down.
struct Blast {
    /// How far each ring reaches, with its blow. It is the same for all, even if it fells the thrower on the way.
    rings: Vec<(Meters, Blow)>,
    /// Those whose dodge beats the throw.
    dodgers: Vec<Id>,
}

impl Blast {
    fn ring_at(&self, distance: Meters) -> Option<usize> {
        self.rings.iter().position(|(reach, _)| distance <= *reach)
    }
}

impl Weapon {
    /// How far each ring reaches, with its damage.
    pub fn blast<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = (Meters, Pool)> + 'a {
        let stock = rules.gear.model_of(&self.name).map(|stock| &stock.rings);
        let own = [Some(&self.rings), stock].into_iter().flatten().find(|rings| !rings.is_empty());
        own.unwrap_or(&rules.combat.rings).iter().copied().zip(self.damage.codes())
    }

    pub fn blast_reach(&self, rules: &Ruleset) -> Meters {
        self.blast(rules).map(|(reach, _)| reach).max().unwrap_or_default()
    }

    fn is_grenade(&self) -> bool {
        self.class == WeaponClass::Grenade
    }
}

impl Entity<'_> {
    /// A throw at someone: at where they stand, if the map has both.
    pub fn throw_at(&self, arm: Arm, target: Id) -> Throw {
        let other = self.other(target);
        let at = other.and_then(|other| self.bearing(other, None)?.spot.or(other.at()));
        let victims =
            Vec::from_iter(at.is_none().then_some(Victim { who: target, from_aim: Meters::ZERO, from_blast: None }));
        Throw { who: self.id, arm, at, range: None, difficulty: None, effort: Effort::default(), react: None, victims }
    }

    /// How far from the spot aimed at its grenade can hurt anyone, after the worst of misses.
    pub(crate) fn furthest_blast(&self, arm: Arm) -> Meters {
        let scatter = self.rules.combat.scatter.values().map(|code| 6 * code.dice + code.pips).max().unwrap_or(0);
        self.arm(arm, Weapon::is_grenade).blast_reach(self.rules) + Meters::whole(scatter.max(0).unsigned_abs())
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn throw(&mut self, throw: &Throw) -> Result<(), Halt> {
        let who = throw.who;
        let sheet = self.scene[who].sheet.clone();
        let weapon = sheet.weapon_at(self.scene[who].place_of(throw.arm, Weapon::is_grenade));
        if !weapon.is_grenade() {
            return Err(CombatRefusal::NotABlast(weapon.name.clone()).into());
        }
        for victim in &throw.victims {
            self.require_on_stage(victim.who)?;
        }
        let flight = match (self.entity(who).token(), throw.at) {
            (None, Some(_)) => return Err(refused(who, CannotGo::OffTheMap)),
            (token, aim) => token.zip(aim).map(|(token, aim)| [token.at, aim]),
        };
        self.draw(who, &weapon, false)?;
        let nearest = throw.victims.iter().min_by_key(|victim| victim.from_aim);
        let measured = flight.map(|[from, aim]| Range::Meters(from.to(aim)));
        let range = throw.range.or(measured).or_else(|| self.entity(who).range_to(nearest?.who));
        let band = self.band(who, &weapon, range.unwrap_or_default())?;
        let first_action = self.scene[who].condition.round.taken == 0;
        let skill = sheet.ratings().skill_for(&self.rules.skills, &weapon);
        let mut roll = self.action_roll(who, RollName::Attack, skill, &throw.effort, unaided)?;
        self.reveal(who);
        self.tell(who, || CombatEvent::Throws { weapon: weapon.name.clone(), band });

        let difficulty =
            throw.difficulty.map_or(self.base_difficulty(&weapon, Some(band)), |own| self.rules.number(own));
        let dodges = self.dodge_blast(throw, flight, &weapon, difficulty, first_action)?;
        let edges: Vec<i32> = dodges.iter().map(|&(_, margin)| margin).chain([0]).collect();
        let reached = self.test(&mut roll, None, Some(difficulty), &edges, false)?.reached;
        let scatter = (reached < 0).then(|| self.scatter(who, band, flight.is_some())).transpose()?;

        let rings = weapon.blast(self.rules).map(|(reach, code)| (reach, self.entity(who).blow(&weapon, code, false)));
        let dodgers = dodges.iter().filter(|&&(_, margin)| reached < margin).map(|&(who, _)| who);
        let blast = Blast { rings: rings.collect(), dodgers: dodgers.collect() };

        let off = Meters::whole(scatter.map_or(0, |(meters, _)| meters.unsigned_abs()));
        let mut caught: Vec<_> =
            throw.victims.iter().map(|one| (one.who, one.from_blast.unwrap_or(one.from_aim + off))).collect();
        // Before any damage, because the blast that leaves a section in danger is not heavy activity in it.
        caught.iter().filter(|(_, distance)| blast.ring_at(*distance).is_some()).for_each(|&(who, _)| self.stir(who));
        match (flight, scatter) {
            (Some(flight), _) => {
                caught.extend(self.land_on_map(throw, flight, scatter, &blast, weapon.blast_reach(self.rules))?)
            }
            (None, Some((meters, direction))) => {
                self.tell(who, || CombatEvent::Scatters { meters, clock: clock(direction) })
            }
            (None, None) => {}
        }
        self.catch_in_blast(&caught, &blast, None)
    }

    /// Its meters, and the face of the direction die. Only on a map does the direction change anything.
    fn scatter(&mut self, who: Id, band: Band, is_on_map: bool) -> Result<(i32, i32), Halt> {
        let meters = self.total(self.plain_roll(who, RollName::Scatter, self.rules.combat.scatter[&band]))?;
        let direction = self.plain_roll(who, RollName::Direction, Pool::dice(1));
        Ok((meters, if is_on_map { self.total(direction)? } else { self.incidental(direction)? }))
    }

    /// Strikes the walls first, and answers with those whom the blast then reaches.
    fn land_on_map(
        &mut self,
        throw: &Throw,
        [from, aim]: [Point; 2],
        scatter: Option<(i32, i32)>,
        blast: &Blast,
        reach: Meters,
    ) -> Result<Vec<(Id, Meters)>, Halt> {
        let ground = self.entity(throw.who).ground();
        let short = ground.landing(from, aim);
        let bounce = |(meters, direction): (i32, i32)| {
            Ground::scattered(from, aim, short, Meters::whole(meters.unsigned_abs()), direction)
        };
        let bound = scatter.map_or(short, bounce);
        let at = ground.landing(short, bound);
        let is_found = |who: Id| throw.victims.iter().all(|named| named.who != who);
        let (parts, near) = (ground.parts_in_blast(at, reach), ground.bystanders(at, reach));
        let near: Vec<(Id, Meters)> =
            near.into_iter().map(|(one, meters)| (one.id, meters)).filter(|&(who, _)| is_found(who)).collect();
        parts.iter().for_each(|&(part, _)| self.stir(part));
        self.tell(throw.who, || MapEvent::Lands { at, scatter, is_stopped: short != aim || at != bound });

        let mut breached = Vec::new();
        for (part, spot) in parts.into_iter().filter(|&(part, _)| is_found(part)) {
            let holes =
                |referee: &Self| (referee.scene[part].condition.site.gaps.clone(), referee.entity(part).is_dead());
            let before = holes(self);
            self.catch_in_blast(&[(part, at.to(spot))], blast, Some(spot))?;
            breached.extend((holes(self) != before).then_some((part, spot)));
        }
        let ground = self.entity(throw.who).ground();
        let (sheltered, exposed): (Vec<_>, _) =
            near.into_iter().partition(|&(who, _)| ground.shelters(at, self.entity(who), &breached));
        sheltered.into_iter().for_each(|(who, _)| self.tell(who, || MapEvent::Sheltered));
        Ok(exposed)
    }

    fn catch_in_blast(&mut self, caught: &[(Id, Meters)], blast: &Blast, spot: Option<Point>) -> Result<(), Halt> {
        for &(who, distance) in caught {
            let ring = blast.ring_at(distance);
            self.tell(who, || CombatEvent::InBlast { distance, ring });
            match ring {
                Some(_) if blast.dodgers.contains(&who) => self.tell(who, || CombatEvent::DodgesBlast),
                Some(ring) => self.strike(who, Blow { spot, ..blast.rings[ring].1.clone() })?,
                None => {}
            }
        }
        Ok(())
    }

    /// Each victim who dodges, with the margin that the throw needs to meet their dodge. A dodge does not move the
    /// grenade, so it is no part of the throw's difficulty.
    fn dodge_blast(
        &mut self,
        throw: &Throw,
        flight: Option<[Point; 2]>,
        weapon: &Weapon,
        difficulty: i32,
        first_action: bool,
    ) -> Result<Vec<(Id, i32)>, Halt> {
        let (reach, mut dodges) = (weapon.blast_reach(self.rules), Vec::new());
        let named = throw.victims.iter().filter(|victim| victim.from_blast.unwrap_or(victim.from_aim) <= reach);
        let mut warned: Vec<Id> = named.map(|victim| victim.who).collect();
        if let Some([from, aim]) = flight {
            let (thrower, ground) = (self.entity(throw.who), self.entity(throw.who).ground());
            let landing = ground.landing(from, aim);
            for (one, meters) in ground.bystanders(landing, thrower.furthest_blast(throw.arm)) {
                match one.standing(ReactionKind::Dodge) {
                    _ if warned.contains(&one.id) => {}
                    _ if meters <= reach && !ground.shelters(landing, one, &[]) => warned.push(one.id),
                    // Whoever only a miss could reach has no warning, but a dodge that stands still counts.
                    Some(dodge) if one.is_stirring() && one.id != throw.who => {
                        dodges.push((one.id, self.rules.defended(difficulty, dodge) - difficulty))
                    }
                    _ => {}
                }
            }
        }
        for who in warned {
            let one = self.entity(who);
            if who == throw.who || !one.is_stirring() || !self.follows(who) {
                continue;
            }
            let able = one.can_react(first_action);
            let attack = Attack { react: throw.react.filter(|_| able), ..Attack::new(throw.who, who) };
            if let Some(dodge) = self.defend(&attack, weapon, first_action)? {
                dodges.push((who, self.rules.defended(difficulty, dodge) - difficulty));
            }
        }
        Ok(dodges)
    }
}
