//! What a campaign is handed by the program that it runs in, as it reaches for nothing itself.

use std::cell::Cell;

use crate::{Code, Error, Source};

pub trait Host {
    /// For dice, and for the players' links, so nobody must be able to guess it.
    fn seed(&self) -> Result<u64, Error>;
    /// How many threads a simulation gets. With one, none is started.
    fn threads(&self, asked_for: Option<usize>) -> usize;
    /// The most bytes of pictures that one campaign holds.
    fn room_for_pictures(&self) -> u64 {
        2000 << 20
    }

    /// The error says why this host has nowhere to keep them.
    fn templates(&self) -> Result<Box<dyn Templates>, Error>;
}

/// The GM's own templates. Each is a text in the format of `export`.
pub trait Templates {
    /// In alphabetical order.
    fn names(&self) -> Vec<String>;
    fn read(&self, name: &str) -> Result<Source, Error>;
    /// It replaces one of the same name.
    fn write(&self, name: &str, text: &str) -> Result<(), Error>;
    fn delete(&self, name: &str) -> Result<(), Error>;
}

/// A host for tests, and for work that throws no dice. Its seeds are the same on every run.
#[derive(Default)]
pub struct FixedHost {
    last_seed: Cell<u64>,
}

impl Host for FixedHost {
    fn seed(&self) -> Result<u64, Error> {
        // A large step keeps these clear of the small seeds that people type.
        self.last_seed.set(self.last_seed.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
        Ok(self.last_seed.get())
    }

    fn threads(&self, asked_for: Option<usize>) -> usize {
        asked_for.unwrap_or(1)
    }

    fn templates(&self) -> Result<Box<dyn Templates>, Error> {
        Err(Error::new(Code::Storage, "there is nowhere to keep a library"))
    }
}
