//! One round's move.

use wilddie_dice::Pool;

use super::{Collision, Immobile, Progress, Speed};
use crate::being::Being;
use crate::chance::Chance;
use crate::check::{Effort, unaided};
use crate::combat::{Meters, OnlyAction};
use crate::difficulty::{Difficulty, Level};
use crate::event::{Fact, Log};
use crate::lapse::Trouble;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal, Unable, refused};
use crate::roll::{Roll, RollName};
use crate::ruleset::{Chart, Failure, Ruleset};
use crate::sheet::Name;
use crate::structure::Ruin;

named! {
    #[derive(Default)]
    pub enum Gait {
        #[default]
        Run,
        Swim,
        Climb,
    }
}

named! {
    pub enum Mishap { SlightSlip, Slip, Fall, MinorTumble, Tumble, MajorTumble, Spin, MinorCollision, Collision, MajorCollision }
}

#[derive(Clone, Debug)]
pub struct Move {
    /// The mover, or its pilot or rider.
    pub who: Id,
    pub speed: Speed,
    /// By default that of the chase, or else of its last move.
    pub terrain: Option<Difficulty>,
    pub gait: Gait,
    pub maneuver: Option<Maneuver>,
    /// Less than the whole distance.
    pub meters: Option<Meters>,
    /// There is nothing to hit.
    pub clear: bool,
    /// What a collision would be with.
    pub obstacle: Option<Id>,
    /// What a soft obstacle takes off the damage.
    pub give: Pool,
    pub effort: Effort,
}

/// A named one adds the least of its range, unless the GM says more.
#[derive(Clone, Debug)]
pub struct Maneuver {
    pub name: Option<Name>,
    pub added: Option<i32>,
}

/// A move that is under way.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub mover: Id,
    /// Whose action and roll it is.
    pub driver: Id,
    pub terrain: Difficulty,
    /// `None` when no roll is needed.
    pub difficulty: Option<i32>,
    pub added: i32,
    pub distance: Meters,
}

impl Leg {
    /// The shortest that a partial move may be.
    pub fn least(&self, rules: &Ruleset, speed: Speed) -> Meters {
        if speed > Speed::Cautious { self.distance.times(rules.movement.least_share) } else { Meters::default() }
    }
}

impl Move {
    pub fn new(who: Id, speed: Speed) -> Move {
        let (gait, give, effort) = Default::default();
        Move {
            who,
            speed,
            terrain: None,
            gait,
            maneuver: None,
            meters: None,
            clear: false,
            obstacle: None,
            give,
            effort,
        }
    }
}

impl Being<'_> {
    pub fn terrain(&self) -> Difficulty {
        let motion = &self.condition.motion;
        let of_chase = self.scene.world.chase.as_ref().zip(motion.position).map(|(chase, at)| chase.terrain_at(at));
        of_chase.or(motion.terrain).unwrap_or(Difficulty::Level(Level::VeryEasy, 0))
    }

    /// Why it cannot go at this speed just now, with this driver.
    pub(super) fn speed_objection(&self, speed: Speed, driver: Being) -> Option<Immobile> {
        let (motion, from, top) = (&self.condition.motion, self.speed(), self.top_speed());
        let levels = i32::from(self.locomotion().acceleration);
        let (slowest, fastest) = (from.shifted(-levels), from.shifted(levels).min(top));
        let winded = motion.winded_until.filter(|_| speed > Speed::Cautious);
        let alone = self.rules.movement.speeds.get(&speed).is_some_and(|stride| stride.only_action);
        match self.scene.counts_actions() {
            _ if speed > top && self.condition.trapped.is_some() => Some(Immobile::Trapped),
            _ if speed > top => Some(Immobile::TooFast { top }),
            _ if self.is_frozen() && speed != from => Some(Immobile::Frozen { speed: from }),
            _ if winded.is_some() => winded.map(|until| Immobile::MustRest { seconds: until.since(self.now()) }),
            true if self.condition.round.moved => Some(Immobile::AlreadyMoved),
            true if self.is_stalled() && self.is_vehicle() => Some(Immobile::Spinning),
            true if !(slowest..=fastest).contains(&speed) => Some(Immobile::Acceleration { from, slowest, fastest }),
            // Getting up would be a second action.
            true if alone && (driver.has_other_actions() || (driver.id == self.id && self.condition.prone)) => {
                Some(Immobile::AllOutAlone)
            }
            _ => None,
        }
    }
}

