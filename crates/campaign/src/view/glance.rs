//! What a GM should see of a participant at a glance.

use wilddie_language::checks::effect_on;
use wilddie_language::harm::stun;
use wilddie_language::healing::method;
use wilddie_language::phrases::{count, spoken};
use wilddie_language::vehicles::doom;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::{Body, Dying, Status};
use wilddie_rules::healing::{Manner, Subject};
use wilddie_rules::movement::{Gait, Speed};
use wilddie_rules::rounds::Timer;
use wilddie_rules::sheet::Kind;
use wilddie_rules::vehicles::System;

use super::TimerView;

/// Of each kind only the one that a GM cares about: the last knockout to end, and otherwise the first.
pub(super) fn timers(entity: Entity) -> Vec<TimerView> {
    let mut timers = entity.timers();
    timers.sort();
    let mut views: Vec<TimerView> = Vec::new();
    for (place, (due, timer)) in timers.iter().enumerate() {
        let what = match timer {
            Timer::TreatmentEnds(subject) => {
                format!("{} ends", entity.treatment(subject).map_or("treatment", |treatment| method(treatment.method)))
            }
            Timer::DeathRoll => "death roll".to_owned(),
            Timer::StabilityEnds => "dies".to_owned(),
            Timer::StunPenaltyEnds(body) => format!("{} penalty ends", stun(entity.layer(*body).is_ionized())),
            Timer::StunClears(body) => format!("{} clears", stun(entity.layer(*body).is_ionized())),
            Timer::KnockoutEnds(body) => {
                if entity.layer(*body).rung().helpless || timers[place + 1..].iter().any(|(_, later)| later == timer) {
                    continue;
                }
                if *body == Body::Machine { "restarts" } else { "wakes" }.to_owned()
            }
            Timer::EffectEnds(label) => format!("{label} ends"),
            Timer::RestEnds => "healing roll".to_owned(),
            Timer::TimedPenaltyEnds | Timer::ComesToRest => continue,
            Timer::StallEnds => if entity.is_vehicle() { "can move" } else { "can act" }.to_owned(),
            Timer::SystemsReturn => "systems return".to_owned(),
            Timer::Passable => "passable".to_owned(),
            Timer::Burns => "weakens".to_owned(),
            Timer::BurnsOut => "burns out".to_owned(),
            Timer::Detonates => "charge goes off".to_owned(),
            Timer::CollapseCheck => "collapse check".to_owned(),
            Timer::Rested => "rested".to_owned(),
            Timer::Doom => entity.condition.vehicle.doom.map_or("", |(fate, _)| doom(fate)).to_owned(),
            Timer::ControlsRecover if entity.condition.vehicle.frozen_until > Some(*due) => {
                "penalty to controls ends".to_owned()
            }
            Timer::ControlsRecover => "controls recover".to_owned(),
        };
        if views.iter().all(|view| view.what != what) {
            views.push(TimerView { what, seconds: due.since(entity.now()) });
        }
    }
    views
}

pub(super) fn tags(entity: Entity) -> Vec<String> {
    if entity.sheet.kind.is_site() {
        return [site(entity), systems(entity)].concat();
    }
    let departed = entity.condition.departed.map(spoken);
    departed
        .into_iter()
        .chain(whereabouts(entity))
        .chain(systems(entity))
        .chain(harm(entity))
        .chain(care(entity))
        .chain(stance(entity))
        .collect()
}

fn site(site: Entity) -> Vec<String> {
    let (state, standing) = (&site.condition.site, !site.is_dead());
    let tags = [
        standing.then(|| format!("Structure {}", site.strength())),
        state.fire.map(|fire| format!("{} fire", fire.blaze)),
        state.hole.filter(|_| standing).map(|_| "breached".to_owned()),
        state.vented.then(|| "open to the vacuum".to_owned()),
        (site.sheet.kind == Kind::Section && site.status() == Status::SeverelyDamaged).then(|| "may fall".to_owned()),
        site.is_jammed().then(|| "jammed".to_owned()),
        state.ionized.map(|_| {
            if site.is_powered() {
                format!("systems {}", site.systems_penalty().signed())
            } else {
                "no power".to_owned()
            }
        }),
        state.shields_off_until.map(|_| "shields out".to_owned()),
    ];
    tags.into_iter().flatten().collect()
}

fn whereabouts(entity: Entity) -> Vec<String> {
    let mut tags = Vec::new();
    tags.extend(entity.condition.place.zip(entity.host()).map(|(place, host)| {
        if host.sheet.kind.is_site() { format!("in {}", host.name) } else { format!("{} of {}", place.seat, host.name) }
    }));
    tags.extend(entity.condition.trapped.map(|_| "trapped".to_owned()));
    tags.extend((entity.speed() > Speed::Stopped).then(|| format!("{} speed", entity.speed())));
    tags.extend(match entity.gait() {
        Gait::Run => None,
        Gait::Swim => Some("swimming".to_owned()),
        Gait::Climb => Some("climbing".to_owned()),
    });
    tags.extend(entity.condition.vehicle.flying.then(|| "flying".to_owned()));
    tags.extend(entity.is_overloaded().then(|| "overloaded".to_owned()));
    tags
}

