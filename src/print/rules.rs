//! The rules that the table plays by.

use wilddie_campaign::view::{ChartView, Figure, RulesView};

use super::page::{BOLD, DIM, HURT, PLAIN, Page, Row};

impl Page {
    pub fn rules(&mut self, rules: &RulesView) {
        if let Some(file) = &rules.toml {
            return self.line(PLAIN, file.trim_end());
        }
        self.line(BOLD, &format!("The {} rules", rules.preset));
        let changes =
            rules.changes.iter().map(|change| match change.value.contains('{') || change.usual.contains('{') {
                true => vec![(HURT, format!("* {}", change.key)), (PLAIN, "changed".to_owned())],
                false => vec![
                    (HURT, format!("* {}", change.key)),
                    (BOLD, change.value.clone()),
                    (DIM, format!("instead of {}", change.usual)),
                ],
            });
        self.table(&changes.collect::<Vec<Row>>());

        let options: Vec<Row> = (rules.fitting_options())
            .map(|one| vec![(PLAIN, one.key.clone()), (BOLD, one.value.clone()), (DIM, one.about.clone())])
            .collect();
        if !options.is_empty() {
            self.line(BOLD, "\nOptions");
            self.table(&options);
        }
        rules.charts.iter().for_each(|chart| self.chart(chart));
    }

    fn chart(&mut self, chart: &ChartView) {
        self.spans([(BOLD, &*format!("\n{}", chart.title)), (DIM, &format!("[{}]", chart.key))]);
        if !chart.note.is_empty() {
            self.line(DIM, &format!("  {}", chart.note));
        }
        let cell = |figure: &Figure| {
            let text = if figure.text.is_empty() { "-" } else { &figure.text };
            if figure.changed { (HURT, format!("{text} *")) } else { (PLAIN, text.to_owned()) }
        };
        let heads = chart.columns.iter().enumerate().filter(|&(column, _)| chart.uses(column));
        let heads: Row = [(DIM, String::new())].into_iter().chain(heads.map(|(_, head)| (DIM, head.clone()))).collect();
        let rows = chart.rows.iter().map(|row| {
            let figures = row.figures.iter().enumerate().filter(|&(column, _)| chart.uses(column));
            // A label may say more than its key does, and the key is what `rules set` needs.
            let key =
                row.figures.first().filter(|_| chart.columns.is_empty()).and_then(|one| one.key.rsplit('.').next());
            let key = key.filter(|key| !row.label.replace(' ', "-").eq_ignore_ascii_case(key));
            let cells = figures.map(|(_, figure)| cell(figure)).chain(key.map(|key| (DIM, format!("[{key}]"))));
            [(PLAIN, row.label.clone())].into_iter().chain(cells).collect()
        });
        let has_heads = heads.iter().any(|(_, head)| !head.is_empty());
        self.table(&has_heads.then_some(heads).into_iter().chain(rows).collect::<Vec<Row>>());
    }
}
