//! Long distances: fatigue on foot, strain on a vehicle, and the hazards of the way.

use serde::{Deserialize, Serialize};

use super::event::MovementRefusal;
use super::{Gait, Immobile, Move, MovementEvent, Speed};
use crate::chance::Chance;
use crate::checks::{Difficulty, Effort};
use crate::entity::Entity;
use crate::event::Log;
use crate::healing::DAY;
use crate::is_default;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Unable, refused};
use crate::roll::{Parts, Reason, RollName};
use crate::rounds::{Span, Time, WaitFor};
use crate::ruleset::Ruleset;

/// A party keeps together, at the pace of its slowest, and stops when one must.
#[derive(Clone, Debug, PartialEq)]
pub struct Travel {
    pub party: Vec<Id>,
    pub speed: Speed,
    pub seconds: u64,
    pub terrain: Difficulty,
    /// With no breaks.
    pub forced: bool,
    /// Levels on every roll against fatigue.
    pub arduous: i32,
}

impl Travel {
    /// The time between rolls against the terrain, and on a march against fatigue.
    fn march(&self, rules: &Ruleset) -> u64 {
        if self.forced { rules.travel.forced_march } else { rules.travel.march }
    }
}

/// How long one speed has been kept up without the rest that it calls for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Strain {
    speed: Speed,
    seconds: u64,
    checks: u32,
    since_check: u64,
    /// Since the last roll against the terrain.
    #[serde(default, skip_serializing_if = "is_default")]
    since_hazard: u64,
    last: Time,
}

