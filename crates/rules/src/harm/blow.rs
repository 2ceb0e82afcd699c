//! Damage from any source: the two rolls that it calls for, and the body that it reaches.

use super::{Body, DamageType, HarmEvent, Nature};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::force::ForceEvent;
use crate::map::Point;
use crate::participant::{Condition, Id, Participant, Role};
use crate::referee::{Referee, fingerprint};
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::rounds::Round;
use crate::scene::Scene;
use crate::sheet::{Details, FireArc, Scale};
use crate::starships;

/// Damage on its way to someone.
#[derive(Clone, Debug)]
pub(crate) struct Blow {
    pub from: Option<Id>,
    pub damage: Parts,
    pub deals: DamageType,
    pub nature: Nature,
    pub scale: Scale,
    pub blaster: bool,
    pub uncovered: bool,
    pub part: Option<usize>,
    /// A collision or a fall, against which shields are no help.
    pub impact: bool,
    /// It is aimed to open a wall.
    pub breach: bool,
    /// On the map, a point near where it strikes a wall.
    pub spot: Option<Point>,
    /// The side of a starship that it strikes, and the part that it was aimed at.
    pub side: FireArc,
    pub location: Option<starships::Location>,
}

impl Blow {
    /// Shields are no help against ion or a tractor beam, or in a collision.
    pub fn meets_shields(&self) -> bool {
        !self.impact && !matches!(self.deals, DamageType::Ion | DamageType::Tractor)
    }

    /// Physical damage that comes from nobody's weapon.
    pub fn impact(damage: Parts, scale: Scale) -> Blow {
        let (deals, nature) = (DamageType::Normal, Nature::Physical);
        Blow {
            from: None,
            damage,
            deals,
            nature,
            scale,
            blaster: false,
            uncovered: false,
            part: None,
            impact: true,
            breach: false,
            spot: None,
            side: FireArc::Front,
            location: None,
        }
    }
}

impl Scene {
    /// All that a blow on a being may read or change. A dodge or a parry that stands is neither.
    fn harm_to(&self, who: Id) -> u64 {
        let Participant { id, supplies, condition, sheet, .. } = &self[who];
        let round = Round { dodge: None, parry: None, earlier: None, ..condition.round.clone() };
        let parts: Vec<_> = sheet.cybernetics().iter().map(|part| part.status).collect();
        let powers = self.participants().flat_map(|one| &one.condition.powers).collect::<Vec<_>>();
        fingerprint((id, supplies, Condition { round, ..condition.clone() }, parts, powers))
    }
}

