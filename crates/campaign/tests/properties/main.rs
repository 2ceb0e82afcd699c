//! What must hold for any roster and any run of commands. The seed is fixed; to try others, set
//! `WILDDIE_PROPERTY_SEED` to any number.

mod amending;
mod creation;
#[path = "../shared/games.rs"]
mod games;
mod generate;
mod harm;
mod history;
mod house_rules;
mod map;
mod odds;
mod recap;
mod saving;
mod settings;
mod shortcuts;
mod waiting;

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner};
use serde_json::{Value, json};
use wilddie_campaign::view::{Done, EntityView};
use wilddie_campaign::{Asking, Campaign, Code, Error, Reply, Request};

fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value) -> TestCaseResult) {
    let seed = std::env::var("WILDDIE_PROPERTY_SEED").map_or(0, |seed| seed.parse().expect("the seed is a number"));
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 200,
        max_shrink_time: 20_000,
        ..Config::default()
    };
    if let Err(failure) = TestRunner::new(config).run(&strategy, property) {
        panic!("{failure}");
    }
}

/// The default rules get all the cases, and each other game a third as many.
fn check_every_game<S: Strategy>(
    cases: u32,
    strategy: impl Fn(&'static [&'static str]) -> S,
    property: impl Fn(S::Value) -> TestCaseResult,
) {
    check(cases, strategy(&[]), &property);
    for game in games::OTHERS {
        check(cases.div_ceil(3), strategy(game), &property);
    }
}

/// How often something happened, so that a property cannot pass by never being put to the test.
#[derive(Default)]
struct Share {
    yes: Cell<u32>,
    all: Cell<u32>,
}

impl Share {
    fn count(&self, happened: bool) -> bool {
        self.yes.update(|yes| yes + u32::from(happened));
        self.all.update(|all| all + 1);
        happened
    }

    #[track_caller]
    fn at_least(&self, percent: u32, what: &str) {
        let (yes, all) = (self.yes.get(), self.all.get());
        assert!(yes > 0 && yes * 100 >= all * percent, "only {yes} of {all} {what}");
    }
}

struct Table(Campaign);

impl Table {
    /// Every line of the roster must be accepted.
    fn with(roster: &[String]) -> Table {
        let mut table = Table(Campaign::in_memory());
        for line in roster {
            table.done(line);
        }
        table
    }

    /// Refused lines are passed over.
    fn after(roster: &[String], lines: &[String]) -> Table {
        let mut table = Table::with(roster);
        for line in lines {
            table.run(line).ok();
        }
        table
    }

    fn run(&mut self, line: &str) -> Result<Reply, Error> {
        self.ask(line, Asking::TakeDefaults)
    }

    /// A refusal is part of play, but a line that cannot be understood is a slip in `generate`.
    fn ask(&mut self, line: &str, asking: Asking) -> Result<Reply, Error> {
        let reply = Request::from_text(line).and_then(|request| self.0.run(&request, asking));
        if let Err(error) = &reply {
            assert!(!matches!(error.code, Code::Usage | Code::BadValue | Code::Storage), "`{line}`: {error}");
        }
        reply
    }

    fn done(&mut self, line: &str) -> Done {
        match self.run(line) {
            Ok(Reply::Done(done)) => done,
            other => panic!("`{line}` gave {other:?}"),
        }
    }

    fn entity(&mut self, name: &str) -> EntityView {
        self.0.snapshot(0).unwrap().view().participants.into_iter().find(|entity| entity.name == name).unwrap()
    }

    fn state(&mut self) -> Value {
        json!(self.0.snapshot(0).unwrap().view())
    }
}
