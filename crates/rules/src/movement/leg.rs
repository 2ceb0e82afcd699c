//! One round's move.

use wilddie_dice::Pool;

use super::event::MovementRefusal;
use super::{Immobile, MovementEvent, Speed};
use crate::buildings::BuildingEvent;
use crate::chance::Chance;
use crate::checks::{Difficulty, Effort, unaided};
use crate::combat::{CombatEvent, Meters};
use crate::entity::Entity;
use crate::event::Log;
use crate::map::Point;
use crate::map::shape::path_length;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable, refused};
use crate::roll::{Roll, RollName};
use crate::rounds::OnlyAction;
use crate::ruleset::Roles;
use crate::sheet::{Name, SkillId};
use crate::starships::Unit;

named! {
    #[derive(Default)]
    pub enum Gait {
        #[default]
        Run,
        Swim,
        Climb,
    }
}

impl Gait {
    /// The skill for moving this way, on foot or on a mount.
    pub(super) fn skill(self, roles: &Roles, rides: bool) -> &SkillId {
        match self {
            _ if rides => &roles.riding,
            Gait::Run => &roles.running,
            Gait::Swim => &roles.swimming,
            Gait::Climb => &roles.climbing,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// The mover, or its pilot or rider.
    pub who: Id,
    pub speed: Speed,
    /// By default that of the chase, or else of its last move.
    pub terrain: Option<Difficulty>,
    /// By default running, or in a chase that of its last move.
    pub gait: Option<Gait>,
    pub maneuver: Option<Maneuver>,
    /// Less than the whole distance.
    pub meters: Option<Meters>,
    /// Its way on the map, from where the token stands. Without one, the token stays.
    pub path: Vec<Point>,
    /// There is nothing to hit.
    pub clear: bool,
    /// What a collision would be with.
    pub obstacle: Option<Id>,
    /// What a soft obstacle takes off the damage.
    pub give: Pool,
    pub effort: Effort,
}

/// A named one adds the least of its range, unless the GM says more.
#[derive(Clone, Debug, PartialEq)]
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
    pub gait: Gait,
    /// `None` when no roll is needed.
    pub difficulty: Option<i32>,
    pub added: i32,
    pub distance: Meters,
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
            path: Vec::new(),
            clear: false,
            obstacle: None,
            give,
            effort,
        }
    }
}

