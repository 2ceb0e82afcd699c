//! The systems that damage takes out, and getting a stricken vehicle down.

use wilddie_dice::{Pool, Rating};

use super::weapons::Extent;
use super::{Doom, System, VehicleEvent};
use crate::chance::Chance;
use crate::checks::{Difficulty, Effort};
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Nature, Status};
use crate::healing::Subject;
use crate::movement::{Collision, Immobile, Speed};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::RollName;
use crate::ruleset::SystemHit::*;
use crate::ruleset::{Chart, SystemHit};
use crate::starships::{CannotFly, DriveFault, ShipEvent};

/// What a damaged system leaves to be settled.
#[derive(Default)]
pub(crate) struct Aftermath {
    pub weapon_lost: bool,
    pub power_lost: bool,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn damage_system(&mut self, who: Id, status: Status) -> Result<Aftermath, Halt> {
        let rules = self.rules;
        let tables = if self.entity(who).is_starship() { &rules.starship.systems } else { &rules.vehicle.systems };
        tables.get(&status).map_or(Ok(Aftermath::default()), |table| self.roll_for_system(who, table))
    }

    pub(crate) fn roll_for_system(&mut self, who: Id, table: &Chart<SystemHit>) -> Result<Aftermath, Halt> {
        match self.roll_on(who, table)? {
            Some(hit) => self.take_out(who, hit, None),
            None => Ok(Aftermath::default()),
        }
    }

    fn roll_on(&mut self, who: Id, table: &Chart<SystemHit>) -> Result<Option<SystemHit>, Halt> {
        if let [only] = table.results() {
            return Ok(Some(*only));
        }
        let rolled =
            self.test(&mut self.plain_roll(who, RollName::System, Pool::dice(1)), None, None, table.edges(), false)?;
        Ok(table.result_or_first(rolled.reached).copied())
    }

    /// `aimed` is the place of the weapon that the shot was meant for.
    pub(crate) fn take_out(&mut self, who: Id, hit: SystemHit, aimed: Option<usize>) -> Result<Aftermath, Halt> {
        let (mut aftermath, left) = (Aftermath::default(), self.entity(who).lasting_maneuverability());
        let (shields, dice) = (self.scene[who].shields_left(Nature::Energy), Rating::from_dice(hit.loss().into()));
        match hit {
            Maneuverability1 | Maneuverability2 | Maneuverability3 if left > Rating::ZERO => {
                self.lose_maneuverability(who, dice)
            }
            AllManeuverability => self.lose_maneuverability(who, left),
            Maneuverability1 | Maneuverability2 | Maneuverability3 | OneMove | TwoMoves | ThreeMoves => {
                self.lose_moves(who, hit.loss())?
            }
            Weapon => {
                aftermath.weapon_lost = self.knock_out_weapon(who, aimed, Extent::Emplacement, Status::Destroyed)?
            }
            BatteryDestroyed => {
                aftermath.weapon_lost = self.knock_out_weapon(who, aimed, Extent::Battery, Status::Destroyed)?
            }
            WeaponDisabled => _ = self.knock_out_weapon(who, aimed, Extent::Emplacement, Status::LightlyDamaged)?,
            BatteryDisabled => _ = self.knock_out_weapon(who, aimed, Extent::Battery, Status::HeavilyDamaged)?,
            AllWeapons => self.knock_out_all_weapons(who, Status::SeverelyDamaged),
            AllWeaponsDestroyed => self.knock_out_all_weapons(who, Status::Destroyed),
            WeaponsFail => {
                // A table's own chart must not send the roll round for ever.
                let second =
                    self.roll_on(who, &self.rules.starship.weapons_fail)?.filter(|&second| second != WeaponsFail);
                return self.take_out(who, second.unwrap_or(AllWeapons), None);
            }
            Shields1 | Shields2 if shields > Rating::ZERO => self.lose_shields(who, dice),
            AllShields => self.lose_shields(who, shields),
            Shields1 | Shields2 | Controls1 | Controls2 => self.damage_controls(who, hit.loss(), false),
            ControlsDead => self.damage_controls(who, 1, true),
            HyperdriveSlowed => self.damage_hyperdrive(who, DriveFault::Slowed),
            HyperdriveUnreliable => self.damage_hyperdrive(who, DriveFault::Unreliable),
            HyperdrivesDisabled => self.damage_hyperdrive(who, DriveFault::BothOut),
            DeadInSpace => {
                (self.state(who).drive_destroyed, aftermath.power_lost) = (true, true);
                self.tell(who, || ShipEvent::DeadInSpace);
                if left > Rating::ZERO {
                    self.lose_maneuverability(who, left);
                }
            }
            Powerplant => {
                (self.state(who).drive_destroyed, aftermath.power_lost) = (true, true);
                self.tell(who, || VehicleEvent::PowerplantDestroyed);
            }
            Overload | BreakUp => {
                let doom = if hit == Overload { Doom::Overload } else { Doom::BreakUp };
                let rounds = self.duration(who, self.rules.vehicle.countdown)?.max(1);
                self.state(who).doom = Some((doom, self.rules.after_rounds(self.now(), rounds as u64)));
                self.tell(who, || VehicleEvent::Doomed { doom, rounds });
            }
            Wreck => self.destroy_vehicle(who)?,
        }
        Ok(aftermath)
    }

