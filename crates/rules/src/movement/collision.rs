//! Collisions and falls.

use wilddie_dice::Pool;

use super::{Immobile, MovementEvent, Speed};
use crate::chance::Chance;
use crate::combat::{CombatEvent, CombatRefusal, Meters};
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Blow, DamageType};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal, refused};
use crate::roll::{Parts, Reason};
use crate::sheet::Scale;

named! {
    pub enum Angle {
        HeadOn,
        #[strum(serialize = "t-bone")]
        TBone,
        Sideswipe,
    }
}

named! {
    pub enum Gravity { Low, Standard, High }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Collision {
    pub who: Id,
    /// Without one, it hits the terrain, which is at its own scale.
    pub with: Option<Id>,
    /// By default, the one that it is going at.
    pub speed: Option<Speed>,
    pub angle: Option<Angle>,
    /// What a soft obstacle takes off the damage.
    pub give: Pool,
}

impl Entity<'_> {
    /// To run into someone is to run into what carries them, which cannot be the mover itself.
    pub(super) fn obstacle(&self, named: Option<Id>) -> Result<Option<Id>, Refusal> {
        let obstacle = named.and_then(|named| self.other(named)).map(|other| other.conveyance().id);
        if obstacle == Some(self.id) { Err(CombatRefusal::SelfAttack.into()) } else { Ok(obstacle) }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn collide(&mut self, collision: &Collision) -> Result<(), Halt> {
        let mover = self.entity(collision.who).conveyance();
        let (who, speed) = (mover.id, collision.speed.unwrap_or(mover.speed()));
        if mover.sheet.kind().is_site() {
            return Err(refused(who, Immobile::Immovable));
        }
        if speed == Speed::Stopped {
            return Err(refused(who, Immobile::NotMoving));
        }
        collision.with.into_iter().try_for_each(|other| self.require_on_stage(other))?;
        self.crash(&Collision { who, speed: Some(speed), ..collision.clone() }, Pool::ZERO)
    }

    /// Both parties take the damage of the mover's speed, each at the other's scale, and both stop.
    pub fn crash(&mut self, collision: &Collision, severity: Pool) -> Result<(), Halt> {
        let Collision { who, with, angle, .. } = *collision;
        let (speed, with) = (collision.speed.unwrap_or_default(), self.entity(who).obstacle(with)?);
        for one in with.into_iter().chain([who]) {
            self.participant(one).condition.motion.speed = Speed::Stopped;
        }
        self.tell(who, || MovementEvent::Collides { with, angle, speed });
        let mut damage = self.collision_damage(who, speed, angle);
        damage.add(Reason::Severity, severity);
        damage.add(Reason::Give, -collision.give);
        self.buffet(who, with.unwrap_or(who), damage.clone())?;
        let Some(other) = with else { return Ok(()) };
        self.tell(other, || CombatEvent::Hit(DamageType::Normal));
        self.buffet(other, who, damage)
    }

    pub(super) fn collision_damage(&self, mover: Id, speed: Speed, angle: Option<Angle>) -> Parts {
        let base = self.entity(mover).locomotion().collision.get(&speed).copied().unwrap_or_default();
        let mut damage = Parts::new(Reason::Speed(speed), base);
        if let Some((&angle, &modifier)) = angle.and_then(|angle| self.rules.movement.angles.get_key_value(&angle)) {
            damage.add(Reason::Angle(angle), modifier);
        }
        damage
    }

    /// A building is a hard wall to whatever runs into it, however large it is. A mount's rider goes down with it.
    pub(super) fn buffet(&mut self, who: Id, by: Id, damage: Parts) -> Result<(), Halt> {
        if damage.sum().dice <= 0 {
            self.tell(who, || MovementEvent::TooSoft);
            return Ok(());
        }
        let mover = self.entity(who);
        let riders: Vec<Id> =
            mover.occupants().filter(|_| mover.sheet.kind().is_being()).map(|rider| rider.id).collect();
        let scale = if self.scene[by].sheet.kind().is_site() { mover.scale() } else { self.entity(by).scale() };
        let spot = self.entity(by).token().map(|token| token.at);
        self.strike(who, Blow { spot, ..Blow::impact(damage.clone(), scale) })?;
        riders.into_iter().try_for_each(|rider| {
            self.tell(rider, || CombatEvent::Hit(DamageType::Normal));
            self.strike(rider, Blow::impact(damage.clone(), Scale::PERSON))
        })
    }

    pub fn fall(&mut self, who: Id, meters: Meters, gravity: Gravity) -> Result<(), Halt> {
        if self.scene[who].sheet.kind().is_site() {
            return Err(refused(who, Immobile::Immovable));
        }
        // Someone who falls without their vehicle or mount has fallen off it.
        if self.entity(who).conveyance().id != who {
            self.get_out(who);
        }
        let (chart, rows) = (&self.rules.movement.falls, self.rules.movement.gravity_rows);
        let row = chart.edges().iter().rposition(|&from| Meters::whole(from.unsigned_abs()) <= meters);
        let row = row.and_then(|row| match gravity {
            Gravity::Low => row.checked_sub(rows),
            Gravity::Standard => Some(row),
            Gravity::High => Some((row + rows).min(chart.edges().len() - 1)),
        });
        self.tell(who, || MovementEvent::Falls(meters));
        let condition = &mut self.participant(who).condition;
        (condition.motion.speed, condition.vehicle.flying) = (Speed::Stopped, false);
        self.buffet(who, who, Parts::new(Reason::Given, row.map_or(Pool::ZERO, |row| chart.results()[row])))
    }
}
