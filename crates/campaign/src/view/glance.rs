//! What a GM should see of a participant at a glance.

use wilddie_language::checks::effect_on;
use wilddie_language::games::called;
use wilddie_language::harm::stun;
use wilddie_language::phrases::{count, spoken};
use wilddie_rules::combat::ReactionKind;
use wilddie_rules::entity::Entity;
use wilddie_rules::force::Raised;
use wilddie_rules::harm::{Body, Dying, Layer, Status};
use wilddie_rules::healing::{Manner, Subject};
use wilddie_rules::movement::{Gait, Speed};
use wilddie_rules::sheet::{Kind, Shields};
use wilddie_rules::vehicles::System;

use super::TimerView;
use super::entity::EntityView;

/// What kind of thing a remark says, from the most urgent to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sign {
    Peril,
    Trapped,
    Fire,
    Seat,
    Harm,
    Timer,
    Stance,
}

#[derive(Clone, Debug)]
pub struct Remark {
    pub sign: Sign,
    pub text: String,
}

impl EntityView {
    /// How it is, in a word or two. Someone who is out cold is never just "healthy".
    pub fn headline(&self) -> String {
        match (self.out, self.why_down) {
            (Some(departure), _) if !self.dead && !self.is_in_hyperspace => spoken(departure),
            (_, Some(why)) => why.to_owned(),
            _ if self.status == Status::Healthy
                && let Some(state) = self.short_of_a_wound =>
            {
                state.to_owned()
            }
            _ => self.status_word(),
        }
    }

    /// Its status, as the game calls it.
    pub fn status_word(&self) -> String {
        called(&self.sheet.words, self.status)
    }

    /// All that the headline leaves out, the most urgent first.
    pub fn remarks(&self) -> Vec<Remark> {
        let (headline, status) = (self.headline(), self.status_word());
        let is_hurt = self.ladder.first() != Some(&self.status);
        let sign = |timer: &TimerView| if timer.is_urgent { Sign::Peril } else { Sign::Timer };
        let timers = self.timers.iter().map(|timer| Remark { sign: sign(timer), text: timer.summary() });
        let mut remarks: Vec<Remark> = signed(Sign::Harm, is_hurt.then_some(status)).collect();
        remarks.extend(self.tags.iter().cloned().chain(timers));
        remarks.retain(|remark| remark.text != headline);
        remarks.sort_by_key(|remark| remark.sign);
        remarks
    }
}

/// For someone whose status alone would not show that they are down.
pub(super) fn why_down(entity: Entity) -> Option<&'static str> {
    if entity.is_in_hyperspace() {
        return Some("in hyperspace");
    }
    let is_plain = entity.is_conscious() || entity.is_dead() || entity.main_layer().rung().helpless;
    let why = if entity.has(Body::Living) && !entity.is_aware() { "unconscious" } else { "shut down" };
    (entity.sheet.kind().is_being() && !is_plain).then_some(why)
}

/// For someone whom it would be wrong to call healthy, though they have no wound level.
pub(crate) fn short_of_a_wound(entity: Entity) -> Option<&'static str> {
    if entity.is_only_stunned() { Some("stunned") } else { entity.is_hurt().then_some("hurt") }
}

fn signed(sign: Sign, texts: impl IntoIterator<Item = String>) -> impl Iterator<Item = Remark> {
    texts.into_iter().map(move |text| Remark { sign, text })
}

pub(super) fn tags(entity: Entity) -> Vec<Remark> {
    let condition = &entity.participant.condition;
    if entity.sheet.kind().is_site() {
        let fire = signed(Sign::Fire, condition.site.fire.map(|fire| format!("{} fire", fire.blaze)));
        let structure = signed(Sign::Stance, (!entity.is_dead()).then(|| format!("Structure {}", entity.strength())));
        return structure.chain(signed(Sign::Harm, [site(entity), systems(entity)].concat())).chain(fire).collect();
    }
    signed(Sign::Harm, condition.departed.filter(|_| !entity.conveyance().is_in_hyperspace()).map(spoken))
        .chain(signed(Sign::Peril, entity.is_runaway().then(|| "nobody is steering".to_owned())))
        .chain(signed(Sign::Seat, seat(entity)))
        .chain(signed(Sign::Trapped, condition.trapped.map(|_| "trapped".to_owned())))
        .chain(signed(Sign::Trapped, entity.holder().map(|holder| format!("held by {}", holder.name))))
        .chain(signed(Sign::Stance, motion(entity)))
        .chain(signed(Sign::Harm, [systems(entity), harm(entity), care(entity)].concat()))
        .chain(signed(Sign::Stance, stance(entity)))
        .collect()
}

