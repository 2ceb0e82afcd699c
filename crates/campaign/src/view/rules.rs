use serde::Serialize;
use utoipa::ToSchema;
use wilddie_rules::internal::Ruleset;

use super::strings;
use crate::house_rules::SETTINGS;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RulesView {
    pub options: Vec<OptionView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct OptionView {
    pub key: String,
    pub value: String,
    pub choices: Vec<String>,
    pub about: String,
}

impl RulesView {
    pub(crate) fn new(rules: &Ruleset) -> RulesView {
        let options = SETTINGS.iter().map(|setting| OptionView {
            key: setting.key.to_owned(),
            value: (setting.get)(&rules.options).to_owned(),
            choices: strings(setting.choices),
            about: setting.about.to_owned(),
        });
        RulesView { options: options.collect() }
    }
}
