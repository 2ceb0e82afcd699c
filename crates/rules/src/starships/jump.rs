//! The jump to hyperspace. The navigator rolls when the plotting starts, and the roll is judged again as the ship's
//! state changes.

use serde::{Deserialize, Serialize};

use super::{CannotFly, DriveFault, ShipEvent, ShipRefusal};
use crate::chance::Chance;
use crate::checks::{Difficulty, Effort};
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, RollName};
use crate::rounds::{Time, WaitFor};
use crate::ruleset::Ruleset;
use crate::sheet::{Kind, Multiplier, Name, VehicleSheet};
use crate::vehicles::Seat;

/// A roll is told exactly within so much of its difficulty, since a tractor beam may move that later.
const EXACT_WITHIN: i32 = 120;
const HOUR: u64 = 3600;
const LONGEST_TRIP: u64 = 10 * 365 * 24 * HOUR;

named! {
    /// After the first two come the mishaps.
    pub enum JumpResult { Arrives, NoJump, DriveDamaged, Radiation, CutOut, OffCourse, Parasites, CloseCall, Collision }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Route {
    /// At a multiplier of 1.
    pub seconds: u64,
    /// These two are the GM's own, in place of the usual ones.
    pub difficulty: Option<Difficulty>,
    pub plotting: Option<u64>,
    /// Added to the difficulty, for obstacles.
    pub modifier: i32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct JumpOrder {
    /// By default, the one that the ship was last given.
    pub route: Option<Route>,
    /// Each hour more lowers the difficulty by one, and each hour less raises it.
    pub hours: i32,
    pub hasty: bool,
    pub backup: bool,
    /// Run the clock to its end.
    pub finish: bool,
    pub effort: Effort,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Jump {
    /// When the plotting ends.
    pub starts: Time,
    pub is_under_way: bool,
    /// The seconds that the crew expect the trip to take, and those that it will.
    pub planned: u64,
    pub lasts: u64,
    pub result: JumpResult,
    /// By how much the roll beat its difficulty, with the hindrance that the ship had then.
    margin: i32,
    hindrance: i32,
    hasty: bool,
    backup: bool,
    /// The scene that the ship jumped from, once it is under way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    left: Option<Name>,
}

impl Route {
    /// Before the ship's state and the extra hours count. Haste does not multiply the obstacles.
    pub fn difficulty_by(&self, rules: &Ruleset, hasty: bool) -> i32 {
        let jump = &rules.starship.jump;
        rules.number(self.difficulty.unwrap_or(jump.difficulty)) * if hasty { jump.haste_factor } else { 1 }
            + self.modifier
    }
}

impl Jump {
    /// When the ship next enters hyperspace or leaves it.
    pub fn due(&self) -> Time {
        if self.is_under_way { self.starts.after(self.lasts) } else { self.starts }
    }
}

impl Entity<'_> {
    pub fn is_in_hyperspace(&self) -> bool {
        self.ship_state().jump.as_ref().is_some_and(|jump| jump.is_under_way)
    }

    fn has_fault(&self, fault: DriveFault) -> bool {
        self.ship_state().drive_faults.contains(&fault)
    }

    /// The multiplier of the drive that is asked for, or why that cannot be used.
    pub fn hyperdrive(&self, backup: bool) -> Result<Multiplier, CannotFly> {
        let drive = self.sheet.ship().and_then(|ship| if backup { ship.backup } else { ship.hyperdrive });
        match drive.ok_or(CannotFly::NoHyperdrive { backup })? {
            _ if self.ship_state().generator_off => Err(CannotFly::NoPower),
            _ if self.condition.vehicle.drive_destroyed => Err(CannotFly::NoDrives),
            _ if self.has_fault(DriveFault::BothOut) => Err(CannotFly::HyperdriveOut { backup_works: false }),
            _ if self.has_fault(DriveFault::MainOut) && !backup => {
                Err(CannotFly::HyperdriveOut { backup_works: self.hyperdrive(true).is_ok() })
            }
            multiplier => Ok(multiplier),
        }
    }

    /// What the state of the ship adds to the difficulty.
    fn hindrance(&self, hasty: bool) -> i32 {
        let (rules, state) = (&self.rules.starship.jump, &self.condition.vehicle);
        let is_astromech = |one: Entity| {
            let knows = one.sheet.ratings().listed_skill(&self.rules.skills, &rules.skill).is_some();
            knows && one.is_stirring() && matches!(one.sheet.kind(), Kind::Droid | Kind::ShardDroid)
        };
        let is_blind =
            self.sheet.ship().is_some_and(|ship| ship.lacks_nav_computer) && !self.occupants().any(is_astromech);
        rules.damaged_ship.get(&self.status()).copied().unwrap_or(0)
            + i32::from(is_blind) * rules.no_nav_computer
            + i32::from(hasty && self.has_fault(DriveFault::Slowed)) * rules.slowed_drive_in_haste
            + i32::from(self.has_fault(DriveFault::Unreliable)) * rules.unreliable_drive
            + state.controls.len() as i32 * rules.each_ionization
            + state.held.as_ref().map_or(0, |hold| hold.total)
    }

    fn time_to_plot(&self, route: &Route, hasty: bool, drive: Multiplier) -> u64 {
        let (rules, round) = (&self.rules.starship.jump, self.rules.time.round);
        let slowed = if self.has_fault(DriveFault::Slowed) { rules.slowed_drive_factor } else { 1 };
        let plotting = if hasty { round } else { route.plotting.unwrap_or(rules.plotting).saturating_mul(slowed) };
        let start_up = self.rules.options.hyperdrive_start_up.then(|| drive.times(self.start_up_rounds() * round));
        plotting.max(start_up.unwrap_or(0))
    }

    fn start_up_rounds(&self) -> u64 {
        let rules = &self.rules.starship;
        let skill = self.sheet.vehicle().and_then(VehicleSheet::steered_with);
        let is_fighter =
            skill.zip(rules.piloting.first()).is_some_and(|(own, first)| self.rules.skills.same(own.broad(), first));
        match self.sheet.size.map_or(0.0, f64::from) {
            meters if self.is_capital_ship() => {
                rules.start_up.capital.result_or_first(meters as i32).copied().unwrap_or(0)
            }
            _ if is_fighter => rules.start_up.starfighter,
            _ => rules.start_up.transport,
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn give_route(&mut self, who: Id, route: Route) -> Result<(), Halt> {
        let ship = self.ship_of(who)?;
        self.ship_state(ship).route = Some(Box::new(route));
        self.tell(ship, || ShipEvent::HasRoute(route.seconds));
        Ok(())
    }

    /// A new order takes the place of one that is being plotted.
    pub(super) fn plot_jump(&mut self, who: Id, order: &JumpOrder) -> Result<(), Halt> {
        let (ship, rules) = (self.ship_of(who)?, &self.rules.starship.jump);
        if self.entity(ship).is_in_hyperspace() {
            return Err(refused(ship, CannotFly::AlreadyJumped));
        }
        let drive = self.entity(ship).hyperdrive(order.backup).map_err(|why| refused(ship, why))?;
        let by = self.man_station(ship, Seat::Navigator)?;
        let (entity, &JumpOrder { hours, hasty, backup, .. }) = (self.entity(ship), order);
        let route = order
            .route
            .or(entity.ship_state().route.as_deref().copied())
            .ok_or_else(|| refused(ship, CannotFly::NoRoute))?;
        let usual = drive.times(route.seconds).max(1);
        let planned = usual.checked_add_signed(i64::from(hours) * HOUR as i64).filter(|&seconds| seconds > 0);
        let planned = planned.ok_or(ShipRefusal::TooManyHoursSaved { seconds: usual })?;
        let (plotting, hindrance) = (entity.time_to_plot(&route, hasty, drive), entity.hindrance(hasty));
        if planned.max(plotting) > LONGEST_TRIP {
            return Err(ShipRefusal::TripTooLong { most: LONGEST_TRIP }.into());
        }
        let difficulty = (route.difficulty_by(self.rules, hasty) - hours + hindrance).max(0);
        let mut roll =
            self.station_roll(ship, by, RollName::Astrogation, &rules.skill, &order.effort, Parts::default())?;
        self.tell(ship, || ShipEvent::Plots { by, hasty, seconds: plotting });
        let edges: Vec<i32> = (-EXACT_WITHIN..=EXACT_WITHIN).collect();
        let margin = self.test(&mut roll, None, Some(difficulty), &edges, false)?.reached.max(-2 * EXACT_WITHIN);
        let (result, lasts) = self.judge_jump(ship, margin, planned)?;
        let starts = self.now().after(plotting);
        let state = self.ship_state(ship);
        state.route = Some(Box::new(route));
        state.jump = Some(Box::new(Jump {
            starts,
            is_under_way: false,
            planned,
            lasts,
            result,
            margin,
            hindrance,
            hasty,
            backup,
            left: None,
        }));
        self.tell(ship, || ShipEvent::Foreseen { result, plotting, lasts });
        if order.finish { self.wait_out_jump(ship) } else { Ok(()) }
    }

    pub(super) fn wait_out_jump(&mut self, who: Id) -> Result<(), Halt> {
        let (ship, start) = (self.ship_of(who)?, self.now());
        self.entity(ship).ship_state().jump.as_ref().ok_or_else(|| refused(ship, CannotFly::NotJumping))?;
        while let Some(due) = self.entity(ship).ship_state().jump.as_ref().map(|jump| jump.due()) {
            self.check_wait(due.since(self.now()))?;
            if !self.pass_time(due, WaitFor::Clock)? {
                break;
            }
        }
        self.end_wait(start)
    }

    /// Gives up the plotting, or drops out of hyperspace.
    pub(super) fn stop_jump(&mut self, who: Id) -> Result<(), Halt> {
        let ship = self.ship_of(who)?;
        let jump = self.ship_state(ship).jump.take().ok_or_else(|| refused(ship, CannotFly::NotJumping))?;
        self.tell(ship, || ShipEvent::StopsJump { was_under_way: jump.is_under_way });
        if jump.is_under_way { self.return_to_realspace(ship, jump.left.as_ref()) } else { Ok(()) }
    }

    pub(crate) fn jump_falls_due(&mut self, ship: Id) -> Result<(), Halt> {
        self.rejudge_jump(ship)?;
        let Some(jump) = self.ship_state(ship).jump.take() else { return Ok(()) };
        if !jump.is_under_way {
            return self.engage(ship, *jump);
        }
        self.tell(ship, || ShipEvent::Emerges(jump.result));
        self.return_to_realspace(ship, jump.left.as_ref())?;
        self.suffer_mishap(ship, jump.result)
    }

    /// What happens to a ship while it plots counts against the roll, for better or worse.
    pub(crate) fn rejudge_jump(&mut self, ship: Id) -> Result<(), Halt> {
        let entity = self.entity(ship);
        let Some(jump) = entity.ship_state().jump.as_deref().filter(|jump| !jump.is_under_way) else { return Ok(()) };
        let (hindrance, is_held) = (entity.hindrance(jump.hasty), entity.holder().is_some());
        let harder_by = hindrance - jump.hindrance;
        if harder_by == 0 {
            return Ok(());
        }
        let mut judged = Jump { margin: jump.margin - harder_by, hindrance, ..jump.clone() };
        let [then, now] =
            [jump.margin, judged.margin].map(|margin| (margin >= 0, margin > -self.rules.starship.jump.no_jump_by));
        self.tell(ship, || ShipEvent::Rejudged { harder_by, is_held });
        if then != now {
            (judged.result, judged.lasts) = self.judge_jump(ship, judged.margin, judged.planned)?;
        }
        self.tell(ship, || ShipEvent::Foreseen { result: judged.result, plotting: 0, lasts: judged.lasts });
        self.ship_state(ship).jump = Some(Box::new(judged));
        Ok(())
    }

    fn engage(&mut self, ship: Id, jump: Jump) -> Result<(), Halt> {
        let entity = self.entity(ship);
        if let Err(why) = entity.hyperdrive(jump.backup) {
            self.tell(ship, || ShipEvent::JumpFails(Some(why)));
            return Ok(());
        }
        if let Some(starts) = entity.condition.vehicle.frozen_until.filter(|&thaws| thaws > self.now()) {
            self.tell(ship, || ShipEvent::JumpWaits);
            self.ship_state(ship).jump = Some(Box::new(Jump { starts, ..jump }));
            return Ok(());
        }
        if jump.result == JumpResult::NoJump {
            self.tell(ship, || ShipEvent::JumpFails(None));
            return Ok(());
        }
        self.tell(ship, || ShipEvent::Jumps { planned: jump.planned });
        self.state(ship).held = None;
        let left = Some(self.scene.whereabouts(&self.scene[ship]).clone());
        let state = self.ship_state(ship);
        (state.route, state.jump) = (None, Some(Box::new(Jump { is_under_way: true, left, ..jump })));
        self.leave_realspace(ship)
    }
}
