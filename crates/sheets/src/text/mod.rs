//! From a file as it was copied to text that is fit to search.

mod markup;
mod page;
mod span;

pub use page::{Page, lines};
pub use span::Span;
