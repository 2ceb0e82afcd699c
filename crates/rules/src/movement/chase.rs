//! A chase is repeated moves along one track. Each runner keeps its own position.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::event::MovementRefusal;
use super::{Immobile, Speed};
use crate::chance::Chance;
use crate::checks::Difficulty;
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::is_default;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Refusal, refused};
use crate::rounds::{Departure, RoundCount, Span};
use crate::ruleset::Ruleset;
use crate::scene::Scene;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chase {
    #[serde(flatten)]
    pub rounds: RoundCount,
    /// Where each stretch of terrain begins, in order, from 0.
    pub course: Vec<(Meters, Difficulty)>,
    /// What ends it. With none of these, only the GM does.
    pub until_caught: bool,
    pub escape: Option<Meters>,
    pub finish: Option<Meters>,
    /// The pursuers who were level with the quarry when the last round ended, so that it is no longer news.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) alongside: Vec<Id>,
}

named! {
    pub enum ChaseRole { Pursuer, Quarry }
}

/// Starts a chase, or changes the one that is running.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChaseOrder {
    /// In a running chase, these join like the pursuers.
    pub quarry: Vec<Id>,
    pub pursuers: Vec<Id>,
    /// What those who are named are to a running chase. By default they pursue.
    pub joins_as: Option<ChaseRole>,
    /// The quarry's lead; for those who join, how far they are behind the last.
    pub gap: Option<Meters>,
    /// For the whole track.
    pub terrain: Option<Difficulty>,
    pub course: Vec<(Meters, Difficulty)>,
    /// Of those who are named, or with nobody named of everyone.
    pub speed: Option<Speed>,
    pub until_caught: bool,
    pub escape: Option<Meters>,
    pub finish: Option<Meters>,
}

impl Chase {
    /// Behind the start, the terrain is that of the start.
    pub fn terrain_at(&self, position: Meters) -> Difficulty {
        let stretch = self.course.iter().rfind(|(from, _)| *from <= position.max(Meters::ZERO));
        stretch.map_or(Difficulty::VERY_EASY, |(_, terrain)| *terrain)
    }

    fn lay_out(&mut self, order: &ChaseOrder) -> Result<(), Refusal> {
        if let Some(terrain) = order.terrain {
            self.course = vec![(Meters::ZERO, terrain)];
        }
        for stretch in &order.course {
            self.course.retain(|(from, _)| *from != stretch.0);
            self.course.push(*stretch);
        }
        self.course.sort_by_key(|(from, _)| *from);
        self.until_caught |= order.until_caught;
        (self.escape, self.finish) = (order.escape.or(self.escape), order.finish.or(self.finish));
        Limit::Stretches.allows(self.course.len())
    }
}

impl Scene {
    /// The leader first.
    pub fn runners<'a>(&'a self, rules: &'a Ruleset) -> Vec<(Entity<'a>, Meters)> {
        let placed =
            self.participants().filter_map(|one| Some((Entity::new(self, rules, one), one.condition.motion.position?)));
        let mut runners: Vec<_> = placed.collect();
        runners.sort_by_key(|(_, position)| Reverse(*position));
        runners
    }

    /// The runners who count for one side, the leader first. Those who are out of the running count only when it
    /// has nobody else.
    pub(super) fn contenders<'a>(&'a self, rules: &'a Ruleset, role: ChaseRole) -> Vec<(Entity<'a>, Meters)> {
        let mut side = self.runners(rules);
        side.retain(|(one, _)| one.condition.motion.quarry == (role == ChaseRole::Quarry));
        if side.iter().any(|(one, _)| one.is_in_the_running()) {
            side.retain(|(one, _)| one.is_in_the_running());
        }
        side
    }
}

