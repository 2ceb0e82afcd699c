//! From the endings of a command to the odds of each participant's fate.

use std::collections::{BTreeMap, BTreeSet};

use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::Status;
use wilddie_rules::participant::{Condition, Id};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;
use wilddie_rules::starships::JumpResult;
use wilddie_rules::vehicles::VehicleState;

use crate::endings::{Summary, follow};
use crate::{Budget, NoOdds, Outlook, Progress, Success};

#[derive(Clone, Debug)]
pub struct Forecast {
    /// Of the command's own roll, where it has one; for a group, of its first.
    pub success: Option<Success>,
    /// For each target, or else for everyone who may end up otherwise than they are.
    pub fates: Vec<Fate>,
    /// `None` when the odds are exact.
    pub trials: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Fate {
    pub who: Id,
    /// The chance of each status of each of its bodies, its own first.
    pub bodies: Vec<BTreeMap<Status, f64>>,
    pub conscious: f64,
    /// The chance of having more stuns than now.
    pub stunned: f64,
    /// The Body Points that it loses on average, where it has them. Healing makes this negative.
    pub points_lost: Option<f64>,
    /// Of a wall, the chance that it has a hole.
    pub breached: f64,
    /// Those that have any chance.
    pub predicaments: BTreeMap<Predicament, f64>,
}

/// What may befall a vehicle that its status does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Predicament {
    Held,
    Frozen,
    Mishap,
    NoJump,
}

/// Those that it ends in, and did not start in.
fn predicaments(before: &VehicleState, after: &VehicleState) -> impl Iterator<Item = Predicament> + use<> {
    let jump = after.ship.jump.as_ref().filter(|_| after.ship.jump != before.ship.jump).map(|jump| jump.result);
    let all = [
        (after.held.is_some() && before.held.is_none()).then_some(Predicament::Held),
        (after.frozen_until > before.frozen_until).then_some(Predicament::Frozen),
        jump.filter(|&result| result != JumpResult::Arrives)
            .map(|result| if result == JumpResult::NoJump { Predicament::NoJump } else { Predicament::Mishap }),
    ];
    all.into_iter().flatten()
}

impl Forecast {
    /// The most that a sampled chance is off by, 19 times in 20.
    pub fn margin_of_error(&self) -> Option<f64> {
        self.trials.map(|trials| 0.98 / (trials as f64).sqrt())
    }
}

pub fn forecast(outlook: &Outlook, progress: &Progress) -> Result<Forecast, NoOdds> {
    let (parts, targets) = (independent_parts(outlook), outlook.command.targets());
    let budget = Budget { walk: outlook.budget.walk / parts.len(), sample: outlook.budget.sample / parts.len() };
    let (mut fates, mut summaries) = (Vec::new(), Vec::new());
    for command in &parts {
        let part = Outlook { command, budget, ..*outlook };
        let (start, rules) = (part.start(), part.rules);
        let (mut own, mut changed, mut total) = (fates_of(&start, rules), BTreeSet::new(), 0.0);
        let summary = follow(&part, progress, |end, weight| {
            total += weight;
            record(&mut own, &start, end, rules, weight);
            if targets.is_empty() {
                changed.extend(
                    end.participants().iter().map(|one| one.id).filter(|&who| differs(who, &start, end, rules)),
                );
            }
        })?;
        own.retain(|fate| targets.contains(&fate.who) || changed.contains(&fate.who));
        if summary.trials.is_some() {
            // Thousands of equal weights do not add up to just 1, and a certainty must.
            own.iter_mut().flat_map(Fate::chances).for_each(|chance| *chance /= total);
        }
        fates.extend(own);
        summaries.push(summary);
    }
    fates.sort_by_key(|fate| targets.iter().position(|&target| target == fate.who));
    let trials = summaries.iter().filter_map(|summary| summary.trials).min();
    let nobody_acts = summaries.iter().all(|summary| summary.excuse.is_some());
    match summaries.swap_remove(0) {
        Summary { excuse: Some(excuse), .. } if nobody_acts => Err(NoOdds::Refused(excuse)),
        Summary { success, .. } => Ok(Forecast { success, fates, trials }),
    }
}

