//! A chase is repeated moves along one track. Each runner keeps its own position.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::{Immobile, Move, Speed};
use crate::being::Being;
use crate::chance::Chance;
use crate::clock::Time;
use crate::combat::Meters;
use crate::difficulty::{Difficulty, Level};
use crate::event::{Event, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Refusal, refused};
use crate::ruleset::Ruleset;
use crate::scene::Scene;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chase {
    pub started: Time,
    /// Where each stretch of terrain begins, in order, from 0.
    pub course: Vec<(Meters, Difficulty)>,
    /// What ends it. With none of these, only the GM does.
    pub until_caught: bool,
    pub escape: Option<Meters>,
    pub finish: Option<Meters>,
}

/// Starts a chase, or changes the one that is running.
#[derive(Clone, Debug, Default)]
pub struct ChaseOrder {
    pub quarry: Vec<Id>,
    pub pursuers: Vec<Id>,
    /// Ahead of the pursuers; for those who join, behind the last runner.
    pub gap: Option<Meters>,
    /// For the whole track.
    pub terrain: Option<Difficulty>,
    pub course: Vec<(Meters, Difficulty)>,
    /// Of those who start now. Otherwise each keeps the speed that it has.
    pub speed: Option<Speed>,
    pub until_caught: bool,
    pub escape: Option<Meters>,
    pub finish: Option<Meters>,
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Caught { quarry: Id, by: Id },
    Escaped { lead: Meters },
    Finished(Id),
}

impl Chase {
    pub fn terrain_at(&self, position: Meters) -> Difficulty {
        let stretch = self.course.iter().rfind(|(from, _)| *from <= position);
        stretch.map_or(Difficulty::Level(Level::VeryEasy, 0), |(_, terrain)| *terrain)
    }
}

impl Scene {
    /// The leader first.
    pub fn runners<'a>(&'a self, rules: &'a Ruleset) -> Vec<(Being<'a>, Meters)> {
        let placed = self
            .participants()
            .iter()
            .filter_map(|one| Some((Being::new(self, rules, one), one.condition.motion.position?)));
        let mut runners: Vec<_> = placed.collect();
        runners.sort_by_key(|(_, position)| Reverse(*position));
        runners
    }
}

