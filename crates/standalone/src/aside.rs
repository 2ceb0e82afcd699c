//! Odds and simulations run in workers of their own, on a copy of the present. So they hold up no command, and the
//! page can stop them by ending the worker.

use wilddie_campaign::store::errors::storage;
use wilddie_campaign::{Campaign, Error, Source, Templates};
use wilddie_screen::{Refusal, Response};

use crate::browser::Browser;
use crate::place::BrowserPlace;
use crate::{Request, copies};

/// All that such a worker needs.
pub struct Aside {
    /// The campaign's file, without its history.
    pub present: Vec<u8>,
    /// The names in the library, by which a control can say that one is taken.
    pub templates: Vec<String>,
}

impl Aside {
    /// `tell` hears how far a simulation has come, from 0 to 1.
    pub fn answer(self, request: Request, tell: fn(f64)) -> Response {
        let run = || {
            let job = request.job(BrowserPlace::default())?;
            job.progress.watch(tell);
            let mut campaign = Campaign::new(copies::from_bytes(&self.present)?, Browser(Names(self.templates)));
            Ok::<_, Refusal>(job.run(&mut campaign)?)
        };
        run().unwrap_or_else(Response::from)
    }
}

#[derive(Clone)]
struct Names(Vec<String>);

fn out_of_reach() -> Error {
    storage("odds and simulations cannot use the library")
}

impl Templates for Names {
    fn names(&self) -> Vec<String> {
        self.0.clone()
    }

    fn read(&self, _: &str) -> Result<Source, Error> {
        Err(out_of_reach())
    }

    fn write(&self, _: &str, _: &str) -> Result<(), Error> {
        Err(out_of_reach())
    }

    fn delete(&self, _: &str) -> Result<(), Error> {
        Err(out_of_reach())
    }
}
