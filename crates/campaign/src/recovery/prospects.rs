//! What a remedy is likely to come to.

use std::borrow::Cow;
use std::collections::BTreeMap;

use wilddie_language::games::called;
use wilddie_language::phrases::{count, percent};
use wilddie_odds::{Budget, Outlook, Success, endings};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::healing::{Remedy, Subject};
use wilddie_rules::participant::Id;
use wilddie_rules::referee::Authority;
use wilddie_rules::refusal::Refusal;
use wilddie_rules::rounds::RoundCommand;

use super::ways::{Course, Way, start};
use crate::view::Prospects;

pub(super) fn first_roll(patient: Entity, command: &Command) -> Result<Option<Success>, Refusal> {
    Ok(endings(&outlook(patient, command), |_, _| {})?.0)
}

/// With what better and worse would mean.
pub(super) fn prospects(patient: Entity, by: Id, way: &Way) -> Option<(Prospects, Option<String>, Vec<String>)> {
    let mut steps = vec![start(patient.id, by, &way.course, true)];
    let mut scene = Cow::Borrowed(patient.scene);
    if matches!(way.course, Course::Rest(_) | Course::Helped(Remedy::Surgery)) {
        steps.push(Command::Round(RoundCommand::WaitFor(vec![patient.id])));
        // Or the wait would end with the repair of their armor, say, and not with the roll to heal.
        scene.to_mut()[patient.id].condition.care.treatments.retain(|treatment| treatment.subject == Subject::FLESH);
    }
    let patient = Entity::new(&scene, patient.rules, &scene[patient.id]);
    let world = &patient.scene.world;
    let (mut prospects, mut seconds, mut cost) = (Prospects::default(), 0.0, 0.0);
    let mut regained = 0.0;
    let (mut gains, mut losses) = (BTreeMap::new(), BTreeMap::new());
    let (_, trials) = endings(&outlook(patient, &Command::each(steps)), |end, chance| {
        let after = Entity::new(end, patient.rules, &end[patient.id]);
        if let Some(layer) = after.layers().find(|layer| layer.status() > patient.layer(layer.body).status()) {
            *losses.entry(layer.status()).or_insert(0.0) += chance;
            prospects.worse += chance;
        } else if is_better(patient, after, way) {
            *gains.entry(gain(patient, after, way)).or_insert(0.0) += chance;
            prospects.better += chance;
            regained += chance * (f64::from(points_left(after)) - f64::from(points_left(patient)));
            seconds += chance * end.world.now.since(world.now) as f64;
            cost += chance * (end.world.spent - world.spent) as f64;
        }
    })
    .ok()?;
    let mean = |sum: f64| if prospects.better > 0.0 { (sum / prospects.better).round() as u64 } else { 0 };
    let cost = Some(mean(cost)).filter(|&cost| cost > 0);
    let likeliest = gains.into_iter().max_by(|(_, one), (_, other)| f64::total_cmp(one, other)).map(|(gain, _)| gain);
    let by_points = (regained > 0.0).then(|| format!("about {} back", count(mean(regained) as i64, "Body Point")));
    let likeliest = by_points.or(likeliest);
    let risks = losses
        .into_iter()
        .rev()
        .map(|(status, chance)| format!("{} {}", percent(chance), called(&patient.rules.game.words, status)));
    Some((Prospects { seconds: mean(seconds), cost, exact: trials.is_none(), ..prospects }, likeliest, risks.collect()))
}

fn points_left(one: Entity) -> u32 {
    one.body_points().map_or(0, |points| points.left)
}

/// What has been achieved for someone who is better off.
fn gain(before: Entity, after: Entity, way: &Way) -> String {
    let (old, new) = (before.status_of(&way.subject), after.status_of(&way.subject));
    match (&way.course, new) {
        (Course::Helped(Remedy::Stabilize), _) => "no death rolls, for now".to_owned(),
        (Course::Helped(Remedy::Revive | Remedy::Reboot), _) => "awake".to_owned(),
        (Course::Helped(Remedy::Mecpac), _) => "can repair itself again".to_owned(),
        (Course::Helped(Remedy::Install { .. }), _) => "has a body".to_owned(),
        (Course::Helped(Remedy::Medpac(_)), _) if new == old => "stuns cleared".to_owned(),
        (_, Some(status)) if status.degree() > 0 => format!("better, but {}", called(&after.rules.game.words, status)),
        _ if way.subject == Subject::FLESH => "healthy".to_owned(),
        _ if after.is_vehicle() && !after.ailments().is_empty() => "repaired".to_owned(),
        _ => "as good as new".to_owned(),
    }
}

/// A remedy is judged by what it is for: bacta that fails is not redeemed by the stuns that fade meanwhile.
fn is_better(before: Entity, after: Entity, way: &Way) -> bool {
    let (old, new) = (&before.condition, &after.condition);
    match way.course {
        Course::Helped(Remedy::Stabilize) => new.living.dying != old.living.dying,
        Course::Helped(Remedy::Revive) => new.living.knockouts.is_empty(),
        Course::Helped(Remedy::Reboot) => new.machine.knockouts.is_empty(),
        Course::Helped(Remedy::Medpac(_)) | Course::Rest(_) if points_left(after) > points_left(before) => true,
        Course::Helped(Remedy::Medpac(_)) => new.care.medpacs.worked,
        Course::Helped(Remedy::Mecpac) => new.care.droid.self_repairs == 0,
        Course::Helped(Remedy::Repair(_)) => new.care.retries.iter().all(|retry| retry.subject != way.subject),
        Course::Helped(Remedy::Install { .. }) => after.is_inside(),
        _ => after.status_of(&way.subject) < before.status_of(&way.subject),
    }
}

fn outlook<'a>(patient: Entity<'a>, command: &'a Command) -> Outlook<'a> {
    let Entity { scene, rules, .. } = patient;
    Outlook { scene, rules, command, authority: Authority::Rules, choices: &[], times: 1, budget: Budget::GLANCE }
}