impl Entity<'_> {
    /// Whether harm to it could pass to anyone else in the same command. Those aboard it aside, only a power, a wall or
    /// a tractor beam could pass it on.
    pub fn passes_harm_on(&self) -> bool {
        let holds_one = || {
            self.scene
                .participants()
                .any(|one| one.condition.vehicle.held.as_ref().is_some_and(|hold| hold.by == self.id))
        };
        !self.condition.powers.is_empty() || self.sheet.kind().is_site() || (self.is_vehicle() && holds_one())
    }

    /// `None` for damage that cannot touch it. Stun passes through a suit, and anything else stops at the machine.
    fn struck_by(&self, deals: DamageType) -> Option<Body> {
        let in_machine = self.has(Body::Machine) && !self.condition.outside;
        match deals {
            DamageType::Tractor => None,
            DamageType::Stun => (self.has(Body::Living) && !self.sheet.kind().is_shard()).then_some(Body::Living),
            _ => Some(if in_machine { Body::Machine } else { Body::Living }),
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn strike(&mut self, target: Id, blow: Blow) -> Result<(), Halt> {
        let resistance = self.resistance_roll(target, &blow);
        self.resist(target, blow, resistance)
    }

    /// The difference in scale goes to the larger party.
    pub fn damage_roll(&self, target: Id, name: RollName, blow: &Blow) -> Roll {
        let mut parts = blow.damage.clone();
        parts.add(Reason::Scale, self.rules.larger_by(blow.scale, self.entity(target).scale()));
        Roll { roller: blow.from, ..self.roll_by(target, name, parts) }
    }

    pub fn resistance_roll(&self, target: Id, blow: &Blow) -> Roll {
        let entity = self.entity(target);
        let mut parts = match entity.sheet.details {
            Details::Being(_) => {
                let mut parts = entity.resistance_pool(blow.deals, blow.nature);
                parts.add(Reason::Shields, entity.shielding(blow).pool());
                parts
            }
            Details::Vehicle(_) => entity.hull_pool(blow),
            Details::Building(_) | Details::Section(_) | Details::Door(_) => entity.wall_pool(blow),
        };
        parts.add(Reason::Scale, self.rules.larger_by(entity.scale(), blow.scale));
        self.resisting(target, RollName::Resistance, parts)
    }

    pub fn resisting(&self, who: Id, name: RollName, parts: Parts) -> Roll {
        match self.scene[who].sheet.kind().is_being() {
            true => Roll { point_limit: self.rules.points.high_limit, ..self.roll_by(who, name, parts) },
            false => self.gm_roll(Some(who), name, parts),
        }
    }

    pub(crate) fn resist(&mut self, target: Id, blow: Blow, mut resistance: Roll) -> Result<(), Halt> {
        let entity = self.entity(target);
        let (dead, main) = (entity.is_dead(), entity.main_layer().body);
        let Some(body) = entity.struck_by(blow.deals).filter(|_| !dead) else {
            self.report(target, main, || if dead { HarmEvent::AlreadyDead } else { HarmEvent::Immune(blow.deals) });
            return Ok(());
        };
        if !self.follows(target) {
            return Ok(());
        }
        let mut damage = self.damage_roll(target, RollName::Damage, &blow);
        if entity.is_vehicle() {
            return self.strike_vehicle(target, damage, resistance, &blow);
        }
        if entity.sheet.kind().is_site() {
            return self.strike_site(target, damage, resistance, &blow);
        }
        self.spare_the_roll(target, &mut resistance);
        let Blow { deals, nature, blaster, uncovered, part, .. } = blow;
        let dice = (damage.hand(), resistance.hand(), resistance.point_limit);
        self.stretch(
            |scene| fingerprint((scene.harm_to(target), dice, deals, nature, blaster, uncovered, part)),
            |referee| {
                damage.made = None;
                referee.hurt(target, body, (&mut damage, &mut resistance), &blow)
            },
            |scene, ()| scene.harm_to(target),
        )
    }

    fn hurt(
        &mut self,
        target: Id,
        body: Body,
        (damage, resistance): (&mut Roll, &mut Roll),
        blow: &Blow,
    ) -> Result<(), Halt> {
        let entity = self.entity(target);
        let is_inside = entity.is_inside();
        if let Some(absorbed) = entity.absorbs().filter(|_| blow.nature == Nature::Energy) {
            let total = self.total(damage.clone())?;
            if total < absorbed {
                self.tell(target, || ForceEvent::Absorbs);
                return Ok(());
            }
            damage.made = Some(total);
        }
        if let Some(points) = self.entity(target).body_points() {
            return self.lose_points(target, points, (damage, resistance), blow);
        }
        if body == Body::Living || !is_inside {
            return self.withstand(target, body, damage, resistance, blow);
        }
        let before = self.entity(target).layer(body).status();
        if damage.made.is_none() {
            damage.made = Some(self.total(damage.clone())?);
        }
        self.withstand(target, body, damage, resistance, blow)?;
        if self.entity(target).layer(body).status() > before {
            self.reach_inside(target, damage.clone(), blow)
        } else {
            Ok(())
        }
    }

    /// A static Soak is not rolled. Nor is a resistance of no dice, unless a player could buy some.
    fn spare_the_roll(&mut self, who: Id, resistance: &mut Roll) {
        let (entity, pool) = (self.entity(who), resistance.hand().code());
        let could_buy = entity.casting.role == Role::Pc && entity.can_add_point(resistance);
        if self.rules.has_static_defenses() && resistance.bought == 0 {
            let soak = resistance.parts.sum().in_pips().max(0);
            (resistance.made, resistance.point_limit) = (Some(soak), 0);
            self.report(who, Body::Living, || HarmEvent::Soaks(soak));
        } else if entity.body_points().is_some() && pool.is_zero() && !could_buy {
            (resistance.made, resistance.point_limit) = (Some(0), 0);
        }
    }
}
