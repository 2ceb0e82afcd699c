//! Long distances: fatigue on foot, strain on a vehicle, and the hazards of the way.

use serde::{Deserialize, Serialize};

use super::{Immobile, Move, Progress, Speed};
use crate::being::Being;
use crate::chance::Chance;
use crate::check::Effort;
use crate::clock::{Time, Vigil};
use crate::difficulty::Difficulty;
use crate::event::Log;
use crate::healing::DAY;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Refusal, Unable, refused};
use crate::roll::{Parts, Reason, RollName};

/// A party keeps together, at the pace of its slowest, and stops when one must.
#[derive(Clone, Debug)]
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

/// How long one speed has been kept up without the rest that it calls for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Strain {
    speed: Speed,
    seconds: u64,
    checks: u32,
    since_check: u64,
    last: Time,
}

impl Being<'_> {
    pub fn is_overloaded(&self) -> bool {
        self.sheet.kind.is_being() && i64::from(self.sheet.load) > self.carry().into()
    }

    /// `None` at a speed that never tires it.
    fn check_interval(&self, travel: &Travel) -> Option<u64> {
        let rules = &self.rules.travel;
        let march = if travel.forced { rules.forced_march } else { rules.march };
        if self.is_vehicle() {
            rules.strain.get(&travel.speed).copied()
        } else {
            Some(*rules.sprint.get(&travel.speed).unwrap_or(&march))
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
        self.progress(leader, || Progress::Travels {
            speed: travel.speed,
            terrain: travel.terrain,
            with: party.len() - 1,
        });
        let hazard_every = if travel.forced { self.rules.travel.forced_march } else { self.rules.travel.march };

        let mut going = true;
        while going && self.now().since(start) < travel.seconds {
            let gone = self.now().since(start);
            let to_check = |&who: &Id| {
                Some(
                    self.being(who)
                        .check_interval(travel)?
                        .saturating_sub(self.being(who).strain(travel.speed).since_check),
                )
            };
            let stage = party
                .iter()
                .filter_map(to_check)
                .fold((travel.seconds - gone).min(hazard_every - gone % hazard_every), u64::min);
            let (strains, from): (Vec<Strain>, _) =
                (party.iter().map(|&who| self.being(who).strain(travel.speed)).collect(), self.now());
            going = self.pass_time(from.after(stage), Vigil::Clock)?;
            for (&who, strain) in party.iter().zip(strains) {
                going &= self.bear_strain(who, travel, strain, self.now().since(from))?;
                if going && stage > 0 && self.now().since(start).is_multiple_of(hazard_every) {
                    going = self.meet_hazard(who, travel)?;
                }
            }
        }
        let (seconds, slowest) =
            (self.now().since(start), party.iter().map(|&who| self.scene[who].sheet.movement).min());
        let meters = self.rules.meters_a_round(slowest.unwrap_or(0).into(), travel.speed) * seconds as f64
            / self.rules.time.round as f64;
        party.iter().for_each(|&who| self.participant(who).condition.motion.speed = Speed::Stopped);
        self.progress(leader, || Progress::Arrives { meters, seconds });
        Ok(())
    }

    /// Those who do the moving, each once.
    fn muster(&mut self, travel: &Travel) -> Result<Vec<Id>, Halt> {
        if self.scene.counts_actions() {
            return Err(Refusal::TravelInAction.into());
        }
        let mut party: Vec<Id> = travel.party.iter().map(|&who| self.being(who).conveyance().id).collect();
        party.sort();
        party.dedup();
        for &who in &party {
            let order = Move { terrain: Some(travel.terrain), ..Move::new(who, travel.speed) };
            let leg = self.plan_leg(&order)?;
            if travel.speed == Speed::Stopped {
                return Err(refused(who, Immobile::NotMoving));
            }
            self.check_leg(&order, &leg)?;
            let winded = self.scene[who].condition.motion.winded_until;
            self.object(
                who,
                winded.map(|until| Unable::from(Immobile::MustRest { seconds: until.since(self.now()) })),
            )?;
            self.mention_occupation(leg.driver);
            self.commit_to(&order, &leg, 0);
            self.exert(leg.driver);
        }
        Ok(party)
    }

    /// False if it can go no further.
    fn bear_strain(&mut self, who: Id, travel: &Travel, mut strain: Strain, seconds: u64) -> Result<bool, Halt> {
        let mover = self.being(who);
        if mover.speed() < travel.speed || mover.pilot().is_some_and(|pilot| !pilot.is_stirring()) {
            return Ok(false);
        }
        let Some(interval) = mover.check_interval(travel) else { return Ok(true) };
        (strain.seconds, strain.since_check, strain.last) =
            (strain.seconds + seconds, strain.since_check + seconds, self.now());
        let mut holds = true;
        if strain.since_check >= interval {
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
        let (mover, safe) = (self.being(who), 1 - self.rules.travel.breaks_down_by);
        let (is_vehicle, seconds) = (mover.is_vehicle(), mover.rest_after(strain));
        let mut roll = match is_vehicle {
            true => self.gm_roll(Some(who), RollName::Body, Parts::new(Reason::Hull, mover.sheet.vehicle.body.pool())),
            false => self.forced_roll(who, RollName::Stamina, "stamina", &Effort::default())?,
        };
        let reached = self.test(&mut roll, None, Some(self.rules.number(difficulty)), &[0, safe], false)?.reached;
        if reached < safe && is_vehicle {
            self.participant(who).condition.vehicle.broken_down = true;
            self.progress(who, || Progress::BreaksDown);
        } else if reached < 0 {
            self.participant(who).condition.motion.winded_until = Some(self.now().after(seconds));
            self.progress(who, || Progress::Winded { seconds });
        }
        Ok(reached >= 0)
    }

    /// A slip costs nothing over such a distance; a fall or a crash ends the journey.
    fn meet_hazard(&mut self, who: Id, travel: &Travel) -> Result<bool, Halt> {
        let order = Move { terrain: Some(travel.terrain), ..Move::new(who, travel.speed) };
        let leg = self.plan_leg(&order)?;
        let Some(difficulty) = leg.difficulty else { return Ok(true) };
        let roll = self.leg_roll(&order, &leg, &order.effort, false)?;
        let (missed, _) = self.test_leg(&leg, roll, difficulty)?;
        let Some(row) = self.failures(who).result(missed) else { return Ok(true) };
        self.come_to_grief(&order, &leg, row)?;
        Ok(row.stops == 0)
    }
}