impl Entity<'_> {
    pub fn is_overloaded(&self) -> bool {
        self.sheet.kind().is_being() && i64::from(self.sheet.load) > self.carry().into()
    }

    pub(crate) fn keeps_up(&self, speed: Speed) -> bool {
        self.speed() >= speed && self.is_stirring() && self.pilot().is_none_or(|pilot| pilot.is_stirring())
    }

    /// How long it can go on before it has a roll to make.
    fn time_to_next_roll(&self, travel: &Travel) -> u64 {
        let strain = self.strain(travel.speed);
        let to_fatigue = self.check_interval(travel).map_or(u64::MAX, |every| every.saturating_sub(strain.since_check));
        to_fatigue.min(travel.march(self.rules).saturating_sub(strain.since_hazard))
    }

    /// `None` at a speed that never tires it.
    fn check_interval(&self, travel: &Travel) -> Option<u64> {
        let rules = &self.rules.travel;
        if self.is_vehicle() {
            rules.strain.get(&travel.speed).copied()
        } else {
            Some(*rules.sprint.get(&travel.speed).unwrap_or(&travel.march(self.rules)))
        }
    }

    fn rest_after(&self, strain: &Strain) -> u64 {
        let rules = &self.rules.travel;
        if strain.speed > Speed::Cruising {
            strain.seconds * rules.rest_factor
        } else {
            u64::from(strain.checks.max(1)) * rules.sleep
        }
    }

    fn strain(&self, speed: Speed) -> Strain {
        let unrested =
            |strain: &&Strain| strain.speed == speed && self.now().since(strain.last) < self.rest_after(strain);
        self.condition.motion.strains.iter().find(unrested).copied().unwrap_or(Strain { speed, ..Strain::default() })
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn travel(&mut self, travel: &Travel) -> Result<(), Halt> {
        Limit::Days.allows(travel.seconds.div_ceil(DAY) as usize)?;
        let (party, start) = (self.muster(travel)?, self.now());
        let Some(&leader) = party.first() else { return Ok(()) };
        self.tell(leader, || MovementEvent::Travels {
            speed: travel.speed,
            terrain: travel.terrain,
            with: party.len() - 1,
        });
        // The GM may have overruled a cap on someone's speed.
        let paces: Vec<(Id, Speed)> = party.iter().map(|&who| (who, self.entity(who).speed())).collect();
        let mut going = true;
        while going && self.now().since(start) < travel.seconds {
            let left = travel.seconds - self.now().since(start);
            let stage = party.iter().map(|&who| self.entity(who).time_to_next_roll(travel)).fold(left, u64::min);
            let (strains, from): (Vec<Strain>, _) =
                (party.iter().map(|&who| self.entity(who).strain(travel.speed)).collect(), self.now());
            going = self.pass_time(from.after(stage), WaitFor::Journey(&paces))?;
            for (&(who, pace), strain) in paces.iter().zip(strains) {
                going &=
                    self.entity(who).keeps_up(pace) && self.bear_strain(who, travel, strain, self.now().since(from))?;
                going = going && self.meet_hazard(who, travel)?;
            }
        }
        let slowest = party.iter().map(|&who| self.entity(who).distance_at(travel.speed, Gait::Run)).min();
        let seconds = self.now().since(start);
        let meters = f64::from(slowest.unwrap_or_default()) * seconds as f64 / self.rules.time.round as f64;
        party.iter().for_each(|&who| self.set_speed(who, Speed::Stopped));
        self.tell(leader, || MovementEvent::Arrives { meters, seconds });
        Ok(())
    }

    /// A sprint in a fight or a chase tires as one on a journey does, and whoever has to rest slows down at once.
    pub(super) fn tire_for_a_round(&mut self, who: Id) -> Result<(), Halt> {
        let (mover, seconds) = (self.entity(who), self.rules.time.round);
        let (speed, terrain) = (mover.speed(), mover.terrain());
        let sprint = Travel { party: Vec::new(), speed, seconds, terrain, forced: false, arduous: 0 };
        if speed > Speed::Cruising && !self.bear_strain(who, &sprint, mover.strain(speed), seconds)? {
            self.participant(who).condition.motion.speed = Speed::Cautious;
        }
        Ok(())
    }

    /// Those who do the moving, each once.
    fn muster(&mut self, travel: &Travel) -> Result<Vec<Id>, Halt> {
        if self.scene.counts_actions() {
            return Err(MovementRefusal::TravelInAction.into());
        }
        let mut party: Vec<Id> = travel.party.iter().map(|&who| self.entity(who).conveyance().id).collect();
        party.sort();
        party.dedup();
        self.leave_work_behind(&party)?;
        for &who in &party {
            let order = Move { terrain: Some(travel.terrain), ..Move::new(who, travel.speed) };
            let leg = self.plan_leg(&order)?;
            if travel.speed == Speed::Stopped {
                return Err(refused(who, Immobile::NotMoving));
            }
            self.check_leg(&order, &leg)?;
            let winded = self.scene[who].condition.motion.winded_until;
            self.refuse_if(
                who,
                winded.map(|until| Unable::from(Immobile::MustRest { seconds: until.since(self.now()) })),
            )?;
            self.mention_occupation(leg.driver);
            let aboard: Vec<Id> = self.entity(who).occupants().map(|one| one.id).collect();
            aboard.into_iter().chain([who]).for_each(|one| self.end_span(one, Span::Stay));
            self.commit_to(&order, &leg, 0);
            self.exert(leg.driver);
        }
        Ok(party)
    }

    /// False if it can go no further.
    fn bear_strain(&mut self, who: Id, travel: &Travel, mut strain: Strain, seconds: u64) -> Result<bool, Halt> {
        let mover = self.entity(who);
        strain.seconds += seconds;
        strain.since_check += seconds;
        strain.since_hazard += seconds;
        strain.last = self.now();
        let mut holds = true;
        if mover.check_interval(travel).is_some_and(|interval| strain.since_check >= interval) {
            let overload = if mover.is_overloaded() { self.rules.travel.overload_levels } else { 0 };
            let levels = strain.checks as i32 + travel.arduous + overload;
            (strain.checks, strain.since_check) = (strain.checks + 1, 0);
            holds = self.roll_against_fatigue(who, &strain, self.rules.travel.first.shifted(levels))?;
        }
        let strains = &mut self.participant(who).condition.motion.strains;
        strains.retain(|old| old.speed != strain.speed);
        // Time on the move is no rest from a march, nor from any slower pace.
        for old in strains.iter_mut().filter(|old| old.speed <= travel.speed.max(Speed::Cruising)) {
            old.last = old.last.after(seconds);
        }
        strains.push(strain);
        Ok(holds)
    }

    fn roll_against_fatigue(&mut self, who: Id, strain: &Strain, difficulty: Difficulty) -> Result<bool, Halt> {
        self.note_the_moment();
        let (mover, safe) = (self.entity(who), 1 - self.rules.travel.breaks_down_by);
        let (is_vehicle, seconds) = (mover.is_vehicle(), mover.rest_after(strain));
        let mut roll = match is_vehicle {
            true => self.gm_roll(Some(who), RollName::Body, Parts::new(Reason::Hull, mover.sheet.hull().pool())),
            false => self.forced_roll(who, RollName::Stamina, &self.rules.skills.roles.stamina, &Effort::default())?,
        };
        let reached = self.test(&mut roll, None, Some(self.rules.number(difficulty)), &[0, safe], false)?.reached;
        if reached < safe && is_vehicle {
            self.participant(who).condition.vehicle.broken_down = true;
            self.tell(who, || MovementEvent::BreaksDown);
        } else if reached < 0 {
            self.participant(who).condition.motion.winded_until = Some(self.now().after(seconds));
            self.tell(who, || MovementEvent::Winded { seconds });
        }
        Ok(reached >= 0)
    }

    /// A slip costs nothing over such a distance; a fall or a crash ends the journey.
    fn meet_hazard(&mut self, who: Id, travel: &Travel) -> Result<bool, Halt> {
        let (every, strains) = (travel.march(self.rules), &mut self.participant(who).condition.motion.strains);
        match strains.iter_mut().find(|strain| strain.speed == travel.speed && strain.since_hazard >= every) {
            Some(due) => due.since_hazard = 0,
            None => return Ok(true),
        }
        let order = Move { terrain: Some(travel.terrain), ..Move::new(who, travel.speed) };
        let leg = self.plan_leg(&order)?;
        let Some(difficulty) = leg.difficulty else { return Ok(true) };
        self.note_the_moment();
        let roll = self.leg_roll(&leg, &order.effort, false)?;
        let (missed, _) = self.test_leg(&leg, roll, difficulty)?;
        let Some(row) = self.failures(who).result(missed) else { return Ok(true) };
        self.come_to_grief(&order, &leg, row)?;
        Ok(row.stops == 0)
    }
}
