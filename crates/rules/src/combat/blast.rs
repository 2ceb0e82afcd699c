//! Grenades: the throw, the scatter and the rings.

use wilddie_dice::Pool;

use super::event::{CombatEvent, CombatRefusal};
use super::{Arm, Attack, Meters, Range, React};
use crate::chance::Chance;
use crate::checks::{Effort, unaided};
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::RollName;
use crate::ruleset::Ruleset;
use crate::sheet::{Weapon, WeaponClass};

#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub who: Id,
    pub arm: Arm,
    /// By default what a chase says of the victim nearest the spot aimed at, or else short.
    pub range: Option<Range>,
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

impl Weapon {
    /// How far each ring reaches, with its damage.
    pub fn blast<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = (Meters, Pool)> + 'a {
        let stock = rules.gear.model_of(&self.name).map(|stock| &stock.rings);
        let own = [Some(&self.rings), stock].into_iter().flatten().find(|rings| !rings.is_empty());
        own.unwrap_or(&rules.combat.rings).iter().copied().zip(self.damage.codes())
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn throw(&mut self, throw: &Throw) -> Result<(), Halt> {
        let who = throw.who;
        let sheet = self.scene[who].sheet.clone();
        let weapon =
            sheet.weapon_at(self.scene[who].place_of(throw.arm, |weapon| weapon.class == WeaponClass::Grenade));
        if weapon.class != WeaponClass::Grenade {
            return Err(CombatRefusal::NotABlast(weapon.name.clone()).into());
        }
        for victim in &throw.victims {
            self.require_on_stage(victim.who)?;
        }
        self.draw(who, &weapon, false)?;
        let nearest = throw.victims.iter().min_by_key(|victim| victim.from_aim);
        let range = throw.range.or_else(|| self.entity(who).range_to(nearest?.who));
        let band = self.band(who, &weapon, range.unwrap_or_default())?;
        let first_action = self.scene[who].condition.round.taken == 0;
        let skill = sheet.ratings().skill_for(&self.rules.skills, &weapon);
        let mut roll = self.action_roll(who, RollName::Attack, skill, &throw.effort, unaided)?;
        self.reveal(who);
        self.tell(who, || CombatEvent::Throws { weapon: weapon.name.clone(), band });

        let difficulty = self.base_difficulty(&weapon, Some(band));
        let dodges = self.dodge_blast(throw, &weapon, difficulty, first_action)?;
        let edges: Vec<i32> = dodges.iter().map(|&(_, margin)| margin).chain([0]).collect();
        let reached = self.test(&mut roll, None, Some(difficulty), &edges, false)?.reached;

        let mut scatter = Meters::default();
        if reached < 0 {
            let meters = self.total(self.plain_roll(who, RollName::Scatter, self.rules.combat.scatter[&band]))?;
            let direction = self.incidental(self.plain_roll(who, RollName::Direction, Pool::dice(1)))?;
            self.tell(who, || CombatEvent::Scatters { meters, direction });
            scatter = Meters::whole(meters.unsigned_abs());
        }

        // Gathered first: the blast is the same for all, even if it fells the thrower on the way.
        let rings: Vec<_> = weapon
            .blast(self.rules)
            .map(|(reach, code)| (reach, self.entity(who).blow(&weapon, code, false)))
            .collect();
        let caught = throw.victims.iter().map(|victim| {
            let distance = victim.from_blast.unwrap_or(victim.from_aim + scatter);
            (victim, distance, rings.iter().position(|(reach, _)| distance <= *reach))
        });
        // Before any damage, because the blast that leaves a section in danger is not heavy activity in it.
        caught.clone().filter(|(.., ring)| ring.is_some()).for_each(|(victim, ..)| self.stir(victim.who));
        for (victim, distance, ring) in caught {
            self.tell(victim.who, || CombatEvent::InBlast { distance, ring });
            match ring {
                Some(_) if dodges.iter().any(|&(who, margin)| who == victim.who && reached < margin) => {
                    self.tell(victim.who, || CombatEvent::DodgesBlast)
                }
                Some(ring) => self.strike(victim.who, rings[ring].1.clone())?,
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
        weapon: &Weapon,
        difficulty: i32,
        first_action: bool,
    ) -> Result<Vec<(Id, i32)>, Halt> {
        let reach = weapon.blast(self.rules).map(|(reach, _)| reach).max();
        let mut dodges = Vec::new();
        for victim in throw.victims.iter().filter(|victim| Some(victim.from_blast.unwrap_or(victim.from_aim)) <= reach)
        {
            let one = self.entity(victim.who);
            if one.id == throw.who || !one.is_stirring() {
                continue;
            }
            let able = one.can_react(first_action);
            let attack = Attack { react: throw.react.filter(|_| able), ..Attack::new(throw.who, victim.who) };
            if let Some(dodge) = self.defend(&attack, weapon, first_action)? {
                dodges.push((victim.who, dodge.difficulty(difficulty) - difficulty));
            }
        }
        Ok(dodges)
    }
}
