//! A stat as the sheet editor shows it.

/// It holds the present value, as `set` would take it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Text(String),
    /// It is taken away by emptying it.
    Optional(Option<String>),
    OneOf {
        choices: Vec<String>,
        chosen: String,
    },
}

/// Each gives an `Option`, because a stat may have no field for some who have it.
impl Field {
    pub(super) fn text(value: impl ToString) -> Option<Field> {
        Some(Field::Text(value.to_string()))
    }

    pub(super) fn optional(value: Option<impl ToString>) -> Option<Field> {
        Some(Field::Optional(value.map(|value| value.to_string())))
    }

    pub(super) fn one_of(choices: impl IntoIterator<Item = impl ToString>, chosen: impl ToString) -> Option<Field> {
        let choices = choices.into_iter().map(|choice| choice.to_string()).collect();
        Some(Field::OneOf { choices, chosen: chosen.to_string() })
    }

    pub(super) fn switch(is_on: bool) -> Option<Field> {
        Field::one_of(["no", "yes"], if is_on { "yes" } else { "no" })
    }
}
