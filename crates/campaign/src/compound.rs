//! Commands that each need the outcome of the last, and go into the journal as one entry.

use wilddie_language::line::join;
use wilddie_language::narrator::Narrator;
use wilddie_language::report::Report;
use wilddie_rules::command::Command;
use wilddie_rules::event::Event;
use wilddie_rules::play::{Asking, Played, Script};
use wilddie_rules::scene::Scene;

use crate::invocation::stage;
use crate::store::{Change, Entry, Invocation, State, Transaction};
use crate::view::Done;
use crate::{Error, Request};

pub struct Compound<'a> {
    transaction: &'a Transaction<'a>,
    request: &'a Request,
    pub before: Scene,
    pub state: State,
    pub events: Vec<Event>,
    /// To rows that are no part of the scene.
    pub changes: Vec<Change>,
    pub ends_session: bool,
}

impl<'a> Compound<'a> {
    pub fn new(transaction: &'a Transaction<'a>, request: &'a Request) -> Result<Compound<'a>, Error> {
        let state = transaction.state()?;
        Ok(Compound {
            transaction,
            request,
            before: state.scene.clone(),
            state,
            events: Vec::new(),
            changes: Vec::new(),
            ends_session: false,
        })
    }

    pub fn play(&mut self, steps: Vec<Command>) -> Result<(), Error> {
        if steps.is_empty() {
            return Ok(());
        }
        let (options, mut script) = (&self.request.line.options, Script::new(self.transaction.seed_for(self.request)?));
        self.take_in(stage(&self.state, &Command::each(steps), options, &mut script, Asking::TakeDefaults)?);
        Ok(())
    }

    /// The same, for a line that is a command of play.
    pub fn act(&mut self, line: &Request) -> Result<(), Error> {
        self.take_in(Invocation::new(self.transaction, line)?.rehearse(&self.state, Asking::TakeDefaults)?.played);
        Ok(())
    }

    fn take_in(&mut self, (Played::Done(after, events) | Played::Waiting(after, events, _)): Played) {
        self.state.scene = after;
        self.events.extend(events);
    }

    pub fn record(self, warnings: Vec<String>) -> Result<Done, Error> {
        let report = Narrator::new(&self.state.rules, &self.before, &self.state.scene).report(&self.events);
        self.record_as(report, warnings)
    }

    pub fn record_as(self, report: Report, warnings: Vec<String>) -> Result<Done, Error> {
        let (command, scene) = (join(&self.request.words), &self.state.scene);
        let entry =
            Entry { command, at: scene.world.now.0, report, ends_session: self.ends_session, ..Entry::default() };
        self.transaction
            .record(&entry, &[self.transaction.scene_changes(&self.before, scene)?, self.changes].concat())?;
        Ok(Done::new(entry.command, entry.report, warnings))
    }
}
