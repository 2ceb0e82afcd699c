//! Weapons and powers in the library: keeping those of an imported pack, and handing one over.

use wilddie_language::phrases::{count, list};
use wilddie_language::{Error, Request, names};
use wilddie_rules::command::Command;
use wilddie_rules::force::{ForceCommand, Power, power_key};
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::ruleset::Ruleset;
use wilddie_sheets::Item;

use super::Library;
use crate::compound::Compound;
use crate::file_name;
use crate::store::Transaction;
use crate::view::Reply;

impl Library {
    /// Says what came of it. Nothing that the library or the book already has is replaced.
    pub(crate) fn keep(&self, items: &[Item], is_dry_run: bool) -> Result<Vec<String>, Error> {
        let mut taken: Vec<String> = self.own_names().iter().map(|name| name.to_lowercase()).collect();
        let (mut new, mut known) = (Vec::new(), Vec::new());
        for item in items {
            let name = file_name::stem(item.name());
            let mut built_in = Power::book().keys().chain(Ruleset::house().powers.keys());
            let is_built_in =
                matches!(item, Item::Power(..)) && built_in.any(|own| power_key(own) == power_key(item.name()));
            if is_built_in || taken.contains(&name.to_lowercase()) {
                known.push(item.name());
            } else {
                file_name::check_template(&name)?;
                taken.push(name.to_lowercase());
                new.push((name, item));
            }
        }
        for (name, item) in new.iter().filter(|_| !is_dry_run) {
            self.own()?.write(name, &wilddie_sheets::export::item(item))?;
        }
        let (goes, names) = (if is_dry_run { "would go" } else { "went" }, new.iter().map(|(name, _)| name.as_str()));
        let kept = format!("{} {goes} into the library: {}.", count(new.len() as i64, "item"), list(names, "and"));
        let left = format!("Passed over, as wilddie has them already: {}.", list(known.iter().copied(), "and"));
        Ok([(new.len(), kept), (known.len(), left)]
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(_, said)| said)
            .collect())
    }
}

/// A power joins the campaign, and the sheets of those who are named.
pub(super) fn hand_over(
    transaction: &Transaction,
    request: &Request,
    item: Item,
    to: Option<&str>,
) -> Result<Reply, Error> {
    let mut change = Compound::new(transaction, request)?;
    let scene = &change.state.scene;
    let named = to.map_or(Ok(Vec::new()), |typed| names::several(scene, typed))?;
    let steps: Vec<Command> = match item {
        Item::Recipe(_, name, _) => return Err(super::commands::is_a_recipe(&name)),
        Item::Weapon(weapon) if named.is_empty() => return Err(super::commands::needs_an_owner(&weapon.weapon.name)),
        Item::Weapon(weapon) => {
            named.into_iter().map(|who| RosterCommand::Edit(who, vec![Edit::Carry(weapon.clone())]).into()).collect()
        }
        Item::Power(name, power) => vec![ForceCommand::DefinePower(name, power, named).into()],
    };
    change.play(steps)?;
    change.record(Vec::new()).map(Reply::Done)
}
