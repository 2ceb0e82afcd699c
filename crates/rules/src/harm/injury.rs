//! Reading a blow's result from the damage chart, and what that result does to a being.

use serde::Deserialize;

use super::stun::Shock;
use super::{Blow, Body, DamageType, HarmEvent, Knockout, Layer, Status};
use crate::chance::{Chance, Topic};
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::Roll;
use crate::ruleset::{Chart, Charts};
use crate::sheet::Kind;

/// One cell of a damage chart.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Injury {
    pub status: Option<Status>,
    shock: Option<Shock>,
    /// The damage to armor that it comes through, and to a cybernetic part that it strikes.
    armor: Option<Status>,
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

impl Entity<'_> {
    fn is_always_stunned_by(&self, blow: &Blow) -> bool {
        let soft = self.sheet.kind() == Kind::Character && !self.sheet.is_tough();
        self.rules.options.minimum_blaster_damage && blow.blaster && blow.deals == DamageType::Normal && soft
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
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
