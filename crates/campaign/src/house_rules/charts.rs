//! Lays a rule set out as the tables of a GM's screen. The layout follows from the shapes, so no setting is left out.

use toml::{Table, Value};
use wilddie_language::games;
use wilddie_language::settings::{self, full_title, heading, shown, typed};
use wilddie_rules::harm::Status;
use wilddie_rules::house_rules::{HouseRules, Key, Shape, same_word};
use wilddie_rules::ruleset::Ruleset;

use crate::view::{ChangeView, ChartRow, ChartView, Figure};

struct Layout<'a> {
    settings: &'a Value,
    usual: &'a Value,
    charts: Vec<ChartView>,
}

/// By topic. The options are not among them.
pub fn lay_out(settings: &Value, usual: &Value) -> Vec<ChartView> {
    let mut layout = Layout { settings, usual, charts: Vec::new() };
    for (key, shape) in layout.inside(&Key::default(), Ruleset::whole_shape()) {
        if key.0 != ["options"] {
            layout.add(&key, shape);
        }
    }
    layout.charts.sort_by_key(|chart| settings::topics().position(|topic| topic == chart.topic));
    layout.charts
}

/// Leaves out what the game lacks, and puts the rest in its words.
pub fn fit_to_game(charts: &mut Vec<ChartView>, rules: &Ruleset) {
    let words = &rules.game.words;
    charts.retain(|chart| !settings::is_idle(&chart.key, rules));
    for chart in charts {
        chart.rows.retain(|row| !row.figures.iter().all(|figure| settings::is_idle(&figure.key, rules)));
        drop_idle_columns(chart, rules);
        if chart.topic == games::powers_title(Ruleset::house()) {
            chart.topic = games::powers_title(rules);
            chart.title = chart.title.replace(&games::powers_title(Ruleset::house()), &chart.topic);
        }
        // The table of the game's own words has to say which word each row replaces.
        if chart.key.starts_with("game") {
            continue;
        }
        let has_own_names = ["gear", "powers"].iter().any(|start| chart.key.starts_with(start));
        let figures = chart.rows.iter_mut().filter(|_| !has_own_names).flat_map(|row| {
            let statuses = row.figures.iter_mut().map(|figure| &mut figure.text);
            statuses.filter(|text| text.replace(' ', "-").parse::<Status>().is_ok()).chain([&mut row.label])
        });
        for text in [&mut chart.title, &mut chart.note].into_iter().chain(&mut chart.columns).chain(figures) {
            *text = games::reworded(words, text);
        }
    }
}

fn drop_idle_columns(chart: &mut ChartView, rules: &Ruleset) {
    for column in (0..chart.columns.len()).rev() {
        if chart.rows.first().is_some_and(|row| settings::is_idle(&row.figures[column].key, rules)) {
            chart.columns.remove(column);
            chart.rows.iter_mut().for_each(|row| drop(row.figures.remove(column)));
        }
    }
}

pub fn changes(rules: &HouseRules, settings: &Value) -> Vec<ChangeView> {
    fn keys(patch: &Table, under: &Key) -> Vec<Key> {
        let each = |(name, value): (_, &Value)| match value {
            Value::Table(inner) if !inner.is_empty() => keys(inner, &under.join(name)),
            _ => vec![under.join(name)],
        };
        patch.iter().flat_map(each).collect()
    }
    let change = |key: Key| {
        let shape = key.shape(Ruleset::whole_shape()).ok()?;
        let (value, usual) = (typed(shape, key.find(settings)), typed(shape, key.find(rules.preset.settings())));
        (value != usual).then(|| ChangeView { title: full_title(&key), key: key.to_string(), value, usual })
    };
    keys(rules.changes(), &Key::default()).into_iter().filter_map(change).collect()
}

/// Every figure of one row, with those of the records inside it.
fn columns(row: &Shape) -> Vec<(Key, &Shape)> {
    let Shape::Record(fields) = row.present() else {
        return Vec::from_iter(row.is_cell().then_some((Key::default(), row)));
    };
    let under = |name: &String, (key, shape): (Key, _)| (Key([vec![name.clone()], key.0].concat()), shape);
    fields.iter().flat_map(|(name, field)| columns(field).into_iter().map(move |column| under(name, column))).collect()
}

