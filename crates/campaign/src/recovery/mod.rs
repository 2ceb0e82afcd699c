//! Every way to mend a casualty, side by side. Each is tried on the rules themselves: what they refuse is left out
//! or shown as barred, and the figures are the odds of the very command that is offered.

mod prospects;
mod ways;

use std::cmp::Reverse;

use wilddie_language::names;
use wilddie_language::narrator::Narrator;
use wilddie_language::phrases::spoken;
use wilddie_language::printer::Printer;
use wilddie_odds::Success;
use wilddie_rules::checks::CheckRefusal;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::Body;
use wilddie_rules::healing::{Barred, HealingRefusal};
use wilddie_rules::participant::Id;
use wilddie_rules::refusal::{Refusal, Unable};

use self::prospects::{first_roll, prospects};
use self::ways::{Course, Way, lacks_a_body, start, ways};
use crate::view::{CasualtyView, EntityView, RecoveryView, RemedyView};
use crate::{Error, Snapshot};

const MOST_CASUALTIES: usize = 30;
const MOST_HELPERS: usize = 8;

impl Snapshot {
    pub fn recovery(&self, who: Option<&str>, by: Option<&str>) -> Result<RecoveryView, Error> {
        let (scene, rules) = (&self.state.scene, &self.state.rules);
        let by = by.map(|by| names::one(scene, by)).transpose()?;
        let everyone = || Ok(scene.on_stage().map(|one| one.id).collect());
        let named: Vec<Id> = who.map_or_else(everyone, |who| names::several(scene, who))?;
        let mut hurt: Vec<Entity> = named.iter().map(|&who| Entity::new(scene, rules, &scene[who])).collect();
        hurt.retain(|entity| entity.is_casualty() || lacks_a_body(*entity));
        hurt.sort_by_key(|entity| Reverse((entity.condition.living.dying.is_some(), entity.casting.role)));
        Ok(RecoveryView {
            casualties: hurt.iter().take(MOST_CASUALTIES).map(|&patient| casualty(patient, by)).collect(),
            more: hurt.len().saturating_sub(MOST_CASUALTIES),
            spent: scene.world.spent,
            words: rules.game.words.clone(),
        })
    }
}

fn casualty(patient: Entity, by: Option<Id>) -> CasualtyView {
    let view = EntityView::new(patient.scene, patient.rules, patient.participant);
    let helpers = by.map_or_else(|| helpers(patient), |by| vec![by]);
    CasualtyView {
        remarks: view
            .tags
            .into_iter()
            .map(|tag| tag.text)
            .chain(view.timers.iter().map(|timer| timer.summary()))
            .collect(),
        name: view.name,
        status: view.status,
        remedies: ways(patient).iter().filter_map(|way| offer(patient, way, &helpers)).collect(),
    }
}

/// Their own side. A prisoner, whose side is all down, is helped by the party; the party by no enemy.
fn helpers(patient: Entity) -> Vec<Id> {
    let beings = patient.scene.on_stage().map(|one| Entity::new(patient.scene, patient.rules, one));
    let mut able: Vec<Entity> = beings
        .filter(|entity| entity.id != patient.id && entity.sheet.kind().is_being() && entity.is_stirring())
        .collect();
    let is_ally = |entity: &Entity| entity.casting.side == patient.casting.side;
    let has_ally = able.iter().any(is_ally);
    let is_captor = |entity: &Entity| entity.casting.scene.is_none() && patient.casting.scene.is_some();
    able.retain(|entity| if has_ally { is_ally(entity) } else { is_captor(entity) });
    able.sort_by_key(|entity| Reverse(entity.casting.role));
    able.dedup_by(|one, other| {
        one.sheet == other.sheet && one.supplies == other.supplies && one.penalties() == other.penalties()
    });
    able.iter()
        .take(MOST_HELPERS)
        .map(|entity| entity.id)
        .chain(patient.sheet.kind().is_being().then_some(patient.id))
        .collect()
}

/// `None` for a way that does not fit the patient at all.
fn offer(patient: Entity, way: &Way, helpers: &[Id]) -> Option<RemedyView> {
    let (scene, rules) = (patient.scene, patient.rules);
    let helpers = if matches!(way.course, Course::Helped(_)) { helpers } else { &[patient.id] };
    let tries = helpers.iter().map(|&by| (by, first_roll(patient, &start(patient.id, by, &way.course, false))));
    // Of equals, the first; and of refusals, one that says what the rules bar.
    let rank = |tried: &Result<Option<Success>, Refusal>| match tried {
        Ok(success) => success.map_or(1.0, |success| success.chance),
        Err(Refusal::Unable(_, Unable::Barred(Barred::NotOnOneself))) => -2.0,
        Err(Refusal::Unable(_, Unable::Barred(_))) => -1.0,
        Err(Refusal::Unable(_, Unable::Untreatable(_))) => -1.5,
        Err(_) => -3.0,
    };
    let (by, tried) = tries.rev().max_by(|one, other| rank(&one.1).total_cmp(&rank(&other.1)))?;
    let barred = match &tried {
        Ok(_) => None,
        Err(Refusal::Unable(_, Unable::Untreatable(_)) | Refusal::Healing(HealingRefusal::NotInThisGame(_))) => {
            return None;
        }
        Err(Refusal::Check(CheckRefusal::Untrained(_, skill))) if helpers.len() > 1 => {
            Some(format!("nobody who can help has learnt {skill}"))
        }
        Err(refusal) => Some(Narrator::new(rules, scene, scene).refusal(refusal).message),
    };

    let outlook = tried.as_ref().ok().and_then(|_| prospects(patient, by, way));
    let (prospects, achieves, risks) =
        outlook.map_or_else(Default::default, |(odds, good, bad)| (Some(odds), good, bad));
    let attempt = tried.ok().flatten().map(|success| success.attempt);
    let roll = match way.course {
        Course::Rest(_) => Some(format!(
            "{}, when the rest is over",
            patient.layer(Body::Living).hardiness(rules.options.healing_roll).0
        )),
        _ => attempt.map(|roll| {
            let against = roll.difficulty.map(|number| format!(" against {number}")).unwrap_or_default();
            format!("{} {}{against}", spoken(roll.name), roll.hand.code())
        }),
    };
    if prospects.is_some_and(|prospects| prospects.exact && prospects.better == 0.0) {
        return None;
    }
    Some(RemedyView {
        name: way.name.clone(),
        command: Printer::new(scene, rules).print(&start(patient.id, by, &way.course, false))?.line(),
        by: (matches!(way.course, Course::Helped(_)) && barred.is_none()).then(|| scene[by].name.to_string()),
        roll,
        achieves,
        risks,
        prospects,
        barred,
        takes: way.course.takes(rules),
    })
}
