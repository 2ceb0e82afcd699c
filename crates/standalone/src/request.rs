//! What a page asks of a worker, in place of an HTTP request.

use wilddie_screen::routes::screen::Place;
use wilddie_screen::routes::table::{self, Call};
use wilddie_screen::{Job, Refusal};

#[derive(Default)]
pub struct Request {
    /// A path, perhaps with a query.
    pub url: String,
    /// That of the campaign which the page showed, if this is a change.
    pub mark: Option<String>,
    pub body: Vec<u8>,
    /// Whether the browser has promised not to erase its storage.
    pub is_persistent: bool,
    /// Its work was stopped in another worker, and all that is wanted now is the answer that says so.
    pub is_cancelled: bool,
}

impl Request {
    pub(crate) fn path(&self) -> &str {
        self.url.split_once('?').map_or(&self.url, |(path, _)| path)
    }

    pub(crate) fn call(self, max_bytes: usize) -> Result<Call, Refusal> {
        if self.body.len() > max_bytes {
            return Err(Refusal::too_large(max_bytes));
        }
        Ok(Call { query: self.url.split_once('?').unwrap_or_default().1.to_owned(), body: self.body })
    }

    pub(crate) fn job(self, place: impl Place) -> Result<Job, Refusal> {
        let route = table::ALL.iter().find(|route| route.path == self.path()).ok_or_else(Refusal::not_found)?;
        Ok((route.job)(self.call(route.max_bytes)?, Box::new(place))?)
    }
}
