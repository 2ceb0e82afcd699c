//! Everything that can fall due, and what happens when it does.

use super::clock::Time;
use super::span::Span;
use crate::buildings::BuildingEvent;
use crate::chance::Chance;
use crate::checks::{CheckEvent, Effect};
use crate::entity::Entity;
use crate::event::Log;
use crate::force::Heals;
use crate::harm::{Body, Dying, Status};
use crate::healing::{Prognosis, Subject};
use crate::movement::MovementEvent;
use crate::participant::{Condition, Id};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::Name;
use crate::starships::{Jump, JumpResult};

/// Timers that fall due together do so in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    /// First, so that help which comes at the last moment is in time.
    TreatmentEnds(Subject),
    DeathRoll,
    StabilityEnds,
    StunPenaltyEnds(Body),
    /// Before waking, so that time spent out clears a stun.
    StunClears(Body),
    KnockoutEnds(Body),
    EffectEnds(Name),
    PowerEnds(Name),
    PowerStarts(Name),
    RaisingLapses,
    RestEnds,
    TimedPenaltyEnds,
    StallEnds,
    Rested,
    Doom,
    ControlsRecover,
    /// A ship enters hyperspace, or leaves it.
    Jump,

    SystemsReturn,
    Passable,
    Burns,
    BurnsOut,
    Detonates,
    CollapseCheck,
    ComesToRest,
}

impl Timer {
    /// Whether it may start timers on others.
    pub(super) fn hurts_others(&self) -> bool {
        matches!(self, Timer::Doom | Timer::Detonates | Timer::CollapseCheck | Timer::Jump)
    }
}

/// Hands on the timers that fall due by some time.
struct Timers<F> {
    until: Time,
    see: F,
}

impl<F: FnMut(Time, Timer)> Timers<F> {
    #[inline]
    fn add(&mut self, due: Time, timer: Timer) {
        self.add_if(Some(due), || timer);
    }

    #[inline]
    fn add_if(&mut self, due: Option<Time>, timer: impl FnOnce() -> Timer) {
        if let Some(due) = due.filter(|&due| due <= self.until) {
            (self.see)(due, timer());
        }
    }
}

