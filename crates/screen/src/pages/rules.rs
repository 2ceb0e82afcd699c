//! The Rules view: the GM's screen of charts, in which every figure can be changed.

use maud::{Markup, html};
use wilddie_campaign::view::{ChartView, Figure, RulesView, SettingView};
use wilddie_language::games::title;
use wilddie_language::line::{Query, RulesChange};
use wilddie_language::phrases::{count, spoken};
use wilddie_language::{flag, verb};
use wilddie_rules::house_rules::Preset;

use super::controls::*;
use super::{Screen, why_not};

/// A chart with more letters than this in a row takes the whole width of the page.
const NARROW: usize = 56;

impl Screen {
    pub(super) fn rules_view(&self) -> Markup {
        html! {
            section #rules .view aria-label="Rules" {
                @match self.snapshot.rules("") {
                    Ok(rules) => {
                        (toolbar(self.snapshot.preset()))
                        .scroll #rule-charts tabindex="0" {
                            (changes(&rules))
                            @for topic in rules.charts.chunk_by(|one, next| one.topic == next.topic) {
                                .topic data-topic=(topic[0].topic) {
                                    h3 { (topic[0].topic) }
                                    .charts { @for one in topic.iter().filter(|one| !is_wide(one)) { (chart(one)) } }
                                    @for one in topic.iter().filter(|one| is_wide(one)) { (chart(one)) }
                                }
                            }
                            (options(&rules))
                            p #no-rule .hint hidden data-keep { "No rule has all of those words." }
                        }
                        #rule-editor data-keep {}
                    },
                    Err(error) => (why_not(&error.message)),
                }
            }
        }
    }
}

fn toolbar(preset: Preset) -> Markup {
    html! {
        .heading {
            h2 { (title(preset)) }
            input #rule-search type="search" aria-label="Search the rules" placeholder="Search" data-keep;
            .buttons {
                (opens("game", "Change the game…"))
                button #load-rules type="button" { "Load a file…" }
                input #rules-file type="file" accept=".toml" aria-label="A rules file" hidden;
                button type="button" data-download="/ui/rules/download" data-file="house-rules.toml"
                    title="The preset and the table's changes" { "Download" }
                button type="button" data-download="/ui/rules/download?all=true" data-file="all-rules.toml"
                    title="Every setting, changed or not" { "In full" }
                button #print-rules type="button" title="Prints the charts that the search leaves" { "Print" }
            }
        }
    }
}

fn changes(rules: &RulesView) -> Markup {
    html! {
        #rule-changes .buttons {
            @if rules.changes.is_empty() {
                span.hint { "Nothing is changed. Click a figure or a title to change it; the options are last." }
            } @else {
                b { (count(rules.changes.len() as i64, "change")) ":" }
                @for change in &rules.changes { button.link type="button" data-rule=(change.key) { (change.title) } }
                button #reset-rules type="button"
                    data-resets-all=(line(
                    &[verb!(Query::Rules), verb!(RulesChange::Reset), flag!(RulesChange::Reset.all)],
                )) { "Reset all" }
            }
            label.tick { input #blank-columns type="checkbox" data-keep; "Show blank columns" }
        }
    }
}

fn options(rules: &RulesView) -> Markup {
    html! {
        .topic data-topic="Options" {
            h3 { "Options" }
            @for option in &rules.options {
                @let key = format!("options.{}", option.key);
                @let changed = rules.changes.iter().any(|change| change.key == key);
                .option.rule data-key=(key) {
                    span.changed[changed] { (option.about) @if changed { span.sr-only { " (changed)" } } }
                    @if changed { (button("Reset", &[verb!(Query::Rules), verb!(RulesChange::Reset), &option.key])) }
                    .counter role="group" aria-label=(spoken(&option.key)) {
                        @for choice in &option.choices {
                            button type="button"
                                data-line=(line(&[verb!(Query::Rules), verb!(RulesChange::Set), &option.key, choice]))
                                aria-pressed=(*choice == option.value) {
                                (spoken(choice))
                            }
                        }
                    }
                }
            }
        }
    }
}

fn is_wide(chart: &ChartView) -> bool {
    let widest = |column: usize| {
        let head = chart.columns.get(column).and_then(|head| head.split(' ').map(str::len).max());
        chart.rows.iter().map(|row| row.figures[column].text.len()).chain(head).max().unwrap_or(0) + 2
    };
    let columns = 0..chart.rows.first().map_or(0, |row| row.figures.len());
    let label = chart.rows.iter().map(|row| row.label.len()).max().filter(|_| !chart.columns.is_empty());
    columns.filter(|&column| chart.uses(column)).map(widest).sum::<usize>() + label.unwrap_or(0) > NARROW
}

fn chart(chart: &ChartView) -> Markup {
    let labelled = chart.rows.iter().any(|row| !row.label.is_empty());
    let blank = |column| column > 0 && !chart.uses(column);
    html! {
        .rule id={ "rule-" (chart.key) } data-key=(chart.key) {
            table {
                caption {
                    button.changed[chart.changed] type="button" data-rule=(chart.key) { (chart.title) }
                    @if !chart.note.is_empty() { small { (chart.note) } }
                }
                @if chart.columns.iter().any(|head| !head.is_empty()) {
                    thead {
                        tr {
                            @if labelled { td {} }
                            @for (column, head) in chart.columns.iter().enumerate() {
                                th.blank[blank(column)] scope="col" { (head) }
                            }
                        }
                    }
                }
                tbody {
                    @for row in &chart.rows {
                        tr {
                            @if labelled { th scope="row" { (row.label) } }
                            @for (column, one) in row.figures.iter().enumerate() {
                                td.blank[blank(column)] { (figure(one)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn figure(figure: &Figure) -> Markup {
    html! {
        button.changed[figure.changed].unset[figure.text.is_empty()] type="button" data-rule=(figure.key) {
            @if figure.text.is_empty() { "–" } @else { (figure.text) }
            @if figure.changed { span.sr-only { " (changed)" } }
        }
    }
}

pub fn rule_editor(setting: &SettingView) -> Markup {
    let SettingView { key, title, value, usual, takes, choices, is_table } = setting;
    html! {
        form data-sets=(line(&[verb!(Query::Rules), verb!(RulesChange::Set), key])) autocomplete="off" {
            label for="rule-value" { b { (title) } }
            .row {
                @if *is_table {
                    textarea #rule-value rows=(value.lines().count().clamp(3, 10)) spellcheck="false" { (value) }
                } @else if choices.is_empty() {
                    input #rule-value value=(value) spellcheck="false";
                } @else {
                    select #rule-value {
                        @for choice in choices { option value=(choice) selected[choice == value] { (spoken(choice)) } }
                    }
                }
                button.primary { "Set" }
                @if value != usual {
                    button type="button" data-resets=(line(&[verb!(Query::Rules), verb!(RulesChange::Reset), key])) {
                        "Reset" @if !is_table && usual.len() < NARROW { " to " (usual) }
                    }
                }
                button #close-rule type="button" { "Cancel" }
            }
            small { "Give " (takes) "." }
        }
    }
}
