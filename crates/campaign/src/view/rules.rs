use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::phrases::spoken;
use wilddie_language::settings::{about_option, choices, typed};
use wilddie_rules::house_rules::{Shape, Shaped};
use wilddie_rules::ruleset::{Options, Ruleset};

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct RulesView {
    pub options: Vec<OptionView>,
    pub preset: String,
    /// Where the table departs from its preset.
    pub changes: Vec<ChangeView>,
    /// Those that fit the search.
    pub charts: Vec<ChartView>,
    /// For `rules export`: the text of a rules file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toml: Option<String>,
    #[serde(skip)]
    pub search: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct OptionView {
    pub key: String,
    pub value: String,
    pub choices: Vec<String>,
    pub about: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ChangeView {
    /// For people to read.
    pub title: String,
    pub key: String,
    pub value: String,
    /// The preset's.
    pub usual: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ChartView {
    pub key: String,
    pub topic: String,
    pub title: String,
    pub note: String,
    pub changed: bool,
    /// A heading for each figure of a row; none where a row has one figure, which its label names.
    pub columns: Vec<String>,
    pub rows: Vec<ChartRow>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ChartRow {
    /// Empty where the first figure is a band, which names the row.
    pub label: String,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Figure {
    /// What `rules set` knows it by.
    pub key: String,
    /// For people to read. Empty where nothing is set.
    pub text: String,
    pub changed: bool,
}

/// All that an editor needs to know of one key. Its values are as `rules set` takes them.
#[derive(Clone, Debug)]
pub struct SettingView {
    pub key: String,
    pub title: String,
    pub value: String,
    pub usual: String,
    pub takes: String,
    pub choices: Vec<String>,
    pub is_table: bool,
}

/// Whether every word of the search is in the text. A hyphen counts as a space.
fn fits<'a>(search: &str, texts: impl IntoIterator<Item = &'a String>) -> bool {
    let text = spoken(texts.into_iter().map(|text| text.to_lowercase()).collect::<Vec<_>>().join(" "));
    spoken(search.to_lowercase()).split_whitespace().all(|word| text.contains(word))
}

impl RulesView {
    /// With the options alone.
    pub(crate) fn new(rules: &Ruleset) -> RulesView {
        let values = toml::Table::try_from(&rules.options).unwrap_or_default();
        let Shape::Record(options) = Options::shape() else { return RulesView::default() };
        let option = |(key, shape): (String, Shape)| OptionView {
            value: typed(&shape, values.get(&key)),
            choices: choices(&shape),
            about: about_option(&key).to_owned(),
            key,
        };
        RulesView { options: options.into_iter().map(option).collect(), ..RulesView::default() }
    }

    pub fn fitting_options(&self) -> impl Iterator<Item = &OptionView> {
        self.options.iter().filter(|option| fits(&self.search, [&format!("options.{}", option.key), &option.about]))
    }
}

impl ChartView {
    pub(crate) fn fits(&self, search: &str) -> bool {
        let figures = self.rows.iter().flat_map(|row| &row.figures).flat_map(|figure| [&figure.key, &figure.text]);
        let labels = self.rows.iter().map(|row| &row.label).chain(&self.columns);
        fits(search, [&self.topic, &self.title].into_iter().chain(labels).chain(figures))
    }

    /// Whether any row has a figure in this column.
    pub fn uses(&self, column: usize) -> bool {
        let mut figures = self.rows.iter().filter_map(|row| row.figures.get(column));
        figures.any(|figure| figure.changed || !figure.text.is_empty())
    }
}
