//! What a blow on a building or a vehicle may do to those inside it.
//!
//! Their fates hang on each other and on every wall that may give way, which is too much to count. So they are sampled.

use std::collections::BTreeSet;

use wilddie_rules::participant::Id;
use wilddie_rules::scene::Scene;

use crate::forecast::{differs, fates_of, record};
use crate::run::Run;
use crate::{Fate, Forecast, NoOdds, Outlook, Progress};

#[derive(Clone, Debug)]
pub struct Inside {
    /// The chance that any of them is wounded, knocked out or trapped.
    pub anyone_hurt: f64,
    /// Of each who was in any trial.
    pub forecast: Forecast,
}

/// `None` when nobody is inside but those in `known`, whose odds are given already.
pub fn forecast_inside(outlook: &Outlook, known: &[Fate], progress: &Progress) -> Result<Option<Inside>, NoOdds> {
    let Outlook { scene, rules, command, .. } = *outlook;
    let behind = command.behind_targets(scene, rules);
    let is_wanted =
        |who: Id| behind.contains(&who) && scene[who].sheet.kind().is_being() && known.iter().all(|one| one.who != who);
    let Some(cast) = command.cast(scene, rules).filter(|_| behind.iter().any(|&who| is_wanted(who))) else {
        return Ok(None);
    };
    let start = scene.narrowed(&[&cast[..], &behind].concat());
    let mut fates = fates_of(&start, rules);
    fates.retain(|fate| is_wanted(fate.who));

    let is_hurt = |who: Id, end: &Scene| {
        differs(who, &start, end, rules) || end[who].condition.trapped > start[who].condition.trapped
    };
    let (mut ever_hurt, mut trials_with_hurt) = (BTreeSet::new(), 0);
    let trials = Run::new(outlook, &start, progress).sample(|end, _| {
        record(&mut fates, &start, end, rules, 1.0);
        let hurt: Vec<Id> = fates.iter().map(|fate| fate.who).filter(|&who| is_hurt(who, end)).collect();
        trials_with_hurt += u32::from(!hurt.is_empty());
        ever_hurt.extend(hurt);
    })?;
    fates.retain(|fate| ever_hurt.contains(&fate.who));
    fates.iter_mut().flat_map(Fate::chances).for_each(|chance| *chance /= trials as f64);
    let forecast = Forecast { success: None, fates, trials: Some(trials) };
    Ok(Some(Inside { anyone_hurt: f64::from(trials_with_hurt) / trials as f64, forecast }))
}
