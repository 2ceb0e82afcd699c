//! Stuns, knockouts and aftereffects. A machine's ionizations and shutdowns are the same mechanism.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::event::HarmRefusal;
use super::{Body, DamageType, Harm, HarmEvent, Layer};
use crate::chance::Chance;
use crate::event::Log;
use crate::force::ForceEvent;
use crate::participant::{Condition, Id};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::Time;
use crate::ruleset::Ruleset;
use crate::scene::Scene;

named! {
    /// The passing part of an injury.
    pub enum Shock {
        Stun,
        Knockout,
        /// A knockout that leaves a long stun on waking.
        Aftereffect,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stun {
    pub since: Time,
    /// While it still costs dice. After that it only counts towards a knockout.
    pub bites_until: Option<Time>,
    /// It is an ionization, as on a machine or a Shard.
    pub ion: bool,
}

named! {
    /// Why a being is unconscious, which decides how it can be woken.
    pub enum Knockout { TooManyStuns, StunDamage, Wound, SelfRepair }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Out {
    pub cause: Knockout,
    pub until: Time,
}

impl Harm {
    pub fn biting_stuns(&self, now: Time) -> usize {
        self.stuns.iter().filter(|stun| stun.bites_until.is_some_and(|until| until > now)).count()
    }
}

impl Scene {
    /// For a simulation that lasts so many seconds from `start`. A stun that came since and cannot clear before the end
    /// might as well have come at the start, and then fewer scenes differ.
    pub fn backdate_stuns(&mut self, rules: &Ruleset, start: Time, seconds: u64) {
        for one in self.participants_mut().iter_mut().filter(|_| rules.stuns.lingers > seconds) {
            let Condition { living, machine, resting_since, .. } = &mut Arc::make_mut(one).condition;
            // Rest and unconsciousness clear a stun sooner.
            if resting_since.or(living.unconscious_since).or(machine.unconscious_since).is_none() {
                living.stuns.iter_mut().chain(&mut machine.stuns).for_each(|stun| stun.since = stun.since.min(start));
            }
        }
    }
}

impl Layer<'_> {
    /// So many stuns at once knock it out.
    pub fn stun_limit(&self) -> usize {
        self.hardiness(self.entity.rules.options.stun_limit).1.dice().max(1) as usize
    }

    /// Whether its stuns go by the name of ionizations.
    pub fn is_ionized(&self) -> bool {
        let stuns = &self.harm().stuns;
        self.body == Body::Machine || (!stuns.is_empty() && stuns.iter().all(|stun| stun.ion))
    }

    /// When it has lingered, or after unbroken rest or unconsciousness, but never while it bites.
    pub(crate) fn stun_clears(&self, stun: &Stun) -> Time {
        let (condition, stuns) = (&self.entity.condition, &self.entity.rules.stuns);
        let with_the_machine =
            condition.machine.unconscious_since.filter(|_| self.entity.is_inside() && !self.entity.is_aware());
        let calm = [condition.resting_since, self.harm().unconscious_since, with_the_machine];
        let lingered = stun.since.after(stuns.lingers);
        let rested = calm.into_iter().flatten().min().map_or(lingered, |calm| calm.max(stun.since).after(stuns.rest));
        lingered.min(rested).max(stun.bites_until.unwrap_or_default())
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn harm(&mut self, who: Id, body: Body) -> &mut Harm {
        &mut self.participant(who).condition[body]
    }

    /// False if a power has shrugged it off.
    pub fn shock(&mut self, who: Id, body: Body, shock: Shock, deals: DamageType) -> Result<bool, Halt> {
        let bites_until = self.rules.after_rounds(self.now(), self.rules.stuns.rounds);
        if body == Body::Living && self.entity(who).ignores_stuns() {
            return Ok(self.resist_stun(who, shock, bites_until));
        }
        if shock == Shock::Stun && body == Body::Living && self.rules.options.stunned_is_a_level {
            self.become_stunned(who, true);
            return Ok(true);
        }
        if shock == Shock::Stun {
            return self.stun(who, body, bites_until, deals).map(|()| true);
        }
        self.knock_out(who, body, Knockout::StunDamage)?;
        if shock == Shock::Aftereffect {
            self.harm(who, body).aftereffects += 1;
            self.report(who, body, || HarmEvent::AftereffectPending);
        }
        Ok(true)
    }

    /// Where Stunned is a level, there is only ever one stun. One that a wound has healed down to costs no dice.
    pub(crate) fn become_stunned(&mut self, who: Id, bites: bool) {
        let since = self.now();
        let bites_until = bites.then(|| self.rules.after_rounds(since, self.rules.stuns.rounds));
        self.harm(who, Body::Living).stuns = vec![Stun { since, bites_until, ion: false }];
        self.report(who, Body::Living, || HarmEvent::Dazed { bites });
    }

    /// A stun only counts, and what would be a knockout is a stun. It answers whether that has come.
    fn resist_stun(&mut self, who: Id, shock: Shock, bites_until: Time) -> bool {
        let (since, layer) = (self.now(), self.entity(who).layer(Body::Living));
        let (count, limit) = (layer.harm().stuns.len() + 1, layer.stun_limit());
        let bites = shock != Shock::Stun || count >= limit;
        self.harm(who, Body::Living).stuns.push(Stun { since, bites_until: bites.then_some(bites_until), ion: false });
        match bites {
            true => self.report(who, Body::Living, || HarmEvent::Stunned { count, limit, ion: false }),
            false => self.tell(who, || ForceEvent::ShrugsOffStun),
        }
        bites
    }

    fn stun(&mut self, who: Id, body: Body, bites_until: Time, deals: DamageType) -> Result<(), Halt> {
        let ion = body == Body::Machine || (deals != DamageType::Normal && self.scene[who].sheet.kind().is_shard());
        let stun = Stun { since: self.now(), bites_until: Some(bites_until), ion };
        self.harm(who, body).stuns.push(stun);
        let (count, limit) = (self.harm(who, body).stuns.len(), self.entity(who).layer(body).stun_limit());
        self.report(who, body, || HarmEvent::Stunned { count, limit, ion });
        if count >= limit { self.knock_out(who, body, Knockout::TooManyStuns) } else { Ok(()) }
    }

    /// Any stun knockout lengthens one from stun damage; otherwise it has a timer of its own.
    fn knock_out(&mut self, who: Id, body: Body, cause: Knockout) -> Result<(), Halt> {
        let stuns = &self.rules.stuns;
        if let Some(place) = self.harm(who, body).knockouts.iter().position(|out| out.cause == Knockout::StunDamage) {
            let minutes = self.duration(who, stuns.further_knockout_minutes)?;
            let out = &mut self.harm(who, body).knockouts[place];
            out.until = out.until.after_minutes(minutes);
            self.report(who, body, || HarmEvent::KnockedOut { cause, minutes, further: true });
        } else {
            let minutes = self.duration(who, stuns.knockout_minutes)?;
            self.pass_out(who, body, cause, minutes);
        }
        self.mind_consciousness(who, body)
    }

    pub fn pass_out(&mut self, who: Id, body: Body, cause: Knockout, minutes: i32) {
        let until = self.now().after_minutes(minutes);
        let knockouts = &mut self.harm(who, body).knockouts;
        match knockouts.iter_mut().find(|out| out.cause == cause) {
            Some(out) => out.until = out.until.max(until),
            None => knockouts.push(Out { cause, until }),
        }
        self.report(who, body, || HarmEvent::KnockedOut { cause, minutes, further: false });
    }

    /// Follows anything that may have put a body out, or have been the last thing to keep it out.
    pub fn mind_consciousness(&mut self, who: Id, body: Body) -> Result<(), Halt> {
        let (now, up) = (self.now(), self.entity(who).layer(body).is_up());
        if !up {
            self.harm(who, body).unconscious_since.get_or_insert(now);
            let participant = self.participant(who);
            participant.condition.prone = participant.sheet.kind().is_being();
        } else if self.harm(who, body).unconscious_since.take().is_some() && self.scene[who].sheet.kind().is_being() {
            let stays_out = body == Body::Living && !self.entity(who).is_aware();
            self.report(who, body, || if stays_out { HarmEvent::StaysOut } else { HarmEvent::Wakes });
            for _ in 0..std::mem::take(&mut self.harm(who, body).aftereffects) {
                let minutes = self.duration(who, self.rules.stuns.aftereffect_minutes)?;
                self.report(who, body, || HarmEvent::AftereffectStarts { minutes });
                self.stun(who, body, now.after_minutes(minutes), DamageType::Stun)?;
            }
        }
        Ok(())
    }

    pub fn end_knockouts(&mut self, who: Id, body: Body, ends: impl Fn(&Out) -> bool) -> Result<(), Halt> {
        self.harm(who, body).knockouts.retain(|out| !ends(out));
        self.mind_consciousness(who, body)
    }

    /// The GM's word.
    pub fn wake_early(&mut self, who: Id) -> Result<(), Halt> {
        let entity = self.entity(who);
        let bodies: Vec<Body> =
            entity.layers().filter(|layer| !layer.rung().helpless).map(|layer| layer.body).collect();
        if !bodies.contains(&entity.main_layer().body) {
            return Err(HarmRefusal::CannotWake(who).into());
        }
        bodies.into_iter().try_for_each(|body| self.end_knockouts(who, body, |_| true))
    }

    pub fn end_stun_penalties(&mut self, who: Id, body: Body) {
        let now = self.now();
        for stun in &mut self.harm(who, body).stuns {
            stun.bites_until.take_if(|until| *until <= now);
        }
        let ion = self.entity(who).layer(body).is_ionized();
        self.report(who, body, || HarmEvent::StunPenaltyEnds { ion });
    }

    pub fn clear_stuns(&mut self, who: Id, body: Body) {
        let layer = self.entity(who).layer(body);
        let left: Vec<Stun> =
            layer.harm().stuns.iter().copied().filter(|stun| layer.stun_clears(stun) > self.now()).collect();
        let ion = layer.is_ionized();
        self.report(who, body, || HarmEvent::StunsClear { left: left.len(), ion });
        self.harm(who, body).stuns = left;
    }
}