impl<'a, C: Chance, L: Log> Referee<'a, C, L> {
    pub(super) fn failures(&self, mover: Id) -> &'a Chart<Failure> {
        if self.being(mover).is_vehicle() { &self.rules.movement.skids } else { &self.rules.movement.stumbles }
    }

    pub fn progress(&mut self, who: Id, progress: impl FnOnce() -> Progress) {
        self.tell(who, || Fact::Moves(progress()));
    }

    pub fn make_move(&mut self, order: &Move) -> Result<(), Halt> {
        let leg = self.plan_leg(order)?;
        self.check_leg(order, &leg)?;
        self.run_leg(order, &leg, true)
    }

    /// A move that nobody chose is rolled even with no dice left.
    pub(super) fn run_leg(&mut self, order: &Move, leg: &Leg, chosen: bool) -> Result<(), Halt> {
        let free = self.rules.movement.speeds.get(&order.speed).is_none_or(|stride| stride.free);
        self.commit_to(order, leg, u32::from(!free || leg.difficulty.is_some()));
        let maneuver = order.maneuver.as_ref().map(|maneuver| (maneuver.name.clone(), leg.added));
        self.progress(leg.mover, || Progress::SetsOff {
            speed: order.speed,
            gait: order.gait,
            terrain: leg.terrain,
            maneuver,
        });
        if self.being(leg.mover).room().is_some_and(|room| room.is_dead()) {
            self.ruin(leg.mover, || Ruin::InRubble);
        }
        let missed = match leg.difficulty {
            Some(difficulty) => {
                let roll = self.leg_roll(order, leg, &order.effort, chosen)?;
                self.test_leg(leg, roll, difficulty)?.0
            }
            None => 0,
        };
        self.end_leg(order, leg, missed)
    }

    pub(super) fn plan_leg(&mut self, order: &Move) -> Result<Leg, Halt> {
        let (being, mover) = (self.being(order.who), self.being(order.who).conveyance());
        let driver = mover.pilot().unwrap_or(mover);
        if mover.id != being.id && driver.id != being.id {
            return Err(refused(being.id, Immobile::Aboard(mover.id)));
        }
        mover.obstacle(order.obstacle)?;
        if !driver.sheet.kind.is_being() && !mover.has_nameless_pilot() {
            return Err(refused(mover.id, mover.driverless()));
        }
        let (rules, ground) = (self.rules, order.terrain.unwrap_or(mover.terrain()));
        let rubble = mover.room().filter(Being::is_dead).map(|_| rules.structure.rubble);
        let terrain = rubble.filter(|&rubble| rules.number(rubble) > rules.number(ground)).unwrap_or(ground);
        let named = order.maneuver.as_ref().and_then(|maneuver| maneuver.name.as_ref());
        let unknown = |name: &Name| Refusal::NoSuchManeuver(name.clone());
        let named = named.map(|name| rules.movement.maneuvers.get(name).ok_or_else(|| unknown(name))).transpose()?;
        let added =
            order.maneuver.as_ref().map(|maneuver| maneuver.added.or(named.map(|named| named.least)).unwrap_or(0));

        // A maneuver forces a roll, and so do frozen controls.
        let forced = (added.is_some() || mover.is_frozen()) && order.speed > Speed::Stopped;
        let base = rules.crossing(terrain, order.speed).or(forced.then(|| rules.number(terrain)));
        let divisor = if order.gait == Gait::Run || mover.is_vehicle() { 1 } else { rules.movement.swimming_divisor };
        let whole = rules.meters_a_round(f64::from(mover.sheet.movement) / f64::from(divisor), order.speed);
        let distance = Meters::whole(1).times(whole * named.and_then(|named| named.share).unwrap_or(1.0));
        let added = added.unwrap_or(0);
        Ok(Leg {
            mover: mover.id,
            driver: driver.id,
            terrain,
            difficulty: base.map(|base| base + added),
            added,
            distance,
        })
    }

    pub(super) fn check_leg(&mut self, order: &Move, leg: &Leg) -> Result<(), Halt> {
        let (mover, driver) = (self.being(leg.mover), self.being(leg.driver));
        let least = leg.least(self.rules, order.speed);
        let partial = order.meters.filter(|meters| !(least..=leg.distance).contains(meters));
        let objections = [
            mover.speed_objection(order.speed, driver),
            partial.map(|_| Immobile::PartialMove { least, most: leg.distance }),
            order.maneuver.as_ref().and_then(|maneuver| mover.maneuver_objection(maneuver, order.speed, leg.added)),
        ];
        let (own, drivers) = (mover.objection(), driver.objection().filter(|_| leg.driver != leg.mover));
        self.object(leg.mover, own)?;
        self.object(leg.driver, drivers)?;
        objections.into_iter().try_for_each(|why| self.object(leg.mover, why.map(Unable::from)))
    }

    /// Whoever is down gets up first, which is an action too.
    pub(super) fn commit_to(&mut self, order: &Move, leg: &Leg, actions: u32) {
        let (counted, Leg { mover, driver, .. }) = (self.scene.counts_actions(), *leg);
        let alone = self.rules.movement.speeds.get(&order.speed).is_some_and(|stride| stride.only_action);
        let condition = &mut self.participant(mover).condition;
        let stands = order.speed > Speed::Cautious && std::mem::take(&mut condition.prone);
        (condition.motion.speed, condition.motion.terrain, condition.round.moved) =
            (order.speed, order.terrain.or(condition.motion.terrain), counted);
        if stands {
            self.tell(mover, || Fact::Stands);
        }
        self.count_actions(driver, actions + u32::from(stands && mover == driver), order.effort.actions);
        if order.speed > Speed::Cruising {
            self.stir(mover);
        }
        if alone && counted {
            self.participant(driver).condition.round.only = Some(OnlyAction::AllOut);
        }
    }

    pub(super) fn leg_roll(&mut self, order: &Move, leg: &Leg, effort: &Effort, chosen: bool) -> Result<Roll, Halt> {
        let skill = match order.gait {
            _ if self.being(leg.mover).is_vehicle() => {
                return self.driving_roll(leg.mover, leg.driver, RollName::Move, effort, chosen);
            }
            _ if leg.driver != leg.mover => "beast riding",
            Gait::Run => "running",
            Gait::Swim => "swimming",
            Gait::Climb => "climbing/jumping",
        };
        match chosen {
            true => self.voluntary_roll(leg.driver, RollName::Move, skill, effort, unaided),
            false => self.forced_roll(leg.driver, RollName::Move, skill, effort),
        }
    }

    /// By how much the move itself was missed, as near as the chart cares, and whether `difficulty` was met.
    pub(super) fn test_leg(&mut self, leg: &Leg, mut roll: Roll, difficulty: i32) -> Result<(i32, bool), Halt> {
        let offset = leg.difficulty.map(|own| own - difficulty);
        let rows = self.failures(leg.mover).edges().iter();
        let edges: Vec<i32> = rows.filter_map(|from| Some(offset? + 1 - from)).chain([0]).collect();
        let reached = self.test(&mut roll, None, Some(difficulty), &edges, false)?.reached;
        Ok((offset.map_or(0, |offset| offset.saturating_sub(reached).max(0)), reached >= 0))
    }

    pub(super) fn end_leg(&mut self, order: &Move, leg: &Leg, missed: i32) -> Result<(), Halt> {
        let (mover, distance) = (self.being(leg.mover), order.meters.unwrap_or(leg.distance));
        let chart = self.failures(leg.mover);
        // With frozen controls there is no recovering from a slip.
        let crash = || chart.results().iter().find(|row| row.damage == Some(Pool::ZERO)).or(chart.results().last());
        let failure = chart.result(missed).and_then(|row| if mover.is_frozen() { crash() } else { Some(row) });
        self.cover(leg.mover, distance.times(failure.map_or(1.0, |row| row.share)));
        failure.map_or(Ok(()), |row| self.come_to_grief(order, leg, row))
    }

    pub(super) fn cover(&mut self, who: Id, meters: Meters) {
        let motion = &mut self.participant(who).condition.motion;
        motion.position = motion.position.map(|position| position + meters);
        let position = motion.position;
        self.progress(who, || Progress::Covers { meters, position });
    }

    pub(super) fn come_to_grief(&mut self, order: &Move, leg: &Leg, row: &Failure) -> Result<(), Halt> {
        let (Leg { mover, driver, .. }, &Failure { now, next, stops, .. }) = (*leg, row);
        let spared = row.if_clear.filter(|_| order.clear);
        self.progress(mover, || Progress::Fails {
            mishap: spared.unwrap_or(row.mishap),
            driver,
            now,
            next,
            rounds: stops,
        });
        self.hamper(driver, Trouble::Slip, now, 0);
        self.hamper(driver, Trouble::Slip, next, 1);
        if stops > 0 {
            let (until, participant) = (self.rules.after_rounds(self.now(), stops), self.participant(mover));
            let condition = &mut participant.condition;
            (condition.motion.speed, condition.motion.stalled_until) = (Speed::Stopped, Some(until));
            condition.prone |= row.damage.is_some() && participant.sheet.kind.is_being();
        }
        let Some(modifier) = row.damage.filter(|_| spared.is_none()) else { return Ok(()) };
        let speed = Some(order.speed);
        self.crash(&Collision { who: mover, with: order.obstacle, speed, angle: None, give: order.give }, modifier)
    }
}

impl Being<'_> {
    fn maneuver_objection(&self, maneuver: &Maneuver, speed: Speed, added: i32) -> Option<Immobile> {
        if self.is_frozen() {
            return Some(Immobile::Frozen { speed });
        }
        let (name, named) = self.rules.movement.maneuvers.get_key_value(maneuver.name.as_ref()?)?;
        let (name, flying, top_speed) = (name.clone(), named.flying, named.top_speed);
        if flying.is_some_and(|flying| flying != self.condition.vehicle.flying)
            || top_speed.is_some_and(|top| speed > top)
        {
            return Some(Immobile::ManeuverUnfit { name, flying, top_speed });
        }
        let within = (named.least..=named.most.unwrap_or(i32::MAX)).contains(&added);
        (!within).then_some(Immobile::ManeuverRange { name, least: named.least, most: named.most })
    }
}
