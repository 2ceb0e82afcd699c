//! What a change of rules does to the scene.

use wilddie_language::line::Options;
use wilddie_language::narrator::Narrator;
use wilddie_language::phrases::spoken;
use wilddie_language::report::Report;
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::house_rules::HouseRules;
use wilddie_rules::play::{Asking, Played, Script};
use wilddie_rules::rounds::{OldRules, RoundCommand};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::Error;
use crate::invocation::stage;
use crate::store::{Change, State, Transaction, ruleset};

pub fn take_over(
    transaction: &Transaction,
    old: &State,
    new: &HouseRules,
    seed: u64,
) -> Result<(Report, Vec<Change>), Error> {
    let rules = ruleset(new)?;
    let (scene, said) = super::switch::converted(old, new.preset, &rules);
    let new = State { rules, scene, ..old.clone() };
    check_statuses(&new.scene, &new.rules)?;
    let (command, mut script) =
        (Command::Round(RoundCommand::TakeOverFrom(OldRules::from(&*old.rules))), Script::new(seed));
    let (Played::Done(after, events) | Played::Waiting(after, events, _)) =
        stage(&new, &command, &Options::default(), &mut script, Asking::TakeDefaults)?;
    let mut report = Report::saying_all(said);
    report.lines.extend(Narrator::new(&new.rules, &old.scene, &after).report(&events).lines);
    Ok((report, transaction.scene_changes(&old.scene, &after)?))
}

/// Nobody may be left on a rung that the new rules skip, and whether they live is not for a setting to decide.
fn check_statuses(scene: &Scene, rules: &Ruleset) -> Result<(), Error> {
    let mut layers = scene.participants().flat_map(|one| Entity::new(scene, rules, one).layers());
    match layers.find(|layer| layer.rung().becomes.is_some()) {
        None => Ok(()),
        Some(layer) => Err(Error::bad_value(format!(
            "{} is {}, which these rules skip for them; give them another status first",
            layer.entity.name,
            spoken(layer.status())
        ))),
    }
}
