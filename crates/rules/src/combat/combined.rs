//! Several who fire or work as one, under a leader.

use std::cmp::Reverse;

use wilddie_dice::Rating;

use super::event::{CannotFight, CombatEvent};
use super::{Attack, Shelter};
use crate::chance::Chance;
use crate::checks::{Check, CheckEvent, CombinedCheck, Difficulty, Effort, unaided};
use crate::event::{Event, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable, refused};
use crate::roll::{Parts, Roll, RollName};
use crate::rounds::RoundRefusal;
use crate::sheet::Weapon;
use crate::starships::CannotFly;

#[derive(Clone, Debug, PartialEq)]
pub struct CombinedFire {
    pub leader: Id,
    /// What each who takes part would fire alone, the leader too if they fire. Only the best shot is made.
    pub shots: Vec<Attack>,
    /// Of the leader's command roll.
    pub difficulty: Option<Difficulty>,
    /// How much of the bonus goes on the damage. The rest goes on the attack.
    pub on_damage: Rating,
    /// A battery: up to so many emplacements of each vehicle's weapon take part, and not only one.
    pub guns: Option<u32>,
}

/// What so many add by working as one: a pip each.
pub(crate) fn combined_dice(hands: usize) -> Rating {
    Rating::from_pips(hands as i32)
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn combine_fire(&mut self, fire: &CombinedFire) -> Result<(), Halt> {
        let mut shots = Vec::new();
        for shot in &fire.shots {
            let weapon = self.scene[shot.who].arm(shot.arm, Weapon::is_aimed);
            let unfit = (weapon.class.is_melee() || !weapon.is_aimed()).then_some(CannotFight::NothingToFire);
            let shooter = self.entity(shot.who);
            let is_blind = shot.shelter == Shelter::default() && !shooter.has_line_of_fire(self.entity(shot.target));
            let unfit = unfit.or(is_blind.then_some(CannotFight::FullCover(shot.target)));
            let (ranges, unit) = (shooter.ranges_of(&weapon), shooter.unit());
            let way = shooter.bearing(self.entity(shot.target), None).filter(|_| shot.range.is_none());
            let is_far = way.is_some_and(|way| ranges.band(way.meters).is_none());
            let unfit = unfit.or(is_far.then(|| CannotFight::OutOfRange {
                weapon: weapon.name.clone(),
                long: ranges.long,
                unit,
            }));
            let unfit =
                unfit.or(shooter.why_cannot_fire(&weapon)).or(shooter.condition.held_by.map(CannotFight::Grappled));
            match shooter.why_cannot_act().or(unfit.map(Unable::from)) {
                Some(why) => self.note(|| Event::SitsOut(shot.who, why)),
                None => shots.push(shot),
            }
        }
        // A leader who fires too takes two actions, and both rolls know it.
        let leader_fires = fire.guns.is_none() && shots.iter().any(|shot| shot.who == fire.leader);
        let actions = leader_fires.then(|| self.scene[fire.leader].condition.round.taken + 2);
        let as_fired = |shot: &Attack| {
            let actions = shot.effort.actions.max(actions.filter(|_| shot.who == fire.leader));
            Attack { effort: Effort { actions, ..shot.effort }, ..shot.clone() }
        };
        let shots: Vec<Attack> = shots.into_iter().map(as_fired).collect();
        if fire.guns.is_none() {
            self.check_leader(fire.leader, shots.iter().map(|shot| shot.who))?;
        }
        let best =
            shots.iter().min_by_key(|shot| Reverse(self.marksmanship(shot))).ok_or(RoundRefusal::NobodyToFight)?;
        for shot in shots.iter().filter(|shot| shot.who != best.who) {
            self.join_in(shot)?;
        }
        let mut hands = shots.len();
        for shot in &shots {
            hands += self.man_battery(shot, fire.guns.unwrap_or(1))?;
        }
        if fire.guns.is_some() && hands < 2 {
            return Err(refused(best.who, CannotFly::NoBattery));
        }
        let command = match fire.guns {
            // Each battery of a nameless crew has an officer of its own.
            Some(_) if self.entity(fire.leader).is_vehicle() => self.crew_roll(
                fire.leader,
                RollName::Command,
                &self.rules.skills.roles.command,
                &Effort::default(),
                Parts::default(),
            )?,
            _ => self.command_roll(fire.leader, actions)?,
        };
        shots.iter().for_each(|shot| self.reveal(shot.who));
        self.tell(fire.leader, || CombatEvent::Leads { shooters: hands });
        let bonus = self.combined_bonus(fire.leader, command, hands, fire.difficulty)?;

        let on_damage = fire.on_damage.min(bonus);
        let combined = ((bonus - on_damage).pool(), on_damage.pool());
        self.attack(&Attack { combined, ..best.clone() })
    }

    /// Takes the actions of a shot that only adds to another.
    fn join_in(&mut self, shot: &Attack) -> Result<(), Halt> {
        let (shooter, sheet) = (self.entity(shot.who), self.scene[shot.who].sheet.clone());
        let shot = &shooter.measured(shot).unwrap_or_else(|| shot.clone());
        let mounted = shooter.weapon_for(shot)?;
        let weapon = sheet.weapon_at(mounted.or(shooter.place_of(shot.arm, Weapon::is_aimed)));
        match mounted {
            Some(_) => self.man_weapon(shot, &weapon).map(drop)?,
            None => self.take_actions(shot.who, 1, shot.effort.actions)?,
        }
        self.use_shot(shot.who, &weapon)
    }

    pub fn combine_checks(&mut self, work: &CombinedCheck) -> Result<(), Halt> {
        let mut checks = Vec::new();
        for check in &work.checks {
            match self.entity(check.who).why_cannot_act() {
                Some(why) => self.note(|| Event::SitsOut(check.who, why)),
                None => checks.push(check.clone()),
            }
        }
        let own = checks.iter_mut().find(|check| check.who == work.leader);
        let actions = own.is_some().then(|| self.scene[work.leader].condition.round.taken + 2);
        if let Some(own) = own {
            own.effort.actions = own.effort.actions.max(actions);
        }
        let pips = |check: &Check| {
            let entity = self.entity(check.who);
            let pool = entity.skill_pool(&check.skill, entity.actions().max(check.effort.actions.unwrap_or(0)));
            pool.ok().map(|(parts, _)| parts.sum().in_pips())
        };
        let Some(best) = checks.iter().min_by_key(|check| Reverse(pips(check))) else {
            // Nobody is able, and the first says why.
            return work.checks.first().map_or(Ok(()), |first| self.check(first));
        };
        self.check_leader(work.leader, checks.iter().map(|check| check.who))?;
        for check in checks.iter().filter(|check| check.who != best.who) {
            self.take_actions(check.who, 1, check.effort.actions)?;
        }
        let command = self.command_roll(work.leader, actions)?;
        self.tell(work.leader, || CheckEvent::LeadsWork { workers: checks.len() });
        let bonus = self.combined_bonus(work.leader, command, checks.len(), work.difficulty)?;
        self.check_with(best, bonus.pool())
    }

    /// Where the table plays so, a leader has one helper for each die of command.
    fn check_leader(&mut self, leader: Id, hands: impl Iterator<Item = Id>) -> Result<(), Halt> {
        let most =
            self.entity(leader).find(&self.rules.skills.roles.command).map_or(0, |found| found.rating.dice()) as usize;
        let too_many = self.rules.options.leader_limit && hands.filter(|&who| who != leader).count() > most;
        self.refuse_if(leader, too_many.then_some(CannotFight::TooManyToLead { most }))
    }

    fn command_roll(&mut self, leader: Id, actions: Option<u32>) -> Result<Roll, Halt> {
        self.action_roll(
            leader,
            RollName::Command,
            &self.rules.skills.roles.command,
            &Effort { actions, ..Effort::default() },
            unaided,
        )
    }

    /// A pip for each who takes part, less a die for each point by which the command roll fails.
    fn combined_bonus(
        &mut self,
        leader: Id,
        mut command: Roll,
        hands: usize,
        difficulty: Option<Difficulty>,
    ) -> Result<Rating, Halt> {
        let full = combined_dice(hands);
        let difficulty = self.rules.number(difficulty.unwrap_or(self.rules.combat.command));
        let shortfalls: Vec<i32> = (-full.dice()..=0).collect();
        let reached = self.test(&mut command, None, Some(difficulty), &shortfalls, false)?.reached;
        let bonus = full - Rating::from_dice(reached.saturating_neg());
        self.tell(leader, || CheckEvent::CombinedBonus(bonus.pool()));
        Ok(bonus)
    }

    fn marksmanship(&self, attack: &Attack) -> Option<i32> {
        let entity = self.entity(attack.who);
        let weapon = entity.arm(attack.arm, Weapon::is_aimed);
        let (parts, _) = entity
            .skill_pool(
                entity.sheet.ratings().skill_for(&self.rules.skills, &weapon),
                entity.actions().max(attack.effort.actions.unwrap_or(0)),
            )
            .ok()?;
        Some(parts.sum().in_pips())
    }
}