fn site(site: Entity) -> Vec<String> {
    let (state, standing) = (&site.condition.site, !site.is_dead());
    let tags = [
        state.hole.filter(|_| standing).map(|_| "breached".to_owned()),
        state.vented.then(|| "open to the vacuum".to_owned()),
        (site.sheet.kind() == Kind::Section && site.status() == Status::SeverelyDamaged).then(|| "may fall".to_owned()),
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

fn seat(entity: Entity) -> Option<String> {
    let (place, host) = entity.condition.place.zip(entity.host())?;
    Some(if host.sheet.kind().is_site() {
        format!("in {}", host.name)
    } else {
        format!("{} of {}", wilddie_language::vehicles::seat(place.seat), host.name)
    })
}

fn motion(entity: Entity) -> Vec<String> {
    let mut tags = Vec::new();
    tags.extend((entity.speed() > Speed::Stopped).then(|| format!("{} speed", entity.speed())));
    tags.extend(match entity.gait() {
        Gait::Run => None,
        Gait::Swim => Some("swimming".to_owned()),
        Gait::Climb => Some("climbing".to_owned()),
    });
    tags.extend((entity.condition.vehicle.flying && !entity.is_in_space()).then(|| "flying".to_owned()));
    tags.extend(entity.is_overloaded().then(|| "overloaded".to_owned()));
    tags
}

fn systems(entity: Entity) -> Vec<String> {
    let state = &entity.condition.vehicle;
    let damaged = entity.damaged_systems().map(|system| match system {
        System::Breakdown => "broken down".to_owned(),
        System::Hyperdrive => format!("hyperdrive {}", spoken(entity.hyperdrive_status())),
        System::Generator => "generator off".to_owned(),
        System::Drive if entity.is_starship() => "drives destroyed".to_owned(),
        System::Drive => "no power".to_owned(),
        System::Moves => format!("-{}", count(state.lost_moves, "Move")),
        System::Maneuverability => format!("maneuverability {}", (-state.lost_maneuverability.pool()).signed()),
        System::Shields => format!("shields {}", (-entity.lost_shields().pool()).signed()),
    });
    let mut tags = Vec::from_iter(entity.is_frozen().then(|| "frozen".to_owned()));
    tags.extend((!state.controls.is_empty()).then(|| format!("controls -{}D", state.controls.len())));
    tags.extend(damaged);
    for weapon in entity.sheet.weapons.iter().filter(|_| entity.is_vehicle()) {
        tags.extend(match (weapon.working(), weapon.mount.count()) {
            (0, _) => Some(format!("{} out", weapon.name)),
            (working, all) => (working < all).then(|| format!("{} {working}/{all}", weapon.name)),
        });
    }
    tags
}

fn harm(entity: Entity) -> Vec<String> {
    let (condition, kind) = (&entity.participant.condition, entity.sheet.kind());
    let (living, machine) = (entity.layer(Body::Living), entity.layer(Body::Machine));
    let mut tags = Vec::new();
    tags.extend(entity.body_points().map(|points| format!("{}/{} Body Points", points.left, points.max)));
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
    tags.extend(
        (kind.is_being() && entity.sheet.shields != Shields::NONE).then(|| format!("shields {}", entity.shields())),
    );
    tags.extend(condition.care.droid.obliterated.then(|| "nearly obliterated".to_owned()));
    let is_counted = |layer: &Layer| {
        !layer.harm().stuns.is_empty() && (layer.body == Body::Machine || !entity.rules.options.stunned_is_a_level)
    };
    for layer in entity.layers().filter(is_counted) {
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
        None => condition.resting_since.filter(|_| entity.status().degree() > 0 || entity.is_hurt()).map(|_| "resting"),
    };
    let words = stable.then_some("stable").into_iter().chain(rest).chain(entity.occupation().map(|_| "busy"));
    words.chain(condition.care.doses.iter().map(|(name, _)| &**name)).map(str::to_owned).collect()
}

/// Powers that are in force, each with what it adds.
fn force(entity: Entity) -> Vec<String> {
    let tag = |up: &Raised| {
        let is_felt = entity.powers_felt().any(|felt| felt == up);
        let modifiers: Vec<String> =
            up.modifiers().filter(|_| is_felt).map(|(on, by)| format!(" {}", effect_on(by, on))).collect();
        format!("{}{}", up.name, modifiers.join(","))
    };
    let in_force = entity.condition.powers.iter().filter(|up| up.starts.is_none() && !up.power.is_instant()).map(tag);
    in_force.chain(entity.raising().map(|raising| format!("raising {}", raising.power))).collect()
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
    for reaction in [ReactionKind::Dodge, ReactionKind::Parry].into_iter().filter_map(|kind| entity.standing(kind)) {
        tags.push(format!("{}{} {}", if reaction.full { "full " } else { "" }, reaction.kind, reaction.total));
    }
    let raised = round.arcs.keys().map(|&arc| (arc, entity.shields_on(arc))).filter(|(_, dice)| dice.in_pips() > 0);
    tags.extend(raised.map(|(arc, dice)| format!("{arc} shields {dice}")));
    tags.extend((awake && entity.is_delaying()).then(|| "delaying".to_owned()));
    tags.extend(round.force_point.then(|| entity.rules.game.words.point.to_string()));
    tags.extend((awake && entity.is_surprised()).then(|| "surprised".to_owned()));
    tags.extend(force(entity));
    let name = |who| entity.other(who).map_or("someone", |one| &one.participant.name);
    // The short word stands alone, so that a long name never crowds it out.
    tags.extend(condition.held_by.into_iter().flat_map(|holder| ["held".to_owned(), format!("by {}", name(holder))]));
    tags.extend(condition.holding.into_iter().flat_map(|held| ["holding".to_owned(), name(held).to_owned()]));
    if let Some(aim) = condition.aim {
        let bonus = Some(entity.aim_bonus(aim.target)).filter(|bonus| !bonus.is_zero());
        tags.push(bonus.map_or("aiming".to_owned(), |bonus| format!("aiming {}", bonus.signed())));
        tags.push(format!("at {}", name(aim.target)));
    }
    let loads = entity
        .sheet
        .weapons
        .iter()
        .filter_map(|one| Some((&one.name, entity.shots_left(one).filter(|&left| Some(left) < one.ammo)?)));
    tags.extend(loads.map(|(weapon, left)| {
        if left == 0 { format!("{weapon} empty") } else { format!("{weapon}: {}", count(left, "shot")) }
    }));
    tags.extend(
        condition.effects.iter().map(|effect| format!("{} {}", effect.label, effect_on(effect.modifier, &effect.on))),
    );
    tags
}