/// A group's command, split into parts that have nobody in common, with the first step in the first. Apart, their
/// endings add up; together they would multiply.
fn independent_parts(Outlook { scene, rules, command, .. }: &Outlook) -> Vec<Command> {
    let steps = command.steps();
    if steps.len() < 2 || command.moves_clock() || command.cast(scene, rules).is_none() {
        return vec![(*command).clone()];
    }
    // Each part has those whom it concerns, and the places of its steps.
    let mut parts: Vec<(BTreeSet<Id>, BTreeSet<usize>)> = Vec::new();
    for (place, step) in steps.iter().enumerate() {
        let concerned = scene.narrowed(&step.cast(scene, rules).unwrap_or_default());
        let own: BTreeSet<Id> = concerned.participants().iter().map(|one| one.id).collect();
        let (mut cast, mut places) = (own.clone(), BTreeSet::from([place]));
        for (mut more, mut theirs) in parts.extract_if(.., |(others, _)| !others.is_disjoint(&own)) {
            cast.append(&mut more);
            places.append(&mut theirs);
        }
        parts.push((cast, places));
    }
    parts.sort_by_key(|(_, places)| places.first().copied());
    parts.into_iter().map(|(_, places)| Command::each(places.into_iter().map(|place| steps[place].clone()))).collect()
}

/// Whether they end with another status, awake or not when they were not or were, or newly breached or
/// in a predicament.
fn differs(who: Id, start: &Scene, end: &Scene, rules: &Ruleset) -> bool {
    let [Some(before), Some(after)] = [start, end].map(|scene| Some(Entity::new(scene, rules, scene.get(who)?))) else {
        return false;
    };
    before.layers().any(|layer| layer.status() != after.layer(layer.body).status())
        || before.body_points() != after.body_points()
        || before.is_conscious() != after.is_conscious()
        || predicaments(&before.condition.vehicle, &after.condition.vehicle).next().is_some()
        || before.condition.site.hole.is_some() != after.condition.site.hole.is_some()
}

impl Fate {
    fn chances(&mut self) -> impl Iterator<Item = &mut f64> {
        let statuses = self.bodies.iter_mut().flat_map(BTreeMap::values_mut);
        statuses
            .chain([&mut self.conscious, &mut self.stunned, &mut self.breached])
            .chain(self.predicaments.values_mut())
            .chain(&mut self.points_lost)
    }
}

fn fates_of(scene: &Scene, rules: &Ruleset) -> Vec<Fate> {
    let beings = scene.participants().iter().map(|participant| Entity::new(scene, rules, participant));
    let bodies =
        |entity: Entity| entity.layers().map(|layer| layer.statuses().map(|status| (status, 0.0)).collect()).collect();
    beings
        .map(|entity| Fate {
            who: entity.id,
            bodies: bodies(entity),
            conscious: 0.0,
            stunned: 0.0,
            breached: 0.0,
            points_lost: entity.body_points().map(|_| 0.0),
            predicaments: BTreeMap::new(),
        })
        .collect()
}

fn record(fates: &mut [Fate], start: &Scene, end: &Scene, rules: &Ruleset, weight: f64) {
    let stuns = |condition: &Condition| condition.living.stuns.len() + condition.machine.stuns.len();
    for fate in fates {
        let Some(entity) = end.get(fate.who).map(|participant| Entity::new(end, rules, participant)) else { continue };
        for (statuses, body) in fate.bodies.iter_mut().zip(start[fate.who].sheet.kind().bodies()) {
            *statuses.entry(entity.layer(*body).status()).or_default() += weight;
        }
        for predicament in predicaments(&start[fate.who].condition.vehicle, &entity.condition.vehicle) {
            *fate.predicaments.entry(predicament).or_default() += weight;
        }
        let before = Entity::new(start, rules, &start[fate.who]).body_points();
        if let (Some(mean), Some((before, after))) = (&mut fate.points_lost, before.zip(entity.body_points())) {
            *mean += weight * (f64::from(before.left) - f64::from(after.left));
        }
        fate.conscious += if entity.is_conscious() { weight } else { 0.0 };
        fate.breached += if entity.condition.site.hole.is_some() { weight } else { 0.0 };
        fate.stunned += if stuns(&entity.condition) > stuns(&start[fate.who].condition) { weight } else { 0.0 };
    }
}
