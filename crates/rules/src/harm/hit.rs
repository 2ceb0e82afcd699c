//! From damage to a result on the chart.

use serde::Deserialize;
use wilddie_dice::Pool;

use super::stun::Shock;
use super::{Body, DamageType, HarmEvent, Knockout, Layer, Nature, Status};
use crate::chance::{Chance, Topic};
use crate::combat::CombatEvent;
use crate::entity::Entity;
use crate::event::Log;
use crate::force::ForceEvent;
use crate::map::Point;
use crate::participant::{Condition, Id, Participant, Role};
use crate::referee::{Referee, fingerprint};
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::rounds::Round;
use crate::ruleset::{Chart, Charts};
use crate::scene::Scene;
use crate::sheet::{Details, FireArc, Kind, Scale};
use crate::starships;

/// One cell of a damage chart.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Injury {
    pub status: Option<Status>,
    shock: Option<Shock>,
    /// The damage to armor that it comes through, and to a cybernetic part that it strikes.
    armor: Option<Status>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Code(Pool),
    /// Already rolled, with scale and all.
    Total(i32),
}

/// Damage that needs no attack roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub target: Id,
    pub amount: Amount,
    pub deals: DamageType,
    pub nature: Nature,
    pub scale: Scale,
    /// It finds a part that the armor does not cover, so the armor is not damaged.
    pub uncovered: bool,
    /// The cybernetic part that it strikes, by its place on the sheet.
    pub part: Option<usize>,
    pub breach: bool,
    /// Where a wall is struck.
    pub spot: Option<Point>,
    /// The side of a starship that is struck. By default, its front.
    pub from: Option<FireArc>,
    /// These four are the target's, on resistance.
    pub force_point: bool,
    pub hero_points: u8,
    pub character_points: u8,
    pub bonus: Pool,
}

impl Hit {
    /// Normal energy damage at character scale.
    pub fn new(target: Id, amount: Amount) -> Hit {
        Hit {
            target,
            amount,
            deals: DamageType::Normal,
            nature: Nature::Energy,
            scale: Scale::PERSON,
            uncovered: false,
            part: None,
            breach: false,
            spot: None,
            from: None,
            force_point: false,
            hero_points: 0,
            character_points: 0,
            bonus: Pool::ZERO,
        }
    }
}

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

impl Charts {
    fn column(&self, body: Body, deals: DamageType) -> &Chart<Injury> {
        match (body, deals) {
            (Body::Living, DamageType::Normal) => &self.normal,
            (Body::Living, _) => &self.stun,
            (Body::Machine, DamageType::Normal) => &self.machine,
            (Body::Machine, _) => &self.ion,
        }
    }
}

