//! What comes of an astrogation roll that is missed.

use wilddie_dice::Pool;

use super::{DriveFault, JumpResult, ShipEvent};
use crate::chance::Chance;
use crate::checks::Effort;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Body, DamageType, Shock, Status};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::RollName;
use crate::sheet::Kind;

/// Nobody holds their breath for more rounds than this.
const MOST_BREATHS: i32 = 20;

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The result of a roll with this margin, and the seconds that the ship will spend in hyperspace.
    pub(super) fn judge_jump(&mut self, ship: Id, margin: i32, planned: u64) -> Result<(JumpResult, u64), Halt> {
        let (rules, missed_by) = (&self.rules.starship.mishaps, -margin);
        let result = match missed_by {
            ..=0 => JumpResult::Arrives,
            _ if missed_by >= self.rules.starship.jump.no_jump_by => JumpResult::NoJump,
            _ => {
                let rolled = self.test(
                    &mut self.plain_roll(ship, RollName::Mishap, rules.roll),
                    None,
                    None,
                    rules.chart.edges(),
                    false,
                )?;
                rules.chart.result_or_first(rolled.reached).copied().unwrap_or(JumpResult::Arrives)
            }
        };
        let mut longer = |code: Pool, seconds: u64| {
            Ok::<_, Halt>(planned + u64::from(self.duration(ship, code)?.unsigned_abs()) * seconds)
        };
        let lasts = match result {
            JumpResult::NoJump => 0,
            JumpResult::Arrives | JumpResult::OffCourse | JumpResult::CloseCall => planned,
            JumpResult::Radiation => longer((0..missed_by).map(|_| rules.radiation_hours).sum(), 3600)?,
            JumpResult::Parasites => longer(rules.parasite_days, 24 * 3600)?,
            JumpResult::DriveDamaged | JumpResult::CutOut | JumpResult::Collision => {
                ((planned as f64 * rules.cut_out_share) as u64).max(1)
            }
        };
        Ok((result, lasts))
    }

    /// As the ship comes out of hyperspace.
    pub(super) fn suffer_mishap(&mut self, ship: Id, result: JumpResult) -> Result<(), Halt> {
        match result {
            JumpResult::DriveDamaged => self.damage_hyperdrive(ship, DriveFault::MainOut),
            JumpResult::CloseCall => _ = self.roll_for_system(ship, &self.rules.starship.mishaps.close_call)?,
            JumpResult::Collision => return self.rupture(ship),
            _ => {}
        }
        Ok(())
    }

    fn rupture(&mut self, ship: Id) -> Result<(), Halt> {
        self.damage_hull(ship, Status::HeavilyDamaged, None)?;
        if self.entity(ship).is_dead() {
            return Ok(());
        }
        self.state(ship).drive_destroyed = true;
        self.tell(ship, || ShipEvent::Ruptured);
        let breathes =
            |one: &Entity| matches!(one.sheet.kind(), Kind::Character | Kind::Creature) && one.is_conscious();
        let aboard: Vec<Id> = self.entity(ship).occupants().filter(breathes).map(|one| one.id).collect();
        aboard.into_iter().try_for_each(|who| self.scramble_into_suit(who))
    }

    /// Each round without a suit takes a stamina roll, a level harder than the last.
    fn scramble_into_suit(&mut self, who: Id) -> Result<(), Halt> {
        let (rules, effort) = (&self.rules.starship.mishaps, &Effort::default());
        let skill = Some(&rules.suit_skill)
            .filter(|skill| self.entity(who).find(skill).is_ok())
            .unwrap_or(&self.rules.skills.roles.wits);
        self.tell(who, || ShipEvent::GoesForSuit);
        for breaths in 0..MOST_BREATHS {
            let roll = self.forced_roll(who, RollName::Check, skill, effort)?;
            if self.meets(roll, self.rules.number(rules.suit))? {
                self.tell(who, || ShipEvent::Suited(true));
                return Ok(());
            }
            let roll = self.forced_roll(who, RollName::Stamina, &self.rules.skills.roles.stamina, effort)?;
            if !self.meets(roll, self.rules.number(rules.first_breath.shifted(breaths)))? {
                break;
            }
        }
        self.tell(who, || ShipEvent::Suited(false));
        self.shock(who, Body::Living, Shock::Knockout, DamageType::Stun).map(drop)
    }
}
