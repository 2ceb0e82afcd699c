//! Powers that hurt: by their margin, by dice, with a push, or with a thing that is hurled.

use super::event::ForceEvent;
use super::power::{Harming, Power};
use super::raise::Raise;
use super::raised::Raised;
use crate::chance::Chance;
use crate::checks::Effort;
use crate::combat::{Attack, Band, Meters, Range};
use crate::event::Log;
use crate::harm::{Blow, Body, DamageType, HarmEvent, Injury, Nature};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, RollName};
use crate::ruleset::Chart;
use crate::sheet::{Damage, Weapon, WeaponClass};

impl<'a, C: Chance, L: Log> Referee<'a, C, L> {
    /// The chart that a power's margin is read off, if it is.
    pub(super) fn chart_for(&self, power: &Power) -> Option<&'a Chart<Injury>> {
        match power.damage? {
            Harming::Margin => Some(&self.rules.charts.normal),
            Harming::StunMargin => Some(&self.rules.charts.stun),
            Harming::Energy | Harming::Physical | Harming::Push => None,
        }
    }

    /// False if the power was meant to hurt and came to nothing, so that its other effects do not follow.
    pub(super) fn deal_damage(&mut self, who: Id, target: Id, up: &Raised, wall: bool) -> Result<bool, Halt> {
        let power = &*up.power;
        let Some(harming) = power.damage else { return Ok(true) };
        let (user, step) = (self.entity(who), power.step(up.margin));
        let dice = user.scaled(step.dice.unwrap_or(power.dice), power, &power.of);
        let mut blow = Blow::impact(Parts::new(Reason::Named(up.name.clone()), dice), user.scale());
        blow.uncovered = power.pierces_armor;
        self.reveal(who);
        match harming {
            Harming::Margin | Harming::StunMargin => {
                let injury = self.chart_for(power).and_then(|chart| chart.result(up.margin));
                let Some(&injury) = injury.filter(|_| self.entity(target).has(Body::Living)) else {
                    self.report(target, self.entity(target).main_layer().body, || HarmEvent::Unharmed);
                    return Ok(false);
                };
                let deals = if harming == Harming::Margin { DamageType::Normal } else { DamageType::Stun };
                let injury = self.entity(target).layer(Body::Living).felt(injury);
                self.suffer(target, Body::Living, injury, &Blow { deals, uncovered: true, ..blow }, false)?;
            }
            Harming::Energy | Harming::Physical => {
                let nature = if harming == Harming::Energy { Nature::Energy } else { Nature::Physical };
                let blow = Blow { from: Some(who), nature, impact: false, ..blow };
                let mut resistance = self.resistance_roll(target, &blow);
                if power.pierces_armor {
                    let worn = self.scene[target].sheet.armor().map(|armor| Reason::Named(armor.name.clone()));
                    resistance.parts.remove(|why| *why == Reason::NaturalArmor || Some(why) == worn.as_ref());
                }
                self.resist(target, blow, resistance)?;
            }
            Harming::Push => self.push(who, target, step.meters.unwrap_or(0), blow, wall)?,
        }
        Ok(!self.entity(target).is_dead())
    }

    /// On a map the target really moves, and the map says whether a wall stops it.
    fn push(&mut self, who: Id, target: Id, meters: u32, blow: Blow, mut wall: bool) -> Result<(), Halt> {
        let (user, pushed) = (self.entity(who), self.entity(target));
        let mut lands = None;
        if let Some((from, token)) = user.at().zip(pushed.condition.token) {
            let (at, is_stopped) = user.ground().pushed(from, token.at, Meters::whole(meters));
            (lands, wall) = (Some(at), wall || is_stopped);
        }
        let (is_being, is_alive) = (pushed.sheet.kind().is_being(), pushed.has(Body::Living));
        self.tell(target, || ForceEvent::Pushed { meters, wall });
        if lands.is_some() {
            self.place_at(target, lands)?;
        }
        self.participant(target).condition.prone |= is_being;
        self.end_grapples(target, true);
        if wall {
            self.strike(target, blow)?;
        }
        self.gain_dark_side_points(who, (self.rules.game.star_wars && is_alive && self.entity(target).is_dead()).into())
    }

    /// What has been lifted is thrown with control, or with a spell's own skill, as a shot is with its skill.
    pub(super) fn hurl(&mut self, Raise { who, terms, effort, .. }: &Raise, power: &Power) -> Result<(), Halt> {
        let force = &self.rules.force;
        let Some((target, weight)) = terms.hurl.zip(force.weight(terms.grams)) else { return Ok(()) };
        let weapon = Weapon {
            skill: Some(power.skill.as_ref().map_or(&force.skills.control, |skill| force.skill(skill)).clone()),
            scale: Some(weight.scale),
            ..Weapon::new("hurled object", WeaponClass::Ranged, Damage::fixed(weight.damage))
        };
        let declined = if terms.refuse_dark { -self.entity(*who).dark_side_dice() } else { Default::default() };
        let attack = Attack {
            range: Some(Range::Band(Band::Short)),
            difficulty: Some(force.hurling),
            effort: Effort { actions: effort.actions, bonus: declined, ..Effort::default() },
            ..Attack::new(*who, target)
        };
        let attack = self.entity(*who).measured(&attack).unwrap_or(attack);
        self.attack_with(&attack, &weapon, RollName::Control)
    }
}