impl Layer<'_> {
    /// Where Stunned is a level, a stun on top of any level is a wound.
    pub(crate) fn felt(&self, injury: Injury) -> Injury {
        let is_a_level = self.entity.rules.options.stunned_is_a_level
            && self.body == Body::Living
            && self.entity.body_points().is_none();
        let is_hurt = self.status() != Status::Healthy || !self.harm().stuns.is_empty();
        match injury {
            Injury { status: None, shock: Some(Shock::Stun), armor } if is_a_level && is_hurt => {
                Injury { status: Some(Status::Wounded), shock: None, armor }
            }
            _ => injury,
        }
    }

    /// Stun damage wounds flesh no further than incapacitated, unless the table plays it otherwise.
    fn status_after(&self, result: Status, deals: DamageType) -> Status {
        let worse = self.settled(self.ladder().worsen(self.status(), result));
        let flesh = self.body == Body::Living && !self.entity.sheet.kind().is_shard();
        let held_back = flesh && deals != DamageType::Normal && !self.entity.rules.options.lethal_stun;
        if held_back { worse.min(self.status().max(Status::Incapacitated)) } else { worse }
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

    fn is_always_stunned_by(&self, blow: &Blow) -> bool {
        let soft = self.sheet.kind() == Kind::Character && !self.sheet.is_tough();
        self.rules.options.minimum_blaster_damage && blow.blaster && blow.deals == DamageType::Normal && soft
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn hit(&mut self, hit: &Hit) -> Result<(), Halt> {
        let Hit { target, deals, nature, uncovered, part, .. } = *hit;
        self.entity(target).check_spot(hit.spot)?;
        self.tell(target, || CombatEvent::Hit(deals));
        let luck = self.spend_luck(target, hit.force_point, hit.hero_points)?;
        let (damage, scale) = match hit.amount {
            Amount::Code(code) => (code, hit.scale),
            Amount::Total(total) => (Pool::pips(total), hit.scale.min(self.entity(target).scale())),
        };
        let damage = Parts::new(Reason::Given, damage);
        let blow = Blow {
            from: None,
            damage,
            deals,
            nature,
            scale,
            blaster: nature == Nature::Energy,
            uncovered,
            part,
            impact: false,
            breach: hit.breach,
            spot: hit.spot,
            side: hit.from.unwrap_or(FireArc::Front),
            location: None,
        };
        let mut resistance = Roll { bought: hit.character_points, ..self.resistance_roll(target, &blow) };
        resistance.parts.add(Reason::ForcePoint, luck.on(self.entity(target).resistance()));
        resistance.parts.add(Reason::Bonus, hit.bonus);
        self.resist(target, blow, resistance)
    }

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

    pub(super) fn withstand(
        &mut self,
        who: Id,
        body: Body,
        damage: &mut Roll,
        resistance: &mut Roll,
        blow: &Blow,
    ) -> Result<(), Halt> {
        let chart = self.rules.charts.column(body, blow.deals);
        let may_glitch = body == Body::Machine && !self.entity(who).layer(body).is_suit();
        let outcome = self.test(damage, Some(resistance), None, chart.edges(), may_glitch)?;
        let injury = match chart.result(outcome.reached) {
            Some(&injury) => injury,
            None if self.entity(who).is_always_stunned_by(blow) => {
                self.report(who, body, || HarmEvent::MinimumDamage);
                Injury { shock: Some(Shock::Stun), ..Injury::default() }
            }
            None => {
                self.report(who, body, || HarmEvent::Unharmed);
                return Ok(());
            }
        };
        let (minutes, injury) = (self.margin_or(outcome.reached), self.entity(who).layer(body).felt(injury));
        // A yes never comes back here: it puts a die on the resistance roll, and the command starts over.
        let layer = self.entity(who).layer(body);
        let rung = injury.status.map(|result| layer.ladder().rung(layer.status_after(result, blow.deals)));
        let goes_down = rung.is_some_and(|rung| rung.helpless || rung.blackout.is_some());
        if goes_down && layer.entity.casting.role == Role::Pc && layer.entity.can_add_point(resistance) {
            self.choose(who, Topic::CharacterPoint)?;
        }
        self.suffer(who, body, injury, blow, outcome.wild_one)?;
        if self.rules.options.stunned_is_a_level && blow.deals == DamageType::Stun && !self.entity(who).is_dead() {
            self.pass_out(who, body, Knockout::StunDamage, minutes);
            self.mind_consciousness(who, body)?;
        }
        Ok(())
    }

    pub(crate) fn suffer(
        &mut self,
        who: Id,
        body: Body,
        injury: Injury,
        blow: &Blow,
        wild_one: bool,
    ) -> Result<(), Halt> {
        let clothed = !self.entity(who).is_bare();
        let condition = &mut self.participant(who).condition;
        condition.resting_since = None;
        condition.care.medpacs.worked &= body != Body::Living;
        let is_shaken = injury.shock.map_or(Ok(true), |shock| self.shock(who, body, shock, blow.deals))?;
        let part = blow.part.filter(|_| body == Body::Living && blow.deals == DamageType::Normal);
        if let Some(result) = injury.status {
            let layer = self.entity(who).layer(body);
            let (before, status, is_suit) = (layer.status(), layer.status_after(result, blow.deals), layer.is_suit());
            let glitches =
                wild_one && layer.ladder().rung(status).glitches && layer.ladder().rung(result).next.is_some();
            if body == Body::Living {
                self.list_wound(who, result, part.map(|place| self.scene[who].sheet.cybernetics()[place].name.clone()));
            }
            if !(is_suit && result == Status::SlightlyDamaged) {
                self.wound(who, body, status, result)?;
            }
            if glitches {
                self.report(who, body, || HarmEvent::Glitches(status));
            }
            if is_suit && blow.deals == DamageType::Normal {
                self.mar_suit(who, before, result);
            }
        }
        if let (Some(place), Some(degree)) = (part, injury.armor) {
            self.damage_part(who, place, degree);
        }
        if let Some(degree) = injury.armor.filter(|_| !blow.uncovered && clothed) {
            self.damage_armor(who, body, degree);
        }
        if is_shaken || injury.status.is_some() {
            self.break_concentration(who, injury.status.is_some())
        } else {
            Ok(())
        }
    }
}
