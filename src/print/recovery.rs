//! The ways to mend each casualty.

use wilddie_campaign::view::{RecoveryView, RemedyView};
use wilddie_language::games::called;
use wilddie_language::phrases::count;

use super::page::{BOLD, DIM, GOOD, HURT, PLAIN, Page, Row, widths};

fn remedy_row(remedy: &RemedyView) -> Row {
    let [better, _, time, cost] = remedy.prospects.map(|prospects| prospects.columns()).unwrap_or_default();
    let last = remedy.barred.clone().unwrap_or_else(|| remedy.command.clone());
    let better = remedy.achieves.as_ref().map_or(better.clone(), |gain| format!("{better} {gain}"));
    vec![
        (PLAIN, remedy.name.clone()),
        (GOOD, better),
        (HURT, remedy.risks.join(", ")),
        (PLAIN, time),
        (PLAIN, cost),
        (DIM, last),
    ]
}

impl Page {
    pub fn recovery(&mut self, recovery: &RecoveryView) {
        let header: Row = ["", "better", "worse", "time", "cost", ""].map(|title| (DIM, title.to_owned())).into();
        let rows = recovery.casualties.iter().flat_map(|casualty| &casualty.remedies).map(remedy_row);
        let widths = widths(&rows.chain([header.clone()]).collect::<Vec<_>>());
        if recovery.casualties.is_empty() {
            self.line(DIM, "Nobody needs care.");
        } else {
            self.row(&header, &widths);
        }
        for casualty in &recovery.casualties {
            self.spans([
                (BOLD, &*casualty.name),
                (HURT, &called(&recovery.words, casualty.status)),
                (DIM, &casualty.remarks.join(", ")),
            ]);
            casualty.remedies.iter().for_each(|remedy| self.row(&remedy_row(remedy), &widths));
        }
        if recovery.more > 0 {
            self.line(DIM, &format!("And {} more; name them to see theirs.", recovery.more));
        }
        if recovery.spent > 0 {
            self.line(DIM, &format!("Care has cost {} in all.", count(recovery.spent as i64, &recovery.words.money)));
        }
    }
}
