use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ExportView {
    /// As `--format` names it.
    pub format: String,
    /// The text of the file.
    pub export: String,
    /// A name to save it under.
    pub file_name: String,
    /// What the file does not hold.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct LibraryView {
    /// Those that were asked for, or the one that was saved.
    pub templates: Vec<TemplateView>,
    /// What was done, for people to read.
    pub text: Vec<String>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TemplateView {
    pub name: String,
    /// A kind of participant, or `scene`, `weapon` or `armor`; `unreadable` for a file that is damaged.
    pub kind: String,
    pub description: String,
    /// It comes with wilddie, and cannot be deleted.
    pub sample: bool,
}

impl TemplateView {
    /// It is given to someone, and not added.
    pub fn is_gear(&self) -> bool {
        ["weapon", "armor", "power"].contains(&self.kind.as_str())
    }
}
