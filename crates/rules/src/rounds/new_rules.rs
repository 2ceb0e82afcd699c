//! Carrying a scene over to changed rules, in the middle of whatever was going on.

use std::sync::Arc;

use super::clock::Time;
use crate::chance::Chance;
use crate::event::Log;
use crate::harm::{Body, Dying};
use crate::participant::{Condition, Id};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::ruleset::Ruleset;

/// What the timers that are running were set by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OldRules {
    round_seconds: u64,
    stun_rounds: u64,
    dying_counts_rounds: bool,
}

impl From<&Ruleset> for OldRules {
    fn from(rules: &Ruleset) -> OldRules {
        OldRules {
            round_seconds: rules.time.round,
            stun_rounds: rules.stuns.rounds,
            dying_counts_rounds: rules.healing.dying_seconds.is_none(),
        }
    }
}

impl Condition {
    /// The timers that count rounds and not minutes.
    fn round_timers(&mut self, old: OldRules) -> Vec<&mut Time> {
        let Condition {
            living,
            machine,
            timed_penalties,
            motion,
            vehicle,
            site,
            powers,
            force,
            fired,
            comes_to_rest,
            ..
        } = self;
        let mut timers = Vec::new();
        if let Some(Dying::Rolling { next_roll, .. }) = &mut living.dying
            && old.dying_counts_rounds
        {
            timers.push(next_roll);
        }
        for stun in living.stuns.iter_mut().chain(&mut machine.stuns) {
            // An aftereffect is a stun that lasts for minutes.
            let usual_end = stun.since.after_rounds(old.stun_rounds, old.round_seconds);
            timers.extend(stun.bites_until.as_mut().filter(|until| **until <= usual_end));
        }
        timers.extend(timed_penalties.iter_mut().flat_map(|timed| [&mut timed.from, &mut timed.until]));
        timers.extend(motion.stalled_until.iter_mut().chain(comes_to_rest));
        for up in powers {
            timers.push(&mut up.costs_from);
            timers.extend(up.starts.as_mut().filter(|_| up.power.takes.is_none()));
            timers.extend(up.until.as_mut().filter(|_| up.power.seconds.is_none()));
        }
        timers.extend(
            force
                .struck_until
                .iter_mut()
                .chain(&mut force.wounded_until)
                .chain(force.raising.as_mut().map(|raising| &mut raising.next)),
        );
        timers.extend(fired.iter_mut().filter_map(|fired| fired.recent.as_mut()).map(|(_, until)| until));
        timers.extend(vehicle.controls.iter_mut().chain(&mut vehicle.frozen_until));
        timers.extend(vehicle.doom.as_mut().map(|(_, at)| at));
        timers.extend(site.ionized.as_mut().map(|(_, until)| until));
        timers.extend(site.fire.as_mut().and_then(|fire| fire.weakens_at.as_mut()));
        timers.extend(
            [&mut site.shields_off_until, &mut site.cleared_at, &mut site.collapse_check].into_iter().flatten(),
        );
        timers
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The referee already has the new rules.
    pub fn take_over_from(&mut self, old: OldRules) -> Result<(), Halt> {
        if old.round_seconds != self.rules.time.round {
            self.keep_counts_of_rounds(old);
        }
        let everyone: Vec<Id> = self.scene.participants().map(|one| one.id).collect();
        everyone.into_iter().try_for_each(|who| self.reconsider_harm(who))
    }

    /// Whatever had three rounds to go still has three, and the fifth round of a fight is still the fifth.
    fn keep_counts_of_rounds(&mut self, old: OldRules) {
        let (now, rules) = (self.now(), self.rules);
        for participant in self.scene.participants_mut().iter_mut().map(Arc::make_mut) {
            for due in participant.condition.round_timers(old).into_iter().filter(|due| **due > now) {
                *due = rules.after_rounds(now, due.0.div_ceil(old.round_seconds) - now.0 / old.round_seconds);
            }
        }
        let world = self.scene.world_mut();
        let fight = world.fight.as_mut().map(|fight| &mut fight.rounds);
        for count in fight.into_iter().chain(world.chase.as_mut().map(|chase| &mut chase.rounds)) {
            count.carry_over(old.round_seconds, now);
        }
    }

    /// The same status may now kill, or put someone out, and what kept them alive may no longer do so.
    fn reconsider_harm(&mut self, who: Id) -> Result<(), Halt> {
        self.carry_harm_over(who)?;
        if !self.scene[who].sheet.kind().is_being() || self.entity(who).is_dead() {
            return Ok(());
        }
        let (kills, starting) =
            (self.entity(who).layer(Body::Living).rung().dying, Dying::starting(self.rules, self.now()));
        let dying = &mut self.harm(who, Body::Living).dying;
        *dying = kills.then(|| dying.unwrap_or(starting));
        self.mind_care(who)?;
        self.mind_consciousness(who, Body::Living)?;
        if !self.entity(who).is_conscious() {
            self.drop_all_powers(who)?;
        }
        Ok(())
    }
}
