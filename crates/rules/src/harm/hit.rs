//! From damage to a result on the chart.

use serde::Deserialize;
use wilddie_dice::{Pool, Rating};

use super::stun::Shock;
use super::{Body, DamageType, Nature, Status};
use crate::being::Being;
use crate::chance::{Chance, Topic};
use crate::event::{Fact, Log};
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::ruleset::{Chart, Charts};
use crate::sheet::Kind;

/// One cell of a damage chart.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Injury {
    status: Option<Status>,
    shock: Option<Shock>,
    /// The damage to armor that it comes through.
    armor: Option<Status>,
}

#[derive(Clone, Copy, Debug)]
pub enum Amount {
    Code(Pool),
    /// Already rolled, with scale and all.
    Total(i32),
}

/// Damage that needs no attack roll.
#[derive(Clone, Debug)]
pub struct Hit {
    pub target: Id,
    pub amount: Amount,
    pub deals: DamageType,
    pub nature: Nature,
    pub scale: Rating,
    /// It finds a part that the armor does not cover, so the armor is not damaged.
    pub uncovered: bool,
    /// These three are the target's, on resistance.
    pub force_point: bool,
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
            scale: Rating::ZERO,
            uncovered: false,
            force_point: false,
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
    pub scale: Rating,
    pub blaster: bool,
    pub uncovered: bool,
}

impl Charts {
    /// `None` for damage that cannot touch such a body.
    fn column(&self, body: Body, deals: DamageType) -> Option<&Chart<Injury>> {
        match (body, deals) {
            (Body::Living, DamageType::Normal) => Some(&self.normal),
            (Body::Living, DamageType::Stun | DamageType::Ion) => Some(&self.stun),
            (Body::Machine, DamageType::Normal) => Some(&self.droid),
            (Body::Machine, DamageType::Ion) => Some(&self.droid_ion),
            (Body::Machine, DamageType::Stun) => None,
        }
    }
}

impl Being<'_> {
    /// Stun damage wounds no further than incapacitated, unless the table plays it otherwise.
    fn status_after(&self, result: Status, deals: DamageType) -> Status {
        let worse = self.ladder().worsen(self.status(), result);
        let lethal = deals == DamageType::Normal || self.body() == Body::Machine || self.rules.options.lethal_stun;
        if lethal { worse } else { worse.min(self.status().max(Status::Incapacitated)) }
    }

    fn is_always_stunned_by(&self, blow: &Blow) -> bool {
        let soft = self.sheet.kind == Kind::Character && !self.sheet.tough;
        self.rules.options.minimum_blaster_damage && blow.blaster && blow.deals == DamageType::Normal && soft
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn hit(&mut self, hit: &Hit) -> Result<(), Halt> {
        let Hit { target, deals, nature, uncovered, .. } = *hit;
        self.tell(target, || Fact::Hit(deals));
        if hit.force_point {
            self.spend_force_point(target)?;
        }
        let (damage, scale) = match hit.amount {
            Amount::Code(code) => (code, hit.scale),
            Amount::Total(total) => (Pool::pips(total), hit.scale.min(self.scene[target].sheet.scale)),
        };
        let damage = Parts::new(Reason::Given, damage);
        let blow = Blow { from: None, damage, deals, nature, scale, blaster: nature == Nature::Energy, uncovered };
        let mut resistance = Roll { bought: hit.character_points, ..self.resistance_roll(target, &blow) };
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
        parts.add(Reason::Scale, (blow.scale - self.scene[target].sheet.scale).pool());
        Roll { roller: blow.from, ..self.roll_by(target, name, parts) }
    }

    fn resistance_roll(&self, target: Id, blow: &Blow) -> Roll {
        let being = self.being(target);
        let mut parts = being.resistance_pool(blow.deals, blow.nature);
        parts.add(Reason::Scale, (being.sheet.scale - blow.scale).pool());
        Roll { point_limit: self.rules.points.high_limit, ..self.roll_by(target, RollName::Resistance, parts) }
    }

    fn resist(&mut self, target: Id, blow: Blow, mut resistance: Roll) -> Result<(), Halt> {
        let (dead, body) = (self.being(target).is_dead(), self.being(target).body());
        let Some(chart) = self.rules.charts.column(body, blow.deals).filter(|_| !dead) else {
            self.tell(target, || if dead { Fact::AlreadyDead } else { Fact::Immune(blow.deals) });
            return Ok(());
        };
        let mut damage = self.damage_roll(target, RollName::Damage, &blow);
        let outcome = self.test(&mut damage, Some(&mut resistance), None, chart.edges(), body == Body::Machine)?;

        let injury = match chart.result(outcome.reached) {
            Some(&injury) => injury,
            None if self.being(target).is_always_stunned_by(&blow) => {
                self.tell(target, || Fact::MinimumDamage);
                Injury { shock: Some(Shock::Stun), ..Injury::default() }
            }
            None => {
                self.tell(target, || Fact::Unharmed);
                return Ok(());
            }
        };
        self.offer_character_point(target, injury, blow.deals, &resistance)?;
        self.suffer(target, injury, &blow, outcome.wild_one)
    }

    /// A yes never comes back here: it puts a die on the resistance roll, and the command starts over.
    fn offer_character_point(
        &mut self,
        who: Id,
        injury: Injury,
        deals: DamageType,
        resistance: &Roll,
    ) -> Result<(), Halt> {
        let being = self.being(who);
        let rung = injury.status.map(|result| being.ladder().rung(being.status_after(result, deals)));
        let goes_down = rung.is_some_and(|rung| rung.helpless || rung.blackout.is_some());
        if goes_down && being.casting.role == Role::Pc && being.can_add_point(resistance) {
            self.choose(who, Topic::CharacterPoint)?;
        }
        Ok(())
    }

    fn suffer(&mut self, who: Id, injury: Injury, blow: &Blow, wild_one: bool) -> Result<(), Halt> {
        self.participant(who).condition.resting_since = None;
        if let Some(shock) = injury.shock {
            self.shock(who, shock)?;
        }
        if let Some(result) = injury.status {
            let status = self.being(who).status_after(result, blow.deals);
            self.wound(who, status, result)?;
            if wild_one && self.being(who).rung().glitches && self.being(who).ladder().rung(result).next.is_some() {
                self.tell(who, || Fact::Glitches(status));
            }
        }
        if let Some(degree) = injury.armor.filter(|_| !blow.uncovered) {
            self.damage_armor(who, degree);
        }
        self.drop_all_powers(who);
        Ok(())
    }
}