/// The shape of its rows, for what is a table of like rows.
fn row_shape(shape: &Shape) -> Option<&Shape> {
    let names = |row| columns(row).into_iter().map(|(key, _)| key).collect::<Vec<_>>();
    match shape.present() {
        Shape::Chart(row) | Shape::List(_, row) => Some(row),
        Shape::Named(_, row) => (!row.is_cell()).then_some(row),
        Shape::Record(fields) => {
            let (_, first) = fields.first()?;
            let alike = fields.iter().all(|(_, row)| names(row) == names(first));
            (alike && matches!(first.present(), Shape::Record(_))).then_some(first)
        }
        _ => None,
    }
}

impl Layout<'_> {
    /// What a record could hold, or a list or a table of names does. An entry that was taken away is still shown.
    fn inside<'s>(&self, key: &Key, shape: &'s Shape) -> Vec<(Key, &'s Shape)> {
        let names = |settings| key.find(settings).and_then(Value::as_table).into_iter().flat_map(Table::keys);
        match shape.present() {
            Shape::Record(fields) => fields.iter().map(|(name, field)| (key.join(name), field)).collect(),
            Shape::Named(_, entry) => {
                let gone = names(self.usual).filter(|&name| !names(self.settings).any(|kept| same_word(kept, name)));
                names(self.settings).chain(gone).map(|name| (key.join(name), &**entry)).collect()
            }
            Shape::List(_, row) | Shape::Chart(row) => {
                let rows = key.find(self.settings).and_then(Value::as_array).map_or(0, Vec::len);
                (1..=rows).map(|number| (key.join(number), &**row)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn figure(&self, key: &Key, shape: &Shape) -> Figure {
        let (value, usual) = (key.find(self.settings), key.find(self.usual));
        let changed = typed(shape, value) != typed(shape, usual);
        Figure { key: key.to_string(), text: shown(key, shape, value), changed }
    }

    fn add(&mut self, key: &Key, shape: &Shape) {
        let inside = self.inside(key, shape);
        let (heads, rows, below): (Vec<String>, Vec<ChartRow>, Vec<_>) = match row_shape(shape) {
            Some(row) => {
                let heads = columns(row).into_iter().map(|(column, _)| settings::column(key, &column)).collect();
                let rows = inside.iter().map(|(key, row)| self.row(key, row, shape)).collect();
                let in_rows =
                    inside.iter().filter(|(_, row)| !row.is_cell()).flat_map(|(key, row)| self.inside(key, row));
                (heads, rows, in_rows.filter(|(_, shape)| columns(shape).is_empty()).collect())
            }
            None => {
                let (cells, below): (Vec<_>, _) = inside.into_iter().partition(|(_, shape)| shape.is_cell());
                (Vec::new(), cells.iter().map(|(key, cell)| self.row(key, cell, shape)).collect(), below)
            }
        };
        let can_grow = !matches!(shape.present(), Shape::Record(_));
        if !rows.is_empty() || matches!(shape, Shape::Named(..)) {
            self.charts.push(ChartView {
                key: key.to_string(),
                topic: settings::topic(key).to_owned(),
                title: settings::title(key),
                note: settings::note(key).to_owned(),
                changed: rows.iter().flat_map(|row| &row.figures).any(|figure| figure.changed)
                    || (can_grow && key.find(self.settings) != key.find(self.usual)),
                columns: heads,
                rows,
            });
        }
        below.into_iter().for_each(|(key, shape)| self.add(&key, shape));
    }

    fn row(&self, key: &Key, row: &Shape, table: &Shape) -> ChartRow {
        let figure = |(column, shape): (Key, _)| self.figure(&Key([key.0.clone(), column.0].concat()), shape);
        let mut figures: Vec<Figure> = columns(row).into_iter().map(figure).collect();
        let label = match table.present() {
            Shape::Chart(_) => {
                figures[0].text = self.band(key);
                String::new()
            }
            _ => heading(key),
        };
        ChartRow { label, figures }
    }

    /// `4–7`, `12` or `16+`.
    fn band(&self, row: &Key) -> String {
        let Some((number, chart)) = row.0.split_last() else { return String::new() };
        let number: usize = number.parse().unwrap_or_default();
        let start = |number: usize| Key(chart.to_vec()).join(number).join("from").find(self.settings)?.as_integer();
        match (start(number).unwrap_or_default(), start(number + 1)) {
            (from, None) => format!("{from}+"),
            (from, Some(next)) if next == from + 1 => from.to_string(),
            (from @ ..0, Some(next)) => format!("{from} to {}", next - 1),
            (from, Some(next)) => format!("{from}–{}", next - 1),
        }
    }
}
