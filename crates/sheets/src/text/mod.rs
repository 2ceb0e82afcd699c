//! From a file as it was copied to text that is fit to search.

mod markup;
mod page;
mod span;
mod spelling;
mod words;

pub use page::{Page, lines};
pub use span::Span;
pub use spelling::{meant, without_ligatures};
pub use words::{LONGEST_NAME, as_name, has_code, is_unprintable, one_line, quoted, spelt_number};