fn systems(entity: Entity) -> Vec<String> {
    let state = &entity.condition.vehicle;
    let damaged = entity.damaged_systems().map(|system| match system {
        System::Breakdown => "broken down".to_owned(),
        System::Drive => "no power".to_owned(),
        System::Moves => format!("-{}", count(state.lost_moves, "Move")),
        System::Maneuverability => format!("maneuverability -{}", state.lost_maneuverability),
        System::Shields => format!("shields -{}", entity.lost_shields()),
    });
    let mut tags = Vec::from_iter(entity.is_frozen().then(|| "frozen".to_owned()));
    tags.extend((!state.controls.is_empty()).then(|| format!("controls -{}", entity.controls_penalty())));
    tags.extend(damaged);
    let guns = entity.sheet.weapons.iter().filter(|weapon| entity.is_vehicle() && weapon.is_broken());
    tags.extend(guns.map(|weapon| format!("{} out", weapon.name)));
    tags
}

fn harm(entity: Entity) -> Vec<String> {
    let (condition, kind) = (&entity.participant.condition, entity.sheet.kind);
    let (living, machine) = (entity.layer(Body::Living), entity.layer(Body::Machine));
    let mut tags = Vec::new();
    tags.extend((entity.has(Body::Living) && !entity.is_aware()).then(|| "unconscious".to_owned()));
    if kind == Kind::Mareen {
        tags.extend(condition.machine.status.map(|status| format!("suit {}", spoken(status))));
        tags.extend(
            (condition.suit.cosmetic > 0 && !machine.status().is_final())
                .then(|| format!("cosmetic {}", condition.suit.cosmetic)),
        );
    } else if kind == Kind::ShardDroid {
        tags.extend(condition.living.status.map(|_| format!("Shard {}", spoken(living.status()))));
    }
    tags.extend((!machine.is_up() && !condition.outside).then(|| "shut down".to_owned()));
    tags.extend(
        condition.outside.then(|| if kind == Kind::Mareen { "out of the suit" } else { "out of the body" }.to_owned()),
    );
    tags.extend((entity.sheet.shields.in_pips() > 0).then(|| format!("shields {}", entity.own_shields())));
    tags.extend(condition.care.droid.obliterated.then(|| "nearly obliterated".to_owned()));
    for layer in entity.layers().filter(|layer| !layer.harm().stuns.is_empty()) {
        tags.push(format!("{}s {}/{}", stun(layer.is_ionized()), layer.harm().stuns.len(), layer.stun_limit()));
    }
    for (subject, status) in entity.ailments() {
        tags.extend(if let Subject::Part(part) = subject { Some(format!("{part} {}", spoken(status))) } else { None });
    }
    tags
}

fn care(entity: Entity) -> Vec<String> {
    let condition = &entity.participant.condition;
    let stable = matches!(condition.living.dying, Some(Dying::Stabilized { .. } | Dying::InCare { .. }));
    let rest = match condition.care.recovery {
        Some(recovery) if recovery.surgical => Some("recovering from surgery"),
        Some(recovery) if recovery.manner() == Manner::Active => Some("healing on the move"),
        Some(_) => Some("resting"),
        None => condition.resting_since.filter(|_| entity.is_casualty()).map(|_| "resting"),
    };
    let words = stable.then_some("stable").into_iter().chain(rest).chain(entity.occupation().map(|_| "busy"));
    words.chain(condition.care.doses.iter().map(|(name, _)| &**name)).map(str::to_owned).collect()
}

fn stance(entity: Entity) -> Vec<String> {
    let condition = &entity.participant.condition;
    let (round, shelter, awake) = (&condition.round, condition.shelter, entity.is_stirring());
    let mut tags = Vec::new();
    tags.extend((awake && condition.prone).then(|| "prone".to_owned()));
    tags.extend((awake && round.lost).then(|| "round lost".to_owned()));
    tags.extend(shelter.cover.map(|cover| format!("{cover} cover")));
    tags.extend(shelter.smoke.map(|smoke| format!("{} smoke", spoken(smoke))));
    tags.extend(shelter.light.map(|light| format!("light: {light}")));
    if awake && round.declared > round.taken.max(1) {
        tags.push(format!("{} of {}", round.taken, count(round.declared, "action")));
    } else if awake && round.taken > 0 {
        tags.push(format!("{} taken", count(round.taken, "action")));
    }
    for reaction in round.dodge.iter().chain(&round.parry) {
        tags.push(format!("{}{} {}", if reaction.full { "full " } else { "" }, reaction.kind, reaction.total));
    }
    tags.extend((awake && entity.is_delaying()).then(|| "delaying".to_owned()));
    tags.extend(round.force_point.then(|| "Force Point".to_owned()));
    tags.extend((awake && entity.is_surprised()).then(|| "surprised".to_owned()));
    tags.extend(condition.powers.iter().map(|up| up.name.to_string()));
    tags.extend(
        condition.effects.iter().map(|effect| format!("{} {}", effect.label, effect_on(effect.modifier, &effect.on))),
    );
    tags
}