    fn lose_maneuverability(&mut self, who: Id, most: Rating) {
        let left = self.entity(who).lasting_maneuverability();
        let state = self.state(who);
        state.lost_maneuverability = state.lost_maneuverability + most.min(left);
        self.tell(who, || VehicleEvent::LosesManeuverability { left: left - most });
        self.set_back(who, &Subject::System(System::Maneuverability));
    }

    pub(crate) fn lose_moves(&mut self, who: Id, moves: u8) -> Result<(), Halt> {
        self.state(who).lost_moves = self.state(who).lost_moves.saturating_add(moves);
        let (lost, top) = (self.state(who).lost_moves, self.entity(who).top_speed());
        self.tell(who, || VehicleEvent::LosesMoves { lost, top });
        self.set_back(who, &Subject::System(System::Moves));
        if usize::from(lost) >= self.rules.vehicle.top_speeds.len() { self.destroy_vehicle(who) } else { Ok(()) }
    }

    /// On the ground it crashes or rolls to a stop, by its speed. In the air its pilot has one roll to land it. In
    /// space it only drifts.
    pub(crate) fn lose_power(&mut self, who: Id, speed: Speed) -> Result<(), Halt> {
        let vehicle = self.entity(who);
        if vehicle.is_in_space() {
            return Ok(());
        }
        if !vehicle.condition.vehicle.flying {
            if speed > Speed::Cruising {
                return self.come_down_hard(who, speed);
            }
            self.participant(who).condition.motion.speed = Speed::Stopped;
            if speed > Speed::Stopped {
                self.tell(who, || VehicleEvent::RollsToAStop);
            }
            return Ok(());
        }
        let pilot = vehicle.pilot().filter(|pilot| pilot.is_stirring()).map(|pilot| pilot.id);
        match pilot.or(vehicle.has_nameless_pilot().then_some(who)) {
            Some(pilot) => self.roll_to_land(who, pilot, speed, None, &Effort::default()),
            None => self.come_down_hard(who, speed),
        }
    }

    /// Crash-landing, or stopping at once. It saves a vehicle that is breaking up, but not one that will explode.
    pub fn land(&mut self, who: Id, difficulty: Option<Difficulty>, effort: &Effort) -> Result<(), Halt> {
        let vehicle = self.entity(who).conveyance();
        let (who, speed) = (vehicle.id, vehicle.speed());
        if !vehicle.is_vehicle() {
            return Err(refused(who, Immobile::NotAVehicle));
        }
        self.refuse_if(who, vehicle.is_in_space().then_some(CannotFly::InSpace))?;
        let pilot = self.take_controls(who)?;
        self.take_actions(pilot, 1, effort.actions)?;
        self.participant(who).condition.round.moved = self.scene.counts_actions();
        self.roll_to_land(who, pilot, speed, difficulty, effort)
    }

