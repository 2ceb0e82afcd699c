//! The rules that the table plays by.

use wilddie_campaign::view::RulesView;

use super::page::{BOLD, DIM, PLAIN, Page, Row};

impl Page {
    pub fn rules(&mut self, rules: &RulesView) {
        let rows = rules
            .options
            .iter()
            .map(|one| vec![(PLAIN, one.key.clone()), (BOLD, one.value.clone()), (DIM, one.about.clone())]);
        self.table(&rows.collect::<Vec<Row>>());
    }
}
