use serde::Serialize;
use utoipa::ToSchema;
use wilddie_rules::internal::{Being, Body, Participant, Ruleset, Scene, Time, Timer};

use super::{SheetView, strings};
use crate::wording::{count, effect_on, part, span, spoken, unable};

/// A character, creature or droid as it stands now.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct BeingView {
    /// It never changes, and is never used again.
    pub id: u32,
    pub name: String,
    /// `extra`, `important` or `pc`.
    pub role: String,
    pub side: String,
    pub group: Option<String>,
    pub hidden: bool,
    /// The scene that it belongs to. The party has none.
    pub scene: Option<String>,
    pub on_stage: bool,

    pub status: String,
    /// All that now lowers a skill roll.
    pub penalty: String,
    /// The reasons for it, for people to read.
    pub penalties: Vec<String>,
    pub conscious: bool,
    pub prone: bool,
    pub can_act: bool,
    /// `fled` or `surrendered`.
    pub out: Option<String>,
    pub resting: bool,
    pub top_speed: String,
    pub stuns: usize,
    pub ionizations: usize,
    /// Before armor.
    pub resistance: String,
    pub strength_damage: String,
    /// In medium objects.
    pub carry: i32,
    pub cover: Option<String>,
    pub actions_declared: u32,
    pub actions_taken: u32,
    /// The totals that stand for this round.
    pub dodge: Option<i32>,
    pub parry: Option<i32>,
    pub effects: Vec<EffectView>,
    pub kept_up: Vec<String>,
    /// The soonest first.
    pub timers: Vec<TimerView>,
    #[serde(flatten)]
    pub sheet: SheetView,

    /// Every status that it can have, from best to worst.
    #[serde(skip)]
    pub ladder: Vec<String>,
    #[serde(skip)]
    pub dead: bool,
    /// Why it cannot act, to follow its name.
    #[serde(skip)]
    pub cannot_act: Option<String>,
    #[serde(skip)]
    pub parried_bolts: usize,
    #[serde(skip)]
    pub uses_the_force: bool,
    /// Whatever else a GM should see at a glance.
    #[serde(skip)]
    pub tags: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct EffectView {
    pub label: String,
    /// For people to read: `-1D on blaster`.
    pub modifier: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TimerView {
    /// For people to read: `wakes`.
    pub what: String,
    /// From now.
    pub seconds: u64,
}

impl TimerView {
    /// `wakes in 4 min`.
    pub fn summary(&self) -> String {
        format!("{} in {}", self.what, span(self.seconds))
    }
}

impl BeingView {
    pub(crate) fn new(scene: &Scene, rules: &Ruleset, participant: &Participant) -> BeingView {
        let being = Being::new(scene, rules, participant);
        let Participant { casting, condition, .. } = participant;
        let (machine, penalties) = (being.body() == Body::Machine, being.penalties());
        let mut sheet = SheetView::new(&participant.sheet, rules);
        sheet.armor.physical = being.protection().physical.to_string();
        sheet.armor.energy = being.protection().energy.to_string();
        sheet.armor.status = condition.armor.status.map(|status| status.to_string());
        let effects = condition.effects.iter();
        BeingView {
            id: participant.id.0,
            name: participant.name.to_string(),
            role: casting.role.to_string(),
            side: casting.side.to_string(),
            group: casting.group.as_deref().map(str::to_owned),
            hidden: casting.hidden,
            scene: casting.scene.as_deref().map(str::to_owned),
            on_stage: scene.is_on_stage(participant),
            status: being.status().to_string(),
            penalty: penalties.sum().to_string(),
            penalties: penalties.iter().map(part).collect(),
            conscious: being.is_conscious(),
            prone: condition.prone,
            can_act: being.can_act(),
            out: condition.departed.map(|departure| departure.to_string()),
            resting: condition.resting_since.is_some(),
            top_speed: being.top_speed().to_string(),
            stuns: if machine { 0 } else { condition.harm.stuns.len() },
            ionizations: if machine { condition.harm.stuns.len() } else { 0 },
            resistance: being.resistance().to_string(),
            strength_damage: being.strength_damage().to_string(),
            carry: being.carry(),
            cover: condition.shelter.cover.map(|cover| cover.to_string()),
            actions_declared: condition.round.declared,
            actions_taken: condition.round.taken,
            dodge: condition.round.dodge.map(|dodge| dodge.total),
            parry: condition.round.parry.map(|parry| parry.total),
            effects: effects
                .map(|one| EffectView { label: one.label.to_string(), modifier: effect_on(one.modifier, &one.on) })
                .collect(),
            kept_up: strings(condition.powers.iter().map(|up| &up.name)),
            timers: timers(being),
            sheet,
            ladder: strings(being.statuses()),
            dead: being.is_dead(),
            cannot_act: being.objection().map(|why| unable(&why, scene)),
            parried_bolts: condition.round.bolts.len(),
            uses_the_force: rules.skills.force.iter().any(|skill| participant.sheet.skills.contains_key(skill)),
            tags: if being.is_dead() { Vec::new() } else { tags(being) },
        }
    }
}

/// Of each kind only the one that a GM cares about: the last knockout to end, and otherwise the first.
fn timers(being: Being) -> Vec<TimerView> {
    let mut timers: Vec<(Time, Timer)> = being.timers();
    timers.sort();
    let wakes = timers.iter().rposition(|(_, timer)| *timer == Timer::KnockoutEnds).filter(|_| !being.rung().helpless);
    let (stun, wake) = if being.body() == Body::Machine { ("ionization", "restarts") } else { ("stun", "wakes") };
    let mut views: Vec<TimerView> = Vec::new();
    for (place, (due, timer)) in timers.into_iter().enumerate() {
        let what = match timer {
            Timer::DeathRoll => "death roll".to_owned(),
            Timer::StunPenaltyEnds => format!("{stun} penalty ends"),
            Timer::StunClears => format!("{stun} clears"),
            Timer::KnockoutEnds if wakes == Some(place) => wake.to_owned(),
            Timer::KnockoutEnds => continue,
            Timer::EffectEnds(label) => format!("{label} ends"),
        };
        if views.iter().all(|view| view.what != what) {
            views.push(TimerView { what, seconds: due.since(being.now()) });
        }
    }
    views
}

fn tags(being: Being) -> Vec<String> {
    let condition = &being.participant.condition;
    let (round, shelter, awake) = (&condition.round, condition.shelter, being.is_conscious());
    let (stun, out) = if being.body() == Body::Machine { ("ionization", "shut down") } else { ("stun", "unconscious") };
    let stuns = condition.harm.stuns.len();
    let mut tags = Vec::from_iter(condition.departed.map(spoken));
    tags.extend((!awake).then(|| out.to_owned()));
    tags.extend((stuns > 0).then(|| format!("{stun}s {stuns}/{}", being.stun_limit())));
    tags.extend((awake && condition.prone).then(|| "prone".to_owned()));
    tags.extend((awake && round.lost).then(|| "round lost".to_owned()));
    tags.extend(condition.resting_since.map(|_| "resting".to_owned()));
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
    tags.extend(round.force_point.then(|| "Force Point".to_owned()));
    tags.extend((awake && being.is_surprised()).then(|| "surprised".to_owned()));
    tags.extend(condition.powers.iter().map(|up| up.name.to_string()));
    tags.extend(
        condition.effects.iter().map(|effect| format!("{} {}", effect.label, effect_on(effect.modifier, &effect.on))),
    );
    tags
}
