//! Sensors. One roll finds all that it is good enough for.

use wilddie_dice::Pool;

use super::{CannotFly, ShipEvent};
use crate::chance::Chance;
use crate::checks::Effort;
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Reason, RollName};
use crate::rounds::Departure;
use crate::sheet::{FireArc, SensorMode};
use crate::vehicles::Seat;

named! {
    pub enum Finding { Nothing, Detected, Identified }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    pub who: Id,
    /// With none, it is a sweep for every vehicle of another side, hidden or not.
    pub targets: Vec<Id>,
    pub mode: SensorMode,
    /// By default what a chase or the map says, or else within reach.
    pub range: Option<Meters>,
    /// Where a sweep in search mode looks. By default, to the front.
    pub arc: Option<FireArc>,
    /// Added to the difficulty, for what the target does to hide.
    pub modifier: i32,
    /// Added besides to the difficulty of identifying it, as for a decoy or jamming.
    pub to_identify: i32,
    pub effort: Effort,
}

impl Scan {
    pub fn new(who: Id, targets: Vec<Id>, mode: SensorMode) -> Scan {
        Scan { who, targets, mode, range: None, arc: None, modifier: 0, to_identify: 0, effort: Effort::default() }
    }
}

impl<'a> Entity<'a> {
    /// Focus reaches as far as search does. `None` for a mode that it lacks.
    pub fn sensor_reach(&self, mode: SensorMode) -> Option<u32> {
        let sensors = &self.sheet.ship()?.sensors;
        let own = sensors.get(&mode)?;
        Some(sensors.get(&SensorMode::Search).filter(|_| mode == SensorMode::Focus).unwrap_or(own).units)
    }

    /// Those whom a scan could find.
    fn within_reach(&self, scan: &Scan, reach: Meters) -> Vec<Entity<'a>> {
        let ship = *self;
        let is_swept = move |one: &Entity| {
            let is_ahead = || ship.arc_to(*one).is_none_or(|arc| arc == scan.arc.unwrap_or(FireArc::Front));
            let is_out_there = one.is_vehicle()
                && !one.is_dead()
                && !one.is_in_hyperspace()
                && !one.condition.departed.is_some_and(Departure::is_gone);
            is_out_there && one.casting.side != ship.casting.side && (scan.mode != SensorMode::Search || is_ahead())
        };
        let everyone = self.scene.on_stage().map(|one| Entity::new(self.scene, self.rules, one));
        let mut targets: Vec<Entity> = match &scan.targets[..] {
            [] => everyone.filter(is_swept).collect(),
            named => named.iter().filter_map(|&who| self.other(who)).collect(),
        };
        // In an atmosphere, a map or a chase measures in meters, and all of that is within a unit.
        let measured = |one: &Entity| self.distance_apart(*one).filter(|_| self.is_in_space());
        targets.retain(|one| scan.range.or_else(|| measured(one)).is_none_or(|range| range <= reach));
        targets
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn scan(&mut self, scan: &Scan) -> Result<(), Halt> {
        let (ship, mode, rules) = (self.ship_of(scan.who)?, scan.mode, &self.rules.starship.sensors);
        let by = self.man_station(ship, Seat::Sensors)?;
        for &target in &scan.targets {
            self.require_on_stage(target)?;
            self.require_in_realspace(ship, target)?;
        }
        let entity = self.entity(ship);
        let sensor = entity.sheet.ship().and_then(|sheet| sheet.sensors.get(&mode));
        let (sensor, reach) =
            sensor.copied().zip(entity.sensor_reach(mode)).ok_or_else(|| refused(ship, CannotFly::NoSensors(mode)))?;
        let stands_out = |one: &Entity| {
            if one.conveyance().sheet.scale >= self.rules.starship.capital_scale { rules.capital_target } else { 0 }
        };
        let mut targets: Vec<(Id, i32)> =
            entity.within_reach(scan, Meters::whole(reach)).iter().map(|one| (one.id, stands_out(one))).collect();
        let has_scanned = entity.condition.round.scanned && self.scene.counts_actions();
        if targets.is_empty() && !scan.targets.is_empty() {
            targets = scan.targets.iter().map(|&who| (who, stands_out(&self.entity(who)))).collect();
            self.refuse_if(ship, Some(CannotFly::BeyondSensors { mode, reach }))?;
        }
        self.refuse_if(ship, has_scanned.then_some(CannotFly::AlreadyScanned))?;
        // A bonus that holds for every target is in the pool. A sweep's pool must not tell what is out there.
        let shared = targets.iter().map(|&(_, bonus)| bonus).min().filter(|_| !scan.targets.is_empty()).unwrap_or(0);
        let mut help = Parts::default();
        help.add(Reason::Sensors(mode), sensor.dice.pool());
        help.add(Reason::CapitalTarget, Pool::pips(shared));
        let mut roll = self.station_roll(ship, by, RollName::Sensors, &rules.skill, &scan.effort, help)?;
        self.scene.round_mut(ship).scanned = true;
        self.tell(ship, || ShipEvent::Scans { by, mode });

        let [detect, identify] =
            [rules.modes[&mode].detect, rules.modes[&mode].identify].map(|level| self.rules.number(level));
        let identified = (identify + scan.to_identify - detect).max(0);
        let margins =
            |bonus: i32| [0, identified, identified + rules.transponder_by].map(|margin| margin + shared - bonus);
        let edges: Vec<i32> = targets.iter().flat_map(|&(_, bonus)| margins(bonus)).chain([0]).collect();
        let reached = self.test(&mut roll, None, Some((detect + scan.modifier).max(0)), &edges, false)?.reached;
        let mut findings = Vec::new();
        for (target, bonus) in targets {
            let [is_detected, is_identified, has_code] = margins(bonus).map(|margin| reached >= margin);
            let finding = if is_identified {
                Finding::Identified
            } else if is_detected {
                Finding::Detected
            } else {
                Finding::Nothing
            };
            let is_news = self.scene[target].casting.hidden || !scan.targets.is_empty();
            if is_identified && self.entity(ship).occupants().any(|one| one.casting.role == Role::Pc) {
                self.reveal(target);
            }
            self.tell(ship, || ShipEvent::Finds { target, finding, has_code, is_news });
            findings.push(finding);
        }
        let count = |wanted| findings.iter().filter(|&&finding| finding == wanted).count();
        let (unknown, known, is_sweep) =
            (count(Finding::Detected), count(Finding::Identified), scan.targets.is_empty());
        if is_sweep || known < findings.len() {
            self.tell(ship, || ShipEvent::Contacts { unknown, known, is_sweep });
        }
        Ok(())
    }
}