    fn roll_to_land(
        &mut self,
        who: Id,
        pilot: Id,
        speed: Speed,
        difficulty: Option<Difficulty>,
        effort: &Effort,
    ) -> Result<(), Halt> {
        let usual = self.rules.number(self.rules.vehicle.landing).max(self.rules.number(self.entity(who).terrain()));
        self.tell(who, || VehicleEvent::TriesToLand);
        let roll = self.driving_roll(who, pilot, RollName::Move, effort, false)?;
        if !self.meets(roll, difficulty.map_or(usual, |own| self.rules.number(own)))? {
            return self.come_down_hard(who, speed);
        }
        self.participant(who).condition.motion.speed = Speed::Stopped;
        let state = self.state(who);
        state.flying = false;
        state.drive_destroyed |= state.doom.take_if(|(doom, _)| *doom == Doom::BreakUp).is_some();
        self.tell(who, || VehicleEvent::Lands);
        Ok(())
    }

    fn come_down_hard(&mut self, who: Id, speed: Speed) -> Result<(), Halt> {
        self.state(who).flying = false;
        self.crash(
            &Collision { who, with: None, speed: Some(speed.max(Speed::Cautious)), angle: None, give: Pool::ZERO },
            Pool::ZERO,
        )
    }

    pub fn meet_doom(&mut self, who: Id) -> Result<(), Halt> {
        let Some((doom, _)) = self.state(who).doom.take() else { return Ok(()) };
        self.tell(who, || VehicleEvent::Succumbs(doom));
        self.destroy_vehicle(who)?;
        self.hurt_passengers(who, false)
    }

    pub fn recover_controls(&mut self, who: Id) {
        let now = self.now();
        let state = self.state(who);
        let (thawed, damaged) =
            (state.frozen_until.take_if(|until| *until <= now).is_some(), !state.controls.is_empty());
        state.controls.retain(|&until| until > now);
        if damaged && state.controls.is_empty() {
            let frozen = state.frozen_until.is_some();
            self.tell(who, || VehicleEvent::ControlsReturn { frozen });
        }
        if thawed {
            self.tell(who, || VehicleEvent::Thaws);
        }
    }

    pub fn repair_system(&mut self, who: Id, system: System) -> Result<(), Halt> {
        let state = self.state(who);
        match system {
            System::Breakdown => state.broken_down = false,
            System::Drive => state.drive_destroyed = false,
            System::Moves => state.lost_moves = 0,
            System::Hyperdrive => state.ship.drive_faults.clear(),
            System::Generator => state.ship.generator_off = false,
            System::Maneuverability => state.lost_maneuverability = Rating::ZERO,
            System::Shields => self.participant(who).restore_shields(),
        }
        self.tell(who, || VehicleEvent::Repaired(system));
        if self.entity(who).is_hull_loss(system) { self.mind_hull(who) } else { Ok(()) }
    }

    /// Its status stands until the last of what the hits took out has been repaired.
    pub fn mind_hull(&mut self, who: Id) -> Result<(), Halt> {
        let vehicle = self.entity(who);
        if vehicle.is_vehicle() && vehicle.status() != Status::Undamaged && !vehicle.has_hull_losses() {
            self.change_status(who, Status::Undamaged)?;
        }
        Ok(())
    }
}

impl Entity<'_> {
    /// A hit that damages a starship may take out nothing but its shields.
    fn is_hull_loss(&self, system: System) -> bool {
        system != System::Breakdown && (system != System::Shields || self.is_starship())
    }

    pub(crate) fn has_hull_losses(&self) -> bool {
        self.damaged_systems().any(|system| self.is_hull_loss(system))
            || self
                .sheet
                .weapons
                .iter()
                .any(|weapon| weapon.damage_to_repair().is_some_and(|status| !status.is_final()))
    }
}