impl Being<'_> {
    /// Its own, or that of what it rides in.
    pub fn position(&self) -> Option<Meters> {
        self.conveyance().condition.motion.position
    }

    pub fn distance_to(&self, other: Being) -> Option<Meters> {
        Some(self.position()?.to(other.position()?))
    }

    /// The fastest that an average roll would manage, or failing that the slowest that it can. A pursuer goes no
    /// faster than it needs to.
    pub fn prudent_speed(&self) -> Option<Speed> {
        let driver = self.pilot().unwrap_or(*self);
        let pool = self.handling(driver);
        let manages = |&speed: &Speed| {
            self.rules.crossing(self.terrain(), speed).is_none_or(|number| f64::from(number) <= pool.average())
        };
        let open = Speed::ALL.into_iter().filter(|&speed| self.speed_objection(speed, driver).is_none());
        let slowest = open.clone().find(|&speed| speed > Speed::Stopped).or(open.clone().next());
        let mut managed = open.filter(|speed| *speed > Speed::Stopped && manages(speed));
        managed.clone().find(|&speed| self.draws_level(speed)).or(managed.next_back()).or(slowest)
    }

    /// Whether a pursuer would keep up with all of the quarry at this speed. In a race, no speed is enough.
    fn draws_level(&self, speed: Speed) -> bool {
        let races = self.scene.world.chase.as_ref().is_none_or(|chase| chase.finish.is_some());
        let after = |one: &Being, speed| {
            one.position().map(|at| f64::from(at) + self.rules.meters_a_round(one.sheet.movement.into(), speed))
        };
        let is_reached = |quarry: &Being| {
            after(self, speed)
                >= after(quarry, if quarry.condition.round.moved { Speed::Stopped } else { quarry.speed() })
        };
        let runners = self.scene.runners(self.rules);
        !races
            && !self.condition.motion.quarry
            && runners.iter().filter(|(one, _)| one.condition.motion.quarry).all(|(one, _)| is_reached(one))
    }

    /// What its next move would be rolled with.
    fn handling(&self, driver: Being) -> Pool {
        let skill = match self.is_vehicle() {
            true => self.operation_skill(driver),
            false if driver.id != self.id => "beast riding",
            false => "running",
        };
        let own = driver.skill_pool(skill, driver.actions().max(driver.condition.round.taken + 1));
        own.map_or(Pool::ZERO, |(parts, _)| parts.sum()) + self.maneuverability().pool()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn order_chase(&mut self, order: &ChaseOrder) -> Result<(), Halt> {
        let conveyances = |named: &[Id]| named.iter().map(|&who| self.being(who).conveyance().id).collect::<Vec<_>>();
        let (quarry, pursuers) = (conveyances(&order.quarry), conveyances(&order.pursuers));
        let running = self.scene.world.chase.clone();
        if running.is_none() && quarry.is_empty() {
            return Err(Refusal::NoChase.into());
        }
        if !self.scene.counts_actions() {
            self.forget_actions();
        }
        let (gap, runners) = (order.gap.unwrap_or_default(), self.scene.runners(self.rules));
        let behind = runners.last().map(|&(_, last)| last.to(gap.min(last)));
        let sides: Vec<_> = runners
            .iter()
            .filter(|(one, _)| one.condition.motion.quarry)
            .map(|(one, _)| one.casting.side.clone())
            .collect();
        for &who in pursuers.iter().chain(&quarry) {
            let flees =
                if running.is_some() { sides.contains(&self.scene[who].casting.side) } else { quarry.contains(&who) };
            if self.scene[who].sheet.kind.is_site() {
                return Err(refused(who, Immobile::Immovable));
            }
            self.object(who, self.being(who).absence())?;
            let motion = &mut self.participant(who).condition.motion;
            motion.position = Some(behind.unwrap_or(if flees { gap } else { Meters::default() }));
            (motion.quarry, motion.speed) = (flees, order.speed.unwrap_or(motion.speed));
        }

        let fresh = Chase { started: self.now(), course: Vec::new(), until_caught: false, escape: None, finish: None };
        let mut chase = running.clone().unwrap_or(fresh);
        if let Some(terrain) = order.terrain {
            chase.course = vec![(Meters::default(), terrain)];
        }
        for stretch in &order.course {
            chase.course.retain(|(from, _)| *from != stretch.0);
            chase.course.push(*stretch);
        }
        chase.course.sort_by_key(|(from, _)| *from);
        Limit::Stretches.allows(chase.course.len())?;
        chase.until_caught |= order.until_caught;
        (chase.escape, chase.finish) = (order.escape.or(chase.escape), order.finish.or(chase.finish));
        self.scene.world.chase = Some(chase);
        self.note(|| Event::Chase { starts: running.is_none() });
        Ok(())
    }

    pub fn set_position(&mut self, who: Id, position: Option<Meters>) -> Result<(), Halt> {
        self.scene.world.chase.as_ref().ok_or(Refusal::NoChase)?;
        self.participant(self.being(who).conveyance().id).condition.motion.position = position;
        Ok(())
    }

    pub fn end_chase(&mut self) -> Result<(), Halt> {
        self.scene.world.chase.take().ok_or(Refusal::NoChase)?;
        for participant in self.scene.participants_mut() {
            (participant.condition.motion.position, participant.condition.motion.quarry) = (None, false);
        }
        if !self.scene.counts_actions() {
            self.forget_actions();
        }
        self.note(|| Event::ChaseEnds);
        Ok(())
    }

    /// Lets it choose its own speed, as extras do.
    pub fn drive(&mut self, who: Id) -> Result<(), Halt> {
        let mover = self.being(who).conveyance();
        self.make_move(&Move::new(who, mover.prudent_speed().unwrap_or(mover.speed())))
    }

    /// At the end of a round, once everyone has moved.
    pub(super) fn judge_chase(&mut self) -> Result<(), Halt> {
        let Some((ending, ends)) = self.ending() else { return Ok(()) };
        self.note(|| Event::ChaseTurns(ending));
        if ends { self.end_chase() } else { Ok(()) }
    }

    /// With whether the GM has said that it ends the chase.
    fn ending(&self) -> Option<(Ending, bool)> {
        let (chase, runners) = (self.scene.world.chase.as_ref()?, self.scene.runners(self.rules));
        let (leader, furthest) = runners.first()?;
        if chase.finish.is_some_and(|finish| *furthest >= finish) {
            return Some((Ending::Finished(leader.id), true));
        }
        // The wrecked and the fallen stand for their side only when it has nobody else.
        let side = |flees: bool| runners.iter().filter(move |(one, _)| one.condition.motion.quarry == flees);
        let (quarry, behind) = side(true).rev().min_by_key(|(one, _)| one.absence().is_some())?;
        let (by, nearest) = side(false).min_by_key(|(one, _)| one.absence().is_some())?;
        if nearest >= behind && by.absence().is_none() {
            return Some((Ending::Caught { quarry: quarry.id, by: by.id }, chase.until_caught));
        }
        let lead = behind.to(*nearest);
        chase
            .escape
            .is_some_and(|escape| behind > nearest && lead >= escape)
            .then_some((Ending::Escaped { lead }, true))
    }
}
