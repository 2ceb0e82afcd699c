//! A character in the making, with all that its form offers. The GM's screen and a phone show the same form.

use std::sync::Arc;

use wilddie_language::Error;
use wilddie_language::creation::{Catalog, Order};
use wilddie_language::interpreter::Interpreter;
use wilddie_rules::creation::Budget;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::Name;

use super::catalog;
use crate::host::Host;
use crate::snapshot::Snapshot;
use crate::store::State;

pub struct Maker {
    pub order: Order,
    pub budget: Budget,
    pub catalog: Catalog,
    /// Those that it could still learn.
    pub powers: Vec<Name>,
    pub rules: Arc<Ruleset>,
    /// A player can waive nothing.
    pub is_players: bool,
}

impl Maker {
    pub(crate) fn new(state: &State, host: &dyn Host, terms: &[String], is_players: bool) -> Result<Maker, Error> {
        let (State { scene, rules, .. }, catalog) = (state, catalog(state, host));
        let order = Interpreter::new(scene, rules).order(terms, &catalog)?;
        let order = if is_players { order.as_a_players(rules) } else { order };
        let open =
            order.design.open_powers(scene, rules).into_iter().filter(|name| !order.design.powers.contains(name));
        let (powers, budget) = (open.cloned().collect(), order.design.budget(scene, rules));
        Ok(Maker { order, budget, catalog, powers, rules: rules.clone(), is_players })
    }

    pub fn terms(&self) -> Vec<String> {
        self.order.terms(&self.rules)
    }
}

impl Snapshot {
    pub fn maker(&self, terms: &[String]) -> Result<Maker, Error> {
        Maker::new(&self.state, &*self.host, terms, false)
    }
}
