//! What a change of rules does to the scene.

use wilddie_rules::internal::{Asking, Command, Entity, HouseRules, Played, Ruleset, Scene, Script};

use crate::Error;
use crate::grammar::Options;
use crate::invocation::{fresh_seed, stage};
use crate::report::Report;
use crate::store::{Change, State, Transaction};
use crate::wording::{Narrator, spoken};

pub fn take_over(transaction: &Transaction, old: &State, new: &HouseRules) -> Result<(Report, Vec<Change>), Error> {
    let new = State { rules: super::ruleset(new)?, ..old.clone() };
    check_statuses(&new.scene, &new.rules)?;
    let (command, mut script) = (Command::TakeOverFrom(Box::new(old.rules.clone())), Script::new(fresh_seed()?));
    let (Played::Done(after, events) | Played::Waiting(after, events, _)) =
        stage(&new, &command, &Options::default(), &mut script, Asking::TakeDefaults)?;
    Ok((Narrator::new(&new.rules, &old.scene, &after).report(&events), transaction.scene_changes(&old.scene, &after)?))
}

/// Nobody may be left on a rung that the new rules skip, and whether they live is not for a setting to decide.
fn check_statuses(scene: &Scene, rules: &Ruleset) -> Result<(), Error> {
    let mut layers = scene.participants().iter().flat_map(|one| Entity::new(scene, rules, one).layers());
    match layers.find(|layer| layer.rung().becomes.is_some()) {
        None => Ok(()),
        Some(layer) => Err(Error::bad_value(format!(
            "{} is {}, which these rules skip for them; give them another status first",
            layer.entity.name,
            spoken(layer.status())
        ))),
    }
}
