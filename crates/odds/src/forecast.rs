//! From the endings of a command to the odds of each participant's fate.

use std::collections::{BTreeMap, BTreeSet};

use wilddie_rules::chance::Answer;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::Status;
use wilddie_rules::participant::{Condition, Id};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;
use wilddie_rules::starships::JumpResult;
use wilddie_rules::vehicles::VehicleState;

use crate::run::Run;
use crate::{NoOdds, Outlook, Progress, Success};

#[derive(Clone, Debug)]
pub struct Forecast {
    /// Of the command's own roll, where it has one; for a group, of its first who is able.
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

/// Each target is worked out apart. Together, their endings would multiply.
pub fn forecast(outlook: &Outlook, progress: &Progress) -> Result<Forecast, NoOdds> {
    let (start, targets, rules) = (outlook.start(), outlook.command.targets(), outlook.rules);
    let (mut fates, mut changed) = (fates_of(&start, rules), BTreeSet::new());
    fates.retain(|fate| targets.is_empty() || targets.contains(&fate.who));
    fates.sort_by_cached_key(|fate| targets.iter().position(|&target| target == fate.who));
    let mut see = |fates: &mut [Fate], end: &Scene, weight| {
        record(fates, &start, end, rules, weight);
        changed.extend(
            fates.iter().map(|fate| fate.who).filter(|&who| targets.is_empty() && differs(who, &start, end, rules)),
        );
    };

    let mut run = Run::new(outlook, &start, progress);
    let (mut exact, may_agree) = (0, outlook.choices.iter().any(|given| given.answer != Answer::No));
    let is_exact = if outlook.budget.takes_shortcuts && run.programme.can_be_split() && !fates.is_empty() {
        while let Some(own) = fates.get_mut(exact..=exact)
            && run.walk(&run.programme.for_subject(own[0].who, may_agree), |end, weight| see(own, end, weight))?
        {
            exact += 1;
        }
        exact == fates.len()
    } else {
        run.walk(&run.programme.whole(&start), |end, weight| see(&mut fates, end, weight))?
    };
    let (rest, mut total) = (&mut fates[exact..], 0.0);
    let sample = || {
        run.sample(|end, weight| {
            total += weight;
            see(rest, end, weight);
        })
    };
    let trials = (!is_exact).then(sample).transpose()?;
    if !is_exact {
        // Thousands of equal weights do not add up to just 1, and a certainty must.
        rest.iter_mut().flat_map(Fate::chances).for_each(|chance| *chance /= total);
    }
    fates.retain(|fate| !targets.is_empty() || changed.contains(&fate.who));
    Ok(Forecast { success: run.finish()?, fates, trials })
}

/// Whether they end with another status, awake or not when they were not or were, or newly breached or
/// in a predicament.
pub(crate) fn differs(who: Id, start: &Scene, end: &Scene, rules: &Ruleset) -> bool {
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
    pub(crate) fn chances(&mut self) -> impl Iterator<Item = &mut f64> {
        let statuses = self.bodies.iter_mut().flat_map(BTreeMap::values_mut);
        statuses
            .chain([&mut self.conscious, &mut self.stunned, &mut self.breached])
            .chain(self.predicaments.values_mut())
            .chain(&mut self.points_lost)
    }
}

pub(crate) fn fates_of(scene: &Scene, rules: &Ruleset) -> Vec<Fate> {
    let beings = scene.participants().map(|participant| Entity::new(scene, rules, participant));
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

pub(crate) fn record(fates: &mut [Fate], start: &Scene, end: &Scene, rules: &Ruleset, weight: f64) {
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
