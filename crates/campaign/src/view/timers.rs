//! What falls due for a participant, in words.

use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::harm::stun;
use wilddie_language::healing::method;
use wilddie_language::phrases::{count, span};
use wilddie_language::vehicles::doom;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::Body;
use wilddie_rules::rounds::Timer;

/// In a fight, a longer time is still told in minutes.
const MOST_ROUNDS_COUNTED: u64 = 24;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TimerView {
    /// For people to read: `wakes`.
    pub what: String,
    /// From now.
    pub seconds: u64,
    /// The same in rounds, while those are being counted.
    #[serde(skip)]
    pub rounds: Option<u64>,
    /// A life hangs on it.
    #[serde(skip)]
    pub is_urgent: bool,
}

impl TimerView {
    /// `wakes in 4 min`.
    pub fn summary(&self) -> String {
        format!(
            "{} in {}",
            self.what,
            self.rounds.map_or_else(|| span(self.seconds), |rounds| count(rounds as i64, "round"))
        )
    }
}

/// A short time in rounds, while those are being counted.
pub(super) fn in_rounds(entity: Entity, seconds: u64) -> Option<u64> {
    Some(seconds.div_ceil(entity.rules.time.round))
        .filter(|&rounds| entity.scene.counts_actions() && rounds <= MOST_ROUNDS_COUNTED)
}

/// Of each kind only the one that a GM cares about: the last knockout to end, and otherwise the first.
pub(super) fn timers(entity: Entity) -> Vec<TimerView> {
    let mut timers = entity.timers();
    let is_instant = |name| entity.condition.powers.iter().any(|up| up.name == name && up.power.is_instant());
    timers.retain(|(_, timer)| !matches!(timer, Timer::PowerEnds(name) if is_instant(name.clone())));
    timers.sort();
    let mut views: Vec<TimerView> = Vec::new();
    for (place, (due, timer)) in timers.iter().enumerate() {
        let what = match timer {
            Timer::TreatmentEnds(subject) => {
                format!(
                    "{} ends",
                    entity.treatment(subject).map_or("treatment", |treatment| method(entity.rules, treatment.method))
                )
            }
            Timer::DeathRoll => "death roll".to_owned(),
            Timer::StabilityEnds => "dies".to_owned(),
            Timer::StunPenaltyEnds(body) => format!("{} penalty ends", stun(entity.layer(*body).is_ionized())),
            Timer::StunClears(body) => format!("{} clears", stun(entity.layer(*body).is_ionized())),
            Timer::KnockoutEnds(body) => {
                if entity.layer(*body).is_up()
                    || entity.layer(*body).rung().helpless
                    || timers[place + 1..].iter().any(|(_, later)| later == timer)
                {
                    continue;
                }
                if *body == Body::Machine { "restarts" } else { "wakes" }.to_owned()
            }
            Timer::EffectEnds(label) => format!("{label} ends"),
            Timer::PowerStarts(power) => format!("{power} takes effect"),
            // What lasts only this round has its tag.
            Timer::PowerEnds(_)
                if due.since(entity.now()) <= entity.rules.time.round && !entity.scene.counts_actions() =>
            {
                continue;
            }
            Timer::PowerEnds(power) => format!("{power} ends"),
            Timer::RestEnds => "healing roll".to_owned(),
            Timer::TimedPenaltyEnds | Timer::ComesToRest | Timer::RaisingLapses => continue,
            Timer::StallEnds => if entity.is_vehicle() { "can move" } else { "can act" }.to_owned(),
            Timer::SystemsReturn => "systems return".to_owned(),
            Timer::Passable => "passable".to_owned(),
            Timer::Burns => "weakens".to_owned(),
            Timer::BurnsOut => "burns out".to_owned(),
            Timer::Detonates => "charge goes off".to_owned(),
            Timer::CollapseCheck => "collapse check".to_owned(),
            Timer::Rested => "rested".to_owned(),
            Timer::Jump => if entity.is_in_hyperspace() { "comes out" } else { "jumps" }.to_owned(),
            Timer::Doom => entity.condition.vehicle.doom.map_or("", |(fate, _)| doom(fate)).to_owned(),
            Timer::ControlsRecover if entity.condition.vehicle.frozen_until > Some(*due) => {
                "penalty to controls ends".to_owned()
            }
            Timer::ControlsRecover => "controls recover".to_owned(),
        };
        if views.iter().all(|view| view.what != what) {
            let seconds = due.since(entity.now());
            let rounds = in_rounds(entity, seconds);
            let is_urgent = matches!(
                timer,
                Timer::DeathRoll | Timer::StabilityEnds | Timer::Doom | Timer::Detonates | Timer::CollapseCheck
            ) || (*timer == Timer::Jump && !entity.is_in_hyperspace());
            views.push(TimerView { what, seconds, rounds, is_urgent });
        }
    }
    views
}
