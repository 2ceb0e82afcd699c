//! The browser as a campaign's host: its random numbers, its one thread, and the library in its storage.

use wilddie_campaign::file_name::check_template;
use wilddie_campaign::store::errors::storage;
use wilddie_campaign::{Code, Error, Host, Source, Templates};

use crate::database::Database;

pub fn random() -> Result<u64, Error> {
    getrandom::u64().map_err(|error| storage(format!("the browser gave no random numbers: {error}")))
}

pub struct Browser<T>(pub T);

impl<T: Templates + Clone + 'static> Host for Browser<T> {
    fn seed(&self) -> Result<u64, Error> {
        random()
    }

    fn threads(&self, _: Option<usize>) -> usize {
        1
    }

    /// With more, a backup could not be restored in a browser again.
    fn room_for_pictures(&self) -> u64 {
        160 << 20
    }

    fn templates(&self) -> Result<Box<dyn Templates>, Error> {
        Ok(Box::new(self.0.clone()))
    }
}

/// The GM's own templates, in a table of the shelf's index.
#[derive(Clone)]
pub struct Library(pub Database);

impl Templates for Library {
    fn names(&self) -> Vec<String> {
        let mut names: Vec<String> =
            self.0.rows("SELECT name FROM templates", [], |row| row.get(0)).unwrap_or_default();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    fn read(&self, name: &str) -> Result<Source, Error> {
        let text: Option<String> =
            self.0.rows("SELECT text FROM templates WHERE name = ?1", [name], |row| row.get(0))?.pop();
        let text = text.ok_or_else(|| Error::new(Code::UnknownName, format!("no template is called {name}")))?;
        Ok(Source { label: name.to_owned(), fallback_name: None, bytes: text.into_bytes() })
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        check_template(name)?;
        self.0.change("REPLACE INTO templates VALUES (?1, ?2)", [name, text])
    }

    fn delete(&self, name: &str) -> Result<(), Error> {
        self.0.change("DELETE FROM templates WHERE name = ?1", [name])
    }
}
