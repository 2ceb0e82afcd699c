//! Ramming: a move and an attack in one roll.

use super::{Angle, Immobile, Move, MovementEvent, Speed};
use crate::chance::Chance;
use crate::checks::Effort;
use crate::combat::{CombatEvent, CombatRefusal, Meters, React};
use crate::event::Log;
use crate::harm::DamageType;
use crate::map::shape::path_length;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable, refused};

/// So many meters behind counts as alongside. In space it is one unit.
const ALONGSIDE: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Ram {
    pub run: Move,
    pub target: Id,
    pub react: Option<React>,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn ram(&mut self, ram: &Ram) -> Result<(), Halt> {
        let order = &self.entity(ram.run.who).conveyance().ramming_run(&ram.run, self.entity(ram.target).conveyance());
        let leg = self.plan_leg(order)?;
        let (mover, target) = (self.entity(leg.mover), self.entity(ram.target).conveyance());
        let (speed, smaller_by) = (order.speed, mover.sheet.scale - target.sheet.scale);
        match speed {
            _ if mover.id == target.id => return Err(CombatRefusal::SelfAttack.into()),
            _ if !mover.is_vehicle() => return Err(refused(mover.id, Immobile::NotAVehicle)),
            Speed::Stopped => return Err(refused(mover.id, Immobile::NotMoving)),
            Speed::AllOut => return Err(refused(mover.id, Immobile::NoAllOutRam)),
            _ => {}
        }
        let positions = mover.condition.motion.position.zip(target.condition.motion.position);
        let on_map = (!order.path.is_empty()).then(|| path_length(&order.path));
        let blocked = mover.why_not_along(&order.path, leg.gait);
        let positions = positions.or(on_map.map(|gap| (Meters::ZERO, gap)));
        let out_of_reach = positions.and_then(|(own, theirs)| {
            let (gap, ahead) = (own.to(theirs), theirs > own);
            let reach = if ahead {
                order.meters.unwrap_or(leg.distance)
            } else {
                Meters::whole(if mover.is_in_space() { 1 } else { ALONGSIDE })
            };
            (gap > reach).then_some(Immobile::OutOfRammingReach { gap, ahead, reach })
        });
        let stays_put = on_map.is_some() || target.condition.round.moved || target.speed() == Speed::Stopped;
        let (frozen, target) = (mover.is_frozen().then_some(Immobile::Frozen { speed }), target.id);
        self.check_leg(order, &leg)?;
        self.require_on_stage(target)?;
        self.require_in_realspace(leg.mover, target)?;
        self.refuse_if(leg.mover, out_of_reach.or(frozen).map(Unable::from))?;
        self.refuse_if(leg.mover, blocked)?;
        self.commit_to(order, &leg, 2);
        self.leave_work_behind(&[leg.mover])?;
        self.reveal(leg.mover);
        self.tell(leg.mover, || MovementEvent::Rams { target, speed, terrain: leg.terrain });

        let base = leg.difficulty.unwrap_or(self.rules.number(leg.terrain)) + self.rules.movement.ram;
        let difficulty =
            self.evade(target, ram.react, smaller_by)?.map_or(base, |dodge| self.rules.defended(base, dodge).max(base));
        let roll = self.leg_roll(&leg, &Effort { actions: order.effort.actions.max(Some(2)), ..order.effort }, true)?;
        let (missed, hits) = self.test_leg(&leg, roll, difficulty)?;
        if !hits {
            self.tell(leg.mover, || MovementEvent::RamMisses);
            return self.end_leg(order, &leg, missed);
        }

        // It ends as near the target as a partial move allows, unless the target has its own move still to make.
        let closing = positions.filter(|_| stays_put).map(|(own, theirs)| own.to(theirs.max(own)));
        let closing = closing.map(|gap| gap.clamp(self.rules.least_move(leg.distance, speed), leg.distance));
        self.cover(leg.mover, &order.path, order.meters.or(closing).unwrap_or(leg.distance));
        for (who, by, angle) in [(leg.mover, target, Angle::Sideswipe), (target, leg.mover, Angle::TBone)] {
            self.tell(who, || CombatEvent::Hit(DamageType::Normal));
            self.buffet(who, by, self.collision_damage(leg.mover, speed, Some(angle)))?;
        }
        Ok(())
    }
}