impl Entity<'_> {
    /// Everything that will happen to this being if it is left alone, in no order.
    pub fn timers(&self) -> Vec<(Time, Timer)> {
        let mut timers = Vec::new();
        self.list_timers(Timers { until: Time(u64::MAX), see: |due, timer| timers.push((due, timer)) });
        timers
    }

    /// The first that falls due, if it does by then.
    pub(super) fn next_timer(&self, until: Time) -> Option<(Time, Timer)> {
        let mut first: Option<(Time, Timer)> = None;
        self.list_timers(Timers {
            until,
            see: |due, timer| first = first.take().into_iter().chain([(due, timer)]).min(),
        });
        first
    }

    fn list_timers(&self, mut timers: Timers<impl FnMut(Time, Timer)>) {
        for layer in self.layers() {
            let (harm, body) = (layer.harm(), layer.body);
            for stun in &harm.stuns {
                timers.add_if(stun.bites_until, || Timer::StunPenaltyEnds(body));
                timers.add(layer.stun_clears(stun), Timer::StunClears(body));
            }
            harm.knockouts.iter().for_each(|out| timers.add(out.until, Timer::KnockoutEnds(body)));
        }
        match self.condition.living.dying {
            Some(Dying::Rolling { next_roll, .. }) => timers.add(next_roll, Timer::DeathRoll),
            Some(Dying::Stabilized { until }) => timers.add(until, Timer::StabilityEnds),
            Some(Dying::InCare { .. }) | None => {}
        }
        let Condition { care, timed_penalties, motion, vehicle, site, comes_to_rest, force, .. } = &self.condition;
        care.treatments
            .iter()
            .for_each(|treatment| timers.add(treatment.ends, Timer::TreatmentEnds(treatment.subject.clone())));
        timers.add_if(self.rest_ends(), || Timer::RestEnds);
        timed_penalties.iter().for_each(|timed| timers.add(timed.until, Timer::TimedPenaltyEnds));
        timers.add_if(motion.stalled_until, || Timer::StallEnds);
        timers.add_if(motion.winded_until, || Timer::Rested);
        timers.add_if(*comes_to_rest, || Timer::ComesToRest);
        timers.add_if(vehicle.doom.map(|(_, at)| at), || Timer::Doom);
        vehicle.controls.iter().for_each(|&until| timers.add(until, Timer::ControlsRecover));
        timers.add_if(vehicle.frozen_until, || Timer::ControlsRecover);
        timers.add_if(vehicle.ship.jump.as_ref().map(|jump| jump.due()), || Timer::Jump);
        timers.add_if(site.ionized.map(|(_, until)| until), || Timer::SystemsReturn);
        timers.add_if(site.shields_off_until, || Timer::SystemsReturn);
        timers.add_if(site.cleared_at, || Timer::Passable);
        timers.add_if(site.fire.and_then(|fire| fire.weakens_at), || Timer::Burns);
        timers.add_if(site.fire.and_then(|fire| fire.burns_out_at), || Timer::BurnsOut);
        site.charges.iter().for_each(|charge| timers.add(charge.at, Timer::Detonates));
        timers.add_if(site.collapse_check, || Timer::CollapseCheck);
        for up in &self.condition.powers {
            timers.add_if(up.starts, || Timer::PowerStarts(up.name.clone()));
            timers.add_if(up.until, || Timer::PowerEnds(up.name.clone()));
        }
        timers.add_if(force.raising.as_ref().map(|raising| raising.lapses(self.rules)), || Timer::RaisingLapses);
        for effect in &self.condition.effects {
            timers.add_if(effect.until, || Timer::EffectEnds(effect.label.clone()));
        }
    }

    /// Those whom one of its timers may leave worse off.
    pub(super) fn imperilled_by(&self, timer: &Timer) -> Vec<Id> {
        let collides = |jump: &Jump| jump.is_under_way && jump.result == JumpResult::Collision;
        if !timer.hurts_others() || (*timer == Timer::Jump && !self.ship_state().jump.as_deref().is_some_and(collides))
        {
            return self.is_perilous(timer).then_some(self.id).into_iter().collect();
        }
        let inside = self.wall().unwrap_or(*self).occupants();
        inside
            .flat_map(|one| std::iter::once(one).chain(one.occupants()))
            .filter(|one| !one.is_dead())
            .map(|one| one.id)
            .collect()
    }

    fn is_perilous(&self, timer: &Timer) -> bool {
        match timer {
            Timer::DeathRoll | Timer::StabilityEnds => true,
            Timer::PowerEnds(name) => {
                self.powers_felt().any(|up| up.name == *name && up.power.heals == Some(Heals::Faster))
                    && self.status() != Status::Healthy
            }
            Timer::RestEnds => self.rest_is_risky(),
            Timer::TreatmentEnds(subject) => {
                self.treatment(subject).is_some_and(|one| one.prognosis == Prognosis::Harms)
            }
            _ => false,
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn fall_due(&mut self, who: Id, timer: Timer) -> Result<(), Halt> {
        let now = self.now();
        match timer {
            Timer::TreatmentEnds(subject) => self.end_treatment(who, &subject)?,
            Timer::DeathRoll => self.roll_against_death(who)?,
            Timer::StabilityEnds => self.die(who)?,
            Timer::KnockoutEnds(body) => self.end_knockouts(who, body, |out| out.until <= now)?,
            Timer::StunPenaltyEnds(body) => self.end_stun_penalties(who, body),
            Timer::StunClears(body) => self.clear_stuns(who, body),
            Timer::EffectEnds(label) => {
                let is_due = |effect: &Effect| effect.label == label && effect.until.is_some_and(|until| until <= now);
                self.participant(who).condition.effects.retain(|effect| !is_due(effect));
                self.tell(who, || CheckEvent::EffectEnds(label));
            }
            Timer::RestEnds => self.roll_to_heal(who)?,
            Timer::PowerStarts(name) => self.power_falls_due(who, &name)?,
            Timer::RaisingLapses => self.let_raising_lapse(who),
            Timer::PowerEnds(name) => self.power_runs_out(who, &name)?,
            Timer::TimedPenaltyEnds => {
                self.participant(who).condition.timed_penalties.retain(|timed| timed.until > now)
            }
            Timer::StallEnds => {
                let motion = &mut self.participant(who).condition.motion;
                (motion.stalled_until, motion.shaken) = (None, false);
            }
            Timer::Rested => {
                self.participant(who).condition.motion.winded_until = None;
                self.tell(who, || MovementEvent::Rested);
            }
            Timer::Doom => self.meet_doom(who)?,
            Timer::Jump => self.jump_falls_due(who)?,
            Timer::SystemsReturn => self.restore_systems(who),
            Timer::Passable => {
                self.participant(who).condition.site.cleared_at = None;
                self.clear_gap(who);
                self.tell(who, || BuildingEvent::Passable);
            }
            Timer::Burns => self.burn(who),
            Timer::BurnsOut => self.burn_out(who),
            Timer::ComesToRest => self.end_span(who, Span::Momentum),
            Timer::Detonates => self.detonate(who)?,
            Timer::CollapseCheck => self.check_collapse(who)?,
            Timer::ControlsRecover => self.recover_controls(who),
        }
        Ok(())
    }
}