impl Entity<'_> {
    pub fn terrain(&self) -> Difficulty {
        let motion = &self.condition.motion;
        let of_chase = self.scene.world.chase.as_ref().zip(motion.position).map(|(chase, at)| chase.terrain_at(at));
        of_chase.or(motion.terrain).unwrap_or(Difficulty::VERY_EASY)
    }

    /// Why it cannot go at this speed just now, with this driver.
    pub(crate) fn why_not_at_speed(&self, speed: Speed, driver: Entity) -> Option<Immobile> {
        let (motion, from, top) = (&self.condition.motion, self.speed(), self.top_speed());
        let levels = i32::from(self.locomotion().acceleration);
        let (slowest, fastest) = (from.shifted(-levels), from.shifted(levels).min(top));
        let winded = motion.winded_until.filter(|_| speed > Speed::Cautious);
        let alone = self.rules.movement.speeds.get(&speed).is_some_and(|stride| stride.only_action);
        match self.scene.counts_actions() {
            _ if speed > top && self.condition.trapped.is_some() => Some(Immobile::Trapped),
            _ if speed > Speed::Stopped
                && let Some(holder) = self.condition.held_by.or(driver.condition.held_by) =>
            {
                Some(Immobile::Grappled(holder))
            }
            _ if speed > Speed::Stopped
                && let Some(hold) = &self.condition.vehicle.held =>
            {
                Some(Immobile::Held(hold.by))
            }
            _ if speed > Speed::Stopped && self.is_starship() && self.sheet.movement == 0 && !self.is_in_space() => {
                Some(Immobile::NoAtmosphere)
            }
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

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn make_move(&mut self, order: &Move) -> Result<(), Halt> {
        let leg = self.plan_leg(order)?;
        self.check_leg(order, &leg)?;
        self.run_leg(order, &leg, true)
    }

    /// A move that nobody chose is rolled even with no dice left.
    pub(super) fn run_leg(&mut self, order: &Move, leg: &Leg, chosen: bool) -> Result<(), Halt> {
        self.commit_to(order, leg, u32::from(self.is_an_action(order, leg)));
        if order.speed > Speed::Stopped && self.entity(leg.mover).gets_away_in_one_move() {
            self.leave_work_behind(&[leg.mover])?;
        }
        let maneuver = order.maneuver.as_ref().map(|maneuver| (maneuver.name.clone(), leg.added));
        self.tell(leg.mover, || MovementEvent::SetsOff {
            speed: order.speed,
            gait: leg.gait,
            terrain: leg.terrain,
            maneuver,
        });
        if self.entity(leg.mover).room().is_some_and(|room| room.is_dead()) {
            self.tell(leg.mover, || BuildingEvent::InRubble);
        }
        let missed = match leg.difficulty {
            Some(difficulty) => {
                let roll = self.leg_roll(leg, &order.effort, chosen)?;
                self.test_leg(leg, roll, difficulty)?.0
            }
            None => 0,
        };
        self.end_leg(order, leg, missed)
    }

    fn is_an_action(&self, order: &Move, leg: &Leg) -> bool {
        leg.difficulty.is_some() || self.rules.movement.speeds.get(&order.speed).is_some_and(|stride| !stride.free)
    }

    pub(super) fn plan_leg(&mut self, order: &Move) -> Result<Leg, Halt> {
        let (entity, mover) = (self.entity(order.who), self.entity(order.who).conveyance());
        let driver = mover.pilot().unwrap_or(mover);
        if mover.id != entity.id && driver.id != entity.id {
            return Err(refused(entity.id, Immobile::Aboard(mover.id)));
        }
        mover.obstacle(order.obstacle)?;
        if !driver.sheet.kind().is_being() && !mover.has_nameless_pilot() {
            return Err(refused(mover.id, mover.driverless()));
        }
        let (rules, ground) = (self.rules, order.terrain.unwrap_or(mover.terrain()));
        let rubble =
            mover.room().filter(|room| room.is_dead() && order.path.is_empty()).map(|_| rules.structure.rubble);
        let terrain = rubble.filter(|&rubble| rules.number(rubble) > rules.number(ground)).unwrap_or(ground);
        let named = order.maneuver.as_ref().and_then(|maneuver| maneuver.name.as_ref());
        let unknown = |name: &Name| MovementRefusal::NoSuchManeuver(name.clone());
        let named = named.map(|name| rules.movement.maneuvers.get(name).ok_or_else(|| unknown(name))).transpose()?;
        let added =
            order.maneuver.as_ref().map(|maneuver| maneuver.added.or(named.map(|named| named.least)).unwrap_or(0));

        // A maneuver forces a roll, and so do frozen controls.
        let forced = (added.is_some() || mover.is_frozen()) && order.speed > Speed::Stopped;
        let base = mover.crossing(terrain, order.speed).or(forced.then(|| rules.number(terrain)));
        let gait = order.gait.unwrap_or(mover.gait());
        let toil = mover.locomotion().swimming_adds.filter(|_| gait != Gait::Run && order.speed > Speed::Stopped);
        let base = toil.map(|toil| toil + base.unwrap_or(0)).or(base);
        let distance = mover.distance_at(order.speed, gait).times(named.and_then(|named| named.share).unwrap_or(1.0));
        let added = added.unwrap_or(0);
        Ok(Leg {
            mover: mover.id,
            driver: driver.id,
            terrain,
            gait,
            difficulty: base.map(|base| base + added),
            added,
            distance,
        })
    }

    pub(super) fn check_leg(&mut self, order: &Move, leg: &Leg) -> Result<(), Halt> {
        let (mover, driver) = (self.entity(leg.mover), self.entity(leg.driver));
        let least = self.rules.least_move(leg.distance, order.speed);
        let partial = order.meters.filter(|meters| !(least..=leg.distance).contains(meters));
        let reasons = [
            mover.why_not_at_speed(order.speed, driver),
            partial.map(|_| Immobile::PartialMove { least, most: leg.distance, unit: mover.unit() }),
            order.maneuver.as_ref().and_then(|maneuver| mover.why_not_maneuver(maneuver, order.speed, leg.added)),
        ];
        let (own, drivers) = (mover.why_cannot_act(), driver.why_cannot_act().filter(|_| leg.driver != leg.mover));
        // That a vehicle is out of control says more than that its pilot has lost the round.
        let spins = reasons[0] == Some(Immobile::Spinning);
        // A full reaction bars other actions, and a vehicle's covers no ground at all.
        let is_free = !self.is_an_action(order, leg)
            && (!mover.is_vehicle() || mover.condition.round.only != Some(OnlyAction::FullReaction));
        let telling = |why: &Unable| match why {
            Unable::LostActions => !spins,
            Unable::FullReaction => !is_free,
            _ => true,
        };
        self.refuse_if(leg.mover, own.filter(telling))?;
        self.refuse_if(leg.driver, drivers.filter(telling))?;
        order.obstacle.into_iter().try_for_each(|obstacle| self.require_on_stage(obstacle))?;
        reasons.into_iter().try_for_each(|why| self.refuse_if(leg.mover, why.map(Unable::from)))
    }

    /// Whoever is down gets up first, which is an action too.
    pub(super) fn commit_to(&mut self, order: &Move, leg: &Leg, actions: u32) {
        let (counted, Leg { mover, driver, .. }) = (self.scene.counts_actions(), *leg);
        let alone = self.rules.movement.speeds.get(&order.speed).is_some_and(|stride| stride.only_action);
        // Frozen controls call for one roll a round, in a fight or out of one.
        let moved = counted || self.entity(mover).is_frozen();
        let condition = &mut self.participant(mover).condition;
        let stands = order.speed > Speed::Cautious && std::mem::take(&mut condition.prone);
        (condition.motion.speed, condition.motion.terrain, condition.round.moved) =
            (order.speed, order.terrain.or(condition.motion.terrain), moved);
        condition.comes_to_rest = None;
        if condition.motion.position.is_some() {
            condition.motion.gait = leg.gait;
        }
        if stands {
            self.tell(mover, || CombatEvent::Stands);
        }
        self.count_actions(driver, actions + u32::from(stands && mover == driver), order.effort.actions);
        if order.speed > Speed::Cruising {
            self.stir(mover);
        }
        if alone && counted {
            self.participant(driver).condition.round.only = Some(OnlyAction::AllOut);
        }
    }

    pub(super) fn leg_roll(&mut self, leg: &Leg, effort: &Effort, chosen: bool) -> Result<Roll, Halt> {
        if self.entity(leg.mover).is_vehicle() {
            return self.driving_roll(leg.mover, leg.driver, RollName::Move, effort, chosen);
        }
        let skill = leg.gait.skill(&self.rules.skills.roles, leg.driver != leg.mover);
        match chosen {
            true => self.voluntary_roll(leg.driver, RollName::Move, skill, effort, unaided),
            false => self.forced_roll(leg.driver, RollName::Move, skill, effort),
        }
    }

    pub(super) fn cover(&mut self, who: Id, path: &[Point], meters: Meters) {
        // A ram's path ends at its target.
        let meters = if path.is_empty() { meters } else { meters.min(path_length(path)) };
        let motion = &mut self.participant(who).condition.motion;
        motion.position = motion.position.map(|position| position + meters);
        let position = motion.position;
        self.tell(who, || MovementEvent::Covers { meters, position });
        if position.is_some() && meters > Meters::ZERO {
            let shelter = &mut self.participant(who).condition.shelter;
            (shelter.cover, shelter.strength) = (None, None);
            if self.entity(who).room().is_some() {
                self.get_out(who);
            }
        }
        self.walk(who, path, meters);
    }
}

impl Entity<'_> {
    /// Someone on foot in a fight stays near enough for a helper to keep up.
    pub(super) fn gets_away_in_one_move(&self) -> bool {
        self.is_vehicle() || self.pilot().is_some() || self.position().is_some()
    }

    fn why_not_maneuver(&self, maneuver: &Maneuver, speed: Speed, added: i32) -> Option<Immobile> {
        if self.is_frozen() {
            return Some(Immobile::Frozen { speed });
        }
        let (name, named) = self.rules.movement.maneuvers.get_key_value(maneuver.name.as_ref()?)?;
        let (name, flying, top_speed) = (name.clone(), named.flying, named.top_speed);
        if flying.is_some_and(|flying| flying != (self.condition.vehicle.flying || self.unit() == Unit::Space))
            || top_speed.is_some_and(|top| speed > top)
        {
            return Some(Immobile::ManeuverUnfit { name, flying, top_speed });
        }
        let within = (named.least..=named.most.unwrap_or(i32::MAX)).contains(&added);
        (!within).then_some(Immobile::ManeuverRange { name, least: named.least, most: named.most })
    }
}
