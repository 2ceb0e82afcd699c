//! The players' links.

use wilddie_campaign::view::LinksView;

use super::page::{BOLD, DIM, PLAIN, Page, Row};

impl Page {
    pub fn links(&mut self, view: &LinksView) {
        let rows = view.links.iter().map(|link| {
            vec![(BOLD, link.who.clone().unwrap_or_else(|| "The table view".to_owned())), (PLAIN, link.path.clone())]
        });
        self.table(&rows.collect::<Vec<Row>>());
        let hint =
            "Each follows the players' address that `serve` prints. Players, on the screen, shows them as QR codes.";
        self.line(DIM, if view.links.is_empty() { "Nobody has a link." } else { hint });
    }
}