impl Entity<'_> {
    /// Its own, or that of what it rides in.
    pub fn position(&self) -> Option<Meters> {
        self.conveyance().condition.motion.position
    }

    /// Whether it could be a runner. Those who ride go with what carries them.
    pub fn could_run(&self) -> bool {
        !self.sheet.kind().is_site() && self.conveyance().id == self.id && self.why_cannot_do_anything().is_none()
    }

    pub fn distance_to(&self, other: Entity) -> Option<Meters> {
        Some(self.position()?.to(other.position()?))
    }

    /// Whether it can still move, has someone to steer it, and has not given up.
    pub(super) fn is_in_the_running(&self) -> bool {
        self.why_cannot_do_anything().is_none()
            && self.top_speed() > Speed::Stopped
            && self.is_in_control()
            && !self.has_given_up()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn order_chase(&mut self, order: &ChaseOrder) -> Result<(), Halt> {
        let conveyances = |named: &[Id]| named.iter().map(|&who| self.entity(who).conveyance().id).collect::<Vec<_>>();
        let (quarry, pursuers) = (conveyances(&order.quarry), conveyances(&order.pursuers));
        let starts = self.scene.world.chase.is_none();
        if starts {
            self.start_chase(order, &quarry, pursuers)?;
        } else if quarry.is_empty() {
            self.adjust_runners(order)?;
        } else {
            self.join_chase(order, &[quarry, pursuers].concat())?;
        }
        self.scene.world_mut().chase.as_mut().ok_or(MovementRefusal::NoChase)?.lay_out(order)?;
        self.note(|| Event::Chase { starts });
        Ok(())
    }

    fn start_chase(&mut self, order: &ChaseOrder, quarry: &[Id], mut pursuers: Vec<Id>) -> Result<(), Halt> {
        let Some(&first) = quarry.first().filter(|_| order.joins_as.is_none()) else {
            return Err(MovementRefusal::NoChase.into());
        };
        // A side or a group of pursuers may hold the quarry too.
        pursuers.retain(|who| !quarry.contains(who));
        if pursuers.is_empty() && !order.pursuers.is_empty() {
            return Err(MovementRefusal::OwnPursuer(first).into());
        }
        self.begin_encounter();
        self.scene.world_mut().chase = Some(Chase { rounds: RoundCount::from(self.now()), ..Chase::default() });
        for &who in &pursuers {
            self.enter_track(who, ChaseRole::Pursuer, Meters::ZERO, order.speed)?;
        }
        quarry
            .iter()
            .try_for_each(|&who| self.enter_track(who, ChaseRole::Quarry, order.gap.unwrap_or_default(), order.speed))
    }

    /// Someone at rest joins at the pace of the runner ahead of them, since the chase did not wait for them.
    fn join_chase(&mut self, order: &ChaseOrder, named: &[Id]) -> Result<(), Halt> {
        let (running, joiners): (Vec<Id>, Vec<Id>) =
            named.iter().partition(|&&who| self.entity(who).position().is_some());
        match order.joins_as {
            Some(role) => running
                .iter()
                .for_each(|&who| self.participant(who).condition.motion.quarry = role == ChaseRole::Quarry),
            None if joiners.is_empty() => return Err(MovementRefusal::AlreadyChasing(order.quarry[0]).into()),
            None => {}
        }
        let role = order.joins_as.unwrap_or(ChaseRole::Pursuer);
        let ahead = match self.scene.contenders(self.rules, role) {
            own_side if own_side.is_empty() => self.scene.runners(self.rules),
            own_side => own_side,
        };
        let (pace, last) = ahead.last().map(|(last, position)| (last.speed(), *position)).unwrap_or_default();
        for who in joiners {
            let speed = order.speed.or((self.entity(who).speed() == Speed::Stopped).then_some(pace));
            self.enter_track(who, role, last - order.gap.unwrap_or_default(), speed)?;
        }
        Ok(())
    }

    /// The pursuers move, so that the quarry keeps its place on the course.
    fn adjust_runners(&mut self, order: &ChaseOrder) -> Result<(), Halt> {
        let runners: Vec<(Id, Meters)> = self.scene.runners(self.rules).iter().map(|(one, at)| (one.id, *at)).collect();
        if let Some(gap) = order.gap {
            let quarry = self.scene.contenders(self.rules, ChaseRole::Quarry).last().map(|(_, at)| *at);
            let nearest = self.scene.contenders(self.rules, ChaseRole::Pursuer).first().map(|(_, at)| *at);
            let (quarry, nearest) = quarry.zip(nearest).ok_or(MovementRefusal::NoGap)?;
            for &(who, position) in &runners {
                let motion = &mut self.participant(who).condition.motion;
                if !motion.quarry {
                    motion.position = Some(position + (quarry - gap - nearest));
                }
            }
        }
        if let Some(speed) = order.speed {
            runners.iter().for_each(|&(who, _)| self.set_speed(who, speed));
        }
        Ok(())
    }

    fn enter_track(&mut self, who: Id, role: ChaseRole, position: Meters, speed: Option<Speed>) -> Result<(), Halt> {
        if self.scene[who].sheet.kind().is_site() {
            return Err(refused(who, Immobile::Immovable));
        }
        self.refuse_if(who, self.entity(who).why_cannot_do_anything())?;
        if self.scene[who].condition.departed == Some(Departure::OutOfReach) {
            self.leave(who, None)?;
        }
        let motion = &mut self.participant(who).condition.motion;
        (motion.position, motion.quarry) = (Some(position), role == ChaseRole::Quarry);
        if let Some(speed) = speed {
            self.set_speed(who, speed);
        }
        Ok(())
    }

    pub(crate) fn leave_track(&mut self, who: Id) {
        self.end_span(who, Span::Chase);
    }

    /// The GM's word. Nobody runs lying down, so it gets them up.
    pub(crate) fn set_speed(&mut self, who: Id, speed: Speed) {
        let mover = self.entity(who).conveyance();
        let gets_up = speed > Speed::Stopped && mover.could_get_up();
        let condition = &mut self.participant(mover.id).condition;
        (condition.motion.speed, condition.comes_to_rest) = (speed, None);
        condition.prone &= !gets_up;
    }

    pub fn set_position(&mut self, who: Id, position: Option<Meters>) -> Result<(), Halt> {
        self.scene.world.chase.as_ref().ok_or(MovementRefusal::NoChase)?;
        let runner = self.entity(who).conveyance().id;
        match position {
            Some(_) => self.participant(runner).condition.motion.position = position,
            None => self.leave_track(runner),
        }
        Ok(())
    }

    pub fn end_chase(&mut self) -> Result<(), Halt> {
        self.scene.world_mut().chase.take().ok_or(MovementRefusal::NoChase)?;
        self.note(|| Event::ChaseEnds);
        self.end_encounter(Span::Chase);
        Ok(())
    }
}
