use serde::Serialize;
use utoipa::ToSchema;

/// Every link that is valid now.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LinksView {
    pub links: Vec<LinkView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LinkView {
    /// The player's character. The table view has none.
    pub who: Option<String>,
    /// To follow the server's address. Whoever has it can play that character.
    pub path: String,
}
