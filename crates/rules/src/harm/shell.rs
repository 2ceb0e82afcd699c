//! Living inside a machine: a Mareen in its suit, or a Shard in a droid's body.

use super::event::CannotUseHatch;
use super::{Blow, Body, DamageType, HarmEvent, Status};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::healing::Subject;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Roll, RollName};
use crate::sheet::Kind;

impl Entity<'_> {
    pub fn has_shell(&self) -> bool {
        self.sheet.kind().bodies().len() > 1
    }

    pub fn is_inside(&self) -> bool {
        self.has_shell() && !self.condition.outside
    }

    /// A Shard or a Mareen with no machine around it.
    pub fn is_bare(&self) -> bool {
        self.sheet.kind() == Kind::Shard || self.condition.outside
    }

    /// Whether its mind is awake, which it can be inside a machine that has stopped.
    pub fn is_aware(&self) -> bool {
        if !self.has(Body::Living) {
            return self.layer(Body::Machine).is_up();
        }
        self.layer(Body::Living).is_up() && !(self.is_inside() && self.layer(Body::Machine).is_shocked())
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A Mareen climbs out of its suit or into it, as an action.
    pub fn use_hatch(&mut self, who: Id, inside: bool) -> Result<(), Halt> {
        let entity = self.entity(who);
        if entity.sheet.kind() != Kind::Mareen {
            return Err(refused(who, CannotUseHatch::NoSuit));
        }
        if entity.is_inside() == inside {
            return Err(refused(
                who,
                if inside { CannotUseHatch::AlreadyInside } else { CannotUseHatch::AlreadyOutside },
            ));
        }
        self.act_by_mind(who)?;
        self.set_inside(who, inside)
    }

    pub fn set_inside(&mut self, who: Id, inside: bool) -> Result<(), Halt> {
        let entity = self.entity(who);
        if !entity.has_shell() || (inside && entity.layer(Body::Machine).status().is_final()) {
            return Err(refused(who, CannotUseHatch::NoSuit));
        }
        self.participant(who).condition.outside = !inside;
        self.report(who, Body::Living, || if inside { HarmEvent::ClimbsIn } else { HarmEvent::ClimbsOut });
        Ok(())
    }

    /// Follows the machine's destruction.
    pub(super) fn lose_shell(&mut self, who: Id) -> Result<(), Halt> {
        let entity = self.entity(who);
        let perishes = entity.is_inside() && entity.casting.role == Role::Extra;
        self.participant(who).condition.outside = true;
        if perishes { self.die(who) } else { Ok(()) }
    }

    /// The very damage that wrecked the machine meets the natural resistance of whoever was in it.
    pub(super) fn reach_inside(&mut self, who: Id, mut damage: Roll, blow: &Blow) -> Result<(), Halt> {
        let entity = self.entity(who);
        let deals = match entity.layer(Body::Machine).status() {
            _ if entity.is_dead() => return Ok(()),
            Status::Destroyed => DamageType::Normal,
            Status::CriticallyDamaged if entity.sheet.kind() == Kind::Mareen => DamageType::Stun,
            _ => return Ok(()),
        };
        let mut resistance = self.resisting(who, RollName::InnerResistance, entity.natural_resistance_pool());
        self.report(who, Body::Living, || HarmEvent::Reached(deals));
        let blow = Blow { deals, blaster: false, uncovered: true, part: None, ..blow.clone() };
        self.withstand(who, Body::Living, &mut damage, &mut resistance, &blow)
    }

    /// The cosmetic level follows the suit's status until a repair comes between, and then each hit adds to it.
    pub(super) fn mar_suit(&mut self, who: Id, before: Status, result: Status) {
        let status = self.entity(who).layer(Body::Machine).status();
        if status.is_final() {
            return;
        }
        let suit = &mut self.participant(who).condition.suit;
        let level = if suit.patched {
            suit.cosmetic + result.degree()
        } else {
            suit.cosmetic.max(if status > before { status } else { result }.degree())
        };
        let level = level.min(Status::CriticallyDamaged.degree());
        suit.cosmetic = level;
        self.report(who, Body::Machine, || HarmEvent::Marred(level));
        self.set_back(who, &Subject::Looks);
    }
}
