//! From stat blocks to participants.

use wilddie_rules::internal::{Asking, Command, Played, Script};

use crate::grammar::{CastArgs, ImportArgs, join};
use crate::interpret::{Interpreter, value};
use crate::performance::{fresh_seed, stage, terminal_only};
use crate::report::Report;
use crate::store::{Book, Entry, State};
use crate::view::{Done, ImportedView, Reply, SheetView};
use crate::wording::Narrator;
use crate::{Code, Error, Request};

/// A file's bytes, and what to call it in messages.
#[derive(Clone, Debug)]
pub struct Source {
    pub label: String,
    /// For a block that has no name of its own.
    pub fallback_name: Option<String>,
    pub bytes: Vec<u8>,
}

pub(crate) struct Reading {
    command: String,
    recruits: Vec<Command>,
    participants: Vec<ImportedView>,
    warnings: Vec<String>,
}

pub(crate) fn read(state: &State, request: &Request, how: &ImportArgs) -> Result<Reading, Error> {
    if request.sources.is_empty() {
        return Err(terminal_only(request));
    }
    let (mut sheets, mut warnings) = (Vec::new(), Vec::new());
    for Source { label, fallback_name, bytes } in &request.sources {
        let import = wilddie_sheets::read(bytes, &state.rules);
        let import = import.map_err(|error| Error::new(Code::BadImport, error.to_string()).at(label))?;
        warnings.extend(import.warnings.iter().map(|warning| format!("{label}, {warning}")));
        for block in import.blocks {
            let name = how.name.clone().or(block.name).unwrap_or_else(|| {
                let name = fallback_name.as_deref().filter(|name| value::name(name).is_ok()).unwrap_or("Unnamed");
                warnings.push(format!("{label}: a block has no name, so it is called {name}; --name gives it one"));
                name.to_owned()
            });
            let mut sheet = block.sheet;
            let kind = value::optional(&how.kind, value::word)?.unwrap_or(sheet.kind);
            if kind != sheet.kind && !(kind.is_being() && sheet.kind.is_being()) {
                let message =
                    format!("{name} has the figures of a {}, which make no {kind}; leave out --kind", sheet.kind);
                return Err(Error::bad_value(message).at(label));
            }
            sheet.kind = kind;
            sheets.push((name, sheet));
        }
    }

    let mut interpreter = Interpreter::new(&state.scene, &state.rules);
    let (mut recruits, mut participants) = (Vec::new(), Vec::new());
    for (name, sheet) in &sheets {
        // Blocks that share a name are told apart by numbers.
        let shared = sheets.iter().filter(|(other, _)| other.eq_ignore_ascii_case(name)).count() > 1;
        let cast = CastArgs { count: how.cast.count.or(shared.then_some(1)), ..how.cast.clone() };
        participants.push(ImportedView { name: name.clone(), sheet: SheetView::new(sheet, &state.rules) });
        recruits.push(interpreter.add(sheet.clone(), name, &[], &cast)?);
    }
    Ok(Reading { command: join(&request.words), recruits, participants, warnings })
}

impl Reading {
    pub fn preview(self) -> Done {
        let report = Report::saying("Nobody was added, as this is a dry run.".to_owned());
        Done { participants: Some(self.participants), ..Done::new(self.command, report, self.warnings) }
    }

    pub fn add(self, book: &Book, request: &Request) -> Result<Reply, Error> {
        let (state, mut script) = (book.state()?, Script::new(fresh_seed()?));
        let played =
            stage(&state, &Command::each(self.recruits), &request.line.options, &mut script, Asking::TakeDefaults)?;
        let (Played::Done(after, events) | Played::Waiting(after, events, _)) = played;
        let report = Narrator::new(&state.rules, &state.scene, &after).report(&events);
        let entry = Entry { command: self.command, at: after.world.now.0, report, performance: None, replaces: 0 };
        book.record(&entry, &book.scene_changes(&state.scene, &after)?)?;
        Ok(Reply::Done(Done {
            participants: Some(self.participants),
            ..Done::new(entry.command, entry.report, self.warnings)
        }))
    }
}
